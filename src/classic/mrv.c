/* mrv (minimum remaining values): always fill the blank with the fewest candidates.
 *
 * A blank with none ends the branch at once, wherever it is, and a blank with one is filled before
 * any guess. Neither needs a rule of its own. */
#include "classic/masks.h"

/* By a table, as plain x86-64 has no instruction for it. */
static int count_digits(unsigned mask) {
    static const uint8_t in_three[8] = {0, 1, 1, 2, 1, 2, 2, 3};
    return in_three[mask & 7] + in_three[mask >> 3 & 7] + in_three[mask >> 6];
}

int nf_masks_tightest_blank(const nf_search *search, const nf_masks *masks) {
    int tightest = NF_NOWHERE, fewest = 10;
#pragma GCC unroll 81 /* so that each cell's houses are constants */
    for (int cell = 0; cell < NF_CELLS; cell++) {
        if (search->board.cells[cell])
            continue;
        int count = count_digits(nf_masks_candidates(search, masks, cell));
        if (count < fewest) {
            tightest = cell;
            fewest = count;
        }
    }
    return tightest;
}

static void fill(nf_search *search, nf_masks *masks) {
    if (!nf_search_enter(search))
        return;
    int cell = nf_masks_tightest_blank(search, masks);
    if (cell == NF_NOWHERE) {
        nf_search_solved(search);
        return;
    }

    unsigned candidates = nf_masks_candidates(search, masks, cell);
    if (candidates == 0)
        nf_search_no_candidate(search, cell);
    for (; candidates; candidates &= candidates - 1) {
        int digit = nf_lowest_digit(candidates);
        nf_masks_toggle(masks, cell, digit);
        nf_search_place(search, cell, digit, NF_REASON_FEWEST_CANDIDATES, NF_NOWHERE);
        fill(search, masks);
        nf_search_undo(search);
        nf_masks_toggle(masks, cell, digit);
    }
}

void nf_search_by_mrv(nf_search *search) {
    nf_masks masks = nf_masks_of(&search->board);
    fill(search, &masks);
}
