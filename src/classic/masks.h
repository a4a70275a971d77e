/* The digits that each house holds, as bit masks: the state of mrv and propagate. */
#ifndef NF_CLASSIC_MASKS_H
#define NF_CLASSIC_MASKS_H

#include "classic/search.h"

typedef struct nf_masks {
    uint16_t used[NF_HOUSES];
} nf_masks;

/* Adds `digit` to the three houses of `cell`, or takes it out again. */
static inline void nf_masks_toggle(nf_masks *masks, int cell, int digit) {
    masks->used[NF_FIRST_ROW + nf_row_of(cell)] ^= nf_digit_bit(digit);
    masks->used[NF_FIRST_COLUMN + nf_column_of(cell)] ^= nf_digit_bit(digit);
    masks->used[NF_FIRST_BOX + nf_box_of(cell)] ^= nf_digit_bit(digit);
}

static inline nf_masks nf_masks_of(const nf_grid *board) {
    nf_masks masks = {{0}};
    for (int cell = 0; cell < NF_CELLS; cell++)
        nf_masks_toggle(&masks, cell, board->cells[cell]);
    return masks;
}

/* The digits that a blank `cell` can take. */
static inline unsigned nf_masks_candidates(const nf_search *search, const nf_masks *masks,
                                           int cell) {
    return search->marks.cells[cell] & ~(masks->used[NF_FIRST_ROW + nf_row_of(cell)] |
                                         masks->used[NF_FIRST_COLUMN + nf_column_of(cell)] |
                                         masks->used[NF_FIRST_BOX + nf_box_of(cell)]);
}

/* The first of the blanks with the fewest candidates, or NF_NOWHERE on a full board. In mrv.c. */
int nf_masks_tightest_blank(const nf_search *search, const nf_masks *masks);

#endif
