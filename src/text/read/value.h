/* What a piece of text holds: a puzzle (value.c), or one row of a drawn grid (row.c). */
#ifndef NF_READ_VALUE_H
#define NF_READ_VALUE_H

#include "ninefold/read.h"
#include "symbols.h"

enum {
    NF_LONG_WORD = 26, /* no shorter word is taken for a damaged puzzle; floats reach 24 */
    NF_WIDE_ROW = 40   /* a line with this many cells is meant as a puzzle, not as a row of one */
};

/* An nf_problem before its line and column are known. */
typedef struct nf_flaw {
    nf_fault cause;
    const char *at; /* NULL for the input as a whole */
    size_t count;
    nf_slice found;
} nf_flaw;

static inline nf_flaw nf_flaw_at(nf_fault cause, const char *at, size_t count) {
    return (nf_flaw){cause, at, count, {NULL, NULL}};
}

/* In ascending order of how much it is like a puzzle. */
typedef enum nf_value_kind {
    NF_VALUE_OTHER,
    NF_VALUE_VERDICT,
    NF_VALUE_FULL,     /* a grid without blanks, which may be some other value's solution */
    NF_VALUE_FRAGMENT, /* a small part of a puzzle, or else a long number */
    NF_VALUE_DAMAGED,
    NF_VALUE_PUZZLE
} nf_value_kind;

typedef struct nf_value {
    nf_value_kind kind;
    nf_slice text;
    bool framed;      /* its cells are not all in one word */
    char separator;   /* what delimits them, if so */
    nf_flaw flaw;     /* why it is no puzzle, if it is neither that nor a verdict */
    nf_puzzle puzzle; /* set if nf_is_readable */
} nf_value;

static inline bool nf_is_readable(const nf_value *value) {
    return value->kind == NF_VALUE_PUZZLE || value->kind == NF_VALUE_FULL;
}

/* Reads a field, a string or a line: the word in it most like a puzzle, or else 81 framed cells. */
void nf_read_value(nf_slice text, nf_value *value);

/* The first 81 fields of `line`, if each is one cell and they are followed by a longer field or by
 * 81 digits, one to a field; else nothing. */
nf_slice nf_leading_cells(nf_slice line);

/* Makes `value` a puzzle of these cells: a digit's bit, several for pencil marks, 0 for a blank. */
void nf_set_cells(nf_value *value, const uint16_t cells[NF_CELLS]);

/* Makes `value` a damaged puzzle. */
void nf_set_flaw(nf_value *value, nf_flaw flaw);

/* Why a puzzle with `count` cells is unreadable. */
nf_flaw nf_count_flaw(const char *at, size_t count);

/* An empty field of a spreadsheet: a blank, unless it lies outside the grid. */
enum { NF_EMPTY_FIELD = 1 << 9 };

typedef enum nf_row_kind {
    NF_ROW_TEXT,
    NF_ROW_RULE, /* a border; `blank` is set if it could also be nine blanks, as "---------" can */
    NF_ROW_CELLS
} nf_row_kind;

typedef struct nf_row {
    nf_row_kind kind;
    size_t width;   /* cells, of which the first 82 are kept */
    size_t clues;   /* cells that are not blank */
    char blank;     /* the symbol for a blank, or 0 if none was seen */
    char separator; /* between its cells if they are fields, or 0 */
    bool labelled;  /* words stand before or after the cells */
    bool spaced;    /* each cell stands alone */
    bool pointed;   /* its first cell is like "7." */
    bool even;      /* cells come in groups of one size */
    nf_slice name;  /* a word in the first field, which `cells` holds as an empty one */
    nf_slice marks; /* the first cell with several digits, if any */
    nf_flaw flaw;   /* the first thing that is no cell; `count` is its position */
    uint16_t cells[NF_CELLS + 1]; /* the first `width`, as for nf_set_cells, or NF_EMPTY_FIELD */
} nf_row;

/* Reads a line as cells inside any framing. */
void nf_read_row(nf_slice line, nf_row *row);

/* Whether `line` starts with a row whose blanks are a sign such as 'o', '#' or '+', and has at most
 * a label after it. If so, that sign is the row's blank and its flaw. */
bool nf_read_odd_row(nf_slice line, nf_row *row);

/* The digit, or 0 for a blank, if `text` is one cell, such as 7, 7.0, ".", "" or null; else -1. */
int nf_single_cell(nf_slice text);

/* Whether `text` is like "7.": a cell where all are so, as NumPy prints them, and else a slip. */
static inline bool nf_ends_in_point(nf_slice text) {
    return nf_length(text) == 2 && text.begin[1] == '.';
}

#endif
