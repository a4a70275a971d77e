#include "core/geometry.h"
#include "core/workers.h"
#include "ninefold/symmetry.h"
#include "symmetry/kernel.h"

/* Few enough that a run of the slowest grids still reports its progress in time. */
enum { GRIDS_PER_RUN = 64 };

typedef struct canon_job {
    const nf_grid *puzzles;
    nf_grid *forms;
} canon_job;

static nf_status canon_each(const nf_grid *puzzles, size_t count, const nf_options *options,
                            nf_grid *forms) {
    const nf_symmetry_kernel *kernel = nf_symmetry_kernel_for(options);
    for (size_t i = 0; i < count; i++) {
        if (!nf_grid_in_range(&puzzles[i]))
            return NF_BAD_CELL;
        kernel->minlex(&puzzles[i], &forms[i]);
    }
    return NF_OK;
}

nf_status nf_canon(const nf_grid *puzzle, const nf_options *options, nf_grid *form) {
    nf_status status = puzzle && form ? nf_check_options(options) : NF_BAD_ARGUMENT;
    return status == NF_OK ? canon_each(puzzle, 1, options, form) : status;
}

static nf_status canon_share(nf_worker *worker, void *context) {
    const canon_job *job = context;
    nf_status status = NF_OK;
    for (size_t begin, end; status == NF_OK && nf_worker_take(worker, &begin, &end);)
        status = canon_each(job->puzzles + begin, end - begin, nf_worker_options(worker),
                            job->forms + begin);
    return status;
}

nf_status nf_canon_batch(const nf_grid *puzzles, size_t count, const nf_options *options,
                         nf_grid *forms) {
    if (count > 0 && (!puzzles || !forms))
        return NF_BAD_ARGUMENT;
    return nf_run_workers(options, count, GRIDS_PER_RUN, canon_share, &(canon_job){puzzles, forms});
}
