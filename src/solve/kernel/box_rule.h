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

typedef struct box_findings {
    vec cells[9];     /* candidates; out of date only where the rule has just found more */
    vec placed;       /* the digits that are alone in a cell */
    vec faults;       /* not 0 if a digit has no cell, or two cells need the same one */
    vec fewest;       /* 0 if a cell has no candidate */
    box_triads fixed; /* `placed`, by triad */
} box_findings;

NF_INLINE vec in_any(const vec three[3]) {
    return three[0] | three[1] | three[2];
}

NF_INLINE vec in_several(const vec three[3]) {
    return (three[0] & three[1]) | (three[2] & (three[0] | three[1]));
}

/* A mask with one bit, or else 0. The XOR is twice the lowest bit less one, which exceeds
 * mask - 1 only if there is no higher bit, and then by the bit itself. */
NF_INLINE vec if_single(vec mask) {
    return vec_excess(mask ^ (mask - 1), mask - 1);
}

/* Locked candidates. A digit takes a different line in each of the three boxes along it, so it
 * may use a line here only if the boxes `a` and `b` can take the other two. */
NF_INLINE void lock_lines(vec own[3], const vec a[3], const vec b[3]) {
    own[0] &= (a[1] & b[2]) | (a[2] & b[1]);
    own[1] &= (a[0] & b[2]) | (a[2] & b[0]);
    own[2] &= (a[0] & b[1]) | (a[1] & b[0]);
}

/* Naked singles: a digit alone in a cell leaves the box's other triads. Makes `box` from
 * found->cells, of which `singles` are the ones with one candidate. */
NF_INLINE void place_singles(box_triads *box, box_findings *found, const vec singles[9]) {
    const vec *cells = found->cells;
    box_triads open;
    vec sum = {0};
    found->fewest = cells[0];
    NF_UNROLL for (int i = 0; i < 3; i++) {
        open.rows[i] = in_any(&cells[3 * i]);
        open.columns[i] = cells[i] | cells[i + 3] | cells[i + 6];
        found->fixed.rows[i] = in_any(&singles[3 * i]);
        found->fixed.columns[i] = singles[i] | singles[i + 3] | singles[i + 6];
    }
    NF_UNROLL for (int i = 0; i < 9; i++) {
        sum += singles[i];
        found->fewest = vec_min(found->fewest, cells[i]);
    }
    found->placed = in_any(found->fixed.rows);
    found->faults = sum ^ found->placed;
    NF_UNROLL for (int i = 0; i < 3; i++) {
        box->rows[i] = (open.rows[i] & ~found->placed) | found->fixed.rows[i];
        box->columns[i] = (open.columns[i] & ~found->placed) | found->fixed.columns[i];
    }
}

/* Hidden singles, then naked singles, in a box whose lines have been locked. `marks` holds the
 * nine cells' pencil marks, or is NULL. */
NF_INLINE box_findings apply_singles(box_triads *box, const vec *marks) {
    box_findings found;
    vec singles[9];
    vec roaming = in_several(box->rows) | in_several(box->columns);
    vec cornered = roaming ^ NF_ALL_DIGITS;
    NF_UNROLL for (int i = 0; i < 9; i++) {
        vec cell = box->rows[i / 3] & box->columns[i % 3];
        if (marks)
            cell &= marks[i];
        found.cells[i] = cell & ~vec_where_meeting(cell, cornered, roaming);
        singles[i] = if_single(found.cells[i]);
    }
    place_singles(box, &found, singles);
    found.faults |= cornered & ~found.placed; /* it has no cell, or shares its only one */
    return found;
}

/* Starts a box from a grid's clues, as masks with 0 for a blank. */
NF_INLINE box_findings start_from_clues(box_triads *box, const vec clues[9]) {
    box_findings found;
    NF_UNROLL for (int i = 0; i < 9; i++)
        found.cells[i] = vec_of(NF_ALL_DIGITS);
    place_singles(box, &found, clues);
    return found;
}

NF_INLINE box_findings start_from_marks(box_triads *box, const vec marks[9]) {
    box_findings found;
    vec singles[9];
    NF_UNROLL for (int i = 0; i < 9; i++) {
        found.cells[i] = marks[i] & NF_ALL_DIGITS;
        singles[i] = if_single(found.cells[i]);
    }
    place_singles(box, &found, singles);
    return found;
}

/* Triads only ever lose digits, so this number falls exactly when the box changes. */
NF_INLINE vec box_total(const box_triads *box) {
    return box->rows[0] + box->rows[1] + box->rows[2] + box->columns[0] + box->columns[1] +
           box->columns[2];
}

#endif
