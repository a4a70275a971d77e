/* scan: try 1 to 9 in the first blank, and test each by reading its row, column and box.
 *
 * The board is the only state. No two of its digits clash, so a full board is a solution. */
#include "classic/search.h"

static int first_blank(const nf_grid *board) {
    for (int cell = 0; cell < NF_CELLS; cell++)
        if (board->cells[cell] == 0)
            return cell;
    return NF_NOWHERE;
}

static bool fits(const nf_grid *board, int cell, int digit) {
    const uint8_t *row = &board->cells[nf_row_of(cell) * 9];
    const uint8_t *column = &board->cells[nf_column_of(cell)];
    const uint8_t *box = &board->cells[nf_box_cell(nf_box_of(cell), 0)];
    for (int i = 0; i < 9; i++)
        if (row[i] == digit || column[i * 9] == digit || box[i / 3 * 9 + i % 3] == digit)
            return false;
    return true;
}

void nf_search_by_scan(nf_search *search) {
    if (!nf_search_enter(search))
        return;
    int cell = first_blank(&search->board);
    if (cell == NF_NOWHERE) {
        nf_search_solved(search);
        return;
    }

    bool stuck = true;
    for (int digit = 1; digit <= 9; digit++) {
        if (!nf_marks_allow(&search->marks, cell, digit) || !fits(&search->board, cell, digit))
            continue;
        stuck = false;
        nf_search_place(search, cell, digit, NF_REASON_FIRST_BLANK, NF_NOWHERE);
        nf_search_by_scan(search);
        nf_search_undo(search);
    }
    if (stuck)
        nf_search_no_candidate(search, cell);
}
