/* The wording of the reader's problems. */
#include "ninefold/read.h"

/* In these, %n is the problem's count, %s is "s" unless that is 1, %c is the cell that it numbers,
 * and %f is what was found. */
static const char *const wordings[] = {
    [NF_FAULT_NONE] = "no problem",
    [NF_FAULT_CHARACTER] = "unexpected '%f' in %c; use 1-9 for a clue, '.' or '0' for a blank",
    [NF_FAULT_CELL_COUNT] = "found %n cell%s; a 9x9 puzzle needs 81",
    [NF_FAULT_ZEROS_LOST] = "found %n cell%s; a 9x9 puzzle needs 81 (if a spreadsheet dropped "
                            "leading zeros, import the column as text)",
    [NF_FAULT_ROUNDED] = "'%f' is a puzzle rounded to a number, and its cells are lost; "
                         "import the original into the spreadsheet as text",
    [NF_FAULT_OTHER_SIZE] = "this looks like a %nx%n puzzle; only 9x9 is supported",
    [NF_FAULT_ROW_LENGTH] = "row has %n cell%s; each row of a grid needs 9",
    [NF_FAULT_ROW_COUNT] = "grid has %n row%s; it needs 9, with an empty line only after "
                           "the third or the sixth",
    [NF_FAULT_GRID_EDGE] = "empty fields leave in doubt where this grid starts; "
                           "remove those around it, or write 0 for its blanks",
    [NF_FAULT_NO_VALUE] = "the puzzle is missing from this record; it needs 81 cells",
    [NF_FAULT_NOT_PUZZLE] = "unexpected '%f'; a puzzle is 81 cells, each 1-9 for a clue "
                            "or '.' or '0' for a blank",
    [NF_FAULT_UNCLOSED] = "a bracket is never closed; check that the text was not cut short",
    [NF_FAULT_PASSED_ON] = "an earlier command could not read this record; see its message",
    [NF_FAULT_CROWDED] = "found a second puzzle on this line; put each on a line of its own, "
                         "or give each a column and choose one",
    [NF_FAULT_FIELD_COUNT] = "row has %n field%s; it needs as many as its header",
    [NF_FAULT_NO_PUZZLE] = "found no puzzle; write 81 cells on a line, or nine rows of nine",
    [NF_FAULT_NO_COLUMN] = "there is no column '%f'; give a name from the header, "
                           "or a number from 1",
    [NF_FAULT_TOO_LONG] = "this record is over 1 MB long; put each puzzle on a line of its own",
    [NF_FAULT_TOO_DEEP] = "brackets are nested more than %n deep; give a flatter list of puzzles",
    [NF_FAULT_BINARY] = "found a NUL byte, so this is binary data or UTF-16; "
                        "save it as UTF-8 text or CSV",
    [NF_FAULT_UTF16] = "this text is in UTF-16; save it as UTF-8",
    [NF_FAULT_GZIP] = "the gzip data is damaged or cut short; fetch or compress the file again",
    [NF_FAULT_SEVERAL] = "found a second puzzle; give only one",
};

_Static_assert(NF_RECORD_LIMIT == 1 << 20, "a message states the limit");

typedef struct sentence {
    char *at;
    size_t room;
} sentence;

static void put(sentence *out, char c) {
    if (out->room > 1) {
        *out->at++ = c;
        out->room--;
    }
}

static void put_number(sentence *out, uint32_t number) {
    if (number >= 10)
        put_number(out, number / 10);
    put(out, (char)('0' + number % 10));
}

static void put_detail(sentence *out, char which, const nf_problem *problem) {
    if (which == 'n') {
        put_number(out, problem->count);
    } else if (which == 's' && problem->count != 1) {
        put(out, 's');
    } else if (which == 'c') {
        put(out, 'r');
        put_number(out, problem->count / 9 + 1);
        put(out, 'c');
        put_number(out, problem->count % 9 + 1);
    } else if (which == 'f') {
        for (size_t i = 0; i < sizeof problem->found && problem->found[i]; i++)
            put(out, problem->found[i]);
    }
}

const char *nf_problem_message(const nf_problem *problem, char *message, size_t size) {
    if (size == 0)
        return message;
    bool known = (size_t)problem->cause < sizeof wordings / sizeof *wordings;
    sentence out = {message, size};
    for (const char *at = known ? wordings[problem->cause] : "unknown problem"; *at; at++) {
        if (*at == '%')
            put_detail(&out, *++at, problem);
        else
            put(&out, *at);
    }
    *out.at = 0;
    return message;
}
