#include "support/testing.h"

#include <string.h>

#include "ninefold/symmetry.h"

static const nf_transform IDENTITY = {
    false, {0, 1, 2, 3, 4, 5, 6, 7, 8}, {0, 1, 2, 3, 4, 5, 6, 7, 8}, {1, 2, 3, 4, 5, 6, 7, 8, 9}};

static void moves_cells_as_documented(void **state) {
    (void)state;
    nf_random random = {1};
    nf_grid grid = sample_grid(&random, SAMPLE_PROPER);
    for (uint64_t copy = 0; copy < 200; copy++) {
        nf_transform transform;
        nf_transform_random(7, 0, copy, &transform);
        nf_grid result = grid;
        assert_ok(nf_transform_apply(&transform, &result, &result));
        for (int cell = 0; cell < NF_CELLS; cell++) {
            int row = transform.rows[cell / 9], column = transform.columns[cell % 9];
            int digit = grid.cells[transform.transpose ? 9 * column + row : 9 * row + column];
            assert_int_equal(result.cells[cell], digit ? transform.digits[digit - 1] : 0);
        }
    }
}

static void keeps_puzzle_and_solution_together(void **state) {
    (void)state;
    enum { COUNT = 5, COPIES = 2000, FIRST_RECORD = 40 };
    static nf_grid new_puzzles[COUNT * COPIES], new_solutions[COUNT * COPIES];
    nf_grid puzzles[COUNT], solutions[COUNT], forms[COUNT];
    nf_random random = {2};
    for (int i = 0; i < COUNT; i++) {
        puzzles[i] = sample_grid(&random, SAMPLE_PROPER);
        nf_marks marks = marks_of(&puzzles[i]);
        assert_int_equal(reference_verdict(&marks, &solutions[i]), NF_UNIQUE);
    }
    assert_ok(nf_canon_batch(puzzles, COUNT, NULL, forms));
    nf_options threaded = {.threads = 3}, portable = {.kernel = NF_KERNEL_PORTABLE};
    assert_ok(nf_shuffle_batch(puzzles, COUNT, COPIES, 9, FIRST_RECORD, &threaded, new_puzzles));
    assert_ok(
        nf_shuffle_batch(solutions, COUNT, COPIES, 9, FIRST_RECORD, &portable, new_solutions));

    for (unsigned i = 0; i < COUNT * COPIES; i++) {
        assert_true(nf_is_solution(&new_puzzles[i], &new_solutions[i]));
        nf_transform transform;
        nf_grid alone, form;
        nf_transform_random(9, FIRST_RECORD + i / COPIES, i % COPIES, &transform);
        assert_ok(nf_transform_apply(&transform, &puzzles[i / COPIES], &alone));
        assert_grid_equal(&new_puzzles[i], &alone);
        assert_ok(nf_canon(&alone, NULL, &form));
        assert_grid_equal(&form, &forms[i / COPIES]);
    }
}

/* Numbers the 1,296 orders of rows or of columns. */
static unsigned order_number(const uint8_t lines[9]) {
    unsigned number = lines[0] / 3 * 2U + (lines[3] > lines[6]);
    for (int i = 0; i < 9; i += 3)
        number = number * 6 + lines[i] % 3 * 2U + (lines[i + 1] > lines[i + 2]);
    return number;
}

/* Pearson's statistic has a mean of about `bins` and a variance of twice that. */
static void assert_uniform(const unsigned *counts, unsigned bins, unsigned samples) {
    double expected = (double)samples / bins, excess = 1.0 - bins;
    for (unsigned i = 0; i < bins; i++)
        excess += (counts[i] - expected) * (counts[i] - expected) / expected;
    assert_true(excess * excess < 25 * 2.0 * bins);
}

static void picks_symmetries_uniformly(void **state) {
    (void)state;
    enum { SAMPLES = 100000, ORDERS = 1296 };
    for (int varied = 0; varied < 3; varied++) {
        unsigned rows[2 * ORDERS] = {0}, columns[ORDERS] = {0}, mixed[9 * 9 * 9] = {0};
        unsigned digits[9][9] = {{0}};
        for (uint64_t i = 0; i < SAMPLES; i++) {
            nf_transform pick;
            nf_transform_random(varied == 0 ? i : 0, varied == 1 ? i : 0, varied == 2 ? i : 0,
                                &pick);
            rows[2 * order_number(pick.rows) + pick.transpose]++;
            columns[order_number(pick.columns)]++;
            mixed[81 * pick.rows[8] + 9 * pick.columns[0] + pick.digits[0] - 1]++;
            for (int digit = 0; digit < 9; digit++)
                digits[digit][pick.digits[digit] - 1]++;
        }
        assert_uniform(rows, COUNT_OF(rows), SAMPLES);
        assert_uniform(columns, COUNT_OF(columns), SAMPLES);
        assert_uniform(mixed, COUNT_OF(mixed), SAMPLES);
        for (int digit = 0; digit < 9; digit++)
            assert_uniform(digits[digit], 9, SAMPLES);
    }
}

/* Users rebuild data sets from seeds, so what a seed means must not drift. */
static void a_seed_means_the_same_everywhere(void **state) {
    (void)state;
    const nf_transform expected = {true,
                                   {5, 4, 3, 0, 2, 1, 8, 7, 6},
                                   {1, 2, 0, 4, 5, 3, 8, 7, 6},
                                   {6, 7, 1, 4, 2, 3, 5, 9, 8}};
    nf_transform transform;
    nf_transform_random(1, 2, 3, &transform);
    assert_memory_equal(&transform, &expected, sizeof expected);
}

static void refuses_what_is_not_a_symmetry(void **state) {
    (void)state;
    nf_grid grid = {{0}}, result;
    nf_transform bad[5] = {IDENTITY, IDENTITY, IDENTITY, IDENTITY, IDENTITY};
    bad[0].rows[2] = 3; /* a permutation, but across bands */
    bad[0].rows[3] = 2;
    bad[1].columns[0] = 1;
    memcpy(bad[2].columns, (uint8_t[]){99, 100, 101}, 3);
    bad[3].digits[0] = 0;
    bad[4].digits[8] = 1;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(nf_transform_apply(&bad[i], &grid, &result), NF_BAD_ARGUMENT);
    assert_int_equal(nf_transform_apply(NULL, &grid, &result), NF_BAD_ARGUMENT);
    assert_int_equal(nf_shuffle_batch(&grid, 2, SIZE_MAX, 0, 0, NULL, &result), NF_BAD_ARGUMENT);
    assert_ok(nf_shuffle_batch(&grid, 1, 0, 0, 0, NULL, NULL));
    grid.cells[40] = 10;
    assert_int_equal(nf_transform_apply(&IDENTITY, &grid, &result), NF_BAD_CELL);
    assert_int_equal(nf_shuffle_batch(&grid, 1, 1, 0, 0, NULL, &result), NF_BAD_CELL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_cells_as_documented),
        cmocka_unit_test(keeps_puzzle_and_solution_together),
        cmocka_unit_test(picks_symmetries_uniformly),
        cmocka_unit_test(a_seed_means_the_same_everywhere),
        cmocka_unit_test(refuses_what_is_not_a_symmetry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
