/* No step harms the solution, and the pattern that each one states is on the board. */
#include <stdlib.h>

#include "audit.h"
#include "specimens.h"
#include "support/testing.h"

enum { FORMS = NF_FORM_CONTRADICTION + 1 };

typedef struct census {
    int steps;
    int techniques[NF_TECHNIQUES], forms[FORMS], nested[NF_TECHNIQUES];
    int loop_forms[FORMS], grave_forms[FORMS];
} census;

static void check_step(const nf_step *step, const nf_grid *solution, void *context) {
    const char *fault = audit_step(step);
    if (fault)
        fail_msg("%s, form %d, breaks: %s", nf_technique_name(step->technique), step->form, fault);
    for (int cell = 0; cell < NF_CELLS; cell++)
        assert_false(step->removed[cell] & bit(solution->cells[cell]));
    if (step->placed_digit)
        assert_int_equal(step->placed_digit, solution->cells[step->placed_cell]);

    census *seen = context;
    seen->steps++;
    seen->techniques[step->technique]++;
    seen->forms[step->form]++;
    seen->loop_forms[step->form] += step->technique == NF_UNIQUE_LOOP;
    seen->grave_forms[step->form] += step->technique == NF_BUG;
    for (uint32_t i = 0; i < step->branch_count; i++)
        for (uint32_t j = 0; j < step->branches[i].link_count; j++)
            if (step->branches[i].links[j].nested)
                seen->nested[step->branches[i].links[j].nested->technique]++;
}

static void every_technique_and_form_is_sound(void **state) {
    (void)state;
    census seen = {0};
    visit_specimens(check_step, &seen);
    /* Wherever direct claiming applies, so does a hidden single or direct pointing. */
    for (int technique = NF_HIDDEN_SINGLE; technique <= NF_DYNAMIC_LEVEL_4; technique++)
        if (!seen.techniques[technique] && technique != NF_DIRECT_CLAIMING)
            fail_msg("no specimen needs %s", nf_technique_name(technique));
    for (int form = 0; form < FORMS; form++)
        assert_true(seen.forms[form] > 0);
    for (int form = NF_FORM_TYPE_1; form <= NF_FORM_TYPE_4; form++) {
        assert_true(seen.loop_forms[form] > 0);
        assert_true(seen.grave_forms[form] > 0 || form == NF_FORM_TYPE_3_HIDDEN);
    }
    static const nf_technique nestable[] = {NF_POINTING,        NF_CLAIMING,      NF_NAKED_PAIR,
                                            NF_HIDDEN_PAIR,     NF_X_WING,        NF_MIXED_CHAIN,
                                            NF_MULTIPLE_CHAINS, NF_DYNAMIC_CHAINS};
    for (size_t i = 0; i < COUNT_OF(nestable); i++)
        assert_true(seen.nested[nestable[i]] > 0);
}

static void random_puzzles_are_walked_soundly(void **state) {
    (void)state;
    census seen = {0};
    for (int round = 0; round < 150; round++) {
        nf_random random = nf_random_stream(1, round);
        nf_grid puzzle = sample_grid(&random, SAMPLE_MINIMAL);
        nf_marks marks = marks_of(&puzzle);
        visit_steps(&marks, 0, check_step, &seen);
    }
    assert_true(seen.techniques[NF_MIXED_CHAIN] > 0);
}

/* Pencil marks with no clue at all give positions that no ordinary puzzle does. Here a puzzle's
 * clues are blurred by one wrong candidate each, as far as the solution stays unique. */
static void random_pencil_marks_are_walked_soundly(void **state) {
    (void)state;
    census seen = {0};
    for (int round = 0; round < 20; round++) {
        nf_random random = nf_random_stream(2, round);
        nf_grid puzzle = sample_grid(&random, SAMPLE_PROPER);
        nf_marks marks = marks_of(&puzzle);
        for (int cell = 0; cell < NF_CELLS; cell++) {
            nf_marks other = marks;
            other.cells[cell] = bit(1 + (int)nf_random_below(&random, 9));
            if (puzzle.cells[cell] && reference_count(&other, 1, NULL) == 0)
                marks.cells[cell] |= other.cells[cell];
        }
        visit_steps(&marks, 5, check_step, &seen);
    }
    assert_true(seen.steps == 100 && seen.techniques[NF_HIDDEN_SINGLE] < seen.steps);
}

static void published_puzzles_are_walked_soundly(void **state) {
    (void)state;
    FILE *file = open_shared("puzzles/se-rated.txt");
    census seen = {0};
    char line[256];
    for (int number = 0; fgets(line, sizeof line, file); number++) {
        if (number % 25 == 0 && strtod(line + NF_CELLS, NULL) < 9.1) {
            nf_grid puzzle = grid_of(line);
            nf_marks marks = marks_of(&puzzle);
            visit_steps(&marks, 0, check_step, &seen);
        }
    }
    fclose(file);
    assert_true(seen.techniques[NF_DYNAMIC_CHAINS] > 0);
}

/* The audit is only worth having if it notices a false step. */
static void spoil_step(const nf_step *step, const nf_grid *solution, void *context) {
    nf_random *random = context;
    int cell = (int)nf_random_below(random, NF_CELLS);
    while (step->before.placed.cells[cell])
        cell = (cell + 1) % NF_CELLS;

    nf_step spoilt = *step;
    spoilt.placed_digit = 0;
    spoilt.removed[cell] |= bit(solution->cells[cell]);
    assert_non_null(audit_step(&spoilt));

    /* With every digit a candidate in every cell, nothing follows. */
    spoilt = *step;
    for (cell = 0; cell < NF_CELLS; cell++)
        spoilt.before.candidates[cell] = NF_ALL_DIGITS;
    assert_non_null(audit_step(&spoilt));
}

static void the_audit_rejects_false_steps(void **state) {
    (void)state;
    visit_specimens(spoil_step, &(nf_random){3});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_technique_and_form_is_sound),
        cmocka_unit_test(random_puzzles_are_walked_soundly),
        cmocka_unit_test(random_pencil_marks_are_walked_soundly),
        cmocka_unit_test(published_puzzles_are_walked_soundly),
        cmocka_unit_test(the_audit_rejects_false_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
