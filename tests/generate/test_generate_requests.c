/* Every kind of request is met, refused with a reason, or ended by its budget with advice. */
#include <limits.h>

#include "checks.h"

enum { MOST = 200 };

static void assert_met(nf_request request, size_t count) {
    nf_grid puzzles[MOST], solutions[MOST];
    size_t made = 0;
    assert_false(nf_request_refused(&request, NULL));
    assert_ok(nf_generate(&request, count, NULL, puzzles, solutions, &made));
    assert_int_equal(made, count);
    for (size_t i = 0; i < count; i++)
        assert_meets(&request, &puzzles[i], &solutions[i]);
}

static void puzzles_are_minimal_by_default(void **state) {
    (void)state;
    for (int symmetry = 0; nf_clue_symmetry_name(symmetry); symmetry++)
        assert_met((nf_request){.seed = 1, .symmetry = symmetry}, 12);
}

static void levels_symmetries_and_clues_combine(void **state) {
    (void)state;
    static const unsigned clues[][2] = {{0, 0}, {0, 25}, {28, 28}, {32, 40}, {45, 0}};
    uint64_t seed = 0;
    for (int level = 0; level < NF_LEVELS; level++)
        for (int symmetry = 0; nf_clue_symmetry_name(symmetry); symmetry++)
            for (size_t i = 0; i < COUNT_OF(clues); i++)
                assert_met((nf_request){.seed = seed++,
                                        .level = nf_level_name(level),
                                        .symmetry = symmetry,
                                        .min_clues = clues[i][0],
                                        .max_clues = clues[i][1]},
                           1);
}

static void ratings_hold_at_both_ends(void **state) {
    (void)state;
    static const unsigned ranges[][2] = {{12, 12}, {0, 12},  {13, 16}, {23, 23}, {26, 0},
                                         {42, 42}, {45, 54}, {66, 66}, {72, 78}, {83, 0}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        assert_met((nf_request){.min_rating = ranges[i][0], .max_rating = ranges[i][1]}, 3);
    assert_met((nf_request){.level = "hard", .min_rating = 40, .max_rating = 90}, 3);
    assert_met((nf_request){.max_rating = 10, .min_clues = 30, .max_clues = 70}, 3);
}

static void every_count_of_clues_in_a_range_comes_up(void **state) {
    (void)state;
    nf_request request = {.min_clues = 34, .max_clues = 40};
    nf_grid puzzles[MOST];
    unsigned seen[NF_CELLS + 1] = {0};
    assert_ok(nf_generate(&request, MOST, NULL, puzzles, NULL, NULL));
    for (int i = 0; i < MOST; i++)
        seen[clues_of(&puzzles[i])]++;
    for (int clues = 34; clues <= 40; clues++)
        assert_in_range(seen[clues], 12, 50);
    for (unsigned clues = 21; clues <= NF_CELLS; clues++)
        assert_met((nf_request){.min_clues = clues, .max_clues = clues}, 1);
}

static void rare_requests_are_found_from_near_misses(void **state) {
    (void)state;
    assert_met((nf_request){.max_clues = 19}, 1);
    assert_met((nf_request){.min_clues = 20, .max_clues = 20, .level = "easy"}, 1);
    assert_met((nf_request){.max_clues = 22, .symmetry = NF_SYMMETRY_ROTATE180}, 1);
    assert_met((nf_request){.min_rating = 92}, 1);
    assert_met((nf_request){.min_rating = 90, .max_rating = 90, .min_clues = 27}, 1);
    assert_met((nf_request){.min_rating = 90, .symmetry = NF_SYMMETRY_DIAGONAL}, 1);
}

static void impossible_requests_are_refused_with_a_reason(void **state) {
    (void)state;
    static const struct {
        nf_request request;
        const char *reason;
    } cases[] = {
        {{.symmetry = 6},
         "unknown symmetry; use none, rotate180, rotate90, mirror, flip or diagonal"},
        {{.level = "evil"}, "unknown level; use easy, medium, hard, expert or extreme"},
        {{.min_clues = 30, .max_clues = 25},
         "the clues run backwards, from 30 to 25; put the smaller first"},
        {{.max_clues = 16}, "no puzzle with 16 clues has only one solution; it takes at least 17"},
        {{.min_clues = 82}, "no puzzle has 82 clues; a grid has 81 cells"},
        {{.min_clues = 26, .max_clues = 27, .symmetry = NF_SYMMETRY_ROTATE90},
         "under rotate90, clues come in fours plus the centre; ask for 25 or 28"},
        {{.min_rating = 50, .max_rating = 40},
         "the ratings run backwards, from 5.0 to 4.0; put the smaller first"},
        {{.min_rating = 55, .max_rating = 55},
         "the scale has no rating 5.5; the nearest are 5.4 and 5.6"},
        {{.min_rating = 63, .max_rating = 64},
         "the scale has no rating from 6.3 to 6.4; the nearest are 6.2 and 6.5"},
        {{.min_rating = 120},
         "no known puzzle is rated as high as 12.0; the hardest are rated 11.9"},
        {{.max_rating = 9}, "no puzzle is rated as low as 0.9; the scale starts at 1.0"},
        {{.level = "medium", .min_rating = 70},
         "medium puzzles are rated from 1.7 to 2.5, outside the range asked for; give a level or a "
         "rating alone"},
        {{.max_rating = 10},
         "a puzzle rated 1.0 has 60 clues or more; ask for at least that many, or allow ratings "
         "up to 1.2"},
        {{.level = "hard", .min_clues = 78},
         "a grid with 78 clues has too few blanks to be so rated; ask for fewer clues"},
    };
    char reason[NF_ADVICE_SIZE];
    nf_grid puzzle;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(nf_request_refused(&cases[i].request, reason));
        assert_string_equal(reason, cases[i].reason);
        assert_int_equal(nf_generate(&cases[i].request, 1, NULL, &puzzle, NULL, NULL),
                         NF_BAD_ARGUMENT);
    }
    assert_true(nf_request_refused(&(nf_request){.min_rating = UINT_MAX}, reason));
    assert_false(nf_request_refused(&(nf_request){.max_clues = UINT_MAX}, reason));
    assert_string_equal(reason, "");
}

static void a_shortfall_says_what_to_loosen(void **state) {
    (void)state;
    static const struct {
        nf_request request;
        const char *advice;
    } cases[] = {
        {{.budget = 100, .max_clues = 17, .symmetry = NF_SYMMETRY_MIRROR},
         "100 candidates in a row did not fit; allow more than 17 clues, drop the symmetry, or "
         "raise the budget"},
        {{.budget = 100, .min_rating = 115},
         "100 candidates in a row did not fit; allow ratings below 11.5, or raise the budget"},
        {{.budget = 100, .min_clues = 75, .level = "expert"},
         "100 candidates in a row did not fit; allow fewer than 75 clues, choose another level, or "
         "raise the budget"},
        {{.budget = 1, .min_rating = 54, .max_rating = 54},
         "1 candidate did not fit; widen the range of ratings, or raise the budget"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nf_grid puzzle;
        size_t made = 1;
        char advice[NF_ADVICE_SIZE];
        assert_int_equal(nf_generate(&cases[i].request, 1, NULL, &puzzle, NULL, &made),
                         NF_EXHAUSTED);
        assert_int_equal(made, 0);
        nf_request_advice(&cases[i].request, advice);
        assert_string_equal(advice, cases[i].advice);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_are_minimal_by_default),
        cmocka_unit_test(levels_symmetries_and_clues_combine),
        cmocka_unit_test(ratings_hold_at_both_ends),
        cmocka_unit_test(every_count_of_clues_in_a_range_comes_up),
        cmocka_unit_test(rare_requests_are_found_from_near_misses),
        cmocka_unit_test(impossible_requests_are_refused_with_a_reason),
        cmocka_unit_test(a_shortfall_says_what_to_loosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
