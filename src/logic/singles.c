/* Singles: a unit with one candidate left. */
#include "logic/techniques.h"

static bool place_single(nf_step *step, nf_technique technique, int cell, int digit) {
    nf_begin_step(step, technique, 1U << digit);
    nf_add_part(step, cell, NF_ROLE_MEMBER, 1U << digit);
    nf_place(step, cell, digit);
    return true;
}

static bool find_in_house(const nf_board *board, int house, nf_form form, unsigned rating,
                          nf_step *step) {
    for (int digit = 0; digit < 9; digit++) {
        unsigned places = board->units.places[house][digit];
        if (nf_is_single(places)) {
            place_single(step, NF_HIDDEN_SINGLE, nf_cells_of_house[house][nf_lowest(places)],
                         digit);
            step->form = form;
            step->rating = rating;
            step->base = 1U << house;
            return true;
        }
    }
    return false;
}

bool nf_find_hidden_single(const nf_board *board, nf_technique technique, nf_changes changes,
                           nf_step *step) {
    (void)technique, (void)changes;
    for (int i = 0; i < NF_HOUSES; i++) {
        int house = nf_house_in_bcr_order(i);
        if (nf_is_single(board->vacancies[house]))
            return find_in_house(board, house, NF_FORM_LAST_CELL, NF_LAST_CELL_RATING, step);
    }
    for (int i = 0; i < NF_HOUSES; i++) {
        int house = nf_house_in_bcr_order(i);
        bool is_box = house >= NF_FIRST_BOX;
        if (find_in_house(board, house, is_box ? NF_FORM_IN_BOX : NF_FORM_IN_LINE,
                          is_box ? NF_IN_BOX_RATING : NF_IN_LINE_RATING, step))
            return true;
    }
    return false;
}

bool nf_find_naked_single(const nf_board *board, nf_technique technique, nf_changes changes,
                          nf_step *step) {
    (void)changes;
    for (int cell = 0; cell < NF_CELLS; cell++)
        if (nf_is_single(board->units.digits[cell]))
            return place_single(step, technique, cell, nf_lowest(board->units.digits[cell]));
    return false;
}

/* One pass over the digits, without a branch that depends on the board. */
static inline void sweep(nf_board *board, unsigned rating) {
    nf_cells last_cells = rating < NF_IN_LINE_RATING ? nf_lone_cells(board->empty) : NF_NO_CELLS;
    for (int digit = 0; digit < 9; digit++) {
        nf_cells plane = board->planes[digit] &= board->empty;
        nf_cells singles = plane & last_cells;
        if (rating >= NF_IN_LINE_RATING)
            singles = nf_lone_cells(plane);
        else if (rating >= NF_IN_BOX_RATING)
            singles |= plane & ~nf_tally_boxes(plane).several;
        nf_board_fill(board, digit, singles);
    }
}

int nf_place_hidden_singles(nf_board *board, unsigned rating) {
    nf_cells at_first = board->empty, before_sweep;
    do {
        before_sweep = board->empty;
        sweep(board, rating);
    } while (nf_any_cell(before_sweep ^ board->empty));
    return nf_count_cells(at_first ^ board->empty);
}
