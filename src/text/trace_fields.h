/* The small pieces that traces and summaries are both written with. */
#ifndef NF_TEXT_TRACE_FIELDS_H
#define NF_TEXT_TRACE_FIELDS_H

#include "ninefold/trace.h"

/* Adds spaces after what has been written since `start`, until it is `width` wide. */
void nf_trace_align_left(nf_text *text, size_t start, size_t width);

/* The same, but the spaces go in front. */
void nf_trace_align_right(nf_text *text, size_t start, size_t width);

/* Begins a CSV row or a JSON object with the number of its record. A field must follow. */
void nf_trace_begin_record(nf_text *text, nf_format format, uint64_t record);

/* Each writes a JSON member, after a comma. */
void nf_trace_json_number(nf_text *text, const char *key, uint64_t number);
void nf_trace_json_name(nf_text *text, const char *key, const char *name);

/* The next field of a row in any format: a number, or a sign that it is not `known`. */
void nf_trace_field(nf_text *text, nf_format format, const char *key, uint64_t number, bool known);

/* The four counts as such fields. */
void nf_trace_counts(nf_text *text, nf_format format, const nf_counts *counts, bool has_placements);

/* Of a column of numbers in aligned text. */
enum { NF_TRACE_COLUMN_WIDTH = 12 };

#endif
