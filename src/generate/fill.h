#ifndef NF_GENERATE_FILL_H
#define NF_GENERATE_FILL_H

#include "core/random.h"
#include "ninefold/grid.h"

/* Writes a random full grid. Every grid can come out, with nearly equal chances. */
void nf_fill_grid(nf_random *random, nf_grid *grid);

#endif
