/* A classic method's dry run in words, and all the solvers side by side.
 *
 * A trace is a header, each event of nf_classic_search, and then the totals. A summary is a header
 * and a row for each solver. docs/methods.md lists their fields.
 *
 * The writers append whole lines, and expect events, runs and rows as the library made them.
 * NF_FORMAT_LINE and NF_FORMAT_GRID give aligned text, which wants a header for each puzzle. CSV
 * wants one for the file, and JSON has none. `record` numbers the puzzle in CSV and JSON; 0 leaves
 * the number out. */
#ifndef NINEFOLD_TRACE_H
#define NINEFOLD_TRACE_H

#include "classic.h"
#include "write.h"

/* "place", "dead-end", "undo" or "solved"; NULL for any other value. */
NF_API const char *nf_event_name(nf_event_kind kind);

/* The constant's name in the style of "hidden-single"; NULL for any other value. */
NF_API const char *nf_reason_name(nf_reason reason);

/* "solved" if `run` found a solution, or else "none", "invalid", "gave-up" or "stopped". */
NF_API const char *nf_run_result(const nf_run *run);

/* Why `event` happened, such as "the only place for 5 in box 2", with no newline. */
NF_API void nf_write_event_reason(nf_text *text, const nf_event *event);

NF_API void nf_write_trace_header(nf_text *text, nf_format format);
NF_API void nf_write_event(nf_text *text, nf_format format, uint64_t record, const nf_event *event);

/* The counts of `run`, how it ended, and its first solution, which NF_FORMAT_GRID draws. */
NF_API void nf_write_totals(nf_text *text, nf_format format, uint64_t record, const nf_run *run);

/* The solvers of a summary are the nf_method values, and then the fast solver. */
enum { NF_FAST_SOLVER = NF_METHODS, NF_SUMMARY_ROWS };

/* One solver's work up to the first solution. The fast solver counts a call for the puzzle and one
 * for each guess, and an undo for each guess that failed. It makes no single placements, and its
 * counts depend on the kernel. */
typedef struct nf_summary_row {
    const char *name;   /* static: the method's name, or "fast" */
    const char *result; /* static: as nf_run_result says */
    unsigned solver;
    nf_counts counts;
    uint64_t nanoseconds; /* for one search */
} nf_summary_row;

/* Reads a steady clock, in nanoseconds. */
typedef uint64_t (*nf_clock_fn)(void);

/* Runs `solver` and times it, repeating a short search for about two milliseconds. If `clock` is
 * NULL the time is 0, which is written as unknown. The fast solver has no budget. `options` may be
 * NULL. Fails as nf_classic_search or nf_measure_effort does. */
NF_API nf_status nf_summarize(const nf_marks *puzzle, unsigned solver, uint64_t budget,
                              nf_clock_fn clock, const nf_options *options, nf_summary_row *row);

NF_API void nf_write_summary_header(nf_text *text, nf_format format);
NF_API void nf_write_summary_row(nf_text *text, nf_format format, uint64_t record,
                                 const nf_summary_row *row);

#endif
