/* The neighbours of a puzzle: those that differ by one orbit of clues out and one in. The new clues
 * may be any digits, so a neighbour usually has another solution. */
#ifndef NF_GENERATE_SWAPS_H
#define NF_GENERATE_SWAPS_H

#include "core/random.h"
#include "generate/dig.h"

enum { NF_MOST_SWAPS = NF_CELLS * 9 };

typedef struct nf_swaps {
    size_t count;
    nf_grid puzzles[NF_MOST_SWAPS], solutions[NF_MOST_SWAPS];
    uint8_t verdicts[NF_MOST_SWAPS];
} nf_swaps;

/* Tries new clues in place of the orbit `out`, and lists the results that have one solution. With
 * no symmetry it tries them all; where orbits offer too many digits together, a random share.
 * Fails as nf_solve_batch does. */
nf_status nf_find_swaps(const nf_grid *puzzle, const nf_orbit *out, const nf_orbits *orbits,
                        nf_random *random, const nf_options *options, nf_swaps *swaps);

#endif
