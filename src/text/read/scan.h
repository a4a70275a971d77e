/* The loops that touch every byte of a large file, sixteen bytes at a time. They use only what
 * SSE2, NEON and WebAssembly all have, so they need no dispatch. */
#ifndef NF_READ_SCAN_H
#define NF_READ_SCAN_H

#include <string.h>

#include "ninefold/grid.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "nf_first_flag counts from the low end");

typedef uint8_t nf_bytes __attribute__((vector_size(16)));
typedef int8_t nf_flags __attribute__((vector_size(16)));
typedef uint64_t nf_halves __attribute__((vector_size(16)));

static inline nf_bytes nf_load_bytes(const char *at) {
    nf_bytes bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

static inline bool nf_any_flag(nf_flags flags) {
    nf_halves halves = (nf_halves)flags;
    return (halves[0] | halves[1]) != 0;
}

static inline size_t nf_count_flags(nf_flags flags) {
    nf_halves ones = (nf_halves)(flags & 1);
    return (ones[0] + ones[1]) * 0x0101010101010101U >> 56;
}

/* The position of the first flag; there must be one. */
static inline int nf_first_flag(nf_flags flags) {
    nf_halves halves = (nf_halves)flags;
    return halves[0] ? __builtin_ctzll(halves[0]) / 8 : 8 + __builtin_ctzll(halves[1]) / 8;
}

static inline nf_bytes nf_max_bytes(nf_bytes a, nf_bytes b) {
#if __has_builtin(__builtin_elementwise_max)
    return __builtin_elementwise_max(a, b);
#else
#pragma GCC unroll 1 /* as a loop, GCC makes one instruction of it */
    for (int i = 0; i < 16; i++)
        a[i] = a[i] > b[i] ? a[i] : b[i];
    return a;
#endif
}

/* Converts 81 characters. Returns false, with *grid spoilt, unless all are digits or dots. */
static inline bool nf_convert_plain(const char *text, nf_grid *grid) {
    nf_bytes highest = {0};
    for (int block = 0; block < 6; block++) {
        int start = block < 5 ? 16 * block : NF_CELLS - 16;
        nf_bytes characters = nf_load_bytes(text + start);
        nf_bytes cells = (characters - '0') & ~(nf_bytes)(characters == '.');
        highest = nf_max_bytes(highest, cells);
        memcpy(grid->cells + start, &cells, sizeof cells);
    }
    return !nf_any_flag(highest > 9);
}

/* The first line break, NUL, `a` or `b` from `at` on, or `end`. */
static inline const char *nf_find_stop(const char *at, const char *end, char a, char b) {
    for (; end - at >= 16; at += 16) {
        nf_bytes bytes = nf_load_bytes(at);
        nf_flags stops = (bytes == '\n') | (bytes == '\r') | (bytes == 0) | (bytes == (uint8_t)a) |
                         (bytes == (uint8_t)b);
        if (nf_any_flag(stops))
            return at + nf_first_flag(stops);
    }
    while (at < end && *at != '\n' && *at != '\r' && *at != 0 && *at != a && *at != b)
        at++;
    return at;
}

/* Whether 80 bytes are all ASCII above '"', as a solution is: a cheap way past most of one. */
static inline bool nf_is_unbroken(const char *text) {
    nf_flags low = {0};
    for (int start = 0; start < 80; start += 16)
        low |= (nf_flags)nf_load_bytes(text + start) <= '"';
    return !nf_any_flag(low);
}

#endif
