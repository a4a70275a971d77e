/* A run is an endless series of attempts, each of which makes one puzzle or fails. Attempt k draws
 * on random stream k of the seed and on nothing else, so any thread may make it at any time. */
#ifndef NF_GENERATE_ATTEMPT_H
#define NF_GENERATE_ATTEMPT_H

#include "core/random.h"
#include "generate/dig.h"
#include "generate/goal.h"
#include "logic/rater.h"

typedef struct nf_attempt {
    nf_random random;
    uint64_t candidates; /* the puzzles it has weighed, which the budget counts */
    bool succeeded;
    nf_draft draft; /* the puzzle, once it has succeeded */
} nf_attempt;

/* What one thread works with. */
typedef struct nf_workshop {
    const nf_goal *goal;
    const nf_options *options;
    nf_rater *rater;
} nf_workshop;

/* draw.c */

/* Starts a dig from a new random grid. */
void nf_plan_fresh_dig(const nf_goal *goal, nf_random *random, unsigned floor, nf_dig *dig);

/* Makes up to NF_MOST_DIGS attempts side by side, each with one random puzzle. */
nf_status nf_draw(const nf_workshop *shop, nf_attempt *attempts, size_t count);

/* climb.c */

/* Makes one attempt by searching from near misses. */
nf_status nf_climb(const nf_workshop *shop, nf_attempt *attempt);

/* judge.c */

typedef enum nf_fit { NF_TOO_EASY, NF_FITS, NF_TOO_HARD } nf_fit;

/* Compares the rating of `draft` with the goal. If it fits, brings the clues up to `wanted` as far
 * as the rating allows, and lets `attempt` succeed if there are then enough of them.
 * `draft` must not have too many clues. */
nf_status nf_judge(const nf_workshop *shop, const nf_draft *draft, unsigned wanted,
                   nf_attempt *attempt, nf_fit *fit);

#endif
