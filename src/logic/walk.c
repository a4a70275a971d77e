#include <stdlib.h>
#include <string.h>

#include "logic/ladder.h"
#include "ninefold/rate.h"
#include "ninefold/solve.h"

struct nf_walk {
    nf_ladder ladder; /* its board is always refreshed */
    nf_options options;
    nf_step step;
};

static nf_status refuse(nf_status status, nf_walk **walk) {
    if (walk)
        *walk = NULL;
    return status;
}

/* `marks` is the whole puzzle, and `placed` those of its digits that count as placed. */
static nf_status open_walk(const nf_grid *placed, const nf_marks *marks, const nf_options *options,
                           nf_verdict *verdict, nf_walk **walk) {
    if (!walk || !verdict)
        return refuse(NF_BAD_ARGUMENT, walk);
    *walk = NULL;
    bool obeys_rules;
    nf_answer answer;
    nf_status status = nf_check_rules(placed, &obeys_rules, NULL);
    if (status == NF_OK)
        status = nf_solve_marks(marks, options, &answer);
    if (status != NF_OK)
        return status;
    *verdict = answer.verdict == NF_INVALID && obeys_rules ? NF_NONE : answer.verdict;
    if (*verdict != NF_UNIQUE)
        return NF_OK;
    nf_walk *opened = calloc(1, sizeof *opened);
    if (!opened)
        return NF_NO_MEMORY;
    if (options)
        opened->options = *options;
    nf_board_load(&opened->ladder.board, placed);
    nf_board_restrict(&opened->ladder.board, marks);
    nf_board_refresh(&opened->ladder.board);
    nf_ladder_start(&opened->ladder, &answer.solution);
    *walk = opened;
    return NF_OK;
}

nf_status nf_walk_open(const nf_grid *puzzle, const nf_options *options, nf_verdict *verdict,
                       nf_walk **walk) {
    if (!puzzle)
        return refuse(NF_BAD_ARGUMENT, walk);
    nf_marks marks;
    nf_marks_from_grid(puzzle, &marks);
    return open_walk(puzzle, &marks, options, verdict, walk);
}

nf_status nf_walk_open_marks(const nf_marks *puzzle, const nf_options *options, nf_verdict *verdict,
                             nf_walk **walk) {
    if (!puzzle)
        return refuse(NF_BAD_ARGUMENT, walk);
    nf_grid placed;
    nf_grid_from_marks(puzzle, &placed);
    return open_walk(&placed, puzzle, options, verdict, walk);
}

nf_status nf_walk_open_position(const nf_position *position, const nf_options *options,
                                nf_verdict *verdict, nf_walk **walk) {
    if (!position)
        return refuse(NF_BAD_ARGUMENT, walk);
    nf_marks marks;
    nf_marks_from_grid(&position->placed, &marks);
    for (int cell = 0; cell < NF_CELLS; cell++)
        if (!position->placed.cells[cell])
            marks.cells[cell] = position->candidates[cell];
    return open_walk(&position->placed, &marks, options, verdict, walk);
}

nf_status nf_walk_next(nf_walk *walk, const nf_step **step) {
    if (!walk || !step)
        return NF_BAD_ARGUMENT;
    *step = NULL;
    nf_ladder *ladder = &walk->ladder;
    if (!nf_any_cell(ladder->board.empty))
        return NF_OK;
    nf_status status =
        nf_ladder_find(ladder, NF_HIDDEN_SINGLE, NF_BEYOND_SCALE, &walk->options, &walk->step);
    if (status != NF_OK || walk->step.technique == NF_NO_TECHNIQUE)
        return status;
    nf_walk_position(walk, &walk->step.before);
    if (walk->step.size)
        status = nf_record_chain(ladder->chains, &walk->step);
    if (status != NF_OK)
        return status;
    nf_board_apply(&ladder->board, &walk->step);
    nf_board_refresh(&ladder->board);
    *step = &walk->step;
    return NF_OK;
}

void nf_walk_position(const nf_walk *walk, nf_position *position) {
    const nf_units *units = &walk->ladder.board.units;
    memcpy(position->candidates, units->digits, sizeof position->candidates);
    for (int cell = 0; cell < NF_CELLS; cell++)
        position->placed.cells[cell] = units->digits[cell] ? 0 : walk->ladder.solution.cells[cell];
}

void nf_walk_solution(const nf_walk *walk, nf_grid *solution) {
    *solution = walk->ladder.solution;
}

void nf_walk_close(nf_walk *walk) {
    if (walk)
        nf_chains_close(walk->ladder.chains);
    free(walk);
}
