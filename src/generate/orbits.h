/* An orbit is a set of cells that a symmetry makes clues or blanks together. With no symmetry each
 * cell is an orbit, so the rest of the generator has no special case for it. */
#ifndef NF_GENERATE_ORBITS_H
#define NF_GENERATE_ORBITS_H

#include "ninefold/generate.h"

typedef struct nf_orbit {
    uint8_t size, cells[4];
} nf_orbit;

typedef struct nf_orbits {
    unsigned count;
    nf_orbit list[NF_CELLS]; /* in reading order of their first cells */
} nf_orbits;

void nf_orbits_of(nf_clue_symmetry symmetry, nf_orbits *orbits);

static inline bool nf_orbit_is_given(const nf_orbit *orbit, const nf_grid *puzzle) {
    return puzzle->cells[orbit->cells[0]] != 0;
}

static inline void nf_orbit_give(const nf_orbit *orbit, const nf_grid *solution, nf_grid *puzzle) {
    for (int i = 0; i < orbit->size; i++)
        puzzle->cells[orbit->cells[i]] = solution->cells[orbit->cells[i]];
}

static inline void nf_orbit_clear(const nf_orbit *orbit, nf_grid *puzzle) {
    for (int i = 0; i < orbit->size; i++)
        puzzle->cells[orbit->cells[i]] = 0;
}

#endif
