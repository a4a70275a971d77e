/* The clues of a puzzle that is being dug, kept so that two quick tests can tell whether the one
 * just taken out was needed. Between them they settle five clues in eight without the solver. */
#ifndef NF_GENERATE_CLUES_H
#define NF_GENERATE_CLUES_H

#include "core/geometry.h"

/* Where a cell is. Looking it up is faster than dividing. */
typedef struct nf_address {
    uint8_t row, column, box; /* as houses */
    uint8_t band, stack;
    uint16_t in_row, in_column, in_box; /* its position in each house, as a bit */
    uint32_t houses;                    /* bit h for house h */
} nf_address;

extern const nf_address nf_addresses[NF_CELLS] __attribute__((visibility("hidden")));

typedef uint32_t nf_house_sets __attribute__((vector_size(16), aligned(4)));

typedef struct nf_clues {
    nf_grid solution;
    nf_marks marks;             /* the puzzle, as the solver takes it */
    uint16_t digits[NF_HOUSES]; /* the digits given in each house */
    uint16_t blanks[NF_HOUSES]; /* the positions of each house that are blank */
    uint32_t given_in[10];      /* the houses in which each digit is given */
    nf_house_sets homes[10][3]; /* the houses of each of a digit's nine cells in the solution */
} nf_clues;

void nf_clues_from(const nf_grid *puzzle, const nf_grid *solution, nf_clues *clues);

static inline bool nf_is_clue(const nf_clues *clues, int cell) {
    return clues->marks.cells[cell] != NF_ALL_DIGITS;
}

/* Turns a clue into a blank, or back. */
static inline void nf_toggle_clue(nf_clues *clues, int cell) {
    nf_address at = nf_addresses[cell];
    int digit = clues->solution.cells[cell];
    unsigned bit = nf_digit_bit(digit);
    clues->marks.cells[cell] ^= NF_ALL_DIGITS ^ bit;
    clues->given_in[digit] ^= at.houses;
    clues->digits[at.row] ^= bit;
    clues->digits[at.column] ^= bit;
    clues->digits[at.box] ^= bit;
    clues->blanks[at.row] ^= at.in_row;
    clues->blanks[at.column] ^= at.in_column;
    clues->blanks[at.box] ^= at.in_box;
}

/* The wrong digits that the clues allow in a blank cell. */
static inline unsigned nf_rivals_of(const nf_clues *clues, int cell) {
    const nf_address *at = &nf_addresses[cell];
    unsigned seen = clues->digits[at->row] | clues->digits[at->column] | clues->digits[at->box];
    return NF_ALL_DIGITS & ~(seen | nf_digit_bit(clues->solution.cells[cell]));
}

/* Whether a blank cell is the only place for its digit in some house. The constants are octal, so
 * that each of their digits is three positions of a house. */
static inline bool nf_is_hidden_single(const nf_clues *clues, int cell) {
    static const uint16_t thirds[8] = {0000, 0007, 0070, 0077, 0700, 0707, 0770, 0777};
    const nf_address *at = &nf_addresses[cell];
    uint32_t rows = clues->given_in[clues->solution.cells[cell]];
    uint32_t columns = rows >> NF_FIRST_COLUMN, boxes = rows >> NF_FIRST_BOX;
    unsigned barred_in_row = columns | thirds[boxes >> 3 * at->band & 7];
    unsigned barred_in_column = rows | (boxes >> at->stack & 0111) * 7;
    unsigned barred_in_box =
        thirds[rows >> 3 * at->band & 7] | (columns >> 3 * at->stack & 7) * 0111;
    return ((clues->blanks[at->row] & ~barred_in_row) == at->in_row) |
           ((clues->blanks[at->column] & ~barred_in_column) == at->in_column) |
           ((clues->blanks[at->box] & ~barred_in_box) == at->in_box);
}

/* The houses of those cells of a digit that lie in any of `houses`. */
static inline uint32_t nf_spread(const nf_house_sets homes[3], uint32_t houses) {
    nf_house_sets met = {0};
    for (int i = 0; i < 3; i++)
        met |= homes[i] & ~(nf_house_sets)((homes[i] & houses) == 0);
    return met[0] | met[1] | met[2] | met[3];
}

/* Whether the digit of a blank cell could trade places with one of `rivals`, which gives a second
 * solution. The trade spreads to the rival's cells in the same houses, from those to the digit's
 * own, and so on. It succeeds if it closes without meeting a house where either is given. */
static inline bool nf_can_trade(const nf_clues *clues, int cell, unsigned rivals) {
    int digit = clues->solution.cells[cell];
    for (; rivals; rivals &= rivals - 1) {
        int rival = nf_lowest_digit(rivals);
        uint32_t given = clues->given_in[digit] | clues->given_in[rival];
        uint32_t houses = nf_addresses[cell].houses, rival_houses;
        do {
            rival_houses = nf_spread(clues->homes[rival], houses);
            houses = nf_spread(clues->homes[digit], rival_houses);
        } while (!(houses & given) && houses != rival_houses);
        if (!(houses & given))
            return true;
    }
    return false;
}

#endif
