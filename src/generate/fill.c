/* Random full grids, built band by band with no dead ends.
 *
 * A triad is the three digits that a box shares with a line. Once the top band stands, we choose
 * the column triads of the other two. Each of those bands is then a bipartite graph of columns and
 * digits, three edges to a vertex, which by Konig's theorem always splits into three rows. */
#include "generate/fill.h"

#include <string.h>

#include "core/geometry.h"

/* The digits of a box, as its three row triads or its three column triads. */
typedef struct box {
    uint8_t triads[3][3];
} box;

static void shuffle_triads(nf_random *random, box *digits) {
    static const uint8_t orders[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                         {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    box before = *digits;
    uint32_t choices = nf_random_below(random, 6 * 6 * 6);
    for (int line = 0; line < 3; line++, choices /= 6)
        for (int i = 0; i < 3; i++)
            digits->triads[line][i] = before.triads[line][orders[choices % 6][i]];
}

/* Picks one of the 56 ways for the two other boxes on the lines of `first`. In one of them each
 * line takes some digits from the line after it and the rest from the line before; in the other,
 * what is left. Taking none or all can be done in one way, and taking one or two in 27. */
static void choose_neighbours(nf_random *random, box first, box others[2]) {
    shuffle_triads(random, &first);
    int from_next = (int)(nf_random_below(random, 56) + 26) / 27;
    for (int line = 0; line < 3; line++)
        for (int i = 0; i < 3; i++) {
            others[i >= from_next].triads[line][i] = first.triads[(line + 1) % 3][i];
            others[i < from_next].triads[line][i] = first.triads[(line + 2) % 3][i];
        }
    shuffle_triads(random, &others[0]);
    shuffle_triads(random, &others[1]);
}

static void fill_top_band(nf_random *random, uint8_t rows[3][9]) {
    uint8_t order[9];
    nf_random_order(random, order, 9);
    box boxes[3];
    for (int i = 0; i < 9; i++)
        boxes[0].triads[i / 3][i % 3] = order[i] + 1;
    choose_neighbours(random, boxes[0], &boxes[1]);
    for (int row = 0; row < 3; row++)
        for (int stack = 0; stack < 3; stack++)
            memcpy(&rows[row][stack * 3], boxes[stack].triads[row], 3);
}

/* Swaps digits up within their columns until `row` holds each once, from `column` on. */
static bool settle_row(uint8_t rows[3][9], int row, int column, unsigned used) {
    if (column == 9)
        return true;
    for (int source = row; source < 3; source++) {
        uint8_t digit = rows[source][column];
        unsigned bit = nf_digit_bit(digit);
        if (!(used & bit) && settle_row(rows, row, column + 1, used | bit)) {
            rows[source][column] = rows[row][column];
            rows[row][column] = digit;
            return true;
        }
    }
    return false;
}

/* Two rows of a band fall into cycles of columns that hold the same digits in both. Exchanges the
 * rows' digits in each cycle or not, as a coin falls. */
static void stir_rows(nf_random *random, uint8_t upper[9], uint8_t lower[9]) {
    uint8_t below[10];
    for (int column = 0; column < 9; column++)
        below[upper[column]] = lower[column];
    uint64_t coins = nf_random_next(random);
    for (int column = 0; column < 9; column++) {
        uint8_t pair[2] = {upper[column], lower[column]};
        uint8_t lowest = pair[0]; /* names the cycle */
        for (uint8_t step = 0, digit = pair[1]; step < 8; step++, digit = below[digit])
            lowest = digit < lowest ? digit : lowest;
        unsigned exchange = coins >> lowest & 1;
        upper[column] = pair[exchange];
        lower[column] = pair[!exchange];
    }
}

/* The first split found has too few short cycles, which stirring corrects. */
static void split_into_rows(nf_random *random, uint8_t rows[3][9]) {
    settle_row(rows, 0, 0, 0);
    settle_row(rows, 1, 0, 0);
    for (int row = 0; row < 3; row++)
        stir_rows(random, rows[row], rows[(row + 1) % 3]);
}

void nf_fill_grid(nf_random *random, nf_grid *grid) {
    uint8_t bands[3][3][9];
    fill_top_band(random, bands[0]);
    for (int stack = 0; stack < 3; stack++) {
        box top, below[2];
        for (int i = 0; i < 9; i++)
            top.triads[i / 3][i % 3] = bands[0][i % 3][stack * 3 + i / 3];
        choose_neighbours(random, top, below);
        for (int band = 1; band < 3; band++)
            for (int i = 0; i < 9; i++)
                bands[band][i % 3][stack * 3 + i / 3] = below[band - 1].triads[i / 3][i % 3];
    }
    split_into_rows(random, bands[1]);
    split_into_rows(random, bands[2]);
    memcpy(grid->cells, bands, NF_CELLS);
}
