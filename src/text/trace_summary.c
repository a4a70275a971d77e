/* The classic methods and the fast solver side by side. */
#include "text/trace_fields.h"

/* A search of a few microseconds is lost in cold caches and in the grain of a browser's clock, so
 * it is repeated. The cap on repeats is for a clock that stands still. */
enum { ENOUGH_NANOSECONDS = 2000000, MOST_REPEATS = 4096 };

static nf_status run_classic(const nf_marks *puzzle, uint64_t budget, const nf_options *options,
                             nf_summary_row *row) {
    nf_plan plan = {.method = (nf_method)row->solver, .budget = budget, .solution_limit = 1};
    nf_run run;
    nf_status status = nf_classic_search_marks(puzzle, &plan, options, &run);
    if (status == NF_OK) {
        row->counts = run.counts;
        row->result = nf_run_result(&run);
    }
    return status;
}

static nf_status run_fast(const nf_marks *puzzle, const nf_options *options, nf_summary_row *row) {
    nf_effort effort;
    nf_status status = nf_measure_effort(puzzle, 1, options, &effort);
    if (status == NF_OK) {
        row->counts.calls = effort.guesses + 1;
        row->counts.undos = effort.dead_ends < effort.guesses ? effort.dead_ends : effort.guesses;
        row->counts.dead_ends = effort.dead_ends;
    }
    return status;
}

/* The effort says nothing of the result, which takes a search of its own, outside the timing. */
static nf_status find_fast_result(const nf_marks *puzzle, const nf_options *options,
                                  nf_summary_row *row) {
    nf_answer answer;
    nf_status status = nf_solve_marks(puzzle, options, &answer);
    if (status == NF_OK) {
        bool solved = answer.verdict == NF_UNIQUE || answer.verdict == NF_MULTIPLE;
        row->result = solved ? "solved" : nf_verdict_name(answer.verdict);
    }
    return status;
}

nf_status nf_summarize(const nf_marks *puzzle, unsigned solver, uint64_t budget, nf_clock_fn clock,
                       const nf_options *options, nf_summary_row *row) {
    if (!row || solver >= NF_SUMMARY_ROWS)
        return NF_BAD_ARGUMENT;
    bool fast = solver == NF_FAST_SOLVER;
    *row = (nf_summary_row){.name = fast ? "fast" : nf_method_name(solver), .solver = solver};

    nf_status status;
    uint64_t start = clock ? clock() : 0, elapsed, runs = 0;
    do {
        status = fast ? run_fast(puzzle, options, row) : run_classic(puzzle, budget, options, row);
        elapsed = clock ? clock() - start : 0;
        runs++;
    } while (status == NF_OK && clock && elapsed < ENOUGH_NANOSECONDS && runs < MOST_REPEATS);
    row->nanoseconds = elapsed / runs;

    return status == NF_OK && fast ? find_fast_result(puzzle, options, row) : status;
}

void nf_write_summary_header(nf_text *text, nf_format format) {
    if (format == NF_FORMAT_CSV)
        nf_write_string(text,
                        "record,method,calls,placements,undos,dead_ends,nanoseconds,result\n");
    else if (format != NF_FORMAT_JSON)
        nf_write_string(text, "method          calls  placements       undos   dead ends"
                              "        time  result\n");
}

/* To one decimal, in the smallest unit that keeps the number under 1000. */
static void write_time(nf_text *text, uint64_t nanoseconds) {
    static const char *const units[] = {" us", " ms", " s "};
    int unit = 0;
    uint64_t tenth = 100;
    for (; unit < 2 && (nanoseconds + tenth / 2) / tenth >= 10000; unit++)
        tenth *= 1000;
    nf_write_tenths(text, (unsigned)((nanoseconds + tenth / 2) / tenth));
    nf_write_string(text, units[unit]);
}

static void write_row_as_text(nf_text *text, const nf_summary_row *row) {
    enum { NAME_WIDTH = 9 };
    size_t start = text->length;
    nf_write_string(text, row->name);
    nf_trace_align_left(text, start, NAME_WIDTH);
    nf_trace_counts(text, NF_FORMAT_LINE, &row->counts, row->solver != NF_FAST_SOLVER);
    start = text->length;
    if (row->nanoseconds)
        write_time(text, row->nanoseconds);
    else
        nf_write_char(text, '-');
    nf_trace_align_right(text, start, NF_TRACE_COLUMN_WIDTH);
    nf_write_string(text, "  ");
    nf_write_string(text, row->result);
    nf_write_char(text, '\n');
}

void nf_write_summary_row(nf_text *text, nf_format format, uint64_t record,
                          const nf_summary_row *row) {
    bool json = format == NF_FORMAT_JSON;
    if (!json && format != NF_FORMAT_CSV) {
        write_row_as_text(text, row);
        return;
    }
    nf_trace_begin_record(text, format, record);
    nf_write_string(text, json ? "\"method\":\"" : "");
    nf_write_string(text, row->name);
    nf_write_string(text, json ? "\"" : "");
    nf_trace_counts(text, format, &row->counts, row->solver != NF_FAST_SOLVER);
    nf_trace_field(text, format, "nanoseconds", row->nanoseconds, row->nanoseconds > 0);
    nf_write_string(text, json ? ",\"result\":\"" : ",");
    nf_write_string(text, row->result);
    nf_write_string(text, json ? "\"}\n" : "\n");
}
