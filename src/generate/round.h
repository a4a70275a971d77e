/* A round makes the next attempts of a run, on threads. How many it makes depends on timing, but
 * they are always the next ones with no gap, and that is all that the results depend on. */
#ifndef NF_GENERATE_ROUND_H
#define NF_GENERATE_ROUND_H

#include "generate/attempt.h"

typedef struct nf_round {
    uint64_t first;       /* the number of attempts[0] within the run */
    size_t count, room;   /* attempts made, and the most that the arrays hold */
    nf_attempt *attempts; /* the caller frees both arrays */
    nf_grid *forms;       /* the minlex form of each puzzle made */
    uint64_t successes;   /* in the run so far, which tells how rare they are */
} nf_round;

/* Replaces the attempts of `round` with those that follow them, and stops soon after it has
 * `wanted` successes or has spent `budget` candidates. After a failure the round is empty, and the
 * next call starts from the same place. */
nf_status nf_next_round(nf_round *round, const nf_goal *goal, size_t wanted, uint64_t budget,
                        const nf_options *options);

#endif
