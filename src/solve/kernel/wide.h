/* The wide search. Each lane runs a depth-first search of its own, over a path of nodes in memory.
 *
 * A round transposes the lanes' current nodes into vectors, sweeps them together, and transposes
 * them back. Plain code then moves each lane on: down a branch, back up, or to the next puzzle.
 * A lane works on no node that a lone search would skip, until the puzzles run out; then idle
 * lanes take branches from busy ones, which is how one hard puzzle fills the vector. */
#ifndef NF_SOLVE_WIDE_H
#define NF_SOLVE_WIDE_H

#include <stdlib.h>

#include "core/workers.h"
#include "solve/kernel/wide_intake.h"

enum {
    ROUNDS_PER_REPORT = 2048,
    FEW_LANES = NF_LANES > 8 ? 5 : 1 /* this many nodes are settled sooner in the narrow layout */
};

/* Returns the lanes whose solutions come in pairs. If one has four open cells and no line lacks a
 * digit, they are a rectangle of two digits: exactly one pair, which needs no guess. */
static lane_set find_pairs(engine *e, lane_states *states, lane_set four_open) {
    lane_set paired = e->busy & states->stalled & lanes_with_paired_solutions(&e->cells);
    lane_set rectangles = paired & four_open & lanes_with_complete_lines(&e->wide);
    FOR_EACH_LANE (lane, rectangles) {
        nf_node *node = e->current[lane];
        node->doublings++;
    }
    states->stalled ^= rectangles;
    states->solved |= rectangles;
    return paired;
}

static lane_states sweep_together(engine *e, lane_set *paired) {
    const wide_cells *marks = e->job->puzzles.marks ? &e->marks : NULL;
    load_nodes(&e->wide, e->current);
    lane_states states = sweep_and_inspect(&e->wide, marks, false, &e->cells);
    /* Choosing costs as much for one lane as for all, so a few may wait a round for company. */
    if (e->busy == ALL_LANES && lanes_in(states.stalled) <= NF_LANES / 8)
        states.stalled = 0;
    if (states.stalled & e->busy) {
        lane_set four_open = choose_spots(&e->wide, &e->cells);
        if (e->job->limit > 2)
            *paired = find_pairs(e, &states, four_open);
    }
    store_nodes(&e->wide, e->current);
    e->effort.sweeps += SWEEPS_PER_ROUND * (uint64_t)lanes_in(e->busy);
    return states;
}

static lane_states sweep_one_by_one(engine *e) {
    lane_states states = {0, 0, 0};
    FOR_EACH_LANE (lane, e->busy) {
        nf_node_state state =
            NF_KERNEL(nf_settle)(e->current[lane], marks_of(e, e->task_of[lane]), &e->effort);
        states.dead |= (lane_set)(state == NF_NODE_DEAD) << lane;
        states.solved |= (lane_set)(state == NF_NODE_SOLVED) << lane;
        states.stalled |= (lane_set)(state == NF_NODE_OPEN) << lane;
    }
    return states;
}

NF_INLINE void count_solution(engine *e, unsigned lane) {
    const nf_node *node = e->current[lane];
    task *work = e->task_of[lane];
    uint64_t wanted = e->job->limit - work->found, worth = 1ULL << node->doublings;
    work->found += worth < wanted ? worth : wanted;
    work->strain = nf_no_strain();
    copy_node(&work->solution, node);
    if (worth >= wanted)
        finish(e, work);
}

static void run_round(engine *e) {
    lane_set paired = 0, strained = 0;
    lane_states states =
        lanes_in(e->busy) <= FEW_LANES ? sweep_one_by_one(e) : sweep_together(e, &paired);
    e->effort.dead_ends += lanes_in(states.dead & e->busy);

    /* Ending a task frees all its lanes, so each step looks afresh at which are busy. */
    FOR_EACH_LANE (lane, states.solved & e->busy)
        if (is_busy(e, lane))
            count_solution(e, lane);
    FOR_EACH_LANE (lane, (states.dead | states.solved) & e->busy) {
        nf_strain *strain = &e->task_of[lane]->strain;
        nf_add_strain(strain, e->current[lane]);
        strained |= (lane_set)nf_is_stuck(strain) << lane;
        backtrack(e, lane);
    }
    FOR_EACH_LANE (lane, states.stalled & e->busy & ~paired)
        branch(e, lane, false);
    FOR_EACH_LANE (lane, states.stalled & e->busy & paired)
        branch(e, lane, true);
    FOR_EACH_LANE (lane, strained)
        if (is_busy(e, lane) && nf_is_stuck(&e->task_of[lane]->strain))
            rescue(e, e->task_of[lane]);
}

static void prepare(engine *e, const nf_wide_job *job) {
    e->job = job;
    e->status = NF_OK;
    e->effort = job->effort ? *job->effort : (nf_effort){0};
    e->busy = e->waiting = 0;
    e->admitted = 0;
    e->outgoing = 0;
    /* Idle lanes are swept too, so they must hold something. */
    memset(e->paths[0], 0, sizeof e->paths[0]);
    if (job->puzzles.marks)
        memset(&e->marks, 0, sizeof e->marks);
    for (unsigned lane = 0; lane < NF_LANES; lane++)
        e->current[lane] = &e->paths[0][lane];
    if (job->descent)
        resume_descent(e, job->descent);
}

static nf_status search(engine *e) {
    fill_idle_lanes(e);
    for (unsigned round = 1; e->busy; round++) {
        if (e->status == NF_CANCELLED ||
            (round % ROUNDS_PER_REPORT == 0 && !nf_report(e->job->options, progress_of(e), 0)))
            return NF_CANCELLED;
        run_round(e);
        fill_idle_lanes(e);
    }
    if (e->outgoing)
        flush_outbox(e);
    return e->status;
}

size_t NF_KERNEL(nf_lanes)(void) {
    return NF_LANES;
}

nf_status NF_KERNEL(nf_search_wide)(const nf_wide_job *job) {
    char *memory = malloc(sizeof(engine) + _Alignof(engine));
    if (!memory)
        return NF_NO_MEMORY;
    engine *e = (engine *)(memory + -(uintptr_t)memory % _Alignof(engine));
    prepare(e, job);
    nf_status status = search(e);
    if (job->effort)
        *job->effort = e->effort;
    free(memory);
    return status;
}

#endif
