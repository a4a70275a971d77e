/* How the minlex form of a solution grid can begin.
 *
 * Any row of a solution grid reads 123456789 under all 1,296 orders of the columns, so the first
 * row decides nothing. The second does: each of its cells is labelled with the position of the
 * same digit in the first row, its *source*. To read low, the second row must put each source as
 * early as it can, and that leaves no choice once the first stack is arranged. */
#ifndef NF_SYMMETRY_OPENINGS_H
#define NF_SYMMETRY_OPENINGS_H

#include "symmetry/arrangement.h"
#include "symmetry/lines.h"

/* 36 pairs of lines, three first stacks and six orders of their columns. */
enum { MAX_OPENINGS = 36 * 3 * 6 };

/* The first rows and orders of columns that give the lowest second row. */
typedef struct openings {
    size_t count;
    uint64_t key; /* of that second row, labelled from 0 */
    lanes orders[MAX_OPENINGS];
    uint8_t lines[MAX_OPENINGS];
} openings;

/* For each column, its stack and the two other columns there. */
static const lanes STACK_OF = {0, 0, 0, 1, 1, 1, 2, 2, 2};
static const lanes NEIGHBOURS[2] = {{1, 2, 0, 4, 5, 3, 7, 8, 6}, {2, 0, 1, 5, 3, 4, 8, 6, 7}};

/* Lane N of the result says which of the first nine lanes holds N. */
static inline lanes positions_in(lanes items) {
    lanes positions = {0};
#pragma GCC unroll 8
    for (uint8_t i = 1; i < 9; i++)
        positions |= (lanes)(lookup(items, (lanes){0} + i) == LANE_NUMBERS) & i;
    return positions;
}

/* The columns, from left to right, when column `first` and its neighbour on `side` come first. */
static inline lanes columns_from(lanes source, int first, int side) {
    uint8_t columns[6] = {first, NEIGHBOURS[side][first], NEIGHBOURS[!side][first], source[first]};
    columns[4] = source[columns[1]];
    columns[5] = NEIGHBOURS[NEIGHBOURS[0][columns[3]] == columns[4]][columns[3]];

    /* Three of the last four of these have their sources in the third stack, and so order it. */
    int third_stack = 3 - STACK_OF[first] - STACK_OF[columns[3]];
    uint64_t front = 0, back = 0;
#pragma GCC unroll 6
    for (int i = 5; i >= 0; i--) {
        uint8_t column = source[columns[i]];
        front = front << 8 | columns[i];
        back = STACK_OF[column] == third_stack ? back << 8 | column : back;
    }
    return (lanes)(halves){front | back << 48, back >> 16};
}

static inline void consider(openings *list, int line, lanes source, lanes columns) {
    lanes order = lookup(columns | (~CELL_LANES & 15), ORDER_AS_GIVEN);
    lanes labels = lookup(positions_in(columns), lookup(source, order));
    uint64_t key = key_of((labels & (lanes)(order != 15)) << LABEL_SHIFT);
    if (key > list->key)
        return;
    if (key < list->key)
        list->count = 0;
    list->key = key;
    list->orders[list->count] = order;
    list->lines[list->count++] = (uint8_t)line;
}

/* The columns that can come first, before their neighbour on `side`, and match the lowest row.
 *
 * Labelled from 0, a row begins 34 if its first two sources share a stack. It goes on 56 if the
 * third joins them, and otherwise 6 and the position of the fourth source: 0, 1, 2 or 7. */
static inline unsigned promising_columns(const openings *list, lanes source, int side) {
    lanes second = NEIGHBOURS[side], third = NEIGHBOURS[!side];
    lanes stack = lookup(STACK_OF, source), fourth = lookup(source, source);
    lanes next_two = 0x67 - ((lanes)(fourth == LANE_NUMBERS) & 7) -
                     ((lanes)(fourth == second) & 6) - ((lanes)(fourth == third) & 5);
    next_two = blend((lanes)(stack == lookup(stack, third)), (lanes){0} + 0x56, next_two);
    uint8_t to_match = (uint8_t)(list->key >> 24);
    return lane_bits((lanes)(stack == lookup(stack, second)) & (lanes)(next_two <= to_match) &
                     CELL_LANES);
}

/* Every line must hold all nine digits. Returns false if a box does not. */
static bool list_openings(const lanes lines[LINES], openings *list) {
    list->count = 0;
    list->key = UINT64_MAX;
    for (int line = 0; line < LINES; line++) {
        lanes column_of_digit = positions_in(lines[line]);
        for (int step = 1; step <= 2; step++) {
            lanes source = lookup(column_of_digit, lines[line / 3 * 3 + (line + step) % 3]);
            if (lane_bits((lanes)(lookup(STACK_OF, source) == STACK_OF) & CELL_LANES))
                return false;
            unsigned left = promising_columns(list, source, 0);
            left |= promising_columns(list, source, 1) << LANES;
            for (; left; left &= left - 1) {
                int choice = __builtin_ctz(left);
                consider(list, line, source, columns_from(source, choice % LANES, choice / LANES));
            }
        }
    }
    return true;
}

#endif
