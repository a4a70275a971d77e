/* The state of a wide search, and how its results get out. */
#ifndef NF_SOLVE_WIDE_ENGINE_H
#define NF_SOLVE_WIDE_ENGINE_H

#include "solve/kernel/wide_grids.h"
#include "solve/tail/tail.h"

#define FOR_EACH_LANE(lane, set)                                                                   \
    for (lane_set rest_ = (set), lane; rest_ && ((lane) = __builtin_ctz(rest_), true);             \
         rest_ &= rest_ - 1)

/* A puzzle under way, in one lane or more. */
typedef struct task {
    nf_node root;
    nf_node solution; /* the last one found */
    size_t index;
    uint64_t found;
    lane_set lanes;
    nf_strain strain;
} task;

typedef struct engine {
    wide_node wide;
    wide_cells cells;
    wide_cells marks, inbox_marks; /* used only if the puzzles are pencil marks */
    task tasks[NF_LANES];
    nf_node inbox[NF_LANES];  /* the last block of puzzles, as far as sweeping took them */
    nf_node outbox[NF_LANES]; /* solved nodes not yet written out as grids */

    const nf_wide_job *job;
    nf_status status;
    nf_effort effort;

    size_t admitted, first_in_inbox;
    lane_set waiting, stalled_in_inbox;
    unsigned outgoing;
    void *destinations[NF_LANES];

    lane_set busy;
    task *task_of[NF_LANES];
    void *current[NF_LANES];               /* the nf_node that each lane is sweeping */
    nf_node *oldest[NF_LANES];             /* the lane's path runs from here to there */
    nf_node paths[NF_MAX_DEPTH][NF_LANES]; /* so a path's next node is NF_LANES further on */
} engine;

NF_INLINE unsigned lanes_in(lane_set set) {
    return (unsigned)__builtin_popcount(set);
}

NF_INLINE bool is_busy(const engine *e, unsigned lane) {
    return e->busy >> lane & 1;
}

NF_INLINE const nf_marks *marks_of(const engine *e, const task *work) {
    return nf_puzzles_from(e->job->puzzles, work->index).marks;
}

/* The solutions of a lone puzzle, or the puzzles of a batch that are surely finished. */
NF_INLINE uint64_t progress_of(const engine *e) {
    if (e->job->count == 1)
        return e->tasks[0].found;
    return e->admitted > 2 * NF_LANES ? e->admitted - 2 * NF_LANES : 0;
}

/* Assignment would do, but compilers split it into moves half this wide. */
NF_INLINE void copy_node(nf_node *to, const nf_node *from) {
    NF_UNROLL
    for (size_t i = 0; i < sizeof *from; i += sizeof(vec)) {
        vec part;
        memcpy(&part, (const char *)from + i, sizeof part);
        memcpy((char *)to + i, &part, sizeof part);
    }
}

static void flush_outbox(engine *e) {
    void *nodes[NF_LANES];
    for (unsigned lane = 0; lane < NF_LANES; lane++) {
        unsigned i = lane < e->outgoing ? lane : 0;
        nodes[lane] = &e->outbox[i];
        e->destinations[lane] = e->destinations[i];
    }
    load_nodes(&e->wide, nodes);
    store_solutions(&e->wide, e->destinations);
    e->outgoing = 0;
}

/* Ends a task and frees its lanes. */
NF_INLINE void finish(engine *e, const task *done) {
    const nf_wide_job *job = e->job;
    e->busy &= ~done->lanes;
    nf_record_result(job, done->index, done->found, false);
    if (job->solutions && done->found == 1 && job->found == 0) {
        copy_node(&e->outbox[e->outgoing], &done->solution);
        e->destinations[e->outgoing++] = &job->solutions[done->index];
        if (e->outgoing == NF_LANES)
            flush_outbox(e);
    }
}

#endif
