/* Naked and hidden sets: within a house, k cells and k digits that need each other. */
#include "logic/lock.h"
#include "logic/techniques.h"

static const uint8_t naked_sets[] = {[2] = NF_NAKED_PAIR, NF_NAKED_TRIPLE, NF_NAKED_QUAD};
static const uint8_t hidden_sets[] = {[2] = NF_HIDDEN_PAIR, NF_HIDDEN_TRIPLE, NF_HIDDEN_QUAD};

static int size_of(nf_technique technique, const uint8_t *family) {
    return technique == family[2] ? 2 : technique == family[3] ? 3 : 4;
}

static void list_units(int house, unsigned positions, unsigned digits, uint16_t *cell_units,
                       uint16_t *house_units) {
    for (; positions; positions &= positions - 1, digits &= digits - 1) {
        *cell_units++ = nf_cells_of_house[house][nf_lowest(positions)];
        *house_units++ = (uint16_t)nf_house_unit(house, nf_lowest(digits));
    }
}

nf_lock nf_naked_set(const nf_units *units, int house, unsigned positions) {
    uint8_t size = nf_bits_in[positions];
    nf_lock lock = {.technique = naked_sets[size], .size = size, .in_cover = positions};
    for (unsigned left = positions; left; left &= left - 1)
        lock.in_base |= units->digits[nf_cells_of_house[house][nf_lowest(left)]];
    list_units(house, positions, lock.in_base, lock.base, lock.cover);
    return lock;
}

nf_lock nf_hidden_set(const nf_units *units, int house, unsigned digits) {
    uint8_t size = nf_bits_in[digits];
    nf_lock lock = {.technique = hidden_sets[size], .size = size, .in_cover = digits};
    lock.in_base = nf_union_of(units->places[house], digits);
    list_units(house, lock.in_base, digits, lock.cover, lock.base);
    return lock;
}

bool nf_find_naked_set(const nf_board *board, nf_technique technique, nf_changes changes,
                       nf_step *step) {
    int size = size_of(technique, naked_sets);
    for (int i = 0; i < NF_HOUSES; i++) {
        int house = nf_house_in_bcr_order(i);
        if (!(changes.houses >> house & 1) || !nf_naked_set_fits(board, house, size))
            continue;
        uint16_t cells[9], subsets[NF_MAX_SUBSETS];
        for (int position = 0; position < 9; position++)
            cells[position] = board->units.digits[nf_cells_of_house[house][position]];
        int count = nf_list_tight_subsets(cells, size, subsets);
        for (int j = 0; j < count; j++) {
            nf_lock lock = nf_naked_set(&board->units, house, subsets[j]);
            if (nf_lock_bites(&board->units, &lock)) {
                nf_describe_lock(&board->units, &lock, step);
                return true;
            }
        }
    }
    return false;
}

bool nf_find_hidden_set(const nf_board *board, nf_technique technique, nf_changes changes,
                        nf_step *step) {
    int size = size_of(technique, hidden_sets);
    for (int i = 0; i < NF_HOUSES; i++) {
        int house = nf_house_in_bcr_order(i);
        if (!(changes.houses >> house & 1) || !nf_hidden_set_fits(board, house, size))
            continue;
        uint16_t subsets[NF_MAX_SUBSETS];
        int count = nf_list_tight_subsets(board->units.places[house], size, subsets);
        for (int j = 0; j < count; j++) {
            nf_lock lock = nf_hidden_set(&board->units, house, subsets[j]);
            if (nf_lock_bites(&board->units, &lock)) {
                nf_describe_lock(&board->units, &lock, step);
                return true;
            }
        }
    }
    return false;
}

bool nf_find_direct_hidden_set(const nf_board *board, nf_technique technique, nf_changes changes,
                               nf_step *step) {
    int size = technique == NF_DIRECT_HIDDEN_PAIR ? 2 : 3;
    for (int i = 0; i < NF_HOUSES; i++) {
        int house = nf_house_in_bcr_order(i);
        if (!(changes.houses >> house & 1) || nf_empty_cells_in(board, house) <= size)
            continue;
        const uint16_t *places = board->units.places[house];
        uint16_t subsets[NF_MAX_SUBSETS];
        int count = nf_list_tight_subsets(places, size, subsets);
        for (int j = 0; j < count; j++) {
            unsigned taken = nf_union_of(places, subsets[j]);
            for (int digit = 0; digit < 9; digit++) {
                if (!nf_is_single(places[digit] & ~taken))
                    continue;
                nf_lock lock = nf_hidden_set(&board->units, house, subsets[j]);
                nf_describe_lock(&board->units, &lock, step);
                nf_make_direct(step, technique, house, nf_lowest(places[digit] & ~taken), digit);
                return true;
            }
        }
    }
    return false;
}
