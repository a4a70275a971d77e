#include "support/testing.h"

#include <string.h>

#include "core/geometry.h"

nf_grid grid_of(const char *text) {
    nf_grid grid;
    for (int cell = 0; cell < NF_CELLS; cell++, text++) {
        text += strspn(text, " ");
        assert_true(*text == '.' || (*text >= '0' && *text <= '9'));
        grid.cells[cell] = *text == '.' ? 0 : (uint8_t)(*text - '0');
    }
    return grid;
}

nf_marks marks_of(const nf_grid *grid) {
    nf_marks marks;
    for (int cell = 0; cell < NF_CELLS; cell++)
        marks.cells[cell] = grid->cells[cell] ? 1U << (grid->cells[cell] - 1) : NF_ALL_DIGITS;
    return marks;
}

static void random_lines(nf_random *random, int lines[9]) {
    uint8_t bands[3], within[3];
    nf_random_order(random, bands, 3);
    for (int band = 0; band < 3; band++) {
        nf_random_order(random, within, 3);
        for (int i = 0; i < 3; i++)
            lines[band * 3 + i] = bands[band] * 3 + within[i];
    }
}

nf_grid sample_morph(nf_random *random, const nf_grid *grid) {
    int rows[9], columns[9];
    uint8_t digits[9];
    random_lines(random, rows);
    random_lines(random, columns);
    nf_random_order(random, digits, 9);
    bool transpose = nf_random_below(random, 2);
    nf_grid morph;
    for (int cell = 0; cell < NF_CELLS; cell++) {
        int row = rows[cell / 9], column = columns[cell % 9];
        uint8_t digit = grid->cells[transpose ? column * 9 + row : row * 9 + column];
        morph.cells[cell] = digit ? digits[digit - 1] + 1 : 0;
    }
    return morph;
}

/* The three boxes of a diagonal share no house, and any filling of them can be completed. */
static nf_grid full_grid(nf_random *random) {
    nf_grid grid = {{0}};
    for (int box = 0; box < 9; box += 4) {
        uint8_t digits[9];
        nf_random_order(random, digits, 9);
        for (int position = 0; position < 9; position++)
            grid.cells[nf_box_cell(box, position)] = digits[position] + 1;
    }
    nf_marks marks = marks_of(&grid);
    assert_int_equal(reference_count(&marks, 1, &grid), 1);
    return sample_morph(random, &grid);
}

static void remove_spare_clues(nf_random *random, nf_grid *grid, int tries) {
    uint8_t order[NF_CELLS];
    nf_random_order(random, order, NF_CELLS);
    for (int i = 0; i < tries; i++) {
        nf_marks other = marks_of(grid);
        other.cells[order[i]] ^= NF_ALL_DIGITS;
        if (reference_count(&other, 1, NULL) == 0)
            grid->cells[order[i]] = 0;
    }
}

static bool seen_from(const nf_grid *grid, int cell, int digit) {
    for (int peer = 0; peer < NF_CELLS; peer++)
        if (grid->cells[peer] == digit && nf_are_peers(cell, peer))
            return true;
    return false;
}

static void add_wrong_clue(nf_random *random, nf_grid *grid, const nf_grid *solution,
                           bool clashing) {
    for (;;) {
        int cell = (int)nf_random_below(random, NF_CELLS);
        int digit = (int)nf_random_below(random, 9) + 1;
        if (digit != solution->cells[cell] && seen_from(grid, cell, digit) == clashing) {
            grid->cells[cell] = (uint8_t)digit;
            return;
        }
    }
}

nf_grid sample_grid(nf_random *random, sample_kind kind) {
    if (kind == SAMPLE_EMPTY)
        return (nf_grid){{0}};
    const nf_grid solution = full_grid(random);
    nf_grid grid = solution;
    if (kind == SAMPLE_ONE_BLANK)
        grid.cells[nf_random_below(random, NF_CELLS)] = 0;
    else if (kind == SAMPLE_BLANK_ROW)
        memset(&grid.cells[9 * nf_random_below(random, 9)], 0, 9);
    else if (kind != SAMPLE_FULL)
        remove_spare_clues(random, &grid, kind == SAMPLE_MINIMAL ? NF_CELLS : 58);

    if (kind == SAMPLE_AMBIGUOUS)
        for (int i = 0; i < 12; i++)
            grid.cells[nf_random_below(random, NF_CELLS)] = 0;
    if (kind == SAMPLE_MUTATED || kind == SAMPLE_CLASHING)
        add_wrong_clue(random, &grid, &solution, kind == SAMPLE_CLASHING);
    return grid;
}

nf_marks sample_marks(nf_random *random) {
    nf_grid solution = full_grid(random);
    nf_marks marks = marks_of(&solution);
    uint32_t spare = 2 + nf_random_below(random, 7);
    for (int cell = 0; cell < NF_CELLS; cell++)
        for (uint32_t i = nf_random_below(random, 2 * spare); i > 0; i--)
            marks.cells[cell] |= 1U << nf_random_below(random, 9);
    if (nf_random_below(random, 4) == 0) {
        uint32_t cell = nf_random_below(random, NF_CELLS);
        marks.cells[cell] ^= nf_digit_bit(solution.cells[cell]);
    }
    return marks;
}
