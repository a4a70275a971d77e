/* The text buffer, quoting, and results. The command's tests cover each format end to end. */
#include <string.h>

#include "ninefold/result.h"
#include "support/testing.h"

static void expect_text(nf_text *text, const char *expected) {
    assert_string_equal(nf_text_string(text), expected);
    text->length = 0;
}

static void writes_plain_values(void **state) {
    (void)state;
    nf_text text = {0};
    expect_text(&text, "");
    nf_write_number(&text, 0);
    nf_write_char(&text, ' ');
    nf_write_number(&text, UINT64_MAX);
    expect_text(&text, "0 18446744073709551615");
    nf_write_tenths(&text, 119);
    nf_write_cell(&text, 33);
    nf_write_tenths(&text, 5);
    expect_text(&text, "11.9r4c70.5");
    nf_text_free(&text);
}

static void grows_a_byte_at_a_time(void **state) {
    (void)state;
    nf_text text = {0};
    for (size_t length = 1; length < 3000; length++) {
        nf_write_char(&text, (char)('a' + length % 26));
        assert_int_equal(strlen(nf_text_string(&text)), length);
    }
    for (size_t at = 0; at < text.length; at++)
        assert_int_equal(text.bytes[at], 'a' + (at + 1) % 26);
    nf_text_free(&text);
}

static void remembers_a_failure(void **state) {
    (void)state;
    nf_text text = {0};
    nf_write_string(&text, "before");
    assert_null(nf_text_extend(&text, SIZE_MAX));
    nf_write_string(&text, "after");
    assert_true(text.failed);
    assert_null(nf_text_string(&text));
    nf_text_free(&text);
    assert_false(text.failed);
}

static void quotes_json(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "\"\""},
        {"a\"b\\c\n\t\x1b", "\"a\\\"b\\\\c\\n\\u0009\\u001b\""},
        {"Zo\xC3\xAB \xE2\x82\xAC \xF0\x9F\x98\x80",
         "\"Zo\xC3\xAB \xE2\x82\xAC \xF0\x9F\x98\x80\""},
        {"Zo\xEB!", "\"Zo\\ufffd!\""},                            /* Latin-1 */
        {"\xC0\xAF", "\"\\ufffd\\ufffd\""},                       /* overlong */
        {"\xED\xA0\x80", "\"\\ufffd\\ufffd\\ufffd\""},            /* a surrogate */
        {"\xF4\x90\x80\x80", "\"\\ufffd\\ufffd\\ufffd\\ufffd\""}, /* past U+10FFFF */
        {"\xE2\x82", "\"\\ufffd\\ufffd\""},                       /* cut short */
    };
    nf_text text = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nf_write_json_string(&text, cases[i][0], strlen(cases[i][0]));
        expect_text(&text, cases[i][1]);
    }
    nf_text_free(&text);
}

static void quotes_csv(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"a,b", "a,b"}, {"a;b", "\"a;b\""}, {"a\"b", "\"a\"\"b\""}, {"a\rb", "\"a\rb\""}};
    nf_text text = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        nf_write_csv_field(&text, cases[i][0], strlen(cases[i][0]), ';');
        expect_text(&text, cases[i][1]);
    }
    nf_text_free(&text);
}

static void writes_answers_as_it_does_single_results(void **state) {
    (void)state;
    enum { COUNT = 40 };
    nf_random random = nf_random_stream(4, 0);
    nf_grid grids[COUNT];
    uint8_t verdicts[COUNT];
    for (int i = 0; i < COUNT; i++) {
        grids[i] = sample_grid(&random, SAMPLE_FULL);
        verdicts[i] = (uint8_t)nf_random_below(&random, NF_GAVE_UP + 1);
    }
    nf_text together = {0}, singly = {0};
    for (int solves = 0; solves < 2; solves++) {
        for (int i = 0; i < COUNT; i++) {
            nf_result result = {.word = nf_verdict_name(verdicts[i])};
            result.solution = solves && verdicts[i] == NF_UNIQUE ? &grids[i] : NULL;
            nf_write_result(&singly, &(nf_output){.kind = NF_RESULT_SOLUTION}, &result);
        }
        nf_write_answers(&together, verdicts, solves ? grids : NULL, COUNT);
    }
    expect_text(&together, nf_text_string(&singly));
    nf_text_free(&together);
    nf_text_free(&singly);
}

static nf_puzzle read_back(nf_text *text) {
    nf_puzzle puzzle;
    assert_ok(nf_read_puzzle(text->bytes, text->length, &puzzle, NULL));
    text->length = 0;
    return puzzle;
}

static void reads_back_every_format(void **state) {
    (void)state;
    nf_random random = nf_random_stream(1, 0);
    nf_text text = {0};
    for (int round = 0; round < 5 * SAMPLE_KINDS; round++) {
        nf_grid grid = sample_grid(&random, round % SAMPLE_KINDS);
        for (nf_format format = 0; nf_format_name(format); format++) {
            nf_output output = {NF_RESULT_VERDICT, format, .name = "verdict"};
            nf_result result = {.puzzle = &grid, .word = "multiple"};
            if (format == NF_FORMAT_LINE)
                result = (nf_result){.made = &grid};
            nf_write_header(&text, &output);
            nf_write_result(&text, &output, &result);
            nf_puzzle found = read_back(&text);
            assert_grid_equal(&found.grid, &grid);
        }
        nf_marks marks = sample_marks(&random);
        nf_write_marks(&text, &marks);
        assert_memory_equal(read_back(&text).marks.cells, marks.cells, sizeof marks);
    }
    nf_text_free(&text);
}

static void sets_clues_apart(void **state) {
    (void)state;
    nf_grid clues = {{1}}, grid = {{1, 2}};
    nf_text text = {0};
    nf_draw_grid(&text, &grid, &clues);
    assert_non_null(strstr(nf_text_string(&text), "| \033[1m1\033[0m \033[36m2\033[0m . | "));
    nf_text_free(&text);
}

/* Spells `grid` as a list, with `quote` round each digit. */
static void spell_list(nf_text *text, const nf_grid *grid, const char *quote, const char *blank) {
    for (int cell = 0; cell < NF_CELLS; cell++) {
        nf_write_string(text, cell == 0 ? "[[" : cell % 9 == 0 ? "], [" : ",");
        nf_write_string(text, grid->cells[cell] ? quote : blank);
        if (grid->cells[cell]) {
            nf_write_number(text, grid->cells[cell]);
            nf_write_string(text, quote);
        }
    }
    nf_write_string(text, "]]");
}

static void transforms_a_record_in_its_own_spelling(void **state) {
    (void)state;
    static const char *const spellings[][2] = {{"", "0"},      {"", "null"},   {"\"", "\".\""},
                                               {"\"", "null"}, {"\"", "\"\""}, {"\"", "\" \""}};
    nf_random random = nf_random_stream(2, 0);
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        nf_grid grids[2] = {sample_grid(&random, SAMPLE_PROPER)};
        nf_transform transform;
        nf_transform_random(3, i, 0, &transform);
        assert_ok(nf_transform_apply(&transform, &grids[0], &grids[1]));
        nf_text texts[2] = {0}, written = {0};
        for (int side = 0; side < 2; side++) {
            nf_write_string(&texts[side], "{\"id\": 7, \"puzzle\": ");
            spell_list(&texts[side], &grids[side], spellings[i][0], spellings[i][1]);
            nf_write_string(&texts[side], " }\n");
        }
        uint32_t length = (uint32_t)texts[0].length - 1;
        nf_record record = {.text = texts[0].bytes,
                            .length = length,
                            .puzzle = {20, length - 22},
                            .layout = NF_LAYOUT_OBJECT};
        nf_write_result(
            &written, &(nf_output){.kind = NF_RESULT_PUZZLE, .append = true},
            &(nf_result){&record, &grids[0], .made = &grids[1], .transform = &transform});
        expect_text(&written, nf_text_string(&texts[1]));
        nf_text_free(&written);
        nf_text_free(&texts[0]);
        nf_text_free(&texts[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writes_plain_values),
        cmocka_unit_test(grows_a_byte_at_a_time),
        cmocka_unit_test(remembers_a_failure),
        cmocka_unit_test(quotes_json),
        cmocka_unit_test(quotes_csv),
        cmocka_unit_test(writes_answers_as_it_does_single_results),
        cmocka_unit_test(reads_back_every_format),
        cmocka_unit_test(sets_clues_apart),
        cmocka_unit_test(transforms_a_record_in_its_own_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
