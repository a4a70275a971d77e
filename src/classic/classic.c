/* The public calls: checking a puzzle, choosing its method and giving the verdict. */
#include "classic/search.h"

static const struct {
    const char *name;
    void (*search)(nf_search *);
    uint64_t default_budget; /* smaller where a placement costs more */
} methods[NF_METHODS] = {
    [NF_METHOD_SCAN] = {"scan", nf_search_by_scan, 50000000},
    [NF_METHOD_TABLES] = {"tables", nf_search_by_tables, 50000000},
    [NF_METHOD_MRV] = {"mrv", nf_search_by_mrv, 25000000},
    [NF_METHOD_PROPAGATE] = {"propagate", nf_search_by_propagate, 15000000},
    [NF_METHOD_DLX] = {"dlx", nf_search_by_dlx, 12000000},
};

const char *nf_method_name(nf_method method) {
    return (unsigned)method < NF_METHODS ? methods[method].name : NULL;
}

uint64_t nf_default_budget(nf_method method) {
    return (unsigned)method < NF_METHODS ? methods[method].default_budget : 0;
}

nf_status nf_classic_search_marks(const nf_marks *puzzle, const nf_plan *plan,
                                  const nf_options *options, nf_run *run) {
    if (!puzzle || !plan || !run || !nf_method_name(plan->method))
        return NF_BAD_ARGUMENT;
    if (!nf_marks_in_range(puzzle))
        return NF_BAD_CELL;

    nf_search search = {.marks = *puzzle, .plan = *plan, .run.method = plan->method};
    nf_grid_from_marks(puzzle, &search.board);
    if (plan->budget == NF_DEFAULT_BUDGET)
        search.plan.budget = nf_default_budget(plan->method);
    if (options)
        search.options = *options;

    /* A method tests only the digits that it places, so it would never notice clashing clues. */
    bool valid = false;
    nf_check_rules(&search.board, &valid, &search.run.clash);
    if (valid)
        methods[plan->method].search(&search);
    else
        search.run.ending = NF_ENDING_INVALID;

    *run = search.run;
    return search.cancelled ? NF_CANCELLED : NF_OK;
}

static nf_verdict verdict_of(const nf_run *run) {
    if (run->ending == NF_ENDING_INVALID)
        return NF_INVALID;
    if (run->ending == NF_ENDING_GAVE_UP)
        return NF_GAVE_UP; /* even with one solution in hand: there may be another */
    return run->solutions == 0 ? NF_NONE : run->solutions == 1 ? NF_UNIQUE : NF_MULTIPLE;
}

nf_status nf_classic_solve_marks(const nf_marks *puzzle, nf_method method, uint64_t budget,
                                 const nf_options *options, nf_answer *answer, nf_counts *counts) {
    if (!answer)
        return NF_BAD_ARGUMENT;
    nf_plan plan = {.method = method, .budget = budget, .solution_limit = 2};
    nf_run run;
    nf_status status = nf_classic_search_marks(puzzle, &plan, options, &run);
    if (status != NF_OK)
        return status;

    *answer = (nf_answer){.verdict = verdict_of(&run), .clash = run.clash};
    if (answer->verdict == NF_UNIQUE)
        answer->solution = run.first;
    if (counts)
        *counts = run.counts;
    return NF_OK;
}

static nf_status marks_from_checked_grid(const nf_grid *puzzle, nf_marks *marks) {
    if (!puzzle)
        return NF_BAD_ARGUMENT;
    nf_marks_from_grid(puzzle, marks);
    return nf_grid_in_range(puzzle) ? NF_OK : NF_BAD_CELL;
}

nf_status nf_classic_search(const nf_grid *puzzle, const nf_plan *plan, const nf_options *options,
                            nf_run *run) {
    nf_marks marks;
    nf_status status = marks_from_checked_grid(puzzle, &marks);
    return status != NF_OK ? status : nf_classic_search_marks(&marks, plan, options, run);
}

nf_status nf_classic_solve(const nf_grid *puzzle, nf_method method, uint64_t budget,
                           const nf_options *options, nf_answer *answer, nf_counts *counts) {
    nf_marks marks;
    nf_status status = marks_from_checked_grid(puzzle, &marks);
    if (status != NF_OK)
        return status;
    return nf_classic_solve_marks(&marks, method, budget, options, answer, counts);
}
