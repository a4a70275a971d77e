/* Transforms the grids inside a record, keeping the way that each is spelled: its sign for a blank,
 * and any brackets, commas and quotes round its cells. */
#include <string.h>

#include "text/write/result.h"

typedef struct token {
    const char *start;
    size_t length;
} token;

/* The length of the cell that starts at `at`, with quotes if it has them to itself; or 0. */
static size_t cell_length(const char *at, const char *end) {
    static const char signs[] = "0123456789._*-";
    size_t left = (size_t)(end - at);
    if (left >= 4 && (memcmp(at, "null", 4) == 0 || memcmp(at, "None", 4) == 0))
        return 4;
    bool quote = *at == '"' || *at == '\'';
    if (quote && left >= 2 && at[1] == *at)
        return 2;
    if (quote && left >= 3 && at[2] == *at &&
        (at[1] == ' ' || memchr(signs, at[1], sizeof signs - 1)))
        return 3;
    return memchr(signs, *at, sizeof signs - 1) != NULL;
}

/* Finds the cells of `grid` in its text; false if they cannot be told from their framing. */
static bool find_cells(const char *at, const char *end, const nf_grid *grid, token *cells) {
    int count = 0;
    while (at < end) {
        size_t length = cell_length(at, end);
        if (length) {
            char sign = at[length == 3];
            int digit = sign >= '1' && sign <= '9' ? sign - '0' : 0;
            if (count == NF_CELLS || grid->cells[count] != digit)
                return false;
            cells[count++] = (token){at, length};
        }
        at += length ? length : 1;
    }
    return count == NF_CELLS;
}

static void respell_line(nf_text *text, const char *source, const nf_grid *old,
                         const nf_grid *new) {
    const uint8_t *blank = memchr(old->cells, 0, NF_CELLS);
    char sign = blank ? source[blank - old->cells] : '.';
    char *line = nf_text_extend(text, NF_CELLS);
    for (int cell = 0; line && cell < NF_CELLS; cell++)
        line[cell] = (char)(new->cells[cell] ? '0' + new->cells[cell] : sign);
}

/* Writes `new` as `source` spells `old`. A symmetry keeps the number of blanks, so `old` has a
 * model for every cell that `new` needs. */
static void respell(nf_text *text, const char *source, size_t length, const nf_grid *old,
                    const nf_grid *new) {
    token cells[NF_CELLS], blank = {".", 1}, clue = {"1", 1};
    if (length == NF_CELLS) {
        respell_line(text, source, old, new);
        return;
    }
    if (!find_cells(source, source + length, old, cells)) {
        const char *quote = source[0] == '[' ? "\"" : "";
        nf_write_string(text, quote);
        nf_write_grid(text, new);
        nf_write_string(text, quote);
        return;
    }
    for (int cell = 0; cell < NF_CELLS; cell++)
        *(old->cells[cell] ? &clue : &blank) = cells[cell];
    const char *at = source;
    for (int cell = 0; cell < NF_CELLS; cell++) {
        token model = new->cells[cell] ? clue : blank;
        nf_write_bytes(text, at, (size_t)(cells[cell].start - at));
        char *room = nf_text_extend(text, model.length);
        if (!room)
            return;
        memcpy(room, model.start, model.length);
        if (new->cells[cell])
            room[model.length == 3] = (char)('0' + new->cells[cell]);
        at = cells[cell].start + cells[cell].length;
    }
    nf_write_bytes(text, at, (size_t)(source + length - at));
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/* Copies the bytes between the named columns. A further copy of the solution, such as one that an
 * earlier command appended, is transformed too. */
static void write_between(nf_text *text, const nf_result *result, size_t at, size_t end) {
    const char *source = result->record->text;
    size_t copied = at;
    while (at + NF_CELLS <= end) {
        size_t run = 0;
        while (at + run < end && is_digit(source[at + run]))
            run++;
        nf_grid grid;
        for (size_t cell = 0; run == NF_CELLS && cell < NF_CELLS; cell++)
            grid.cells[cell] = (uint8_t)(source[at + cell] - '0');
        if (run == NF_CELLS && nf_is_solution(result->puzzle, &grid) &&
            nf_transform_apply(result->transform, &grid, &grid) == NF_OK) {
            nf_write_bytes(text, source + copied, at - copied);
            nf_write_grid(text, &grid);
            copied = at + run;
        }
        at += run + 1;
    }
    nf_write_bytes(text, source + copied, end - copied);
}

/* A damaged solution cannot be transformed and would be stale, so it is left out. A word stays. */
static void write_solution(nf_text *text, const nf_result *result, nf_span span) {
    static const nf_grid blank;
    const char *source = result->record->text + span.start;
    nf_grid solution;
    if (memcmp(result->old_solution, &blank, sizeof blank) != 0 &&
        nf_transform_apply(result->transform, result->old_solution, &solution) == NF_OK)
        respell(text, source, span.length, result->old_solution, &solution);
    else if (result->solution && (span.length == 0 || is_digit(source[0])))
        nf_write_grid(text, result->solution);
    else if (span.length > 0 && source[0] == '[')
        nf_write_string(text, "[]");
    else if (span.length < NF_CELLS / 2)
        nf_write_bytes(text, source, span.length);
}

void nf_write_transformed(nf_text *text, const nf_result *result, size_t length) {
    const nf_record *record = result->record;
    nf_span puzzle = record->puzzle, solution = record->solution;
    bool has_solution = result->old_solution && nf_has_solution_field(record);
    size_t at = 0;
    if (has_solution && solution.start < puzzle.start) {
        write_between(text, result, at, solution.start);
        write_solution(text, result, solution);
        at = solution.start + solution.length;
    }
    write_between(text, result, at, puzzle.start);
    respell(text, record->text + puzzle.start, puzzle.length, result->puzzle, result->made);
    at = puzzle.start + puzzle.length;
    if (has_solution && solution.start > puzzle.start) {
        write_between(text, result, at, solution.start);
        write_solution(text, result, solution);
        at = solution.start + solution.length;
    }
    write_between(text, result, at, length);
}
