/* Moving one lane of a wide search about its tree. */
#ifndef NF_SOLVE_WIDE_PATHS_H
#define NF_SOLVE_WIDE_PATHS_H

#include "solve/kernel/wide_engine.h"

NF_INLINE void assign(engine *e, unsigned lane, task *work) {
    e->busy |= 1U << lane;
    work->lanes |= 1U << lane;
    e->task_of[lane] = work;
    e->current[lane] = e->oldest[lane] = &e->paths[0][lane];
    const nf_marks *marks = marks_of(e, work);
    if (marks) {
#pragma GCC unroll 81
        for (int cell = 0; cell < NF_CELLS; cell++)
            AT_CELL(&e->marks, cell)[lane] = marks->cells[cell];
    }
}

/* Makes `child` from `parent`, with its lowest untried digit placed. They may be the same. */
NF_INLINE void try_next_digit(nf_node *parent, nf_node *child) {
    static const uint8_t triads_missing_spot[11][4] = {
        [0] = {1, 2, 4, 5}, [1] = {1, 2, 3, 5}, [2] = {1, 2, 3, 4},
        [4] = {0, 2, 4, 5}, [5] = {0, 2, 3, 5}, [6] = {0, 2, 3, 4},
        [8] = {0, 1, 4, 5}, [9] = {0, 1, 3, 5}, [10] = {0, 1, 3, 4}};
    unsigned spot = parent->spot, untried = parent->untried, digit = untried & -untried;
    copy_node(child, parent);
    parent->untried = (uint16_t)(untried ^ digit);
    child->depth = (uint8_t)(parent->depth + 1);
    NF_UNROLL
    for (int i = 0; i < 4; i++)
        child->triads[nf_spot_box(spot)][triads_missing_spot[spot & 15][i]] &= ~digit;
}

/* A node leaves the path with its last digit, so every node behind `current` has work left. */
NF_INLINE void step_down(engine *e, unsigned lane) {
    nf_node *parent = e->current[lane];
    nf_node *child = parent + ((parent->untried & (parent->untried - 1)) ? NF_LANES : 0);
    try_next_digit(parent, child);
    e->current[lane] = child;
}

/* Splits the lane's current node at its spot. If the node's solutions come in pairs, one of each
 * pair lies on either side, and one side is counted twice. */
NF_INLINE void branch(engine *e, unsigned lane, bool paired) {
    nf_node *node = e->current[lane];
    unsigned box = nf_spot_box(node->spot);
    unsigned row = nf_spot_row_triad(node->spot), column = nf_spot_column_triad(node->spot);
    unsigned digits = node->triads[box][row] & node->triads[box][column];
    if (e->job->puzzles.marks)
        digits &= e->marks.in_box[box][3 * row + column - 3][lane];
    if (paired) { /* the pairing was proved on this round's `cells`; the triads may be ahead */
        digits = e->cells.in_box[box][3 * row + column - 3][lane];
        digits &= digits - 1;
        node->doublings++;
    }
    node->untried = (uint16_t)digits;
    e->effort.guesses++;
    step_down(e, lane);
}

/* Leaves the lane's current node for its next branch, or else frees the lane. */
NF_INLINE void backtrack(engine *e, unsigned lane) {
    if (e->current[lane] != e->oldest[lane]) {
        e->current[lane] = (nf_node *)e->current[lane] - NF_LANES;
        step_down(e, lane);
        return;
    }
    task *work = e->task_of[lane];
    e->busy &= ~(1U << lane);
    work->lanes &= ~(1U << lane);
    if (!work->lanes)
        finish(e, work);
}

/* Idle lanes take the oldest branches of busy ones, as those tend to hide the most work. */
static void share_work(engine *e) {
    for (lane_set donors = e->busy; donors;) {
        FOR_EACH_LANE (donor, donors) {
            if (e->busy == ALL_LANES)
                return;
            if (e->oldest[donor] == e->current[donor]) {
                donors ^= 1U << donor;
                continue;
            }
            unsigned lane = (unsigned)__builtin_ctz(~e->busy);
            assign(e, lane, e->task_of[donor]);
            try_next_digit(e->oldest[donor], e->current[lane]);
            if (!e->oldest[donor]->untried)
                e->oldest[donor] += NF_LANES;
        }
    }
}

/* Asks the second stage to refute the puzzle, or else as much of each lane's path as it can. */
static void prune(engine *e, task *work, nf_inquiry *inquiry) {
    enum { MOST_MISSES = 4 };
    const nf_marks *marks = marks_of(e, work);
    if (work->found == 0 && nf_first_barren_node(&work->root, 1, 1, marks, inquiry) == 0) {
        finish(e, work);
        return;
    }
    int misses = 0;
    FOR_EACH_LANE (lane, work->lanes) {
        nf_node *oldest = e->oldest[lane];
        size_t length = (size_t)((nf_node *)e->current[lane] - oldest) / NF_LANES + 1;
        size_t kept = nf_first_barren_node(oldest, NF_LANES, length, marks, inquiry);
        if (kept < length) {
            e->current[lane] = oldest + kept * NF_LANES;
            backtrack(e, lane);
        }
        if (kept > 0 && ++misses == MOST_MISSES)
            return;
    }
}

static void rescue(engine *e, task *work) {
    nf_inquiry inquiry = {nf_relieve_strain(&work->strain), e->job->options, progress_of(e),
                          e->status == NF_CANCELLED};
    prune(e, work, &inquiry);
    if (inquiry.cancelled)
        e->status = NF_CANCELLED;
}

#endif
