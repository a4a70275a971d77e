/* The wide layout's vector work: a different node in each lane, one box at a time. */
#ifndef NF_SOLVE_WIDE_SWEEP_H
#define NF_SOLVE_WIDE_SWEEP_H

#include "solve/kernel/branching.h"
#include "solve/kernel/transpose.h"

#define ALL_LANES ((lane_set)((1ULL << NF_LANES) - 1))

enum { NODE_FIELDS = NF_TRIADS + 2, SWEEPS_PER_ROUND = 3 };

/* An nf_node in each lane, field by field. */
typedef union wide_node {
    struct {
        box_triads boxes[9];
        vec spot, untried;
    };
    vec fields[NODE_FIELDS];
} wide_node;

typedef struct wide_cells {
    vec in_box[9][9];
} wide_cells;

typedef struct lane_states {
    lane_set dead, solved, stalled;
} lane_states;

/* By diagonals: no box shares a line with the next, so the work on the two can overlap. */
static const struct {
    uint8_t box, in_band[2], in_stack[2];
} sweep_order[10] = {
    {0, {1, 2}, {3, 6}}, {4, {3, 5}, {1, 7}}, {8, {6, 7}, {2, 5}}, /* one diagonal */
    {1, {0, 2}, {4, 7}}, {5, {3, 4}, {2, 8}}, {6, {7, 8}, {0, 3}}, /* the second */
    {2, {0, 1}, {5, 8}}, {3, {4, 5}, {0, 6}}, {7, {6, 8}, {1, 4}}, /* the third */
    {0, {1, 2}, {3, 6}},                                           /* where the next sweep starts */
};

static void load_nodes(wide_node *restrict wide, void *const nodes[NF_LANES]) {
    for (size_t field = 0; field < NODE_FIELDS; field += 8)
        load_fields((const void *const *)nodes, 2 * field, &wide->fields[field]);
}

static void store_nodes(const wide_node *restrict wide, void *const nodes[restrict NF_LANES]) {
    for (size_t field = 0; field < NODE_FIELDS; field += 8)
        store_fields(nodes, 2 * field, &wide->fields[field]);
}

NF_INLINE box_triads locked_box(const wide_node *wide, int turn) {
    const box_triads *boxes = wide->boxes, *own = &boxes[sweep_order[turn].box];
    const uint8_t *band = sweep_order[turn].in_band, *stack = sweep_order[turn].in_stack;
    box_triads box = {{own->rows[0], own->rows[1], own->rows[2]},
                      {own->columns[0], own->columns[1], own->columns[2]}};
    lock_lines(box.rows, boxes[band[0]].rows, boxes[band[1]].rows);
    lock_lines(box.columns, boxes[stack[0]].columns, boxes[stack[1]].columns);
    return box;
}

/* The rule is one long chain of dependent steps, so each turn starts the next box before it
 * finishes its own. `ahead` carries the box that has been locked from turn to turn. */
NF_INLINE box_findings take_turn(wide_node *wide, const wide_cells *marks, box_triads *ahead,
                                 int turn, sweep_kind kind) {
    box_triads box = *ahead, *own = &wide->boxes[sweep_order[turn].box];
    *ahead = locked_box(wide, turn + 1);
    box_findings found =
        apply_singles(&box, marks ? marks->in_box[sweep_order[turn].box] : NULL, kind);
    NF_UNROLL
    for (int i = 0; i < 3; i++) {
        own->rows[i] = box.rows[i];
        own->columns[i] = box.columns[i];
    }
    return found;
}

/* The triads of line `i` of a band, or of a stack. */
#define ALONG_BAND(boxes, band, i)                                                                 \
    ((vec[3]){(boxes)[3 * (band)].rows[i], (boxes)[3 * (band) + 1].rows[i],                        \
              (boxes)[3 * (band) + 2].rows[i]})
#define ALONG_STACK(boxes, stack, i)                                                               \
    ((vec[3]){(boxes)[stack].columns[i], (boxes)[(stack) + 3].columns[i],                          \
              (boxes)[(stack) + 6].columns[i]})

NF_INLINE lane_set lanes_with_complete_lines(const wide_node *wide) {
    vec everywhere = vec_of(NF_ALL_DIGITS);
    NF_UNROLL
    for (int line = 0; line < 9; line++)
        everywhere &= in_any(ALONG_BAND(wide->boxes, line / 3, line % 3)) &
                      in_any(ALONG_STACK(wide->boxes, line / 3, line % 3));
    return vec_zero_lanes(everywhere ^ NF_ALL_DIGITS);
}

/* A lane counts as stalled once the last three boxes gain nothing. The first six seldom have more
 * to gain by then, and waiting to be sure costs more sweeps than it saves guesses. */
NF_INLINE lane_states inspect(wide_node *wide, const wide_cells *marks, box_triads *ahead,
                              wide_cells *cells) {
    vec change = {0}, homeless = {0}, least = vec_of(1), placed_everywhere = vec_of(NF_ALL_DIGITS);
    for (int turn = 6; turn < 9; turn++)
        change += box_total(&wide->boxes[sweep_order[turn].box]);
    for (int turn = 0; turn < 9; turn++) {
        box_findings found = take_turn(wide, marks, ahead, turn, FULL);
        NF_UNROLL
        for (int i = 0; i < 9; i++)
            cells->in_box[sweep_order[turn].box][i] = found.cells[i];
        homeless |= found.homeless;
        least = vec_min(least, least_cell(found.cells));
        placed_everywhere &= found.placed;
    }
    for (int turn = 6; turn < 9; turn++)
        change -= box_total(&wide->boxes[sweep_order[turn].box]);

    lane_set alive = vec_zero_lanes(homeless | (least ^ 1));
    lane_set full = vec_zero_lanes(placed_everywhere ^ NF_ALL_DIGITS);
    lane_set solved = full ? full & lanes_with_complete_lines(wide) : 0;
    lane_set open = alive & ~full;
    return (lane_states){.dead = ALL_LANES & ~open & ~solved,
                         .solved = solved,
                         .stalled = open & vec_zero_lanes(change)};
}

NF_INLINE void sweep(wide_node *wide, const wide_cells *marks, box_triads *ahead, sweep_kind kind) {
    for (int turn = 0; turn < 9; turn++)
        take_turn(wide, marks, ahead, turn, kind);
}

/* New puzzles have few naked singles, so they get a quick sweep first. */
NF_INLINE lane_states sweeps_of_round(wide_node *wide, const wide_cells *marks, bool are_new,
                                      wide_cells *cells) {
    box_triads ahead = locked_box(wide, 0);
    if (are_new)
        sweep(wide, marks, &ahead, QUICK);
    sweep(wide, marks, &ahead, FULL);
    sweep(wide, marks, &ahead, QUICK);
    return inspect(wide, marks, &ahead, cells);
}

/* Sweeps every lane, tells how each stands, and leaves the candidates in `cells`. `marks` is NULL
 * for grids, which get a copy of the code without them. */
static lane_states sweep_and_inspect(wide_node *restrict wide, const wide_cells *marks,
                                     bool are_new, wide_cells *restrict cells) {
    return marks ? sweeps_of_round(wide, marks, are_new, cells)
                 : sweeps_of_round(wide, NULL, are_new, cells);
}

/* The lanes in which giving every open cell its other candidate turns each solution into another.
 * That holds if no cell has three candidates, and each house's add up to every digit twice, a
 * filled cell counting double: what one solution leaves then adds up to every digit once. */
static lane_set lanes_with_paired_solutions(const wide_cells *cells) {
    box_triads sums[9];
    vec faults = {0};
    for (int box = 0; box < 9; box++) {
        vec both[9];
        NF_UNROLL
        for (int i = 0; i < 9; i++) {
            vec cell = cells->in_box[box][i];
            faults |= less_lowest(less_lowest(cell));
            both[i] = cell + if_single(cell);
        }
        sums[box] = triad_sums(both);
        faults |= sum_of(sums[box].rows) ^ (2 * NF_ALL_DIGITS);
    }
    NF_UNROLL
    for (int line = 0; line < 9; line++)
        faults |= (sum_of(ALONG_BAND(sums, line / 3, line % 3)) ^ (2 * NF_ALL_DIGITS)) |
                  (sum_of(ALONG_STACK(sums, line / 3, line % 3)) ^ (2 * NF_ALL_DIGITS));
    return vec_zero_lanes(faults);
}

/* Also returns the lanes that have just four open cells. */
static lane_set choose_spots(wide_node *restrict wide, const wide_cells *cells) {
    box_survey surveys[9];
    for (int box = 0; box < 9; box++)
        survey_box(&surveys[box], cells->in_box[box]);

    vec rows[3][3], columns[3][3], row_spot = {0}, column_spot = vec_of(KEY_BASE);
#pragma GCC unroll 1
    for (int third = 0; third < 3; third++, row_spot += 48, column_spot += 16) {
        const box_survey *band = &surveys[3 * third], *stack = &surveys[third];
        NF_UNROLL
        for (uint16_t i = 0; i < 3; i++) {
            rows[third][i] =
                line_key((vec[3]){band[0].open.rows[i], band[1].open.rows[i], band[2].open.rows[i]},
                         row_spot + (uint16_t)(4 * i));
            columns[third][i] =
                line_key((vec[3]){stack[0].open.columns[i], stack[3].open.columns[i],
                                  stack[6].open.columns[i]},
                         column_spot + i);
        }
    }
    vec best = vec_of(KEY_LEAST), open_cells = {0};
#pragma GCC unroll 1
    for (int box = 0; box < 9; box++) {
        best = vec_max(best, best_key_in_box(&surveys[box], rows[box / 3], columns[box % 3]));
        open_cells += sum_of(surveys[box].open.rows);
    }
    wide->spot = best & KEY_SPOT_BITS;
    return vec_zero_lanes(open_cells ^ 4);
}

#endif
