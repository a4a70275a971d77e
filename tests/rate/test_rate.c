/* Ratings against published labels, and against the steps of a walk. */
#include <stdlib.h>

#include "core/geometry.h"
#include "logic/rater.h"
#include "ninefold/rate.h"
#include "ninefold/solve.h"
#include "support/testing.h"

/* Arto Inkala's AI Escargot, and tarek's Golden Nugget. */
static const char escargot[] =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
static const char golden_nugget[] =
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

static nf_rating rating_of(const nf_grid *puzzle, unsigned maximum) {
    nf_rating rating;
    assert_ok(nf_rate(puzzle, maximum, NULL, &rating));
    return rating;
}

static void assert_same_rating(const nf_rating *a, const nf_rating *b) {
    assert_int_equal(a->verdict, b->verdict);
    assert_int_equal(a->exceeded, b->exceeded);
    assert_int_equal(a->er, b->er);
    assert_int_equal(a->ep, b->ep);
    assert_int_equal(a->ed, b->ed);
    assert_int_equal(a->level, b->level);
    assert_int_equal(a->hardest, b->hardest);
    assert_memory_equal(a->counts, b->counts, sizeof a->counts);
}

static unsigned read_tenths(char **text) {
    unsigned tenths = (unsigned)(10 * strtod(*text, text) + 0.5);
    *text += **text == '/';
    return tenths;
}

/* The first few puzzles of every rating: fewer where they are slow. */
static void ratings_match_the_labels(void **state) {
    (void)state;
    FILE *file = open_shared("puzzles/se-rated.txt");
    unsigned taken[NF_BEYOND_SCALE] = {0}, compared = 0;
    for (char line[256]; fgets(line, sizeof line, file);) {
        char *rest = line + NF_CELLS;
        unsigned er = read_tenths(&rest), is_full = read_tenths(&rest);
        unsigned ep = read_tenths(&rest), ed = read_tenths(&rest);
        if (++taken[er] > (er < 75 ? 30U : er <= 90 ? 10U : er <= 113 || er == 116 ? 1U : 0U))
            continue;
        nf_grid puzzle = grid_of(line);
        nf_rating rating = rating_of(&puzzle, NF_NO_MAXIMUM);
        if (rating.er != er || (is_full && (rating.ep != ep || rating.ed != ed)))
            fail_msg("%d/%d/%d for %s", rating.er, rating.ep, rating.ed, line);
        compared++;
    }
    fclose(file);
    assert_true(compared > 1000);
}

/* Equivalent puzzles, from the description of the scale. */
static void a_rating_depends_on_how_the_puzzle_is_written(void **state) {
    (void)state;
    nf_grid one = grid_of(
        "3...........594....4.28.5...8......16.3...2.92......7...2.17.6....632...........8");
    nf_grid other = grid_of(
        "..7.....45...2.....186.....7.2....3...3.7.....6......9....138.6.....24.7....579..");
    assert_int_equal(rating_of(&one, NF_NO_MAXIMUM).er, 85);
    assert_int_equal(rating_of(&other, NF_NO_MAXIMUM).er, 88);
}

/* The definition of a rating, one step at a time. */
static nf_rating rating_by_walking(const nf_marks *puzzle) {
    nf_verdict verdict;
    nf_walk *walk;
    assert_ok(nf_walk_open_marks(puzzle, NULL, &verdict, &walk));
    nf_rating rating = {.verdict = (uint8_t)verdict};
    assert_int_equal(walk != NULL, verdict == NF_UNIQUE);
    bool has_placed = false;
    for (const nf_step *step; walk && nf_walk_next(walk, &step) == NF_OK && step;) {
        assert_true(nf_rating_exists(step->rating));
        rating.counts[step->technique]++;
        nf_grid solution;
        nf_walk_solution(walk, &solution);
        for (int cell = 0; cell < NF_CELLS; cell++)
            assert_false(step->removed[cell] & nf_digit_bit(solution.cells[cell]));
        assert_true(!step->placed_digit || step->placed_digit == solution.cells[step->placed_cell]);
        if (step->rating > rating.er) {
            rating.er = (uint8_t)step->rating;
            rating.hardest = (uint8_t)step->technique;
        }
        rating.ed = rating.ed ? rating.ed : rating.er;
        rating.ep = has_placed ? rating.ep : rating.er;
        has_placed |= step->placed_digit != 0;
    }
    rating.level = (uint8_t)nf_level_of(rating.er);
    if (walk) {
        nf_position end;
        nf_grid solution;
        nf_walk_position(walk, &end);
        nf_walk_solution(walk, &solution);
        assert_grid_equal(&end.placed, &solution);
    }
    nf_walk_close(walk);
    return rating;
}

static void rating_takes_the_steps_of_a_walk(void **state) {
    (void)state;
    nf_random random = {1};
    for (int i = 0; i < 400; i++) {
        nf_grid puzzle = sample_grid(&random, i % 2 ? SAMPLE_MINIMAL : i / 2 % SAMPLE_KINDS);
        nf_marks marks = marks_of(&puzzle);
        nf_rating rating = rating_of(&puzzle, NF_NO_MAXIMUM), walked = rating_by_walking(&marks);
        assert_same_rating(&rating, &walked);
        assert_int_equal(rating.verdict, reference_verdict(&marks, NULL));
    }
}

static void pencil_marks_are_rated_like_grids(void **state) {
    (void)state;
    nf_random random = {2};
    nf_marks puzzles[200];
    nf_rating ratings[COUNT_OF(puzzles)];
    for (size_t i = 0; i < COUNT_OF(puzzles); i++)
        puzzles[i] = sample_marks(&random);
    assert_ok(nf_rate_batch_marks(puzzles, COUNT_OF(puzzles), NF_NO_MAXIMUM, NULL, ratings));
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        nf_rating single, walked = rating_by_walking(&puzzles[i]);
        assert_ok(nf_rate_marks(&puzzles[i], NF_NO_MAXIMUM, NULL, &single));
        assert_same_rating(&single, &walked);
        assert_same_rating(&ratings[i], &walked);
        assert_int_equal(single.verdict, reference_verdict(&puzzles[i], NULL));
    }
}

/* Far more candidates than any grid of clues has, which takes the widest sets. */
static void crowded_pencil_marks_are_solved_soundly(void **state) {
    (void)state;
    nf_random random = {5};
    nf_rating hardest = {0};
    for (int i = 0; i < 6; i++) {
        nf_grid solution = sample_grid(&random, SAMPLE_FULL);
        nf_marks marks = marks_of(&solution);
        for (int attempt = 0; attempt < 460; attempt++) {
            nf_marks wider = marks;
            uint32_t cell = nf_random_below(&random, NF_CELLS);
            wider.cells[cell] |= 1U << nf_random_below(&random, 9);
            uint64_t solutions;
            assert_ok(nf_count_marks(&wider, 2, NULL, &solutions));
            marks = solutions == 1 ? wider : marks;
        }
        nf_rating rating, walked = rating_by_walking(&marks);
        assert_ok(nf_rate_marks(&marks, NF_NO_MAXIMUM, NULL, &rating));
        assert_same_rating(&rating, &walked);
        hardest = rating.er > hardest.er ? rating : hardest;
    }
    assert_in_range(hardest.hardest, NF_DYNAMIC_CHAINS, NF_DYNAMIC_LEVEL_5);
}

static void a_maximum_only_hides_higher_ratings(void **state) {
    (void)state;
    nf_random random = {3};
    const nf_rating exceeded = {.verdict = NF_UNIQUE, .exceeded = true};
    for (int i = 0; i < 100; i++) {
        nf_grid puzzle = sample_grid(&random, SAMPLE_MINIMAL);
        nf_rating full = rating_of(&puzzle, NF_NO_MAXIMUM);
        const unsigned maxima[] = {1, full.er - 1U, full.er, 15, 25, 44, 69, 75, 1000};
        for (size_t j = 0; j < COUNT_OF(maxima); j++) {
            nf_rating capped = rating_of(&puzzle, maxima[j]);
            assert_same_rating(&capped, full.er > maxima[j] ? &exceeded : &full);
        }
    }
}

static void batches_agree_with_single_calls_on_any_threads(void **state) {
    (void)state;
    nf_random random = {4};
    nf_grid puzzles[150];
    for (size_t i = 0; i < COUNT_OF(puzzles); i++)
        puzzles[i] = sample_grid(&random, i % 2 ? SAMPLE_MINIMAL : i / 2 % SAMPLE_KINDS);
    puzzles[7] = puzzles[40] = grid_of(escargot); /* the second meets the memory of the first */
    for (unsigned threads = 1; threads <= 3; threads += 2) {
        nf_rating ratings[COUNT_OF(puzzles)];
        nf_options options = {.threads = threads};
        assert_ok(nf_rate_batch(puzzles, COUNT_OF(puzzles), NF_NO_MAXIMUM, &options, ratings));
        for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
            nf_rating single = rating_of(&puzzles[i], NF_NO_MAXIMUM);
            assert_same_rating(&ratings[i], &single);
        }
    }
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    nf_grid puzzles[2] = {{{10}}, grid_of(escargot)};
    nf_marks marks = {{NF_ALL_DIGITS + 1}};
    nf_rating ratings[2];
    nf_verdict verdict;
    nf_walk *walk;
    assert_int_equal(nf_rate(NULL, 0, NULL, ratings), NF_BAD_ARGUMENT);
    assert_int_equal(nf_rate(&puzzles[1], 0, NULL, NULL), NF_BAD_ARGUMENT);
    assert_int_equal(nf_rate(&puzzles[0], 0, NULL, ratings), NF_BAD_CELL);
    assert_int_equal(nf_rate_marks(&marks, 0, NULL, ratings), NF_BAD_CELL);
    assert_int_equal(nf_rate_batch(NULL, 1, 0, NULL, ratings), NF_BAD_ARGUMENT);
    assert_int_equal(nf_walk_open(&puzzles[0], NULL, &verdict, &walk), NF_BAD_CELL);
    assert_int_equal(nf_walk_open_marks(&marks, NULL, &verdict, &walk), NF_BAD_CELL);
    assert_int_equal(nf_walk_open_position(NULL, NULL, &verdict, &walk), NF_BAD_ARGUMENT);
    assert_null(walk);

    assert_int_equal(nf_rate_batch(puzzles, 2, 50, NULL, ratings), NF_BAD_CELL);
    assert_int_equal(ratings[0].verdict, NF_INVALID);
    assert_true(ratings[1].exceeded);
}

static bool count_down(void *calls_left, uint64_t done, uint64_t total) {
    assert_true(done < total);
    return --*(int *)calls_left != 0;
}

static void rating_can_be_cancelled(void **state) {
    (void)state;
    nf_grid puzzle = grid_of(golden_nugget), easier = grid_of(escargot), solution;
    nf_marks marks = marks_of(&easier);
    reference_verdict(&marks, &solution);
    int calls_left = 100;
    nf_options options = {.progress = count_down, .context = &calls_left};
    nf_rating rating, expected = rating_of(&easier, NF_NO_MAXIMUM);
    assert_int_equal(nf_rate(&puzzle, NF_NO_MAXIMUM, &options, &rating), NF_CANCELLED);
    assert_int_equal(calls_left, 0);
    calls_left = 100;
    assert_int_equal(nf_rate_batch(&puzzle, 1, NF_NO_MAXIMUM, &options, &rating), NF_CANCELLED);

    nf_rater *rater = nf_rater_open();
    calls_left = 20;
    assert_int_equal(nf_rater_rate(rater, &easier, &solution, 0, &options, &rating), NF_CANCELLED);
    assert_ok(nf_rater_rate(rater, &easier, &solution, 0, NULL, &rating));
    assert_same_rating(&rating, &expected);
    nf_rater_close(rater);
}

/* Each attempt is given a little longer than the last, so some stop deep inside a step. */
static void a_cancelled_step_can_be_tried_again(void **state) {
    (void)state;
    nf_grid puzzle = grid_of(escargot);
    int calls_left = -1, cancelled = 0;
    nf_options options = {.progress = count_down, .context = &calls_left};
    nf_verdict verdict;
    nf_walk *steady, *halting;
    assert_ok(nf_walk_open(&puzzle, NULL, &verdict, &steady));
    assert_ok(nf_walk_open(&puzzle, &options, &verdict, &halting));
    for (const nf_step *expected, *step; nf_walk_next(steady, &expected) == NF_OK && expected;) {
        nf_status status = NF_CANCELLED;
        for (int allowed = 1; status == NF_CANCELLED; allowed += 1 + allowed / 2) {
            calls_left = allowed;
            status = nf_walk_next(halting, &step);
            cancelled += status == NF_CANCELLED;
        }
        assert_ok(status);
        assert_int_equal(step->size, expected->size);
        assert_int_equal(step->placed_cell, expected->placed_cell);
        assert_memory_equal(step->removed, expected->removed, sizeof step->removed);
    }
    assert_true(cancelled > 50);
    nf_walk_close(steady);
    nf_walk_close(halting);
}

static void levels_and_gaps_are_as_documented(void **state) {
    (void)state;
    static const unsigned tops[] = {15, 25, 44, 69}, gaps[] = {0, 9, 13, 19, 55, 63, 64, 201};
    for (unsigned level = 0; level < COUNT_OF(tops); level++) {
        assert_int_equal(nf_level_of(tops[level]), level);
        assert_int_equal(nf_level_of(tops[level] + 1), level + 1);
    }
    for (size_t i = 0; i < COUNT_OF(gaps); i++)
        assert_false(nf_rating_exists(gaps[i]));
    assert_string_equal(nf_level_name(NF_EXTREME), "extreme");
    assert_null(nf_level_name((nf_level)NF_LEVELS));
    assert_string_equal(nf_technique_name(NF_X_WING), "X-Wing");
    assert_null(nf_technique_name((nf_technique)NF_TECHNIQUES));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ratings_match_the_labels),
        cmocka_unit_test(a_rating_depends_on_how_the_puzzle_is_written),
        cmocka_unit_test(rating_takes_the_steps_of_a_walk),
        cmocka_unit_test(pencil_marks_are_rated_like_grids),
        cmocka_unit_test(crowded_pencil_marks_are_solved_soundly),
        cmocka_unit_test(a_maximum_only_hides_higher_ratings),
        cmocka_unit_test(batches_agree_with_single_calls_on_any_threads),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(rating_can_be_cancelled),
        cmocka_unit_test(a_cancelled_step_can_be_tried_again),
        cmocka_unit_test(levels_and_gaps_are_as_documented),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
