/* The bookkeeping of a game: clashes, pencil marks, moves, and the proof of ambiguity. */
#include "ninefold/game.h"

#include <string.h>

#include "core/geometry.h"
#include "ninefold/solve.h"

/* For each house, the digits placed in it and those placed more than once. */
typedef struct tally {
    uint16_t placed[NF_HOUSES], repeated[NF_HOUSES];
} tally;

static tally tally_digits(const nf_grid *grid) {
    tally found = {0};
    for (int house = 0; house < NF_HOUSES; house++) {
        for (int position = 0; position < 9; position++) {
            unsigned bit = nf_digit_bit(grid->cells[nf_house_cell(house, position)]);
            found.repeated[house] |= found.placed[house] & bit;
            found.placed[house] |= bit;
        }
    }
    return found;
}

static unsigned in_houses_of(int cell, const uint16_t digits[NF_HOUSES]) {
    return digits[NF_FIRST_ROW + nf_row_of(cell)] | digits[NF_FIRST_COLUMN + nf_column_of(cell)] |
           digits[NF_FIRST_BOX + nf_box_of(cell)];
}

nf_status nf_find_clashes(const nf_grid *grid, bool clashing[NF_CELLS]) {
    if (!grid || !clashing)
        return NF_BAD_ARGUMENT;
    if (!nf_grid_in_range(grid))
        return NF_BAD_CELL;
    tally found = tally_digits(grid);
    for (int cell = 0; cell < NF_CELLS; cell++)
        clashing[cell] = in_houses_of(cell, found.repeated) & nf_digit_bit(grid->cells[cell]);
    return NF_OK;
}

nf_status nf_pencil_in(const nf_grid *grid, nf_position *position) {
    if (!grid || !position)
        return NF_BAD_ARGUMENT;
    if (!nf_grid_in_range(grid))
        return NF_BAD_CELL;
    tally found = tally_digits(grid);
    position->placed = *grid;
    for (int cell = 0; cell < NF_CELLS; cell++)
        position->candidates[cell] =
            grid->cells[cell] ? 0 : NF_ALL_DIGITS & ~in_houses_of(cell, found.placed);
    return NF_OK;
}

void nf_apply_step(const nf_step *step, nf_position *position) {
    for (int cell = 0; cell < NF_CELLS; cell++) {
        position->candidates[cell] &= ~step->removed[cell];
        if (nf_are_peers(cell, step->placed_cell))
            position->candidates[cell] &= ~nf_digit_bit(step->placed_digit);
    }
    if (step->placed_digit) {
        position->placed.cells[step->placed_cell] = step->placed_digit;
        position->candidates[step->placed_cell] = 0;
    }
}

typedef struct pair {
    nf_grid *solutions;
    int count;
} pair;

static bool keep_two(void *context, const nf_grid *solution) {
    pair *kept = context;
    kept->solutions[kept->count++] = *solution;
    return kept->count < 2;
}

nf_status nf_two_solutions_marks(const nf_marks *puzzle, const nf_options *options,
                                 nf_verdict *verdict, nf_grid solutions[2]) {
    if (!verdict || !solutions)
        return NF_BAD_ARGUMENT;
    nf_answer answer;
    nf_status status = nf_solve_marks(puzzle, options, &answer);
    if (status != NF_OK)
        return status;
    *verdict = answer.verdict;
    solutions[0] = answer.solution;
    memset(&solutions[1], 0, sizeof solutions[1]);
    if (answer.verdict != NF_MULTIPLE)
        return NF_OK;
    return nf_enumerate_marks(puzzle, options, keep_two, &(pair){solutions, 0});
}

nf_status nf_two_solutions(const nf_grid *puzzle, const nf_options *options, nf_verdict *verdict,
                           nf_grid solutions[2]) {
    if (!puzzle)
        return NF_BAD_ARGUMENT;
    if (!nf_grid_in_range(puzzle))
        return NF_BAD_CELL;
    nf_marks marks;
    nf_marks_from_grid(puzzle, &marks);
    return nf_two_solutions_marks(&marks, options, verdict, solutions);
}
