/* Listing solutions in ascending order.
 *
 * Branching on the first open cell, lowest digit first, meets the solutions in that order. It is
 * also a poor way to refute a branch, so after a run of dead ends the ordinary search, which is
 * free to branch anywhere, is asked how far to back up. */
#include <stdlib.h>

#include "core/workers.h"
#include "solve/query.h"

enum { DEAD_ENDS_BEFORE_ASKING = 32, SOLUTIONS_PER_REPORT = 4096 };

struct nf_solutions {
    const nf_kernel_calls *kernel;
    nf_options options;
    nf_marks marks;
    uint64_t listed, reported;
    nf_descent descent;
};

static nf_status start(nf_solutions *listing, nf_puzzles puzzle, const nf_options *options) {
    if (!puzzle.grids && !puzzle.marks)
        return NF_BAD_ARGUMENT;
    nf_status status = nf_choose_kernel(options, &listing->kernel);
    if (status != NF_OK)
        return status;
    if (puzzle.marks) {
        listing->marks = *puzzle.marks;
        puzzle.marks = &listing->marks;
    }
    if (!listing->kernel->start(&listing->descent, puzzle))
        return NF_BAD_CELL;
    listing->descent.ascending = true;
    listing->options = options ? *options : (nf_options){0};
    listing->listed = listing->reported = 0;
    return NF_OK;
}

static bool report_listed(void *context, uint64_t done, uint64_t total) {
    (void)done;
    (void)total;
    nf_solutions *listing = context;
    listing->reported = listing->listed;
    return nf_report(&listing->options, listing->listed, 0);
}

/* Drops untried digits from the end of the path until the next one leads to a solution. */
static nf_status skip_barren_branches(nf_solutions *listing) {
    nf_descent *descent = &listing->descent;
    nf_options options = {listing->options.kernel, 1, report_listed, listing};
    while (descent->depth > 0) {
        nf_narrow_node *last = &descent->path[descent->depth - 1];
        uint16_t digit = last->untried & -last->untried;
        nf_node node;
        nf_marks branch;
        nf_node_from_narrow(last, &node);
        nf_marks_from_node(&node, descent->marks, &branch);
        branch.cells[nf_spot_cell(last->spot)] = digit;
        nf_query query = {.puzzle = {.marks = &branch}, .limit = 1};
        nf_status status = nf_run_query(&query, &options);
        if (status != NF_OK || query.found)
            return status;
        last->untried ^= digit;
        descent->depth -= last->untried == 0;
    }
    return NF_OK;
}

nf_status nf_solutions_next(nf_solutions *listing, nf_grid *solution, bool *found) {
    if (!listing || !solution || !found)
        return NF_BAD_ARGUMENT;
    nf_descent *descent = &listing->descent;
    for (bool report = listing->listed - listing->reported >= SOLUTIONS_PER_REPORT;;
         report = true) {
        if (report && !report_listed(listing, 0, 0))
            return NF_CANCELLED;
        uint64_t patience = descent->effort.dead_ends + DEAD_ENDS_BEFORE_ASKING;
        nf_descent_end end = listing->kernel->descend(descent, patience, solution);
        if (end != NF_PAUSED) {
            *found = end == NF_FOUND;
            listing->listed += *found;
            return NF_OK;
        }
        nf_status status = skip_barren_branches(listing);
        if (status != NF_OK)
            return status;
    }
}

static nf_status open_listing(nf_puzzles puzzle, const nf_options *options, nf_solutions **opened) {
    if (!opened)
        return NF_BAD_ARGUMENT;
    *opened = NULL;
    nf_solutions *listing = aligned_alloc(_Alignof(nf_solutions), sizeof *listing);
    nf_status status = listing ? start(listing, puzzle, options) : NF_NO_MEMORY;
    if (status == NF_OK)
        *opened = listing;
    else
        free(listing);
    return status;
}

nf_status nf_solutions_open(const nf_grid *puzzle, const nf_options *options,
                            nf_solutions **listing) {
    return open_listing((nf_puzzles){.grids = puzzle}, options, listing);
}

nf_status nf_solutions_open_marks(const nf_marks *puzzle, const nf_options *options,
                                  nf_solutions **listing) {
    return open_listing((nf_puzzles){.marks = puzzle}, options, listing);
}

void nf_solutions_close(nf_solutions *listing) {
    free(listing);
}

static nf_status enumerate(nf_puzzles puzzle, const nf_options *options, nf_solution_fn visit,
                           void *context) {
    nf_solutions listing;
    nf_status status = visit ? start(&listing, puzzle, options) : NF_BAD_ARGUMENT;
    for (bool more = true; status == NF_OK && more;) {
        nf_grid solution;
        status = nf_solutions_next(&listing, &solution, &more);
        more = status == NF_OK && more && visit(context, &solution);
    }
    return status;
}

nf_status nf_enumerate(const nf_grid *puzzle, const nf_options *options, nf_solution_fn visit,
                       void *context) {
    return enumerate((nf_puzzles){.grids = puzzle}, options, visit, context);
}

nf_status nf_enumerate_marks(const nf_marks *puzzle, const nf_options *options,
                             nf_solution_fn visit, void *context) {
    return enumerate((nf_puzzles){.marks = puzzle}, options, visit, context);
}
