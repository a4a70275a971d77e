#include "filter.h"

#include <stdlib.h>
#include <string.h>

#include "console.h"
#include "inputs.h"
#include "ninefold/solve.h"
#include "notes.h"
#include "output.h"

enum { SPILL_SIZE = 1 << 16 };

/* The one run of this process. */
static struct {
    const filter *task;
    nf_output output;
    nf_result blank; /* copying it avoids the slow `rep stos` with which gcc zeroes one */
    nf_input *inputs;
    size_t input_count;
    uint16_t width;
    bool typed;      /* the puzzles come from a terminal */
    bool overwrites; /* the output replaces one of the inputs */
    bool may_draw;   /* no format was asked for, and the results go to a terminal */
    batch *batches[NF_MAX_THREADS];

    /* Touched only in a chunk's turn. */
    bool input_failed;
    nf_text header; /* the latest that was written */
    size_t header_input;
} run;

static nf_status hand_over(batch *work) {
    size_t length = work->text.length;
    work->text.length = 0;
    if (work->text.failed)
        return NF_NO_MEMORY;
    nf_status status = nf_chunk_write(work->chunk, work->text.bytes, length);
    if (work->text.capacity > 4 * (size_t)SPILL_SIZE) /* one huge record made it so */
        nf_text_free(&work->text);
    return status;
}

nf_status take_turn(batch *work) {
    nf_status status = hand_over(work);
    return status == NF_OK ? nf_chunk_await_turn(work->chunk) : status;
}

nf_status spill(batch *work) {
    return work->text.length < SPILL_SIZE ? NF_OK : hand_over(work);
}

nf_status solve_batch(batch *work) {
    if (work->marks)
        return nf_solve_batch_marks(work->marks, work->count, work->options, work->grids,
                                    work->verdicts);
    return nf_solve_batch(work->puzzles, work->count, work->options, work->grids, work->verdicts);
}

nf_status emit(batch *work) {
    nf_write_result(&work->text, &work->output, &work->result);
    work->result.follows = true;
    return spill(work);
}

/* Someone who is looking at one puzzle wants to know what is wrong with it. */
static void note_clash(batch *work) {
    bool valid;
    nf_clash clash;
    const nf_grid *puzzle = work->result.puzzle;
    if (puzzle && nf_check_rules(puzzle, &valid, &clash) == NF_OK && !valid)
        note(work, "r%dc%d and r%dc%d both hold %d; change one of them", clash.first / 9 + 1,
             clash.first % 9 + 1, clash.second / 9 + 1, clash.second % 9 + 1,
             puzzle->cells[clash.first]);
}

/* A terminal job starts with a chunk of two, so a first chunk of one is all there is for now. */
static bool is_lone(const batch *work) {
    return run.may_draw &&
           (run.typed || (run.input_count == 1 && work->count == 1 && number_at(work, 0) == 0));
}

nf_status emit_outcome(batch *work, outcome what) {
    if (what == OUTCOME_INVALID && is_lone(work))
        note_clash(work);
    work->result.word = outcome_names[what];
    conclude(work, what);
    return emit(work);
}

nf_text *start_lines(batch *work, nf_format *format, uint64_t *number) {
    const nf_record *record = work->result.record;
    *format = work->output.format;
    *number = record->number + 1;
    if (work->output.append) {
        *format = nf_appends_json(&work->output, record) ? NF_FORMAT_JSON : NF_FORMAT_LINE;
        *number = 0;
        work->lines.length = 0;
        return &work->lines;
    }
    if (work->result.follows && (*format == NF_FORMAT_LINE || *format == NF_FORMAT_GRID))
        nf_write_char(&work->text, '\n');
    return &work->text;
}

nf_status finish_lines(batch *work) {
    if (!work->output.append)
        return spill(work);
    work->result.lines = &work->lines;
    return work->lines.failed ? NF_NO_MEMORY : emit(work);
}

/* Answers with a word, for a record that the command itself never sees. */
static nf_status answer_for(batch *work, outcome what) {
    work->result.puzzle = NULL;
    work->result.marks = NULL;
    if (work->output.append && what == OUTCOME_UNREADABLE) {
        conclude(work, what);
        nf_write_kept(&work->text, &work->output, work->result.record);
        return spill(work);
    }
    if (work->output.kind == NF_RESULT_LINES && work->output.format == NF_FORMAT_LINE &&
        work->result.follows && !work->output.append)
        nf_write_char(&work->text, '\n');
    return emit_outcome(work, what);
}

/* A byte order mark belongs at the start of the output alone, so later inputs lose theirs. */
static void drop_byte_order_mark(nf_record *record) {
    enum { SIZE = 3 };
    if (record->length < SIZE || memcmp(record->text, "\xEF\xBB\xBF", SIZE) != 0)
        return;
    record->text += SIZE;
    record->length -= SIZE;
    nf_span *spans[] = {&record->puzzle, &record->solution};
    for (int i = 0; i < 2; i++) {
        uint32_t before = spans[i]->start < SIZE ? spans[i]->start : SIZE;
        spans[i]->start -= before;
        spans[i]->length -= spans[i]->length ? SIZE - before : 0;
    }
}

/* Files that share a header make one table, so only the first of them has it written. */
static nf_status keep_header(batch *work, const nf_record *record) {
    nf_status status = nf_chunk_await_turn(work->chunk);
    if (status != NF_OK)
        return status;
    nf_record names = *record;
    drop_byte_order_mark(&names);
    bool repeats = run.header.length == names.length && run.header_input != work->chunk->input &&
                   memcmp(run.header.bytes, names.text, names.length) == 0;
    run.header.length = 0;
    run.header_input = work->chunk->input;
    nf_write_bytes(&run.header, names.text, names.length);
    if (!repeats)
        nf_write_kept(&work->text, &work->output, record);
    return run.header.failed ? NF_NO_MEMORY : NF_OK;
}

/* Appended CSV has the input's header, or for bare puzzles one of its own. */
static nf_status supply_header(batch *work, const nf_record *first) {
    static const nf_record header = {.text = "puzzle", .length = 6, .kind = NF_RECORD_HEADER};
    nf_status status = nf_chunk_await_turn(work->chunk);
    if (status == NF_OK && run.header.length == 0 && first->layout != NF_LAYOUT_OBJECT &&
        (!first->separator || first->layout != NF_LAYOUT_LINE))
        nf_write_kept(&work->text, &work->output, &header);
    return status;
}

static nf_status answer_unusual(batch *work, const nf_record *record) {
    const nf_records *records = &work->chunk->records;
    switch (record->kind) {
    case NF_RECORD_MARKS:
        work->result.marks = &records->marks[work->index];
        if (!run.task->refuses_marks)
            return run.task->answer(work);
        note(work, "this command cannot take pencil marks; give the 81 cells of a puzzle");
        return answer_for(work, OUTCOME_UNREADABLE);
    case NF_RECORD_VERDICT:
        return answer_for(
            work, outcome_named(record->text + record->puzzle.start, record->puzzle.length));
    case NF_RECORD_UNREADABLE:
        note_problem(work, &records->problems[work->index]);
        return answer_for(work, OUTCOME_UNREADABLE);
    case NF_RECORD_HEADER:
        return keep_header(work, record);
    default: /* a title is no row of CSV, but the input must not lose it */
        if (work->output.format != NF_FORMAT_CSV || run.overwrites)
            nf_write_kept(&work->text, &work->output, record);
        return spill(work);
    }
}

/* The usual case of solve and check, which the solver is fast enough to make worth a short cut. */
static nf_status answer_plainly(batch *work) {
    enum { PIECE = SPILL_SIZE / NF_CELLS };
    bool solves = work->output.kind == NF_RESULT_SOLUTION;
    for (nf_verdict verdict = 0; verdict <= NF_INVALID; verdict++) {
        unsigned matches = 0;
        for (size_t i = 0; i < work->count; i++)
            matches += work->verdicts[i] == (uint8_t)verdict;
        work->outcomes[verdict] += matches;
    }
    nf_status status = NF_OK;
    for (size_t first = 0; first < work->count && status == NF_OK; first += PIECE) {
        size_t count = work->count - first < PIECE ? work->count - first : PIECE;
        nf_write_answers(&work->text, work->verdicts + first, solves ? work->grids + first : NULL,
                         count);
        status = spill(work);
    }
    return status;
}

static nf_status answer_records(batch *work) {
    if (run.task->answers_plainly && work->output.format == NF_FORMAT_LINE &&
        !work->output.append && work->chunk->records.plain == work->count && !is_lone(work))
        return answer_plainly(work);

    const nf_record *record = work->chunk->records.records;
    bool needs_header = work->output.append && work->output.format == NF_FORMAT_CSV;
    nf_status status = NF_OK;
    for (size_t index = 0; index < work->count && status == NF_OK; index++, record++) {
        work->index = index;
        work->result = run.blank;
        work->result.record = record;
        work->result.puzzle = &work->puzzles[index];
        work->result.follows = record->number > 0;
        if (needs_header && record->number == 0 && record->kind < NF_RECORD_HEADER)
            status = supply_header(work, record);
        if (status == NF_OK)
            status = record->kind == NF_RECORD_GRID ? run.task->answer(work)
                                                    : answer_unusual(work, record);
    }
    return status;
}

/* If some records are pencil marks, the others become marks too, so one batch call serves all. */
static const nf_marks *marks_of(nf_records *records) {
    bool any = false;
    for (size_t i = 0; records->plain < records->count && i < records->count; i++)
        any |= records->records[i].kind == NF_RECORD_MARKS;
    for (size_t i = 0; any && i < records->count; i++)
        if (records->records[i].kind != NF_RECORD_MARKS)
            nf_marks_from_grid(&records->grids[i], &records->marks[i]);
    return any ? records->marks : NULL;
}

static nf_status report_failure(nf_chunk *chunk) {
    nf_status status = nf_chunk_await_turn(chunk);
    if (status != NF_OK)
        return status;
    say_input_failure(&run.inputs[chunk->input], &chunk->failure);
    run.input_failed = true;
    return output_replaces() ? NF_IO_ERROR : NF_OK; /* a file with a gap would be thrown away */
}

/* Only records are copied, so writing over a JSON document would lose the text around them. */
static bool would_lose_text(const nf_chunk *chunk) {
    bool enclosed = false;
    for (size_t i = 0; run.overwrites && i < chunk->records.count; i++)
        enclosed |= chunk->records.records[i].enclosed;
    return enclosed && input_is_output(&run.inputs[chunk->input]);
}

static nf_status refuse_to_lose_text(nf_chunk *chunk) {
    char place[PLACE_SIZE];
    nf_status status = nf_chunk_await_turn(chunk);
    if (status != NF_OK)
        return status;
    say("%s: the JSON or code around its records would be lost; write to another file",
        name_place(&run.inputs[chunk->input], 0, 0, place));
    return NF_IO_ERROR;
}

static nf_status work_on(void *context, nf_chunk *chunk) {
    (void)context;
    if (chunk->failure.status != NF_OK)
        return report_failure(chunk);
    if (would_lose_text(chunk))
        return refuse_to_lose_text(chunk);
    batch *work = run.batches[chunk->worker];
    if (!work)
        work = run.batches[chunk->worker] = calloc(1, sizeof *work);
    if (!work)
        return NF_NO_MEMORY;
    if (run.output.append && chunk->input > 0 && chunk->records.count > 0 &&
        chunk->records.records[0].line == 1)
        drop_byte_order_mark(&chunk->records.records[0]);
    work->chunk = chunk;
    work->input = &run.inputs[chunk->input];
    work->puzzles = chunk->records.grids;
    work->marks = marks_of(&chunk->records);
    work->count = chunk->records.count;
    work->options = &chunk->options;
    work->output = run.output;
    work->width = run.width;
    if (run.task->draws && is_lone(work))
        work->output.format = NF_FORMAT_GRID;

    begin_work();
    nf_status status = run.task->prepare ? run.task->prepare(work) : NF_OK;
    if (status == NF_OK)
        status = answer_records(work);
    if (status == NF_OK)
        status = hand_over(work);
    end_work();
    return status == NF_OK && work->notes.length ? say_notes(work) : status;
}

static nf_status write_chunk(void *context, const char *bytes, size_t length) {
    (void)context;
    return write_output(bytes, length);
}

static void choose_output(const filter *task) {
    run.output = task->output;
    run.output.format = (nf_format)common.format.number;
    run.output.append =
        common.append.given || (task->keeps_records && run.output.format != NF_FORMAT_GRID);
    run.output.colour = output_has_colour();
    run.width = run.output.append ? 0 : (uint16_t)output_width();
    run.may_draw = !common.format.given && !run.output.append && output_is_terminal();
    if (run.output.append && run.output.format == NF_FORMAT_GRID)
        refuse("--append adds a field, which a drawn grid cannot have; leave out --format grid");
}

static void refuse_overwriting(const nf_input *input) {
    char place[PLACE_SIZE];
    if (!input_is_output(input))
        return;
    run.overwrites = true;
    name_place(input, 0, 0, place);
    if (!output_replaces())
        refuse("%s is both an input and the output; write to another file", place);
    keep_compression();
    if (!run.output.append)
        refuse("writing to %s would lose its puzzles; use --append, or another file", place);
    if (run.output.format == NF_FORMAT_JSON)
        refuse("writing JSON to %s could lose its header and comments; leave out --format", place);
}

static void choose_inputs(void) {
    join_rows(common.operands, &common.operand_count);
    run.input_count = common.operand_count ? common.operand_count : 1;
    run.inputs = calloc(run.input_count, sizeof *run.inputs);
    if (!run.inputs)
        refuse("%s", nf_status_message(NF_NO_MEMORY));
    for (size_t i = 0; i < run.input_count; i++) {
        run.inputs[i] = input_of(common.operand_count ? common.operands[i] : "-");
        run.typed |= input_is_terminal(&run.inputs[i]);
        refuse_overwriting(&run.inputs[i]);
    }
}

/* Adds up the threads' outcomes, and frees their batches. */
static void gather_outcomes(uint64_t outcomes[OUTCOMES]) {
    for (unsigned thread = 0; thread < NF_MAX_THREADS; thread++) {
        batch *work = run.batches[thread];
        if (!work)
            continue;
        for (outcome what = 0; what < OUTCOMES; what++)
            outcomes[what] += work->outcomes[what];
        nf_text_free(&work->text);
        nf_text_free(&work->lines);
        nf_text_free(&work->notes);
        free(work);
    }
}

static int conclude_run(nf_status status, const nf_options *options) {
    uint64_t outcomes[OUTCOMES] = {0};
    gather_outcomes(outcomes);
    say_notes_left_out(outcomes[OUTCOME_UNREADABLE]);
    if (status != NF_OK && status != NF_IO_ERROR)
        say("%s", nf_status_message(status));
    bool complete = close_output(status == NF_OK);
    if (common.stats.given)
        say_outcomes(outcomes, options);
    if (common.stats.given && run.task->say_stats)
        run.task->say_stats();
    return complete && !run.input_failed ? status_of(outcomes) : STATUS_ERROR;
}

int run_filter(const filter *task) {
    run.task = task;
    nf_options options = chosen_options();
    choose_output(task);
    choose_inputs();
    open_output();
    if (run.typed && !common.quiet.given)
        say("waiting for puzzles; type or paste them, as lines or grids, and end with Ctrl-D");

    nf_job job = {
        .inputs = run.inputs,
        .input_count = run.input_count,
        .how = {common.column.text, task->solution_column, run.output.append},
        .fewest = run.may_draw && task->fewest < 2 && task->draws ? 2 : task->fewest,
        .most = task->most,
        .work = work_on,
        .write = write_chunk,
    };
    nf_text header = {0};
    nf_write_header(&header, &run.output);
    nf_status status = flush_text(&header);
    nf_text_free(&header);
    if (status == NF_OK)
        status = nf_run_job(&job, &options);
    return conclude_run(status, &options);
}
