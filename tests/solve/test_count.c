/* Counting, listing and cancelling. */
#include <stdlib.h>
#include <string.h>

#include "kernels.h"

enum { SAMPLES = 120, LIMIT = 700 };

static nf_marks puzzles[SAMPLES];
static uint64_t counts[SAMPLES]; /* up to LIMIT */

static int make_samples(void **state) {
    (void)state;
    nf_random random = {4};
    for (int i = 0; i < SAMPLES; i++) {
        nf_grid grid = sample_grid(&random, i % 4 ? SAMPLE_AMBIGUOUS : i / 4 % SAMPLE_KINDS);
        puzzles[i] = i % 3 ? marks_of(&grid) : sample_marks(&random);
        counts[i] = reference_count(&puzzles[i], LIMIT, NULL);
    }
    return 0;
}

static void counts_agree_with_the_reference_at_every_limit(void **state) {
    (void)state;
    static const uint64_t limits[] = {1, 2, 3, 8, 9, 50, LIMIT};
    FOR_EACH_KERNEL (options) {
        for (size_t l = 0; l < COUNT_OF(limits); l++) {
            uint64_t batch[SAMPLES], alone;
            options.threads = 1 + l % 3;
            assert_ok(nf_count_batch_marks(puzzles, SAMPLES, limits[l], &options, batch));
            for (int i = 0; i < SAMPLES; i++) {
                assert_ok(nf_count_marks(&puzzles[i], limits[l], &options, &alone));
                assert_int_equal(alone, counts[i] < limits[l] ? counts[i] : limits[l]);
                assert_int_equal(batch[i], alone);
            }
        }
    }
}

static void a_large_count_is_the_same_on_any_number_of_threads(void **state) {
    (void)state;
    nf_grid grid = grid_of(INKALA), empty = {{0}};
    grid.cells[0] = grid.cells[11] = grid.cells[78] = 0;
    nf_marks marks = marks_of(&grid);
    uint64_t expected = reference_count(&marks, UINT64_MAX, NULL), count;
    assert_true(expected > 50000);
    FOR_EACH_KERNEL (options) {
        for (options.threads = 1; options.threads < 8; options.threads += 3) {
            assert_ok(nf_count(&grid, 0, &options, &count));
            assert_int_equal(count, expected);
            assert_ok(nf_count(&empty, 50001, &options, &count));
            assert_int_equal(count, 50001);
        }
    }
}

static void public_counts_match(void **state) {
    (void)state;
    FILE *file = open_shared("puzzles/counts.txt");
    int checked = 0;
    for (char line[128]; fgets(line, sizeof line, file); checked++) {
        nf_grid grid = grid_of(line);
        uint64_t expected = strtoull(line + NF_CELLS, NULL, 10), count;
        FOR_EACH_KERNEL (options) {
            assert_ok(nf_count(&grid, 20000, &options, &count));
            assert_int_equal(count, expected < 20000 ? expected : 20000);
        }
    }
    fclose(file);
    assert_true(checked > 0);
}

typedef struct listing {
    const nf_marks *puzzle;
    nf_grid first, last;
    uint64_t count, limit;
} listing;

static bool check_solution(void *context, const nf_grid *solution) {
    listing *seen = context;
    assert_true(nf_is_solution(&(nf_grid){{0}}, solution));
    for (int cell = 0; cell < NF_CELLS; cell++)
        assert_true(seen->puzzle->cells[cell] >> (solution->cells[cell] - 1) & 1);
    assert_true(memcmp(&seen->last, solution, sizeof *solution) < 0);
    seen->last = *solution;
    if (seen->count++ == 0)
        seen->first = *solution;
    return seen->count < seen->limit;
}

static void listings_are_complete_and_ascending_and_start_with_any(void **state) {
    (void)state;
    FOR_EACH_KERNEL (options) {
        for (int i = 0; i < SAMPLES; i++) {
            listing seen = {.puzzle = &puzzles[i], .limit = LIMIT};
            assert_ok(nf_enumerate_marks(&puzzles[i], &options, check_solution, &seen));
            assert_int_equal(seen.count, counts[i]);
            nf_answer answer;
            assert_ok(nf_solve_any_marks(&puzzles[i], &options, &answer));
            assert_grid_equal(&answer.solution, &seen.first);
        }
    }
}

/* Reading order is hopeless on these, so the listing has to skip barren branches. */
static void listings_of_hard_grids_are_complete(void **state) {
    (void)state;
    nf_random random = {5};
    nf_grid hard = grid_of(INKALA), impossible = grid_of(NORVIG_IMPOSSIBLE);
    hard.cells[0] = 0;
    nf_marks marks = marks_of(&hard);
    uint64_t expected = reference_count(&marks, UINT64_MAX, NULL);
    FOR_EACH_KERNEL (options) {
        nf_grid morph = sample_morph(&random, &hard);
        marks = marks_of(&morph);
        listing seen = {.puzzle = &marks, .limit = UINT64_MAX};
        assert_ok(nf_enumerate(&morph, &options, check_solution, &seen));
        assert_int_equal(seen.count, expected);
        assert_ok(nf_enumerate(&impossible, &options, check_solution, &seen));
        assert_int_equal(seen.count, expected);
    }
}

static void the_smallest_solution_of_the_empty_grid(void **state) {
    (void)state;
    nf_grid smallest = grid_of("123456789 456789123 789123456 214365897 365897214 897214365 "
                               "531642978 642978531 978531642");
    nf_answer answer;
    assert_ok(nf_solve_any(&(nf_grid){{0}}, NULL, &answer));
    assert_int_equal(answer.verdict, NF_MULTIPLE);
    assert_grid_equal(&answer.solution, &smallest);
}

static bool allow_three_reports(void *reports, uint64_t done, uint64_t total) {
    assert_true(total == 0 || done <= total);
    return ++*(int *)reports % 4 != 0;
}

static void endless_counts_can_be_cancelled(void **state) {
    (void)state;
    static const nf_grid empty[20];
    uint64_t results[20];
    for (unsigned threads = 1; threads <= 3; threads += 2) {
        int reports = 0;
        nf_options options = {NF_KERNEL_AUTO, threads, allow_three_reports, &reports};
        assert_int_equal(nf_count(empty, 0, &options, results), NF_CANCELLED);
        assert_int_equal(reports, 4);
        assert_int_equal(nf_count_batch(empty, 20, 0, &options, results), NF_CANCELLED);
        assert_int_equal(reports, 8);
    }
}

static bool note_rise(void *last, uint64_t done, uint64_t total) {
    uint64_t *seen = last; /* the latest report, and how many rose and fell short of the total */
    assert_true(done >= seen[0]);
    seen[1] += done > seen[0] && done != total;
    seen[0] = done;
    return true;
}

static void progress_rises_steadily(void **state) {
    (void)state;
    static nf_grid hard[1500];
    static uint8_t verdicts[COUNT_OF(hard)];
    for (size_t i = 0; i < COUNT_OF(hard); i++)
        hard[i] = grid_of(INKALA);
    uint64_t in_batch[2] = {0}, in_count[2] = {0}, count;
    nf_options options = {NF_KERNEL_AUTO, 1, note_rise, in_batch};
    assert_ok(nf_solve_batch(hard, COUNT_OF(hard), &options, NULL, verdicts));
    assert_true(in_batch[0] == COUNT_OF(hard) && in_batch[1] > 0);
    options = (nf_options){NF_KERNEL_AUTO, 2, note_rise, in_count};
    assert_ok(nf_count(&(nf_grid){{0}}, 100000, &options, &count));
    assert_true(in_count[1] > 0);
}

static void a_cancelled_listing_carries_on(void **state) {
    (void)state;
    int reports = 0, cancellations = 0;
    nf_options options = {.progress = allow_three_reports, .context = &reports};
    nf_solutions *interrupted, *steady;
    assert_ok(nf_solutions_open(&(nf_grid){{0}}, &options, &interrupted));
    assert_ok(nf_solutions_open(&(nf_grid){{0}}, NULL, &steady));
    for (int i = 0; i < 20000; i++) {
        nf_grid a, b;
        bool found;
        while (nf_solutions_next(interrupted, &a, &found) == NF_CANCELLED)
            cancellations++;
        assert_ok(nf_solutions_next(steady, &b, &found));
        assert_true(found);
        assert_grid_equal(&a, &b);
    }
    assert_true(cancellations > 0);
    nf_solutions_close(interrupted);
    nf_solutions_close(steady);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_agree_with_the_reference_at_every_limit),
        cmocka_unit_test(a_large_count_is_the_same_on_any_number_of_threads),
        cmocka_unit_test(public_counts_match),
        cmocka_unit_test(listings_are_complete_and_ascending_and_start_with_any),
        cmocka_unit_test(listings_of_hard_grids_are_complete),
        cmocka_unit_test(the_smallest_solution_of_the_empty_grid),
        cmocka_unit_test(endless_counts_can_be_cancelled),
        cmocka_unit_test(progress_rises_steadily),
        cmocka_unit_test(a_cancelled_listing_carries_on),
    };
    return cmocka_run_group_tests(tests, make_samples, NULL);
}
