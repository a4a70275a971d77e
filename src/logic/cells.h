/* Sets of cells, one bit each, in a 128-bit vector.
 *
 *   lane b:  bits 31..27 | 26..18     | 17..9      | 8..0       lane 3 is zero
 *               zero     | row 3b + 2 | row 3b + 1 | row 3b
 *
 * The operators &, | and ^ work on them. The masks below are octal, a digit to three cells. */
#ifndef NF_LOGIC_CELLS_H
#define NF_LOGIC_CELLS_H

#include "core/geometry.h"

typedef uint32_t nf_cells __attribute__((vector_size(16)));
typedef uint64_t nf_halves __attribute__((vector_size(16)));

#define NF_WHOLE_BAND 0777777777U
#define NF_NO_CELLS ((nf_cells){0, 0, 0, 0})
#define NF_EVERY_CELL ((nf_cells){NF_WHOLE_BAND, NF_WHOLE_BAND, NF_WHOLE_BAND, 0})

extern const nf_cells nf_just[NF_CELLS];  /* the cell alone */
extern const nf_cells nf_peers[NF_CELLS]; /* the 20 cells that it sees */
extern const uint8_t nf_cells_of_house[NF_HOUSES][9];
extern const uint8_t nf_bits_in[NF_ALL_DIGITS + 1]; /* baseline x86-64 cannot count bits */

/* A cell's box, row and column, in that order, and its position in each. */
typedef struct nf_address {
    uint8_t house[3], position[3];
} nf_address;

extern const nf_address nf_address_of[NF_CELLS];

static inline int nf_lowest(unsigned mask) {
    return __builtin_ctz(mask);
}

static inline bool nf_any_cell(nf_cells set) {
    nf_halves halves = (nf_halves)set;
    return (halves[0] | halves[1]) != 0;
}

static inline bool nf_several_cells(nf_cells set) {
    uint64_t low = ((nf_halves)set)[0], high = ((nf_halves)set)[1];
    return ((low & (low - 1)) | (high & (high - 1)) | ((low != 0) & (high != 0))) != 0;
}

static inline bool nf_has_cell(nf_cells set, int cell) {
    return nf_any_cell(set & nf_just[cell]);
}

static inline int nf_count_cells(nf_cells set) {
    return __builtin_popcountll(((nf_halves)set)[0]) + __builtin_popcount(set[2]);
}

static inline nf_cells nf_cells_before(int cell) {
    nf_cells earlier_bands = (nf_cells)((nf_cells){0, 1, 2, 3} < (uint32_t)cell / 27);
    return (nf_just[cell] - 1) & (earlier_bands | (nf_cells)(nf_just[cell] != 0)) & NF_EVERY_CELL;
}

/* Removes and returns the first cell of a set that is not empty. */
static inline int nf_take_cell(nf_cells *set) {
    uint64_t low = ((nf_halves)*set)[0], high = ((nf_halves)*set)[1];
    int bit = __builtin_ctzll(low ? low : high) + (low ? 0 : 64);
    *set = (nf_cells)(nf_halves){low & (low - 1), low ? high : high & (high - 1)};
    return bit - 5 * (bit >> 5);
}

/* The whole houses that hold at least one cell of a set, and those that hold several. */
typedef struct nf_tally {
    nf_cells some, several;
} nf_tally;

static inline nf_tally nf_tally_three(nf_tally a, nf_tally b, nf_tally c) {
    nf_cells twice = (a.some & b.some) | ((a.some | b.some) & c.some);
    return (nf_tally){a.some | b.some | c.some, a.several | b.several | c.several | twice};
}

/* Adds each bit to those `gap` and 2 * `gap` above it, and keeps the sums at `anchors`. */
static inline nf_tally nf_fold(nf_tally bits, int gap, uint32_t anchors) {
    nf_tally second = {bits.some >> gap, bits.several >> gap};
    nf_tally third = {bits.some >> 2 * gap, bits.several >> 2 * gap};
    nf_tally sum = nf_tally_three(bits, second, third);
    return (nf_tally){sum.some & anchors, sum.several & anchors};
}

static inline nf_cells nf_copy_down_band(nf_cells top_row) {
    return top_row | top_row << 9 | top_row << 18;
}

static inline nf_tally nf_tally_rows(nf_cells set) {
    nf_tally rows = nf_fold(nf_fold((nf_tally){set, NF_NO_CELLS}, 1, 0111111111), 3, 01001001);
    return (nf_tally){(rows.some << 9) - rows.some, (rows.several << 9) - rows.several};
}

static inline nf_tally nf_tally_boxes(nf_cells set) {
    nf_tally boxes = nf_fold(nf_fold((nf_tally){set, NF_NO_CELLS}, 9, 0777), 1, 0111);
    return (nf_tally){nf_copy_down_band((boxes.some << 3) - boxes.some),
                      nf_copy_down_band((boxes.several << 3) - boxes.several)};
}

static inline nf_cells nf_next_band(nf_cells set) {
    return (nf_cells){set[1], set[2], set[0], set[3]};
}

static inline nf_tally nf_tally_columns(nf_cells set) {
    nf_tally first = nf_fold((nf_tally){set, NF_NO_CELLS}, 9, 0777);
    nf_tally second = {nf_next_band(first.some), nf_next_band(first.several)};
    nf_tally third = {nf_next_band(second.some), nf_next_band(second.several)};
    nf_tally columns = nf_tally_three(first, second, third);
    return (nf_tally){nf_copy_down_band(columns.some), nf_copy_down_band(columns.several)};
}

/* The cells of `set` that have a box, row or column to themselves. */
static inline nf_cells nf_lone_cells(nf_cells set) {
    return set & ~(nf_tally_boxes(set).several & nf_tally_rows(set).several &
                   nf_tally_columns(set).several);
}

/* The cells of `set`, and all that see one of them. */
static inline nf_cells nf_cells_around(nf_cells set) {
    return nf_tally_boxes(set).some | nf_tally_rows(set).some | nf_tally_columns(set).some;
}

/* The set of houses that hold `cell`. */
static inline uint32_t nf_houses_of(int cell) {
    const uint8_t *house = nf_address_of[cell].house;
    return 1U << house[0] | 1U << house[1] | 1U << house[2];
}

/* The scale's two orders of houses: boxes, columns, rows; and boxes, rows, columns. */
static inline int nf_house_in_bcr_order(int index) {
    return index < 9 ? index + 18 : index < 18 ? index : index - 18;
}

static inline int nf_house_in_brc_order(int index) {
    return index < 9 ? index + 18 : index - 9;
}

/* Lists the cells of `set` that `cell` sees: its box, then its row, then its column. */
int nf_list_peers(int cell, nf_cells set, uint8_t peers[NF_PEERS]);

#endif
