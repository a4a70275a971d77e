/* A node of the search tree.
 *
 * A triad is the three cells that a box shares with a row or a column, and its mask is the digits
 * that may stand in it (the idea and the name are Tom Dillon's). A node is its 54 triads and
 * nothing more: a digit may stand in a cell if both triads through the cell allow it, and is
 * placed once its box has one row triad and one column triad left for it. Pencil marks never
 * change during a search, so they are kept beside the nodes. */
#ifndef NF_SOLVE_NODE_H
#define NF_SOLVE_NODE_H

#include "core/geometry.h"

enum {
    NF_BOX_TRIADS = 6, /* three row triads, then three column triads */
    NF_TRIADS = 9 * NF_BOX_TRIADS,
    NF_MAX_DEPTH = NF_CELLS + 1 /* each guess on a path fills a different cell */
};

/* A cell as the solver finds it quickest: 16 * box + 4 * row + column, within the box. */
typedef unsigned nf_spot;

static inline unsigned nf_spot_box(nf_spot spot) {
    return spot >> 4;
}

static inline unsigned nf_spot_row_triad(nf_spot spot) {
    return spot >> 2 & 3;
}

static inline unsigned nf_spot_column_triad(nf_spot spot) {
    return 3 + (spot & 3);
}

static inline int nf_spot_cell(nf_spot spot) {
    return nf_box_cell((int)nf_spot_box(spot), (int)(nf_spot_row_triad(spot) * 3 + (spot & 3)));
}

typedef struct nf_node {
    _Alignas(64) uint16_t triads[9][NF_BOX_TRIADS];
    uint16_t spot;     /* where the search branches */
    uint16_t untried;  /* the digits still to try there */
    uint8_t depth;     /* the guesses that led here */
    uint8_t doublings; /* each solution below stands for 2 to this power */
} nf_node;

typedef enum nf_node_state { NF_NODE_DEAD, NF_NODE_SOLVED, NF_NODE_OPEN } nf_node_state;

/* The node as pencil marks, within the puzzle's own `marks`, which may be NULL. */
void nf_marks_from_node(const nf_node *node, const nf_marks *marks, nf_marks *result);

#endif
