#include "core/geometry.h"

/* Masks add up to their union exactly when no digit repeats, so one test at the end covers every
 * house. A word holds the three cells of a triad, in fields of FIELD bits that cannot overflow. */
static bool has_clash(const nf_grid *grid) {
    enum { FIELD = 20 };
#define BITS(at)                                                                                   \
    {                                                                                              \
        0, 1ULL << (at), 2ULL << (at), 4ULL << (at), 8ULL << (at), 16ULL << (at), 32ULL << (at),   \
            64ULL << (at), 128ULL << (at), 256ULL << (at)                                          \
    }
    static const uint64_t bits[3][10] = {BITS(0), BITS(FIELD), BITS(2 * FIELD)};
#undef BITS
    uint64_t sum = 0, unions = 0, columns[3] = {0};
#pragma GCC unroll 3
    for (int band = 0; band < 3; band++) {
        uint64_t boxes[3] = {0};
#pragma GCC unroll 3
        for (int row = 3 * band; row < 3 * band + 3; row++) {
            uint64_t in_row = 0;
#pragma GCC unroll 3
            for (int stack = 0; stack < 3; stack++) {
                const uint8_t *cells = &grid->cells[9 * row + 3 * stack];
                uint64_t triad = bits[0][cells[0]] | bits[1][cells[1]] | bits[2][cells[2]];
                sum += triad;
                in_row |= triad;
                boxes[stack] |= triad;
            }
            unions += (in_row | in_row >> FIELD | in_row >> 2 * FIELD) & NF_ALL_DIGITS;
        }
#pragma GCC unroll 3
        for (int stack = 0; stack < 3; stack++) {
            uint64_t box = boxes[stack];
            unions += (box | box >> FIELD | box >> 2 * FIELD) & NF_ALL_DIGITS;
            columns[stack] |= box;
        }
    }
    uint64_t excess = 3 * sum - columns[0] - columns[1] - columns[2];
    return ((excess + (excess >> FIELD) + (excess >> 2 * FIELD)) & ((1U << FIELD) - 1)) != unions;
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
