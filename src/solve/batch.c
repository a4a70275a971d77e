/* The public calls that take many puzzles. */
#include <stdatomic.h>

#include "core/workers.h"
#include "solve/query.h"

enum {
    GRIDS_WORTH_A_THREAD = 512, /* at a limit of 1 */
    MARKS_WORTH_A_THREAD = 32,  /* pencil marks can be a thousand times harder */
    LONGEST_RUN = 8192,
    RUNS_PER_THREAD = 16
};

typedef struct batch {
    const nf_kernel_calls *kernel;
    const nf_wide_job *job;
    atomic_bool bad_cell;
} batch;

static nf_status search_alone(const nf_kernel_calls *kernel, const nf_wide_job *job, size_t i) {
    nf_query query = {.puzzle = nf_puzzles_from(job->puzzles, i),
                      .limit = job->limit,
                      .solution = job->solutions ? &job->solutions[i] : NULL};
    nf_status status = nf_run_query_on(kernel, &query, job->options);
    bool invalid = job->verdicts && query.found == 0 &&
                   (status == NF_BAD_CELL || nf_find_clash(query.puzzle, NULL));
    nf_record_result(job, i, query.found, invalid);
    return status;
}

/* NF_BAD_CELL leaves the outputs complete, so the batch goes on. */
static nf_status note_bad_cell(batch *all, nf_status status) {
    if (status != NF_BAD_CELL)
        return status;
    atomic_store(&all->bad_cell, true);
    return NF_OK;
}

static bool advance(void *worker, uint64_t puzzles_done, uint64_t total) {
    (void)total;
    return nf_worker_advance(worker, (size_t)puzzles_done);
}

/* Too few puzzles to fill the lanes are searched one by one. */
static nf_status search_all(batch *all, const nf_wide_job *run) {
    if (run->count >= all->kernel->lanes())
        return note_bad_cell(all, all->kernel->search_wide(run));
    nf_status status = NF_OK;
    for (size_t i = 0; i < run->count && status == NF_OK; i++)
        status = note_bad_cell(all, search_alone(all->kernel, run, i));
    return status;
}

static nf_status search_runs(nf_worker *worker, void *context) {
    batch *all = context;
    const nf_options by_puzzles = {.progress = advance, .context = worker};
    nf_status status = NF_OK;
    for (size_t begin, end; status == NF_OK && nf_worker_take(worker, &begin, &end);) {
        nf_wide_job run = *all->job;
        run.puzzles = nf_puzzles_from(run.puzzles, begin);
        run.count = end - begin;
        /* A search of one puzzle reports solutions, which are not the batch's progress. */
        run.options = run.count >= all->kernel->lanes() ? &by_puzzles : nf_worker_options(worker);
        run.counts = run.counts ? run.counts + begin : NULL;
        run.verdicts = run.verdicts ? run.verdicts + begin : NULL;
        run.solutions = run.solutions ? run.solutions + begin : NULL;
        status = search_all(all, &run);
    }
    return status;
}

/* Lanes drain at the end of each run, so runs are as long as an even share of work allows. */
static size_t run_length(const nf_wide_job *job, unsigned threads) {
    if (threads <= 1)
        return LONGEST_RUN;
    size_t worth_a_thread = job->puzzles.marks ? MARKS_WORTH_A_THREAD : GRIDS_WORTH_A_THREAD;
    size_t shortest = job->limit > worth_a_thread ? 1 : worth_a_thread / (size_t)job->limit;
    size_t share = job->count / threads / RUNS_PER_THREAD;
    return share < shortest ? shortest : share > LONGEST_RUN ? LONGEST_RUN : share;
}

static nf_status run_batch(const nf_wide_job *job, const nf_options *options) {
    bool has_input = job->puzzles.grids || job->puzzles.marks;
    if (job->count && !(has_input && (job->counts || job->verdicts)))
        return NF_BAD_ARGUMENT;
    batch all = {.job = job};
    nf_status status = nf_choose_kernel(options, &all.kernel);
    if (status != NF_OK)
        return status;
    size_t length = run_length(job, options ? options->threads : 1);
    if (job->count <= length && !(options && options->progress))
        status = search_all(&all, job);
    else
        status = nf_run_workers(options, job->count, length, search_runs, &all);
    return status == NF_OK && atomic_load(&all.bad_cell) ? NF_BAD_CELL : status;
}

static nf_status solve_batch(nf_puzzles puzzles, size_t count, const nf_options *options,
                             nf_grid *solutions, uint8_t *verdicts) {
    nf_wide_job job = {.puzzles = puzzles, .count = count, .limit = 2};
    job.solutions = solutions;
    job.verdicts = verdicts;
    return run_batch(&job, options);
}

nf_status nf_solve_batch(const nf_grid *puzzles, size_t count, const nf_options *options,
                         nf_grid *solutions, uint8_t *verdicts) {
    return solve_batch((nf_puzzles){.grids = puzzles}, count, options, solutions, verdicts);
}

nf_status nf_solve_batch_marks(const nf_marks *puzzles, size_t count, const nf_options *options,
                               nf_grid *solutions, uint8_t *verdicts) {
    return solve_batch((nf_puzzles){.marks = puzzles}, count, options, solutions, verdicts);
}

static nf_status count_batch(nf_puzzles puzzles, size_t count, uint64_t limit,
                             const nf_options *options, uint64_t *solutions) {
    nf_wide_job job = {.puzzles = puzzles, .count = count, .limit = nf_limit_or_all(limit)};
    job.counts = solutions;
    return run_batch(&job, options);
}

nf_status nf_count_batch(const nf_grid *puzzles, size_t count, uint64_t limit,
                         const nf_options *options, uint64_t *solutions) {
    return count_batch((nf_puzzles){.grids = puzzles}, count, limit, options, solutions);
}

nf_status nf_count_batch_marks(const nf_marks *puzzles, size_t count, uint64_t limit,
                               const nf_options *options, uint64_t *solutions) {
    return count_batch((nf_puzzles){.marks = puzzles}, count, limit, options, solutions);
}
