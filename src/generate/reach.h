#ifndef NF_GENERATE_REACH_H
#define NF_GENERATE_REACH_H

#include "generate/dig.h"

enum { NF_FULL_REACH = 400 };

/* A quick stand-in for the rating of a very hard puzzle, which falls as the rating rises: about 230
 * at 9.0, 50 at 9.5 and 25 past 10.5. At heart it is the number of digits that a guess and the
 * singles after it place, in tenths, averaged over all candidates. A guess that is refuted counts
 * as NF_FULL_REACH. */
unsigned nf_reach_of(const nf_draft *draft);

#endif
