/* The narrow search: one node in six registers, with all nine boxes taking the rule at once. */
#ifndef NF_SOLVE_NARROW_H
#define NF_SOLVE_NARROW_H

#include "solve/kernel/branching.h"
#include "solve/kernel/narrow_lanes.h"

typedef enum node_state { NODE_DEAD, NODE_SOLVED, NODE_OPEN } node_state;

#define FIRST_SPOT(box) (16 * (box))
#define BOX_BIT(box) (1 << (box))

NF_INLINE void save_boxes(nf_narrow_node *node, const box_triads *boxes) {
    vec *triads = (vec *)node->triads;
    NF_UNROLL for (int i = 0; i < 3; i++) {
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
    NF_UNROLL for (int i = 0; i < 3; i++)
        everywhere &= (boxes->rows[i] | next.rows[i] | previous.rows[i]) &
                      (boxes->columns[i] | next.columns[i] | previous.columns[i]);
    return vec_zero_lanes(everywhere ^ NF_ALL_DIGITS) == 0xFFFF;
}

/* Sweeps until the rule has no more to say. An open node's candidates are left in `cells`. */
NF_INLINE node_state settle(box_triads *boxes, const vec *marks, vec cells[9], nf_effort *effort) {
    for (vec before = box_total(boxes);;) {
        box_triads next, previous;
        neighbours_of(boxes, &next, &previous);
        lock_lines(boxes->rows, next.rows, previous.rows);
        lock_lines(boxes->columns, next.columns, previous.columns);
        box_findings found = apply_singles(boxes, marks);
        effort->sweeps++;

        if (vec_zero_lanes(found.faults | vec_excess(vec_of(1), found.fewest)) != 0xFFFF)
            return NODE_DEAD;
        if (vec_zero_lanes(found.placed ^ NF_ALL_DIGITS) == BOX_LANES)
            return lines_are_complete(boxes) ? NODE_SOLVED : NODE_DEAD;
        vec after = box_total(boxes);
        if (vec_zero_lanes(before ^ after) == 0xFFFF) {
            NF_UNROLL for (int i = 0; i < 9; i++)
                cells[i] = found.cells[i];
            return NODE_OPEN;
        }
        before = after;
    }
}

NF_INLINE nf_spot best_spot(const vec cells[9]) {
    box_survey survey;
    box_triads next, previous, beyond;
    survey_box(&survey, cells);
    neighbours_of(&survey.open, &next, &previous);
    NF_UNROLL for (int i = 0; i < 3; i++) {
        beyond.rows[i] = next.rows[i] + previous.rows[i];
        beyond.columns[i] = next.columns[i] + previous.columns[i];
    }
    return greatest_of_boxes(best_key_in_box(&survey, &beyond) + BY_BOX(FIRST_SPOT)) &
           KEY_SPOT_BITS;
}

/* The first open cell in reading order: earlier cells get greater keys. */
NF_INLINE nf_spot first_spot(const vec cells[9]) {
    vec best = {0};
    NF_UNROLL for (int i = 0; i < 9; i++) {
#define KEY(box)                                                                                   \
    (uint16_t)((NF_CELLS - nf_box_cell(box, i)) * KEY_PEER + FIRST_SPOT(box) + i / 3 * 4 + i % 3)
        best = vec_max(best, vec_where_meeting(cells[i], cells[i] - 1, BY_BOX(KEY)));
#undef KEY
    }
    return greatest_of_boxes(best) & KEY_SPOT_BITS;
}

NF_INLINE void push_branch(nf_descent *descent, const box_triads *boxes, const vec cells[9]) {
    nf_narrow_node *node = &descent->path[descent->depth++];
    nf_spot spot = descent->ascending ? first_spot(cells) : best_spot(cells);
    unsigned lane = nf_lane_of_box(nf_spot_box(spot));
    save_boxes(node, boxes);
    node->spot = (uint16_t)spot;
    node->untried = node->triads[nf_spot_row_triad(spot)][lane] &
                    node->triads[nf_spot_column_triad(spot)][lane];
    if (descent->marks)
        node->untried &= descent->marks->cells[nf_spot_cell(spot)];
    descent->effort.guesses++;
}

/* The deepest node with its lowest untried digit placed. A node leaves the path with its last. */
NF_INLINE box_triads next_child(nf_descent *descent) {
#define ALL {0xFFFF, 0xFFFF, 0xFFFF, 0, 0xFFFF, 0xFFFF, 0xFFFF, 0, 0xFFFF, 0xFFFF, 0xFFFF}
    static const vec others[3][3] = {{{0}, ALL, ALL}, {ALL, {0}, ALL}, {ALL, ALL, {0}}};
#undef ALL
    nf_narrow_node *node = &descent->path[descent->depth - 1];
    uint16_t digit = node->untried & -node->untried;
    node->untried ^= digit;
    descent->depth -= node->untried == 0;

    box_triads boxes = boxes_of(node);
    vec guess = vec_where_meeting(BY_BOX(BOX_BIT), vec_of(BOX_BIT(nf_spot_box(node->spot))), vec_of(digit));
    NF_UNROLL for (int i = 0; i < 3; i++) {
        boxes.rows[i] &= ~(guess & others[nf_spot_row_triad(node->spot)][i]);
        boxes.columns[i] &= ~(guess & others[nf_spot_column_triad(node->spot) - 3][i]);
    }
    return boxes;
}

NF_INLINE nf_descent_end descend(nf_descent *descent, const vec *marks, uint64_t patience,
                                 nf_grid *solution) {
    while (descent->at_root || descent->depth > 0) {
        box_triads boxes = descent->at_root ? boxes_of(descent->path) : next_child(descent);
        descent->at_root = false;
        vec cells[9];
        switch (settle(&boxes, marks, cells, &descent->effort)) {
        case NODE_OPEN:
            push_branch(descent, &boxes, cells);
            break;
        case NODE_SOLVED:
            if (solution)
                scatter_solution(&boxes, solution);
            return NF_FOUND;
        case NODE_DEAD:
            if (++descent->effort.dead_ends >= patience && descent->depth > 0)
                return NF_PAUSED;
        }
    }
    return NF_FINISHED;
}

nf_descent_end NF_KERNEL(nf_descend)(nf_descent *descent, uint64_t patience, nf_grid *solution) {
    if (descent->marks)
        return descend(descent, (const vec *)descent->box_marks, patience, solution);
    return descend(descent, NULL, patience, solution);
}

bool NF_KERNEL(nf_start)(nf_descent *descent, nf_puzzles puzzle) {
    box_triads boxes;
    vec faults, out_of_range = {0};
    if (puzzle.grids) {
        vec cells[9];
        gather_cells(puzzle.grids, cells);
        NF_UNROLL for (int i = 0; i < 9; i++) {
            out_of_range |= vec_excess(cells[i], vec_of(9));
            cells[i] = vec_bit_of(cells[i]);
        }
        faults = start_from_clues(&boxes, cells).faults;
    } else {
        const vec *marks = (const vec *)descent->box_marks;
        gather_marks(puzzle.marks, descent->box_marks);
        NF_UNROLL for (int i = 0; i < 9; i++)
            out_of_range |= marks[i] >> 9;
        faults = start_from_marks(&boxes, marks).faults;
    }
    save_boxes(descent->path, &boxes);
    descent->marks = puzzle.marks;
    descent->ascending = false;
    descent->at_root = vec_zero_lanes(faults | out_of_range) == 0xFFFF;
    descent->depth = 0;
    descent->effort = (nf_effort){.dead_ends = !descent->at_root};
    return vec_zero_lanes(out_of_range) == 0xFFFF;
}

#endif
