/* The vector layer: `vec` is NF_LANES unsigned 16-bit lanes.
 *
 * The C operators work on it lane by lane. What C has no operator for comes from one header for
 * each instruction set, which the including file names as NF_INSTRUCTIONS. That header works on
 * `reg`, one register of REG_LANES lanes; a vec is one register or two. */
#ifndef NF_SOLVE_VECTOR_H
#define NF_SOLVE_VECTOR_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "the solver reads pairs of cells as little-endian words"
#endif

#define NF_INLINE static inline __attribute__((always_inline))
#define NF_UNROLL _Pragma("GCC unroll 16")

/* A bitwise formula in A, B and C, for three vectors. AVX-512 has one instruction for any such
 * formula, but GCC picks poor ones from a longer expression, so the hot ones are spelt out. */
#ifdef __AVX512VL__
#define FUSED(formula, a, b, c)                                                                    \
    ({                                                                                             \
        enum { A = 0xF0, B = 0xCC, C = 0xAA }; /* the columns of a truth table */                  \
        (reg) AVX(ternarylogic_epi32)((native)(a), (native)(b), (native)(c), (formula)&0xFF);      \
    })
#else
#define FUSED(formula, a, b, c)                                                                    \
    ({                                                                                             \
        __typeof__(a) A = (a), B = (b), C = (c);                                                   \
        formula;                                                                                   \
    })
#endif

#include NF_INSTRUCTIONS

typedef uint16_t vec __attribute__((vector_size(2 * NF_LANES)));
typedef uint32_t lane_set; /* bit i stands for lane i */

#if NF_LANES == REG_LANES

#define LANEWISE(operation, a, b) operation(a, b)

NF_INLINE lane_set vec_zero_lanes(vec a) {
    return reg_zero_lanes(a);
}

NF_INLINE bool vec_is_zero(vec a) {
    return reg_is_zero(a);
}

#else

typedef union reg_pair {
    vec whole;
    reg half[2];
} reg_pair;

#define HALF(a, i) ((reg_pair){.whole = (a)}.half[i])
#define JOIN(low, high) ((reg_pair){.half = {(low), (high)}}.whole)
#define LANEWISE(operation, a, b)                                                                  \
    JOIN(operation(HALF(a, 0), HALF(b, 0)), operation(HALF(a, 1), HALF(b, 1)))

NF_INLINE lane_set vec_zero_lanes(vec a) {
    return reg_zero_lanes(HALF(a, 0)) | reg_zero_lanes(HALF(a, 1)) << REG_LANES;
}

NF_INLINE bool vec_is_zero(vec a) {
    return reg_is_zero(HALF(a, 0) | HALF(a, 1));
}

#endif

NF_INLINE vec vec_of(uint16_t value) {
    return (vec){0} + value;
}

/* These two read the lanes as signed, which is all that SSE2 can do. */
NF_INLINE vec vec_min(vec a, vec b) {
    return LANEWISE(reg_min, a, b);
}

NF_INLINE vec vec_max(vec a, vec b) {
    return LANEWISE(reg_max, a, b);
}

/* a - b, or 0 where b is the greater. */
NF_INLINE vec vec_excess(vec a, vec b) {
    return LANEWISE(reg_excess, a, b);
}

/* a & b, less the bits of `avoided` unless that would leave nothing. */
NF_INLINE vec vec_and_avoiding(vec a, vec b, vec avoided) {
#if NF_LANES == REG_LANES
    return reg_and_avoiding(a, b, avoided);
#else
    return JOIN(reg_and_avoiding(HALF(a, 0), HALF(b, 0), HALF(avoided, 0)),
                reg_and_avoiding(HALF(a, 1), HALF(b, 1), HALF(avoided, 1)));
#endif
}

#ifdef REG_HAS_LOOKUP

/* Replaces each byte by that entry of `table`; an index from 128 up gives 0. */
NF_INLINE vec vec_lookup(const uint8_t table[16], vec indices) {
#if NF_LANES == REG_LANES
    return reg_lookup(table, indices);
#else
    return JOIN(reg_lookup(table, HALF(indices, 0)), reg_lookup(table, HALF(indices, 1)));
#endif
}

/* Digits 1 to 9 as masks, and 0 as 0. The low byte looks up the digit, the high byte digit - 8. */
NF_INLINE vec vec_bit_of(vec digits) {
    static const uint8_t bits[16] = {0, 1, 2, 4, 8, 16, 32, 64, 128};
    return vec_lookup(bits, digits * 0x0101 - 0x0800);
}

/* The inverse. 0x9AF0 is a de Bruijn sequence: each shift puts different bits on top. */
NF_INLINE vec vec_digit_of(vec bits) {
    static const uint8_t digits[16] = {
        [9] = 1, [3] = 2, [6] = 3, [13] = 4, [10] = 5, [5] = 6, [11] = 7, [7] = 8, [15] = 9};
    return vec_lookup(digits, bits * 0x9AF0 >> 12);
}

#else

/* Digits 1 to 9 as masks, and 0 as 0: a product with one factor for each bit of the digit. */
NF_INLINE vec vec_bit_of(vec digits) {
    vec one = vec_of(1);
    vec low = ((digits & 1) + 1) * vec_max((digits & 2) << 1, one);
    return low * vec_max((digits & 4) << 2, one) * vec_max((digits & 8) << 5, one) >> 1;
}

NF_INLINE vec vec_digit_of(vec bits) {
    return 1 + vec_min(bits & 0xAA, vec_of(1)) + vec_min(bits & 0xCC, vec_of(2)) +
           vec_min(bits & 0xF0, vec_of(4)) + vec_min(bits & 0x100, vec_of(8));
}

#endif

#endif
