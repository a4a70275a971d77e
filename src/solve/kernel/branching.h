/* Where to branch: a cell with the fewest candidates, and of those the one whose digit would
 * reach furthest. Each cell gets a key, and the greatest wins:
 *
 *     bits 15..14   3 for two candidates, 2 for three, 1 for more, 0 for a filled cell
 *     bits 13..8    its score
 *     bits  7..0    its nf_spot
 *
 * The score counts open peers: 1 for each in another box, 2 for each in the cell's own box, but
 * -1 if that also shares a line with it. A guess in triads that are otherwise full decides them,
 * and locked candidates carry that along the band and stack. On the hardest puzzles this makes a
 * quarter fewer guesses than counting all peers alike; scores that look at digits gain little more.
 *
 *     score = row + column + 2 box - 4 row triad - 4 column triad, each being its open cells */
#ifndef NF_SOLVE_BRANCHING_H
#define NF_SOLVE_BRANCHING_H

#include "solve/kernel/box_rule.h"

enum { KEY_RANK = 1 << 14, KEY_POINT = 1 << 8, KEY_SPOT_BITS = KEY_POINT - 1 };

/* Keys are compared as signed numbers, so they start from the least of those. The 24 points keep
 * every partial score above zero. */
enum { KEY_LEAST = 0x8000, KEY_BASE = KEY_LEAST + 24 * KEY_POINT };

typedef struct box_survey {
    vec spares[9];   /* KEY_RANK for each candidate after the first, up to three */
    box_triads open; /* the number of open cells */
} box_survey;

NF_INLINE void survey_box(box_survey *survey, const vec cells[9]) {
    vec open[9], one = vec_of(1);
    NF_UNROLL
    for (int i = 0; i < 9; i++) {
        vec less_one = less_lowest(cells[i]), less_two = less_lowest(less_one);
        open[i] = vec_min(less_one, one);
        survey->spares[i] =
            (open[i] + vec_min(less_two, one) + vec_min(less_lowest(less_two), one)) * KEY_RANK;
    }
    survey->open = triad_sums(open);
}

/* A line's share of the keys of its cells, given its three triads' `open`. `spot` is the part of
 * an nf_spot that the line decides; a row's and a column's add up to the whole. */
NF_INLINE vec line_key(const vec open[3], vec spot) {
    return sum_of(open) * KEY_POINT + spot;
}

/* The greatest key of a box, given the line_key of each line through it. Subtracting the spares
 * wraps around, which is what puts one spare on top and none at the bottom. */
NF_INLINE vec best_key_in_box(const box_survey *survey, const vec rows[3], const vec columns[3]) {
    const box_triads *open = &survey->open;
    vec by_column[3], by_row[3];
    NF_UNROLL
    for (int i = 0; i < 3; i++)
        by_column[i] = columns[i] - open->columns[i] * (4 * KEY_POINT);
    NF_UNROLL
    for (int i = 0; i < 3; i++) {
        const vec *spares = &survey->spares[3 * i];
        by_row[i] = rows[i] - open->rows[i] * (4 * KEY_POINT) +
                    vec_max(vec_max(by_column[0] - spares[0], by_column[1] - spares[1]),
                            by_column[2] - spares[2]);
    }
    return vec_max(vec_max(by_row[0], by_row[1]), by_row[2]) + sum_of(open->rows) * (2 * KEY_POINT);
}

#endif
