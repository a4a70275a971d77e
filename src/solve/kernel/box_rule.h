/* The box rule: all the inference that the fast solver makes, for one box in every lane.
 *
 *              columns[0] columns[1] columns[2]
 *     rows[0]    cell 0     cell 1     cell 2       a cell's candidates are
 *     rows[1]    cell 3     cell 4     cell 5       rows[r] & columns[c]
 *     rows[2]    cell 6     cell 7     cell 8
 *
 * Singles in rows and columns need no code: locked candidates reduce them to singles in a box.
 * Everything here is inlined, so a caller pays only for the findings that it reads. */
#ifndef NF_SOLVE_BOX_RULE_H
#define NF_SOLVE_BOX_RULE_H

#include "solve/node.h"
#include "solve/vector/vector.h"

typedef struct box_triads {
    vec rows[3], columns[3];
} box_triads;

typedef enum sweep_kind { QUICK, FULL } sweep_kind;

typedef struct box_findings {
    vec cells[9]; /* candidates; out of date only where the rule has just found more */
    vec placed;   /* the digits that are alone in a cell */
    vec homeless; /* digits that have no cell, or that share their only cell */
} box_findings;

NF_INLINE vec in_any(const vec three[3]) {
    return FUSED(A | B | C, three[0], three[1], three[2]);
}

NF_INLINE vec sum_of(const vec three[3]) {
    return three[0] + three[1] + three[2];
}

NF_INLINE vec in_several(const vec three[3]) {
    return FUSED((A & B) | (C & (A | B)), three[0], three[1], three[2]);
}

NF_INLINE vec less_lowest(vec mask) {
    return mask & (mask - 1);
}

/* A mask with one bit, or else 0. The XOR is twice the lowest bit less one, which exceeds
 * mask - 1 only if there is no higher bit, and then by the bit itself. */
NF_INLINE vec if_single(vec mask) {
    return vec_excess(mask ^ (mask - 1), mask - 1);
}

/* Locked candidates. A digit takes a different line in each of the three boxes along it, so it
 * may use a line here only if the boxes `a` and `b` can take the other two. */
NF_INLINE void lock_lines(vec own[3], const vec a[3], const vec b[3]) {
    own[0] = FUSED((A | B) & C, a[1] & b[2], a[2] & b[1], own[0]);
    own[1] = FUSED((A | B) & C, a[0] & b[2], a[2] & b[0], own[1]);
    own[2] = FUSED((A | B) & C, a[0] & b[1], a[1] & b[0], own[2]);
}

NF_INLINE box_triads triads_of(const vec cells[9]) {
    box_triads triads;
    NF_UNROLL
    for (int i = 0; i < 3; i++) {
        triads.rows[i] = in_any(&cells[3 * i]);
        triads.columns[i] = in_any((vec[3]){cells[i], cells[i + 3], cells[i + 6]});
    }
    return triads;
}

NF_INLINE box_triads triad_sums(const vec cells[9]) {
    box_triads sums;
    NF_UNROLL
    for (int i = 0; i < 3; i++) {
        sums.rows[i] = sum_of(&cells[3 * i]);
        sums.columns[i] = cells[i] + cells[i + 3] + cells[i + 6];
    }
    return sums;
}

/* The digits that still have a choice of cell. */
NF_INLINE vec roaming_digits(const box_triads *box) {
    return in_several(box->rows) | in_several(box->columns);
}

/* Hidden singles: a cell that is some digit's only place holds no digit that has a choice.
 * `marks` holds the nine cells' pencil marks, or is NULL. */
NF_INLINE void candidates_of(const box_triads *box, const vec *marks, vec cells[9]) {
    vec roaming = roaming_digits(box);
    NF_UNROLL
    for (int i = 0; i < 9; i++) {
        vec row = marks ? box->rows[i / 3] & marks[i] : box->rows[i / 3];
        cells[i] = vec_and_avoiding(row, box->columns[i % 3], roaming);
    }
}

/* Naked singles: a digit alone in a cell leaves the box's other triads. If two cells need the
 * same digit, each drives out the other, and the next sweep finds the digit homeless. */
NF_INLINE void confine_singles(box_triads *box, const box_triads *singles) {
    NF_UNROLL
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3, k = (i + 2) % 3;
        box->rows[i] = FUSED(A & ~(B | C), box->rows[i], singles->rows[j], singles->rows[k]);
        box->columns[i] =
            FUSED(A & ~(B | C), box->columns[i], singles->columns[j], singles->columns[k]);
    }
}

NF_INLINE box_triads singles_of(const vec cells[9]) {
    vec singles[9];
    NF_UNROLL
    for (int i = 0; i < 9; i++)
        singles[i] = if_single(cells[i]);
    return triads_of(singles);
}

/* The rest of the rule, for a box whose lines have been locked. Naked singles are two fifths of
 * its cost and less of its progress, so a sweep between two FULL ones is QUICK and leaves them out.
 */
NF_INLINE box_findings apply_singles(box_triads *box, const vec *marks, sweep_kind kind) {
    box_findings found;
    vec roaming = roaming_digits(box);
    candidates_of(box, marks, found.cells);
    box_triads singles = singles_of(found.cells);
    *box = triads_of(found.cells);
    if (kind == FULL)
        confine_singles(box, &singles);
    found.placed = in_any(singles.rows);
    found.homeless = (roaming | found.placed) ^ NF_ALL_DIGITS;
    return found;
}

/* 0 if a cell has no candidate. */
NF_INLINE vec least_cell(const vec cells[9]) {
    vec least = cells[0];
    NF_UNROLL
    for (int i = 1; i < 9; i++)
        least = vec_min(least, cells[i]);
    return least;
}

/* Starts a box from a grid's clues, as masks with 0 for a blank. Returns the clues by triad. */
NF_INLINE box_triads start_from_clues(box_triads *box, const vec clues[9]) {
    box_triads singles = triads_of(clues);
    NF_UNROLL
    for (int i = 0; i < 3; i++)
        box->rows[i] = box->columns[i] = vec_of(NF_ALL_DIGITS);
    confine_singles(box, &singles);
    return singles;
}

/* Starts a box from pencil marks. Returns the placed digits by triad. */
NF_INLINE box_triads start_from_marks(box_triads *box, const vec marks[9]) {
    vec cells[9];
    NF_UNROLL
    for (int i = 0; i < 9; i++)
        cells[i] = marks[i] & NF_ALL_DIGITS;
    box_triads singles = singles_of(cells);
    *box = triads_of(cells);
    confine_singles(box, &singles);
    return singles;
}

/* Triads only ever lose digits, so this number falls exactly when the box changes. */
NF_INLINE vec box_total(const box_triads *box) {
    return sum_of(box->rows) + sum_of(box->columns);
}

#endif
