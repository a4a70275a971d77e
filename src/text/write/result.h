/* What the writers of results share. */
#ifndef NF_TEXT_WRITE_RESULT_H
#define NF_TEXT_WRITE_RESULT_H

#include "ninefold/result.h"

/* The result as NF_FORMAT_LINE has it, without the newline. */
void nf_write_value(nf_text *text, const nf_output *output, const nf_result *result);

/* The record's puzzle on one line, or the word that stood in its place. */
void nf_write_puzzle(nf_text *text, const nf_result *result);

/* nf_write_result for appended output. */
void nf_write_appended(nf_text *text, const nf_output *output, const nf_result *result);

/* Whether the record has a field for its solution, even an empty one. A row that stops short of
 * that column has an empty span at its end, with no separator before it. */
static inline bool nf_has_solution_field(const nf_record *record) {
    nf_span span = record->solution;
    return span.length > 0 ||
           (span.start > 0 &&
            (span.start < record->length || record->text[span.start - 1] == record->separator));
}

/* How many bytes from the start of `text` may stand in a JSON string as they are. */
size_t nf_json_plain_length(const char *text, size_t count);

/* Whether `bytes` are one JSON value, strictly. */
bool nf_is_json(const char *bytes, size_t count);

/* The first `length` bytes of the record, with `result->transform` applied to its grids. */
void nf_write_transformed(nf_text *text, const nf_result *result, size_t length);

#endif
