#ifndef NF_GENERATE_REACH_H
#define NF_GENERATE_REACH_H

#include "ninefold/grid.h"

enum { NF_FULL_REACH = 400 };

/* A quick stand-in for the rating of a very hard puzzle: the tenths of a digit that singles go on
 * to place after a guess, averaged over all candidates. A guess that they refute, or a puzzle that
 * they solve, counts as NF_FULL_REACH. Puzzles rated 9.0 have about 180, and those past 10.5 under
 * 30. Measuring takes microseconds where rating takes up to seconds.
 *
 * `puzzle` must have a solution. */
unsigned nf_reach_of(const nf_grid *puzzle);

#endif
