/* Facts about a step that its record only implies. */
#include "wording.h"

nf_family nf_family_of(const nf_step *step) {
    switch (step->technique) {
    case NF_HIDDEN_SINGLE:
        return NF_FAMILY_HIDDEN_SINGLE;
    case NF_NAKED_SINGLE:
        return NF_FAMILY_NAKED_SINGLE;
    case NF_DIRECT_POINTING:
    case NF_DIRECT_CLAIMING:
    case NF_POINTING:
    case NF_CLAIMING:
        return NF_FAMILY_LOCKED;
    case NF_NAKED_PAIR:
    case NF_NAKED_TRIPLE:
    case NF_NAKED_QUAD:
        return NF_FAMILY_NAKED_SET;
    case NF_DIRECT_HIDDEN_PAIR:
    case NF_DIRECT_HIDDEN_TRIPLE:
    case NF_HIDDEN_PAIR:
    case NF_HIDDEN_TRIPLE:
    case NF_HIDDEN_QUAD:
        return NF_FAMILY_HIDDEN_SET;
    case NF_X_WING:
    case NF_SWORDFISH:
    case NF_JELLYFISH:
        return NF_FAMILY_FISH;
    case NF_XY_WING:
    case NF_XYZ_WING:
        return NF_FAMILY_WING;
    case NF_UNIQUE_LOOP:
        return NF_FAMILY_LOOP;
    case NF_BUG:
        return NF_FAMILY_GRAVE;
    case NF_ALIGNED_PAIR:
    case NF_ALIGNED_TRIPLET:
        return NF_FAMILY_EXCLUSION;
    default:
        return NF_FAMILY_CHAINS;
    }
}

nf_cell_list nf_cells_in_role(const nf_step *step, nf_role role) {
    nf_cell_list list = {0};
    for (uint32_t i = 0; i < step->part_count; i++)
        if (step->parts[i].role == role)
            nf_list_add(&list, step->parts[i].cell);
    return list;
}

nf_cell_list nf_loop_cells(const nf_step *step) {
    nf_cell_list list = {0};
    for (uint32_t i = 0; i < step->part_count; i++)
        if (step->parts[i].role != NF_ROLE_HELPER)
            nf_list_add(&list, step->parts[i].cell);
    return list;
}

nf_cell_list nf_places_in(const nf_position *position, int house, unsigned digits) {
    nf_cell_list list = {0};
    for (int i = 0; i < 9; i++)
        if (position->candidates[nf_house_cell(house, i)] & digits)
            nf_list_add(&list, nf_house_cell(house, i));
    return list;
}

/* The positions in `house` of the cells that share a house with `cell`. */
static unsigned positions_reached(int cell, int house) {
    unsigned reached = 0;
    for (int i = 0; i < 9; i++)
        reached |= (unsigned)nf_are_peers(cell, nf_house_cell(house, i)) << i;
    return reached;
}

nf_cell_list nf_blockers_of(const nf_step *step) {
    nf_cell_list blockers = {0};
    if (step->technique != NF_HIDDEN_SINGLE)
        return blockers;
    const uint8_t *placed = step->before.placed.cells;
    int house = nf_first_house(step->base);
    unsigned open = 0;
    for (int i = 0; i < 9; i++)
        open |= (unsigned)!placed[nf_house_cell(house, i)] << i;
    for (;;) {
        int best = 0;
        unsigned best_reach = 0;
        for (int cell = 0; cell < NF_CELLS; cell++) {
            if (placed[cell] != step->placed_digit)
                continue;
            unsigned reach = positions_reached(cell, house) & open;
            if (nf_digit_count(reach) > nf_digit_count(best_reach)) {
                best = cell;
                best_reach = reach;
            }
        }
        if (!best_reach)
            return blockers;
        nf_list_add(&blockers, best);
        open &= ~best_reach;
    }
}
