/* Operands as inputs, and messages about what is in them. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "ninefold/stream.h"

enum { PLACE_SIZE = 1024 };

/* An operand is a file if there is one of that name, and otherwise may be a puzzle. */
nf_input input_of(const char *operand);

/* Nine rows that were pasted without quotes arrive as nine operands; this makes them one. */
void join_rows(char **operands, size_t *count);

/* Whether `input` is the regular file that the output goes to. */
bool input_is_output(const nf_input *input);

bool input_is_terminal(const nf_input *input);

/* Writes FILE:LINE:COLUMN into `place` and returns it. A `line` or `column` of 0 is left out. */
const char *name_place(const nf_input *input, uint64_t line, uint64_t column,
                       char place[PLACE_SIZE]);

/* Says why `input` could not be read to its end. */
void say_input_failure(const nf_input *input, const nf_failure *failure);

/* Hands `take` all the records of the file or puzzle that `option` names, or exits with a message.
 * `column` may be NULL, and counts only if that input has it. */
typedef nf_status (*records_fn)(void *context, const nf_records *records);
void read_option_input(const char *option, const char *value, const char *column, records_fn take,
                       void *context);

#endif
