#include "core/geometry.h"

/* Digits add up to their union exactly when none repeats, so a house needs no test for each cell.
 * Rows are taken whole, which lets the compiler treat the nine columns as one vector. */
static bool has_clash(const nf_grid *grid) {
    static const uint16_t bits[10] = {0, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    unsigned sum = 0, unions = 0, columns[9] = {0};
    for (int band = 0; band < 3; band++) {
        unsigned boxes[3] = {0};
#pragma GCC unroll 3
        for (int row = band * 3; row < band * 3 + 3; row++) {
            unsigned in_row = 0;
#pragma GCC unroll 9
            for (int column = 0; column < 9; column++) {
                unsigned bit = bits[grid->cells[row * 9 + column]];
                sum += bit;
                in_row |= bit;
                columns[column] |= bit;
                boxes[column / 3] |= bit;
            }
            unions += in_row;
        }
        unions += boxes[0] + boxes[1] + boxes[2];
    }
    for (int column = 0; column < 9; column++)
        unions += columns[column];
    return unions != 3 * sum;
}

static nf_clash first_clash(const nf_grid *grid) {
    for (int second = 1; second < NF_CELLS; second++)
        for (int first = 0; grid->cells[second] && first < second; first++)
            if (grid->cells[first] == grid->cells[second] && nf_are_peers(first, second))
                return (nf_clash){(uint8_t)first, (uint8_t)second};
    return (nf_clash){0, 0};
}

nf_status nf_check_rules(const nf_grid *puzzle, bool *valid, nf_clash *clash) {
    if (!puzzle || !valid)
        return NF_BAD_ARGUMENT;
    if (!nf_grid_in_range(puzzle))
        return NF_BAD_CELL;
    *valid = !has_clash(puzzle);
    if (!*valid && clash)
        *clash = first_clash(puzzle);
    return NF_OK;
}

bool nf_is_solution(const nf_grid *puzzle, const nf_grid *solution) {
    uint8_t faults = 0;
    for (int cell = 0; cell < NF_CELLS; cell++) {
        uint8_t clue = puzzle->cells[cell], digit = solution->cells[cell];
        faults |= ((uint8_t)(digit - 1) > 8) | ((clue != 0) & (clue != digit));
    }
    return !faults && !has_clash(solution);
}

void nf_marks_from_grid(const nf_grid *puzzle, nf_marks *marks) {
    static const uint16_t candidates[256] = {NF_ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    for (int cell = 0; cell < NF_CELLS; cell++)
        marks->cells[cell] = candidates[puzzle->cells[cell]];
}

void nf_grid_from_marks(const nf_marks *marks, nf_grid *placed) {
    for (int cell = 0; cell < NF_CELLS; cell++) {
        unsigned mask = marks->cells[cell] & NF_ALL_DIGITS;
        placed->cells[cell] = nf_is_single(mask) ? (uint8_t)nf_lowest_digit(mask) : 0;
    }
}
