/* Rating for callers that already know the solution and rate many puzzles on one thread. */
#ifndef NF_LOGIC_RATER_H
#define NF_LOGIC_RATER_H

#include "ninefold/rate.h"

/* The memory that searches for chains reuse. Results never depend on what it was used for before.
 */
typedef struct nf_rater nf_rater;

/* Returns NULL if memory ran out. It is cheap: the large parts are allocated when first needed. */
nf_rater *nf_rater_open(void);

/* Frees `rater`, which may be NULL. */
void nf_rater_close(nf_rater *rater);

/* As nf_rate, for a puzzle whose only solution is `solution`, which is not checked. Returns NF_OK,
 * NF_NO_MEMORY or NF_CANCELLED. Of `options`, which may be NULL, only the callback is used. */
nf_status nf_rater_rate(nf_rater *rater, const nf_grid *puzzle, const nf_grid *solution,
                        unsigned maximum, const nf_options *options, nf_rating *rating);

#endif
