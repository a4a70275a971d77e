/* X-Wing, swordfish and jellyfish: k lines that need a digit in the same k crossing lines. */
#include "logic/lock.h"
#include "logic/techniques.h"

static const uint8_t fish_of_size[] = {[2] = NF_X_WING, NF_SWORDFISH, NF_JELLYFISH};

nf_lock nf_fish(const nf_units *units, int digit, int first_line, unsigned lines) {
    int first_crossing = NF_FIRST_ROW + NF_FIRST_COLUMN - first_line;
    uint8_t size = nf_bits_in[lines];
    nf_lock lock = {.technique = fish_of_size[size], .size = size, .in_cover = lines};
    for (int i = 0; lines; lines &= lines - 1, i++) {
        lock.base[i] = (uint16_t)nf_house_unit(first_line + nf_lowest(lines), digit);
        lock.in_base |= units->masks[lock.base[i]];
    }
    unsigned crossings = lock.in_base;
    for (int i = 0; crossings; crossings &= crossings - 1, i++)
        lock.cover[i] = (uint16_t)nf_house_unit(first_crossing + nf_lowest(crossings), digit);
    return lock;
}

bool nf_fish_fits(const nf_board *board, int digit, int size) {
    unsigned open_columns = nf_tally_columns(board->planes[digit]).some[0] & NF_ALL_DIGITS;
    return nf_bits_in[open_columns] >= 2 * size;
}

/* The scale goes by set of lines first, and by digit within that. */
static bool find_on_lines(const nf_board *board, int size, int first_line, unsigned digits,
                          nf_step *step) {
    nf_lock best = {.in_cover = UINT16_MAX};
    for (int digit = 0; digit < 9; digit++) {
        if (!(digits >> digit & 1) || !nf_fish_fits(board, digit, size))
            continue;
        uint16_t places[9], subsets[NF_MAX_SUBSETS];
        for (int line = 0; line < 9; line++)
            places[line] = board->units.places[first_line + line][digit];
        int count = nf_list_tight_subsets(places, size, subsets);
        for (int i = 0; i < count && subsets[i] < best.in_cover; i++) {
            nf_lock lock = nf_fish(&board->units, digit, first_line, subsets[i]);
            if (nf_lock_bites(&board->units, &lock))
                best = lock;
        }
    }
    if (best.size)
        nf_describe_lock(&board->units, &best, step);
    return best.size != 0;
}

bool nf_find_fish(const nf_board *board, nf_technique technique, nf_changes changes,
                  nf_step *step) {
    int size = technique == NF_X_WING ? 2 : technique == NF_SWORDFISH ? 3 : 4;
    return find_on_lines(board, size, NF_FIRST_COLUMN, changes.digits, step) ||
           find_on_lines(board, size, NF_FIRST_ROW, changes.digits, step);
}
