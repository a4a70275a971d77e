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
#include "solve/kernel/wide_grids.h"
#include "solve/tail/tail.h"

#ifndef SW
#define SW 2
#endif
#ifndef FSW
#define FSW 3
#endif
#ifndef EAGER
#define EAGER 0
#endif
enum { ROUNDS_PER_REPORT = 2048 };

/* Dead ends since the last solution add up to strain. Even the hardest proper puzzles fail early,
 * so the deep ones are the sign of a search that is stuck. */
enum {
    SHALLOW_DEPTH = 14,
    DEEP_STRAIN = 16,
    FIRST_PATIENCE = 1 << 10,
    MOST_PATIENCE = 1 << 20,
    STRAIN_PER_CONFLICT = 128,
    MISSES_PER_RESCUE = 4
};

#define FOR_EACH_LANE(lane, set)                                                                   \
    for (lane_set rest_ = (set), lane; rest_ && (lane = __builtin_ctz(rest_), true);               \
         rest_ &= rest_ - 1)

/* A puzzle under way. */
typedef struct task {
    size_t index;
    uint64_t found;
    lane_set lanes;
    unsigned strain, patience; /* see rescue() */
    nf_node root;
    nf_node solution; /* the last one found */
} task;

typedef struct engine {
    const nf_wide_job *job;
    nf_status status;
    nf_effort effort;
    wide_node wide;
    wide_cells cells, marks;

    lane_set busy;
    void *current[NF_LANES];    /* the nf_node that each lane is sweeping */
    nf_node *oldest[NF_LANES];  /* its path runs from here up to `current` */
    task *task_of[NF_LANES];
    task tasks[NF_LANES];

    size_t admitted;  /* puzzles taken from the job */
    lane_set waiting; /* those of the last block admitted that have no lane yet */
    size_t first_waiting;
    nf_node inbox[NF_LANES];
    wide_cells inbox_marks;

    unsigned outgoing; /* solved nodes not yet written out as grids */
    void *destinations[NF_LANES];
    nf_node outbox[NF_LANES];

    nf_node paths[NF_MAX_DEPTH][NF_LANES]; /* so the next node of a path is NF_LANES further on */
} engine;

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

NF_INLINE void record(const nf_wide_job *job, size_t index, uint64_t found, bool invalid) {
    if (job->counts)
        job->counts[index] = found;
    if (job->verdicts)
        job->verdicts[index] = invalid ? NF_INVALID : found < 2 ? (uint8_t)found : NF_MULTIPLE;
    if (job->solutions && found != 1)
        job->solutions[index] = (nf_grid){{0}};
}

NF_INLINE void copy_node(nf_node *to, const nf_node *from) {
    NF_UNROLL for (size_t i = 0; i < sizeof *from; i += sizeof(vec)) {
        vec part;
        memcpy(&part, (const char *)from + i, sizeof part);
        memcpy((char *)to + i, &part, sizeof part);
    }
}

NF_INLINE void finish(engine *e, task *done) {
    const nf_wide_job *job = e->job;
    e->busy &= ~done->lanes;
    record(job, done->index, done->found, false);
    if (job->solutions && done->found == 1 && job->found == 0) {
        copy_node(&e->outbox[e->outgoing], &done->solution);
        e->destinations[e->outgoing++] = &job->solutions[done->index];
        if (e->outgoing == NF_LANES)
            flush_outbox(e);
    }
}

/* Takes in the next block of puzzles. Most need no guess, so they are swept where they land for
 * as long as that keeps most lanes useful, and only the rest wait for a lane. */
static void admit_block(engine *e) {
    const nf_wide_job *job = e->job;
    size_t first = e->admitted, count = job->count - first < NF_LANES ? job->count - first : NF_LANES;
    lane_set present = (lane_set)((1ULL << count) - 1);
    lane_faults faults =
        start_lanes(&e->wide, &e->inbox_marks, nf_puzzles_from(job->puzzles, first), count);
    const wide_cells *marks = job->puzzles.marks ? &e->inbox_marks : NULL;
    lane_set invalid = present & (faults.out_of_range | faults.clashing), valid = present & ~invalid;
    if (faults.out_of_range)
        e->status = NF_BAD_CELL;

    lane_states states;
    sweep(&e->wide, marks, FSW);
    e->effort.sweeps += FSW * count;
    do {
        states = sweep_and_inspect(&e->wide, marks, &e->cells);
        e->effort.sweeps += count;
    } while (2 * (size_t)__builtin_popcount(valid & ~(states.dead | states.solved | states.stalled)) >
             count);

    lane_set solved = valid & states.solved, dead = valid & states.dead;
    void *records[NF_LANES];
    if (solved && job->solutions) {
        for (size_t lane = 0; lane < NF_LANES; lane++)
            records[lane] = lane < count ? &job->solutions[first + lane] : (void *)e->inbox;
        store_solutions(&e->wide, records);
    }
    FOR_EACH_LANE(lane, solved)
        record(job, first + lane, 1, false);
    FOR_EACH_LANE(lane, invalid | dead)
        record(job, first + lane, 0, invalid >> lane & 1);
    e->effort.dead_ends += __builtin_popcount(invalid | dead);

    e->admitted += count;
    e->first_waiting = first;
    e->waiting = valid & ~solved & ~dead;
    if (e->waiting) {
        if (e->waiting & states.stalled)
            choose_spots(&e->wide, &e->cells);
        for (size_t lane = 0; lane < NF_LANES; lane++) {
            records[lane] = &e->inbox[lane];
            e->inbox[lane].depth = 0;
            e->wide.untried[lane] = states.stalled >> lane & 1;
        }
        store_nodes(&e->wide, records);
    }
}

NF_INLINE void assign(engine *e, unsigned lane, task *work) {
    e->busy |= 1U << lane;
    work->lanes |= 1U << lane;
    e->task_of[lane] = work;
    e->current[lane] = e->oldest[lane] = &e->paths[0][lane];
    if (e->job->puzzles.marks) {
        const uint16_t *marks = e->job->puzzles.marks[work->index].cells;
        _Pragma("GCC unroll 81") for (int cell = 0; cell < NF_CELLS; cell++)
            AT_CELL(&e->marks, cell)[lane] = marks[cell];
    }
}

NF_INLINE task *new_task(engine *e, unsigned lane, size_t index) {
    task *work = &e->tasks[lane];
    work->index = index;
    work->found = 0;
    work->lanes = 0;
    work->strain = 0;
    work->patience = FIRST_PATIENCE;
    assign(e, lane, work);
    return work;
}

/* Opens the branch at the lane's current node. */
NF_INLINE void branch(engine *e, unsigned lane) {
    nf_node *node = e->current[lane];
    const uint16_t *triads = node->triads[nf_spot_box(node->spot)];
    unsigned row = nf_spot_row_triad(node->spot), column = nf_spot_column_triad(node->spot);
    node->untried = triads[row] & triads[column];
    if (e->job->puzzles.marks)
        node->untried &= e->marks.in_box[nf_spot_box(node->spot)][3 * row + column - 3][lane];
    e->effort.guesses++;
}

/* Makes `child` from `parent`, with its lowest untried digit placed. They may be the same. */
NF_INLINE void try_next_digit(nf_node *parent, nf_node *child) {
    static const uint8_t other_triads[11][4] = {
        {1, 2, 4, 5}, {1, 2, 3, 5}, {1, 2, 3, 4}, {0}, {0, 2, 4, 5}, {0, 2, 3, 5},
        {0, 2, 3, 4}, {0},          {0, 1, 4, 5}, {0, 1, 3, 5}, {0, 1, 3, 4}};
    unsigned spot = parent->spot, untried = parent->untried, digit = untried & -untried;
    copy_node(child, parent);
    parent->untried = (uint16_t)(untried ^ digit);
    child->depth = (uint16_t)(parent->depth + 1);
    NF_UNROLL for (int i = 0; i < 4; i++)
        child->triads[nf_spot_box(spot)][other_triads[spot & 15][i]] &= ~digit;
}

/* A node leaves the path with its last digit, so every node behind `current` has work left. */
NF_INLINE void step_down(engine *e, unsigned lane) {
    nf_node *parent = e->current[lane];
    nf_node *child = parent + ((parent->untried & (parent->untried - 1)) ? NF_LANES : 0);
    try_next_digit(parent, child);
    e->current[lane] = child;
}

/* Returns whether the lane has a node to go back to. */
NF_INLINE bool step_back(engine *e, unsigned lane) {
    if (e->current[lane] != e->oldest[lane]) {
        e->current[lane] = (nf_node *)e->current[lane] - NF_LANES;
        return true;
    }
    task *work = e->task_of[lane];
    e->busy &= ~(1U << lane);
    work->lanes &= ~(1U << lane);
    if (!work->lanes)
        finish(e, work);
    return false;
}

/* Each idle lane takes the oldest branch of a busy one, as that tends to hide the most work. */
static void share_work(engine *e) {
    lane_set donors = e->busy;
    FOR_EACH_LANE(lane, ALL_LANES & ~e->busy) {
        unsigned donor;
        do {
            if (!donors)
                return;
            donor = (unsigned)__builtin_ctz(donors);
            donors &= donors - 1;
        } while (e->oldest[donor] == e->current[donor]);
        assign(e, lane, e->task_of[donor]);
        try_next_digit(e->oldest[donor], e->current[lane]);
        if (!e->oldest[donor]->untried)
            e->oldest[donor] += NF_LANES;
        if (!donors)
            donors = e->busy;
    }
}

static void fill_idle_lanes(engine *e) {
    FOR_EACH_LANE(lane, ALL_LANES & ~e->busy) {
        while (!e->waiting) {
            if (e->admitted == e->job->count) {
                share_work(e);
                return;
            }
            admit_block(e);
        }
        unsigned next = (unsigned)__builtin_ctz(e->waiting);
        e->waiting &= e->waiting - 1;
        copy_node(&new_task(e, lane, e->first_waiting + next)->root, &e->inbox[next]);
        copy_node(e->current[lane], &e->inbox[next]);
        if (e->inbox[next].untried) {
            branch(e, lane);
            step_down(e, lane);
        }
    }
}

/* Asks the second stage to refute the puzzle, or else as much of each lane's path as it can. The
 * first call tries only its cheap test. Each call doubles both the wait for the next and its
 * budget, so the stage never takes more than a fixed share of the time. */
static void rescue(engine *e, task *work) {
    const nf_marks *marks = nf_puzzles_from(e->job->puzzles, work->index).marks;
    unsigned conflicts = work->patience > FIRST_PATIENCE ? work->patience / STRAIN_PER_CONFLICT : 0;
    work->strain = 0;
    work->patience *= work->patience < MOST_PATIENCE ? 2 : 1;
    if (work->found == 0 && nf_first_barren_node(&work->root, 1, 1, marks, conflicts) == 0) {
        finish(e, work);
        return;
    }
    int misses = 0;
    FOR_EACH_LANE(lane, work->lanes) {
        nf_node *oldest = e->oldest[lane];
        size_t length = (size_t)((nf_node *)e->current[lane] - oldest) / NF_LANES + 1;
        size_t kept = nf_first_barren_node(oldest, NF_LANES, length, marks, conflicts);
        if (kept < length) {
            e->current[lane] = oldest + kept * NF_LANES;
            if (step_back(e, lane))
                step_down(e, lane);
        }
        if (kept > 0 && ++misses == MISSES_PER_RESCUE)
            return;
    }
}

static void run_round(engine *e) {
    const wide_cells *marks = e->job->puzzles.marks ? &e->marks : NULL;
    load_nodes(&e->wide, e->current);
    sweep(&e->wide, marks, SW);
    lane_states states = sweep_and_inspect(&e->wide, marks, &e->cells);
    if (EAGER) states.stalled = ~(states.dead | states.solved);
    lane_set stalled = states.stalled & e->busy;
    if (stalled)
        choose_spots(&e->wide, &e->cells);
    store_nodes(&e->wide, e->current);
    e->effort.sweeps += (SW + 1) * (uint64_t)__builtin_popcount(e->busy);
    e->effort.dead_ends += __builtin_popcount(states.dead & e->busy);

    FOR_EACH_LANE(lane, states.solved & e->busy) {
        task *work = e->task_of[lane];
        if (!(e->busy >> lane & 1))
            continue;
        copy_node(&work->solution, e->current[lane]);
        work->strain = 0;
        work->patience = FIRST_PATIENCE;
        if (++work->found == e->job->limit)
            finish(e, work);
    }
    lane_set strained = 0;
    FOR_EACH_LANE(lane, (states.dead | states.solved) & e->busy) {
        task *work = e->task_of[lane];
        work->strain += ((nf_node *)e->current[lane])->depth > SHALLOW_DEPTH ? DEEP_STRAIN : 1;
        strained |= (lane_set)(work->strain > work->patience) << lane;
        if (step_back(e, lane))
            step_down(e, lane);
    }
    FOR_EACH_LANE(lane, stalled & e->busy) {
        branch(e, lane);
        step_down(e, lane);
    }
    FOR_EACH_LANE(lane, strained) {
        task *work = e->task_of[lane];
        if ((e->busy >> lane & 1) && work->strain > work->patience)
            rescue(e, work);
    }
}

static void resume_descent(engine *e) {
    const nf_descent *descent = e->job->descent;
    new_task(e, 0, 0)->found = e->job->found;
    for (unsigned depth = 0; depth < descent->depth; depth++) {
        nf_node_from_narrow(&descent->path[depth], &e->paths[depth][0]);
        e->paths[depth][0].depth = (uint16_t)depth;
    }
    e->tasks[0].root = e->paths[0][0];
    e->current[0] = &e->paths[descent->depth - 1][0];
    step_down(e, 0);
    e->admitted = 1;
}

static void prepare(engine *e, const nf_wide_job *job) {
    e->job = job;
    e->status = NF_OK;
    e->effort = (nf_effort){0};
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
        resume_descent(e);
}

nf_status NF_KERNEL(nf_search_wide)(const nf_wide_job *job) {
    char *memory = malloc(sizeof(engine) + _Alignof(engine));
    if (!memory)
        return NF_NO_MEMORY;
    engine *e = (engine *)(memory + -(uintptr_t)memory % _Alignof(engine));
    prepare(e, job);
    for (unsigned round = 1; fill_idle_lanes(e), e->busy; round++) {
        run_round(e);
        if (round % ROUNDS_PER_REPORT == 0 && !nf_report(job->options, e->tasks[0].found, 0)) {
            e->status = NF_CANCELLED;
            break;
        }
    }
    if (e->outgoing)
        flush_outbox(e);
    if (job->effort) {
        job->effort->guesses += e->effort.guesses;
        job->effort->dead_ends += e->effort.dead_ends;
        job->effort->sweeps += e->effort.sweeps;
    }
    nf_status status = e->status;
    free(memory);
    return status;
}

#endif
