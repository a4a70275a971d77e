#include "logic/board.h"

#include <string.h>

static void clear_filled_cells(nf_board *board) {
    for (int digit = 0; digit < 9; digit++)
        board->planes[digit] &= board->empty;
}

void nf_board_load(nf_board *board, const nf_grid *puzzle) {
    nf_cells holding[10] = {0};
    for (int cell = 0; cell < NF_CELLS; cell++)
        holding[puzzle->cells[cell]] |= nf_just[cell];
    board->empty = holding[0];
    for (int digit = 0; digit < 9; digit++) {
        board->planes[digit] = holding[0] & ~nf_cells_around(holding[digit + 1]);
        board->refreshed_planes[digit] = NF_NO_CELLS;
    }
    board->refreshed_empty = NF_NO_CELLS;
    board->changes = (nf_changes){0, 0};
}

void nf_board_restrict(nf_board *board, const nf_marks *marks) {
    for (int cell = 0; cell < NF_CELLS; cell++)
        for (unsigned gone = NF_ALL_DIGITS & ~marks->cells[cell]; gone; gone &= gone - 1)
            board->planes[nf_lowest(gone)] &= ~nf_just[cell];
}

void nf_board_apply(nf_board *board, const nf_step *step) {
    if (step->placed_digit) {
        nf_board_fill(board, step->placed_digit - 1, nf_just[step->placed_cell]);
        clear_filled_cells(board);
        return;
    }
    for (int cell = 0; cell < NF_CELLS; cell++)
        for (unsigned gone = step->removed[cell]; gone; gone &= gone - 1)
            board->planes[nf_lowest(gone)] &= ~nf_just[cell];
}

static void count_candidates(nf_board *board) {
    nf_cells one = NF_NO_CELLS, two = NF_NO_CELLS, three = NF_NO_CELLS, four = NF_NO_CELLS;
    for (int digit = 0; digit < 9; digit++) {
        four |= three & board->planes[digit];
        three |= two & board->planes[digit];
        two |= one & board->planes[digit];
        one |= board->planes[digit];
    }
    board->with_two = two & ~three;
    board->with_three = three & ~four;
}

/* Flips each bit that has changed since the last time. The first time, that is all of them. */
void nf_board_refresh(nf_board *board) {
    nf_changes changes = board->changes;
    if (!nf_any_cell(board->refreshed_empty)) {
        memset(&board->units, 0, sizeof board->units);
        memset(board->vacancies, 0, sizeof board->vacancies);
    }
    for (int digit = 0; digit < 9; digit++) {
        nf_cells changed = board->planes[digit] ^ board->refreshed_planes[digit];
        board->refreshed_planes[digit] = board->planes[digit];
        changes.digits |= (uint32_t)nf_any_cell(changed) << digit;
        while (nf_any_cell(changed)) {
            int cell = nf_take_cell(&changed);
            const nf_address *address = &nf_address_of[cell];
            changes.houses |= nf_houses_of(cell);
            board->units.digits[cell] ^= 1U << digit;
            for (int kind = 0; kind < 3; kind++)
                board->units.places[address->house[kind]][digit] ^= 1U << address->position[kind];
        }
    }
    for (nf_cells changed = board->empty ^ board->refreshed_empty; nf_any_cell(changed);) {
        const nf_address *address = &nf_address_of[nf_take_cell(&changed)];
        for (int kind = 0; kind < 3; kind++)
            board->vacancies[address->house[kind]] ^= 1U << address->position[kind];
    }
    board->refreshed_empty = board->empty;
    count_candidates(board);
    board->changes = changes;
}
