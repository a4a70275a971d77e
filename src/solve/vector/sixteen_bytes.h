/* What all instruction sets with 16-byte registers share. vector.h and avx.h describe it. */
#ifndef NF_SOLVE_SIXTEEN_BYTES_H
#define NF_SOLVE_SIXTEEN_BYTES_H

#include "solve/vector/shuffle.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#define REG_LANES 8

typedef uint16_t reg __attribute__((vector_size(16)));

#define ZIP_LOW_16 0, 8, 1, 9, 2, 10, 3, 11
#define ZIP_LOW_32 0, 1, 8, 9, 2, 3, 10, 11
#define ZIP_LOW_64 0, 1, 2, 3, 8, 9, 10, 11
#define ZIP_HIGH_16 4, 12, 5, 13, 6, 14, 7, 15
#define ZIP_HIGH_32 4, 5, 12, 13, 6, 7, 14, 15
#define ZIP_HIGH_64 4, 5, 6, 7, 12, 13, 14, 15
#define reg_zip_low(bits, a, b) SHUFFLE(a, b, ZIP_LOW_##bits)
#define reg_zip_high(bits, a, b) SHUFFLE(a, b, ZIP_HIGH_##bits)

NF_INLINE bool reg_is_zero(reg a) {
#ifdef __wasm_simd128__ /* clang 14 never finishes compiling the other form */
    return !wasm_v128_any_true((v128_t)a);
#else
    typedef uint64_t halves __attribute__((vector_size(16)));
    return (((halves)a)[0] | ((halves)a)[1]) == 0;
#endif
}

NF_INLINE reg reg_load_parts(const void *const from[1]) {
    reg all;
    memcpy(&all, from[0], sizeof all);
    return all;
}

NF_INLINE void reg_store_parts(void *const to[1], reg all) {
    memcpy(to[0], &all, sizeof all);
}

#endif
