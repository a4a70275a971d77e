/* Sentences about cells, digits and houses, from templates. */
#ifndef NF_TEXT_EXPLAIN_SAY_H
#define NF_TEXT_EXPLAIN_SAY_H

#include "core/geometry.h"
#include "ninefold/explain.h"

typedef struct nf_cell_list {
    int count;
    uint8_t cells[NF_CELLS];
} nf_cell_list;

/* Writes `template`, with the next argument in place of each of these:
 *
 *   {cell}       int                    r4c7
 *   {cells}      const nf_cell_list *   r4c7, r4c8 and r4c9
 *   {cells|}     const nf_cell_list *   r4c7, r4c8 or r4c9
 *   {n}          int                    8
 *   {a n}        int                    an 8
 *   {count}      int, 0 to 9            eight
 *   {digits}     a set of digits        1, 2 and 5
 *   {digits|}    a set of digits        1, 2 or 5
 *   {house}      int                    box 3
 *   {houses}     houses of one kind     rows 2 and 7
 *   {place}      the same               box 3 (top right)
 *   {s}          const char *           itself
 *
 * A placeholder that starts a sentence is written with a capital: {House}. */
void nf_say(nf_text *text, const char *template, ...);

/* Writes what goes before item `index` of a list of `count`: nothing, a comma or `conjunction`. */
void nf_say_separator(nf_text *text, int index, int count, const char *conjunction);

void nf_say_spaces(nf_text *text, int count);

/* Starts a line of a "why", `depth` levels in. */
void nf_say_new_line(nf_text *text, int depth);

/* "row", "column" or "box". */
const char *nf_house_kind(int house);

static inline void nf_list_add(nf_cell_list *list, int cell) {
    list->cells[list->count++] = (uint8_t)cell;
}

static inline int nf_first_house(uint32_t houses) {
    return __builtin_ctz(houses);
}

/* The houses of a cell, as a set. */
static inline uint32_t nf_houses_around(int cell) {
    return 1U << (NF_FIRST_ROW + nf_row_of(cell)) | 1U << (NF_FIRST_COLUMN + nf_column_of(cell)) |
           1U << (NF_FIRST_BOX + nf_box_of(cell));
}

#endif
