/* The search of one puzzle, which every public call is built on. */
#ifndef NF_SOLVE_QUERY_H
#define NF_SOLVE_QUERY_H

#include "solve/kernel.h"

typedef struct nf_query {
    nf_puzzles puzzle;
    uint64_t limit;    /* at least 1 */
    nf_grid *solution; /* may be NULL; holds the solution if `found` ends as 1 */
    uint64_t found;
    nf_effort effort;
} nf_query;

/* Runs `query` on the calling thread. */
nf_status nf_run_query(nf_query *query, const nf_options *options);

/* The same, for a caller that has already chosen the kernel. */
nf_status nf_run_query_on(const nf_kernel_calls *kernel, nf_query *query,
                          const nf_options *options);

/* Whether two placed digits of `puzzle`, which must be in range, clash. `clash` may be NULL. */
bool nf_find_clash(nf_puzzles puzzle, nf_clash *clash);

static inline nf_marks nf_marks_of(nf_puzzles puzzle) {
    nf_marks marks;
    if (puzzle.marks)
        return *puzzle.marks;
    nf_marks_from_grid(puzzle.grids, &marks);
    return marks;
}

static inline uint64_t nf_limit_or_all(uint64_t limit) {
    return limit ? limit : UINT64_MAX;
}

#endif
