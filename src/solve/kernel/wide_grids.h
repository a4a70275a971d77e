/* Puzzles into lanes, and solutions out of them, a whole vector's worth at a time. */
#ifndef NF_SOLVE_WIDE_GRIDS_H
#define NF_SOLVE_WIDE_GRIDS_H

#include "solve/kernel.h"
#include "solve/kernel/wide_sweep.h"

#define AT_CELL(cells, cell) (cells)->in_box[nf_box_of(cell)][(cell) / 9 % 3 * 3 + (cell) % 3]

/* A grid is five runs of 16 cells and one over, which a sixth run reaches by overlapping. */
enum { LAST_RUN = NF_CELLS - 16 };

typedef struct lane_faults {
    lane_set out_of_range, clashing;
} lane_faults;

/* Leaves each clue's mask in `clues`. Returns the greatest cell. */
NF_INLINE vec load_clues(const void *const grids[NF_LANES], wide_cells *clues) {
    vec pairs[8];
    load_fields(grids, LAST_RUN, pairs);
    vec greatest = pairs[7] >> 8;
    AT_CELL(clues, NF_CELLS - 1) = vec_bit_of(greatest);
    NF_UNROLL
    for (int run = 0; run < LAST_RUN; run += 16) {
        load_fields(grids, (size_t)run, pairs);
        NF_UNROLL
        for (int i = 0; i < 8; i++) {
            vec first = pairs[i] & 0xFF, second = pairs[i] >> 8;
            greatest = vec_max(greatest, vec_max(first, second));
            AT_CELL(clues, run + 2 * i) = vec_bit_of(first);
            AT_CELL(clues, run + 2 * i + 1) = vec_bit_of(second);
        }
    }
    return greatest;
}

/* Returns the union of the masks. */
NF_INLINE vec load_marks(const void *const puzzles[NF_LANES], wide_cells *marks) {
    vec eight[8], any = {0};
    NF_UNROLL
    for (int run = 0; run < NF_CELLS; run += 8) {
        int first = run + 8 <= NF_CELLS ? run : NF_CELLS - 8;
        load_fields(puzzles, 2 * (size_t)first, eight);
        NF_UNROLL
        for (int i = run - first; i < 8; i++) {
            any |= eight[i];
            AT_CELL(marks, first + i) = eight[i];
        }
    }
    return any;
}

/* Starts a search in each of the first `count` lanes; the others repeat the first puzzle. If the
 * puzzles are pencil marks, `cells` keeps them. */
static lane_faults start_lanes(wide_node *wide, wide_cells *cells, nf_puzzles puzzles,
                               size_t count) {
    const void *records[NF_LANES];
    for (size_t lane = 0; lane < NF_LANES; lane++) {
        size_t i = lane < count ? lane : 0;
        records[lane] = puzzles.grids ? (const void *)&puzzles.grids[i] : &puzzles.marks[i];
    }
    vec excess = puzzles.grids ? vec_excess(load_clues(records, cells), vec_of(9))
                               : load_marks(records, cells) >> 9;
    box_triads fixed[9];
    vec clashes = {0};
    for (int box = 0; box < 9; box++) {
        fixed[box] = puzzles.grids ? start_from_clues(&wide->boxes[box], cells->in_box[box])
                                   : start_from_marks(&wide->boxes[box], cells->in_box[box]);
        clashes |= roaming_digits(&fixed[box]);
    }
    NF_UNROLL
    for (int line = 0; line < 9; line++)
        clashes |= in_several(ALONG_BAND(fixed, line / 3, line % 3)) |
                   in_several(ALONG_STACK(fixed, line / 3, line % 3));
    wide->spot = wide->untried = vec_of(0);
    return (lane_faults){ALL_LANES & ~vec_zero_lanes(excess), ALL_LANES & ~vec_zero_lanes(clashes)};
}

NF_INLINE vec digit_at(const wide_node *wide, int cell) {
    const box_triads *box = &wide->boxes[nf_box_of(cell)];
    return vec_digit_of(box->rows[cell / 9 % 3] & box->columns[cell % 3]);
}

/* Writes a grid for every lane. Those of lanes that are not solved mean nothing. */
static void store_solutions(const wide_node *restrict wide, void *const grids[restrict NF_LANES]) {
    vec pairs[8] = {{0}};
    pairs[7] = digit_at(wide, NF_CELLS - 1) << 8;
    store_fields(grids, LAST_RUN, pairs);
    NF_UNROLL
    for (int run = 0; run < LAST_RUN; run += 16) {
        NF_UNROLL
        for (int i = 0; i < 8; i++)
            pairs[i] = digit_at(wide, run + 2 * i) | digit_at(wide, run + 2 * i + 1) << 8;
        store_fields(grids, (size_t)run, pairs);
    }
}

#endif
