/* Tables with a column for each cell, as data frames are saved: "id,r1c1,r1c2,...". Only a header
 * can tell the cells from an index or a score beside them. */
#include "reader.h"

static bool names_cell(nf_slice name) {
    name = nf_trim(name);
    return !nf_is_empty(name) && nf_length(name) < NF_LONG_WORD && nf_is_digit(name.end[-1]);
}

/* The first column, from `from` on, that starts 81 numbered names; or NF_NO_COLUMN. */
static long find_cell_names(nf_slice header, char separator, long from) {
    nf_fields names = {header, separator, false};
    long run = 0, longer = 0; /* a row of cells has single digits where names have more */
    nf_slice name;
    for (long column = 0; nf_next_field(&names, &name); column++) {
        bool counts = column >= from && names_cell(name);
        run = counts ? run + 1 : 0;
        longer = counts ? longer + (nf_single_cell(nf_trim(name)) < 0) : 0;
        if (run == NF_CELLS)
            return longer >= NF_CELLS - 10 ? column + 1 - NF_CELLS : NF_NO_COLUMN;
    }
    return NF_NO_COLUMN;
}

static nf_slice cells_at(nf_slice line, char separator, long column) {
    return (nf_slice){nf_field_at(line, separator, column).begin,
                      nf_field_at(line, separator, column + NF_CELLS - 1).end};
}

static nf_value_kind kind_at(nf_slice line, char separator, long column) {
    nf_value value;
    nf_read_value(cells_at(line, separator, column), &value);
    return value.kind;
}

static nf_step read_wide_header(nf_pass *pass, nf_line header, char separator) {
    nf_table table = {.settled = true, .named = true, .has_header = true, .wide = true};
    table.separator = separator;
    table.column = find_cell_names(header.text, separator, 0);
    if (table.column == NF_NO_COLUMN)
        return NF_STEP_PASS;
    table.fields = nf_count_fields(header.text, separator);
    table.solution = find_cell_names(header.text, separator, table.column + NF_CELLS);

    nf_line row;
    nf_step step = nf_next_line(pass, header.next, &row);
    if (step != NF_STEP_DONE)
        return step == NF_STEP_WAIT ? NF_STEP_WAIT : NF_STEP_PASS;
    if (kind_at(row.text, separator, table.column) == NF_VALUE_OTHER)
        return NF_STEP_PASS; /* numbered columns of something else */
    if (table.solution != NF_NO_COLUMN &&
        kind_at(row.text, separator, table.column) == NF_VALUE_FULL &&
        kind_at(row.text, separator, table.solution) == NF_VALUE_PUZZLE) {
        long first = table.column;
        table.column = table.solution;
        table.solution = first;
    }
    const nf_read_options *options = &pass->reader->options;
    if (nf_follow_option(pass, options->solution, header.text, &table, &table.solution) ==
        NF_STEP_FAIL)
        return NF_STEP_FAIL;
    pass->reader->table = table;
    nf_add_text(pass, header, NF_RECORD_HEADER);
    return NF_STEP_DONE;
}

static void read_wide_row(nf_pass *pass, nf_line line, long fields) {
    const nf_table *table = &pass->reader->table;
    nf_value value;
    nf_read_value(cells_at(line.text, table->separator, table->column), &value);
    bool spare_field = fields == table->fields + 1 && line.text.end[-1] == table->separator;
    if (fields != table->fields && !spare_field) /* the cells may have moved */
        nf_set_flaw(&value, nf_flaw_at(NF_FAULT_FIELD_COUNT, line.text.begin, (size_t)fields));
    nf_record *record = nf_add_record(pass, line, NF_LAYOUT_LINE, &value);
    record->separator = table->separator;
    record->spare_field = spare_field;
    if (!pass->reader->options.solution || table->solution == NF_NO_COLUMN)
        return;
    nf_slice first = nf_field_at(line.text, table->separator, table->solution);
    bool is_whole = nf_length(first) >= NF_CELLS;
    nf_read_value(is_whole ? first : cells_at(line.text, table->separator, table->solution),
                  &value);
    nf_add_solution(pass, &value);
}

nf_step nf_read_wide(nf_pass *pass, nf_line line) {
    const nf_table *table = &pass->reader->table;
    bool may_head = nf_length(line.text) > 2 * NF_CELLS && (table->wide || !table->has_header) &&
                    !nf_is_given(pass->reader->options.column);
    for (const char *separator = ",;\t"; may_head && *separator; separator++) {
        nf_step step = read_wide_header(pass, line, *separator);
        if (step != NF_STEP_PASS)
            return step;
    }
    long fields = table->wide ? nf_count_fields(line.text, table->separator) : 0;
    if (fields < 2 || nf_is_only(line.text, ",;\t "))
        return NF_STEP_PASS;
    read_wide_row(pass, line, fields);
    return NF_STEP_DONE;
}
