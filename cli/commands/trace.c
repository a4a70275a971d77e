#include <string.h>

#include "console.h"
#include "filter.h"
#include "ninefold/trace.h"

static setting method = {.number = NF_METHOD_MRV}, summary, limit = {.number = 1000000}, budget;

static const cli_option options[] = {
    {"method", &method, "the method to watch (default mrv)", "METHOD", method_choice,
     .kind = VALUE_CHOICE},
    {"summary", &summary,
     .help = "print only the totals and the time; without --method, for every solver"},
    {"limit", &limit, "stop after N events (default 1000000; 0 for no limit)", "N",
     .kind = VALUE_NUMBER},
    {"budget", &budget,
     "give up after N placements (default: a few seconds' worth; 0 for no limit)", "N",
     .kind = VALUE_NUMBER},
    {0},
};

static const example examples[] = {
    {"ninefold trace --method scan --limit 40 puzzles.txt", "Watch plain backtracking begin."},
    {"ninefold trace --summary puzzles.txt", "Compare the methods with the fast solver."},
    {0},
};

typedef struct tracing {
    batch *work;
    nf_text *text;
    nf_format format;
    uint64_t number;
    nf_status status;
} tracing;

static tracing start_tracing(batch *work, void (*write_header)(nf_text *, nf_format)) {
    tracing trace = {.work = work};
    trace.text = start_lines(work, &trace.format, &trace.number);
    if (trace.format != NF_FORMAT_CSV && (summary.given || !work->output.append))
        write_header(trace.text, trace.format);
    return trace;
}

static nf_marks puzzle_marks(const nf_result *result) {
    nf_marks marks;
    if (result->marks)
        return *result->marks;
    nf_marks_from_grid(result->puzzle, &marks);
    return marks;
}

static bool print_event(void *context, const nf_event *event) {
    tracing *trace = context;
    nf_write_event(trace->text, trace->format, trace->number, event);
    trace->status = spill(trace->work);
    return trace->status == NF_OK;
}

/* One field has no room for the events, so an appended trace is its totals. */
static nf_status answer_trace(batch *work) {
    tracing trace = start_tracing(work, nf_write_trace_header);
    nf_plan plan = {.method = (nf_method)method.number,
                    .budget = chosen_budget(&budget),
                    .solution_limit = 1,
                    .event_limit = limit.number,
                    .on_event = work->output.append ? NULL : print_event,
                    .context = &trace};
    nf_marks puzzle = puzzle_marks(&work->result);
    nf_run run;
    nf_status status = nf_classic_search_marks(&puzzle, &plan, work->options, &run);
    if (status != NF_OK || trace.status != NF_OK)
        return status != NF_OK ? status : trace.status;
    nf_write_totals(trace.text, trace.format, trace.number, &run);
    const char *word = nf_run_result(&run);
    conclude(work, outcome_named(word, strlen(word)));
    return finish_lines(work);
}

static nf_status answer_summary(batch *work) {
    /* Times are fair only while no other thread is working. */
    nf_status status = take_turn(work);
    tracing trace = start_tracing(work, nf_write_summary_header);
    nf_marks puzzle = puzzle_marks(&work->result);
    unsigned first = method.given ? (unsigned)method.number : 0;
    unsigned end = method.given ? first + 1 : NF_SUMMARY_ROWS;
    outcome what = OUTCOME_DONE;
    for (unsigned solver = first; solver < end && status == NF_OK; solver++) {
        nf_summary_row row;
        status = nf_summarize(&puzzle, solver, chosen_budget(&budget), clock_nanoseconds,
                              work->options, &row);
        if (status != NF_OK)
            return status;
        nf_write_summary_row(trace.text, trace.format, trace.number, &row);
        if (what != OUTCOME_GAVE_UP)
            what = outcome_named(row.result, strlen(row.result));
    }
    conclude(work, what);
    return status == NF_OK ? finish_lines(work) : status;
}

static int run(void) {
    if (summary.given && limit.given)
        refuse("--limit bounds the events, which --summary leaves out; use --budget");
    nf_text header = {0};
    (summary.given ? nf_write_summary_header : nf_write_trace_header)(&header, NF_FORMAT_CSV);
    if (header.failed)
        refuse("%s", nf_status_message(NF_NO_MEMORY));
    header.length--; /* its newline */
    int status = run_filter(&(filter){
        .output = {.kind = NF_RESULT_LINES,
                   .name = "trace",
                   .numbered = true,
                   .columns = nf_text_string(&header),
                   .word_column = "result"},
        .most = SLOW_CHUNK,
        .answer = summary.given ? answer_summary : answer_trace,
    });
    nf_text_free(&header);
    return status;
}

const command trace_command = {
    "trace",
    "show a classic method at work, step by step",
    "Prints the dry run of a classic method up to the first solution: each placement, dead end and "
    "undo, with its depth, the cell's candidates and the reason, and then the totals.",
    options,
    examples,
    .run = run,
};
