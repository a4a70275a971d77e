/* Writing: a growing text buffer, and puzzles as lines or drawings.
 *
 * Every nf_write_ function appends to an nf_text. None reports an error: if memory runs out, the
 * text remembers, and the caller looks once at the end. */
#ifndef NINEFOLD_WRITE_H
#define NINEFOLD_WRITE_H

#include "grid.h"

/* Start from a zeroed struct and finish with nf_text_free. Set `length` to 0 to reuse one.
 * A text may instead start on the caller's own `bytes`, if it is never freed and its length always
 * stays below `capacity`. */
typedef struct nf_text {
    char *bytes; /* NULL while nothing is written; ends in a NUL only after nf_text_string */
    size_t length, capacity;
    bool failed; /* memory ran out, so the text is incomplete; stays set until nf_text_free */
} nf_text;

/* The numbers never change. */
typedef enum nf_format {
    NF_FORMAT_LINE = 0,
    NF_FORMAT_GRID = 1,
    NF_FORMAT_CSV = 2,
    NF_FORMAT_JSON = 3 /* one object a line */
} nf_format;

/* "line", "grid", "csv" or "json"; NULL for any other value. */
NF_API const char *nf_format_name(nf_format format);

/* Lengthens `text` by `count` bytes, which the caller fills in. Returns them, or NULL if memory
 * has run out. The pointer lasts until the next write. */
NF_API char *nf_text_extend(nf_text *text, size_t count);

/* The text as a C string, which lasts until the next write; NULL if memory has run out. */
NF_API const char *nf_text_string(nf_text *text);

/* Frees the bytes and zeroes `text`. */
NF_API void nf_text_free(nf_text *text);

/* In these, the source must not lie inside `text`. */
NF_API void nf_write_bytes(nf_text *text, const char *bytes, size_t count);
NF_API void nf_write_string(nf_text *text, const char *string);
NF_API void nf_write_char(nf_text *text, char character);
NF_API void nf_write_number(nf_text *text, uint64_t number);

/* A number of tenths with its decimal point: 72 is "7.2". */
NF_API void nf_write_tenths(nf_text *text, unsigned tenths);

/* The name of a cell from 0 to 80, such as "r4c7". */
NF_API void nf_write_cell(nf_text *text, int cell);

/* A JSON string, with its quotes. Each byte that is not part of valid UTF-8 becomes U+FFFD. */
NF_API void nf_write_json_string(nf_text *text, const char *bytes, size_t count);

/* A field of a table whose fields are parted by `separator`, quoted as RFC 4180 asks if it holds
 * the separator, a quote or a line break. */
NF_API void nf_write_csv_field(nf_text *text, const char *bytes, size_t count, char separator);

/* 81 characters with '.' for a blank, and no newline. Cells must be at most 9. */
NF_API void nf_write_grid(nf_text *text, const nf_grid *grid);

/* 729 characters, nine a cell, with '.' for a missing candidate, and no newline. */
NF_API void nf_write_marks(nf_text *text, const nf_marks *marks);

/* A line for each result of nf_solve_batch: the solution if the verdict is NF_UNIQUE and
 * `solutions` is not NULL, and otherwise the verdict's name. */
NF_API void nf_write_answers(nf_text *text, const uint8_t *verdicts, const nf_grid *solutions,
                             size_t count);

/* Draws `grid` in 13 lines. If `clues` is not NULL, its digits are set apart from the others with
 * the escape sequences of a terminal. */
NF_API void nf_draw_grid(nf_text *text, const nf_grid *grid, const nf_grid *clues);

#endif
