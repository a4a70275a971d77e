/* Where to branch: a cell with the fewest candidates, and of those the one with the most open
 * peers. Each cell gets a key, and the greatest wins:
 *
 *     bits 14..13   3 for two candidates, 2 for three, 1 for more, 0 for a filled cell
 *     bits 12..8    open cells among itself and its peers
 *     bits  7..0    its nf_spot */
#ifndef NF_SOLVE_BRANCHING_H
#define NF_SOLVE_BRANCHING_H

#include "solve/kernel/box_rule.h"

enum { KEY_RANK = 1 << 13, KEY_PEER = 1 << 8, KEY_SPOT_BITS = KEY_PEER - 1 };

typedef struct box_survey {
    vec ranks[9];
    box_triads open; /* KEY_PEER for each open cell */
} box_survey;

NF_INLINE void survey_box(box_survey *survey, const vec cells[9]) {
    vec open[9];
    NF_UNROLL for (int i = 0; i < 9; i++) {
        vec less_one = cells[i] & (cells[i] - 1), less_two = less_one & (less_one - 1);
        open[i] = vec_where_meeting(cells[i], cells[i] - 1, vec_of(KEY_PEER));
        survey->ranks[i] = vec_where_meeting(cells[i], cells[i] - 1, vec_of(3 * KEY_RANK)) -
                           vec_where_meeting(less_one, less_one - 1, vec_of(KEY_RANK)) -
                           vec_where_meeting(less_two, less_two - 1, vec_of(KEY_RANK));
    }
    NF_UNROLL for (int i = 0; i < 3; i++) {
        survey->open.rows[i] = open[3 * i] + open[3 * i + 1] + open[3 * i + 2];
        survey->open.columns[i] = open[i] + open[i + 3] + open[i + 6];
    }
}

/* The greatest key of a box, less the box's part of the spot. `beyond` is the sum of `open` over
 * the other two boxes along each line. */
NF_INLINE vec best_key_in_box(const box_survey *survey, const box_triads *beyond) {
    vec best = {0};
    NF_UNROLL for (uint16_t row = 0; row < 3; row++) {
        vec best_in_row = {0};
        NF_UNROLL for (uint16_t column = 0; column < 3; column++) {
            vec key = survey->ranks[3 * row + column] + (beyond->columns[column] + column);
            best_in_row = column ? vec_max(best_in_row, key) : key;
        }
        best_in_row += beyond->rows[row] + (uint16_t)(4 * row);
        best = row ? vec_max(best, best_in_row) : best_in_row;
    }
    return best + survey->open.rows[0] + survey->open.rows[1] + survey->open.rows[2];
}

#endif
