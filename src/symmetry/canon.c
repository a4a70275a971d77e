#include "core/geometry.h"
#include "core/workers.h"
#include "ninefold/symmetry.h"
#include "symmetry/kernel.h"

/* Polls are frequent enough for a batch of the slowest grids to report its progress in time. */
enum { GRIDS_PER_RUN = 256, GRIDS_PER_POLL = 32 };

typedef struct canon_job {
    const nf_grid *puzzles;
    nf_grid *forms;
} canon_job;

nf_status nf_canon(const nf_grid *puzzle, const nf_options *options, nf_grid *form) {
    nf_status status = puzzle && form ? nf_check_options(options) : NF_BAD_ARGUMENT;
    if (status != NF_OK)
        return status;
    if (!nf_grid_in_range(puzzle))
        return NF_BAD_CELL;
    nf_symmetry_kernel_for(options)->minlex(puzzle, form);
    return NF_OK;
}

static nf_status canon_share(nf_worker *worker, void *context) {
    const canon_job *job = context;
    const nf_symmetry_kernel *kernel = nf_symmetry_kernel_for(nf_worker_options(worker));
    for (size_t begin, end; nf_worker_take(worker, &begin, &end);) {
        for (size_t i = begin; i < end; i++) {
            if (!nf_grid_in_range(&job->puzzles[i]))
                return NF_BAD_CELL;
            kernel->minlex(&job->puzzles[i], &job->forms[i]);
            if ((i + 1) % GRIDS_PER_POLL == 0 && !nf_worker_poll(worker))
                return NF_CANCELLED;
        }
    }
    return NF_OK;
}

nf_status nf_canon_batch(const nf_grid *puzzles, size_t count, const nf_options *options,
                         nf_grid *forms) {
    if (count > 0 && (!puzzles || !forms))
        return NF_BAD_ARGUMENT;
    return nf_run_workers(options, count, GRIDS_PER_RUN, canon_share, &(canon_job){puzzles, forms});
}
