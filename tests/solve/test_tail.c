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
        assert_int_equal(nf_refute_by_learning(&marks, &(nf_inquiry){.budget = 30000}), none);
        assert_true(none || !nf_refute_by_learning(&marks, &(nf_inquiry){.budget = 9}));
        assert_true(none || !nf_refute_by_scaling(&marks, &(nf_inquiry){.budget = 900}));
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

/* L allows 1 to 5, H allows 6 to 9, and any other cell allows all. */
static nf_marks low_and_high(const char *cells) {
    nf_marks marks;
    for (int cell = 0; cell < NF_CELLS; cell++)
        marks.cells[cell] = cells[cell] == 'L' ? 0x1F : cells[cell] == 'H' ? 0x1E0 : NF_ALL_DIGITS;
    return marks;
}

/* Five rows hold 20 high digits. Three columns need 12 of them, and nine other cells are H. */
#define ONE_HIGH_CELL_TOO_MANY                                                                     \
    "L..L..L..L..L..L....H....H.L..L..L...H..H......H..H...L..L..L......H..H......H..."

static void a_contradiction_by_counting_is_found(void **state) {
    (void)state;
    nf_marks marks = low_and_high(ONE_HIGH_CELL_TOO_MANY);
    assert_true(guesses_to_count(&marks, 2, 0) < 200000);
    marks.cells[20] = NF_ALL_DIGITS;
    assert_false(nf_refute_by_scaling(&marks, &(nf_inquiry){.budget = 1000}));
    assert_true(guesses_to_count(&marks, 2, 2) < 200000);
}

static bool cancel_at_once(void *calls, uint64_t done, uint64_t total) {
    (void)done;
    (void)total;
    return ++*(int *)calls < 0;
}

static void a_rescue_can_be_cancelled(void **state) {
    (void)state;
    int calls = 0;
    nf_marks marks = low_and_high(ONE_HIGH_CELL_TOO_MANY);
    nf_options options = {.progress = cancel_at_once, .context = &calls};
    nf_effort effort;
    assert_int_equal(nf_measure_effort(&marks, 2, &options, &effort), NF_CANCELLED);
    assert_int_equal(calls, 1);
}

/* A minimal puzzle of pencil marks, whose search is long enough to be rescued many times. */
static const nf_marks hard_marks = {
    {0x1FF, 0x1DD, 0x16F, 0x1B2, 0x17F, 0x1AC, 0x1A3, 0x13C, 0x17F, 0x1E4, 0x089, 0x1FB,
     0x0DF, 0x1BD, 0x10C, 0x15D, 0x1FF, 0x1ED, 0x0E2, 0x1EF, 0x0FB, 0x0CA, 0x038, 0x0BA,
     0x1FA, 0x1CA, 0x1FF, 0x1F5, 0x18C, 0x199, 0x1FF, 0x15F, 0x1AD, 0x1D5, 0x0DF, 0x1FF,
     0x1FD, 0x1DE, 0x07E, 0x144, 0x07F, 0x1FF, 0x05B, 0x17B, 0x077, 0x19A, 0x1DB, 0x189,
     0x145, 0x1FF, 0x127, 0x167, 0x15F, 0x0DB, 0x0F7, 0x1FF, 0x05E, 0x144, 0x0D6, 0x03F,
     0x1FB, 0x1D4, 0x159, 0x1BC, 0x0FF, 0x03D, 0x11B, 0x13F, 0x03F, 0x1BD, 0x19D, 0x1FF,
     0x1BD, 0x09F, 0x0E9, 0x1EE, 0x01E, 0x09F, 0x19E, 0x1EF, 0x1AD}};

/* Freeing a cell lets in more solutions. Their number must be the sum over the cell's digits,
 * whose searches are rescued at other places. */
static void a_rescue_keeps_every_live_branch(void **state) {
    (void)state;
    nf_effort effort;
    assert_ok(nf_measure_effort(&hard_marks, 0, NULL, &effort));
    assert_true(effort.dead_ends > NF_FIRST_PATIENCE);
    for (int cell = 0; cell < NF_CELLS; cell += 7) {
        nf_marks marks = hard_marks;
        uint64_t whole, part, sum = 0;
        marks.cells[cell] = NF_ALL_DIGITS;
        assert_ok(nf_count_marks(&marks, 0, NULL, &whole));
        assert_true(whole > 9U - nf_digit_count(hard_marks.cells[cell])); /* as it was minimal */
        for (int digit = 1; digit <= 9; digit++) {
            marks.cells[cell] = (uint16_t)nf_digit_bit(digit);
            assert_ok(nf_count_marks(&marks, 0, NULL, &part));
            sum += part;
        }
        assert_int_equal(whole, sum);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(learning_refutes_exactly_the_impossible),
        cmocka_unit_test(too_many_cells_for_their_digits_are_found_quickly),
        cmocka_unit_test(traps_are_escaped),
        cmocka_unit_test(a_contradiction_by_counting_is_found),
        cmocka_unit_test(a_rescue_can_be_cancelled),
        cmocka_unit_test(a_rescue_keeps_every_live_branch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
