/* What the five methods share: the board, and the bookkeeping around each step.
 *
 * A method is written as if it always explored its whole tree. Once the search has ended, for
 * whatever reason, nf_search_enter refuses every call and nothing more is counted or reported, so
 * the recursion unwinds by itself. */
#ifndef NF_CLASSIC_SEARCH_H
#define NF_CLASSIC_SEARCH_H

#include "core/geometry.h"
#include "ninefold/classic.h"

typedef struct nf_search {
    /* For the methods to read. */
    nf_grid board;  /* no two of its digits clash */
    nf_marks marks; /* the puzzle's own candidates: all nine for each blank of a plain grid */

    /* For search.c alone. */
    nf_plan plan;
    nf_options options;
    nf_run run;
    bool ended, cancelled;
    uint64_t events;
    nf_reason undo_reason;    /* of the next undo */
    nf_event trail[NF_CELLS]; /* the placements that stand, oldest first */
    int standing;
} nf_search;

/* Counts a call of the method's recursive function, which must return at once on false. */
bool nf_search_enter(nf_search *search);

/* Writes `digit` into a blank `cell`. `house` is NF_NOWHERE unless the reason names one. */
void nf_search_place(nf_search *search, int cell, int digit, nf_reason reason, int house);

/* Takes back the latest placement. */
void nf_search_undo(nf_search *search);

/* The three ways in which a branch ends. */
void nf_search_no_candidate(nf_search *search, int cell);
void nf_search_no_place(nf_search *search, int digit, int house);
void nf_search_solved(nf_search *search);

void nf_search_by_scan(nf_search *search);
void nf_search_by_tables(nf_search *search);
void nf_search_by_mrv(nf_search *search);
void nf_search_by_propagate(nf_search *search);
void nf_search_by_dlx(nf_search *search);

static inline bool nf_marks_allow(const nf_marks *marks, int cell, int digit) {
    return marks->cells[cell] & nf_digit_bit(digit);
}

#endif
