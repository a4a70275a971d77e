#include "brackets.h"

#include "core/geometry.h"
#include "scan.h"

static nf_token run_out(nf_cursor *cursor) {
    const char *end = cursor->pass->end;
    if (cursor->at < end && *cursor->at == 0)
        cursor->stop = nf_fail(cursor->pass, nf_flaw_at(NF_FAULT_BINARY, cursor->at, 0));
    else
        cursor->stop = nf_run_out(cursor->pass);
    return (nf_token){NF_TOKEN_END, {cursor->at, cursor->at}, {cursor->at, cursor->at}};
}

/* The end of the comment at `at`, or `at` if there is none. Like a string, it ends with its line at
 * the latest. */
static const char *skip_comment(const char *at, const char *end) {
    bool slash = *at == '/' && at + 1 < end;
    if (*at == '#' || (slash && at[1] == '/'))
        return nf_find_stop(at, end, 0, 0);
    if (!slash || at[1] != '*')
        return at;
    for (at += 2; at < end && *at != 0 && *at != '\n' && *at != '\r'; at++)
        if (*at == '*' && at + 1 < end && at[1] == '/')
            return at + 2;
    return at;
}

static const char *skip_gaps(const char *at, const char *end) {
    while (at < end && *at != 0) {
        const char *next = at + 1;
        if ((unsigned char)*at > ' ' && *at != ',' && *at != ';')
            next = skip_comment(at, end);
        if (next == at)
            break;
        at = next;
    }
    return at;
}

/* The closing quote, or else the end of the line: a lost quote spoils no other line. */
static const char *string_end(const char *at, const char *end, char quote) {
    for (;;) {
        at = nf_find_stop(at, end, quote, '\\');
        if (at == end || *at != '\\')
            return at;
        at += at + 1 < end && (at[1] == quote || at[1] == '\\') ? 2 : 1;
    }
}

/* The kind of token that `c` starts; NF_TOKEN_END if it only ends one. */
static nf_token_kind kind_of(char c) {
    switch (c) {
    case '[':
    case '{':
    case '(':
        return NF_TOKEN_OPEN;
    case ']':
    case '}':
    case ')':
        return NF_TOKEN_CLOSE;
    case '"':
    case '\'':
        return NF_TOKEN_STRING;
    case ':':
    case '=':
        return NF_TOKEN_COLON;
    default:
        return (unsigned char)c <= ' ' || c == ',' || c == ';' ? NF_TOKEN_END : NF_TOKEN_BARE;
    }
}

/* Makes a name with one digit in brackets, as in np.int64(5) or Some(5), stand for that digit.
 * Returns false if the text ends too soon to tell. */
static bool unwrap_digit(nf_token *token, const char *end) {
    const char *call = token->text.end;
    if (call == end || *call != '(')
        return true;
    if (end - call < 3)
        return end - call == 2 && !nf_is_digit(call[1]);
    if (nf_is_digit(call[1]) && call[2] == ')') {
        token->text = (nf_slice){call + 1, call + 2};
        token->whole.end = call + 3;
    }
    return true;
}

nf_token nf_next_token(nf_cursor *cursor) {
    const char *end = cursor->pass->end, *at = skip_gaps(cursor->at, end);
    cursor->at = at;
    if (at == end || *at == 0)
        return run_out(cursor);
    nf_token token = {kind_of(*at), {at, at + 1}, {at, at + 1}};
    bool may_go_on = false;
    if (token.kind == NF_TOKEN_STRING) {
        token.text = (nf_slice){at + 1, string_end(at + 1, end, *at)};
        token.whole.end = token.text.end + (token.text.end < end && *token.text.end == *at);
    } else if (token.kind == NF_TOKEN_BARE) {
        while (token.text.end < end && kind_of(*token.text.end) == NF_TOKEN_BARE)
            token.text.end++;
        token.whole.end = token.text.end;
        may_go_on = !unwrap_digit(&token, end);
    }
    cursor->at = token.whole.end;
    may_go_on |= token.text.end == end && token.kind >= NF_TOKEN_STRING;
    return may_go_on && nf_run_out(cursor->pass) != NF_STEP_PASS ? run_out(cursor) : token;
}

/* Moves past a colon if one comes next on this line. */
static bool skip_colon(nf_cursor *cursor) {
    const char *at = cursor->at, *end = cursor->pass->end;
    while (at < end && (*at == ' ' || *at == '\t'))
        at++;
    if (at == end && nf_run_out(cursor->pass) == NF_STEP_WAIT)
        cursor->stop = NF_STEP_WAIT;
    if (at == end || kind_of(*at) != NF_TOKEN_COLON)
        return false;
    cursor->at = at + 1;
    return true;
}

nf_token nf_next_member(nf_cursor *cursor, nf_slice *key) {
    nf_token token = nf_next_token(cursor);
    *key = (nf_slice){NULL, NULL};
    if ((token.kind != NF_TOKEN_STRING && token.kind != NF_TOKEN_BARE) || !skip_colon(cursor))
        return token;
    *key = token.text;
    return nf_next_token(cursor);
}

bool nf_opens_object(nf_cursor *cursor, nf_token open) {
    if (*open.text.begin != '{')
        return false;
    nf_cursor ahead = *cursor;
    nf_token first = nf_next_token(&ahead);
    bool scalar = first.kind == NF_TOKEN_STRING || first.kind == NF_TOKEN_BARE;
    bool object = first.kind == NF_TOKEN_CLOSE || (scalar && skip_colon(&ahead));
    if (ahead.stop == NF_STEP_WAIT)
        cursor->stop = NF_STEP_WAIT;
    return object;
}

bool nf_starts_next_line(const nf_cursor *cursor, nf_token token) {
    const char *first = cursor->pass->at, *at = token.whole.begin;
    if (token.kind != NF_TOKEN_OPEN || *at != '{' || cursor->pass->reader->depth > 0)
        return false;
    const char *line_end = at;
    while (line_end > first && (line_end[-1] == '\n' || line_end[-1] == '\r'))
        line_end--;
    const char *line = line_end;
    while (line_end < at && line > first && line[-1] != '\n' && line[-1] != '\r')
        line--;
    if (line_end == at || line_end == first || line != first) /* not at the margin of line two */
        return false;
    return line_end[-1] != '[' || cursor->pass->reader->levels[0].has_records;
}

bool nf_skip_brackets(nf_cursor *cursor) {
    size_t content = 0;
    for (size_t depth = 1; depth > 0;) {
        nf_token token = nf_next_token(cursor);
        if (nf_starts_next_line(cursor, token)) {
            cursor->at = token.whole.begin;
            break;
        }
        if (token.kind == NF_TOKEN_END)
            break;
        depth += (token.kind == NF_TOKEN_OPEN) - (token.kind == NF_TOKEN_CLOSE);
        content += nf_length(token.whole);
    }
    return content >= NF_CELLS;
}

enum { MOST_CELLS = 25 * 25 }; /* a longer array is some other kind of data */

/* The cells of an array, as they are gathered. */
typedef struct array {
    uint16_t cells[NF_CELLS];
    size_t count, strangers, rows;
    bool numeric;     /* a cell that is no word, such as "nan", has been seen */
    bool pointed;     /* the first such is like "7." */
    bool cut;         /* the next record starts before this one closes */
    size_t row_start; /* `count` when the current row began */
    nf_flaw flaw;
} array;

static void add_cell(array *grid, unsigned mask) {
    if (grid->count < NF_CELLS)
        grid->cells[grid->count] = (uint16_t)mask;
    grid->count++;
}

static void end_row(array *grid, const char *start) {
    size_t width = grid->count - grid->row_start;
    if (width != 0 && width != 9 && !grid->flaw.cause)
        grid->flaw = nf_flaw_at(NF_FAULT_ROW_LENGTH, start, width);
    grid->rows += width != 0;
    grid->row_start = grid->count;
}

/* Adds a cell or a row. Returns false for a value that is a whole puzzle. */
static bool add_element(array *grid, nf_token token, bool in_row) {
    nf_slice text = nf_trim(token.text);
    int digit = nf_is_among(text, NF_WORDS("-1"), false) ? 0 : nf_single_cell(text);
    bool word = digit == 0 && nf_length(text) > 2 && !nf_is_digit(*text.begin);
    if (!grid->numeric && !word)
        grid->pointed = nf_ends_in_point(text);
    grid->numeric |= !word;
    if (word || (digit >= 0 && nf_ends_in_point(text) == grid->pointed)) {
        add_cell(grid, nf_digit_bit(digit));
        return true;
    }
    if (nf_length(text) >= NF_WIDE_ROW)
        return false;
    nf_row row = {.kind = NF_ROW_TEXT};
    if (nf_length(text) >= 6)
        nf_read_row(token.text, &row);
    nf_flaw flaw = {NF_FAULT_CHARACTER, text.begin, 0, text};
    bool cells = row.kind == NF_ROW_CELLS || (row.kind == NF_ROW_RULE && row.blank);
    if (cells && row.width >= 6 && !row.labelled) {
        flaw = row.flaw;
        grid->strangers += row.width == 9 ? 0 : row.width;
    } else {
        row.width = 1;
        row.cells[0] = 0;
        grid->strangers++;
    }
    flaw.count += grid->count;
    if (flaw.cause && !grid->flaw.cause)
        grid->flaw = flaw;
    for (size_t cell = 0; cell < row.width; cell++)
        add_cell(grid, row.cells[cell]);
    if (row.width > 1 && !in_row)
        end_row(grid, token.whole.begin);
    return row.width == 1 || !in_row || grid->count - grid->row_start <= 9;
}

/* A short cut over elements that are a digit and a comma. */
static void add_digits(nf_cursor *cursor, array *grid) {
    const char *at = cursor->at, *end = cursor->pass->end;
    for (int count = 0;
         count < 8 && !grid->pointed && end - at > 2 && nf_is_digit(at[0]) && at[1] == ',';
         count++) {
        add_cell(grid, nf_digit_bit(at[0] - '0'));
        grid->numeric = true;
        at += at[2] == ' ' ? 3 : 2;
    }
    cursor->at = at;
}

/* Whether `token` starts the next record of a file with no brackets around them all, so
 * that `grid` was cut short. It must stand at the margin, and be a whole puzzle or open as many
 * brackets as `grid`. */
static bool starts_next_record(nf_cursor *cursor, nf_token token, const array *grid, bool in_row) {
    const char *at = token.whole.begin;
    if (cursor->pass->reader->depth > 0 || !nf_is_one_of(at[-1], "\r\n") || grid->count < 4 ||
        grid->strangers > grid->count / 2)
        return false;
    if (token.kind != NF_TOKEN_OPEN)
        return token.kind == NF_TOKEN_BARE && nf_length(token.text) == NF_CELLS;
    nf_cursor ahead = *cursor;
    bool has_rows = nf_next_token(&ahead).kind == NF_TOKEN_OPEN;
    if (ahead.stop == NF_STEP_WAIT)
        cursor->stop = NF_STEP_WAIT;
    return has_rows == (in_row || grid->rows > 0);
}

/* Gathers up to the closing bracket. Returns false once the array is plainly no grid. */
static bool gather(nf_cursor *cursor, array *grid) {
    const char *row = NULL; /* the bracket of the row that is open */
    for (;;) {
        add_digits(cursor, grid);
        const char *before = cursor->at;
        nf_token token = nf_next_token(cursor);
        if (token.kind == NF_TOKEN_END)
            return cursor->stop == NF_STEP_PASS;
        if (starts_next_record(cursor, token, grid, row != NULL)) {
            cursor->at = nf_find_stop(before, token.whole.begin, 0, 0);
            grid->cut = true;
            return true;
        }
        if (token.kind == NF_TOKEN_COLON || (token.kind == NF_TOKEN_OPEN && row))
            return false;
        if (token.kind == NF_TOKEN_OPEN) {
            row = token.whole.begin;
            grid->row_start = grid->count;
        } else if (token.kind == NF_TOKEN_CLOSE) {
            if (!row)
                return true;
            end_row(grid, row);
            row = NULL;
        } else {
            bool called = cursor->at < cursor->pass->end && kind_of(*cursor->at) == NF_TOKEN_OPEN;
            bool keyword =
                token.kind == NF_TOKEN_BARE &&
                (called || nf_is_among(token.text, NF_WORDS("new"), false)); /* vec![, new int[] */
            if (!keyword && !add_element(grid, token, row != NULL))
                return false;
            if (grid->count > MOST_CELLS || (row && grid->count - grid->row_start >= NF_WIDE_ROW))
                return false;
        }
    }
}

bool nf_read_array(nf_cursor *cursor, nf_token open, nf_value *value) {
    array grid = {.count = 0};
    nf_cursor ahead = *cursor;
    bool closed = gather(&ahead, &grid);
    if (ahead.stop == NF_STEP_WAIT)
        cursor->stop = NF_STEP_WAIT;
    bool square = grid.rows >= 4 && grid.count == grid.rows * grid.rows;
    bool large = grid.count >= NF_WIDE_ROW || (grid.rows >= 2 && grid.count == 9 * grid.rows);
    if (!closed || !(large || square || grid.cut) || 2 * grid.strangers > grid.count)
        return false;

    cursor->at = ahead.at;
    value->text = (nf_slice){open.whole.begin, ahead.at};
    if (grid.cut)
        nf_set_flaw(value, nf_flaw_at(NF_FAULT_UNCLOSED, open.whole.begin, 0));
    else if (square && grid.rows != 9)
        nf_set_flaw(value, nf_flaw_at(NF_FAULT_OTHER_SIZE, open.whole.begin, grid.rows));
    else if (grid.flaw.cause && (grid.flaw.cause != NF_FAULT_CHARACTER || grid.count == NF_CELLS))
        nf_set_flaw(value, grid.flaw);
    else if (grid.count == NF_CELLS)
        nf_set_cells(value, grid.cells);
    else if (grid.rows > 0)
        nf_set_flaw(value, nf_flaw_at(NF_FAULT_ROW_COUNT, open.whole.begin, grid.rows));
    else
        nf_set_flaw(value, nf_count_flaw(open.whole.begin, grid.count));
    return true;
}

/* Whether the bracket at the cursor starts data, and not a remark or just one row of a grid. */
static bool opens_data(nf_cursor *cursor) {
    nf_token open = nf_next_token(cursor), token = open;
    if (nf_opens_object(cursor, open))
        return true;
    int depth = 0;
    for (; token.kind == NF_TOKEN_OPEN && depth <= NF_MAX_DEPTH; depth++) {
        if (depth > 0 && nf_opens_object(cursor, token))
            return true;
        token = nf_next_token(cursor);
    }
    if (token.kind == NF_TOKEN_OPEN || token.kind == NF_TOKEN_CLOSE)
        return depth > 1;
    bool literal = token.kind == NF_TOKEN_STRING ||
                   (token.kind == NF_TOKEN_BARE &&
                    (nf_single_cell(token.text) >= 0 ||
                     nf_symbol_at(token.text.begin, token.text.end).class <= NF_BLANK));
    if (depth > 1 || !literal || *open.text.begin == '(')
        return depth > 1 && literal;
    for (int tokens = 0; tokens < 12 && token.kind != NF_TOKEN_END; tokens++) {
        if (token.kind == NF_TOKEN_CLOSE)
            return false;
        if (nf_length(token.text) >= NF_WIDE_ROW ||
            (token.kind == NF_TOKEN_STRING && nf_length(token.text) >= 9))
            return true;
        token = nf_next_token(cursor);
    }
    return token.kind != NF_TOKEN_END;
}

nf_step nf_find_opening(nf_pass *pass, const char **bracket) {
    const nf_table *table = &pass->reader->table;
    bool declares = false; /* only a name and a type, too short to be a puzzle, may come first */
    for (const char *at = pass->at; at - pass->at < NF_CELLS || !declares;) {
        if (pass->end - at < 3 && nf_find_stop(at, pass->end, 0, 0) == pass->end &&
            nf_run_out(pass) == NF_STEP_WAIT)
            return NF_STEP_WAIT;
        if (at == pass->end || *at == 0 || *at == '\n' || *at == '\r')
            break;
        if (*at == NF_ESCAPE) /* the bracket of a colour code opens nothing */
            break;
        nf_symbol symbol = nf_symbol_at(at, pass->end);
        if (kind_of(*at) == NF_TOKEN_OPEN) {
            nf_cursor cursor = {pass, at, NF_STEP_DONE};
            bool data = opens_data(&cursor);
            *bracket = at;
            if (cursor.stop == NF_STEP_WAIT || data)
                return cursor.stop == NF_STEP_WAIT ? NF_STEP_WAIT : NF_STEP_DONE;
        }
        bool gap = symbol.class == NF_SPACE || (pass->reader->column > 1 && *at == ',');
        if (!gap && !declares && (symbol.class != NF_LETTER || table->named || table->column > 0))
            break;
        if (declares && nf_is_one_of(*at, "\"',\t#"))
            break;
        declares |= !gap;
        at += symbol.length;
    }
    return NF_STEP_PASS;
}
