/* What a kernel offers: the same search in two lane layouts.
 *
 * Narrow puts the nine boxes of one node in nine lanes, and has the least latency. Wide gives
 * each lane a search of its own, and has the most throughput. */
#ifndef NF_SOLVE_KERNEL_H
#define NF_SOLVE_KERNEL_H

#include "ninefold/solve.h"
#include "solve/node.h"

/* Puzzles in either form: one of the two pointers is NULL. */
typedef struct nf_puzzles {
    const nf_grid *grids;
    const nf_marks *marks;
} nf_puzzles;

static inline nf_puzzles nf_puzzles_from(nf_puzzles all, size_t first) {
    return (nf_puzzles){all.grids ? all.grids + first : NULL, all.marks ? all.marks + first : NULL};
}

/* The narrow layout. Each band takes four lanes, so that shuffles stay cheap:
 *
 *   lane   0 1 2 3   4 5 6 7   8 9 10 11   12 13 14 15
 *   box    0 1 2 -   3 4 5 -   6 7  8  -    -  -  -  -      */
enum { NF_NARROW_LANES = 16 };

static inline unsigned nf_lane_of_box(unsigned box) {
    return box + box / 3;
}

typedef struct nf_narrow_node {
    _Alignas(32) uint16_t triads[NF_BOX_TRIADS][NF_NARROW_LANES];
    uint16_t spot, untried;
} nf_narrow_node;

/* A depth-first search in the narrow layout, which can pause and resume. */
typedef struct nf_descent {
    const nf_marks *marks; /* the puzzle's, or NULL if it is a grid */
    bool ascending;        /* branch in reading order, so that solutions come sorted */
    bool at_root;          /* path[0] is the puzzle, not yet looked at */
    unsigned depth;        /* the nodes on `path`, each with a digit untried */
    nf_effort effort;
    _Alignas(32) uint16_t box_marks[9][NF_NARROW_LANES];
    nf_narrow_node path[NF_MAX_DEPTH];
} nf_descent;

typedef enum nf_descent_end { NF_FOUND, NF_FINISHED, NF_PAUSED } nf_descent_end;

/* A call to the wide layout. Each output may be NULL. */
typedef struct nf_wide_job {
    nf_puzzles puzzles;
    size_t count;
    uint64_t limit; /* at least 1 */
    const nf_options *options;

    /* If not NULL, the search of the one puzzle carries on from here, having `found` solutions.
     * solutions[0] is then written only if that changes it. */
    const nf_descent *descent;
    uint64_t found;

    uint64_t *counts;
    uint8_t *verdicts;
    nf_grid *solutions; /* blank unless the count is 1 */
    nf_effort *effort;  /* added to */
} nf_wide_job;

/* Writes the outputs for one puzzle, but for a solution. */
static inline void nf_record_result(const nf_wide_job *job, size_t index, uint64_t found,
                                    bool invalid) {
    if (job->counts)
        job->counts[index] = found;
    if (job->verdicts)
        job->verdicts[index] = invalid ? NF_INVALID : found < 2 ? (uint8_t)found : NF_MULTIPLE;
    if (job->solutions && found != 1)
        job->solutions[index] = (nf_grid){{0}};
}

typedef struct nf_kernel_calls {
    size_t (*lanes)(void); /* of the wide layout, which is no gain on fewer puzzles */

    /* Sets up `descent` for the first of `puzzle`, which must outlive it. Returns false, leaving
     * nothing to search, if a cell is out of range. */
    bool (*start)(nf_descent *descent, nf_puzzles puzzle);

    /* Searches on to the next solution, which it writes if `solution` is not NULL. Pauses once
     * effort.dead_ends reaches `patience`. */
    nf_descent_end (*descend)(nf_descent *descent, uint64_t patience, nf_grid *solution);

    /* Returns NF_OK, NF_BAD_CELL with complete outputs, NF_NO_MEMORY or NF_CANCELLED. */
    nf_status (*search_wide)(const nf_wide_job *job);
} nf_kernel_calls;

/* nf_settle is the narrow layout's service to the wide: it sweeps one node until the rule has no
 * more to say, and sets the spot of an open one. */
#define NF_DECLARE_KERNEL(name)                                                                    \
    nf_node_state nf_settle_##name(nf_node *node, const nf_marks *marks, nf_effort *effort);       \
    bool nf_start_##name(nf_descent *descent, nf_puzzles puzzle);                                  \
    nf_descent_end nf_descend_##name(nf_descent *descent, uint64_t patience, nf_grid *solution);   \
    size_t nf_lanes_##name(void);                                                                  \
    nf_status nf_search_wide_##name(const nf_wide_job *job)

NF_DECLARE_KERNEL(avx512);
NF_DECLARE_KERNEL(avx2);
NF_DECLARE_KERNEL(neon);
NF_DECLARE_KERNEL(portable);

/* The kernel that `options` asks for. Fails as nf_check_options does. */
nf_status nf_choose_kernel(const nf_options *options, const nf_kernel_calls **kernel);

void nf_node_from_narrow(const nf_narrow_node *narrow, nf_node *node);
void nf_narrow_from_node(const nf_node *node, nf_narrow_node *narrow);

#endif
