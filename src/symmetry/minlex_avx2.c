#include "symmetry/minlex.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2")
#endif

#define NF_LANES_AVX2
#include "symmetry/search.h"

void nf_minlex_avx2(const nf_grid *grid, nf_grid *form) {
    find_minlex(grid, form);
}

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
