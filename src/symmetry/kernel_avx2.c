/* Compiled for AVX2, with the same flags as the solver's kernel. */
#include "symmetry/kernel.h"

#ifdef __x86_64__
#include "symmetry/apply.h"
#include "symmetry/search.h"

const nf_symmetry_kernel nf_symmetry_avx2 = {find_minlex, apply_transform};
#endif
