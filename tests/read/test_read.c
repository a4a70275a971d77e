#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "examples.h"

static void expect(const char *text, size_t length, reading how, const char *expected) {
    char *found = transcribe(text, length, how);
    assert_string_equal(found, expected);
    free(found);
}

static void examples_give_their_records(void **state) {
    (void)state;
    int wrong = 0;
    for (const example *which = examples; which->text; which++) {
        char *text = example_text(which);
        char *found = transcribe(text, strlen(text), (reading){.options = which->options});
        if (strcmp(found, which->expected) != 0) {
            print_error("%.300s\ngave \"%s\", not \"%s\"\n\n", text, found, which->expected);
            wrong++;
        }
        free(found);
        free(text);
    }
    assert_int_equal(wrong, 0);
}

static void expect_same_in_pieces(const char *text, size_t length, nf_read_options options,
                                  size_t piece) {
    char *whole = transcribe(text, length, (reading){options, 0, 0, true});
    expect(text, length, (reading){options, piece, 1, true}, whole);
    free(whole);
}

static void pieces_do_not_matter(void **state) {
    (void)state;
    for (const example *which = examples; which->text; which++) {
        char *text = example_text(which);
        expect_same_in_pieces(text, strlen(text), which->options, 1);
        free(text);
    }
}

/* A slip of one character may be refused, or may be harmless, but must not make another puzzle. */
static void a_slip_never_shifts_cells(void **state) {
    (void)state;
    nf_random random = {1};
    for (const example *which = examples; which->text; which++) {
        bool implied_blanks = which->blank && strspn(which->blank, " ") == strlen(which->blank);
        if (strcmp(which->expected, "A") != 0 || implied_blanks || !strchr(which->text, '@'))
            continue;
        for (int round = 0; round < 40; round++) {
            char slipped[4096], *at = slipped;
            snprintf(slipped, sizeof slipped, "%s", which->text);
            for (uint32_t cell = nf_random_below(&random, NF_CELLS) + 1; cell > 0; cell--)
                at = strchr(at, '@') + 1;
            at[-1] = round % 2 ? 'l' : ' ';
            char *text = example_text(&(example){NULL, slipped, which->blank, {0}});
            nf_puzzle puzzle;
            bool quoted_space = at[-1] == ' ' && (*at == '"' || *at == '\''); /* a blank */
            bool empty_field = at[-1] == ' ' && strstr(which->text, "@,@") && !strchr(text, '[');
            if (nf_read_puzzle(text, strlen(text), &puzzle, NULL) == NF_OK && !quoted_space &&
                !empty_field && at[0] != '.')
                fail_msg("%s\nwas read", text);
            free(text);
        }
    }
}

static size_t load(const char *name, char *text, size_t size) {
    char path[300];
    snprintf(path, sizeof path, "formats/%s", name);
    FILE *file = open_shared(path);
    size_t length = fread(text, 1, size, file);
    fclose(file);
    assert_in_range(length, 1, size - 1);
    return length;
}

/* Whether the records are the `expected` words, where pencil marks stand for a puzzle. */
static bool matches(char *found, char *expected) {
    char *found_rest, *expected_rest;
    char *got = strtok_r(found, " ", &found_rest), *want = strtok_r(expected, " ", &expected_rest);
    while (got && want) {
        bool unreadable = strchr(got, '@') && *got != '!';
        if (strcmp(want, "unreadable") == 0 ? !unreadable
                                            : strcmp(got, want) != 0 && strcmp(got, "marks") != 0)
            return false;
        got = strtok_r(NULL, " ", &found_rest);
        want = strtok_r(NULL, " ", &expected_rest);
    }
    return !got && !want;
}

static void public_samples_give_their_records(void **state) {
    (void)state;
    FILE *list = open_shared("formats/expected.tsv");
    char name[256], expected[64], text[4096];
    int files = 0;
    for (; fscanf(list, " %255[^\t]\t%63[^\n]", name, expected) == 2; files++) {
        if (strstr(name, ".gz"))
            continue; /* that is the stream's job */
        size_t length = load(name, text, sizeof text);
        char *found = transcribe(text, length, (reading){0});
        bool refused = strstr(name, "read-or-refuse") && strchr(found, '@') && !strchr(found, ' ');
        if (!refused && !matches(found, expected))
            fail_msg("%s gave %s", name, transcribe(text, length, (reading){0}));
        free(found);
        expect_same_in_pieces(text, length, (nf_read_options){NULL, "", true}, 7);
    }
    fclose(list);
    assert_true(files > 50);
}

static void marks_are_exact(void **state) {
    (void)state;
    nf_random random = {2};
    for (int round = 0; round < 20; round++) {
        nf_marks marks = sample_marks(&random);
        char line[9 * NF_CELLS], drawn[10 * NF_CELLS], *end = drawn;
        for (int cell = 0; cell < NF_CELLS; cell++) {
            marks.cells[cell] |= marks.cells[cell] == 0;
            for (int digit = 0; digit < 9; digit++) {
                bool present = marks.cells[cell] >> digit & 1;
                line[9 * cell + digit] = (char)(present ? '1' + digit : '.');
                if (present)
                    *end++ = (char)('1' + digit);
            }
            *end++ = cell % 9 == 8 ? '\n' : ' ';
        }
        nf_puzzle first, second;
        assert_ok(nf_read_puzzle(line, sizeof line, &first, NULL));
        assert_ok(nf_read_puzzle(drawn, (size_t)(end - drawn), &second, NULL));
        assert_true(first.has_marks && second.has_marks);
        assert_memory_equal(&first.marks, &marks, sizeof marks);
        assert_memory_equal(&second.marks, &marks, sizeof marks);
    }
}

static void the_fast_path_takes_only_digits_and_dots(void **state) {
    (void)state;
    for (int cell = 0; cell < NF_CELLS; cell++) {
        for (int byte = 0; byte < 256; byte++) {
            char text[] = A;
            text[cell] = (char)byte;
            nf_puzzle puzzle;
            bool digit = byte >= '0' && byte <= '9';
            nf_status status = nf_read_puzzle(text, NF_CELLS, &puzzle, NULL);
            assert_int_equal(status, digit || byte == '.' ? NF_OK : NF_BAD_INPUT);
            nf_grid expected = grid_of(A);
            expected.cells[cell] = (uint8_t)(digit ? byte - '0' : 0);
            if (status == NF_OK)
                assert_grid_equal(&puzzle.grid, &expected);
        }
    }
}

static void one_puzzle_must_be_alone(void **state) {
    (void)state;
    nf_puzzle puzzle;
    nf_problem problem;
    char message[NF_MESSAGE_SIZE];
    assert_int_equal(nf_read_puzzle(A "\n" B, 163, &puzzle, &problem), NF_BAD_INPUT);
    assert_true(problem.cause == NF_FAULT_SEVERAL && problem.line == 2 && problem.column == 1);
    assert_int_equal(nf_read_puzzle("none", 4, &puzzle, &problem), NF_BAD_INPUT);
    assert_string_equal(problem.found, "none");
    assert_int_equal(nf_read_puzzle(NULL, 0, &puzzle, &problem), NF_BAD_ARGUMENT);

    char text[] = A;
    text[37] = 'x';
    assert_int_equal(nf_read_puzzle(text, NF_CELLS, &puzzle, &problem), NF_BAD_INPUT);
    assert_string_equal(nf_problem_message(&problem, message, sizeof message),
                        "unexpected 'x' in r5c2; use 1-9 for a clue, '.' or '0' for a blank");
    assert_string_equal(nf_problem_message(&problem, message, 5), "unex");
}

static void records_say_where_their_fields_are(void **state) {
    (void)state;
    const char text[] = "id;puzzle;solution;x\r\n7;\"" A "\";" SA ";y\r\n8;" B ";" SB "\r\n";
    expect(text, strlen(text), (reading){{NULL, "", true}, 0, 0, true},
           "header{0 1 0 59 0 0+0 10+8 20+2} A=SA{0 2 0 59 0 3+81 86+81 169+2} "
           "B=SB{1 3 0 59 1 2+81 84+81 165+2}");
}

static size_t count_at_pause(const char *text) {
    nf_reader *reader;
    nf_records records;
    size_t used;
    assert_ok(nf_reader_open(NULL, &reader));
    assert_ok(nf_records_open(&records, 4));
    assert_ok(nf_read(reader, text, strlen(text), NF_INPUT_PAUSES, &records, &used, NULL));
    size_t count = records.plain;
    nf_records_close(&records);
    nf_reader_close(reader);
    return count;
}

static void a_pause_after_a_record_gives_it(void **state) {
    (void)state;
    assert_int_equal(count_at_pause(A), 0); /* the line could go on */
    assert_int_equal(count_at_pause(A "\n"), 1);
    assert_int_equal(count_at_pause(SA ",1\n"), 1);
    assert_int_equal(count_at_pause("id,puzzle\n1," A "\n"), 1);
    assert_int_equal(count_at_pause("{\"puzzle\":\"" A "\"}"), 1);
    assert_int_equal(count_at_pause("[\"" A "\",\"" B "\","), 2);
    assert_int_equal(count_at_pause("53..7....\n6..195...\n.98....6.\n8...6...3\n4..8.3..1\n"
                                    "7...2...6\n.6....28.\n...419..5\n....8..79\n"),
                     1);
}

/* Reads `head` and then `body` over and over, to well past the limit of a record. */
static char *transcribe_long(const char *head, const char *body, const char *tail) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    fputs(head, out);
    for (size_t size = 0; size < NF_RECORD_LIMIT / 4 * 5; size += strlen(body))
        fputs(body, out);
    fputs(tail, out);
    fclose(out);
    char *found = transcribe(text, length, (reading){.piece = 400000, .capacity = 4096});
    free(text);
    return found;
}

static void only_records_are_limited(void **state) {
    (void)state;
    const char *const refused[][4] = {
        {A "\n", "1", "", "A !too-long@2:1"},
        {A ",", "note ", "\n", "!too-long@1:1"},
        {"{\"puzzle\":\"" A "\",\"x\":[", "1,", "]}", "!too-long@1:1"},
        {"[", "    ", "]", "!too-long@1:1"},
    };
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        char *found = transcribe_long(refused[i][0], refused[i][1], refused[i][2]);
        assert_string_equal(found, refused[i][3]);
        free(found);
    }
    const char *const read[][3] = {
        {"[", "\"" A "\",", "\"" B "\"]"},
        {"{\"all\":[", "{\"puzzle\":\"" A "\"},", "{\"puzzle\":\"" B "\"}]}"},
    };
    for (size_t i = 0; i < COUNT_OF(read); i++) {
        char *found = transcribe_long(read[i][0], read[i][1], read[i][2]);
        size_t body = strlen(read[i][1]), count = (NF_RECORD_LIMIT / 4 * 5 + body - 1) / body;
        assert_int_equal(strspn(found, "A "), 2 * count);
        assert_string_equal(found + 2 * count, "B");
        free(found);
    }
    expect(A "\nPK\3\4\0", 87, (reading){0}, "A !binary@2:5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(examples_give_their_records),
        cmocka_unit_test(pieces_do_not_matter),
        cmocka_unit_test(a_slip_never_shifts_cells),
        cmocka_unit_test(public_samples_give_their_records),
        cmocka_unit_test(marks_are_exact),
        cmocka_unit_test(the_fast_path_takes_only_digits_and_dots),
        cmocka_unit_test(one_puzzle_must_be_alone),
        cmocka_unit_test(records_say_where_their_fields_are),
        cmocka_unit_test(a_pause_after_a_record_gives_it),
        cmocka_unit_test(only_records_are_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
