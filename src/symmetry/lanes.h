/* Sixteen bytes in a vector, and the few operations on them that C's operators lack. */
#ifndef NF_SYMMETRY_LANES_H
#define NF_SYMMETRY_LANES_H

#include <stdint.h>
#include <string.h>

#include "solve/vector/shuffle.h"

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "lane 0 must be a word's lowest byte");

#define ALWAYS_INLINE inline __attribute__((always_inline))

enum { LANES = 16 };

typedef uint8_t lanes __attribute__((vector_size(LANES)));
typedef uint32_t words __attribute__((vector_size(LANES)));
typedef uint64_t halves __attribute__((vector_size(LANES)));

static const lanes LANE_NUMBERS = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/* Lane i of the result is table[index[i]]. Every index must be below 16. */
static inline lanes lookup(lanes table, lanes index) {
#if defined(__AVX2__)
    return (lanes)_mm_shuffle_epi8((__m128i)table, (__m128i)index);
#elif defined(__aarch64__)
    return (lanes)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)index);
#elif defined(__wasm_simd128__)
    return (lanes)wasm_i8x16_swizzle((v128_t)table, (v128_t)index);
#else
    /* Assembled in registers: loading a vector that was stored a byte at a time would stall. */
    uint8_t entries[LANES];
    memcpy(entries, &table, LANES);
    uint64_t low = 0, high = 0;
#pragma GCC unroll 8
    for (int shift = 0; shift < 64; shift += 8) {
        low |= (uint64_t)entries[((halves)index)[0] >> shift & 255] << shift;
        high |= (uint64_t)entries[((halves)index)[1] >> shift & 255] << shift;
    }
    return (lanes)(halves){low, high};
#endif
}

/* A bit for each lane of `mask`, whose lanes are 0 or 255. */
static inline unsigned lane_bits(lanes mask) {
#if defined(__AVX2__)
    return (unsigned)_mm_movemask_epi8((__m128i)mask);
#elif defined(__wasm_simd128__)
    return wasm_i8x16_bitmask((v128_t)mask);
#else
    halves bits = (halves)mask & 0x8040201008040201U;
    const uint64_t add_bytes = 0x0101010101010101U;
    return (unsigned)((bits[0] * add_bytes >> 56) | (bits[1] * add_bytes >> 56 << 8));
#endif
}

static inline lanes blend(lanes mask, lanes if_set, lanes if_clear) {
    return if_clear ^ (mask & (if_set ^ if_clear));
}

static inline lanes min_lanes(lanes a, lanes b) {
#if defined(__AVX2__)
    return (lanes)_mm_min_epu8((__m128i)a, (__m128i)b);
#else
    return blend((lanes)(a < b), a, b);
#endif
}

static inline lanes min_words(lanes a, lanes b) {
#if defined(__AVX2__)
    return (lanes)_mm_min_epu32((__m128i)a, (__m128i)b);
#else
    return blend((lanes)((words)a < (words)b), a, b);
#endif
}

static inline lanes max_lanes(lanes a, lanes b) {
#if defined(__AVX2__)
    return (lanes)_mm_max_epu8((__m128i)a, (__m128i)b);
#else
    return blend((lanes)(a < b), b, a);
#endif
}

static inline lanes max_words(lanes a, lanes b) {
#if defined(__AVX2__)
    return (lanes)_mm_max_epu32((__m128i)a, (__m128i)b);
#else
    return blend((lanes)((words)a < (words)b), b, a);
#endif
}

static inline lanes interleave_low(lanes a, lanes b) {
    return SHUFFLE(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

static inline lanes interleave_high(lanes a, lanes b) {
    return SHUFFLE(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

#endif
