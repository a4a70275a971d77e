/* The kernels behind nf_canon. Each is search.h, compiled for one instruction set. */
#ifndef NF_SYMMETRY_MINLEX_H
#define NF_SYMMETRY_MINLEX_H

#include "ninefold/grid.h"

/* No cell of `grid` may exceed 9. `form` may be `grid`. */
void nf_minlex_portable(const nf_grid *grid, nf_grid *form);
void nf_minlex_avx2(const nf_grid *grid, nf_grid *form);

#endif
