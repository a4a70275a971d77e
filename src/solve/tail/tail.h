/* The second stage, for searches that are stuck.
 *
 * On a sparse grid, a contradiction among a few cells can sit unnoticed while the search tries
 * every filling of the rest. Two slower methods find such contradictions directly. They only ever
 * cut off branches that hold no solution, so they cannot change a result. */
#ifndef NF_SOLVE_TAIL_H
#define NF_SOLVE_TAIL_H

#include "solve/node.h"

/* Whether the cells of some house cannot all be given different digits (Hall's condition). */
bool nf_house_is_overfull(const nf_marks *marks);

/* Whether clause learning proves, within `conflicts` dead ends, that there is no solution. */
bool nf_refute_by_learning(const nf_marks *marks, unsigned conflicts);

/* The first of `count` nodes, `stride` apart and each a descendant of the one before, that can
 * be shown to have no solution; or `count`. `marks` are the puzzle's, and may be NULL. */
size_t nf_first_barren_node(const nf_node *path, size_t stride, size_t count, const nf_marks *marks,
                            unsigned conflicts);

#endif
