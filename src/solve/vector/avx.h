/* AVX2 and AVX-512. The latter needs only the F, BW, DQ and VL parts, which even Skylake has. On
 * 16 lanes it is the AVX2 code, which gains 32 registers and three-input logic from the compiler.
 */
#ifndef NF_SOLVE_AVX_H
#define NF_SOLVE_AVX_H

#include <immintrin.h>

#define REG_LANES NF_LANES
#define REG_HAS_LOOKUP

typedef uint16_t reg __attribute__((vector_size(2 * REG_LANES)));

#if REG_LANES == 32
typedef __m512i native;
#define AVX(operation) _mm512_##operation
#define AVX_REPEAT_16_BYTES _mm512_broadcast_i32x4
#else
typedef __m256i native;
#define AVX(operation) _mm256_##operation
#define AVX_REPEAT_16_BYTES _mm256_broadcastsi128_si256
#endif

#define AVX_BINARY(operation, a, b) ((reg)AVX(operation)((native)(a), (native)(b)))

#define reg_min(a, b) AVX_BINARY(min_epi16, a, b)
#define reg_max(a, b) AVX_BINARY(max_epi16, a, b)
#define reg_excess(a, b) AVX_BINARY(subs_epu16, a, b)

/* These interleave the low or the high halves of each 16 bytes, in units of 16, 32 or 64 bits. */
#define reg_zip_low(bits, a, b) AVX_BINARY(unpacklo_epi##bits, a, b)
#define reg_zip_high(bits, a, b) AVX_BINARY(unpackhi_epi##bits, a, b)

NF_INLINE __m128i load_16_bytes(const void *from) {
    return _mm_loadu_si128((const __m128i *)from);
}

NF_INLINE reg reg_lookup(const uint8_t table[16], reg indices) {
    return AVX_BINARY(shuffle_epi8, AVX_REPEAT_16_BYTES(load_16_bytes(table)), indices);
}

#if REG_LANES == 32

NF_INLINE reg reg_and_avoiding(reg a, reg b, reg avoided) {
    native preferred = (native)(b & ~avoided);
    return a & (reg)AVX(mask_blend_epi16)(AVX(test_epi16_mask)((native)a, preferred), (native)b,
                                          preferred);
}

NF_INLINE uint32_t reg_zero_lanes(reg a) {
    return ~(uint32_t)AVX(test_epi16_mask)((native)a, (native)a);
}

NF_INLINE bool reg_is_zero(reg a) {
    return AVX(test_epi32_mask)((native)a, (native)a) == 0;
}

#else

NF_INLINE reg reg_and_avoiding(reg a, reg b, reg avoided) {
    reg preferred = FUSED(A & B & ~C, a, b, avoided);
    return FUSED(~A & (B & C), AVX_BINARY(sign_epi16, avoided, preferred), a, b);
}

NF_INLINE uint32_t reg_zero_lanes(reg a) {
    __m256i zero = (__m256i)(a == 0);
    return (uint32_t)_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(zero), _mm256_extracti128_si256(zero, 1)));
}

NF_INLINE bool reg_is_zero(reg a) {
    return _mm256_testz_si256((native)a, (native)a);
}

#endif

/* A register from, or to, one address for each of its 16-byte parts. */
#if REG_LANES == 32

NF_INLINE reg reg_load_parts(const void *const from[4]) {
    __m512i all = _mm512_castsi128_si512(load_16_bytes(from[0]));
    all = _mm512_inserti32x4(all, load_16_bytes(from[1]), 1);
    all = _mm512_inserti32x4(all, load_16_bytes(from[2]), 2);
    return (reg)_mm512_inserti32x4(all, load_16_bytes(from[3]), 3);
}

NF_INLINE void reg_store_parts(void *const to[4], reg all) {
    _mm_storeu_si128((__m128i *)to[0], _mm512_castsi512_si128((native)all));
    _mm_storeu_si128((__m128i *)to[1], _mm512_extracti32x4_epi32((native)all, 1));
    _mm_storeu_si128((__m128i *)to[2], _mm512_extracti32x4_epi32((native)all, 2));
    _mm_storeu_si128((__m128i *)to[3], _mm512_extracti32x4_epi32((native)all, 3));
}

#else

NF_INLINE reg reg_load_parts(const void *const from[2]) {
    return (reg)_mm256_inserti128_si256(_mm256_castsi128_si256(load_16_bytes(from[0])),
                                        load_16_bytes(from[1]), 1);
}

NF_INLINE void reg_store_parts(void *const to[2], reg all) {
    _mm_storeu_si128((__m128i *)to[0], _mm256_castsi256_si128((native)all));
    _mm_storeu_si128((__m128i *)to[1], _mm256_extracti128_si256((native)all, 1));
}

#endif

#endif
