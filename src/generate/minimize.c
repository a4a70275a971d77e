#include <stdlib.h>

#include "core/random.h"
#include "core/workers.h"
#include "generate/dig.h"
#include "ninefold/solve.h"

enum { GRAIN = NF_MOST_DIGS };

typedef struct job {
    const nf_grid *puzzles;
    const uint64_t *seed;
    uint64_t first_record;
    nf_grid *minimal;
    uint8_t *verdicts;
    nf_orbits cells;
} job;

typedef struct workspace {
    nf_grid solutions[GRAIN];
    nf_dig digs[GRAIN];
} workspace;

static void plan_dig(const job *work, size_t index, const nf_grid *solution, nf_dig *dig) {
    const nf_grid *puzzle = &work->puzzles[index];
    *dig = (nf_dig){.draft = {*puzzle, *solution, nf_count_clues(puzzle)}};
    if (work->seed) {
        nf_random random = nf_random_stream(*work->seed, work->first_record + index);
        nf_random_order(&random, dig->order, NF_CELLS);
    } else {
        for (int cell = 0; cell < NF_CELLS; cell++)
            dig->order[cell] = (uint8_t)cell;
    }
}

static nf_status minimize_run(const job *work, size_t begin, size_t end, workspace *space,
                              const nf_options *options) {
    nf_status status = nf_solve_batch(work->puzzles + begin, end - begin, options, space->solutions,
                                      work->verdicts + begin);
    if (status != NF_OK)
        return status;
    nf_dig *dig = space->digs;
    for (size_t i = begin; i < end; i++)
        if (work->verdicts[i] == NF_UNIQUE)
            plan_dig(work, i, &space->solutions[i - begin], dig++);
    status = nf_dig_all(space->digs, (size_t)(dig - space->digs), &work->cells, options);
    if (status != NF_OK)
        return status;
    dig = space->digs;
    for (size_t i = begin; i < end; i++)
        work->minimal[i] = work->verdicts[i] == NF_UNIQUE ? dig++->draft.puzzle : (nf_grid){{0}};
    return NF_OK;
}

static nf_status minimize_runs(nf_worker *worker, void *work) {
    workspace *space = malloc(sizeof *space);
    nf_status status = space ? NF_OK : NF_NO_MEMORY;
    for (size_t begin, end; status == NF_OK && nf_worker_take(worker, &begin, &end);)
        status = minimize_run(work, begin, end, space, nf_worker_options(worker));
    free(space);
    return status;
}

nf_status nf_minimize_batch(const nf_grid *puzzles, size_t count, const uint64_t *seed,
                            uint64_t first_record, const nf_options *options, nf_grid *minimal,
                            uint8_t *verdicts) {
    if (count > 0 && (!puzzles || !minimal || !verdicts))
        return NF_BAD_ARGUMENT;
    job work = {puzzles, seed, first_record, minimal, verdicts, {0}};
    nf_orbits_of(NF_SYMMETRY_NONE, &work.cells);
    return nf_run_workers(options, count, GRAIN, minimize_runs, &work);
}

nf_status nf_minimize(const nf_grid *puzzle, const uint64_t *seed, const nf_options *options,
                      nf_grid *minimal, nf_verdict *verdict) {
    if (!verdict)
        return NF_BAD_ARGUMENT;
    uint8_t found = NF_NONE;
    nf_status status = nf_minimize_batch(puzzle, 1, seed, 0, options, minimal, &found);
    *verdict = (nf_verdict)found;
    return status;
}
