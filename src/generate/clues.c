#include "generate/clues.h"

#define BOX(r, c) (NF_FIRST_BOX + (r) / 3 * 3 + (c) / 3)
#define CELL(r, c)                                                                                 \
    {                                                                                              \
        .row = (r), .column = NF_FIRST_COLUMN + (c), .box = BOX(r, c), .band = (r) / 3,            \
        .stack = (c) / 3, .in_row = 1 << (c), .in_column = 1 << (r),                               \
        .in_box = 1 << ((r) % 3 * 3 + (c) % 3),                                                    \
        .houses = 1 << (r) | 1 << (NF_FIRST_COLUMN + (c)) | 1 << BOX(r, c)                         \
    }
#define TRIAD(r, c) CELL(r, c), CELL(r, (c) + 1), CELL(r, (c) + 2)
#define ROW(r) TRIAD(r, 0), TRIAD(r, 3), TRIAD(r, 6)

const nf_address nf_addresses[NF_CELLS] = {ROW(0), ROW(1), ROW(2), ROW(3), ROW(4),
                                           ROW(5), ROW(6), ROW(7), ROW(8)};

void nf_clues_from(const nf_grid *puzzle, const nf_grid *solution, nf_clues *clues) {
    *clues = (nf_clues){.solution = *solution};
    nf_marks_from_grid(solution, &clues->marks);
    for (int house = 0; house < NF_HOUSES; house++)
        clues->digits[house] = NF_ALL_DIGITS;
    for (int digit = 1; digit <= 9; digit++)
        clues->given_in[digit] = (1U << NF_HOUSES) - 1;
    for (int row = 0; row < 9; row++)
        for (int cell = row * 9; cell < row * 9 + 9; cell++) {
            clues->homes[solution->cells[cell]][row / 4][row % 4] = nf_addresses[cell].houses;
            if (!puzzle->cells[cell])
                nf_toggle_clue(clues, cell);
        }
}
