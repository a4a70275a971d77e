/* Arranging the columns under one row, so that it reads as low as it can.
 *
 * An arranged row gives each stack a 32-bit word, with a spare lane in front:
 *
 *   lane:      0  1  2  3 | 4  5  6  7 | 8  9 10 11 | 12 to 15
 *   position:  -  0  1  2 | -  3  4  5 | -  6  7  8 | unused
 *
 * An *order* holds the column that stands at each position. A row's *values* are its cells as the
 * form will show them, packed so that a plain sort does the right thing:
 *
 *   bits 7..6  rank    what the rows above have decided: only columns of equal rank may swap.
 *                      A spare lane holds the rank of its stack.
 *   bits 5..2  label   0 for a blank, 1 to 9 for a digit met before, or UNLABELLED
 *   bits 1..0          while sorting, where the item came from */
#ifndef NF_SYMMETRY_ARRANGEMENT_H
#define NF_SYMMETRY_ARRANGEMENT_H

#include <stdbool.h>

#include "symmetry/lanes.h"

enum {
    ORIGIN_BITS = 3,
    LABEL_SHIFT = 2,
    LABEL_BITS = 15 << LABEL_SHIFT,
    UNLABELLED = LABEL_BITS,
    RANK_STEP = 1 << 6
};

/* The spare lanes of an order name lane 15 of a line, which is always blank. */
static const lanes ORDER_AS_GIVEN = {15, 0, 1, 2, 15, 3, 4, 5, 15, 6, 7, 8, 15, 15, 15, 15};
static const lanes LANE_OF_POSITION = {1, 2, 3, 5, 6, 7, 9, 10, 11};

/* Lookups that rotate the columns of each stack, or the stacks. */
static const lanes NEXT_COLUMN = {0, 2, 3, 1, 4, 6, 7, 5, 8, 10, 11, 9, 12, 13, 14, 15};
static const lanes PREVIOUS_COLUMN = {0, 3, 1, 2, 4, 7, 5, 6, 8, 11, 9, 10, 12, 13, 14, 15};
static const lanes NEXT_STACK = {4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15};
static const lanes PREVIOUS_STACK = {8, 9, 10, 11, 0, 1, 2, 3, 4, 5, 6, 7, 12, 13, 14, 15};

/* Reverses each word, so that stacks compare as numbers. */
static const lanes AS_NUMBERS = {3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12};

/* Which neighbours may swap. Bit L of `columns` ties lane L to lane L + 1; bit 4 * S of `stacks`
 * ties stack S to stack S + 1. */
typedef struct ties {
    unsigned columns, stacks;
} ties;

enum { COLUMN_TIES = 0x666, STACK_TIES = 0x11 };

/* The ranks once every column and stack has its place. */
static const lanes NO_TIES = {0, 0, 64, 128, 64, 0, 64, 128, 128, 0, 64, 128};

static inline unsigned equal_columns(lanes row) {
    return lane_bits((lanes)(row == lookup(row, NEXT_COLUMN))) & COLUMN_TIES;
}

static inline unsigned equal_stacks(lanes row) {
    return lane_bits((lanes)((words)row == (words)lookup(row, NEXT_STACK))) & STACK_TIES;
}

/* The ranks that hold below a row of sorted `values`: how many of its rivals each item beats. */
static inline lanes ranks_below(lanes values) {
    lanes columns = ((lanes)(values > lookup(values, NEXT_COLUMN)) & RANK_STEP) +
                    ((lanes)(values > lookup(values, PREVIOUS_COLUMN)) & RANK_STEP);
    lanes numbers = lookup(values, AS_NUMBERS);
    words stacks = ((words)((words)numbers > (words)lookup(numbers, NEXT_STACK)) & RANK_STEP) +
                   ((words)((words)numbers > (words)lookup(numbers, PREVIOUS_STACK)) & RANK_STEP);
    return columns | (lanes)stacks;
}

/* Sorts the columns of each stack, in `values` and `order` alike. Every lane finds the lowest,
 * middle and highest of its three, and keeps the one that belongs there. */
static inline void sort_columns(lanes *values, lanes *order) {
    const lanes first = (lanes)(words){0xFF00, 0xFF00, 0xFF00};
    const lanes last = (lanes)(words){0xFF000000, 0xFF000000, 0xFF000000};
    lanes own = *values | (LANE_NUMBERS & ORIGIN_BITS);
    lanes next = lookup(own, NEXT_COLUMN), previous = lookup(own, PREVIOUS_COLUMN);
    lanes low = min_lanes(next, previous), high = max_lanes(next, previous);
    lanes floor = blend(last, high, low & ~first), ceiling = blend(first, low, high | last);
    lanes sorted = min_lanes(max_lanes(own, floor), ceiling);
    *values = sorted & (uint8_t)~ORIGIN_BITS;
    *order = lookup(*order, (sorted & ORIGIN_BITS) | (LANE_NUMBERS & (uint8_t)~ORIGIN_BITS));
}

/* The same for the stacks. */
static inline void sort_stacks(lanes *values, lanes *order) {
    const lanes first = (lanes)(words){UINT32_MAX}, last = (lanes)(words){0, 0, UINT32_MAX};
    lanes own = lookup(*values, AS_NUMBERS) | (lanes)(words){0, 1, 2, 3};
    lanes next = lookup(own, NEXT_STACK), previous = lookup(own, PREVIOUS_STACK);
    lanes low = min_words(next, previous), high = max_words(next, previous);
    lanes floor = blend(last, high, low & ~first), ceiling = blend(first, low, high | last);
    lanes sorted = min_words(max_words(own, floor), ceiling);
    *values = lookup(sorted, AS_NUMBERS) & (uint8_t)~ORIGIN_BITS;
    lanes start = (lanes)(((words)sorted & ORIGIN_BITS) * 4);
    start = lookup(start, LANE_NUMBERS & (uint8_t)~ORIGIN_BITS);
    *order = lookup(*order, start | (LANE_NUMBERS & ORIGIN_BITS));
}

/* The nine labels as one 40-bit number, four bits each, which compares as the row does. */
static inline uint64_t key_of(lanes values) {
    const lanes even_then_odd = {11, 9, 6, 3, 1, 15, 15, 15, 15, 10, 7, 5, 2, 15, 15, 15};
    halves labels = (halves)lookup(values & LABEL_BITS, even_then_odd);
    return labels[0] << 2 | labels[1] >> 2;
}

static inline int first_differing_stack(uint64_t key, uint64_t other) {
    const int unused_bits = 64 - 40, bits_per_stack = 12;
    return (__builtin_clzll(key ^ other) - unused_bits) / bits_per_stack;
}

#endif
