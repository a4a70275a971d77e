/* The vector code, which is compiled once for each instruction set. */
#ifndef NF_SYMMETRY_KERNEL_H
#define NF_SYMMETRY_KERNEL_H

#include "ninefold/symmetry.h"

/* No cell of `grid` may exceed 9. The output may be `grid` itself. */
typedef struct nf_symmetry_kernel {
    void (*minlex)(const nf_grid *grid, nf_grid *form);
    void (*apply)(const nf_transform *transform, const nf_grid *grid, nf_grid *result);
} nf_symmetry_kernel;

extern const nf_symmetry_kernel nf_symmetry_avx2, nf_symmetry_portable;

/* A row fills only 128 bits, so AVX-512 has nothing to add and runs the AVX2 code. */
static inline const nf_symmetry_kernel *nf_symmetry_kernel_for(const nf_options *options) {
#ifdef __x86_64__
    if (!(options && options->kernel == NF_KERNEL_PORTABLE) && nf_kernel_available(NF_KERNEL_AVX2))
        return &nf_symmetry_avx2;
#else
    (void)options;
#endif
    return &nf_symmetry_portable;
}

#endif
