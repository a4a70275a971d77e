/* The public calls that solve one puzzle. */
#include "solve/query.h"

static nf_status solve(nf_puzzles puzzle, const nf_options *options, nf_answer *answer) {
    if (!answer)
        return NF_BAD_ARGUMENT;
    nf_grid solution; /* the puzzle may be answer->solution itself */
    nf_query query = {.puzzle = puzzle, .limit = 2, .solution = &solution};
    nf_status status = nf_run_query(&query, options);
    if (status != NF_OK)
        return status;
    answer->clash = (nf_clash){0, 0};
    answer->verdict = (nf_verdict)query.found;
    if (query.found == 0 && nf_find_clash(puzzle, &answer->clash))
        answer->verdict = NF_INVALID;
    answer->solution = query.found == 1 ? solution : (nf_grid){{0}};
    return NF_OK;
}

nf_status nf_solve(const nf_grid *puzzle, const nf_options *options, nf_answer *answer) {
    return solve((nf_puzzles){.grids = puzzle}, options, answer);
}

nf_status nf_solve_marks(const nf_marks *puzzle, const nf_options *options, nf_answer *answer) {
    return solve((nf_puzzles){.marks = puzzle}, options, answer);
}

static bool keep_first(void *first, const nf_grid *solution) {
    *(nf_grid *)first = *solution;
    return false;
}

nf_status nf_solve_any(const nf_grid *puzzle, const nf_options *options, nf_answer *answer) {
    if (!puzzle)
        return NF_BAD_ARGUMENT;
    const nf_grid copy = *puzzle;
    nf_status status = nf_solve(&copy, options, answer);
    if (status != NF_OK || answer->verdict != NF_MULTIPLE)
        return status;
    return nf_enumerate(&copy, options, keep_first, &answer->solution);
}

nf_status nf_solve_any_marks(const nf_marks *puzzle, const nf_options *options, nf_answer *answer) {
    nf_status status = nf_solve_marks(puzzle, options, answer);
    if (status != NF_OK || answer->verdict != NF_MULTIPLE)
        return status;
    return nf_enumerate_marks(puzzle, options, keep_first, &answer->solution);
}

nf_status nf_solve_board(char board[9][9], nf_verdict *verdict) {
    if (!board || !verdict)
        return NF_BAD_ARGUMENT;
    nf_grid puzzle;
    for (int cell = 0; cell < NF_CELLS; cell++) {
        char symbol = board[cell / 9][cell % 9];
        if (symbol != '.' && (symbol < '1' || symbol > '9'))
            return NF_BAD_CELL;
        puzzle.cells[cell] = symbol == '.' ? 0 : (uint8_t)(symbol - '0');
    }
    nf_answer answer;
    nf_status status = nf_solve(&puzzle, NULL, &answer);
    if (status != NF_OK)
        return status;
    *verdict = answer.verdict;
    for (int cell = 0; answer.verdict == NF_UNIQUE && cell < NF_CELLS; cell++)
        board[cell / 9][cell % 9] = (char)('0' + answer.solution.cells[cell]);
    return NF_OK;
}

nf_status nf_measure_effort(const nf_marks *puzzle, uint64_t limit, const nf_options *options,
                            nf_effort *effort) {
    if (!effort)
        return NF_BAD_ARGUMENT;
    nf_query query = {.puzzle = {.marks = puzzle}, .limit = nf_limit_or_all(limit)};
    nf_status status = nf_run_query(&query, options);
    *effort = query.effort;
    return status;
}
