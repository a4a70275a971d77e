/* Solving, counting and tracing the loaded puzzle. A solution takes its place. */
#include "bridge.h"
#include "ninefold/trace.h"

enum { TRACE_PIECE = 1 << 16 };

FROM_HOST(now) double nf_js_milliseconds(void);

static int keep_solution(nf_status status, const nf_answer *answer) {
    if (status != NF_OK)
        return nf_js_result(status, 0);
    if (answer->solution.cells[0]) {
        nf_js.puzzle.grid = answer->solution;
        nf_js.puzzle.has_marks = false;
    }
    return answer->verdict;
}

int EXPORT(solve)(bool any) {
    nf_answer answer;
    return keep_solution(any ? ON_PUZZLE(nf_solve_any, &nf_js.options, &answer)
                             : ON_PUZZLE(nf_solve, &nf_js.options, &answer),
                         &answer);
}

static nf_status find_first(const nf_plan *plan, nf_answer *answer) {
    nf_run run = {0};
    nf_status status = ON_PUZZLE(nf_classic_search, plan, &nf_js.options, &run);
    answer->solution = run.first;
    answer->verdict = run.solutions                     ? NF_UNIQUE
                      : run.ending == NF_ENDING_GAVE_UP ? NF_GAVE_UP
                      : run.ending == NF_ENDING_INVALID ? NF_INVALID
                                                        : NF_NONE;
    return status;
}

int EXPORT(solve_by)(nf_method method, uint64_t budget, bool any) {
    nf_answer answer;
    nf_plan plan = {.method = method, .budget = budget, .solution_limit = 1};
    return keep_solution(
        any ? find_first(&plan, &answer)
            : ON_PUZZLE(nf_classic_solve, method, budget, &nf_js.options, &answer, NULL),
        &answer);
}

/* Replies with a sentence if two clues clash. */
int EXPORT(describe_clash)(void) {
    bool valid = true;
    nf_clash clash;
    nf_status status = nf_check_rules(&nf_js.puzzle.grid, &valid, &clash);
    nf_text *text = nf_js_new_reply();
    if (!valid) {
        nf_write_cell(text, clash.first);
        nf_write_string(text, " and ");
        nf_write_cell(text, clash.second);
        nf_write_string(text, " both hold ");
        nf_write_number(text, nf_js.puzzle.grid.cells[clash.first]);
    }
    return nf_js_result(status, 0);
}

int EXPORT(count)(uint64_t limit) {
    uint64_t solutions = 0;
    nf_status status = ON_PUZZLE(nf_count, limit, &nf_js.options, &solutions);
    nf_write_number(nf_js_new_reply(), solutions);
    return nf_js_result(status, 0);
}

static nf_solutions *listing;

void EXPORT(close_solutions)(void) {
    nf_solutions_close(listing);
    listing = NULL;
}

int EXPORT(open_solutions)(void) {
    return nf_js_result(ON_PUZZLE(nf_solutions_open, &nf_js.options, &listing), 0);
}

/* Returns whether there was one. */
int EXPORT(next_solution)(void) {
    bool found = false;
    nf_js.puzzle.has_marks = false;
    nf_status status = nf_solutions_next(listing, &nf_js.puzzle.grid, &found);
    return nf_js_result(status, found);
}

static bool write_event(void *context, const nf_event *event) {
    uint64_t *to_skip = context;
    if (*to_skip > 0) {
        --*to_skip;
        return true;
    }
    nf_write_event(&nf_js.reply, NF_FORMAT_JSON, 0, event);
    if (nf_js.reply.length < TRACE_PIECE || nf_js.reply.failed)
        return !nf_js.reply.failed;
    bool more = nf_js_deliver(0);
    nf_js_new_reply();
    return more;
}

/* Delivers JSON lines in pieces, and replies with the last of them and the totals. */
int EXPORT(trace)(nf_method method, uint64_t budget, uint64_t skip, uint64_t end) {
    nf_plan plan = {method, budget, 1, end, .on_event = write_event, .context = &skip};
    nf_run run;
    nf_status status = ON_PUZZLE(nf_classic_search, &plan, &nf_js.options, &run);
    if (status == NF_OK)
        nf_write_totals(&nf_js.reply, NF_FORMAT_JSON, 0, &run);
    return nf_js_result(status, 0);
}

static uint64_t nanoseconds(void) {
    return (uint64_t)(nf_js_milliseconds() * 1e6);
}

int EXPORT(compare)(uint64_t budget) {
    nf_marks marks = nf_js.puzzle.marks;
    if (!nf_js.puzzle.has_marks)
        nf_marks_from_grid(&nf_js.puzzle.grid, &marks);
    nf_status status = NF_OK;
    for (unsigned solver = 0; solver < NF_SUMMARY_ROWS && status == NF_OK; solver++) {
        nf_summary_row row;
        status = nf_summarize(&marks, solver, budget, nanoseconds, &nf_js.options, &row);
        if (status == NF_OK)
            nf_write_summary_row(&nf_js.reply, NF_FORMAT_JSON, 0, &row);
    }
    return nf_js_result(status, 0);
}
