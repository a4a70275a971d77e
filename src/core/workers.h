/* Runs a batch on threads, with progress and cancellation.
 *
 * Threads live for one call, so the library holds no state between calls and survives fork. The
 * calling thread is one of the workers, and the only one that runs the progress callback. */
#ifndef NF_CORE_WORKERS_H
#define NF_CORE_WORKERS_H

#include "ninefold/base.h"

typedef struct nf_worker nf_worker;

/* One thread's share of a batch: it takes items until none are left. A status other than NF_OK
 * stops the other workers, and the first such status is the batch's. */
typedef nf_status (*nf_work_fn)(nf_worker *worker, void *context);

/* Runs `work` once on each thread. Items 0 to count - 1 are handed out in ascending runs of
 * `grain`, and no more threads start than there are runs. `options` may be NULL.
 * Fails as nf_check_options does. */
nf_status nf_run_workers(const nf_options *options, size_t count, size_t grain, nf_work_fn work,
                         void *context);

/* Takes the next run of items, [*begin, *end), and reports the previous one as done. Returns
 * false when none are left or the batch has been stopped. */
bool nf_worker_take(nf_worker *worker, size_t *begin, size_t *end);

/* Call this every millisecond or so within a long item. Returns false once the batch has been
 * stopped; the worker should then return NF_CANCELLED. */
bool nf_worker_poll(nf_worker *worker);

/* As nf_worker_poll, but also reports that the first `done` items of the current run are done. */
bool nf_worker_advance(nf_worker *worker, size_t done);

/* Options for calls made by this worker: the batch's kernel, one thread, and a progress callback
 * that polls the worker. */
const nf_options *nf_worker_options(const nf_worker *worker);

/* NF_BAD_ARGUMENT or NF_NO_KERNEL if `options`, which may be NULL, cannot be followed. */
nf_status nf_check_options(const nf_options *options);

/* Runs the progress callback, if there is one. Returns false if it cancels. */
static inline bool nf_report(const nf_options *options, uint64_t done, uint64_t total) {
    return !options || !options->progress || options->progress(options->context, done, total);
}

#endif
