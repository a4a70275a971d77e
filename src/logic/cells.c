#include "logic/cells.h"

#define NINE(f, n)                                                                                 \
    f(n), f((n) + 1), f((n) + 2), f((n) + 3), f((n) + 4), f((n) + 5), f((n) + 6), f((n) + 7),      \
        f((n) + 8)
#define EACH_OF_27(f, n) NINE(f, n), NINE(f, (n) + 9), NINE(f, (n) + 18)
#define EACH_CELL(f) EACH_OF_27(f, 0), EACH_OF_27(f, 27), EACH_OF_27(f, 54)

#define IN_BAND(c, band, bits) ((c) / 27 == (band) ? (bits) : 0)
#define JUST_LANE(c, band) IN_BAND(c, band, 1U << (c) % 27)
#define JUST(c)                                                                                    \
    { JUST_LANE(c, 0), JUST_LANE(c, 1), JUST_LANE(c, 2), 0 }

const nf_cells nf_just[NF_CELLS] = {EACH_CELL(JUST)};

#define ROW_AND_BOX(c) (0777U << (c) % 27 / 9 * 9 | 07007007U << (c) % 9 / 3 * 3)
#define PEERS_LANE(c, band)                                                                        \
    ((01001001U << (c) % 9 | IN_BAND(c, band, ROW_AND_BOX(c))) & ~JUST_LANE(c, band))
#define PEERS(c)                                                                                   \
    { PEERS_LANE(c, 0), PEERS_LANE(c, 1), PEERS_LANE(c, 2), 0 }

const nf_cells nf_peers[NF_CELLS] = {EACH_CELL(PEERS)};

#define ADDRESS(c)                                                                                 \
    {                                                                                              \
        .house = {NF_FIRST_BOX + (c) / 27 * 3 + (c) % 9 / 3, (c) / 9, NF_FIRST_COLUMN + (c) % 9},  \
        .position = {(c) % 27 / 9 * 3 + (c) % 3, (c) % 9, (c) / 9},                                \
    }

const nf_address nf_address_of[NF_CELLS] = {EACH_CELL(ADDRESS)};

#define THREE(first, gap) (first), (first) + (gap), (first) + 2 * (gap)
#define HOUSE(first, gap, leap)                                                                    \
    { THREE(first, gap), THREE((first) + (leap), gap), THREE((first) + 2 * (leap), gap) }
#define ROW(n) HOUSE(9 * (n), 1, 3)
#define COLUMN(n) HOUSE(n, 9, 27)
#define BOX(n) HOUSE((n) / 3 * 27 + (n) % 3 * 3, 1, 9)

const uint8_t nf_cells_of_house[NF_HOUSES][9] = {NINE(ROW, 0), NINE(COLUMN, 0), NINE(BOX, 0)};

#define BITS_2(n) (n), (n) + 1, (n) + 1, (n) + 2
#define BITS_4(n) BITS_2(n), BITS_2((n) + 1), BITS_2((n) + 1), BITS_2((n) + 2)
#define BITS_6(n) BITS_4(n), BITS_4((n) + 1), BITS_4((n) + 1), BITS_4((n) + 2)
#define BITS_8(n) BITS_6(n), BITS_6((n) + 1), BITS_6((n) + 1), BITS_6((n) + 2)

const uint8_t nf_bits_in[NF_ALL_DIGITS + 1] = {BITS_8(0), BITS_8(1)};

int nf_list_peers(int cell, nf_cells set, uint8_t peers[NF_PEERS]) {
    nf_cells seen = set & nf_peers[cell];
    nf_cells box = seen & nf_tally_boxes(nf_just[cell]).some;
    nf_cells row = seen & ~box & nf_tally_rows(nf_just[cell]).some;
    nf_cells groups[3] = {box, row, seen & ~box & ~row};
    int count = 0;
    for (int group = 0; group < 3; group++)
        while (nf_any_cell(groups[group]))
            peers[count++] = (uint8_t)nf_take_cell(&groups[group]);
    return count;
}
