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

nf_status nf_walk_open_marks(const nf_marks *puzzle, const nf_options *options, nf_verdict *verdict,
                             nf_walk **walk) {
    if (walk)
        *walk = NULL;
    if (!walk || !verdict)
        return NF_BAD_ARGUMENT;
    nf_answer answer;
    nf_status status = nf_solve_marks(puzzle, options, &answer);
    if (status != NF_OK)
        return status;
    *verdict = answer.verdict;
    if (answer.verdict != NF_UNIQUE)
        return NF_OK;
    nf_walk *opened = calloc(1, sizeof *opened);
    if (!opened)
        return NF_NO_MEMORY;
    if (options)
        opened->options = *options;
    nf_board_load_marks(&opened->ladder.board, puzzle);
    nf_board_refresh(&opened->ladder.board);
    nf_ladder_start(&opened->ladder, &answer.solution);
    *walk = opened;
    return NF_OK;
}

nf_status nf_walk_open(const nf_grid *puzzle, const nf_options *options, nf_verdict *verdict,
                       nf_walk **walk) {
    if (walk)
        *walk = NULL;
    if (!puzzle)
        return NF_BAD_ARGUMENT;
    if (!nf_grid_in_range(puzzle))
        return NF_BAD_CELL;
    nf_marks marks;
    nf_marks_from_grid(puzzle, &marks);
    return nf_walk_open_marks(&marks, options, verdict, walk);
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
