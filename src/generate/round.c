#include "generate/round.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "core/workers.h"
#include "ninefold/symmetry.h"

enum {
    FEWEST_DRAWS = 8, /* that are worth starting a thread for */

    /* Enough to even out the threads, and few enough that results keep coming. */
    RUNS_PER_THREAD = 8,
    CANDIDATES_PER_THREAD = 4096
};

typedef struct job {
    nf_round *round;
    const nf_goal *goal;
    size_t wanted;
    uint64_t budget;
    atomic_size_t made, successes;
    _Atomic uint64_t candidates;
} job;

static bool needs_climbing(const nf_goal *goal) {
    return goal->few_clues || goal->high_rating;
}

static nf_status make_attempts(job *work, const nf_workshop *shop, size_t begin, size_t end) {
    nf_round *round = work->round;
    for (size_t i = begin; i < end; i++)
        round->attempts[i] =
            (nf_attempt){.random = nf_random_stream(work->goal->seed, round->first + i)};
    nf_status status = needs_climbing(work->goal)
                           ? nf_climb(shop, &round->attempts[begin])
                           : nf_draw(shop, &round->attempts[begin], end - begin);
    size_t successes = 0;
    uint64_t candidates = 0;
    for (size_t i = begin; status == NF_OK && i < end; i++) {
        const nf_attempt *attempt = &round->attempts[i];
        candidates += attempt->candidates;
        successes += attempt->succeeded;
        if (attempt->succeeded)
            status = nf_canon(&attempt->draft.puzzle, shop->options, &round->forms[i]);
    }
    work->made += end - begin;
    work->successes += successes;
    work->candidates += candidates;
    return status;
}

static nf_status work_on_round(nf_worker *worker, void *context) {
    job *work = context;
    nf_workshop shop = {work->goal, nf_worker_options(worker), nf_rater_open()};
    nf_status status = shop.rater ? NF_OK : NF_NO_MEMORY;
    size_t begin, end;
    while (status == NF_OK && work->successes < work->wanted && work->candidates < work->budget &&
           nf_worker_take(worker, &begin, &end))
        status = make_attempts(work, &shop, begin, end);
    nf_rater_close(shop.rater);
    return status;
}

/* The attempts that `wanted` successes should take, going by the run so far: at least
 * `wanted`, unless that is above `most`. */
static size_t attempts_for(const nf_round *round, size_t wanted, size_t most) {
    double attempts = (double)wanted * (double)(round->first + 1) / (double)(round->successes + 1);
    return attempts < (double)most ? (size_t)attempts : most;
}

static bool make_room(nf_round *round, size_t room) {
    if (room <= round->room)
        return true;
    free(round->attempts);
    free(round->forms);
    round->attempts = malloc(room * sizeof *round->attempts);
    round->forms = malloc(room * sizeof *round->forms);
    round->room = round->attempts && round->forms ? room : 0;
    return round->room > 0;
}

nf_status nf_next_round(nf_round *round, const nf_goal *goal, size_t wanted, uint64_t budget,
                        const nf_options *options) {
    round->first += round->count;
    round->count = 0;
    size_t threads = options->threads > 1 ? options->threads : 1;
    size_t count = threads > 1 ? threads * RUNS_PER_THREAD : 1, grain = 1;
    if (!needs_climbing(goal)) {
        count = attempts_for(round, wanted, count * NF_MOST_DIGS);
        grain = (count + threads - 1) / threads;
        grain = grain < FEWEST_DRAWS ? FEWEST_DRAWS : grain > NF_MOST_DIGS ? NF_MOST_DIGS : grain;
    }
    if (!make_room(round, count))
        return NF_NO_MEMORY;
    uint64_t allowance = (uint64_t)threads * CANDIDATES_PER_THREAD;
    job work = {round, goal, wanted, budget < allowance ? budget : allowance, 0, 0, 0};
    nf_status status = nf_run_workers(options, count, grain, work_on_round, &work);
    if (status == NF_OK) {
        round->count = work.made;
        round->successes += work.successes;
    }
    return status;
}
