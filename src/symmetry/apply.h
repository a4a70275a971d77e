/* Applying a symmetry, which each kernel file compiles once. */
#ifndef NF_SYMMETRY_APPLY_H
#define NF_SYMMETRY_APPLY_H

#include "ninefold/symmetry.h"
#include "symmetry/lines.h"

static void apply_transform(const nf_transform *transform, const nf_grid *grid, nf_grid *result) {
    lanes lines[LINES];
    load_lines(grid, lines);
    const lanes *rows = lines + 9 * transform->transpose;
    lanes columns = load_nine(transform->columns);
    lanes labels = lookup(load_nine(transform->digits), (lanes){15, 0, 1, 2, 3, 4, 5, 6, 7, 8});
    for (int row = 0; row < 9; row++)
        store_row(result, row, lookup(labels, lookup(rows[transform->rows[row]], columns)));
}

#endif
