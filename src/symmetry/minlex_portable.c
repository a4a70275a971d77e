/* For the build's own instruction set: NEON, WebAssembly SIMD or plain C. */
#include "symmetry/minlex.h"
#include "symmetry/search.h"

void nf_minlex_portable(const nf_grid *grid, nf_grid *form) {
    find_minlex(grid, form);
}
