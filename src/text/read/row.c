/* A line as a row of cells. Explicit cells may stand in any framing. Blanks may also be implied,
 * by an empty field between separators or by a space between the bars of a box. */
#include "row.h"

/* Adds the symbol at `at`. A second kind of blank is more likely a slip than a blank. */
static void add_symbol(nf_row *row, const char *at, nf_symbol symbol) {
    if (symbol.class == NF_BLANK && !row->blank)
        row->blank = symbol.blank;
    if (symbol.class == NF_CLUE)
        nf_add_cell(row, nf_digit_bit(symbol.digit));
    else if (symbol.class == NF_BLANK && symbol.blank == row->blank)
        nf_add_cell(row, 0);
    else if (symbol.class <= NF_LETTER)
        nf_add_stranger(row, (nf_slice){at, at + symbol.length});
}

int nf_single_cell(nf_slice text) {
    if (nf_is_empty(text))
        return 0;
    nf_symbol first = nf_symbol_at(text.begin, text.end);
    int digit = first.class <= NF_BLANK ? first.digit : -1;
    nf_slice rest = {text.begin + first.length, text.end};
    if (nf_is_empty(rest))
        return digit;
    if (first.class == NF_LETTER)
        return nf_is_among(text, NF_WORDS("null", "none", "nil", "nan", "na", "undefined"), true)
                   ? 0
                   : -1;
    if (!nf_is_digit(*text.begin))
        return -1;
    if (*rest.begin == '.') {
        do
            rest.begin++;
        while (!nf_is_empty(rest) && *rest.begin == '0');
    }
    return nf_is_empty(rest) || nf_is_among(rest, NF_WORDS("e+00"), true) ? digit : -1;
}

/* The digits of `text` as a mask, or 0 unless they are pencil marks: distinct, and either
 * packed or each in its own place of nine. */
static unsigned marks_of(nf_slice text) {
    unsigned mask = 0;
    bool packed = true, in_place = nf_length(text) == 9;
    for (const char *at = text.begin; at < text.end; at++) {
        if (*at == '.' || *at == '0') {
            packed = false;
            continue;
        }
        if (!nf_is_digit(*at) || (mask & nf_digit_bit(*at - '0')))
            return 0;
        mask |= nf_digit_bit(*at - '0');
        in_place &= *at - '1' == at - text.begin;
    }
    return packed || in_place ? mask : 0;
}

/* Adds the whole of `text`, which is not empty, as one cell. */
static void add_whole(nf_row *row, nf_slice text) {
    nf_symbol first = nf_symbol_at(text.begin, text.end);
    int digit = nf_single_cell(text);
    unsigned marks = digit < 0 ? marks_of(text) : 0;
    if (row->width == 0)
        row->pointed = digit >= 0 && nf_ends_in_point(text);
    if (text.begin + first.length == text.end && first.class <= NF_LETTER && !row->pointed) {
        add_symbol(row, text.begin, first);
    } else if (digit >= 0 && nf_ends_in_point(text) == row->pointed) {
        nf_add_cell(row, nf_digit_bit(digit));
    } else if (marks) {
        if (!row->marks.begin)
            row->marks = text;
        nf_add_cell(row, marks);
    } else {
        nf_add_stranger(row, text);
    }
}

static bool is_prose(const nf_word *word) {
    return word->letters > 0 && 2 * word->letters >= nf_word_size(word) &&
           nf_single_cell(word->text) < 0;
}

/* As nf_next_word, but markup such as <td> is framing. */
static bool next_word(nf_slice *rest, nf_word *word) {
    const char *start = rest->begin;
    while (nf_next_word(rest, word)) {
        const char *before = word->text.begin;
        before -= before > start && before[-1] == '/';
        if (before == start || before[-1] != '<' || !word->letters)
            return true;
        while (!nf_is_empty(*rest) && *rest->begin != '>')
            rest->begin++;
    }
    return false;
}

/* Cuts off a comment, the dash of a list, and a label such as "Row 1:" or "grid[0] =". */
static nf_slice without_remarks(nf_slice line, nf_row *row) {
    if (nf_length(line) > 2 && memcmp(line.begin, "- ", 2) == 0 &&
        nf_is_one_of(line.begin[2], "[\"'"))
        line.begin += 2;
    bool worded = nf_symbol_at(line.begin, line.end).class == NF_LETTER;
    for (const char *at = line.begin + 1; at < line.end; at++) {
        if (at[-1] == ' ' && (*at == '#' || (*at == '/' && at + 1 < line.end && at[1] == '/')))
            return (nf_slice){line.begin, at};
        if (worded && (*at == ':' || *at == '=')) {
            line.begin = at + 1;
            row->labelled = true;
            worded = false;
        }
    }
    return line;
}

/* The words of a line that are cells, and whether each is one cell or a group of them. */
typedef struct survey {
    nf_slice text;
    size_t words, symbols, letters;
    size_t singles, marks; /* words that could be one cell; could be pencil marks */
    size_t ascending;      /* words that are the previous word plus one */
    bool even;
} survey;

static survey survey_words(nf_slice line, nf_row *row) {
    survey found = {{line.begin, line.begin}, .even = true};
    long previous = -2;
    nf_word word;
    while (next_word(&line, &word)) {
        bool slip = nf_word_size(&word) <= 2 && found.words > 0 && found.symbols % 9 != 0;
        if (is_prose(&word) && !slip) {
            row->labelled = true;
            if (found.words > 0)
                break;
            found.text = (nf_slice){word.text.end, word.text.end};
            continue;
        }
        bool single = nf_single_cell(word.text) >= 0;
        long number = nf_small_number(word.text);
        found.even &= nf_word_size(&word) * found.words == found.symbols;
        found.text.end = word.text.end;
        found.words++;
        found.symbols += nf_word_size(&word);
        found.letters += single ? 0 : word.letters;
        found.singles += single;
        found.marks += !single && marks_of(word.text) &&
                       (nf_word_size(&word) < 9 || marks_of(word.text) != NF_ALL_DIGITS ||
                        nf_is_among(word.text, NF_WORDS("123456789"), false));
        found.ascending += number == previous + 1;
        previous = number;
    }
    return found;
}

static void read_words(nf_slice line, nf_row *row) {
    survey found = survey_words(line, row);
    bool numbers_columns = found.words > 10 && found.ascending + 1 == found.words;
    bool rating = found.symbols < NF_WIDE_ROW && nf_contains(found.text, "/") &&
                  !nf_contains(found.text, "</");
    if (found.letters > 2 || numbers_columns || rating)
        return;
    bool all_fit = found.singles + found.marks == found.words;
    row->spaced = found.singles == found.words ? found.words != 3
                                               : found.words >= 7 && (all_fit || !found.even);
    row->even = found.even || (row->spaced && all_fit);
    nf_word word;
    while (next_word(&found.text, &word)) {
        if (row->spaced) {
            add_whole(row, word.text);
            continue;
        }
        for (const char *at = word.text.begin; at < word.text.end;) {
            nf_symbol symbol = nf_symbol_at(at, word.text.end);
            add_symbol(row, at, symbol);
            at += symbol.length;
        }
    }
}

static nf_slice without_quotes(nf_slice field) {
    field = nf_trim(field);
    if (nf_length(field) == 5 && memcmp(field.begin, "**", 2) == 0 && nf_is_digit(field.begin[2]) &&
        memcmp(field.begin + 3, "**", 2) == 0)
        return (nf_slice){field.begin + 2, field.begin + 3}; /* bold, in Markdown */
    if (nf_length(field) >= 2 && nf_is_one_of(*field.begin, "\"'") && field.end[-1] == *field.begin)
        return nf_trim((nf_slice){field.begin + 1, field.end - 1});
    return field;
}

/* Whether `at` is `separator`, where '|' stands for any bar. */
static bool separates(const char *at, const char *end, char separator) {
    return separator == '|' ? nf_symbol_at(at, end).class == NF_BAR : *at == separator;
}

/* Adds one field. Returns false if it shows that the line is no row of fields, as the brackets or
 * the label in "Row 1: {5,3,0,..." do. */
static bool add_field(nf_row *row, nf_slice field, size_t *slips) {
    field = without_quotes(field);
    if (nf_is_empty(field)) {
        nf_add_cell(row, NF_EMPTY_FIELD);
        return true;
    }
    nf_slice rest = field;
    nf_word word;
    bool one_word = nf_next_word(&rest, &word) && nf_length(word.text) == nf_length(field);
    for (const char *at = field.begin; at < field.end && !one_word && row->width < 9; at++)
        if (nf_is_one_of(*at, ":=[]{}()<>"))
            return false;
    if (is_prose(&word) && (row->width == 0 || row->width >= 9)) {
        row->labelled = true;
        if (row->width == 0) {
            row->name = field;
            nf_add_cell(row, NF_EMPTY_FIELD);
        }
        return true;
    }
    add_whole(row, field);
    if (is_prose(&word))
        return ++*slips <= 2;
    return one_word && (nf_word_size(&word) == 1 || nf_single_cell(field) >= 0 ||
                        (nf_word_size(&word) < 9 && marks_of(field)));
}

/* Reads a row of a spreadsheet or of a Markdown table: a field for each cell. */
static bool read_fields(nf_slice line, char separator, nf_row *row) {
    size_t separators = 0, slips = 0;
    for (const char *at = line.begin; at < line.end; at++)
        separators += separates(at, line.end, separator);
    if (separators < 8)
        return false;
    *row = (nf_row){.kind = NF_ROW_CELLS, .separator = separator, .spaced = true, .even = true};
    nf_slice field = {line.begin, line.begin};
    for (; field.end < line.end; field.end++) {
        if (!separates(field.end, line.end, separator))
            continue;
        bool outside = separator == '|' && field.begin == line.begin && nf_is_empty(nf_trim(field));
        if (!outside && !add_field(row, field, &slips))
            return false;
        field.begin = field.end + nf_symbol_at(field.end, line.end).length;
    }
    return (separator == '|' && nf_is_empty(nf_trim(field))) || add_field(row, field, &slips);
}

/* Reads three boxes whose blanks are spaces. The middle box shows how far apart the cells are. */
static bool read_boxes(nf_slice line, nf_row *row) {
    enum { MOST = 48 };
    uint8_t text[MOST];
    int bars[4], bar_count = 0, length = 0;
    for (const char *at = line.begin; at < line.end; length++) {
        nf_symbol symbol = nf_symbol_at(at, line.end);
        if (length == MOST || *at == NF_ESCAPE || (symbol.class == NF_BAR && bar_count == 4))
            return false;
        if (symbol.class == NF_BAR)
            bars[bar_count++] = length;
        else if (symbol.class != NF_CLUE && symbol.class != NF_SPACE)
            return false;
        text[length] = symbol.digit;
        at += symbol.length;
    }
    if (bar_count != 2 && bar_count != 4)
        return false;
    int left = bars[bar_count / 2 - 1], pitch = bars[bar_count / 2] - left;
    if (pitch != 4 && pitch != 8 && pitch != 10)
        return false;
    nf_row boxes = {.kind = NF_ROW_CELLS, .spaced = true, .even = true};
    for (int cell = 0; cell < 9; cell++) {
        int centre = left + (cell / 3 - 1) * pitch + pitch / 2;
        int place = centre + (cell % 3 - 1) * ((pitch - 1) / 3);
        nf_add_cell(&boxes, place >= 0 && place < length ? nf_digit_bit(text[place]) : 0);
    }
    if (boxes.clues != row->clues) /* some digit is out of line */
        return false;
    *row = boxes;
    return true;
}

/* Reads a row of the pencil marks that `explain` and `hint` draw, such as "r4 | 14[25] 4+1 4? |".
 * The signs only point out the step, so this gives the position before it. */
static bool read_explained(nf_slice line, nf_row *row) {
    if (nf_length(line) < 5 || line.begin[0] != 'r' || memcmp(line.begin + 2, " |", 2) != 0)
        return false;
    line.begin += 4;
    if (!nf_is_only(line, "123456789 |[]+-?"))
        return false;
    *row = (nf_row){.kind = NF_ROW_CELLS, .labelled = true, .spaced = true, .even = true};
    for (const char *at = line.begin; at < line.end; at++) {
        nf_slice cell = {at, at};
        unsigned mask = 0;
        for (; at < line.end && *at != ' ' && *at != '|'; cell.end = ++at)
            mask |= nf_digit_bit(nf_symbol_at(at, line.end).digit);
        if (nf_is_empty(cell))
            continue;
        if (mask == 0)
            return false; /* a blank, so these are not pencil marks */
        if (!nf_is_single(mask) && !row->marks.begin)
            row->marks = cell;
        nf_add_cell(row, mask);
        at--;
    }
    return row->width == 9;
}

/* Decides what a line without clues or letters is. Only dots and zeros are surely cells. */
static void tell_rule_from_blanks(nf_slice line, nf_row *row) {
    bool crossed = nf_contains(line, "+");
    if (row->width > 0 && !row->flaw.cause && !crossed && row->blank == '.')
        return;
    if (row->width == 9 && !row->blank && !row->flaw.cause) /* nine nulls */
        return;
    row->kind = NF_ROW_RULE;
    if (row->width != 9 || row->flaw.cause || crossed)
        row->blank = 0;
}

static bool has_letter(nf_slice text) {
    nf_word word;
    while (next_word(&text, &word))
        if (word.letters && nf_single_cell(word.text) < 0)
            return true;
    return false;
}

/* A short cut for the commonest lines: nine digits and dots among spaces and a few bars, and
 * borders with crossings. */
static bool read_usual(nf_slice line, nf_row *row) {
    memset(row, 0, offsetof(nf_row, cells)); /* to clear those too would take as long as the rest */
    row->kind = NF_ROW_CELLS;
    size_t bars = 0, width = 0, clues = 0;
    unsigned starts = 0; /* a bit for each cell that follows framing */
    bool framed = true;
    const char *at = line.begin;
    for (; at < line.end && width <= 9; at++) {
        if (*at == ' ' || *at == '|') {
            bars += *at == '|';
            framed = true;
            continue;
        }
        /* Clues and blanks come in no order that a CPU could predict, so no branch parts them. */
        unsigned past_dot = (unsigned char)*at - (unsigned)'.';
        if (past_dot > '9' - '.' || *at == '/')
            break;
        unsigned mask = (1U << past_dot) >> ('1' - '.');
        starts |= (unsigned)framed << width;
        row->cells[width++] = (uint16_t)mask;
        clues += mask != 0;
        framed = false;
    }
    if (width == 0) {
        bool crossed = false;
        for (; at < line.end && (*at == '-' || *at == '+' || *at == '|' || *at == ' '); at++)
            crossed |= *at == '+' && at > line.begin && at[-1] == '-';
        row->kind = crossed ? NF_ROW_RULE : NF_ROW_TEXT;
        return at == line.end && (crossed || nf_is_empty(line));
    }
    row->width = width;
    row->clues = clues;
    row->blank = (char)(clues < 9 ? '.' : 0);
    row->spaced = starts == NF_NINE_GROUPS;
    row->even = true;
    return at == line.end && bars < 8 && nf_is_regular(width, starts);
}

static void read_framed(nf_slice line, nf_row *row) {
    for (const char *separator = "\t;,|"; *separator; separator++) {
        if (!read_fields(line, *separator, row))
            continue;
        if (row->clues == 0 && row->flaw.cause)
            break;
        if (row->clues == 0 && row->blank)
            tell_rule_from_blanks(line, row);
        else if (row->clues == 0 && row->labelled && (!row->name.begin || nf_length(row->name) > 2))
            row->kind = NF_ROW_TEXT; /* a title, padded with empty fields */
        return;
    }
    *row = (nf_row){.kind = NF_ROW_CELLS};
    nf_slice text = nf_trim(line);
    if (!nf_is_empty(text))
        read_words(without_remarks(text, row), row);
    if (row->width < 9 && read_boxes(line, row))
        return;
    bool blanks_only = row->width > 0 && !row->flaw.cause && row->blank == '.';
    if (row->clues > 0)
        return;
    if (nf_is_empty(text) || (has_letter(text) && !blanks_only))
        row->kind = NF_ROW_TEXT;
    else
        tell_rule_from_blanks(text, row);
    if (row->kind == NF_ROW_RULE && row->width == 0 && nf_contains(text, "/"))
        row->kind = NF_ROW_TEXT;
}

void nf_read_row(nf_slice line, nf_row *row) {
    if (read_usual(line, row) || read_explained(line, row))
        return;
    read_framed(line, row);
    if (row->kind != NF_ROW_CELLS || row->width < 9)
        nf_find_odd_row(line, row);
}
