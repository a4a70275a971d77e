/* Plain backtracking on the cell with the fewest candidates. */
#include "support/testing.h"

typedef struct search {
    const nf_marks *puzzle;
    nf_grid board, found;
    unsigned rows[9], columns[9], boxes[3][3];
    uint64_t count, limit;
} search;

static unsigned options_at(const search *s, int cell) {
    int row = cell / 9, column = cell % 9;
    return s->puzzle->cells[cell] &
           ~(s->rows[row] | s->columns[column] | s->boxes[row / 3][column / 3]);
}

static void toggle(search *s, int cell, int digit) {
    int row = cell / 9, column = cell % 9;
    s->rows[row] ^= 1U << (digit - 1);
    s->columns[column] ^= 1U << (digit - 1);
    s->boxes[row / 3][column / 3] ^= 1U << (digit - 1);
    s->board.cells[cell] ^= (uint8_t)digit;
}

static void explore(search *s) {
    int best = -1, fewest = 10;
    for (int cell = 0; cell < NF_CELLS && fewest > 1; cell++) {
        if (s->board.cells[cell])
            continue;
        int options = __builtin_popcount(options_at(s, cell));
        if (options < fewest) {
            best = cell;
            fewest = options;
        }
    }
    if (best < 0) {
        s->found = s->board;
        s->count++;
        return;
    }
    for (int digit = 1; digit <= 9 && s->count < s->limit; digit++) {
        if (options_at(s, best) >> (digit - 1) & 1) {
            toggle(s, best, digit);
            explore(s);
            toggle(s, best, digit);
        }
    }
}

static bool placed_digits_clash(const nf_marks *puzzle) {
    for (int a = 0; a < NF_CELLS; a++)
        for (int b = 0; b < a; b++)
            if (puzzle->cells[a] == puzzle->cells[b] && __builtin_popcount(puzzle->cells[a]) == 1 &&
                (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3)))
                return true;
    return false;
}

uint64_t reference_count(const nf_marks *puzzle, uint64_t limit, nf_grid *solution) {
    search s = {.puzzle = puzzle, .limit = limit};
    if (!placed_digits_clash(puzzle))
        explore(&s);
    if (solution)
        *solution = s.found;
    return s.count;
}

nf_verdict reference_verdict(const nf_marks *puzzle, nf_grid *solution) {
    uint64_t count = reference_count(puzzle, 2, solution);
    if (count != 1 && solution)
        *solution = (nf_grid){{0}};
    if (count == 0)
        return placed_digits_clash(puzzle) ? NF_INVALID : NF_NONE;
    return count == 1 ? NF_UNIQUE : NF_MULTIPLE;
}
