/* How the minlex form of a solution grid can begin. */
#ifndef NF_SYMMETRY_OPENINGS_H
#define NF_SYMMETRY_OPENINGS_H

#include "ninefold/grid.h"

/* 36 pairs of lines, three first stacks and six orders of their columns. */
enum { NF_MAX_OPENINGS = 36 * 3 * 6 };

typedef struct nf_opening {
    uint8_t line; /* the first row of the form: a row, or 9 + a column */
    uint8_t columns[9];
} nf_opening;

/* Lists every first row and order of columns that gives the lowest second row, and returns how
 * many there are. Returns 0 if a box repeats a digit. Every row and column of `grid` must hold all
 * nine digits. */
size_t nf_list_openings(const nf_grid *grid, nf_opening openings[NF_MAX_OPENINGS]);

#endif
