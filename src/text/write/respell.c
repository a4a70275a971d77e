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

static uint8_t digit_of(token cell) {
    char sign = cell.start[cell.length == 3];
    return (uint8_t)(sign >= '1' && sign <= '9' ? sign - '0' : 0);
}

/* Finds the cells of `grid` in its text; false if they cannot be told from their framing. */
static bool find_cells(const char *at, const char *end, const nf_grid *grid, token *cells) {
    int count = 0;
    while (at < end) {
        size_t length = cell_length(at, end);
        if (length) {
            if (count == NF_CELLS || grid->cells[count] != digit_of((token){at, length}))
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

/* Writes `new` with a field for each cell and empty ones for blanks, if `source` has 81 fields. */
static bool respell_fields(nf_text *text, const char *source, size_t length, const nf_grid *new) {
    for (const char *separator = ",;\t"; *separator; separator++) {
        size_t fields = 1;
        for (size_t at = 0; at < length; at++)
            fields += source[at] == *separator;
        if (fields != NF_CELLS || source[0] == '[')
            continue;
        for (int cell = 0; cell < NF_CELLS; cell++) {
            nf_write_bytes(text, separator, cell > 0);
            if (new->cells[cell])
                nf_write_number(text, new->cells[cell]);
        }
        return true;
    }
    return false;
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
        if (respell_fields(text, source, length, new))
            return;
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

static bool is_letter(char byte) {
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

/* Reads a grid from `start` on that has all the clues of `puzzle`, as its solution has, or only
 * clues of it, as its minimal form has. Returns its length, or 0 if there is none. */
static size_t read_relative(const char *start, const char *end, const nf_grid *puzzle,
                            nf_grid *grid) {
    enum { WIDEST_GAP = 64, FEWEST_CLUES = 17 };
    bool has_all = true, has_only = true;
    int clues = 0;
    const char *at = start;
    for (int cell = 0; cell < NF_CELLS; cell++) {
        size_t length = 0;
        for (int gap = 0; at < end && !(length = cell_length(at, end)); at++, gap++)
            if (cell == 0 || gap == WIDEST_GAP || (is_letter(*at) && at[-1] != '\\'))
                return 0;
        if (length == 0)
            return 0;
        grid->cells[cell] = digit_of((token){at, length});
        bool same = grid->cells[cell] == puzzle->cells[cell];
        has_all &= same || !puzzle->cells[cell];
        has_only &= same || !grid->cells[cell];
        clues += grid->cells[cell] != 0;
        if (!has_all && !has_only)
            return 0;
        at += length;
    }
    bool valid;
    bool whole = (at == end || !is_digit(*at)) && nf_check_rules(grid, &valid, NULL) == NF_OK;
    return whole && valid && (has_all || clues >= FEWEST_CLUES) ? (size_t)(at - start) : 0;
}

/* A puzzle that is in minlex form already equals its `canon` column, which no symmetry changes. */
static bool is_own_form(const nf_grid *puzzle, const nf_grid *copy) {
    nf_grid form;
    return memcmp(puzzle, copy, sizeof form) == 0 && nf_canon(puzzle, NULL, &form) == NF_OK &&
           memcmp(puzzle, &form, sizeof form) == 0;
}

/* Copies the bytes between the named columns. Any further copy of the puzzle or its solution, such
 * as one in an object's metadata or one that an earlier command appended, is transformed too. */
static void write_between(nf_text *text, const nf_result *result, size_t at, size_t end) {
    const char *source = result->record->text;
    size_t copied = at;
    while (at + NF_CELLS <= end) {
        nf_grid old, new;
        bool starts = at == copied || !is_digit(source[at - 1]);
        size_t length = starts ? read_relative(source + at, source + end, result->puzzle, &old) : 0;
        if (length && !(length == NF_CELLS && is_own_form(result->puzzle, &old)) &&
            nf_transform_apply(result->transform, &old, &new) == NF_OK) {
            nf_write_bytes(text, source + copied, at - copied);
            respell(text, source + at, length, &old, &new);
            copied = at + length;
        }
        at += length ? length : 1;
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
