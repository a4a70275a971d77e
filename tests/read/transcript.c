#include "transcript.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(promise) ((promise) ? (void)0 : (fputs("broken: " #promise "\n", stderr), abort()))

static void write_grid(FILE *out, const nf_grid *grid) {
    static const char *const known[][2] = {{"A", A}, {"B", B}, {"SA", SA}, {"SB", SB}};
    char text[NF_CELLS + 1] = "";
    for (int cell = 0; cell < NF_CELLS; cell++) {
        REQUIRE(grid->cells[cell] <= 9);
        text[cell] = ".123456789"[grid->cells[cell]];
    }
    const char *name = strspn(text, ".") == NF_CELLS ? "blank" : text;
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        name = strcmp(text, known[i][1]) == 0 ? known[i][0] : name;
    fputs(name, out);
}

static void write_problem(FILE *out, const nf_problem *problem) {
    static const char *const causes[] = {
        "",       "character", "cells",     "zeros-lost", "rounded",    "size",
        "row",    "rows",      "edge",      "no-value",   "not-puzzle", "unclosed",
        "passed", "no-puzzle", "no-column", "too-long",   "too-deep",   "binary",
        "utf16",  "gzip",      "several",   "crowded",    "fields"};
    REQUIRE(problem->cause > NF_FAULT_NONE && problem->cause <= NF_FAULT_FIELD_COUNT);
    char message[NF_MESSAGE_SIZE];
    nf_problem_message(problem, message, sizeof message);
    REQUIRE(strlen(message) < sizeof message - 1);
    for (const char *at = message; *at; at++)
        REQUIRE((unsigned char)*at >= ' ' && *at != 0x7F);
    fputs(causes[problem->cause], out);
    if (problem->count)
        fprintf(out, ":%" PRIu32, problem->count);
    if (problem->line)
        fprintf(out, "@%" PRIu64 ":%" PRIu64, problem->line, problem->column);
}

static void write_details(FILE *out, const nf_records *records, size_t index) {
    const nf_record *record = &records->records[index];
    fprintf(out, "{%" PRIu64 " %" PRIu64 " %d %d %d %u+%u %u+%u %u+%d", record->number,
            record->line, record->layout, record->separator, record->missing_fields,
            record->puzzle.start, record->puzzle.length, record->solution.start,
            record->solution.length, record->length, record->ending);
    for (int cell = 0; record->kind == NF_RECORD_MARKS && cell < NF_CELLS; cell++)
        fprintf(out, " %x", records->marks[index].cells[cell]);
    fputc('}', out);
}

static void write_record(FILE *out, const nf_records *records, size_t index, const reading *how) {
    const nf_record *record = &records->records[index];
    REQUIRE((uint64_t)record->puzzle.start + record->puzzle.length <= record->length);
    REQUIRE((uint64_t)record->solution.start + record->solution.length <= record->length);
    REQUIRE(record->kind < NF_RECORD_HEADER || how->options.keep_text);
    if (record->kind == NF_RECORD_GRID)
        write_grid(out, &records->grids[index]);
    else if (record->kind == NF_RECORD_VERDICT)
        fwrite(record->text + record->puzzle.start, 1, record->puzzle.length, out);
    else if (record->kind == NF_RECORD_UNREADABLE)
        write_problem(out, &records->problems[index]);
    else if (record->kind == NF_RECORD_MARKS)
        fputs("marks", out);
    else
        fputs(record->kind == NF_RECORD_HEADER ? "header" : "text", out);
    if (how->options.solution && record->kind == NF_RECORD_GRID) {
        fputc('=', out);
        write_grid(out, &records->solutions[index]);
    }
    if (how->detailed)
        write_details(out, records, index);
    fputc(' ', out);
}

static void write_records(FILE *out, const nf_records *records, const char *piece, size_t used,
                          const reading *how) {
    const char *after = piece;
    size_t plain = 0;
    for (size_t index = 0; index < records->count; index++) {
        const nf_record *record = &records->records[index];
        REQUIRE(record->text >= after);
        after = record->text + record->length + record->ending;
        REQUIRE(after <= piece + used);
        plain += record->kind == NF_RECORD_GRID;
        write_record(out, records, index, how);
    }
    REQUIRE(plain == records->plain);
}

char *transcribe(const char *text, size_t length, reading how) {
    char *result = NULL;
    size_t size = 0, start = 0, arrived = 0;
    FILE *out = open_memstream(&result, &size);
    nf_reader *reader;
    nf_records records;
    REQUIRE(out && nf_reader_open(&how.options, &reader) == NF_OK);
    REQUIRE(nf_records_open(&records, how.capacity ? how.capacity : 64) == NF_OK);
    for (bool finished = false; !finished;) {
        if (records.count < records.capacity)
            arrived = how.piece && how.piece < length - arrived ? arrived + how.piece : length;
        size_t at_hand = arrived - start, used = 0;
        char *piece = malloc(at_hand + (at_hand == 0));
        REQUIRE(piece);
        memcpy(piece, text + start, at_hand);
        records.count = records.plain = 0;
        nf_problem problem;
        nf_sequel sequel = arrived == length ? NF_INPUT_ENDS : NF_INPUT_CONTINUES;
        nf_status status = nf_read(reader, piece, at_hand, sequel, &records, &used, &problem);
        REQUIRE((status == NF_OK || status == NF_BAD_INPUT) && used <= at_hand);
        write_records(out, &records, piece, used, &how);
        free(piece);
        start += used;
        finished = status != NF_OK || (arrived == length && records.count < records.capacity);
        if (status != NF_OK) {
            fputc('!', out);
            write_problem(out, &problem);
            fputc(' ', out);
        } else if (records.count < records.capacity) {
            REQUIRE(finished ? start == length : arrived - start < (size_t)2 * NF_RECORD_LIMIT);
        }
    }
    nf_records_close(&records);
    nf_reader_close(reader);
    fclose(out);
    if (size > 0)
        result[size - 1] = 0;
    return result;
}
