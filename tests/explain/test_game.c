/* Clashes, pencil marks and the two solutions of an ambiguous puzzle. */
#include <string.h>

#include "audit.h"
#include "ninefold/game.h"
#include "support/testing.h"

static nf_grid scribble(nf_random *random) {
    nf_grid grid = {{0}};
    for (uint32_t left = nf_random_below(random, 60); left > 0; left--)
        grid.cells[nf_random_below(random, NF_CELLS)] = 1 + nf_random_below(random, 9);
    return grid;
}

static void clashes_and_marks_follow_the_rules(void **state) {
    (void)state;
    nf_random random = {1};
    for (int round = 0; round < 300; round++) {
        nf_grid grid = scribble(&random);
        bool clashing[NF_CELLS];
        nf_position position = {.placed = grid};
        assert_ok(nf_find_clashes(&grid, clashing));
        assert_ok(nf_pencil_in(&position.placed, &position));
        assert_grid_equal(&position.placed, &grid);
        for (int cell = 0; cell < NF_CELLS; cell++) {
            unsigned seen = 0;
            for (int other = 0; other < NF_CELLS; other++)
                seen |= sees(cell, other) ? bit(grid.cells[other]) : 0;
            assert_int_equal(clashing[cell], (seen & bit(grid.cells[cell])) != 0);
            assert_int_equal(position.candidates[cell],
                             grid.cells[cell] ? 0 : NF_ALL_DIGITS ^ seen);
        }
    }
}

static void two_solutions_show_an_ambiguity(void **state) {
    (void)state;
    nf_random random = {2};
    const nf_grid blank = {{0}};
    int ambiguous = 0;
    for (int round = 0; round < 4 * SAMPLE_KINDS; round++) {
        nf_grid puzzle = sample_grid(&random, round % SAMPLE_KINDS), expected, solutions[2];
        nf_marks marks = marks_of(&puzzle);
        nf_verdict verdict;
        memset(solutions, 7, sizeof solutions);
        assert_ok(nf_two_solutions(&puzzle, NULL, &verdict, solutions));
        assert_int_equal(verdict, reference_verdict(&marks, &expected));
        if (verdict == NF_MULTIPLE) {
            ambiguous++;
            assert_true(nf_is_solution(&puzzle, &solutions[0]));
            assert_true(nf_is_solution(&puzzle, &solutions[1]));
            assert_true(memcmp(&solutions[0], &solutions[1], sizeof(nf_grid)) < 0);
        } else {
            assert_grid_equal(&solutions[0], &expected);
            assert_grid_equal(&solutions[1], &blank);
        }
    }
    assert_true(ambiguous >= 4);
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    nf_grid grid = {{[80] = 10}}, solutions[2];
    nf_position position;
    nf_verdict verdict;
    bool clashing[NF_CELLS];
    assert_int_equal(nf_find_clashes(&grid, clashing), NF_BAD_CELL);
    assert_int_equal(nf_pencil_in(&grid, &position), NF_BAD_CELL);
    assert_int_equal(nf_two_solutions(&grid, NULL, &verdict, solutions), NF_BAD_CELL);
    assert_int_equal(nf_find_clashes(NULL, clashing), NF_BAD_ARGUMENT);
    assert_int_equal(nf_pencil_in(&grid, NULL), NF_BAD_ARGUMENT);
    assert_int_equal(nf_two_solutions(NULL, NULL, &verdict, solutions), NF_BAD_ARGUMENT);
    assert_int_equal(nf_two_solutions_marks(NULL, NULL, &verdict, solutions), NF_BAD_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clashes_and_marks_follow_the_rules),
        cmocka_unit_test(two_solutions_show_an_ambiguity),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
