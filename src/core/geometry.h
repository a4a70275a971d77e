/* Cells, houses and digit masks, numbered as ninefold/grid.h says. */
#ifndef NF_CORE_GEOMETRY_H
#define NF_CORE_GEOMETRY_H

#include "ninefold/grid.h"

enum { NF_FIRST_ROW = 0, NF_FIRST_COLUMN = 9, NF_FIRST_BOX = 18, NF_PEERS = 20 };

static inline int nf_row_of(int cell) {
    return cell / 9;
}

static inline int nf_column_of(int cell) {
    return cell % 9;
}

static inline int nf_box_of(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
}

/* The cell at `position`, 0 to 8 in reading order, of a box. */
static inline int nf_box_cell(int box, int position) {
    return box / 3 * 27 + box % 3 * 3 + position / 3 * 9 + position % 3;
}

/* The cell at `position`, 0 to 8 in reading order, of any house. */
static inline int nf_house_cell(int house, int position) {
    if (house < NF_FIRST_COLUMN)
        return house * 9 + position;
    if (house < NF_FIRST_BOX)
        return position * 9 + house - NF_FIRST_COLUMN;
    return nf_box_cell(house - NF_FIRST_BOX, position);
}

/* Whether two different cells share a house. */
static inline bool nf_are_peers(int a, int b) {
    return a != b && (nf_row_of(a) == nf_row_of(b) || nf_column_of(a) == nf_column_of(b) ||
                      nf_box_of(a) == nf_box_of(b));
}

/* The mask of a digit from 1 to 9; a blank gives 0. */
static inline unsigned nf_digit_bit(int digit) {
    return (1U << digit) >> 1;
}

/* The lowest digit of a mask that is not 0. */
static inline int nf_lowest_digit(unsigned mask) {
    return __builtin_ctz(mask) + 1;
}

static inline int nf_digit_count(unsigned mask) {
    return __builtin_popcount(mask);
}

static inline bool nf_is_single(unsigned mask) {
    return mask != 0 && (mask & (mask - 1)) == 0;
}

/* Whether every cell is at most 9. */
static inline bool nf_grid_in_range(const nf_grid *grid) {
    uint8_t highest = 0;
    for (int cell = 0; cell < NF_CELLS - 1; cell++) /* 80 cells make five whole vectors */
        highest = grid->cells[cell] > highest ? grid->cells[cell] : highest;
    return highest <= 9 && grid->cells[NF_CELLS - 1] <= 9;
}

/* Whether every cell is at most NF_ALL_DIGITS. */
static inline bool nf_marks_in_range(const nf_marks *marks) {
    uint16_t any = marks->cells[NF_CELLS - 1];
    for (int cell = 0; cell < NF_CELLS - 1; cell++)
        any |= marks->cells[cell];
    return any <= NF_ALL_DIGITS;
}

#endif
