/* The position that the techniques look at. Inside src/logic, digits run from 0 to 8.
 *
 * A *unit* is a group of candidates of which exactly one is true: those of a cell, or those of one
 * digit in one house. Each candidate lies in four units. Most techniques are statements about
 * units, and need not care which kind they have. */
#ifndef NF_LOGIC_BOARD_H
#define NF_LOGIC_BOARD_H

#include "logic/cells.h"
#include "ninefold/step.h"

enum { NF_UNITS = NF_CELLS + 9 * NF_HOUSES };

/* Each unit's candidates: a cell's digits, or a digit's positions in a house. A unit whose true
 * candidate has been placed is empty. */
typedef union nf_units {
    uint16_t masks[NF_UNITS + 4]; /* padded with zeros to whole vectors */
    struct {
        uint16_t digits[NF_CELLS];
        uint16_t places[NF_HOUSES][9];
    };
} nf_units;

static inline int nf_house_unit(int house, int digit) {
    return NF_CELLS + 9 * house + digit;
}

static inline int nf_house_of_unit(int unit) {
    return (unit - NF_CELLS) / 9;
}

/* The cell and the digit of the candidate at `position` in `unit`. */
static inline int nf_cell_in_unit(int unit, int position) {
    return unit < NF_CELLS ? unit : nf_cells_of_house[nf_house_of_unit(unit)][position];
}

static inline int nf_digit_in_unit(int unit, int position) {
    return unit < NF_CELLS ? position : (unit - NF_CELLS) % 9;
}

/* The houses and the digits that have lost candidates. */
typedef struct nf_changes {
    uint32_t houses, digits;
} nf_changes;

/* Changes go to the planes, where singles are placed in bulk. The other views are brought up to
 * date by nf_board_refresh, which an easy puzzle never needs. */
typedef struct nf_board {
    nf_cells planes[9]; /* where each digit is a candidate */
    nf_cells empty;

    nf_units units;
    nf_cells with_two, with_three; /* the cells with exactly that many candidates */
    uint16_t vacancies[NF_HOUSES]; /* the positions of each house's empty cells */
    nf_changes changes;            /* gathered by each refresh, until the ladder takes them */
    nf_cells refreshed_planes[9], refreshed_empty;
} nf_board;

/* Sets up a puzzle whose clues do not clash. */
void nf_board_load(nf_board *board, const nf_grid *puzzle);

/* Removes the candidates that `marks` lacks. */
void nf_board_restrict(nf_board *board, const nf_marks *marks);

void nf_board_apply(nf_board *board, const nf_step *step);
void nf_board_refresh(nf_board *board);

/* Puts `digit` in all of `cells`. The caller must take them out of the other digits' planes. */
static inline void nf_board_fill(nf_board *board, int digit, nf_cells cells) {
    board->planes[digit] &= ~nf_cells_around(cells);
    board->empty &= ~cells;
}

static inline int nf_empty_cells_in(const nf_board *board, int house) {
    return nf_bits_in[board->vacancies[house]];
}

static inline int nf_filled_cells(const nf_board *board) {
    return NF_CELLS - nf_count_cells(board->empty);
}

#endif
