/* The words, drawings, CSV and JSON of every kind of step. */
#include <ctype.h>
#include <string.h>

#include "audit.h"
#include "ninefold/explain.h"
#include "specimens.h"
#include "support/testing.h"

static const char *stage_of(nf_text *text, const nf_step *step, nf_stage stage) {
    text->length = 0;
    nf_write_stage(text, step, stage);
    return nf_text_string(text);
}

static const char *written(nf_text *text, const nf_step *step, nf_wording wording) {
    text->length = 0;
    nf_write_step(text, step, 1, &wording);
    return nf_text_string(text);
}

static int occurrences(const char *text, const char *part) {
    int count = 0;
    size_t length = strlen(part);
    for (; *text; text++)
        count += *text == *part && strncmp(text, part, length) == 0;
    return count;
}

static bool names_cell(const char *words, int cell) {
    char name[] = {'r', (char)('1' + cell / 9), 'c', (char)('1' + cell % 9), 0};
    return strstr(words, name);
}

static bool changes(const nf_step *step, int cell) {
    return step->removed[cell] || (step->placed_digit && cell == step->placed_cell);
}

static void for_each_specimen(step_fn check) {
    nf_text text = {0};
    visit_specimens(check, &text);
    nf_text_free(&text);
}

static void check_sentences(const nf_step *step, const nf_grid *solution, void *text) {
    (void)solution;
    static const char *const unwanted[] = {"house", "peer", " sees", "link", "bivalue",
                                           "{",     "}",    " ,",    " .",   "..",
                                           " a 8",  "[0]",  ".0]",   "r0"};
    for (nf_stage stage = NF_STAGE_LOOK; stage <= NF_STAGE_MOVE; stage++) {
        const char *words = stage_of(text, step, stage);
        assert_true(isupper(words[0]) || words[0] == 'r');
        assert_int_equal(words[strlen(words) - 1], '.');
        for (size_t i = 0; i < COUNT_OF(unwanted); i++)
            if (strstr(words, unwanted[i]))
                fail_msg("'%s' in: %s", unwanted[i], words);
    }
    const char *move = stage_of(text, step, NF_STAGE_MOVE);
    for (int cell = 0; cell < NF_CELLS; cell++)
        assert_int_equal(names_cell(move, cell), changes(step, cell));
}

static void steps_are_whole_sentences_without_jargon(void **state) {
    (void)state;
    for_each_specimen(check_sentences);
}

static void check_links_said(const nf_step *step, const char *why) {
    for (uint32_t i = 0; i < step->branch_count; i++) {
        for (uint32_t j = 0; j < step->branches[i].link_count; j++) {
            const nf_link *link = &step->branches[i].links[j];
            char statement[32];
            snprintf(statement, sizeof statement, "r%dc%d is %s%d", link->cell / 9 + 1,
                     link->cell % 9 + 1, link->on ? "" : "not ", link->digit);
            assert_non_null(strstr(why, statement));
            if (link->nested)
                check_links_said(link->nested, why);
        }
    }
    for (uint32_t i = 0; i < step->part_count; i++)
        assert_true(step->parts[i].role == NF_ROLE_EXCLUDER ||
                    names_cell(why, step->parts[i].cell));
}

static void check_why(const nf_step *step, const nf_grid *solution, void *text) {
    (void)solution;
    check_links_said(step, stage_of(text, step, NF_STAGE_WHY));
}

static void the_reasoning_names_every_cell_and_link(void **state) {
    (void)state;
    for_each_specimen(check_why);
}

/* Whether `words` has a number that is no part of the name of a house. */
static bool names_a_digit(const char *words) {
    for (const char *at = words; *at; at++)
        if (isdigit(*at) && strncmp(at - 4, "row ", 4) != 0 && strncmp(at - 4, "box ", 4) != 0 &&
            strncmp(at - 4, "umn ", 4) != 0)
            return true;
    return false;
}

static void check_brief(const nf_step *step, const nf_grid *solution, void *text) {
    (void)solution;
    if (step->placed_digit)
        assert_false(names_a_digit(stage_of(text, step, NF_STAGE_LOOK)));
    for (nf_format format = NF_FORMAT_LINE; format <= NF_FORMAT_JSON; format++) {
        const char *brief = written(text, step, (nf_wording){.format = format, .brief = true});
        assert_non_null(strstr(brief, "Look "));
        for (int cell = 0; cell < NF_CELLS; cell++)
            assert_false(changes(step, cell) && names_cell(brief, cell));
        assert_null(strstr(brief, "remove"));
        assert_null(strstr(brief, "+n"));
        assert_null(strstr(brief, "\"placed\""));
    }
}

static void a_brief_step_keeps_the_answer_back(void **state) {
    (void)state;
    for_each_specimen(check_brief);
}

/* Reads the drawing back: each cell shows all its digits, and just the move has signs. */
static void check_drawing(const nf_step *step, const nf_grid *solution, void *text) {
    (void)solution;
    const char *at = written(text, step, (nf_wording){.format = NF_FORMAT_GRID});
    for (int cell = 0; cell < NF_CELLS; cell++) {
        if (cell % 9 == 0)
            at = strstr(at, "\nr") + 3;
        unsigned shown = 0, removed = 0, placed = 0;
        char sign = 0;
        for (at += strspn(at, " |"); *at != ' '; at++) {
            unsigned digit = isdigit(*at) ? bit(*at - '0') : 0;
            sign = digit ? sign : *at;
            shown |= digit;
            removed |= sign == '-' ? digit : 0;
            placed |= sign == '+' ? digit : 0;
        }
        assert_int_equal(shown,
                         step->before.candidates[cell] | bit(step->before.placed.cells[cell]));
        assert_int_equal(removed, step->removed[cell]);
        assert_int_equal(placed, cell == step->placed_cell ? bit(step->placed_digit) : 0);
    }
}

static void drawings_show_the_position_and_the_move(void **state) {
    (void)state;
    for_each_specimen(check_drawing);
}

static void check_wrapping(const nf_step *step, const nf_grid *solution, void *text) {
    (void)solution;
    nf_text other = {0};
    const char *plain = written(&other, step, (nf_wording){0});
    const char *wrapped = written(text, step, (nf_wording){.width = 72});
    for (const char *line = strchr(wrapped, '\n') + 1; *line; line = strchr(line, '\n') + 1)
        assert_in_range(strcspn(line, "\n"), 1, 72);
    for (; *plain; plain++, wrapped++) {
        if (isspace(*plain)) {
            assert_true(isspace(*wrapped));
            plain += strspn(plain, " \n") - 1;
            wrapped += strspn(wrapped, " \n") - 1;
        } else if (*plain != *wrapped) {
            fail_msg("wrapping changed: %s", wrapped);
        }
    }
    nf_text_free(&other);
}

static void wrapping_moves_only_spaces(void **state) {
    (void)state;
    for_each_specimen(check_wrapping);
}

static void check_csv(const nf_step *step, const nf_grid *solution, void *text) {
    (void)solution;
    const char *row = written(text, step, (nf_wording){.format = NF_FORMAT_CSV, .record = 7});
    int commas = 0;
    bool quoted = false;
    assert_memory_equal(row, "7,1,", 4);
    for (; *row != '\n'; row++) {
        quoted ^= *row == '"';
        commas += *row == ',' && !quoted;
    }
    assert_string_equal(row, "\n");
    assert_int_equal(commas, occurrences(NF_STEP_COLUMNS, ","));
}

static void a_step_is_one_full_row_of_csv(void **state) {
    (void)state;
    for_each_specimen(check_csv);
}

/* Returns the end of the JSON value at `at`, in the compact style that the library writes. */
static const char *skip_json(const char *at) {
    if (*at == '"') {
        for (at++; *at != '"'; at += *at == '\\' ? 2 : 1)
            if (*at < ' ' || (*at == '\\' && at[1] != 'n'))
                fail_msg("bad string: %.40s", at);
        return at + 1;
    }
    if (*at != '[' && *at != '{') {
        size_t length = strspn(at, "0123456789.");
        if (strncmp(at, "true", 4) == 0 || strncmp(at, "null", 4) == 0)
            return at + 4;
        assert_true(length > 0 || strncmp(at, "false", 5) == 0);
        return at + (length ? length : 5);
    }
    char closing = *at == '[' ? ']' : '}';
    if (at[1] == closing)
        return at + 2;
    do {
        if (closing == '}') {
            assert_int_equal(at[1], '"');
            at = skip_json(at + 1);
            assert_int_equal(*at, ':');
        }
        at = skip_json(at + 1);
    } while (*at == ',');
    assert_int_equal(*at, closing);
    return at + 1;
}

static void check_json(const nf_step *step, const nf_grid *solution, void *text) {
    (void)solution;
    for (int brief = 1; brief >= 0; brief--)
        assert_string_equal(
            skip_json(written(text, step, (nf_wording){.format = NF_FORMAT_JSON, .brief = brief})),
            "\n");

    /* The step's own links come before those of the steps nested in it. */
    char *json = ((nf_text *)text)->bytes;
    *strstr(json, "\"nested\":[") = 0;
    int links = 0;
    for (uint32_t i = 0; i < step->branch_count; i++)
        links += (int)step->branches[i].link_count;
    assert_int_equal(occurrences(json, "\"parents\""), links);
}

static void a_step_is_one_line_of_json(void **state) {
    (void)state;
    for_each_specimen(check_json);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_are_whole_sentences_without_jargon),
        cmocka_unit_test(the_reasoning_names_every_cell_and_link),
        cmocka_unit_test(a_brief_step_keeps_the_answer_back),
        cmocka_unit_test(drawings_show_the_position_and_the_move),
        cmocka_unit_test(wrapping_moves_only_spaces),
        cmocka_unit_test(a_step_is_one_full_row_of_csv),
        cmocka_unit_test(a_step_is_one_line_of_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
