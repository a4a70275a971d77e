/* The reader's public calls, and the loop over its steps. */
#include "reader.h"

#include <stdlib.h>

#include "scan.h"

static nf_reader new_reader(const nf_read_options *options) {
    nf_reader reader = {.line = 1, .column = 1, .table = {.solution = NF_NO_COLUMN}};
    if (options)
        reader.options = *options;
    return reader;
}

nf_status nf_reader_open(const nf_read_options *options, nf_reader **reader) {
    if (!reader)
        return NF_BAD_ARGUMENT;
    *reader = malloc(sizeof **reader);
    if (!*reader)
        return NF_NO_MEMORY;
    **reader = new_reader(options);
    return NF_OK;
}

void nf_reader_close(nf_reader *reader) {
    free(reader);
}

nf_status nf_records_open(nf_records *records, size_t capacity) {
    if (!records)
        return NF_BAD_ARGUMENT;
    *records = (nf_records){0};
    if (capacity == 0 || capacity > SIZE_MAX / sizeof(nf_marks))
        return NF_BAD_ARGUMENT;
    records->records = malloc(capacity * sizeof *records->records);
    records->grids = malloc(capacity * sizeof *records->grids);
    records->marks = malloc(capacity * sizeof *records->marks);
    records->problems = malloc(capacity * sizeof *records->problems);
    records->solutions = malloc(capacity * sizeof *records->solutions);
    if (!records->records || !records->grids || !records->marks || !records->problems ||
        !records->solutions)
        return NF_NO_MEMORY;
    records->capacity = capacity;
    return NF_OK;
}

void nf_records_close(nf_records *records) {
    if (!records)
        return;
    free(records->records);
    free(records->grids);
    free(records->marks);
    free(records->problems);
    free(records->solutions);
    *records = (nf_records){0};
}

static bool starts_as_utf16(const nf_pass *pass) {
    return pass->reader->line == 1 && pass->reader->column == 1 && pass->end - pass->at >= 2 &&
           (memcmp(pass->at, "\xFF\xFE", 2) == 0 || memcmp(pass->at, "\xFE\xFF", 2) == 0);
}

/* Takes one record, or one piece of other text. Passes at the end of the input. */
static nf_step take_step(nf_pass *pass) {
    if (starts_as_utf16(pass))
        return nf_fail(pass, nf_flaw_at(NF_FAULT_UTF16, pass->at, 0));
    nf_step step = nf_read_nested(pass);
    if (step != NF_STEP_PASS)
        return step;
    nf_line line;
    step = nf_next_line(pass, pass->at, &line);
    if (step != NF_STEP_DONE)
        return step;
    bool idle = (nf_is_comment(line.text) && !nf_is_whole_row(&pass->reader->table, line.text)) ||
                (nf_is_empty(nf_trim(line.text)) && nf_length(line.text) < 8); /* not 9 fields */
    step = idle ? NF_STEP_PASS : nf_read_wide(pass, line);
    if (step == NF_STEP_PASS && !idle)
        step = nf_read_table(pass, line);
    nf_row row;
    if (step == NF_STEP_PASS && (!idle || nf_read_odd_row(line.text, &row)))
        step = nf_read_drawn(pass);
    if (step == NF_STEP_PASS && !idle)
        step = nf_read_cut_row(pass, line);
    if (step != NF_STEP_PASS)
        return step;
    nf_add_text(pass, line, NF_RECORD_SKIPPED);
    pass->reader->in_saved_state =
        pass->reader->records > 0 && nf_is_among(nf_trim(line.text), NF_WORDS("[state]"), true);
    return NF_STEP_DONE;
}

static void set_horizon(nf_pass *pass, const char *end) {
    const ptrdiff_t reach = NF_RECORD_LIMIT + 2; /* with a line ending */
    pass->at_limit = end - pass->at > reach;
    pass->end = pass->at_limit ? pass->at + reach : end;
}

static bool has_arrays(const nf_records *records, const nf_reader *reader) {
    return records->records && records->grids && records->marks && records->problems &&
           (records->solutions || !reader->options.solution) && records->count <= records->capacity;
}

nf_status nf_read(nf_reader *reader, const char *text, size_t length, nf_sequel sequel,
                  nf_records *records, size_t *used, nf_problem *problem) {
    if (!reader || !text || !records || !used || !has_arrays(records, reader) ||
        (unsigned)sequel > NF_INPUT_PAUSES)
        return NF_BAD_ARGUMENT;
    nf_pass pass = {.reader = reader, .records = records, .at = text, .sequel = sequel};
    nf_step step = NF_STEP_DONE;
    while (step == NF_STEP_DONE) {
        set_horizon(&pass, text + length);
        nf_read_plain(&pass);
        if (records->count == records->capacity)
            break;
        set_horizon(&pass, text + length);
        step = take_step(&pass);
    }
    if (step == NF_STEP_PASS && reader->records == 0) {
        const char *column = reader->options.column;
        step = nf_fail(&pass, nf_is_given(column) && reader->passed_over
                                  ? nf_missing_column(column, NULL)
                                  : nf_flaw_at(NF_FAULT_NO_PUZZLE, NULL, 0));
    }
    *used = (size_t)(pass.at - text);
    if (step == NF_STEP_FAIL && problem)
        *problem = nf_locate(&pass, pass.failure);
    return step == NF_STEP_FAIL ? NF_BAD_INPUT : NF_OK;
}

/* Kept out of line, so that the 81 characters of most calls need no large frame. */
__attribute__((noinline)) static nf_status read_any_layout(const char *text, size_t length,
                                                           nf_puzzle *puzzle, nf_problem *problem) {
    nf_reader reader = new_reader(NULL);
    nf_record found[2];
    nf_grid grids[2];
    nf_marks marks[2];
    nf_problem problems[2], unwanted;
    nf_records records = {2, 0, 0, found, grids, marks, problems, NULL};
    problem = problem ? problem : &unwanted;
    size_t used;
    nf_status status = nf_read(&reader, text, length, NF_INPUT_ENDS, &records, &used, problem);
    if (status != NF_OK || records.count == 0)
        return NF_BAD_INPUT;

    nf_pass start = {.reader = &reader, .at = text};
    reader = new_reader(NULL);
    if (found[0].kind == NF_RECORD_UNREADABLE) {
        *problem = problems[0];
    } else if (found[0].kind == NF_RECORD_VERDICT) {
        const char *word = found[0].text + found[0].puzzle.start;
        nf_slice verdict = {word, word + found[0].puzzle.length};
        *problem = nf_locate(&start, (nf_flaw){NF_FAULT_NOT_PUZZLE, word, 0, verdict});
    } else if (records.count > 1) {
        *problem = nf_locate(&start, nf_flaw_at(NF_FAULT_SEVERAL, found[1].text, 0));
    } else {
        puzzle->grid = grids[0];
        puzzle->has_marks = found[0].kind == NF_RECORD_MARKS;
        if (puzzle->has_marks)
            puzzle->marks = marks[0];
        return NF_OK;
    }
    return NF_BAD_INPUT;
}

nf_status nf_read_puzzle(const char *text, size_t length, nf_puzzle *puzzle, nf_problem *problem) {
    if (!text || !puzzle)
        return NF_BAD_ARGUMENT;
    bool one_line = length == NF_CELLS || (length == NF_CELLS + 1 && text[NF_CELLS] == '\n');
    puzzle->has_marks = false;
    if (one_line && nf_convert_plain(text, &puzzle->grid))
        return NF_OK;
    return read_any_layout(text, length, puzzle, problem);
}
