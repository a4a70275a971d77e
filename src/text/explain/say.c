#include "say.h"

#include <assert.h>
#include <stdarg.h>
#include <string.h>

void nf_say_separator(nf_text *text, int index, int count, const char *conjunction) {
    if (index > 0)
        nf_write_string(text, index == count - 1 ? conjunction : ", ");
}

void nf_say_spaces(nf_text *text, int count) {
    for (int i = 0; i < count; i++)
        nf_write_char(text, ' ');
}

void nf_say_new_line(nf_text *text, int depth) {
    nf_write_char(text, '\n');
    nf_say_spaces(text, 2 * depth);
}

const char *nf_house_kind(int house) {
    return house < NF_FIRST_COLUMN ? "row" : house < NF_FIRST_BOX ? "column" : "box";
}

static void say_cells(nf_text *text, const nf_cell_list *list, const char *conjunction) {
    for (int i = 0; i < list->count; i++) {
        nf_say_separator(text, i, list->count, conjunction);
        nf_write_cell(text, list->cells[i]);
    }
}

static void say_digits(nf_text *text, unsigned digits, const char *conjunction) {
    int count = nf_digit_count(digits);
    for (int i = 0; digits; i++, digits &= digits - 1) {
        nf_say_separator(text, i, count, conjunction);
        nf_write_number(text, nf_lowest_digit(digits));
    }
}

static void say_houses(nf_text *text, uint32_t houses) {
    int first = nf_first_house(houses);
    nf_write_string(text, nf_house_kind(first));
    if (!nf_is_single(houses))
        nf_write_string(text, first >= NF_FIRST_BOX ? "es" : "s");
    nf_write_char(text, ' ');
    say_digits(text, houses >> (first - first % 9), " and ");
}

/* Rows and columns are easy to count, but a newcomer cannot know how boxes are numbered. */
static void say_place(nf_text *text, uint32_t houses) {
    static const char boxes[9][14] = {"top left",    "top middle",    "top right",
                                      "middle left", "middle",        "middle right",
                                      "bottom left", "bottom middle", "bottom right"};
    say_houses(text, houses);
    int house = nf_first_house(houses);
    if (nf_is_single(houses) && house >= NF_FIRST_BOX)
        nf_say(text, " ({s})", boxes[house - NF_FIRST_BOX]);
}

static void say_count(nf_text *text, int count) {
    static const char words[10][6] = {"no",   "one", "two",   "three", "four",
                                      "five", "six", "seven", "eight", "nine"};
    assert(count >= 0 && count <= 9);
    nf_write_string(text, words[count]);
}

/* Whether `placeholder` starts with `name` and its closing brace, in either case. */
static bool is(const char *placeholder, const char *name) {
    size_t length = strlen(name);
    return (placeholder[0] | ' ') == name[0] &&
           strncmp(placeholder + 1, name + 1, length - 1) == 0 && placeholder[length] == '}';
}

static void fill_in(nf_text *text, const char *name, va_list *arguments) {
    if (is(name, "cell")) {
        nf_write_cell(text, va_arg(*arguments, int));
    } else if (is(name, "n")) {
        nf_write_number(text, va_arg(*arguments, unsigned));
    } else if (is(name, "s")) {
        nf_write_string(text, va_arg(*arguments, const char *));
    } else if (is(name, "house")) {
        say_houses(text, 1U << va_arg(*arguments, int));
    } else if (is(name, "houses")) {
        say_houses(text, va_arg(*arguments, uint32_t));
    } else if (is(name, "place")) {
        say_place(text, va_arg(*arguments, uint32_t));
    } else if (is(name, "cells") || is(name, "cells|")) {
        say_cells(text, va_arg(*arguments, const nf_cell_list *),
                  is(name, "cells") ? " and " : " or ");
    } else if (is(name, "digits") || is(name, "digits|")) {
        say_digits(text, va_arg(*arguments, unsigned), is(name, "digits") ? " and " : " or ");
    } else if (is(name, "count")) {
        say_count(text, va_arg(*arguments, int));
    } else {
        assert(is(name, "a n"));
        int digit = va_arg(*arguments, int);
        nf_say(text, digit == 8 ? "an {n}" : "a {n}", digit);
    }
}

void nf_say(nf_text *text, const char *template, ...) {
    va_list arguments;
    va_start(arguments, template);
    for (const char *brace; (brace = strchr(template, '{')); template = strchr(brace, '}') + 1) {
        nf_write_bytes(text, template, brace - template);
        size_t start = text->length;
        fill_in(text, brace + 1, &arguments);
        if (brace[1] <= 'Z' && text->length > start && text->bytes[start] >= 'a')
            text->bytes[start] -= 'a' - 'A';
    }
    nf_write_string(text, template);
    va_end(arguments);
}
