/* propagate: place every naked and hidden single, and only then guess as mrv does.
 *
 * A single holds in every solution of the board, so placing it loses none. But it rests on the
 * guesses before it, so a call takes back all of its singles before it returns. */
#include "classic/masks.h"

/* What one call owns. The masks are its own copy, so they need no undoing. */
typedef struct level {
    nf_masks masks;
    int singles;
} level;

static void place_single(nf_search *search, level *here, int cell, int digit, int house) {
    nf_reason reason = house == NF_NOWHERE ? NF_REASON_NAKED_SINGLE : NF_REASON_HIDDEN_SINGLE;
    nf_search_place(search, cell, digit, reason, house);
    nf_masks_toggle(&here->masks, cell, digit);
    here->singles++;
}

/* Fills each blank that has one candidate. Returns false at a dead end. */
static bool place_naked_singles(nf_search *search, level *here) {
    for (int cell = 0; cell < NF_CELLS; cell++) {
        if (search->board.cells[cell])
            continue;
        unsigned candidates = nf_masks_candidates(search, &here->masks, cell);
        if (candidates == 0) {
            nf_search_no_candidate(search, cell);
            return false;
        }
        if (nf_is_single(candidates))
            place_single(search, here, cell, nf_lowest_digit(candidates), NF_NOWHERE);
    }
    return true;
}

/* Places a digit that has one place in `house`, if there is such. Returns false at a dead end. */
static bool place_hidden_single(nf_search *search, level *here, int house) {
    unsigned candidates[9] = {0}, seen = 0, seen_again = 0;
    for (int position = 0; position < 9; position++) {
        int cell = nf_house_cell(house, position);
        if (search->board.cells[cell] == 0)
            candidates[position] = nf_masks_candidates(search, &here->masks, cell);
        seen_again |= seen & candidates[position];
        seen |= candidates[position];
    }

    unsigned homeless = NF_ALL_DIGITS & ~(seen | here->masks.used[house]);
    if (homeless) {
        nf_search_no_place(search, nf_lowest_digit(homeless), house);
        return false;
    }
    for (int position = 0; position < 9; position++) {
        unsigned hidden = candidates[position] & ~seen_again;
        if (hidden) {
            int cell = nf_house_cell(house, position);
            place_single(search, here, cell, nf_lowest_digit(hidden), house);
            break; /* the other candidates are out of date now */
        }
    }
    return true;
}

/* Places singles until there are none. Returns false at a dead end. */
static bool place_singles(nf_search *search, level *here) {
    int before;
    do {
        before = here->singles;
        if (!place_naked_singles(search, here))
            return false;
        if (here->singles > before)
            continue; /* naked singles are cheaper, so they go first for as long as they last */
        for (int house = 0; house < NF_HOUSES; house++)
            if (!place_hidden_single(search, here, house))
                return false;
    } while (here->singles > before);
    return true;
}

static void fill(nf_search *search, nf_masks masks);

static void guess(nf_search *search, nf_masks *masks) {
    int cell = nf_masks_tightest_blank(search, masks);
    if (cell == NF_NOWHERE) {
        nf_search_solved(search);
        return;
    }
    for (unsigned left = nf_masks_candidates(search, masks, cell); left; left &= left - 1) {
        int digit = nf_lowest_digit(left);
        nf_masks_toggle(masks, cell, digit);
        nf_search_place(search, cell, digit, NF_REASON_FEWEST_CANDIDATES, NF_NOWHERE);
        fill(search, *masks);
        nf_search_undo(search);
        nf_masks_toggle(masks, cell, digit);
    }
}

static void fill(nf_search *search, nf_masks masks) {
    if (!nf_search_enter(search))
        return;
    level here = {.masks = masks};
    if (place_singles(search, &here))
        guess(search, &here.masks);
    for (; here.singles > 0; here.singles--)
        nf_search_undo(search);
}

void nf_search_by_propagate(nf_search *search) {
    fill(search, nf_masks_of(&search->board));
}
