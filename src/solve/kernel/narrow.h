/* The narrow search: one node in six registers, with all nine boxes taking the rule at once. */
#ifndef NF_SOLVE_NARROW_H
#define NF_SOLVE_NARROW_H

#include "solve/kernel/branching.h"
#include "solve/kernel/narrow_lanes.h"

#define FIRST_SPOT(box) (16 * (box))
#define PLACE_IN_BOX(i) ((i) / 3 * 4 + (i) % 3)
#define EVERY_DIGIT(box) NF_ALL_DIGITS

NF_INLINE void save_boxes(nf_narrow_node *node, const box_triads *boxes) {
    vec *triads = (vec *)node->triads;
    NF_UNROLL
    for (int i = 0; i < 3; i++) {
        triads[i] = boxes->rows[i];
        triads[3 + i] = boxes->columns[i];
    }
}

NF_INLINE box_triads boxes_of(const nf_narrow_node *node) {
    const vec *triads = (const vec *)node->triads;
    return (box_triads){{triads[0], triads[1], triads[2]}, {triads[3], triads[4], triads[5]}};
}

NF_INLINE bool lines_are_complete(const box_triads *boxes) {
    box_triads next, previous;
    neighbours_of(boxes, &next, &previous);
    vec everywhere = vec_of(NF_ALL_DIGITS);
    NF_UNROLL
    for (int i = 0; i < 3; i++)
        everywhere &= (boxes->rows[i] | next.rows[i] | previous.rows[i]) &
                      (boxes->columns[i] | next.columns[i] | previous.columns[i]);
    return vec_is_zero(everywhere ^ NF_ALL_DIGITS);
}

NF_INLINE box_findings sweep(box_triads *boxes, const vec *marks, sweep_kind kind) {
    box_triads next, previous;
    neighbours_of(boxes, &next, &previous);
    lock_lines(boxes->rows, next.rows, previous.rows);
    lock_lines(boxes->columns, next.columns, previous.columns);
    return apply_singles(boxes, marks, kind);
}

/* Sweeps until the rule has no more to say. An open node's candidates are left in `cells`. */
NF_INLINE nf_node_state settle(box_triads *boxes, const vec *marks, vec cells[9],
                               nf_effort *effort) {
    vec before;
    box_findings found;
    do {
        sweep(boxes, marks, QUICK);
        before = box_total(boxes);
        found = sweep(boxes, marks, FULL);
        effort->sweeps += 2;
        if (!vec_is_zero(found.homeless))
            return NF_NODE_DEAD;
        if (vec_is_zero(~found.placed & BY_BOX(EVERY_DIGIT)))
            return lines_are_complete(boxes) ? NF_NODE_SOLVED : NF_NODE_DEAD;
    } while (!vec_is_zero(before ^ box_total(boxes)));
    NF_UNROLL
    for (int i = 0; i < 9; i++)
        cells[i] = found.cells[i];
    return vec_zero_lanes(least_cell(cells)) ? NF_NODE_DEAD : NF_NODE_OPEN;
}

NF_INLINE vec best_spot(const vec cells[9]) {
    box_survey survey;
    box_triads next, previous, lines;
    survey_box(&survey, cells);
    neighbours_of(&survey.open, &next, &previous);
    NF_UNROLL
    for (uint16_t i = 0; i < 3; i++) {
        lines.rows[i] = line_key((vec[3]){survey.open.rows[i], next.rows[i], previous.rows[i]},
                                 BY_BOX(FIRST_SPOT) + (uint16_t)(4 * i));
        lines.columns[i] =
            line_key((vec[3]){survey.open.columns[i], next.columns[i], previous.columns[i]},
                     vec_of(KEY_BASE + i));
    }
    return greatest_of_boxes(best_key_in_box(&survey, lines.rows, lines.columns)) & KEY_SPOT_BITS;
}

/* The first open cell in reading order: earlier cells get greater keys. */
NF_INLINE vec first_spot(const vec cells[9]) {
    vec best = {0};
    NF_UNROLL
    for (int i = 0; i < 9; i++) {
#define KEY(box)                                                                                   \
    (uint16_t)((NF_CELLS - nf_box_cell(box, i)) * KEY_POINT + FIRST_SPOT(box) + PLACE_IN_BOX(i))
        best = vec_max(best, vec_min(less_lowest(cells[i]), vec_of(1)) * BY_BOX(KEY));
#undef KEY
    }
    return greatest_of_boxes(best) & KEY_SPOT_BITS;
}

/* Fills one cell with the lowest of its `digits`. Each box is told the `spot` in its own lane. */
NF_INLINE void guess(box_triads *boxes, vec spot, const vec digits[9]) {
    vec idle = BY_BOX(EVERY_DIGIT) ^ NF_ALL_DIGITS;
    vec within_box = ((spot ^ BY_BOX(FIRST_SPOT)) | idle) << 8, clue[9];
    NF_UNROLL
    for (int i = 0; i < 9; i++) /* any other cell subtracts 256 or more, which leaves nothing */
        clue[i] = vec_excess(digits[i] ^ less_lowest(digits[i]),
                             within_box ^ (uint16_t)(PLACE_IN_BOX(i) << 8));
    box_triads singles = triads_of(clue);
    confine_singles(boxes, &singles);
}

/* Puts an open node on the path, and turns `boxes` into its first child. The child is made from
 * vectors alone, so its sweeps need not wait for the scalar work here. */
NF_INLINE void branch(nf_descent *descent, box_triads *boxes, const vec cells[9]) {
    nf_narrow_node *node = &descent->path[descent->depth++];
    vec chosen = descent->ascending ? first_spot(cells) : best_spot(cells);
    save_boxes(node, boxes);
    guess(boxes, chosen, cells);

    nf_spot spot = chosen[0];
    unsigned lane = nf_lane_of_box(nf_spot_box(spot));
    unsigned digits = node->triads[nf_spot_row_triad(spot)][lane] &
                      node->triads[nf_spot_column_triad(spot)][lane];
    if (descent->marks)
        digits &= descent->marks->cells[nf_spot_cell(spot)];
    node->spot = (uint16_t)spot;
    node->untried = (uint16_t)(digits & (digits - 1));
    descent->effort.guesses++;
}

/* The deepest node with its lowest untried digit placed. A node leaves the path with its last. */
NF_INLINE box_triads next_child(nf_descent *descent) {
    nf_narrow_node *node = &descent->path[descent->depth - 1];
    box_triads boxes = boxes_of(node);
    vec left = vec_of(node->untried);
    guess(&boxes, vec_of(node->spot),
          (vec[9]){left, left, left, left, left, left, left, left, left});
    node->untried &= node->untried - 1;
    descent->depth -= node->untried == 0;
    return boxes;
}

NF_INLINE nf_descent_end descend(nf_descent *descent, const vec *marks, uint64_t patience,
                                 nf_grid *solution) {
    while (descent->at_root || descent->depth > 0) {
        box_triads boxes = descent->at_root ? boxes_of(descent->path) : next_child(descent);
        descent->at_root = false;
        vec cells[9];
        nf_node_state state;
        while ((state = settle(&boxes, marks, cells, &descent->effort)) == NF_NODE_OPEN)
            branch(descent, &boxes, cells);
        if (state == NF_NODE_SOLVED) {
            if (solution)
                scatter_solution(&boxes, solution);
            return NF_FOUND;
        }
        if (++descent->effort.dead_ends >= patience && descent->depth > 0)
            return NF_PAUSED;
    }
    return NF_FINISHED;
}

nf_descent_end NF_KERNEL(nf_descend)(nf_descent *descent, uint64_t patience, nf_grid *solution) {
    if (descent->marks)
        return descend(descent, (const vec *)descent->box_marks, patience, solution);
    return descend(descent, NULL, patience, solution);
}

nf_node_state NF_KERNEL(nf_settle)(nf_node *node, const nf_marks *marks, nf_effort *effort) {
    nf_narrow_node narrow;
    nf_narrow_from_node(node, &narrow);
    box_triads boxes = boxes_of(&narrow);
    vec box_marks[9], cells[9];
    NF_UNROLL
    for (int i = 0; i < 9; i++)
        box_marks[i] = vec_of(NF_ALL_DIGITS);
    if (marks)
        gather_marks(marks, box_marks);
    nf_node_state state = settle(&boxes, box_marks, cells, effort);
    if (state != NF_NODE_DEAD) {
        save_boxes(&narrow, &boxes);
        narrow.spot = state == NF_NODE_OPEN ? best_spot(cells)[0] : 0;
        narrow.untried = 0;
        nf_node_from_narrow(&narrow, node);
    }
    return state;
}

bool NF_KERNEL(nf_start)(nf_descent *descent, nf_puzzles puzzle) {
    box_triads boxes;
    vec out_of_range = {0};
    if (puzzle.grids) {
        vec cells[9];
        gather_cells(puzzle.grids, cells);
        NF_UNROLL
        for (int i = 0; i < 9; i++) {
            out_of_range |= vec_excess(cells[i], vec_of(9));
            cells[i] = vec_bit_of(cells[i]);
        }
        start_from_clues(&boxes, cells);
    } else {
        vec *marks = (vec *)descent->box_marks;
        gather_marks(puzzle.marks, marks);
        NF_UNROLL
        for (int i = 0; i < 9; i++)
            out_of_range |= marks[i] >> 9;
        start_from_marks(&boxes, marks);
    }
    save_boxes(descent->path, &boxes);
    descent->marks = puzzle.marks;
    descent->ascending = false;
    descent->at_root = vec_is_zero(out_of_range);
    descent->depth = 0;
    descent->effort = (nf_effort){0};
    return descent->at_root;
}

#endif
