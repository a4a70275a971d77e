/* The bridge between JavaScript and the library; src/exports.ts declares its other side.
 *
 * JavaScript puts a puzzle in the inbox, has it read, calls an export, and takes text from the
 * reply. An export returns a verdict or a count, or else a negated nf_status with a JSON object in
 * the reply. An instance of the module serves one call at a time, so its state is static. */
#ifndef NF_JS_BRIDGE_H
#define NF_JS_BRIDGE_H

#include "ninefold/read.h"
#include "ninefold/write.h"

#define EXPORT(name) __attribute__((export_name(#name))) name
#define FROM_HOST(name) __attribute__((import_module("host"), import_name(#name)))

/* What nf_read may leave unread, and as much again. */
enum { INBOX_SIZE = 4 * NF_RECORD_LIMIT };

typedef struct nf_js_bridge {
    char inbox[INBOX_SIZE];
    nf_text reply;
    nf_options options;
    nf_puzzle puzzle;
} nf_js_bridge;

extern nf_js_bridge nf_js;

/* Calls `function`, or its twin for pencil marks, with the puzzle as the first argument. */
#define ON_PUZZLE(function, ...)                                                                   \
    (nf_js.puzzle.has_marks ? function##_marks(&nf_js.puzzle.marks, __VA_ARGS__)                   \
                            : function(&nf_js.puzzle.grid, __VA_ARGS__))

/* Hands over the reply so far, which concerns `count` items. False asks for the call to end. */
FROM_HOST(deliver) bool nf_js_deliver(unsigned count);

/* Empties the reply and returns it. */
nf_text *nf_js_new_reply(void);

/* What an export returns: `value` if all is well, or else the failure. */
int nf_js_result(nf_status status, int value);
int nf_js_fail(nf_status status, const char *message);
int nf_js_fail_to_read(const nf_problem *problem);

/* Reads the first `length` bytes of the inbox as one puzzle. */
nf_status nf_js_read(size_t length, nf_puzzle *puzzle, nf_problem *problem);

/* Writes `problem` as the members of a JSON object. */
void nf_js_write_problem(nf_text *text, const nf_problem *problem);

#endif
