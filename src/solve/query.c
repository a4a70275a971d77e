#include "solve/query.h"

/* A search starts narrow. A round of the wide layout costs about six narrow nodes, so it pays
 * only once the tree has proved bushy and has branches waiting for the other lanes. */
static bool is_worth_widening(const nf_descent *descent, uint64_t found) {
    uint64_t leaves = descent->effort.dead_ends + found;
    return leaves >= (descent->depth >= 5 ? 4 : 64);
}

nf_status nf_run_query(nf_query *query, const nf_options *options) {
    if (!query->puzzle.grids && !query->puzzle.marks)
        return NF_BAD_ARGUMENT;
    const nf_kernel_calls *kernel;
    nf_status status = nf_choose_kernel(options, &kernel);
    return status == NF_OK ? nf_run_query_on(kernel, query, options) : status;
}

nf_status nf_run_query_on(const nf_kernel_calls *kernel, nf_query *query,
                          const nf_options *options) {
    nf_descent descent;
    if (!kernel->start(&descent, query->puzzle))
        return NF_BAD_CELL;

    uint64_t found = 0;
    do {
        nf_grid *solution = found == 0 ? query->solution : NULL;
        found += kernel->descend(&descent, 1, solution) == NF_FOUND;
    } while (found < query->limit && descent.depth > 0 && !is_worth_widening(&descent, found));
    query->found = found;
    query->effort = descent.effort;
    if (found == query->limit || descent.depth == 0)
        return NF_OK;

    nf_wide_job job = {.puzzles = query->puzzle,
                       .count = 1,
                       .limit = query->limit,
                       .options = options,
                       .descent = &descent,
                       .found = found,
                       .counts = &query->found,
                       .solutions = query->solution,
                       .effort = &query->effort};
    return kernel->search_wide(&job);
}

bool nf_find_clash(nf_puzzles puzzle, nf_clash *clash) {
    nf_grid placed;
    if (puzzle.marks)
        nf_grid_from_marks(puzzle.marks, &placed);
    bool valid = true;
    nf_check_rules(puzzle.marks ? &placed : puzzle.grids, &valid, clash);
    return !valid;
}
