/* Tries both directions, all 1,296 orders of the columns and all 1,296 of the rows. The only
 * shortcut is to abandon an order of rows once its first rows read higher than the best grid. */
#include "brute_force.h"

#include <string.h>

typedef struct attempt {
    uint8_t source[9][9];
    int columns[9], rows[9];
    nf_grid grid, best;
} attempt;

typedef struct labelling {
    uint8_t of_digit[10], count;
} labelling;

static bool may_follow(const int *lines, int placed, int line) {
    for (int i = 0; i < placed; i++)
        if (lines[i] == line)
            return false;
    return placed % 3 == 0 || lines[placed - 1] / 3 == line / 3;
}

static void place_rows(attempt *at, int placed, labelling above) {
    if (memcmp(at->grid.cells, at->best.cells, 9 * (size_t)placed) > 0)
        return;
    if (placed == 9)
        at->best = at->grid;
    for (int row = 0; placed < 9 && row < 9; row++) {
        if (!may_follow(at->rows, placed, row))
            continue;
        at->rows[placed] = row;
        labelling labels = above;
        for (int i = 0; i < 9; i++) {
            uint8_t digit = at->source[row][at->columns[i]];
            if (digit && !labels.of_digit[digit])
                labels.of_digit[digit] = ++labels.count;
            at->grid.cells[9 * placed + i] = labels.of_digit[digit];
        }
        place_rows(at, placed + 1, labels);
    }
}

static void place_columns(attempt *at, int placed) {
    if (placed == 9)
        place_rows(at, 0, (labelling){{0}, 0});
    for (int column = 0; placed < 9 && column < 9; column++) {
        if (may_follow(at->columns, placed, column)) {
            at->columns[placed] = column;
            place_columns(at, placed + 1);
        }
    }
}

nf_grid brute_force_minlex(const nf_grid *grid) {
    attempt at = {0};
    memset(&at.best, 10, sizeof at.best);
    for (int transposed = 0; transposed < 2; transposed++) {
        for (int row = 0; row < 9; row++)
            for (int column = 0; column < 9; column++)
                at.source[row][column] =
                    grid->cells[transposed ? 9 * column + row : 9 * row + column];
        place_columns(&at, 0);
    }
    return at.best;
}
