/* The answers of the classic methods, and the limits on their work. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "classic/boards.h"
#include "ninefold/classic.h"

static void assert_same_answer(const nf_answer *found, const nf_answer *expected) {
    assert_int_equal(found->verdict, expected->verdict);
    assert_grid_equal(&found->solution, &expected->solution);
    if (expected->verdict == NF_INVALID)
        assert_memory_equal(&found->clash, &expected->clash, sizeof(nf_clash));
}

static void grids_get_the_answer_of_the_fast_solver(void **state) {
    (void)state;
    nf_random random = {4};
    unsigned verdicts_met = 0;
    for (int i = 0; i < 12 * SAMPLE_KINDS; i++) {
        nf_grid puzzle = sample_grid(&random, i % SAMPLE_KINDS);
        nf_answer expected, found;
        assert_ok(nf_solve(&puzzle, NULL, &expected));
        verdicts_met |= 1U << expected.verdict;
        for (nf_method method = 0; method <= NF_METHOD_DLX; method++) {
            assert_ok(nf_classic_solve(&puzzle, method, NF_DEFAULT_BUDGET, NULL, &found, NULL));
            assert_same_answer(&found, &expected);
        }
    }
    assert_int_equal(verdicts_met, 0xF);
}

static void marks_get_the_answer_of_the_fast_solver(void **state) {
    (void)state;
    nf_random random = {5};
    unsigned verdicts_met = 0, given_up = 0;
    for (int i = 0; i < 150; i++) {
        nf_marks puzzle = sample_marks(&random);
        nf_answer expected, found;
        assert_ok(nf_solve_marks(&puzzle, NULL, &expected));
        assert_int_equal(expected.verdict, reference_verdict(&puzzle, NULL));
        verdicts_met |= 1U << expected.verdict;
        for (nf_method method = 0; method <= NF_METHOD_DLX; method++) {
            assert_ok(nf_classic_solve_marks(&puzzle, method, 100000, NULL, &found, NULL));
            if (found.verdict == NF_GAVE_UP && method <= NF_METHOD_MRV)
                given_up++;
            else
                assert_same_answer(&found, &expected);
        }
    }
    assert_in_range(given_up, 0, 150); /* of 450: loose marks can take minutes */
    assert_int_equal(verdicts_met, 0xF);
}

static void the_examples_are_solved(void **state) {
    (void)state;
    static const char *const examples[][2] = {{LEETCODE, LEETCODE_SOLVED},
                                              {ONE_BLANK, BLANKS_FILLED},
                                              {NINE_BLANKS, BLANKS_FILLED},
                                              {EIGHTEEN_BLANKS, BLANKS_FILLED}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        nf_grid puzzle = grid_of(examples[i][0]);
        nf_answer expected = {NF_UNIQUE, grid_of(examples[i][1]), {0, 0}}, found;
        for (nf_method method = 0; method <= NF_METHOD_DLX; method++) {
            assert_ok(nf_classic_solve(&puzzle, method, NF_DEFAULT_BUDGET, NULL, &found, NULL));
            assert_same_answer(&found, &expected);
        }
    }
}

enum { MOST_LISTED = 300 };

typedef struct listing {
    nf_grid solutions[MOST_LISTED];
    size_t count;
} listing;

static bool collect(void *context, const nf_grid *solution) {
    listing *list = context;
    list->solutions[list->count++] = *solution;
    return list->count < MOST_LISTED;
}

static int compare_grids(const void *a, const void *b) {
    return memcmp(a, b, sizeof(nf_grid));
}

static void each_solution_is_listed_once(void **state) {
    (void)state;
    nf_random random = {6};
    for (int compared = 0; compared < 12;) {
        nf_grid puzzle = sample_grid(&random, SAMPLE_AMBIGUOUS);
        listing expected = {.count = 0};
        assert_ok(nf_enumerate(&puzzle, NULL, collect, &expected));
        if (expected.count == MOST_LISTED)
            continue;
        compared++;
        for (nf_method method = 0; method <= NF_METHOD_DLX; method++) {
            listing found = {.count = 0};
            nf_plan plan = {.method = method, .on_solution = collect, .context = &found};
            nf_run run;
            assert_ok(nf_classic_search(&puzzle, &plan, NULL, &run));
            assert_int_equal(run.ending, NF_ENDING_COMPLETE);
            assert_int_equal(run.solutions, expected.count);
            assert_int_equal(found.count, expected.count);
            assert_grid_equal(&run.first, &found.solutions[0]);
            if (method > NF_METHOD_TABLES) /* the first two already ascend */
                qsort(found.solutions, found.count, sizeof(nf_grid), compare_grids);
            assert_memory_equal(found.solutions, expected.solutions, found.count * sizeof(nf_grid));
        }
    }
}

static void a_listing_ends_at_its_limit_or_when_told(void **state) {
    (void)state;
    const nf_grid empty = {{0}};
    for (nf_method method = 0; method <= NF_METHOD_DLX; method++) {
        listing found = {.count = 0};
        nf_plan plan = {.method = method, .on_solution = collect, .context = &found};
        nf_run run;
        assert_ok(nf_classic_search(&empty, &plan, NULL, &run));
        assert_int_equal(run.ending, NF_ENDING_STOPPED);
        assert_int_equal(run.solutions, MOST_LISTED);

        found.count = 0;
        plan.solution_limit = 7;
        assert_ok(nf_classic_search(&empty, &plan, NULL, &run));
        assert_int_equal(run.ending, NF_ENDING_SOLVED);
        assert_int_equal(found.count, 7);
    }
}

/* One placement short, a search may hold the solution of a proper puzzle but not its proof. */
static void a_budget_is_exact(void **state) {
    (void)state;
    static const sample_kind kinds[] = {SAMPLE_PROPER, SAMPLE_AMBIGUOUS, SAMPLE_MUTATED};
    const nf_answer gave_up = {.verdict = NF_GAVE_UP};
    nf_random random = {7};
    for (int i = 0; i < 18; i++) {
        nf_grid puzzle = sample_grid(&random, kinds[i % 3]);
        for (nf_method method = 0; method <= NF_METHOD_DLX; method++) {
            nf_answer expected, found;
            nf_counts needed, spent;
            assert_ok(nf_classic_solve(&puzzle, method, NF_NO_BUDGET, NULL, &expected, &needed));
            if (needed.placements < 2)
                continue;
            assert_ok(nf_classic_solve(&puzzle, method, needed.placements, NULL, &found, NULL));
            assert_same_answer(&found, &expected);
            uint64_t too_few = needed.placements - 1;
            assert_ok(nf_classic_solve(&puzzle, method, too_few, NULL, &found, &spent));
            assert_same_answer(&found, &gave_up);
            assert_int_equal(spent.placements, too_few);
        }
    }
}

static void only_the_naive_methods_fall_for_the_trap(void **state) {
    (void)state;
    nf_grid puzzle = grid_of(AGAINST_SCAN);
    for (nf_method method = 0; method <= NF_METHOD_DLX; method++) {
        nf_answer answer;
        assert_ok(nf_classic_solve(&puzzle, method, 200000, NULL, &answer, NULL));
        assert_int_equal(answer.verdict, method <= NF_METHOD_TABLES ? NF_GAVE_UP : NF_UNIQUE);
    }
}

static bool cancel_once_under_way(void *context, uint64_t done, uint64_t total) {
    *(uint64_t *)context = total;
    return done == 0;
}

static void progress_knows_the_budget_and_can_cancel(void **state) {
    (void)state;
    const nf_grid empty = {{0}};
    for (nf_method method = 0; method <= NF_METHOD_DLX; method++) {
        uint64_t total = 0;
        nf_options options = {.progress = cancel_once_under_way, .context = &total};
        nf_plan plan = {.method = method};
        nf_run run;
        assert_int_equal(nf_classic_search(&empty, &plan, &options, &run), NF_CANCELLED);
        assert_int_equal(total, nf_default_budget(method));
        plan.budget = NF_NO_BUDGET;
        assert_int_equal(nf_classic_search(&empty, &plan, &options, &run), NF_CANCELLED);
        assert_int_equal(total, 0);
    }
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    const nf_method unknown = (nf_method)NF_METHODS;
    nf_grid puzzle = grid_of(LEETCODE);
    nf_marks marks = marks_of(&puzzle);
    nf_plan plan = {.method = NF_METHOD_MRV};
    nf_answer answer;
    nf_run run;
    assert_int_equal(nf_classic_solve(NULL, 0, 0, NULL, &answer, NULL), NF_BAD_ARGUMENT);
    assert_int_equal(nf_classic_solve(&puzzle, 0, 0, NULL, NULL, NULL), NF_BAD_ARGUMENT);
    assert_int_equal(nf_classic_solve(&puzzle, unknown, 0, NULL, &answer, NULL), NF_BAD_ARGUMENT);
    assert_int_equal(nf_classic_search(&puzzle, NULL, NULL, &run), NF_BAD_ARGUMENT);
    assert_int_equal(nf_classic_search(&puzzle, &plan, NULL, NULL), NF_BAD_ARGUMENT);
    assert_int_equal(nf_classic_search_marks(NULL, &plan, NULL, &run), NF_BAD_ARGUMENT);
    assert_null(nf_method_name(unknown));

    puzzle.cells[80] = 10;
    marks.cells[80] = NF_ALL_DIGITS + 1;
    assert_int_equal(nf_classic_search(&puzzle, &plan, NULL, &run), NF_BAD_CELL);
    assert_int_equal(nf_classic_search_marks(&marks, &plan, NULL, &run), NF_BAD_CELL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_get_the_answer_of_the_fast_solver),
        cmocka_unit_test(marks_get_the_answer_of_the_fast_solver),
        cmocka_unit_test(the_examples_are_solved),
        cmocka_unit_test(each_solution_is_listed_once),
        cmocka_unit_test(a_listing_ends_at_its_limit_or_when_told),
        cmocka_unit_test(a_budget_is_exact),
        cmocka_unit_test(only_the_naive_methods_fall_for_the_trap),
        cmocka_unit_test(progress_knows_the_budget_and_can_cancel),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
