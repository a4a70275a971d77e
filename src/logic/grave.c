/* The bivalue universal grave.
 *
 * If every unit had no or two candidates, the other candidate of each would form a second solution.
 * So where a few *surplus* candidates are all that prevents this, one of them is true. */
#include "logic/lock.h"
#include "logic/techniques.h"

enum { LARGEST_SET = 6 };

typedef struct grave {
    uint16_t surplus[NF_CELLS];
    uint8_t marked[NF_CELLS]; /* the cells with a surplus, in the order found */
    int marked_count;
    unsigned digits;
    nf_cells marked_cells, seeing_all;
    uint32_t common_houses;
} grave;

static void mark(grave *found, int cell, int digit) {
    if (!found->surplus[cell])
        found->marked[found->marked_count++] = (uint8_t)cell;
    found->surplus[cell] |= 1U << digit;
    found->digits |= 1U << digit;
    found->marked_cells |= nf_just[cell];
    found->seeing_all &= nf_peers[cell];
    found->common_houses &= nf_houses_of(cell);
}

/* The scale finds a surplus candidate only where it is the sole suspect of some house. */
static bool mark_surplus(const nf_board *board, grave *found) {
    for (int i = 0; i < NF_HOUSES; i++) {
        int house = nf_house_in_brc_order(i);
        const uint8_t *cells = nf_cells_of_house[house];
        unsigned crowded = 0;
        for (int position = 0; position < 9; position++)
            crowded |= (unsigned)(nf_bits_in[board->units.digits[cells[position]]] > 2) << position;
        for (int digit = 0; digit < 9; digit++) {
            unsigned places = board->units.places[house][digit];
            if (nf_bits_in[places] <= 2)
                continue;
            if (!(places & crowded))
                return false;
            if (nf_is_single(places & crowded))
                mark(found, cells[nf_lowest(places & crowded)], digit);
        }
    }
    return found->marked_count > 0;
}

static bool is_grave(const nf_board *board, const grave *found) {
    if (nf_any_cell(board->empty & ~board->with_two & ~found->marked_cells))
        return false;
    nf_units rest = board->units;
    for (int i = 0; i < found->marked_count; i++) {
        int cell = found->marked[i];
        const nf_address *address = &nf_address_of[cell];
        rest.digits[cell] &= ~found->surplus[cell];
        if (!rest.digits[cell])
            return false;
        for (unsigned left = found->surplus[cell]; left; left &= left - 1)
            for (int kind = 0; kind < 3; kind++)
                rest.places[address->house[kind]][nf_lowest(left)] ^= 1U << address->position[kind];
    }
    for (int unit = 0; unit < NF_UNITS; unit++)
        if (rest.masks[unit] && nf_bits_in[rest.masks[unit]] != 2)
            return false;
    return true;
}

static void describe(const grave *found, nf_form form, unsigned bonus, nf_step *step) {
    nf_begin_step(step, NF_BUG, found->digits);
    step->form = form;
    step->rating += bonus;
    for (int i = 0; i < found->marked_count; i++)
        nf_add_part(step, found->marked[i], NF_ROLE_EXTRA, found->surplus[found->marked[i]]);
}

static bool try_type_2(const nf_board *board, const grave *found, nf_step *step) {
    nf_cells victims = found->seeing_all & board->planes[nf_lowest(found->digits)];
    if (!nf_any_cell(victims))
        return false;
    describe(found, NF_FORM_TYPE_2, 1, step);
    nf_remove(step, board, victims, found->digits);
    return true;
}

static bool try_type_4(const nf_board *board, const grave *found, nf_step *step) {
    if (found->marked_count != 2 || !found->common_houses)
        return false;
    const uint16_t *digits = board->units.digits;
    unsigned shared = digits[found->marked[0]] & digits[found->marked[1]] & ~found->digits;
    if (!nf_is_single(shared))
        return false;
    describe(found, NF_FORM_TYPE_4, 1, step);
    step->base = found->common_houses & -found->common_houses;
    step->set_digits = (uint16_t)shared;
    for (int i = 0; i < 2; i++) {
        int cell = found->marked[i];
        step->removed[cell] = digits[cell] & ~shared & ~found->surplus[cell];
    }
    return true;
}

static bool try_type_3(const nf_board *board, const grave *found, int house, nf_step *step) {
    nf_cells others = nf_cells_at(house, board->vacancies[house]) & ~found->marked_cells;
    uint8_t cells[NF_PEERS];
    uint16_t digits[9], subsets[NF_MAX_SUBSETS];
    int cell_count = nf_list_peers(found->marked[0], others, cells);
    unsigned all = (1U << cell_count) - 1;
    for (int i = 0; i < cell_count; i++)
        digits[i] = board->units.digits[cells[i]];
    for (int size = 2; size <= LARGEST_SET; size++) {
        int count = nf_list_subsets(digits, all, size - 1, size, subsets);
        for (int i = 0; i < count; i++) {
            unsigned set = nf_union_of(digits, subsets[i]);
            if ((found->digits & ~set) || !(nf_union_of(digits, all & ~subsets[i]) & set))
                continue;
            describe(found, NF_FORM_TYPE_3_NAKED, (unsigned)size, step);
            step->base = 1U << house;
            step->set_digits = (uint16_t)set;
            for (int j = 0; j < cell_count; j++) {
                if (subsets[i] >> j & 1)
                    nf_add_part(step, cells[j], NF_ROLE_HELPER, digits[j]);
                else
                    step->removed[cells[j]] = digits[j] & set;
            }
            return true;
        }
    }
    return false;
}

bool nf_find_grave(const nf_board *board, nf_technique technique, nf_changes changes,
                   nf_step *step) {
    (void)technique, (void)changes;
    /* Every move needs the cells with a surplus to lie among the peers of one cell. */
    nf_cells crowded = board->empty & ~board->with_two, viewpoints = NF_EVERY_CELL;
    while (nf_any_cell(crowded) && nf_any_cell(viewpoints)) {
        int cell = nf_take_cell(&crowded);
        viewpoints &= nf_peers[cell] | nf_just[cell];
    }
    if (!nf_any_cell(viewpoints))
        return false;

    grave found = {.seeing_all = NF_EVERY_CELL, .common_houses = UINT32_MAX};
    if (!mark_surplus(board, &found) || !is_grave(board, &found))
        return false;
    if (found.marked_count == 1) {
        describe(&found, NF_FORM_TYPE_1, 0, step);
        nf_remove(step, board, found.marked_cells, ~found.digits);
        return true;
    }
    if (nf_is_single(found.digits))
        return try_type_2(board, &found, step) || try_type_4(board, &found, step);
    if (try_type_4(board, &found, step))
        return true;
    for (int kind = 0; kind < 3; kind++) {
        int house = nf_address_of[found.marked[0]].house[kind];
        if ((found.common_houses >> house & 1) && try_type_3(board, &found, house, step))
            return true;
    }
    return false;
}
