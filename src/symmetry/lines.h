/* A grid as 18 lines: its nine rows, then its nine columns, which are the rows of its transpose.
 * A line holds its cells in lanes 0 to 8, and blanks in the rest. A set of lines is a bit mask. */
#ifndef NF_SYMMETRY_LINES_H
#define NF_SYMMETRY_LINES_H

#include <string.h>

#include "ninefold/grid.h"
#include "symmetry/lanes.h"

enum { LINES = 18, ALL_ROWS = 0x1FF, ALL_LINES = 0x3FFFF };

static const lanes CELL_LANES = {255, 255, 255, 255, 255, 255, 255, 255, 255};

static inline lanes load_nine(const uint8_t items[9]) {
    uint64_t first_eight;
    memcpy(&first_eight, items, 8);
    return (lanes)(halves){first_eight, items[8]};
}

static inline void load_rows(const nf_grid *grid, lanes rows[9]) {
    for (int row = 0; row < 8; row++) {
        memcpy(&rows[row], &grid->cells[9 * row], LANES);
        rows[row] &= CELL_LANES;
    }
    rows[8] = load_nine(&grid->cells[9 * 8]);
}

/* Rows must be stored from the top down, as each may spill into the next. */
static inline void store_row(nf_grid *grid, int row, lanes cells) {
    if (row < 8)
        memcpy(&grid->cells[9 * row], &cells, LANES);
    else
        memcpy(&grid->cells[9 * row], &cells, 9);
}

/* Four perfect shuffles transpose a square of 16 by 16. Once they are unrolled, the compiler drops
 * the work on its unused part. */
static inline void transpose(const lanes rows[9], lanes columns[9]) {
    lanes square[5][LANES];
#pragma GCC unroll 16
    for (int i = 0; i < LANES; i++)
        square[0][i] = i < 9 ? rows[i] : (lanes){0};
#pragma GCC unroll 4
    for (int round = 0; round < 4; round++) {
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            square[round + 1][2 * i] = interleave_low(square[round][i], square[round][i + 8]);
            square[round + 1][2 * i + 1] = interleave_high(square[round][i], square[round][i + 8]);
        }
    }
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++)
        columns[i] = square[4][i];
}

static inline void load_lines(const nf_grid *grid, lanes lines[LINES]) {
    load_rows(grid, lines);
    transpose(lines, lines + 9);
}

/* The lanes in which some digit occurs twice among nine lines. */
static inline unsigned repeating_lanes(const lanes lines[9]) {
    const lanes bit_of_digit = {0, 1, 2, 4, 8, 16, 32, 64, 128}; /* nines are counted instead */
    lanes seen = {0}, seen_again = {0}, nines = {0};
    for (int i = 0; i < 9; i++) {
        lanes bit = lookup(bit_of_digit, lines[i]);
        seen_again |= seen & bit;
        seen |= bit;
        nines -= (lanes)(lines[i] == 9);
    }
    return lane_bits((lanes)((seen_again | (nines & 0xFE)) != 0));
}

/* The lines that hold some digit twice. */
static inline uint32_t repeating_lines(const lanes lines[LINES]) {
    return repeating_lanes(lines + 9) | repeating_lanes(lines) << 9;
}

/* The lanes that differ, in any of nine lines, from the lane that `partner` names. */
static inline unsigned differing_lanes(const lanes lines[9], lanes partner) {
    lanes difference = {0};
    for (int i = 0; i < 9; i++)
        difference |= lines[i] ^ lookup(lines[i], partner);
    return lane_bits((lanes)(difference != 0));
}

/* The lines that equal the next line of their band, where the first follows the third. */
static inline uint32_t lines_equal_to_next(const lanes lines[LINES]) {
    const lanes next = {1, 2, 0, 4, 5, 3, 7, 8, 6, 9, 9, 9, 9, 9, 9, 9};
    return ALL_LINES & ~(differing_lanes(lines + 9, next) | differing_lanes(lines, next) << 9);
}

/* Scores the line in each lane as a first row; the highest reads lowest. A box with more blanks
 * outweighs any number of boxes with fewer. */
static inline lanes first_row_scores(const lanes lines[9]) {
    const lanes weight_of_blanks = {1, 4, 16, 64};
    lanes scores = {0};
    for (int i = 0; i < 9; i += 3) {
        lanes blanks = (lanes)(-(lines[i] == 0) - (lines[i + 1] == 0) - (lines[i + 2] == 0));
        scores += lookup(weight_of_blanks, blanks);
    }
    return scores & CELL_LANES;
}

/* The lines that would read lowest as the first row, if none repeated a digit. */
static inline uint32_t emptiest_lines(const lanes lines[LINES]) {
    lanes rows = first_row_scores(lines + 9), columns = first_row_scores(lines);
    lanes best = max_lanes(rows, columns);
#pragma GCC unroll 4
    for (int distance = 1; distance < LANES; distance *= 2)
        best = max_lanes(best, lookup(best, LANE_NUMBERS ^ (uint8_t)distance));
    return lane_bits((lanes)(rows == best)) | lane_bits((lanes)(columns == best)) << 9;
}

static inline bool has_blank(const lanes rows[9]) {
    lanes lowest = rows[0];
    for (int row = 1; row < 9; row++)
        lowest = min_lanes(lowest, rows[row]);
    return lane_bits((lanes)(lowest == 0) & CELL_LANES) != 0;
}

#endif
