/* Lines that hold a whole puzzle, perhaps among other fields, and the headers above them. */
#include "reader.h"

#define TABLE_SEPARATORS "\t;,|"

void nf_finish_row(nf_pass *pass, nf_slice line) {
    const nf_reader *reader = pass->reader;
    const nf_table *table = &reader->table;
    nf_record *record = &pass->records->records[pass->records->count - 1];
    if (reader->options.keep_text && table->has_header) {
        long missing = table->fields - nf_count_fields(line, table->separator);
        record->missing_fields = (uint16_t)(missing < 0 || missing > UINT16_MAX ? 0 : missing);
        record->spare_field = missing == -1 && line.end[-1] == table->separator;
    }
    if (reader->options.solution && table->solution == NF_NO_COLUMN) {
        pass->records->solutions[pass->records->count - 1] = (nf_grid){{0}};
    } else if (reader->options.solution) {
        nf_value solution;
        nf_read_value(nf_field_at(line, table->separator, table->solution), &solution);
        nf_add_solution(pass, &solution);
    }
}

static nf_step add_row(nf_pass *pass, nf_line line, const nf_value *value) {
    char separator = pass->reader->table.separator;
    nf_record *record = nf_add_record(pass, line, NF_LAYOUT_LINE, value);
    record->separator = (char)(separator || !value->framed ? separator : value->separator);
    nf_finish_row(pass, line.text);
    return NF_STEP_DONE;
}

static void read_column(nf_slice line, const nf_table *table, nf_value *value) {
    nf_read_value(nf_field_at(line, table->separator, table->column), value);
}

bool nf_is_whole_row(const nf_table *table, nf_slice line) {
    if (!table->has_header || table->column == 0 || table->separator == ' ' ||
        nf_count_fields(line, table->separator) != table->fields)
        return false;
    nf_value value;
    read_column(line, table, &value);
    return value.kind >= NF_VALUE_FULL;
}

/* The best that any field of `line` holds. */
static nf_value_kind best_field(nf_slice line, char separator) {
    nf_fields fields = {line, separator, false};
    nf_value_kind best = NF_VALUE_OTHER;
    for (nf_slice field; nf_next_field(&fields, &field);) {
        nf_value value;
        nf_read_value(field, &value);
        if (value.kind > best && (!value.framed || nf_is_readable(&value)))
            best = value.kind;
    }
    return best;
}

/* The separator of a line whose best value is `whole`: for a word, whatever stands next to it. */
static char find_separator(nf_slice line, const nf_value *whole) {
    if (whole->framed && !nf_is_empty(nf_leading_cells(nf_trim(line))))
        return 0;
    if (whole->framed && nf_is_readable(whole) && !whole->separator &&
        nf_length(nf_trim(line)) < 2 * NF_CELLS)
        return 0;
    if (whole->framed || whole->kind == NF_VALUE_OTHER) {
        for (const char *separator = TABLE_SEPARATORS; *separator; separator++)
            if (nf_count_fields(line, *separator) > 1 &&
                best_field(line, *separator) >= NF_VALUE_FULL)
                return *separator;
        return 0;
    }
    const char *after = whole->text.end, *before = whole->text.begin;
    while (after < line.end && nf_is_one_of(*after, " \"'"))
        after++;
    while (before > line.begin && nf_is_one_of(before[-1], " \"'"))
        before--;
    if (after < line.end && nf_is_one_of(*after, TABLE_SEPARATORS ":"))
        return *after;
    if (before > line.begin && nf_is_one_of(before[-1], TABLE_SEPARATORS ":"))
        return before[-1];
    if (nf_count_fields(line, ' ') > 1)
        return ' ';
    for (const char *separator = TABLE_SEPARATORS; *separator; separator++)
        if (nf_count_fields(line, *separator) > 1)
            return *separator;
    return 0;
}

/* Whether `line` holds a puzzle, sound or not; *separator is then set. */
static bool holds_puzzle(nf_slice line, char *separator) {
    nf_value whole;
    nf_read_value(line, &whole);
    if (whole.kind < NF_VALUE_FULL && nf_length(line) < NF_CELLS)
        return false;
    *separator = find_separator(line, &whole);
    return whole.kind >= NF_VALUE_FULL || *separator;
}

/* Whether `line` has only spaces, separators and ruled lines. */
static bool is_filler(nf_slice line) {
    if (nf_is_markdown_rule(line))
        return true;
    nf_word word;
    while (nf_next_word(&line, &word))
        if (word.clues || word.letters || !nf_is_one_of(*word.text.begin, "-_*") || word.blanks < 3)
            return false;
    return true;
}

static bool names_puzzle(const nf_pass *pass, nf_slice header, char separator) {
    nf_fields names = {header, separator, false};
    for (nf_slice name; nf_next_field(&names, &name);)
        if (nf_role_of(name) >= NF_ROLE_BOARD ||
            nf_option_names(pass->reader->options.column, name))
            return true;
    return false;
}

/* Finds the first line from `from` on that is neither filler nor a comment. */
static nf_step next_content(nf_pass *pass, const char *from, nf_line *line) {
    nf_step step;
    while ((step = nf_next_line(pass, from, line)) == NF_STEP_DONE &&
           (is_filler(line->text) || nf_is_comment(line->text)))
        from = line->next;
    return step == NF_STEP_FAIL ? NF_STEP_PASS : step;
}

/* Any title has words, so with spaces for separators it takes more to be a header: not "Grid 01".
 */
static bool heads_spaced_row(nf_slice header, nf_slice row) {
    nf_fields names = {header, ' ', false};
    for (nf_slice name; nf_next_field(&names, &name);)
        if (nf_small_number(name) >= 0)
            return false;
    char separator = 0;
    return holds_puzzle(row, &separator) && separator == ' ';
}

/* Decides whether `header` could head the rows that start with `row`, and with what separator. A
 * header names the puzzle, or has as many fields as the row and comes before any record. */
static bool fits_as_header(const nf_pass *pass, nf_slice header, nf_slice row, nf_table *table) {
    for (int exact = 1; exact >= 0; exact--) {
        for (const char *separator = TABLE_SEPARATORS " "; *separator; separator++) {
            table->separator = *separator;
            table->fields = nf_count_fields(header, *separator);
            long row_fields = table->fields > 1 ? nf_count_fields(row, *separator) : 0;
            if (row_fields == 0 || (exact && row_fields != table->fields))
                continue;
            bool named = names_puzzle(pass, header, *separator);
            if (*separator == ' ' ? named && exact && heads_spaced_row(header, row)
                                  : named || (exact && pass->reader->records == 0))
                return true;
        }
    }
    char separator = 0;
    table->separator = 0;
    table->fields = 1;
    bool one_column = !holds_puzzle(row, &separator) || !separator;
    return one_column && names_puzzle(pass, header, 0);
}

/* A row this long has room for one more grid than `first_row`, however short its other fields. */
static size_t doubtful_length(nf_slice first_row) {
    size_t grids = 0;
    for (nf_word word; nf_next_word(&first_row, &word);)
        grids += word.clues + word.blanks >= NF_CELLS;
    return NF_CELLS * (grids > 1 ? grids + 1 : 2);
}

/* A header may give a row several puzzles. It is two rows run together only if it has too many
 * fields, and a puzzle as far along as the second row's would be. */
static bool refuse_overfull(nf_reader *reader, nf_slice row, const nf_table *table,
                            nf_value *puzzle) {
    if (!table->separator)
        return nf_refuse_crowded(reader, row, puzzle);
    while (!nf_is_empty(row) && row.end[-1] == table->separator)
        row.end--;
    if (nf_count_fields(row, table->separator) <= table->fields)
        return false;
    bool may_share_field = table->column < table->fields - 1; /* else the puzzle would be spoilt */
    long second = table->fields + table->column - may_share_field;
    row.begin = nf_field_at(row, table->separator, second).begin;
    return nf_refuse_crowded(reader, row, puzzle);
}

static bool may_be_header(const nf_pass *pass, nf_slice line) {
    if (is_filler(line))
        return false;
    bool may = pass->reader->records == 0 && !pass->reader->table.has_header;
    for (const char *separator = TABLE_SEPARATORS " "; *separator && !may; separator++)
        may = names_puzzle(pass, line, *separator);
    return may;
}

static nf_step read_header(nf_pass *pass, nf_line header) {
    if (!may_be_header(pass, header.text))
        return NF_STEP_PASS;
    nf_table *table = &pass->reader->table, before = *table, next = {.has_header = true};
    table->has_header = true; /* so that the first row may start with a field of several lines */
    nf_line row;
    nf_step step = next_content(pass, header.next, &row);
    if (step == NF_STEP_DONE && (!nf_is_empty(nf_leading_cells(row.text)) ||
                                 !fits_as_header(pass, header.text, row.text, &next)))
        step = NF_STEP_PASS;
    if (step == NF_STEP_DONE)
        step = nf_choose_columns(pass, header.text, row.text.begin, &next);
    *table = before;
    if (step != NF_STEP_DONE)
        return step;
    /* A title, or a row that has lost its puzzle, may happen to say "sudoku" too. */
    if (!next.named && (next.separator == ' ' || before.settled))
        return NF_STEP_PASS;
    nf_value first;
    read_column(row.text, &next, &first);
    bool crowded = refuse_overfull(pass->reader, row.text, &next, &first);
    next.doubtful_length = crowded ? 2 * (size_t)NF_CELLS : doubtful_length(row.text);
    *table = next;
    nf_add_text(pass, header, NF_RECORD_HEADER);
    return NF_STEP_DONE;
}

/* Reads a line that starts with a verdict, as earlier commands write them. */
static nf_step read_verdict(nf_pass *pass, nf_line line) {
    const char *stop = line.text.begin;
    while (stop < line.text.end && !nf_is_one_of(*stop, ",;\t"))
        stop++;
    nf_value value;
    nf_read_value((nf_slice){line.text.begin, stop}, &value);
    char separator = (char)(stop < line.text.end ? *stop : 0);
    if (value.kind != NF_VALUE_VERDICT || (separator && names_puzzle(pass, line.text, separator)))
        return NF_STEP_PASS;
    nf_add_record(pass, line, NF_LAYOUT_LINE, &value)->separator = separator;
    return NF_STEP_DONE;
}

/* Whether a line with no puzzle in it is still a row of the table, and so unreadable. */
static bool is_bad_row(nf_slice line, const nf_table *table, const nf_value *value) {
    if (!table->settled || is_filler(line))
        return false;
    long fields = nf_count_fields(line, table->separator);
    bool delimited = nf_is_one_of(table->separator, TABLE_SEPARATORS);
    if (!table->named)
        return delimited && fields == table->fields && (fields > 2 || nf_is_empty(value->text));
    nf_row row;
    nf_read_row(line, &row);
    if (row.kind == NF_ROW_CELLS && row.width >= 9 && (fields != table->fields || !delimited))
        return false;
    return (delimited && fields > 1) || nf_count_fields(line, ' ') == 1 ||
           (table->separator == ' ' && fields == table->fields);
}

/* Reads a line whose puzzle is not where the table has it, as the start of another list. */
static nf_step start_list(nf_pass *pass, nf_line line, char separator, nf_value *value) {
    nf_table *table = &pass->reader->table;
    nf_table next = {.separator = separator, .fields = nf_count_fields(line.text, separator)};
    nf_step step = nf_choose_columns(pass, (nf_slice){line.text.begin, line.text.begin},
                                     line.text.begin, &next);
    if (step == NF_STEP_PASS) { /* no one field is like a puzzle, though the line is */
        nf_read_value(line.text, value);
        nf_add_record(pass, line, NF_LAYOUT_LINE, value);
        return NF_STEP_DONE;
    }
    if (step != NF_STEP_DONE)
        return step;
    nf_value found;
    read_column(line.text, &next, &found);
    bool only_solution = found.kind == NF_VALUE_FULL && table->settled &&
                         table->solution != NF_NO_COLUMN && separator == table->separator;
    if (only_solution)
        return add_row(pass, line, value);
    next.doubtful_length = next.named ? 0 : doubtful_length(line.text);
    if (!next.named && nf_refuse_crowded(pass->reader, line.text, &found)) {
        nf_add_record(pass, line, NF_LAYOUT_LINE, &found);
        return NF_STEP_DONE;
    }
    *table = next;
    return add_row(pass, line, &found);
}

/* Whether a full grid in the puzzle's column is there only because a separator is wrong. */
static bool is_stray_solution(nf_slice line, const nf_table *table, bool fills_field) {
    if (!table->named || table->solution == NF_NO_COLUMN)
        return false;
    return !fills_field ||
           (table->column > 0 && nf_count_fields(line, table->separator) != table->fields);
}

/* A list may follow a table, as when files are joined. With blanks, a line cannot be a solution. */
static void read_bare_puzzle(nf_slice line, nf_value *value) {
    nf_value whole;
    nf_read_value(line, &whole);
    if (whole.kind == NF_VALUE_PUZZLE && nf_length(whole.text) == nf_length(nf_trim(line)))
        *value = whole;
}

/* Whether `line` has only digits, dots and the framing of a drawn grid. */
static bool is_drawing(nf_slice line) {
    bool drawing = true;
    for (const char *at = line.begin; at < line.end; at++) /* without branches, which would miss */
        drawing &= nf_is_digit(*at) | (*at == '.') | (*at == ' ') | (*at == '|') | (*at == '+') |
                   (*at == '-');
    return drawing;
}

nf_step nf_read_table(nf_pass *pass, nf_line line) {
    const nf_table *table = &pass->reader->table;
    bool fits_nothing = nf_length(line.text) < NF_LONG_WORD && !table->settled &&
                        pass->reader->records > 0 && is_drawing(line.text);
    if (fits_nothing) /* a short cut for a file of drawn grids */
        return NF_STEP_PASS;
    nf_value value;
    nf_slice field = nf_field_at(line.text, table->separator, table->column);
    nf_read_value(field, &value);
    bool in_place = value.kind != NF_VALUE_OTHER && (table->named || !value.framed);
    bool fills_field = nf_length(value.text) == nf_length(nf_trim(field));
    if (value.kind == NF_VALUE_FULL && is_stray_solution(line.text, table, fills_field))
        nf_set_flaw(&value, (nf_flaw){NF_FAULT_NOT_PUZZLE, field.begin, 0, field});
    if (table->doubtful_length && nf_length(line.text) >= table->doubtful_length &&
        (table->has_header ? refuse_overfull(pass->reader, line.text, table, &value)
                           : fills_field && nf_refuse_crowded(pass->reader, line.text, &value)))
        return add_row(pass, line, &value);
    if (table->settled && in_place && (table->named || fills_field))
        return add_row(pass, line, &value);

    char separator = 0;
    if (holds_puzzle(line.text, &separator)) {
        bool same_shape = table->settled && nf_is_one_of(table->separator, TABLE_SEPARATORS) &&
                          nf_count_fields(line.text, table->separator) == table->fields &&
                          (separator == table->separator || value.kind != NF_VALUE_OTHER);
        if (table->named && !separator && table->column > 0)
            read_bare_puzzle(line.text, &value);
        if (table->named || same_shape)
            return add_row(pass, line, &value);
        return start_list(pass, line, separator, &value);
    }
    nf_step step = read_verdict(pass, line);
    if (step == NF_STEP_PASS)
        step = read_header(pass, line);
    if (step == NF_STEP_PASS && is_bad_row(line.text, table, &value))
        step = add_row(pass, line, &value);
    return step;
}
