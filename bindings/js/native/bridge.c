/* The inbox, the reply, failures and progress. */
#include "bridge.h"

#include <string.h>

nf_js_bridge nf_js;

FROM_HOST(progress) bool nf_js_progress(double done, double total);

static bool report(void *context, uint64_t done, uint64_t total) {
    (void)context;
    return nf_js_progress((double)done, (double)total);
}

void EXPORT(report_progress)(bool wanted) {
    nf_js.options.progress = wanted ? report : NULL;
}

char *EXPORT(inbox)(void) {
    return nf_js.inbox;
}

size_t EXPORT(inbox_size)(void) {
    return INBOX_SIZE;
}

const char *EXPORT(reply)(void) {
    return nf_js.reply.bytes;
}

size_t EXPORT(reply_length)(void) {
    return nf_js.reply.length;
}

nf_text *nf_js_new_reply(void) {
    if (nf_js.reply.failed)
        nf_text_free(&nf_js.reply);
    nf_js.reply.length = 0;
    return &nf_js.reply;
}

static void write_message(nf_text *text, const char *message) {
    nf_write_string(text, "\"message\":");
    nf_write_json_string(text, message, strlen(message));
}

void nf_js_write_problem(nf_text *text, const nf_problem *problem) {
    char message[NF_MESSAGE_SIZE];
    write_message(text, nf_problem_message(problem, message, sizeof message));
    nf_write_string(text, ",\"line\":");
    nf_write_number(text, problem->line);
    nf_write_string(text, ",\"column\":");
    nf_write_number(text, problem->column);
}

int nf_js_fail(nf_status status, const char *message) {
    nf_text *text = nf_js_new_reply();
    nf_write_char(text, '{');
    write_message(text, message);
    nf_write_char(text, '}');
    return -(int)status;
}

int nf_js_fail_to_read(const nf_problem *problem) {
    nf_text *text = nf_js_new_reply();
    nf_write_char(text, '{');
    nf_js_write_problem(text, problem);
    nf_write_char(text, '}');
    return -NF_BAD_INPUT;
}

int nf_js_result(nf_status status, int value) {
    if (status == NF_OK && nf_js.reply.failed)
        status = NF_NO_MEMORY;
    if (status == NF_BAD_CELL)
        return nf_js_fail(status, "a Uint8Array holds cells from 0 to 9; pass text as a string");
    return status == NF_OK ? value : nf_js_fail(status, nf_status_message(status));
}

nf_status nf_js_read(size_t length, nf_puzzle *puzzle, nf_problem *problem) {
    /* Longer text may not have fitted in the inbox, and part of it must not pass for the whole. */
    if (length > NF_RECORD_LIMIT) {
        *problem = (nf_problem){.cause = NF_FAULT_TOO_LONG};
        return NF_BAD_INPUT;
    }
    return nf_read_puzzle(nf_js.inbox, length, puzzle, problem);
}

int EXPORT(load_text)(size_t length) {
    nf_problem problem;
    nf_status status = nf_js_read(length, &nf_js.puzzle, &problem);
    nf_js_new_reply();
    return status == NF_BAD_INPUT ? nf_js_fail_to_read(&problem)
                                  : nf_js_result(status, nf_js.puzzle.has_marks);
}

int EXPORT(load_cells)(void) {
    uint8_t highest = 0;
    for (int cell = 0; cell < NF_CELLS; cell++) {
        uint8_t digit = nf_js.puzzle.grid.cells[cell] = (uint8_t)nf_js.inbox[cell];
        highest = digit > highest ? digit : highest;
    }
    nf_js.puzzle.has_marks = false;
    nf_js_new_reply();
    return nf_js_result(highest > 9 ? NF_BAD_CELL : NF_OK, false);
}

const nf_grid *EXPORT(loaded_cells)(void) {
    return &nf_js.puzzle.grid;
}

int EXPORT(write_grid)(void) {
    nf_write_grid(nf_js_new_reply(), &nf_js.puzzle.grid);
    return nf_js_result(NF_OK, 0);
}

int EXPORT(write_marks)(void) {
    nf_write_marks(nf_js_new_reply(), &nf_js.puzzle.marks);
    return nf_js_result(NF_OK, 0);
}
