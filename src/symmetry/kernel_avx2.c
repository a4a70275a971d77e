/* The system headers come first, so that the instruction set applies to our code alone. */
#include "symmetry/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2")
#endif

#define NF_LANES_AVX2
#include "symmetry/apply.h"
#include "symmetry/search.h"

const nf_symmetry_kernel nf_symmetry_avx2 = {find_minlex, apply_transform};

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
