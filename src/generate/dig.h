/* Digging: removing clues one orbit at a time, for as long as the solution stays unique. */
#ifndef NF_GENERATE_DIG_H
#define NF_GENERATE_DIG_H

#include "generate/orbits.h"

/* A puzzle in the making, and its only solution. */
typedef struct nf_draft {
    nf_grid puzzle, solution;
    uint8_t clues;
} nf_draft;

typedef struct nf_dig {
    nf_draft draft;
    uint8_t order[NF_CELLS]; /* the orbits, in the order to try them */
    uint8_t floor;           /* an orbit stays if fewer clues than this would be left */
} nf_dig;

enum { NF_MOST_DIGS = 512 };

/* Digs up to NF_MOST_DIGS puzzles side by side; the more, the fuller the solver's lanes. Each
 * result is the same as if it had been dug alone. Fails as nf_count_batch does. */
nf_status nf_dig_all(nf_dig *digs, size_t count, const nf_orbits *orbits,
                     const nf_options *options);

static inline uint8_t nf_count_clues(const nf_grid *puzzle) {
    uint8_t clues = 0;
    for (int cell = 0; cell < NF_CELLS; cell++)
        clues += puzzle->cells[cell] != 0;
    return clues;
}

#endif
