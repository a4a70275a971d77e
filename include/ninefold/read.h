/* Reading puzzles from text in any common layout: lists, tables, drawn grids, JSON and source
 * code. docs/formats.md gives the rules. Text is UTF-8 or any other superset of ASCII, and need
 * not end in a NUL. */
#ifndef NINEFOLD_READ_H
#define NINEFOLD_READ_H

#include "grid.h"

enum {
    NF_RECORD_LIMIT = 1 << 20, /* the most bytes in one record, or in one skipped line */
    NF_MESSAGE_SIZE = 256      /* room for any message of nf_problem_message */
};

/* Why text could not be read. The numbers never change. */
typedef enum nf_fault {
    NF_FAULT_NONE = 0,

    /* These spoil one record. */
    NF_FAULT_CHARACTER = 1,    /* `found` stands where cell number `count` should */
    NF_FAULT_CELL_COUNT = 2,   /* a puzzle of `count` cells */
    NF_FAULT_ZEROS_LOST = 3,   /* `count` digits, as if leading zeros had been dropped */
    NF_FAULT_ROUNDED = 4,      /* a number such as 5.3E+80 */
    NF_FAULT_OTHER_SIZE = 5,   /* a puzzle with `count` cells a side */
    NF_FAULT_ROW_LENGTH = 6,   /* a row of `count` cells */
    NF_FAULT_ROW_COUNT = 7,    /* a grid of `count` rows */
    NF_FAULT_GRID_EDGE = 8,    /* empty fields leave in doubt where a grid starts */
    NF_FAULT_NO_VALUE = 9,     /* the puzzle's column or key is empty or missing */
    NF_FAULT_NOT_PUZZLE = 10,  /* it holds `found` instead */
    NF_FAULT_UNCLOSED = 11,    /* a bracket that is never closed */
    NF_FAULT_PASSED_ON = 12,   /* the word "unreadable", from an earlier command */
    NF_FAULT_CROWDED = 21,     /* a second puzzle on the line, unrelated to the first */
    NF_FAULT_FIELD_COUNT = 22, /* a row of `count` fields, where each cell has a column */

    /* These end the input. */
    NF_FAULT_NO_PUZZLE = 13,
    NF_FAULT_NO_COLUMN = 14, /* the options name the column `found`, which is not there */
    NF_FAULT_TOO_LONG = 15,  /* past NF_RECORD_LIMIT */
    NF_FAULT_TOO_DEEP = 16,  /* brackets nested more than `count` deep */
    NF_FAULT_BINARY = 17,
    NF_FAULT_UTF16 = 18,
    NF_FAULT_GZIP = 19,   /* damaged or truncated compressed data; from ninefold/stream.h */
    NF_FAULT_SEVERAL = 20 /* nf_read_puzzle found a second record */
} nf_fault;

typedef struct nf_problem {
    uint64_t line;   /* from 1; 0 if the problem is with the input as a whole */
    uint64_t column; /* in characters, from 1; 0 if `line` is */
    nf_fault cause;
    uint32_t count;
    char found[32]; /* printable UTF-8, ending in a NUL */
} nf_problem;

/* Words `problem` as "what was found; what would work", without its place. Writes at most `size`
 * bytes, ending in a NUL unless `size` is 0, and returns `message`. */
NF_API const char *nf_problem_message(const nf_problem *problem, char *message, size_t size);

typedef struct nf_puzzle {
    nf_grid grid; /* the clues, or the placed digits of `marks` */
    bool has_marks;
    nf_marks marks; /* set only if `has_marks` */
} nf_puzzle;

/* Reads the one puzzle in `text`. Returns NF_BAD_INPUT, and fills *problem unless it is NULL, if
 * there is none, a damaged one or more than one. Never allocates. */
NF_API nf_status nf_read_puzzle(const char *text, size_t length, nf_puzzle *puzzle,
                                nf_problem *problem);

typedef enum nf_record_kind {
    NF_RECORD_GRID = 0,
    NF_RECORD_MARKS = 1,
    NF_RECORD_VERDICT = 2, /* a word such as "multiple" in a puzzle's place: see `puzzle` */
    NF_RECORD_UNREADABLE = 3,

    /* Text between records, given only under nf_read_options.keep_text. */
    NF_RECORD_HEADER = 4, /* the names of a table's columns */
    NF_RECORD_SKIPPED = 5 /* a title, a comment or an empty line; not the border of a grid */
} nf_record_kind;

typedef enum nf_layout {
    NF_LAYOUT_LINE = 0,   /* a line, or a row of a table */
    NF_LAYOUT_DRAWN = 1,  /* rows of cells on several lines */
    NF_LAYOUT_OBJECT = 2, /* a JSON object, from '{' to '}', perhaps on several lines */
    NF_LAYOUT_VALUE = 3   /* any other value inside brackets: a string or an array */
} nf_layout;

/* A part of a record's text. */
typedef struct nf_span {
    uint32_t start, length;
} nf_span;

/* Where a record came from. */
typedef struct nf_record {
    const char *text; /* its bytes as they came, with any byte order mark; no NUL follows */
    uint64_t number;  /* records before it in the input, not counting headers and skipped text */
    uint64_t line;    /* where it starts, from 1 */
    uint32_t length;  /* of `text`, without the line ending */

    /* The values, without their quotes; a JSON array keeps its brackets. `solution` is empty
     * unless the options ask for it and the record has one; in a header, it is the name. */
    nf_span puzzle, solution;

    uint16_t missing_fields; /* how many fewer than its header has; set only under `keep_text` */
    uint8_t ending;          /* bytes of line ending that follow `length` in `text`; may be 0 */
    uint8_t kind;            /* an nf_record_kind */
    uint8_t layout;          /* an nf_layout */
    char separator;          /* between the fields of a line: one of ",;:|\t ", or 0 if only one */
    bool spare_field; /* it ends in an empty field that its header lacks; as missing_fields */
    bool enclosed;    /* it stands among brackets or code that `keep_text` does not give */
} nf_record;

/* Records as parallel arrays, so that `grids` can go straight to a batch call. The caller
 * provides the arrays, or has nf_records_open do it. */
typedef struct nf_records {
    size_t capacity, count;
    size_t plain; /* how many are NF_RECORD_GRID; usually all */
    nf_record *records;
    nf_grid *grids;  /* for marks, the placed digits; for what is no puzzle, a grid that clashes */
    nf_marks *marks; /* set for NF_RECORD_MARKS only */
    nf_problem *problems; /* set for NF_RECORD_UNREADABLE only */
    nf_grid *solutions;   /* set if the options ask for them; blank where missing or damaged */
} nf_records;

/* Allocates empty arrays for `capacity` records, at least 1. Close them even after a failure. */
NF_API nf_status nf_records_open(nf_records *records, size_t capacity);
NF_API void nf_records_close(nf_records *records);

/* A NULL pointer, like a zeroed struct, asks for the puzzles alone, wherever they are.
 * A column is a name from the header, a JSON key, or a number from 1. */
typedef struct nf_read_options {
    const char *column;   /* the puzzles' column; NULL to find it */
    const char *solution; /* the solutions' column; "" to find it, if any; NULL to read none */
    bool keep_text;       /* also give headers and skipped lines, to copy the input */
} nf_read_options;

/* Reads one input, piece by piece. Use it from one thread at a time. */
typedef struct nf_reader nf_reader;

/* Starts an input. The strings of `options` must outlive the reader, which the caller closes. */
NF_API nf_status nf_reader_open(const nf_read_options *options, nf_reader **reader);

/* Frees `reader`, which may be NULL. */
NF_API void nf_reader_close(nf_reader *reader);

/* What follows the text given to nf_read. */
typedef enum nf_sequel {
    NF_INPUT_ENDS = 0,
    NF_INPUT_CONTINUES = 1,
    NF_INPUT_PAUSES = 2 /* its writer may be waiting for an answer: do not look past a record */
} nf_sequel;

/* Adds the records at the start of `text` to `records`, until that is full or no whole record is
 * left, and sets *used to the bytes consumed. The next call must start with the bytes that were
 * not. If `records` still has room, fewer than 2 * NF_RECORD_LIMIT are left, and after
 * NF_INPUT_ENDS the input is finished. Records point into `text`. Never allocates.
 *
 * A damaged record is not a failure: it is added as NF_RECORD_UNREADABLE. NF_BAD_INPUT means that
 * reading cannot go on, or that the input ended without any record; *problem, unless NULL, says
 * why, and the records added before that are good. */
NF_API nf_status nf_read(nf_reader *reader, const char *text, size_t length, nf_sequel sequel,
                         nf_records *records, size_t *used, nf_problem *problem);

#endif
