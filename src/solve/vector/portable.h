/* Whatever the compiler's baseline has: SSE2, WebAssembly SIMD, or plain C for it to vectorise. */
#ifndef NF_SOLVE_PORTABLE_H
#define NF_SOLVE_PORTABLE_H

#include "solve/vector/sixteen_bytes.h"

NF_INLINE reg reg_and_avoiding(reg a, reg b, reg avoided) {
    reg preferred = a & b & ~avoided;
    return preferred | (a & b & (reg)(preferred == 0));
}

#if defined(__SSE2__)

#include <emmintrin.h>

#define reg_min(a, b) ((reg)_mm_min_epi16((__m128i)(a), (__m128i)(b)))
#define reg_max(a, b) ((reg)_mm_max_epi16((__m128i)(a), (__m128i)(b)))
#define reg_excess(a, b) ((reg)_mm_subs_epu16((__m128i)(a), (__m128i)(b)))

NF_INLINE uint32_t reg_zero_lanes(reg a) {
    return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16((__m128i)(a == 0), _mm_setzero_si128()));
}

#elif defined(__wasm_simd128__)

#include <wasm_simd128.h>

#define REG_HAS_LOOKUP

#define reg_min(a, b) ((reg)wasm_i16x8_min((v128_t)(a), (v128_t)(b)))
#define reg_max(a, b) ((reg)wasm_i16x8_max((v128_t)(a), (v128_t)(b)))
#define reg_excess(a, b) ((reg)wasm_u16x8_sub_sat((v128_t)(a), (v128_t)(b)))

NF_INLINE reg reg_lookup(const uint8_t table[16], reg indices) {
    return (reg)wasm_i8x16_swizzle(wasm_v128_load(table), (v128_t)indices);
}

NF_INLINE uint32_t reg_zero_lanes(reg a) {
    return wasm_i16x8_bitmask((v128_t)(a == 0));
}

#else

typedef int16_t signed_reg __attribute__((vector_size(sizeof(reg))));

NF_INLINE reg reg_min(reg a, reg b) {
    return b ^ ((a ^ b) & (reg)((signed_reg)a < (signed_reg)b));
}

NF_INLINE reg reg_max(reg a, reg b) {
    return a ^ ((a ^ b) & (reg)((signed_reg)a < (signed_reg)b));
}

NF_INLINE reg reg_excess(reg a, reg b) {
    return (a - b) & (reg)(a > b);
}

NF_INLINE uint32_t reg_zero_lanes(reg a) {
    uint32_t lanes = 0;
    for (int lane = 0; lane < REG_LANES; lane++)
        lanes |= (uint32_t)(a[lane] == 0) << lane;
    return lanes;
}

#endif

#endif
