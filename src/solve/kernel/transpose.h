/* Turns one record a lane into one vector a field, and back, eight 16-bit fields at a time. */
#ifndef NF_SOLVE_TRANSPOSE_H
#define NF_SOLVE_TRANSPOSE_H

#include "solve/vector/vector.h"

enum { VEC_PARTS = NF_LANES / 8 };

/* Transposes the 8x8 block in each 16-byte part. */
NF_INLINE void transpose_parts(const vec in[8], vec out[8]) {
    vec pairs[8], fours[8];
    NF_UNROLL
    for (int i = 0; i < 8; i += 2) {
        pairs[i] = reg_zip_low(16, in[i], in[i + 1]);
        pairs[i + 1] = reg_zip_high(16, in[i], in[i + 1]);
    }
    NF_UNROLL
    for (int i = 0; i < 8; i += 2) {
        int first = i / 4 * 4 + i % 4 / 2;
        fours[i] = reg_zip_low(32, pairs[first], pairs[first + 2]);
        fours[i + 1] = reg_zip_high(32, pairs[first], pairs[first + 2]);
    }
    NF_UNROLL
    for (int i = 0; i < 8; i += 2) {
        out[i] = reg_zip_low(64, fours[i / 2], fours[i / 2 + 4]);
        out[i + 1] = reg_zip_high(64, fours[i / 2], fours[i / 2 + 4]);
    }
}

/* Reads the 16 bytes at `offset` of each lane's record. The addresses are volatile because GCC
 * would otherwise park them in vector registers, which is slower than loading them again. */
NF_INLINE void load_fields(const void *const volatile records[NF_LANES], size_t offset,
                           vec fields[8]) {
    vec rows[8];
    NF_UNROLL
    for (int i = 0; i < 8; i++) {
        const void *parts[VEC_PARTS];
        NF_UNROLL
        for (int part = 0; part < VEC_PARTS; part++)
            parts[part] = (const char *)records[8 * part + i] + offset;
        rows[i] = reg_load_parts(parts);
    }
    transpose_parts(rows, fields);
}

NF_INLINE void store_fields(void *const volatile records[NF_LANES], size_t offset,
                            const vec fields[8]) {
    vec rows[8];
    transpose_parts(fields, rows);
    NF_UNROLL
    for (int i = 0; i < 8; i++) {
        void *parts[VEC_PARTS];
        NF_UNROLL
        for (int part = 0; part < VEC_PARTS; part++)
            parts[part] = (char *)records[8 * part + i] + offset;
        reg_store_parts(parts, rows[i]);
    }
}

#endif
