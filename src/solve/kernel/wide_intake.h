/* Giving the lanes of a wide search something to do. */
#ifndef NF_SOLVE_WIDE_INTAKE_H
#define NF_SOLVE_WIDE_INTAKE_H

#include "solve/kernel/wide_paths.h"

/* Sweeps a new block where it has landed, for as long as a third of its lanes are gaining. */
static lane_states sweep_block(engine *e, lane_set valid) {
    const wide_cells *marks = e->job->puzzles.marks ? &e->inbox_marks : NULL;
    for (bool are_new = true;; are_new = false) {
        lane_states states = sweep_and_inspect(&e->wide, marks, are_new, &e->cells);
        e->effort.sweeps += (uint64_t)(SWEEPS_PER_ROUND + are_new) * lanes_in(valid);
        if (lanes_in(valid & ~(states.dead | states.solved | states.stalled)) <= NF_LANES / 3)
            return (lane_states){valid & states.dead, valid & states.solved,
                                 valid & states.stalled};
    }
}

/* Takes in the next block of puzzles. Most puzzles need no guess and end here, at no cost in
 * transposing; the rest wait in the inbox for a lane. */
static void admit_block(engine *e) {
    const nf_wide_job *job = e->job;
    size_t first = e->admitted, left = job->count - first,
           count = left < NF_LANES ? left : NF_LANES;
    lane_set present = (lane_set)((1ULL << count) - 1);
    lane_faults faults =
        start_lanes(&e->wide, &e->inbox_marks, nf_puzzles_from(job->puzzles, first), count);
    lane_set invalid = present & (faults.out_of_range | faults.clashing);
    if (faults.out_of_range && e->status == NF_OK)
        e->status = NF_BAD_CELL;
    lane_states states = sweep_block(e, present & ~invalid);

    void *records[NF_LANES];
    if (states.solved && job->solutions) {
        for (size_t lane = 0; lane < NF_LANES; lane++)
            records[lane] = lane < count ? &job->solutions[first + lane] : (void *)e->inbox;
        store_solutions(&e->wide, records);
    }
    FOR_EACH_LANE (lane, states.solved)
        nf_record_result(job, first + lane, 1, false);
    FOR_EACH_LANE (lane, invalid | states.dead)
        nf_record_result(job, first + lane, 0, invalid >> lane & 1);
    e->effort.dead_ends += lanes_in(invalid | states.dead);

    e->admitted += count;
    e->first_in_inbox = first;
    e->waiting = present & ~(invalid | states.solved | states.dead);
    e->stalled_in_inbox = lanes_in(states.stalled) > NF_LANES / 4 ? states.stalled : 0;
    if (e->stalled_in_inbox)
        choose_spots(&e->wide, &e->cells);
    if (e->waiting) {
        for (size_t lane = 0; lane < NF_LANES; lane++) {
            records[lane] = &e->inbox[lane];
            e->inbox[lane].depth = e->inbox[lane].doublings = 0;
        }
        store_nodes(&e->wide, records);
    }
}

/* Lanes are shared only once the puzzles have run out, so until then each lane has its own task. */
NF_INLINE task *start_task(engine *e, unsigned lane, size_t index, const nf_node *root) {
    task *work = &e->tasks[lane];
    work->index = index;
    work->found = 0;
    work->lanes = 0;
    work->strain = nf_no_strain();
    assign(e, lane, work);
    copy_node(&work->root, root);
    copy_node(e->current[lane], root);
    return work;
}

static void fill_idle_lanes(engine *e) {
    FOR_EACH_LANE (lane, ALL_LANES & ~e->busy) {
        while (!e->waiting && e->admitted < e->job->count)
            admit_block(e);
        if (!e->waiting) {
            share_work(e);
            return;
        }
        unsigned next = (unsigned)__builtin_ctz(e->waiting);
        e->waiting &= e->waiting - 1;
        start_task(e, lane, e->first_in_inbox + next, &e->inbox[next]);
        if (e->stalled_in_inbox >> next & 1)
            branch(e, lane, false);
    }
}

/* Moves the path of a narrow search into lane 0. */
static void resume_descent(engine *e, const nf_descent *descent) {
    for (unsigned depth = 0; depth < descent->depth; depth++) {
        nf_node *node = &e->paths[depth][0];
        nf_node_from_narrow(&descent->path[depth], node);
        node->depth = (uint8_t)depth;
        node->doublings = 0;
    }
    start_task(e, 0, 0, &e->paths[0][0])->found = e->job->found;
    e->current[0] = &e->paths[descent->depth - 1][0];
    step_down(e, 0);
    e->admitted = 1;
}

#endif
