/* Hints, as players with different habits meet them. */
#include <string.h>

#include "audit.h"
#include "ninefold/game.h"
#include "support/testing.h"

typedef struct game {
    nf_grid givens, solution;
    nf_position board;
} game;

static game new_game(nf_random *random) {
    game made = {.givens = sample_grid(random, SAMPLE_MINIMAL)};
    nf_marks marks = marks_of(&made.givens);
    assert_int_equal(reference_verdict(&marks, &made.solution), NF_UNIQUE);
    made.board.placed = made.givens;
    return made;
}

static bool is_over(const game *self) {
    return memcmp(&self->board.placed, &self->solution, sizeof(nf_grid)) == 0;
}

static int any_cell(nf_random *random, const nf_grid *grid, bool filled) {
    for (;;) {
        int cell = (int)nf_random_below(random, NF_CELLS);
        if ((grid->cells[cell] != 0) == filled)
            return cell;
    }
}

/* Follows and closes a hint. Only its last step may change the board. Returns the steps. */
static int follow(game *self, nf_hint *hint) {
    int steps = 0;
    const nf_step *step;
    while (!nf_hint_complete(hint)) {
        assert_ok(nf_hint_next(hint, &step));
        assert_non_null(step);
        assert_null(audit_step(step));
        for (int cell = 0; cell < NF_CELLS; cell++)
            assert_false(step->removed[cell] & bit(self->solution.cells[cell]));
        nf_position before = self->board;
        nf_apply_step(step, &self->board);
        assert_int_equal(
            memcmp(&before.placed, &self->board.placed, sizeof(nf_grid)) != 0 ||
                memcmp(before.candidates, self->board.candidates, sizeof before.candidates) != 0,
            nf_hint_complete(hint));
        steps++;
    }
    assert_ok(nf_hint_next(hint, &step));
    assert_null(step);
    nf_hint_close(hint);
    return steps;
}

static void without_marks_each_hint_places_one_digit(void **state) {
    (void)state;
    nf_random random = {1};
    int longer_hints = 0;
    for (int round = 0; round < 12; round++) {
        game self = new_game(&random);
        for (int cell = 0; cell < NF_CELLS; cell++) {
            if (self.givens.cells[cell])
                continue;
            nf_hint *hint;
            nf_verdict verdict;
            assert_ok(nf_hint_open(&self.board.placed, NULL, NULL, &verdict, &hint));
            longer_hints += follow(&self, hint) > 1;
        }
        assert_true(is_over(&self));
    }
    assert_true(longer_hints > 0);
}

static void with_full_marks_hints_are_the_steps_of_the_walk(void **state) {
    (void)state;
    nf_random random = {2};
    for (int round = 0; round < 12; round++) {
        game self = new_game(&random);
        nf_walk *walk;
        nf_verdict verdict;
        assert_ok(nf_walk_open(&self.givens, NULL, &verdict, &walk));
        assert_ok(nf_pencil_in(&self.givens, &self.board));
        while (!is_over(&self)) {
            nf_hint *hint;
            const nf_step *step;
            nf_position expected;
            assert_ok(nf_hint_open_position(&self.board, &self.givens, NULL, &verdict, &hint));
            assert_int_equal(follow(&self, hint), 1);
            assert_ok(nf_walk_next(walk, &step));
            nf_walk_position(walk, &expected);
            assert_grid_equal(&self.board.placed, &expected.placed);
            assert_memory_equal(self.board.candidates, expected.candidates,
                                sizeof expected.candidates);
        }
        nf_walk_close(walk);
    }
}

/* This player marks only some cells, with stale marks left in and sound ones struck out at whim,
 * which makes positions that no walk from the givens would reach. */
static void untidy_marks_still_lead_to_the_solution(void **state) {
    (void)state;
    nf_random random = {3};
    for (int round = 0; round < 60; round++) {
        game self = new_game(&random);
        for (int cell = 0; cell < NF_CELLS; cell++)
            if (!self.givens.cells[cell] && nf_random_below(&random, 2))
                self.board.candidates[cell] = (NF_ALL_DIGITS & ~bit(nf_random_below(&random, 10))) |
                                              bit(self.solution.cells[cell]);
        while (!is_over(&self)) {
            nf_hint *hint;
            nf_verdict verdict;
            assert_ok(nf_hint_open_position(&self.board, NULL, NULL, &verdict, &hint));
            assert_int_equal(verdict, NF_UNIQUE);
            follow(&self, hint);
        }
    }
}

static void marks_with_single_candidates_count_as_placed(void **state) {
    (void)state;
    nf_random random = {4};
    game self = new_game(&random);
    nf_marks marks = marks_of(&self.givens);
    int cell = any_cell(&random, &self.givens, false);
    marks.cells[cell] = bit(self.solution.cells[cell]);

    nf_hint *hint;
    nf_verdict verdict;
    assert_ok(nf_hint_open_marks(&marks, NULL, NULL, &verdict, &hint));
    nf_hint_position(hint, &self.board);
    assert_int_equal(self.board.placed.cells[cell], self.solution.cells[cell]);
    memset(self.board.candidates, 0, sizeof self.board.candidates); /* all nine is unmarked */
    follow(&self, hint);

    marks.cells[cell] = 0;
    assert_ok(nf_hint_open_marks(&marks, NULL, NULL, &verdict, &hint));
    assert_int_equal(verdict, NF_NONE);
    const nf_mistake *mistakes;
    assert_ok(nf_hint_open_marks(&marks, &self.givens, NULL, &verdict, &hint));
    assert_int_equal(nf_hint_mistakes(hint, &mistakes), 1);
    assert_int_equal(mistakes[0].kind, NF_MISSING_MARK);
    nf_hint_close(hint);
}

/* Spoils `cell` of a board with full marks, and returns the mistake made. */
static nf_mistake blunder(game *self, int cell, nf_random *random) {
    int right = self->solution.cells[cell];
    int wrong = (right + (int)nf_random_below(random, 8)) % 9 + 1;
    bool enter = nf_random_below(random, 2);
    self->board.placed.cells[cell] = enter ? wrong : 0;
    if (self->givens.cells[cell])
        return (nf_mistake){NF_MISSING_GIVEN, cell, right};
    if (enter)
        return (nf_mistake){NF_WRONG_ENTRY, cell, wrong};
    self->board.candidates[cell] = NF_ALL_DIGITS & ~bit(right);
    return (nf_mistake){NF_MISSING_MARK, cell, right};
}

static void mistakes_are_named_and_put_right(void **state) {
    (void)state;
    nf_random random = {5};
    for (int round = 0; round < 40; round++) {
        game self = new_game(&random);
        assert_ok(nf_pencil_in(&self.givens, &self.board));
        nf_position sound = self.board;
        nf_mistake made[NF_CELLS];
        size_t count = 0;
        for (int cell = 0; cell < NF_CELLS; cell++)
            if (round == 0 || nf_random_below(&random, 20) == 0)
                made[count++] = blunder(&self, cell, &random);

        nf_hint *hint;
        nf_verdict verdict;
        const nf_mistake *found;
        assert_ok(nf_hint_open_position(&self.board, &self.givens, NULL, &verdict, &hint));
        assert_int_equal(verdict, NF_UNIQUE);
        assert_int_equal(nf_hint_mistakes(hint, &found), count);
        assert_memory_equal(found, made, count * sizeof *made);
        nf_hint_position(hint, &self.board);
        assert_grid_equal(&self.board.placed, &sound.placed);
        assert_memory_equal(self.board.candidates, sound.candidates, sizeof sound.candidates);
        nf_hint_close(hint);
    }
}

static void only_a_unique_puzzle_gets_a_hint(void **state) {
    (void)state;
    nf_random random = {6};
    game other = new_game(&random);
    for (int round = 0; round < 3 * SAMPLE_KINDS; round++) {
        nf_grid grid = sample_grid(&random, round % SAMPLE_KINDS);
        nf_marks marks = marks_of(&grid);
        for (int as_givens = 0; as_givens < 2; as_givens++) {
            nf_hint *hint;
            nf_verdict verdict;
            assert_ok(as_givens ? nf_hint_open(&other.givens, &grid, NULL, &verdict, &hint)
                                : nf_hint_open(&grid, NULL, NULL, &verdict, &hint));
            assert_int_equal(verdict, reference_verdict(&marks, NULL));
            assert_int_equal(hint != NULL, verdict == NF_UNIQUE);
            nf_hint_close(hint);
        }
    }
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    const nf_grid blank = {{0}}, bad = {{[3] = 10}};
    const nf_position position = {.candidates = {[80] = NF_ALL_DIGITS + 1}};
    const nf_marks marks = {{[80] = NF_ALL_DIGITS + 1}};
    nf_hint *hint;
    nf_verdict verdict;
    assert_int_equal(nf_hint_open(&bad, NULL, NULL, &verdict, &hint), NF_BAD_CELL);
    assert_int_equal(nf_hint_open(&blank, &bad, NULL, &verdict, &hint), NF_BAD_CELL);
    assert_int_equal(nf_hint_open_position(&position, NULL, NULL, &verdict, &hint), NF_BAD_CELL);
    assert_int_equal(nf_hint_open_marks(&marks, NULL, NULL, &verdict, &hint), NF_BAD_CELL);
    assert_int_equal(nf_hint_open_marks(NULL, NULL, NULL, &verdict, &hint), NF_BAD_ARGUMENT);
    assert_int_equal(nf_hint_open(&blank, NULL, NULL, NULL, &hint), NF_BAD_ARGUMENT);
    assert_null(hint);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_marks_each_hint_places_one_digit),
        cmocka_unit_test(with_full_marks_hints_are_the_steps_of_the_walk),
        cmocka_unit_test(untidy_marks_still_lead_to_the_solution),
        cmocka_unit_test(marks_with_single_candidates_count_as_placed),
        cmocka_unit_test(mistakes_are_named_and_put_right),
        cmocka_unit_test(only_a_unique_puzzle_gets_a_hint),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
