/* Any row of a solution grid reads 123456789 under all 1,296 orders of the columns, so the first
 * row decides nothing. The second does: each of its cells is labelled with the position of the
 * same digit in the first row, its *source*. To read low, the second row must put each source as
 * early as it can, and that leaves no choice once the first stack is arranged. */
#include "symmetry/openings.h"

#include <string.h>

typedef struct listing {
    nf_opening *openings;
    size_t count;
    uint64_t lowest_row; /* the second row, as a hexadecimal digit for each position */
} listing;

static void consider(listing *list, int line, const uint8_t source[9], const uint8_t columns[9]) {
    uint8_t position[9];
    for (uint8_t i = 0; i < 9; i++)
        position[columns[i]] = i;
    uint64_t row = 0;
    for (int i = 0; i < 9; i++)
        row = row << 4 | position[source[columns[i]]];
    if (row > list->lowest_row)
        return;
    if (row < list->lowest_row)
        list->count = 0;
    list->lowest_row = row;
    nf_opening *opening = &list->openings[list->count++];
    opening->line = (uint8_t)line;
    memcpy(opening->columns, columns, 9);
}

/* The third column of the stack that holds `a` and `b`. */
static uint8_t third_column(int a, int b) {
    return (uint8_t)(a / 3 * 9 + 3 - a - b);
}

/* Begins with columns `a` and `b`, whose sources share a stack, so that the row begins 45. */
static void open_with(listing *list, int line, const uint8_t source[9], uint8_t a, uint8_t b) {
    uint8_t c = third_column(a, b), fourth = source[source[a]];

    /* The next two cells dismiss most openings. Counting from 0, they read 56 if c's source joins
     * the other two, and otherwise 6 and then the position of the fourth source. */
    unsigned next_two = 0x67 - 7 * (fourth == a) - 6 * (fourth == b) - 5 * (fourth == c);
    if (source[c] / 3 == source[a] / 3)
        next_two = 0x56;
    if (next_two > (list->lowest_row >> 20 & 0xFF))
        return;

    uint8_t columns[9] = {a, b, c, source[a], source[b]};
    columns[5] = third_column(columns[3], columns[4]);

    /* Three of the next four cells have their sources in the last stack, and so order it. */
    int last_stack = 3 - a / 3 - columns[3] / 3;
    uint8_t last[4];
    int found = 0;
    for (int i = 2; i < 6; i++) {
        last[found] = source[columns[i]];
        found += last[found] / 3 == last_stack;
    }
    memcpy(&columns[6], last, 3);
    consider(list, line, source, columns);
}

static int cell_of(int line, int position) {
    return line < 9 ? line * 9 + position : position * 9 + line - 9;
}

/* Returns false if the two lines clash in a box. */
static bool try_pair(listing *list, const nf_grid *grid, int first, int second) {
    uint8_t column_of_digit[10], source[9];
    for (uint8_t column = 0; column < 9; column++)
        column_of_digit[grid->cells[cell_of(first, column)]] = column;
    for (int column = 0; column < 9; column++) {
        source[column] = column_of_digit[grid->cells[cell_of(second, column)]];
        if (source[column] / 3 == column / 3)
            return false;
    }
    for (uint8_t a = 0; a < 9; a++) {
        uint8_t b = a % 3 == 2 ? a - 2 : a + 1;
        if (source[a] / 3 == source[b] / 3) {
            open_with(list, first, source, a, b);
            open_with(list, first, source, b, a);
        }
    }
    return true;
}

size_t nf_list_openings(const nf_grid *grid, nf_opening openings[NF_MAX_OPENINGS]) {
    listing list = {openings, 0, UINT64_MAX};
    for (int line = 0; line < 18; line++) {
        int next = line % 3 == 2 ? line - 2 : line + 1;
        if (!try_pair(&list, grid, line, next) || !try_pair(&list, grid, next, line))
            return 0;
    }
    return list.count;
}
