/* Verdicts and solutions, from every kernel, against the reference solver. */
#include <stdlib.h>
#include <string.h>

#include "core/geometry.h"
#include "kernels.h"

enum { GRIDS = 360, MARKS = 240, SAMPLES = GRIDS + MARKS };

/* The first GRIDS samples are grids, held in both forms. */
static struct {
    nf_grid grids[GRIDS], solutions[SAMPLES];
    nf_marks marks[SAMPLES];
    uint8_t verdicts[SAMPLES];
} known;

static int make_samples(void **state) {
    (void)state;
    nf_random random = {1};
    int seen[NF_INVALID + 1] = {0};
    for (int i = 0; i < SAMPLES; i++) {
        if (i < GRIDS)
            known.grids[i] = sample_grid(&random, nf_random_below(&random, SAMPLE_KINDS));
        known.marks[i] = i < GRIDS ? marks_of(&known.grids[i]) : sample_marks(&random);
        known.verdicts[i] = reference_verdict(&known.marks[i], &known.solutions[i]);
        seen[known.verdicts[i]]++;
    }
    return seen[NF_NONE] && seen[NF_UNIQUE] && seen[NF_MULTIPLE] && seen[NF_INVALID] ? 0 : 1;
}

static void one_call_agrees_with_the_reference(void **state) {
    (void)state;
    FOR_EACH_KERNEL (options) {
        for (int i = 0; i < GRIDS + SAMPLES; i++) {
            int sample = i < GRIDS ? i : i - GRIDS;
            nf_answer answer;
            assert_ok(i < GRIDS ? nf_solve(&known.grids[sample], &options, &answer)
                                : nf_solve_marks(&known.marks[sample], &options, &answer));
            assert_int_equal(answer.verdict, known.verdicts[sample]);
            assert_grid_equal(&answer.solution, &known.solutions[sample]);
            if (answer.verdict == NF_INVALID) {
                const uint16_t *cells = known.marks[sample].cells;
                assert_true(nf_are_peers(answer.clash.first, answer.clash.second));
                assert_true(nf_is_single(cells[answer.clash.first]));
                assert_int_equal(cells[answer.clash.first], cells[answer.clash.second]);
            }
        }
    }
}

/* Exact allocations let AddressSanitizer catch a vector that strays past the end. */
static void check_batch(const nf_options *options, bool as_marks, size_t first, size_t count) {
    size_t size = count * (as_marks ? sizeof(nf_marks) : sizeof(nf_grid));
    void *puzzles = malloc(size);
    nf_grid *solutions = malloc(count * sizeof *solutions);
    uint8_t *verdicts = malloc(count);
    memcpy(puzzles, as_marks ? (void *)&known.marks[first] : &known.grids[first], size);
    memset(solutions, 0xEE, count * sizeof *solutions);
    assert_ok(as_marks ? nf_solve_batch_marks(puzzles, count, options, solutions, verdicts)
                       : nf_solve_batch(puzzles, count, options, solutions, verdicts));
    assert_memory_equal(verdicts, &known.verdicts[first], count);
    assert_memory_equal(solutions, &known.solutions[first], count * sizeof *solutions);
    free(puzzles);
    free(solutions);
    free(verdicts);
}

static void batches_of_awkward_sizes_agree_with_the_reference(void **state) {
    (void)state;
    static const size_t sizes[] = {1, 2, 3, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 65, 257, GRIDS};
    FOR_EACH_KERNEL (options) {
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            options.threads = (unsigned[]){1, 2, 7}[i % 3];
            check_batch(&options, false, 37 * i % (GRIDS - sizes[i] + 1), sizes[i]);
            check_batch(&options, true, SAMPLES - sizes[i], sizes[i]);
        }
        check_batch(&options, true, 0, SAMPLES);
    }
}

static void symmetries_change_no_result(void **state) {
    (void)state;
    static nf_grid morphs[GRIDS], expected[GRIDS], solutions[GRIDS];
    uint8_t verdicts[GRIDS];
    nf_random random = {2};
    FOR_EACH_KERNEL (options) {
        for (int i = 0; i < GRIDS; i++) {
            nf_random same = random;
            morphs[i] = sample_morph(&random, &known.grids[i]);
            expected[i] = sample_morph(&same, &known.solutions[i]);
        }
        assert_ok(nf_solve_batch(morphs, GRIDS, &options, solutions, verdicts));
        assert_memory_equal(verdicts, known.verdicts, GRIDS);
        assert_memory_equal(solutions, expected, sizeof expected);
    }
}

/* Hard puzzles move from the narrow layout to the wide, and spread over its lanes. */
static void hard_puzzles_are_solved_alone_and_among_easy_ones(void **state) {
    (void)state;
    nf_grid hard = grid_of(INKALA), puzzles[40], solutions[40];
    uint8_t verdicts[40];
    nf_random random = {3};
    FOR_EACH_KERNEL (options) {
        for (int i = 0; i < 40; i++) {
            puzzles[i] =
                i % 4 ? sample_grid(&random, SAMPLE_BLANK_ROW) : sample_morph(&random, &hard);
            nf_answer answer;
            assert_ok(nf_solve(&puzzles[i], &options, &answer));
            assert_int_equal(answer.verdict, NF_UNIQUE);
            assert_true(nf_is_solution(&puzzles[i], &answer.solution));
        }
        assert_ok(nf_solve_batch(puzzles, 40, &options, solutions, verdicts));
        for (int i = 0; i < 40; i++)
            assert_true(verdicts[i] == NF_UNIQUE && nf_is_solution(&puzzles[i], &solutions[i]));
    }
}

static void grids_that_fooled_other_solvers(void **state) {
    (void)state;
    static const struct {
        const char *grid;
        nf_verdict verdict;
    } cases[] = {
        {"11...............................................................................",
         NF_INVALID},
        {".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..",
         NF_INVALID},
        {"..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....",
         NF_MULTIPLE},
        {".....7..4.....6..386.2.....5.9.82...64.....8.......7.........42.1..3....7.3.....9",
         NF_UNIQUE},
        {"........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58",
         NF_MULTIPLE},
        {NORVIG_IMPOSSIBLE, NF_NONE},
    };
    FOR_EACH_KERNEL (options) {
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            nf_grid grid = grid_of(cases[i].grid);
            nf_answer answer;
            assert_ok(nf_solve(&grid, &options, &answer));
            assert_int_equal(answer.verdict, cases[i].verdict);
        }
    }
}

static void a_cell_out_of_range_spoils_only_its_own_puzzle(void **state) {
    (void)state;
    FOR_EACH_KERNEL (options) {
        for (int cell = 0; cell < NF_CELLS; cell++) {
            size_t count = cell % 2 ? 3 : 40, bad = (size_t)cell % count;
            nf_grid grids[40];
            nf_marks marks[40];
            uint8_t expected[40], verdicts[40];
            memcpy(grids, known.grids, sizeof grids);
            memcpy(marks, known.marks, sizeof marks);
            memcpy(expected, known.verdicts, sizeof expected);
            grids[bad].cells[cell] = (uint8_t[]){10, 16, 128, 255}[cell % 4];
            marks[bad].cells[cell] |= 0x200 << cell % 7;
            expected[bad] = NF_INVALID;

            nf_answer answer;
            assert_int_equal(nf_solve(&grids[bad], &options, &answer), NF_BAD_CELL);
            assert_int_equal(nf_solve_marks(&marks[bad], &options, &answer), NF_BAD_CELL);
            assert_int_equal(nf_solve_batch(grids, count, &options, NULL, verdicts), NF_BAD_CELL);
            assert_memory_equal(verdicts, expected, count);
            assert_int_equal(nf_solve_batch_marks(marks, count, &options, NULL, verdicts),
                             NF_BAD_CELL);
            assert_memory_equal(verdicts, expected, count);
        }
    }
}

static void a_board_is_filled_only_if_its_solution_is_unique(void **state) {
    (void)state;
    char board[9][9], expected[9][9];
    nf_verdict verdict;
    for (int i = 0; i < GRIDS; i++) {
        const nf_grid *after =
            known.verdicts[i] == NF_UNIQUE ? &known.solutions[i] : &known.grids[i];
        for (int cell = 0; cell < NF_CELLS; cell++) {
            board[cell / 9][cell % 9] = ".123456789"[known.grids[i].cells[cell]];
            expected[cell / 9][cell % 9] = ".123456789"[after->cells[cell]];
        }
        assert_ok(nf_solve_board(board, &verdict));
        assert_int_equal(verdict, known.verdicts[i]);
        assert_memory_equal(board, expected, sizeof board);
    }
    board[8][8] = '0';
    assert_int_equal(nf_solve_board(board, &verdict), NF_BAD_CELL);
}

static void misuse_is_refused(void **state) {
    (void)state;
    nf_answer answer;
    uint8_t verdict;
    assert_int_equal(nf_solve(NULL, NULL, &answer), NF_BAD_ARGUMENT);
    assert_int_equal(nf_solve(known.grids, NULL, NULL), NF_BAD_ARGUMENT);
    assert_int_equal(nf_solve_batch(NULL, 1, NULL, NULL, &verdict), NF_BAD_ARGUMENT);
    assert_int_equal(nf_solve_batch(known.grids, 1, NULL, NULL, NULL), NF_BAD_ARGUMENT);
    assert_ok(nf_solve_batch(NULL, 0, NULL, NULL, NULL));
    nf_options options = {.threads = NF_MAX_THREADS + 1};
    assert_int_equal(nf_solve(known.grids, &options, &answer), NF_BAD_ARGUMENT);
    options = (nf_options){.kernel = NF_KERNEL_PORTABLE + 1};
    assert_int_equal(nf_solve(known.grids, &options, &answer), NF_BAD_ARGUMENT);
    options.kernel = nf_kernel_available(NF_KERNEL_NEON) ? NF_KERNEL_AVX2 : NF_KERNEL_NEON;
    assert_int_equal(nf_solve(known.grids, &options, &answer), NF_NO_KERNEL);
    assert_int_equal(nf_solve_batch(known.grids, 1, &options, NULL, &verdict), NF_NO_KERNEL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_call_agrees_with_the_reference),
        cmocka_unit_test(batches_of_awkward_sizes_agree_with_the_reference),
        cmocka_unit_test(symmetries_change_no_result),
        cmocka_unit_test(hard_puzzles_are_solved_alone_and_among_easy_ones),
        cmocka_unit_test(grids_that_fooled_other_solvers),
        cmocka_unit_test(a_cell_out_of_range_spoils_only_its_own_puzzle),
        cmocka_unit_test(a_board_is_filled_only_if_its_solution_is_unique),
        cmocka_unit_test(misuse_is_refused),
    };
    return cmocka_run_group_tests(tests, make_samples, NULL);
}
