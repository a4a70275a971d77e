/* Turns what the steps find into records, and keeps track of the line and column. */
#include "reader.h"
#include "scan.h"

/* Two ones in a row: any batch call dismisses it at once. */
static const nf_grid no_puzzle = {{1, 1}};

static size_t count_characters(const char *at, const char *end) {
    size_t count = (size_t)(end - at);
    while (end - at >= 16 && !nf_any_flag((nf_flags)nf_load_bytes(at) < 0))
        at += 16;
    for (; at < end; at++)
        count -= (*at & 0xC0) == 0x80;
    return count;
}

/* Moves a line and a column over `text`. */
static void move_over(nf_slice text, uint64_t *line, uint64_t *column) {
    for (const char *at; (at = nf_find_stop(text.begin, text.end, 0, 0)) < text.end;) {
        if (text.end - at >= 3 && memcmp(at, "\r\r\n", 3) == 0)
            at++;
        if (text.end - at >= 2 && memcmp(at, "\r\n", 2) == 0)
            at++;
        ++*line;
        *column = 1;
        text.begin = at + 1;
    }
    *column += count_characters(text.begin, text.end);
}

void nf_advance(nf_pass *pass, const char *to) {
    move_over((nf_slice){pass->at, to}, &pass->reader->line, &pass->reader->column);
    pass->at = to;
}

/* Copies what fits of `text`, with '?' for anything that a terminal should not be sent. */
static void quote_found(nf_slice text, nf_problem *problem) {
    size_t length = 0, room = sizeof problem->found - sizeof "...";
    while (!nf_is_empty(text)) {
        size_t size =
            *text.begin == NF_ESCAPE ? 1 : (size_t)nf_symbol_at(text.begin, text.end).length;
        if (length + size > room) {
            memcpy(problem->found + length, "...", sizeof "...");
            return;
        }
        unsigned char first = (unsigned char)*text.begin;
        bool printable = size > 1 || (first >= ' ' && first <= '~');
        memcpy(problem->found + length, printable ? text.begin : "?", size);
        length += size;
        text.begin += size;
    }
}

nf_problem nf_locate(const nf_pass *pass, nf_flaw flaw) {
    nf_problem problem = {.cause = flaw.cause, .count = (uint32_t)flaw.count};
    quote_found(flaw.found, &problem);
    if (flaw.at) {
        nf_slice before = {pass->at, flaw.at};
        if (nf_length(before) >= 3 && memcmp(before.begin, "\xEF\xBB\xBF", 3) == 0)
            before.begin += 3;
        problem.line = pass->reader->line;
        problem.column = pass->reader->column;
        move_over(before, &problem.line, &problem.column);
    }
    return problem;
}

static nf_span span_in(const nf_record *record, nf_slice part) {
    return (nf_span){(uint32_t)(part.begin - record->text), (uint32_t)nf_length(part)};
}

static nf_record *start_record(nf_pass *pass, nf_line source, nf_record_kind kind) {
    nf_records *records = pass->records;
    size_t index = records->count++;
    nf_advance(pass, source.text.begin);
    records->records[index] = (nf_record){
        .text = source.text.begin,
        .number = pass->reader->records,
        .line = pass->reader->line,
        .length = (uint32_t)nf_length(source.text),
        .ending = (uint8_t)(source.next - source.text.end),
        .kind = (uint8_t)kind,
    };
    records->plain += kind == NF_RECORD_GRID;
    records->grids[index] = no_puzzle;
    if (pass->reader->options.solution)
        records->solutions[index] = (nf_grid){{0}};
    return &records->records[index];
}

static nf_record_kind kind_of(const nf_value *value) {
    if (nf_is_readable(value))
        return value->puzzle.has_marks ? NF_RECORD_MARKS : NF_RECORD_GRID;
    bool verdict = value->kind == NF_VALUE_VERDICT && !value->flaw.cause;
    return verdict ? NF_RECORD_VERDICT : NF_RECORD_UNREADABLE;
}

nf_record *nf_add_record(nf_pass *pass, nf_line source, nf_layout layout, const nf_value *value) {
    nf_records *records = pass->records;
    size_t index = records->count;
    nf_record *record = start_record(pass, source, kind_of(value));
    record->layout = (uint8_t)layout;
    record->puzzle = span_in(record, value->text);
    if (nf_is_readable(value))
        records->grids[index] = value->puzzle.grid;
    if (record->kind == NF_RECORD_MARKS)
        records->marks[index] = value->puzzle.marks;
    if (record->kind == NF_RECORD_UNREADABLE)
        records->problems[index] = nf_locate(pass, value->flaw);
    pass->reader->records++;
    nf_advance(pass, source.next);
    return record;
}

void nf_add_solution(nf_pass *pass, const nf_value *solution) {
    size_t index = pass->records->count - 1;
    nf_record *record = &pass->records->records[index];
    if (!pass->reader->options.solution)
        return;
    record->solution = span_in(record, solution->text);
    bool grid = nf_is_readable(solution) && !solution->puzzle.has_marks;
    pass->records->solutions[index] = grid ? solution->puzzle.grid : (nf_grid){{0}};
}

void nf_add_text(nf_pass *pass, nf_line line, nf_record_kind kind) {
    bool whole_line = pass->reader->column == 1;
    if (pass->reader->options.keep_text && whole_line) {
        nf_record *record = start_record(pass, line, kind);
        const nf_table *table = &pass->reader->table;
        bool heads = kind == NF_RECORD_HEADER || (table->has_header && table->separator == '|' &&
                                                  nf_is_markdown_rule(line.text) &&
                                                  nf_count_fields(line.text, '|') == table->fields);
        if (heads)
            record->separator = table->separator;
        if (heads && pass->reader->options.solution && table->solution != NF_NO_COLUMN)
            record->solution =
                span_in(record, nf_field_at(line.text, table->separator, table->solution));
    }
    nf_advance(pass, line.next);
}
