/* Tries both directions, all 1,296 orders of the columns and all 1,296 of the rows. The only
 * shortcut is to abandon an order of rows once its first rows read higher than the best grid. */
#include "brute_force.h"

#include <string.h>

enum { ALL_LINES = 0x1FF };

typedef struct attempt {
    uint8_t source[9][9];
    int columns[9];
    nf_grid grid, best;
} attempt;

typedef struct labelling {
    uint8_t of_digit[10], count;
} labelling;

/* The lines that may come next, given the set of those `used`. */
static unsigned next_lines(unsigned used) {
    for (unsigned band = 7; band <= ALL_LINES; band <<= 3)
        if ((used & band) != 0 && (used & band) != band)
            return band & ~used;
    return ALL_LINES & ~used;
}

static void place_rows(attempt *at, size_t placed, unsigned used, labelling above) {
    if (placed == 9)
        at->best = at->grid;
    for (unsigned left = next_lines(used); left; left &= left - 1) {
        int row = __builtin_ctz(left);
        labelling labels = above;
        for (int i = 0; i < 9; i++) {
            uint8_t digit = at->source[row][at->columns[i]];
            if (digit && !labels.of_digit[digit])
                labels.of_digit[digit] = ++labels.count;
            at->grid.cells[9 * placed + i] = labels.of_digit[digit];
        }
        if (memcmp(at->grid.cells, at->best.cells, 9 * (placed + 1)) <= 0)
            place_rows(at, placed + 1, used | 1U << row, labels);
    }
}

static void place_columns(attempt *at, size_t placed, unsigned used) {
    if (placed == 9)
        place_rows(at, 0, 0, (labelling){{0}, 0});
    for (unsigned left = next_lines(used); left; left &= left - 1) {
        at->columns[placed] = __builtin_ctz(left);
        place_columns(at, placed + 1, used | 1U << at->columns[placed]);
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
        place_columns(&at, 0, 0);
    }
    return at.best;
}
