/* Whole explanations, hints and ratings, byte for byte. */
#include <string.h>

#include "ninefold/explain.h"
#include "support/testing.h"

/* The puzzle of Wikipedia's article on Sudoku. */
#define PUZZLE "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define SOLUTION "534678912672195348198342567859761423426853791713924856961537284287419635345286179"

static void assert_text(nf_text *text, const char *expected) {
    assert_string_equal(nf_text_string(text), expected);
    nf_text_free(text);
}

static void assert_explanation(const nf_grid *puzzle, nf_wording wording, const char *expected) {
    nf_text text = {0};
    nf_verdict verdict;
    assert_ok(nf_write_explanation(&text, puzzle, &wording, NULL, &verdict));
    assert_text(&text, expected);
}

static void assert_hint(const nf_position *board, nf_wording wording, const char *expected) {
    nf_text text = {0};
    nf_verdict verdict;
    nf_grid givens = grid_of(PUZZLE);
    assert_ok(nf_write_hint_position(&text, board, &givens, &wording, NULL, &verdict));
    assert_int_equal(verdict, NF_UNIQUE);
    assert_text(&text, expected);
}

static void an_explanation_ends_in_the_solution(void **state) {
    (void)state;
    nf_grid puzzle = grid_of(SOLUTION);
    puzzle.cells[2] = 0;
    assert_explanation(&puzzle, (nf_wording){0},
                       "Step 1: Hidden single, last empty cell (1.0)\n"
                       "   Look at box 1 (top left), which has one empty cell.\n"
                       "   Box 1 has every digit but 4, and only r1c3 is empty.\n"
                       "   Place 4 in r1c3.\n"
                       "Solved in 1 step:\n" SOLUTION "\n");
    assert_explanation(&puzzle, (nf_wording){.format = NF_FORMAT_CSV, .record = 2},
                       "2,1,hidden single,1.0,r1c3=4,,"
                       "\"Look at box 1 (top left), which has one empty cell.\","
                       "\"Box 1 has every digit but 4, and only r1c3 is empty.\","
                       "Place 4 in r1c3.\n");
}

static void a_puzzle_without_steps_still_gets_a_line(void **state) {
    (void)state;
    const nf_grid full = grid_of(SOLUTION), empty = {{0}}, clashing = {{1, 1}};
    assert_explanation(&full, (nf_wording){0}, "The grid is full and correct.\n");
    assert_hint(&(nf_position){.placed = full}, (nf_wording){0}, "The grid is full and correct.\n");
    assert_explanation(&empty, (nf_wording){0}, "multiple\n");
    assert_explanation(&clashing, (nf_wording){.format = NF_FORMAT_CSV, .record = 3},
                       "3,,invalid,,,,\"A digit occurs twice in a row, column or box.\",,\n");
    assert_explanation(&full, (nf_wording){.format = NF_FORMAT_JSON, .record = 3},
                       "{\"record\":3,\"type\":\"end\",\"verdict\":\"unique\",\"solved\":true,"
                       "\"text\":\"The grid is full and correct.\"}\n");
}

static void a_hint_names_mistakes_first(void **state) {
    (void)state;
    nf_position board = {.placed = grid_of(PUZZLE)};
    board.placed.cells[2] = 1;
    board.candidates[3] = 1 << 1;
    assert_hint(&board, (nf_wording){.width = 80},
                "Mistake: r1c3 is not 1. Erase it.\n"
                "Mistake: r1c4 has lost the pencil mark 6. Put it back.\n"
                "With those put right:\n"
                "Step 1: Hidden single (1.2)\n"
                "   Look in box 2 (top middle) for a digit that fits in only one cell.\n"
                "   Box 2 needs an 8. The 8 in r3c3 rules out r3c4, r3c5 and r3c6. The 8 in r5c4\n"
                "   rules out r1c4. That leaves only r1c6.\n"
                "   Place 8 in r1c6.\n");
    assert_hint(&board, (nf_wording){.format = NF_FORMAT_JSON, .brief = true},
                "{\"type\":\"mistake\",\"kind\":\"wrong-entry\",\"cell\":2,\"digit\":1,"
                "\"text\":\"Mistake: r1c3 is not 1. Erase it.\"}\n"
                "{\"type\":\"mistake\",\"kind\":\"missing-mark\",\"cell\":3,"
                "\"text\":\"Mistake: r1c4 has lost a pencil mark that it needs.\"}\n"
                "{\"type\":\"step\",\"step\":1,\"technique\":\"hidden single\",\"form\":\"in-box\","
                "\"rating\":1.2,\"title\":\"Hidden single\",\"look\":\"Look in box 2 (top middle) "
                "for a digit that fits in only one cell.\",\"focus\":[3,4,5,12,13,14,21,22,23]}\n");
}

static void a_brief_drawing_shows_no_pencil_marks(void **state) {
    (void)state;
    nf_position board = {.placed = grid_of(PUZZLE)};
    board.candidates[3] = 1 << 1;
    assert_hint(&board, (nf_wording){.format = NF_FORMAT_GRID, .brief = true},
                "Mistake: r1c4 has lost a pencil mark that it needs.\n"
                "With that put right:\n"
                "Step 1: Hidden single (1.2)\n"
                "+-------+-------+-------+\n"
                "| 5 3 . | . 7 . | . . . |\n"
                "| 6 . . | 1 9 5 | . . . |\n"
                "| . 9 8 | . . . | . 6 . |\n"
                "+-------+-------+-------+\n"
                "| 8 . . | . 6 . | . . 3 |\n"
                "| 4 . . | 8 . 3 | . . 1 |\n"
                "| 7 . . | . 2 . | . . 6 |\n"
                "+-------+-------+-------+\n"
                "| . 6 . | . . . | 2 8 . |\n"
                "| . . . | 4 1 9 | . . 5 |\n"
                "| . . . | . 8 . | . 7 9 |\n"
                "+-------+-------+-------+\n"
                "   Look in box 2 (top middle) for a digit that fits in only one cell.\n");
}

static void json_holds_what_it_takes_to_draw_a_step(void **state) {
    (void)state;
    nf_text text = {0};
    nf_verdict verdict;
    nf_grid puzzle = grid_of(PUZZLE);
    assert_ok(nf_write_hint(&text, &puzzle, NULL, &(nf_wording){.format = NF_FORMAT_JSON}, NULL,
                            &verdict));
    const char *json = nf_text_string(&text);
    assert_non_null(strstr(json,
                           "\"placed\":{\"cell\":5,\"digit\":8},\"removed\":[],"
                           "\"grid\":\"" PUZZLE "\",\"candidates\":[[],[],[1,2,4],[2,6],[],"));
    assert_string_equal(strstr(json, "\"digits\":[8],\"houses\""),
                        "\"digits\":[8],\"houses\":[{\"name\":\"box 2\",\"role\":\"base\","
                        "\"cells\":[3,4,5,12,13,14,21,22,23]}],"
                        "\"cells\":[{\"cell\":5,\"role\":\"member\",\"digits\":[8]},"
                        "{\"cell\":20,\"role\":\"blocker\",\"digits\":[8]},"
                        "{\"cell\":39,\"role\":\"blocker\",\"digits\":[8]}],"
                        "\"chains\":[],\"nested\":[]}\n");
    nf_text_free(&text);
}

static void a_chain_is_told_link_by_link(void **state) {
    (void)state;
    nf_grid puzzle = grid_of(
        "..5.2...8........9732.6...5156.....2.7.61.....9...8.......5.2.........71..9..1..6");
    nf_walk *walk;
    nf_verdict verdict;
    const nf_step *step;
    assert_ok(nf_walk_open(&puzzle, NULL, &verdict, &walk));
    do {
        assert_ok(nf_walk_next(walk, &step));
        assert_non_null(step);
    } while (step->technique != NF_X_CHAIN);

    nf_text text = {0};
    nf_write_stage(&text, step, NF_STAGE_WHY);
    assert_text(&text, "Test whether r8c5 can be 3.\n"
                       "  [1] Suppose r8c5 is 3.\n"
                       "  [2] Then r9c4 is not 3, as box 8 has its 3 in r8c5.\n"
                       "  [3] Then r4c4 is 3, as column 4 has no other place for a 3.\n"
                       "  [4] Then r4c8 is not 3, as row 4 has its 3 in r4c4.\n"
                       "  [5] Then r1c8 is 3, as column 8 has no other place for a 3.\n"
                       "  [6] Then r2c7 is not 3, as box 3 has its 3 in r1c8.\n"
                       "  [7] Then r2c5 is 3, as row 2 has no other place for a 3.\n"
                       "  [8] Then r8c5 is not 3, as column 5 has its 3 in r2c5.\n"
                       "[8] contradicts [1], so the supposition was wrong: r8c5 is not 3.");
    nf_write_step(&text, step, 1, &(nf_wording){.format = NF_FORMAT_JSON});
    assert_non_null(strstr(nf_text_string(&text),
                           "{\"cell\":75,\"digit\":3,\"on\":false,\"cause\":\"house\","
                           "\"house\":\"box 8\",\"parents\":[0],"
                           "\"text\":\"r9c4 is not 3, as box 8 has its 3 in r8c5.\"}"));
    nf_text_free(&text);
    nf_walk_close(walk);
}

static void ratings_are_written_in_each_format(void **state) {
    (void)state;
    static const struct {
        nf_rating rating;
        const char *line, *csv, *json;
    } cases[] = {
        {{NF_UNIQUE,
          false,
          32,
          15,
          12,
          NF_HARD,
          NF_X_WING,
          {[NF_HIDDEN_SINGLE] = 52, [NF_X_WING] = 1}},
         "3.2/1.5/1.2 hard",
         "3.2,1.5,1.2,hard",
         "{\"verdict\":\"unique\",\"er\":3.2,\"ep\":1.5,\"ed\":1.2,\"level\":\"hard\","
         "\"hardest\":\"X-Wing\",\"counts\":{\"hidden single\":52,\"X-Wing\":1}}"},
        {{.verdict = NF_UNIQUE, .exceeded = true},
         ">4.4",
         ">4.4,,,",
         "{\"verdict\":\"unique\",\"above\":4.4}"},
        {{.verdict = NF_MULTIPLE}, "multiple", "multiple,,,", "{\"verdict\":\"multiple\"}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nf_text text = {0};
        nf_write_rating(&text, &cases[i].rating, 44, NF_FORMAT_LINE);
        assert_text(&text, cases[i].line);
        nf_write_rating(&text, &cases[i].rating, 44, NF_FORMAT_CSV);
        assert_text(&text, cases[i].csv);
        nf_write_rating(&text, &cases[i].rating, 44, NF_FORMAT_JSON);
        assert_text(&text, cases[i].json);
    }
}

static void failures_are_reported(void **state) {
    (void)state;
    nf_text text = {0};
    nf_verdict verdict;
    const nf_grid puzzle = grid_of(PUZZLE), bad = {{10}};
    assert_int_equal(nf_write_explanation(&text, &bad, NULL, NULL, &verdict), NF_BAD_CELL);
    assert_int_equal(nf_write_hint(&text, &puzzle, &bad, NULL, NULL, &verdict), NF_BAD_CELL);
    assert_int_equal(nf_write_explanation(NULL, &puzzle, NULL, NULL, &verdict), NF_BAD_ARGUMENT);
    assert_int_equal(
        nf_write_hint(&text, &puzzle, NULL, &(nf_wording){.format = 4}, NULL, &verdict),
        NF_BAD_ARGUMENT);
    assert_int_equal(text.length, 0);
    text.failed = true;
    assert_int_equal(nf_write_explanation(&text, &puzzle, NULL, NULL, &verdict), NF_NO_MEMORY);
    assert_int_equal(nf_write_hint(&text, &puzzle, NULL, NULL, NULL, &verdict), NF_NO_MEMORY);
    nf_text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_explanation_ends_in_the_solution),
        cmocka_unit_test(a_puzzle_without_steps_still_gets_a_line),
        cmocka_unit_test(a_hint_names_mistakes_first),
        cmocka_unit_test(a_brief_drawing_shows_no_pencil_marks),
        cmocka_unit_test(json_holds_what_it_takes_to_draw_a_step),
        cmocka_unit_test(a_chain_is_told_link_by_link),
        cmocka_unit_test(ratings_are_written_in_each_format),
        cmocka_unit_test(failures_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
