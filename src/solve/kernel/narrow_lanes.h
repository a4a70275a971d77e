/* Moving data in the narrow layout, which kernel.h draws: between boxes, and to and from grids.
 * The idle lanes hold empty boxes that neighbour only each other, so they never change. */
#ifndef NF_SOLVE_NARROW_LANES_H
#define NF_SOLVE_NARROW_LANES_H

#include "solve/kernel.h"
#include "solve/kernel/box_rule.h"
#include "solve/vector/shuffle.h"

typedef uint64_t bands __attribute__((vector_size(sizeof(vec))));

#define BY_BOX(f) ((vec){f(0), f(1), f(2), 0, f(3), f(4), f(5), 0, f(6), f(7), f(8)})

#if NF_LANES == REG_LANES

NF_INLINE vec next_in_band(vec a) {
    return SHUFFLE(a, a, 1, 2, 0, 3, 5, 6, 4, 7, 9, 10, 8, 11, 13, 14, 12, 15);
}

NF_INLINE vec previous_in_band(vec a) {
    return SHUFFLE(a, a, 2, 0, 1, 3, 6, 4, 5, 7, 10, 8, 9, 11, 14, 12, 13, 15);
}

NF_INLINE vec next_in_stack(vec a) {
    return (vec)SHUFFLE((bands)a, (bands)a, 1, 2, 0, 3);
}

NF_INLINE vec previous_in_stack(vec a) {
    return (vec)SHUFFLE((bands)a, (bands)a, 2, 0, 1, 3);
}

#else

#define SHUFFLE_HALVES(a, ...)                                                                     \
    JOIN(SHUFFLE(HALF(a, 0), HALF(a, 0), __VA_ARGS__), SHUFFLE(HALF(a, 1), HALF(a, 1), __VA_ARGS__))

typedef uint64_t two_bands __attribute__((vector_size(sizeof(reg))));
#define PICK_BANDS(a, i, j) ((reg)SHUFFLE((two_bands)HALF(a, 0), (two_bands)HALF(a, 1), i, j))

NF_INLINE vec next_in_band(vec a) {
    return SHUFFLE_HALVES(a, 1, 2, 0, 3, 5, 6, 4, 7);
}

NF_INLINE vec previous_in_band(vec a) {
    return SHUFFLE_HALVES(a, 2, 0, 1, 3, 6, 4, 5, 7);
}

NF_INLINE vec next_in_stack(vec a) {
    return JOIN(PICK_BANDS(a, 1, 2), PICK_BANDS(a, 0, 3));
}

NF_INLINE vec previous_in_stack(vec a) {
    return JOIN(PICK_BANDS(a, 2, 0), PICK_BANDS(a, 1, 3));
}

#endif

/* Each box's two neighbours: along its band for rows, and along its stack for columns. */
NF_INLINE void neighbours_of(const box_triads *boxes, box_triads *next, box_triads *previous) {
    NF_UNROLL
    for (int i = 0; i < 3; i++) {
        next->rows[i] = next_in_band(boxes->rows[i]);
        previous->rows[i] = previous_in_band(boxes->rows[i]);
        next->columns[i] = next_in_stack(boxes->columns[i]);
        previous->columns[i] = previous_in_stack(boxes->columns[i]);
    }
}

NF_INLINE vec greatest_of_boxes(vec a) {
    a = vec_max(a, vec_max(next_in_band(a), previous_in_band(a)));
    return vec_max(a, vec_max(next_in_stack(a), previous_in_stack(a)));
}

NF_INLINE uint64_t load_8_cells(const uint8_t *cells) {
    uint64_t eight;
    memcpy(&eight, cells, sizeof eight);
    return eight;
}

/* For each position within a box, the nine boxes' cells there. */
NF_INLINE void gather_cells(const nf_grid *grid, vec cells[9]) {
    NF_UNROLL
    for (int row = 0; row < 3; row++) {
        const uint8_t *line = &grid->cells[9 * row];
        bands left = {load_8_cells(line), load_8_cells(line + 27), load_8_cells(line + 54)};
        bands right = {load_8_cells(line + 1), load_8_cells(line + 28), load_8_cells(line + 55)};
        /* Bring each box's first two cells into one lane, and its third into a high byte. */
        bands pairs = (left & 0xFFFF) | (left >> 8 & 0xFFFF0000) | (left >> 16 & 0xFFFF00000000);
        bands thirds =
            (right & 0xFF00) | (right >> 8 & 0xFF000000) | (right >> 16 & 0xFF0000000000);
        cells[3 * row] = (vec)pairs & 0xFF;
        cells[3 * row + 1] = (vec)pairs >> 8;
        cells[3 * row + 2] = (vec)thirds >> 8;
    }
}

static void gather_marks(const nf_marks *marks, vec box_marks[9]) {
    NF_UNROLL
    for (int i = 0; i < 9; i++) {
#define MISSING(box) (uint16_t)(marks->cells[nf_box_cell(box, i)] ^ NF_ALL_DIGITS)
        box_marks[i] = BY_BOX(MISSING) ^ NF_ALL_DIGITS;
#undef MISSING
    }
}

NF_INLINE void scatter_solution(const box_triads *boxes, nf_grid *solution) {
    NF_UNROLL
    for (int row = 0; row < 3; row++) {
        vec digits[3];
        NF_UNROLL
        for (int column = 0; column < 3; column++)
            digits[column] = vec_digit_of(boxes->rows[row] & boxes->columns[column]);
        bands pairs = (bands)(digits[0] | digits[1] << 8), thirds = (bands)digits[2];
        bands left = (pairs & 0xFFFF) | (pairs & 0xFFFF0000) << 8 | pairs >> 32 << 48 |
                     (thirds & 0xFF) << 16 | (thirds & 0xFF0000) << 24;
        NF_UNROLL
        for (int band = 0; band < 3; band++) {
            uint8_t *line = &solution->cells[27 * band + 9 * row];
            uint64_t eight = left[band];
            memcpy(line, &eight, sizeof eight);
            line[8] = (uint8_t)digits[2][4 * band + 2];
        }
    }
}

#endif
