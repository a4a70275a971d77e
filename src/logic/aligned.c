/* Aligned pair and triplet exclusion.
 *
 * Go through the ways of filling two or three cells. A way is impossible if it repeats a digit in a
 * house, or takes all the candidates of an *excluder*, a small cell that sees them all. A candidate
 * that is in no possible way is false. */
#include "logic/techniques.h"

typedef struct alignment {
    const nf_board *board;
    nf_technique technique;
    nf_cells excluders, changed;
    nf_step *step;
} alignment;

/* A pair is a triplet whose first cell holds a digit of its own. */
enum { NO_CELL = -1, OUTSIDE_DIGIT = 1 << 9 };

typedef struct group {
    int cells[3];
    unsigned digits[3];
    uint8_t excluders[NF_PEERS];
    uint16_t limits[NF_PEERS]; /* the candidates of each excluder */
    int limit_count;
} group;

static unsigned if_peers(int a, int b) {
    return a != NO_CELL && nf_has_cell(nf_peers[a], b) ? NF_ALL_DIGITS : 0;
}

/* Leaves in `unused` the candidates that no possible way uses. */
static bool find_unused(const group *members, unsigned unused[3]) {
    const int *cells = members->cells;
    unsigned first_second = if_peers(cells[0], cells[1]);
    unsigned first_third = if_peers(cells[0], cells[2]);
    unsigned second_third = if_peers(cells[1], cells[2]);
    for (int i = 0; i < 3; i++)
        unused[i] = members->digits[i];
    for (unsigned firsts = members->digits[0]; firsts; firsts &= firsts - 1) {
        unsigned first = firsts & -firsts;
        unsigned seconds = members->digits[1] & ~(first & first_second);
        for (; seconds; seconds &= seconds - 1) {
            unsigned second = seconds & -seconds;
            unsigned thirds =
                members->digits[2] & ~((first & first_third) | (second & second_third));
            for (int i = 0; i < members->limit_count; i++) {
                unsigned rest = members->limits[i] & ~(first | second);
                thirds &= rest & (rest - 1) ? NF_ALL_DIGITS : rest ? ~rest : 0;
            }
            unused[0] &= thirds ? ~first : ~0U;
            unused[1] &= thirds ? ~second : ~0U;
            unused[2] &= ~thirds;
        }
    }
    return (unused[0] | unused[1] | unused[2]) != 0;
}

static bool try_group(const alignment *search, int first, int second, int third, nf_cells common) {
    const uint16_t *digits = search->board->units.digits;
    group members = {
        .cells = {first, second, third},
        .digits = {first == NO_CELL ? OUTSIDE_DIGIT : digits[first], digits[second], digits[third]},
    };
    unsigned offered = members.digits[0] | members.digits[1] | members.digits[2];
    while (nf_any_cell(common)) {
        int cell = nf_take_cell(&common);
        members.excluders[members.limit_count] = (uint8_t)cell;
        members.limits[members.limit_count] = digits[cell];
        members.limit_count += (digits[cell] & ~offered) == 0;
    }
    unsigned unused[3];
    if (members.limit_count == 0 || !find_unused(&members, unused))
        return false;
    nf_begin_step(search->step, search->technique, 0);
    for (int i = first == NO_CELL; i < 3; i++) {
        nf_add_part(search->step, members.cells[i], NF_ROLE_MEMBER, members.digits[i]);
        search->step->removed[members.cells[i]] = (uint16_t)unused[i];
    }
    for (int i = 0; i < members.limit_count; i++)
        nf_add_part(search->step, members.excluders[i], NF_ROLE_EXCLUDER, members.limits[i]);
    return true;
}

/* The cells that made the same triplet, in an earlier pair with `other` and with `cell` third. */
static nf_cells tried_with(const alignment *search, int cell, int other) {
    if (!nf_has_cell(search->excluders, cell))
        return NF_NO_CELLS;
    nf_cells earlier = nf_cells_before(cell);
    return nf_has_cell(nf_peers[cell], other) ? earlier : earlier & nf_peers[cell];
}

/* The third cell is an excluder of one of the others, and sees two of their `common` ones. */
static bool try_thirds(const alignment *search, int first, int second, nf_cells common) {
    nf_cells pair = nf_just[first] | nf_just[second];
    nf_tally seeing = {NF_NO_CELLS, NF_NO_CELLS};
    nf_cells affected = nf_any_cell(pair & search->changed) ? NF_EVERY_CELL : search->changed;
    for (nf_cells left = common; nf_any_cell(left);) {
        int cell = nf_take_cell(&left);
        seeing.several |= seeing.some & nf_peers[cell];
        seeing.some |= nf_peers[cell];
        if (nf_has_cell(search->changed, cell))
            affected |= nf_peers[cell];
    }
    nf_cells thirds = search->excluders & seeing.several & affected & ~pair;
    thirds &= ~(tried_with(search, first, second) | tried_with(search, second, first));
    for (int i = 0; i < 2 && nf_any_cell(thirds); i++) {
        int viewer = i == 0 ? first : second;
        uint8_t cells[NF_PEERS];
        int count = nf_list_peers(viewer, thirds, cells);
        for (int j = 0; j < count; j++)
            if (try_group(search, first, second, cells[j], common & nf_peers[cells[j]]))
                return true;
        thirds &= ~nf_peers[viewer];
    }
    return false;
}

static bool try_pair(const alignment *search, int first, int second) {
    nf_cells common = search->excluders & nf_peers[first] & nf_peers[second];
    if (search->technique == NF_ALIGNED_TRIPLET)
        return try_thirds(search, first, second, common);
    return nf_any_cell((common | nf_just[first] | nf_just[second]) & search->changed) &&
           try_group(search, NO_CELL, first, second, common);
}

bool nf_find_aligned_exclusion(const nf_board *board, nf_technique technique, nf_cells changed,
                               nf_step *step) {
    alignment search = {board, technique, board->with_two, changed, step};
    if (technique == NF_ALIGNED_TRIPLET)
        search.excluders |= board->with_three;
    nf_cells earlier = NF_NO_CELLS;
    for (nf_cells seconds = board->empty; nf_any_cell(seconds);) {
        int second = nf_take_cell(&seconds);
        nf_tally seeing = {NF_NO_CELLS, NF_NO_CELLS};
        for (nf_cells left = search.excluders & nf_peers[second]; nf_any_cell(left);) {
            nf_cells peers = nf_peers[nf_take_cell(&left)];
            seeing.several |= seeing.some & peers;
            seeing.some |= peers;
        }
        for (nf_cells firsts = earlier & seeing.several; nf_any_cell(firsts);)
            if (try_pair(&search, nf_take_cell(&firsts), second))
                return true;
        earlier |= nf_just[second];
    }
    return false;
}
