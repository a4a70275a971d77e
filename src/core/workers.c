#include "core/workers.h"

#include <stdatomic.h>
#include <stdlib.h>

#ifndef NF_NO_THREADS
#include <pthread.h>
#include <sched.h>
#include <time.h>
#include <unistd.h>
#endif

typedef struct batch {
    const nf_options *options;
    size_t count, grain;
    nf_work_fn work;
    void *context;
    atomic_size_t next, done;
    atomic_int status;
} batch;

struct nf_worker {
    batch *batch;
    bool is_caller;
    size_t in_hand, counted; /* the current run's items, and those of them counted as done */
    nf_options options;
};

static void stop(batch *shared, nf_status status) {
    int running = NF_OK;
    atomic_compare_exchange_strong(&shared->status, &running, (int)status);
}

static bool poll_batch(batch *shared, bool is_caller) {
    if (atomic_load(&shared->status) != NF_OK)
        return false;
    if (!is_caller || nf_report(shared->options, atomic_load(&shared->done), shared->count))
        return true;
    stop(shared, NF_CANCELLED);
    return false;
}

bool nf_worker_poll(nf_worker *worker) {
    return poll_batch(worker->batch, worker->is_caller);
}

bool nf_worker_advance(nf_worker *worker, size_t done) {
    atomic_fetch_add(&worker->batch->done, done - worker->counted);
    worker->counted = done;
    return nf_worker_poll(worker);
}

bool nf_worker_take(nf_worker *worker, size_t *begin, size_t *end) {
    batch *shared = worker->batch;
    bool running = nf_worker_advance(worker, worker->in_hand);
    worker->in_hand = worker->counted = 0;
    if (!running || atomic_load(&shared->next) >= shared->count)
        return false;
    size_t first = atomic_fetch_add(&shared->next, shared->grain);
    if (first >= shared->count)
        return false;
    size_t left = shared->count - first;
    worker->in_hand = left < shared->grain ? left : shared->grain;
    *begin = first;
    *end = first + worker->in_hand;
    return true;
}

const nf_options *nf_worker_options(const nf_worker *worker) {
    return &worker->options;
}

static bool poll_from_nested_call(void *worker, uint64_t done, uint64_t total) {
    (void)done;
    (void)total;
    return nf_worker_poll(worker);
}

static void run_worker(batch *shared, bool is_caller) {
    nf_kernel kernel = shared->options ? shared->options->kernel : NF_KERNEL_AUTO;
    nf_worker worker = {shared, is_caller, 0, 0, {kernel, 1, poll_from_nested_call, &worker}};
    nf_status status = shared->work(&worker, shared->context);
    if (status != NF_OK)
        stop(shared, status);
}

#ifdef NF_NO_THREADS

unsigned nf_core_count(void) {
    return 1;
}

static void run_with_helpers(batch *shared, size_t wanted) {
    (void)wanted;
    run_worker(shared, true);
}

#else

enum { HELPER_STACK_BYTES = 1 << 20, REPORT_INTERVAL_NS = 20000000, NS_PER_SECOND = 1000000000 };

typedef struct crew {
    batch *batch;
    pthread_mutex_t lock;
    pthread_cond_t one_finished;
    size_t finished;
} crew;

unsigned nf_core_count(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > NF_MAX_THREADS ? NF_MAX_THREADS : (unsigned)cores;
}

static void *run_helper(void *argument) {
    crew *helpers = argument;
    run_worker(helpers->batch, false);
    pthread_mutex_lock(&helpers->lock);
    helpers->finished++;
    pthread_cond_signal(&helpers->one_finished);
    pthread_mutex_unlock(&helpers->lock);
    return NULL;
}

/* The caller has run out of items, but must stay able to report and to cancel. */
static void report_until_finished(crew *helpers, size_t started) {
    for (bool finished = false; !finished; poll_batch(helpers->batch, true)) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_nsec += REPORT_INTERVAL_NS;
        until.tv_sec += until.tv_nsec / NS_PER_SECOND;
        until.tv_nsec %= NS_PER_SECOND;
        pthread_mutex_lock(&helpers->lock);
        if (helpers->finished < started)
            pthread_cond_timedwait(&helpers->one_finished, &helpers->lock, &until);
        finished = helpers->finished == started;
        pthread_mutex_unlock(&helpers->lock);
    }
}

/* A thread that cannot start is no error: the others take its share. */
static void run_with_helpers(batch *shared, size_t wanted) {
    crew helpers = {shared, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0};
    pthread_t threads[NF_MAX_THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, HELPER_STACK_BYTES);
    size_t started = 0;
    while (started < wanted &&
           pthread_create(&threads[started], &attributes, run_helper, &helpers) == 0)
        started++;
    pthread_attr_destroy(&attributes);

    run_worker(shared, true);
    report_until_finished(&helpers, started);
    for (size_t i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    pthread_cond_destroy(&helpers.one_finished);
    pthread_mutex_destroy(&helpers.lock);
}

#endif

nf_status nf_check_options(const nf_options *options) {
    if (!options)
        return NF_OK;
    if (options->threads > NF_MAX_THREADS || (unsigned)options->kernel > NF_KERNEL_PORTABLE)
        return NF_BAD_ARGUMENT;
    return nf_kernel_available(options->kernel) ? NF_OK : NF_NO_KERNEL;
}

nf_status nf_run_workers(const nf_options *options, size_t count, size_t grain, nf_work_fn work,
                         void *context) {
    nf_status status = nf_check_options(options);
    if (status != NF_OK || count == 0)
        return status;
    batch shared = {options, count, grain, work, context, 0, 0, NF_OK};
    size_t runs = (count - 1) / grain + 1;
    size_t threads = options && options->threads > 1 ? options->threads : 1;
    threads = threads < runs ? threads : runs;
    if (threads > 1)
        run_with_helpers(&shared, threads - 1);
    else
        run_worker(&shared, true);
    return (nf_status)atomic_load(&shared.status);
}
