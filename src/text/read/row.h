/* What the ways of reading a row share. */
#ifndef NF_READ_ROW_H
#define NF_READ_ROW_H

#include "core/geometry.h"
#include "value.h"

static inline void nf_add_cell(nf_row *row, unsigned mask) {
    if (row->width <= NF_CELLS)
        row->cells[row->width] = (uint16_t)mask;
    row->width++;
    row->clues += (mask & NF_ALL_DIGITS) != 0;
}

static inline void nf_add_stranger(nf_row *row, nf_slice found) {
    if (!row->flaw.cause)
        row->flaw = (nf_flaw){NF_FAULT_CHARACTER, found.begin, row->width, found};
    nf_add_cell(row, 0);
}

enum { NF_ONE_GROUP = 1, NF_THREE_GROUPS = 0111, NF_NINE_GROUPS = 0777 };

/* Whether there are nine cells in equal groups. `starts` has a bit for the first of each. */
static inline bool nf_is_regular(size_t width, unsigned starts) {
    return width == 9 &&
           (starts == NF_ONE_GROUP || starts == NF_THREE_GROUPS || starts == NF_NINE_GROUPS);
}

/* As nf_read_odd_row, but a label or a bracket may come first. Sets *row only if it succeeds. */
bool nf_find_odd_row(nf_slice line, nf_row *row);

#endif
