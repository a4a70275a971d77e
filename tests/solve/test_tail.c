/* The second stage must refute what has no solution, and nothing else. */
#include "kernels.h"
#include "solve/tail/tail.h"

/* A wrong guess in a hard puzzle takes many conflicts to refute. */
static nf_marks sample(nf_random *random, int i) {
    if (i % 2)
        return sample_marks(random);
    nf_grid hard = grid_of(INKALA);
    nf_grid grid = i % 8 ? sample_grid(random, SAMPLE_MINIMAL) : sample_morph(random, &hard);
    nf_marks marks = marks_of(&grid);
    marks.cells[nf_random_below(random, NF_CELLS)] ^= nf_random_below(random, NF_ALL_DIGITS);
    return marks;
}

static void learning_refutes_exactly_the_impossible(void **state) {
    (void)state;
    nf_random random = {6};
    int impossible = 0, overfull = 0;
    for (int i = 0; i < 300; i++) {
        nf_marks marks = sample(&random, i);
        bool none = reference_count(&marks, 1, NULL) == 0;
        assert_int_equal(nf_refute_by_learning(&marks, 8192), none);
        assert_true(none || !nf_refute_by_learning(&marks, 3));
        assert_true(none || !nf_house_is_overfull(&marks));
        impossible += none;
        overfull += nf_house_is_overfull(&marks);
    }
    assert_in_range(impossible, 50, 250);
    assert_true(overfull > 0);
}

static uint64_t guesses_to_count(const nf_marks *marks, uint64_t limit, uint64_t expected) {
    uint64_t most = 0, count;
    FOR_EACH_KERNEL (options) {
        nf_effort effort;
        assert_ok(nf_count_marks(marks, limit, &options, &count));
        assert_int_equal(count, expected);
        assert_ok(nf_measure_effort(marks, limit, &options, &effort));
        most = effort.guesses > most ? effort.guesses : most;
    }
    return most;
}

static void too_many_cells_for_their_digits_are_found_quickly(void **state) {
    (void)state;
    for (int cells = 4; cells <= 8; cells++) {
        nf_marks marks = marks_of(&(nf_grid){{0}});
        for (int cell = 0; cell < cells; cell++)
            marks.cells[NF_CELLS - 1 - cell] = (1 << (cells - 1)) - 1;
        assert_true(nf_house_is_overfull(&marks));
        assert_true(guesses_to_count(&marks, 2, 0) < 5000);
    }
}

/* Without the second stage, each of these can take millions of guesses. */
static void traps_are_escaped(void **state) {
    (void)state;
    static const struct {
        const char *grid;
        uint64_t limit, count;
    } traps[] = {
        {NORVIG_IMPOSSIBLE, 2, 0},
        {"......................9...............6....97.....8....7.........2.6.....5..7....", 2, 2},
        {".......5..5...6.8.....8.............5..8.9...............6...................7.9.", 900,
         900},
    };
    nf_random random = {7};
    for (size_t i = 0; i < 20 * COUNT_OF(traps); i++) {
        nf_grid trap = grid_of(traps[i / 20].grid), morph = sample_morph(&random, &trap);
        nf_marks marks = marks_of(&morph);
        assert_true(guesses_to_count(&marks, traps[i / 20].limit, traps[i / 20].count) < 20000);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(learning_refutes_exactly_the_impossible),
        cmocka_unit_test(too_many_cells_for_their_digits_are_found_quickly),
        cmocka_unit_test(traps_are_escaped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
