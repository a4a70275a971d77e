/* The techniques that need no chains, and what they share.
 *
 * Each finder looks at a refreshed board on which no earlier technique has a move. It fills in
 * `step`, which arrives zeroed, with the move that the scale prescribes; or it returns false and
 * leaves `step` alone. `changes` covers all that has happened since it last returned false, so it
 * need not look elsewhere. Search orders are part of the scale, since they change ratings. */
#ifndef NF_LOGIC_TECHNIQUES_H
#define NF_LOGIC_TECHNIQUES_H

#include <assert.h>

#include "logic/board.h"
#include "logic/scale.h"

typedef bool nf_finder(const nf_board *board, nf_technique technique, nf_changes changes,
                       nf_step *step);

nf_finder nf_find_hidden_single, nf_find_naked_single;
nf_finder nf_find_direct_intersection, nf_find_intersection;
nf_finder nf_find_direct_hidden_set, nf_find_hidden_set, nf_find_naked_set, nf_find_fish;
nf_finder nf_find_wing, nf_find_unique_loop, nf_find_grave;

/* Looks only at groups of cells that involve one of `changed`. */
bool nf_find_aligned_exclusion(const nf_board *board, nf_technique technique, nf_cells changed,
                               nf_step *step);

/* Places hidden singles rated up to `rating` until none is left, and returns how many. The order
 * makes no difference to where this ends. The board need not be refreshed. */
int nf_place_hidden_singles(nf_board *board, unsigned rating);

static inline void nf_begin_step(nf_step *step, nf_technique technique, unsigned digits) {
    step->technique = technique;
    step->rating = nf_base_rating(technique);
    step->digits = (uint16_t)digits;
}

static inline void nf_add_part(nf_step *step, int cell, nf_role role, unsigned digits) {
    assert(step->part_count < NF_MAX_PARTS);
    step->parts[step->part_count++] = (nf_part){(uint8_t)cell, (uint8_t)role, (uint16_t)digits};
}

static inline void nf_place(nf_step *step, int cell, int digit) {
    step->placed_cell = (uint8_t)cell;
    step->placed_digit = (uint8_t)(digit + 1);
}

/* Removes from `cells` whichever of `digits` they hold. */
static inline void nf_remove(nf_step *step, const nf_board *board, nf_cells cells,
                             unsigned digits) {
    while (nf_any_cell(cells)) {
        int cell = nf_take_cell(&cells);
        step->removed[cell] |= board->units.digits[cell] & digits;
    }
}

/* The cells at `positions` of a house. */
static inline nf_cells nf_cells_at(int house, unsigned positions) {
    nf_cells cells = NF_NO_CELLS;
    for (; positions; positions &= positions - 1)
        cells |= nf_just[nf_cells_of_house[house][nf_lowest(positions)]];
    return cells;
}

/* The union of the `masks` that `chosen` selects. */
static inline unsigned nf_union_of(const uint16_t *masks, unsigned chosen) {
    unsigned all = 0;
    for (; chosen; chosen &= chosen - 1)
        all |= masks[nf_lowest(chosen)];
    return all;
}

#endif
