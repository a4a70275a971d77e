#include <string.h>

#include "checks.h"

enum { MANY = 1200 }; /* enough to start three threads */

static nf_grid minimize_slowly(nf_grid puzzle) {
    for (int cell = 0; cell < NF_CELLS; cell++) {
        nf_grid fewer = puzzle;
        fewer.cells[cell] = 0;
        if (puzzle.cells[cell] && is_unique(&fewer))
            puzzle = fewer;
    }
    return puzzle;
}

static void agrees_with_removing_and_counting_in_reading_order(void **state) {
    (void)state;
    nf_random random = {1};
    for (int i = 0; i < 8 * SAMPLE_KINDS; i++) {
        nf_grid puzzle = sample_grid(&random, (sample_kind)(i % SAMPLE_KINDS)), minimal;
        nf_marks marks = marks_of(&puzzle);
        nf_verdict verdict;
        assert_ok(nf_minimize(&puzzle, NULL, NULL, &minimal, &verdict));
        assert_int_equal(verdict, reference_verdict(&marks, NULL));
        nf_grid expected = verdict == NF_UNIQUE ? minimize_slowly(puzzle) : (nf_grid){{0}};
        assert_grid_equal(&minimal, &expected);
    }
}

static void each_seed_finds_its_own_minimal_puzzle(void **state) {
    (void)state;
    nf_random random = {2};
    nf_grid full = sample_grid(&random, SAMPLE_FULL), previous = full;
    for (uint64_t seed = 0; seed < 10; seed++) {
        nf_grid minimal;
        nf_verdict verdict;
        assert_ok(nf_minimize(&full, &seed, NULL, &minimal, &verdict));
        assert_meets(&(nf_request){0}, &minimal, &full);
        assert_memory_not_equal(&minimal, &previous, sizeof minimal);
        previous = minimal;
    }
}

static void a_batch_may_be_split_threaded_or_done_in_place(void **state) {
    (void)state;
    static nf_grid puzzles[MANY], whole[MANY], pieces[MANY];
    static uint8_t verdicts[MANY], piece_verdicts[MANY];
    nf_random random = {3};
    for (int i = 0; i < MANY; i++)
        puzzles[i] = i < SAMPLE_KINDS ? sample_grid(&random, (sample_kind)i)
                                      : sample_morph(&random, &puzzles[i % SAMPLE_KINDS]);
    uint64_t seed = 7;
    assert_ok(
        nf_minimize_batch(puzzles, MANY, &seed, 0, &(nf_options){.threads = 3}, whole, verdicts));
    memcpy(pieces, puzzles, sizeof pieces);
    for (size_t i = 0; i < MANY; i += 25)
        assert_ok(
            nf_minimize_batch(pieces + i, 25, &seed, i, NULL, pieces + i, piece_verdicts + i));
    assert_memory_equal(pieces, whole, sizeof whole);
    assert_memory_equal(piece_verdicts, verdicts, sizeof verdicts);
}

static bool cancel(void *context, uint64_t done, uint64_t total) {
    (void)context, (void)done, (void)total;
    return false;
}

static void reports_bad_input_and_cancellation(void **state) {
    (void)state;
    nf_grid puzzle = {{10}}, minimal;
    nf_verdict verdict;
    assert_int_equal(nf_minimize(&puzzle, NULL, NULL, &minimal, &verdict), NF_BAD_CELL);
    assert_int_equal(nf_minimize(NULL, NULL, NULL, &minimal, &verdict), NF_BAD_ARGUMENT);
    assert_int_equal(nf_minimize(&puzzle, NULL, NULL, NULL, &verdict), NF_BAD_ARGUMENT);
    assert_int_equal(nf_minimize(&puzzle, NULL, NULL, &minimal, NULL), NF_BAD_ARGUMENT);
    assert_ok(nf_minimize_batch(NULL, 0, NULL, 0, NULL, NULL, NULL));
    puzzle.cells[0] = 1;
    nf_options options = {.progress = cancel};
    assert_int_equal(nf_minimize(&puzzle, NULL, &options, &minimal, &verdict), NF_CANCELLED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_removing_and_counting_in_reading_order),
        cmocka_unit_test(each_seed_finds_its_own_minimal_puzzle),
        cmocka_unit_test(a_batch_may_be_split_threaded_or_done_in_place),
        cmocka_unit_test(reports_bad_input_and_cancellation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
