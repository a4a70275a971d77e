/* A field or a string as a puzzle. What comes close to one is damaged, never just text. */
#include "value.h"

#include "core/geometry.h"
#include "scan.h"

enum { MARK_PLACES = 9 * NF_CELLS, HALF_A_PUZZLE = 50, FEWEST_CLUES = 17 };

static void set_grid_kind(nf_value *value) {
    bool full = !memchr(value->puzzle.grid.cells, 0, NF_CELLS);
    value->kind = full ? NF_VALUE_FULL : NF_VALUE_PUZZLE;
}

static void set_marks(nf_value *value) {
    value->puzzle.has_marks = true;
    nf_grid_from_marks(&value->puzzle.marks, &value->puzzle.grid);
    value->kind = NF_VALUE_PUZZLE;
}

void nf_set_cells(nf_value *value, const uint16_t cells[NF_CELLS]) {
    nf_puzzle *puzzle = &value->puzzle;
    uint16_t several = 0;
    for (int cell = 0; cell < NF_CELLS; cell++) { /* no branch and no table, so it vectorises */
        uint16_t mask = cells[cell] & NF_ALL_DIGITS;
        several |= mask & (mask - 1);
        puzzle->marks.cells[cell] = mask ? mask : NF_ALL_DIGITS;
        puzzle->grid.cells[cell] = (uint8_t)(((mask & 0x155) != 0) + 2 * ((mask & 0x066) != 0) +
                                             4 * ((mask & 0x078) != 0) + 8 * ((mask & 0x180) != 0));
    }
    puzzle->has_marks = false;
    if (several)
        set_marks(value);
    else
        set_grid_kind(value);
}

void nf_set_flaw(nf_value *value, nf_flaw flaw) {
    value->kind = NF_VALUE_DAMAGED;
    value->flaw = flaw;
}

nf_flaw nf_count_flaw(const char *at, size_t count) {
    static const uint8_t other_sides[] = {4, 6, 12, 16, 25};
    for (size_t i = 0; i < sizeof other_sides; i++)
        if (count == (size_t)other_sides[i] * other_sides[i])
            return nf_flaw_at(NF_FAULT_OTHER_SIZE, at, other_sides[i]);
    return nf_flaw_at(NF_FAULT_CELL_COUNT, at, count);
}

/* Whether `text` is a number of 50 to 81 digits as a spreadsheet rounds it: 5.3007E+80. */
static bool is_rounded(nf_slice text) {
    if (nf_length(text) < 5)
        return false;
    long exponent = nf_small_number((nf_slice){text.end - 2, text.end});
    const char *mark = text.end[-3] == '+' ? text.end - 4 : text.end - 3;
    return exponent >= HALF_A_PUZZLE && exponent <= NF_CELLS && nf_lower(*mark) == 'e' &&
           (mark[1] == '+' || text.begin[1] == '.') &&
           nf_is_only((nf_slice){text.begin, mark}, "0123456789.");
}

/* Whether `word` is meant as a puzzle, and is not a name, a hash, a number or a ruled line. */
static bool resembles_puzzle(const nf_word *word) {
    size_t size = nf_word_size(word);
    if (size < NF_LONG_WORD)
        return false;
    if (word->letters > 0 && word->clues >= FEWEST_CLUES && nf_contains(word->text, "\xE2\x80\xA6"))
        return true; /* a word processor has made ellipses of its dots */
    if (word->clues < 4) {
        bool near_size = (size >= NF_CELLS - 9 && size <= NF_CELLS + 9) || size == MARK_PLACES;
        bool dotted = nf_contains(word->text, "....") || nf_contains(word->text, "0000");
        return near_size && (dotted || (word->clues > 0 && word->letters == 0));
    }
    if (size < HALF_A_PUZZLE)
        return word->letters <= 1;
    if (size == 64 || size == 128)
        return word->letters < 4 || !nf_is_only(word->text, "0123456789abcdefABCDEF");
    return 2 * word->letters <= size || (size == NF_CELLS && word->clues >= FEWEST_CLUES);
}

/* The blank that `text` uses most. Any other is taken for a slip. */
static char commonest_blank(nf_slice text) {
    size_t counts[128] = {0};
    char commonest = '.';
    while (!nf_is_empty(text)) {
        nf_symbol symbol = nf_symbol_at(text.begin, text.end);
        if (symbol.blank && ++counts[(int)symbol.blank] > counts[(int)commonest])
            commonest = symbol.blank;
        text.begin += symbol.length;
    }
    return commonest;
}

/* Reads `size` symbols as 81 cells, or as 729 places for pencil marks. */
static void read_run(nf_slice text, size_t size, nf_value *value) {
    char blank = commonest_blank(text);
    size_t places = size == MARK_PLACES ? 9 : 1, place = 0;
    uint16_t cells[NF_CELLS] = {0};
    nf_flaw flaw = nf_count_flaw(text.begin, size);
    for (const char *at = text.begin; at < text.end && flaw.cause != NF_FAULT_OTHER_SIZE;) {
        at += *at == '+' && at + 1 < text.end && nf_is_digit(at[1]);
        nf_symbol symbol = nf_symbol_at(at, text.end);
        bool clue = symbol.class == NF_CLUE && (places == 1 || symbol.digit == place % 9 + 1);
        size_t cell = place++ / places;
        if (cell == NF_CELLS)
            break;
        if (!clue && symbol.blank != blank) {
            flaw = (nf_flaw){NF_FAULT_CHARACTER, at, cell, {at, at + symbol.length}};
            break;
        }
        cells[cell] |= nf_digit_bit(symbol.digit);
        at += symbol.length;
    }
    if (flaw.cause != NF_FAULT_CELL_COUNT || size != places * NF_CELLS) {
        nf_set_flaw(value, flaw);
    } else if (places == 1) {
        nf_set_cells(value, cells);
    } else {
        memcpy(value->puzzle.marks.cells, cells, sizeof cells);
        set_marks(value);
    }
}

static void read_word(const nf_word *word, nf_value *value) {
    size_t size = nf_word_size(word);
    value->text = word->text;
    if (nf_length(word->text) == NF_CELLS &&
        nf_convert_plain(word->text.begin, &value->puzzle.grid)) {
        value->puzzle.has_marks = false;
        set_grid_kind(value);
    } else if (is_rounded(word->text)) {
        nf_set_flaw(value, nf_flaw_at(NF_FAULT_ROUNDED, word->text.begin, 0));
        value->flaw.found = word->text;
    } else {
        read_run(word->text, size, value);
        bool has_zeros = memchr(word->text.begin, '0', nf_length(word->text));
        if (size < NF_CELLS && size >= HALF_A_PUZZLE && has_zeros && *word->text.begin != '0' &&
            nf_is_only(word->text, "0123456789"))
            value->flaw.cause = NF_FAULT_ZEROS_LOST;
        if (size < HALF_A_PUZZLE)
            value->kind = NF_VALUE_FRAGMENT;
    }
}

/* Reads the first word that is, or was, a puzzle with blanks; failing that, the next best. */
static void read_best_word(nf_slice text, nf_value *value) {
    nf_word word;
    while (value->kind < NF_VALUE_DAMAGED && nf_next_word(&text, &word)) {
        if (!resembles_puzzle(&word) && !is_rounded(word.text))
            continue;
        nf_value candidate = {.kind = NF_VALUE_OTHER};
        read_word(&word, &candidate);
        if (candidate.kind > value->kind)
            *value = candidate;
    }
}

/* Takes a line off the front of *rest. Inside a string, an escape ends it too. */
static nf_slice next_segment(nf_slice *rest) {
    nf_slice line = *rest;
    for (const char *at = line.begin; at < line.end; at++) {
        bool escape = *at == '\\' && at + 1 < line.end && (at[1] == 'n' || at[1] == 'r');
        if (escape || *at == '\n' || *at == '\r') {
            rest->begin = at + 1 + escape;
            return (nf_slice){line.begin, at};
        }
    }
    rest->begin = rest->end;
    return line;
}

/* Reads cells in framing, on one line or as rows of nine. Leaves `value` alone if they are few. */
static void read_framed(nf_slice text, nf_value *value) {
    uint16_t cells[NF_CELLS];
    size_t count = 0;
    nf_flaw flaw = {.cause = NF_FAULT_NONE};
    char separator = 0;
    for (nf_slice rest = text; !nf_is_empty(rest);) {
        nf_slice line = next_segment(&rest);
        nf_row row;
        nf_read_row(line, &row);
        bool blank_row =
            row.kind == NF_ROW_RULE && row.blank && row.blank != '-' && !row.flaw.cause;
        if ((row.kind != NF_ROW_CELLS && !blank_row) || (row.labelled && row.width < 9))
            continue;
        size_t first = row.name.begin != NULL;
        row.width -= first;
        if (row.width == NF_CELLS + 1 && row.blank && line.end[-1] == row.separator)
            row.width--; /* a final separator, where blanks are written out */
        if (!flaw.cause && row.flaw.cause) {
            flaw = row.flaw;
            flaw.count += count;
        } else if (!flaw.cause && row.width < NF_WIDE_ROW && row.width % 9 != 0) {
            flaw = nf_flaw_at(NF_FAULT_ROW_LENGTH, line.begin, row.width);
        } else if (!flaw.cause && row.width == NF_CELLS && !row.even) {
            return; /* such as 80 cells and a rating */
        } else if (!flaw.cause && row.marks.begin && row.blank) {
            flaw = (nf_flaw){NF_FAULT_NOT_PUZZLE, row.marks.begin, 0, row.marks};
        }
        if (count + row.width <= NF_CELLS)
            memcpy(cells + count, row.cells + first, row.width * sizeof *cells);
        count += row.width;
        separator = (char)(row.separator ? row.separator : separator);
    }
    bool sound = count == NF_CELLS && !flaw.cause;
    if (!sound && (count < NF_WIDE_ROW || value->kind != NF_VALUE_OTHER))
        return;
    value->text = text;
    value->framed = true;
    value->separator = separator;
    if (sound)
        nf_set_cells(value, cells);
    else
        nf_set_flaw(value, flaw.cause ? flaw : nf_count_flaw(text.begin, count));
}

nf_slice nf_leading_cells(nf_slice line) {
    const nf_slice none = {line.begin, line.begin};
    const char *at = line.begin;
    char separator = 0;
    for (int field = 0; field < NF_CELLS; field++) {
        at += at < line.end && (nf_is_digit(*at) || *at == '.');
        if (line.end - at < 3 || (field ? *at != separator : !nf_is_one_of(*at, ",;\t")))
            return none;
        separator = *at++;
    }
    bool is_cell = at[0] == separator || at[1] == separator;
    bool is_solution = line.end - at == 2 * NF_CELLS - 1;
    for (ptrdiff_t i = 0; is_solution && i < line.end - at; i++)
        is_solution = i % 2 ? at[i] == separator : at[i] >= '1' && at[i] <= '9';
    return is_cell && !is_solution ? none : (nf_slice){line.begin, at - 1};
}

/* Reads exactly 81 digits and spaces, where the spaces are blanks. */
static bool read_with_spaces(nf_slice text, nf_value *value) {
    if (nf_length(text) != NF_CELLS || !nf_is_only(text, " 123456789") || !nf_contains(text, "  "))
        return false;
    size_t clues = 0, run = 0;
    for (int cell = 0; cell < NF_CELLS && run < NF_LONG_WORD; cell++) {
        bool clue = text.begin[cell] != ' ';
        value->puzzle.grid.cells[cell] = (uint8_t)(clue ? text.begin[cell] - '0' : 0);
        clues += clue;
        run = clue ? run + 1 : 0;
    }
    if (clues < FEWEST_CLUES || run == NF_LONG_WORD || nf_contains(text, "123456789"))
        return false;
    value->kind = NF_VALUE_PUZZLE;
    value->framed = true;
    return true;
}

/* Reads a game ID of Simon Tatham's Solo, in which the letters count runs of blanks. */
static bool read_solo(nf_slice text, nf_value *value) {
    if (nf_length(text) < 8 || memcmp(text.begin, "3x3:", 4) != 0)
        return false;
    uint16_t cells[NF_CELLS] = {0};
    size_t count = 0;
    for (const char *at = text.begin + 4; at < text.end; at++) {
        if (*at >= 'a' && *at <= 'z')
            count += (size_t)(*at - 'a') + 1;
        else if (*at >= '1' && *at <= '9')
            cells[count++ % NF_CELLS] = (uint16_t)nf_digit_bit(*at - '0');
        else if (*at != '_')
            return false;
    }
    value->framed = true;
    if (count == NF_CELLS)
        nf_set_cells(value, cells);
    else
        nf_set_flaw(value, nf_count_flaw(text.begin, count));
    return true;
}

/* Whether `text` is 81 characters that a slip, or a blank such as '#', has split into words. */
static bool is_split_run(nf_slice text, const nf_value *best) {
    if (nf_length(text) != NF_CELLS || memchr(text.begin, ' ', NF_CELLS))
        return false;
    if (best->kind != NF_VALUE_OTHER)
        return nf_length(best->text) < NF_CELLS;
    return nf_is_only(text, "123456789#$%&+@^~") && !nf_is_only(text, "#$%&+@^~");
}

void nf_read_value(nf_slice text, nf_value *value) {
    value->kind = NF_VALUE_OTHER;
    value->text = text;
    value->framed = value->puzzle.has_marks = false;
    value->separator = 0;
    if (nf_length(text) == NF_CELLS && nf_convert_plain(text.begin, &value->puzzle.grid)) {
        set_grid_kind(value);
        return;
    }
    if (read_with_spaces(text, value))
        return;
    value->text = text = nf_trim(text);
    nf_fault cause = nf_is_empty(text) ? NF_FAULT_NO_VALUE : NF_FAULT_NOT_PUZZLE;
    value->flaw = (nf_flaw){cause, text.begin, 0, text};
    if (nf_is_among(text,
                    NF_WORDS("none", "multiple", "invalid", "gave-up", "wrong", "unique", "valid",
                             "unreadable"),
                    false)) {
        value->kind = NF_VALUE_VERDICT;
        value->flaw.cause = nf_contains(text, "unreadable") ? NF_FAULT_PASSED_ON : NF_FAULT_NONE;
        return;
    }
    if (nf_length(text) < 5 || read_solo(text, value))
        return;
    nf_slice cells = nf_leading_cells(text);
    if (!nf_is_empty(cells))
        read_framed(cells, value);
    if (nf_is_readable(value))
        return;
    read_best_word(text, value);
    if (value->flaw.cause == NF_FAULT_ROUNDED && value->text.begin - text.begin == 2)
        value->flaw = (nf_flaw){NF_FAULT_ROUNDED, text.begin, 0, text}; /* a decimal comma */
    if (nf_is_readable(value) || nf_length(text) < NF_WIDE_ROW)
        return;
    if (is_split_run(text, value)) {
        nf_value whole = {.text = text};
        read_run(text, NF_CELLS, &whole);
        if (whole.kind == NF_VALUE_DAMAGED && whole.flaw.cause == NF_FAULT_CHARACTER)
            *value = whole;
    } else {
        read_framed(text, value);
    }
}
