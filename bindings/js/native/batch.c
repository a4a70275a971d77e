/* Solving many puzzles, a chunk at a time. Each chunk is delivered as its verdicts and solutions,
 * with a JSON line in the reply for each record that could not be read. */
#include <string.h>
#include <wasm_simd128.h>

#include "bridge.h"
#include "ninefold/solve.h"

enum { CHUNK = 4096, UNREADABLE = NF_INVALID + 1 };

static nf_records records;
static nf_reader *reader;
static nf_grid solutions[CHUNK];
static uint8_t verdicts[CHUNK];

_Static_assert(sizeof solutions % sizeof(v128_t) == 0,
               "solutions are converted a vector at a time");

const nf_grid *EXPORT(batch_solutions)(void) {
    return solutions;
}

const uint8_t *EXPORT(batch_verdicts)(void) {
    return verdicts;
}

/* Solves `count` grids that lie in the inbox: at most a chunk. */
int EXPORT(solve_cells)(size_t count) {
    nf_js_new_reply();
    return nf_js_result(
        nf_solve_batch((const nf_grid *)nf_js.inbox, count, &nf_js.options, solutions, verdicts),
        0);
}

size_t EXPORT(batch_size)(void) {
    return CHUNK;
}

int EXPORT(start_batch)(void) {
    nf_status status = NF_OK;
    if (!records.capacity && (status = nf_records_open(&records, CHUNK)) != NF_OK)
        records = (nf_records){0};
    records.count = records.plain = 0;
    nf_reader_close(reader);
    reader = NULL;
    nf_js_new_reply();
    return nf_js_result(status == NF_OK ? nf_reader_open(NULL, &reader) : status, 0);
}

/* A verdict in a puzzle's place keeps its row, as it does in the command. */
static nf_problem problem_at(size_t index) {
    const nf_record *record = &records.records[index];
    if (record->kind == NF_RECORD_UNREADABLE)
        return records.problems[index];
    return (nf_problem){.line = record->line, .column = 1, .cause = NF_FAULT_NO_VALUE};
}

static nf_status settle_other(size_t index) {
    if (records.records[index].kind == NF_RECORD_MARKS) {
        nf_answer answer = {0};
        nf_status status = nf_solve_marks(&records.marks[index], NULL, &answer);
        solutions[index] = answer.solution;
        verdicts[index] = answer.verdict;
        return status;
    }
    nf_problem problem = problem_at(index);
    nf_write_char(&nf_js.reply, '{');
    nf_js_write_problem(&nf_js.reply, &problem);
    nf_write_string(&nf_js.reply, "}\n");
    verdicts[index] = UNREADABLE;
    return nf_js.reply.failed ? NF_NO_MEMORY : NF_OK;
}

/* Delivers the solutions as characters. */
static nf_status solve_records(void) {
    size_t count = records.count;
    nf_status status = nf_solve_batch(records.grids, count, &nf_js.options, solutions, verdicts);
    nf_js_new_reply();
    for (size_t i = 0; records.plain < count && i < count && status == NF_OK; i++)
        if (records.records[i].kind != NF_RECORD_GRID)
            status = settle_other(i);
    uint8_t *digits = (uint8_t *)solutions;
    for (size_t i = 0; i < count * NF_CELLS; i += sizeof(v128_t))
        wasm_v128_store(digits + i,
                        wasm_v128_or(wasm_v128_load(digits + i), wasm_u8x16_splat('0')));
    records.count = records.plain = 0;
    return status != NF_OK ? status : nf_js_deliver(count) ? NF_OK : NF_CANCELLED;
}

/* Adds the one puzzle in the inbox. */
int EXPORT(add_to_batch)(size_t length) {
    size_t index = records.count++;
    nf_puzzle puzzle;
    bool read = nf_js_read(length, &puzzle, &records.problems[index]) == NF_OK;
    bool plain = read && !puzzle.has_marks;
    records.records[index].kind = plain  ? NF_RECORD_GRID
                                  : read ? NF_RECORD_MARKS
                                         : NF_RECORD_UNREADABLE;
    records.plain += plain;
    /* The place of anything else is held by a grid that clashes, and so costs no search. */
    records.grids[index] = plain ? puzzle.grid : (nf_grid){{1, 1}};
    if (read && puzzle.has_marks)
        records.marks[index] = puzzle.marks;
    return records.count < CHUNK ? 0 : nf_js_result(solve_records(), 0);
}

/* Adds the records of a file, `length` bytes of which are in the inbox. Returns how many of those
 * bytes are left at its start, for the next piece to follow. */
int EXPORT(read_into_batch)(size_t length, bool ends) {
    const char *text = nf_js.inbox;
    for (;;) {
        size_t used = 0;
        nf_problem problem;
        nf_status status = nf_read(reader, text, length, ends ? NF_INPUT_ENDS : NF_INPUT_CONTINUES,
                                   &records, &used, &problem);
        if (status == NF_BAD_INPUT)
            return nf_js_fail_to_read(&problem);
        text += used;
        length -= used;
        bool full = records.count == CHUNK;
        if (status == NF_OK && full)
            status = solve_records();
        if (status != NF_OK || !full) {
            memmove(nf_js.inbox, text, length);
            return nf_js_result(status, (int)length);
        }
    }
}

int EXPORT(finish_batch)(void) {
    return nf_js_result(solve_records(), 0);
}
