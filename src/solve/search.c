#include "solve/search.h"

/* A search starts narrow. Once it has met this many dead ends or solutions, its tree is likely
 * large enough to fill the wide layout's lanes. */
#ifndef NARROW_DEAD_ENDS
#define NARROW_DEAD_ENDS 8
#endif
enum { NARROW_SOLUTIONS = 8 };

nf_status nf_run_search(nf_search *search, const nf_options *options) {
    if (!search->puzzle.grids && !search->puzzle.marks)
        return NF_BAD_ARGUMENT;
    const nf_kernel_calls *kernel;
    nf_status status = nf_choose_kernel(options, &kernel);
    if (status != NF_OK)
        return status;
    nf_descent descent;
    if (!kernel->start(&descent, search->puzzle))
        return NF_BAD_CELL;

    uint64_t found = 0;
    while (kernel->descend(&descent, NARROW_DEAD_ENDS, found ? NULL : search->solution) == NF_FOUND)
        if (++found == search->limit || found == NARROW_SOLUTIONS || descent.depth == 0)
            break;
    search->found = found;
    search->effort = descent.effort;
    if (found == search->limit || descent.depth == 0)
        return NF_OK;

    nf_wide_job job = {.puzzles = search->puzzle,
                       .count = 1,
                       .limit = search->limit,
                       .options = options,
                       .descent = &descent,
                       .found = found,
                       .counts = &search->found,
                       .solutions = search->solution,
                       .effort = &search->effort};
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
