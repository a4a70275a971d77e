#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "brute_force.h"
#include "ninefold/symmetry.h"

static void assert_form(const nf_grid *grid, const nf_grid *expected) {
    for (nf_kernel kernel = NF_KERNEL_AUTO; kernel <= NF_KERNEL_PORTABLE; kernel++) {
        if (!nf_kernel_available(kernel))
            continue;
        nf_grid form;
        assert_ok(nf_canon(grid, &(nf_options){.kernel = kernel}, &form));
        assert_grid_equal(&form, expected);
    }
}

/* Morphs cost no more brute force, and bring the candidates up in another order. */
static void assert_true_minimum(nf_random *random, const nf_grid *grid) {
    nf_grid expected = brute_force_minlex(grid);
    assert_form(grid, &expected);
    for (int i = 0; i < 4; i++) {
        nf_grid morph = sample_morph(random, grid);
        assert_form(&morph, &expected);
    }
}

static nf_grid thinned(nf_random *random, nf_grid grid, unsigned clues) {
    uint8_t cells[NF_CELLS];
    nf_random_order(random, cells, NF_CELLS);
    for (unsigned i = clues; i < NF_CELLS; i++)
        grid.cells[cells[i]] = 0;
    return grid;
}

/* Each cell is a linear function, modulo 3, of its band, row, stack and column. Such grids have
 * many automorphisms, and most have equal lines or clashes. */
static nf_grid linear_grid(nf_random *random) {
    unsigned weights[2][4];
    for (int i = 0; i < 8; i++)
        weights[i / 4][i % 4] = nf_random_below(random, 3);
    nf_grid grid;
    for (unsigned cell = 0; cell < NF_CELLS; cell++) {
        unsigned digit = 0;
        for (int i = 0; i < 2; i++)
            digit = digit * 3 + (weights[i][0] * (cell / 27) + weights[i][1] * (cell / 9) +
                                 weights[i][2] * (cell / 3) + weights[i][3] * cell) %
                                    3;
        grid.cells[cell] = (uint8_t)(digit + 1);
    }
    return grid;
}

static void matches_published_forms(void **state) {
    (void)state;
    FILE *file = open_shared("puzzles/minlex.txt");
    int count = 0;
    for (char line[256]; fgets(line, sizeof line, file); count++) {
        nf_grid grid = grid_of(line), expected = grid_of(line + NF_CELLS);
        assert_form(&grid, &expected);
    }
    fclose(file);
    assert_true(count > 0);
}

static void is_minimal_for_every_kind_of_sample(void **state) {
    (void)state;
    nf_random random = {1};
    for (int kind = 0; kind < SAMPLE_KINDS; kind++) {
        for (int i = 0; i < (kind == SAMPLE_EMPTY ? 1 : 8); i++) {
            nf_grid grid = sample_grid(&random, (sample_kind)kind);
            assert_true_minimum(&random, &grid);
        }
    }
}

static void is_minimal_for_every_number_of_clues(void **state) {
    (void)state;
    nf_random random = {2};
    for (unsigned clues = 1; clues <= NF_CELLS; clues++) {
        nf_grid grid = thinned(&random, sample_grid(&random, SAMPLE_FULL), clues);
        assert_true_minimum(&random, &grid);
    }
}

static void is_minimal_when_clues_clash(void **state) {
    (void)state;
    nf_random random = {3};
    for (unsigned i = 0; i < 108; i++) {
        nf_grid grid;
        for (int cell = 0; cell < NF_CELLS; cell++)
            grid.cells[cell] = (uint8_t)(1 + nf_random_below(&random, 1 + i % 9));
        grid = thinned(&random, grid, i % 4 ? 5 + nf_random_below(&random, 76) : NF_CELLS);
        assert_true_minimum(&random, &grid);
    }
}

static void is_minimal_for_symmetric_grids(void **state) {
    (void)state;
    nf_random random = {4};
    for (int i = 0; i < 30; i++) {
        nf_grid grid = linear_grid(&random), stencil = linear_grid(&random);
        for (int cell = 0; cell < NF_CELLS; cell++)
            grid.cells[cell] = stencil.cells[cell] > i % 3 * 3 ? grid.cells[cell] : 0;
        if (i % 2)
            grid.cells[nf_random_below(&random, NF_CELLS)] = (uint8_t)nf_random_below(&random, 10);
        assert_true_minimum(&random, &grid);
    }
}

static void is_minimal_for_special_grids(void **state) {
    (void)state;
    nf_random random = {5};
    nf_grid most_symmetric, latin_square;
    for (int cell = 0; cell < NF_CELLS; cell++) {
        int row = cell / 9, column = cell % 9;
        most_symmetric.cells[cell] =
            (uint8_t)(1 + (row + column / 3) % 3 * 3 + (row / 3 + column) % 3);
        latin_square.cells[cell] = (uint8_t)(1 + (row + column) % 9);
    }
    assert_true(nf_is_solution(&most_symmetric, &most_symmetric));
    assert_true_minimum(&random, &most_symmetric);
    assert_true_minimum(&random, &latin_square);

    const char *const others[] = {
        /* Thousands of candidates tie, which overflows the search's levels. */
        ".7.2....6.6.7....2.2.6....7.8.3....4.4.8....3.3.4....8.9.1....5.5.9....1.1.5....9",
        "..................369281475693128547...........................936812754.........",
        "1.........2.........3.........4.........5.........6.........7.........8.........9",
        /* The lowest first row is not the one with the most blanks. */
        "..1.11111..1.23.45234567892345678923456789234567892345678923456789234567892345678"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        nf_grid grid = grid_of(others[i]);
        assert_true_minimum(&random, &grid);
    }
}

static void batch_agrees_with_single_calls(void **state) {
    (void)state;
    enum { COUNT = 1000 };
    static nf_grid grids[COUNT], forms[COUNT];
    nf_random random = {6};
    nf_grid full = sample_grid(&random, SAMPLE_FULL);
    for (int i = 0; i < COUNT; i++)
        grids[i] = thinned(&random, full, i % 82);
    assert_ok(nf_canon_batch(grids, COUNT, &(nf_options){.threads = 3}, forms));
    for (int i = 0; i < COUNT; i++)
        assert_form(&grids[i], &forms[i]);
    assert_ok(nf_canon_batch(grids, COUNT, NULL, grids));
    assert_memory_equal(grids, forms, sizeof forms);
}

static void refuses_bad_arguments(void **state) {
    (void)state;
    nf_grid grid = {{0}}, form;
    assert_int_equal(nf_canon(NULL, NULL, &form), NF_BAD_ARGUMENT);
    assert_int_equal(nf_canon(&grid, NULL, NULL), NF_BAD_ARGUMENT);
    assert_int_equal(nf_canon(&grid, &(nf_options){.kernel = 9}, &form), NF_BAD_ARGUMENT);
    assert_int_equal(nf_canon_batch(NULL, 1, NULL, &form), NF_BAD_ARGUMENT);
    assert_ok(nf_canon_batch(NULL, 0, NULL, NULL));
    grid.cells[NF_CELLS - 1] = 10;
    assert_int_equal(nf_canon(&grid, NULL, &form), NF_BAD_CELL);
    assert_int_equal(nf_canon_batch(&grid, 1, NULL, &form), NF_BAD_CELL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_published_forms),
        cmocka_unit_test(is_minimal_for_every_kind_of_sample),
        cmocka_unit_test(is_minimal_for_every_number_of_clues),
        cmocka_unit_test(is_minimal_when_clues_clash),
        cmocka_unit_test(is_minimal_for_symmetric_grids),
        cmocka_unit_test(is_minimal_for_special_grids),
        cmocka_unit_test(batch_agrees_with_single_calls),
        cmocka_unit_test(refuses_bad_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
