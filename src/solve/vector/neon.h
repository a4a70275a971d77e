/* NEON on 64-bit Arm. */
#ifndef NF_SOLVE_NEON_H
#define NF_SOLVE_NEON_H

#include <arm_neon.h>

#include "solve/vector/sixteen_bytes.h"

#define REG_HAS_LOOKUP

#define reg_min(a, b) ((reg)vminq_s16((int16x8_t)(a), (int16x8_t)(b)))
#define reg_max(a, b) ((reg)vmaxq_s16((int16x8_t)(a), (int16x8_t)(b)))
#define reg_excess(a, b) ((reg)vqsubq_u16((uint16x8_t)(a), (uint16x8_t)(b)))

NF_INLINE reg reg_and_avoiding(reg a, reg b, reg avoided) {
    uint16x8_t preferred = (uint16x8_t)(b & ~avoided);
    return a & (reg)vbslq_u16(vtstq_u16((uint16x8_t)a, preferred), preferred, (uint16x8_t)b);
}

NF_INLINE reg reg_lookup(const uint8_t table[16], reg indices) {
    return (reg)vqtbl1q_u8(vld1q_u8(table), (uint8x16_t)indices);
}

NF_INLINE uint32_t reg_zero_lanes(reg a) {
    return vaddvq_u16((uint16x8_t)((reg)(a == 0) & (reg){1, 2, 4, 8, 16, 32, 64, 128}));
}

#endif
