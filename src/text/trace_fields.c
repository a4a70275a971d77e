#include "text/trace_fields.h"

#include <string.h>

void nf_trace_align_left(nf_text *text, size_t start, size_t width) {
    size_t written = text->length - start;
    char *spaces = written < width ? nf_text_extend(text, width - written) : NULL;
    if (spaces)
        memset(spaces, ' ', width - written);
}

void nf_trace_align_right(nf_text *text, size_t start, size_t width) {
    size_t written = text->length - start;
    if (written >= width || !nf_text_extend(text, width - written))
        return;
    char *field = text->bytes + start;
    memmove(field + width - written, field, written);
    memset(field, ' ', width - written);
}

void nf_trace_begin_record(nf_text *text, nf_format format, uint64_t record) {
    bool json = format == NF_FORMAT_JSON;
    if (json)
        nf_write_string(text, record ? "{\"record\":" : "{");
    if (record)
        nf_write_number(text, record);
    if (record || !json)
        nf_write_char(text, ',');
}

static void write_json_key(nf_text *text, const char *key) {
    nf_write_string(text, ",\"");
    nf_write_string(text, key);
    nf_write_string(text, "\":");
}

void nf_trace_json_number(nf_text *text, const char *key, uint64_t number) {
    write_json_key(text, key);
    nf_write_number(text, number);
}

void nf_trace_json_name(nf_text *text, const char *key, const char *name) {
    write_json_key(text, key);
    nf_write_json_string(text, name, strlen(name));
}

void nf_trace_field(nf_text *text, nf_format format, const char *key, uint64_t number, bool known) {
    bool json = format == NF_FORMAT_JSON, csv = format == NF_FORMAT_CSV;
    size_t start = text->length;
    if (json)
        write_json_key(text, key);
    else
        nf_write_char(text, csv ? ',' : ' ');
    if (known)
        nf_write_number(text, number);
    else
        nf_write_string(text, json ? "null" : csv ? "" : "-");
    if (!json && !csv)
        nf_trace_align_right(text, start, NF_TRACE_COLUMN_WIDTH);
}

void nf_trace_counts(nf_text *text, nf_format format, const nf_counts *counts,
                     bool has_placements) {
    nf_trace_field(text, format, "calls", counts->calls, true);
    nf_trace_field(text, format, "placements", counts->placements, has_placements);
    nf_trace_field(text, format, "undos", counts->undos, true);
    nf_trace_field(text, format, "dead_ends", counts->dead_ends, true);
}
