/* tables: the tree of scan, without reading the board again.
 *
 * A list gives the next blank, and three tables say which digits each house holds. The tables
 * always match the board, so whatever a placement sets, its undo must clear. */
#include "classic/search.h"

typedef struct blank {
    int cell, row, column, box;
} blank;

typedef struct tables {
    bool in_row[9][10], in_column[9][10], in_box[9][10]; /* by house, then digit */
    blank blanks[NF_CELLS];                              /* of the puzzle, in reading order */
    int blank_count;
} tables;

static void set_used(tables *t, blank at, int digit, bool used) {
    t->in_row[at.row][digit] = t->in_column[at.column][digit] = t->in_box[at.box][digit] = used;
}

static bool is_used(const tables *t, blank at, int digit) {
    return t->in_row[at.row][digit] || t->in_column[at.column][digit] || t->in_box[at.box][digit];
}

/* The blanks before `next` are filled, and the rest are not. */
static void fill_from(nf_search *search, tables *t, int next) {
    if (!nf_search_enter(search))
        return;
    if (next == t->blank_count) {
        nf_search_solved(search);
        return;
    }

    blank at = t->blanks[next];
    bool stuck = true;
    for (int digit = 1; digit <= 9; digit++) {
        if (!nf_marks_allow(&search->marks, at.cell, digit) || is_used(t, at, digit))
            continue;
        stuck = false;
        set_used(t, at, digit, true);
        nf_search_place(search, at.cell, digit, NF_REASON_FIRST_BLANK, NF_NOWHERE);
        fill_from(search, t, next + 1);
        nf_search_undo(search);
        set_used(t, at, digit, false);
    }
    if (stuck)
        nf_search_no_candidate(search, at.cell);
}

void nf_search_by_tables(nf_search *search) {
    tables t = {0};
    for (int cell = 0; cell < NF_CELLS; cell++) {
        blank at = {cell, nf_row_of(cell), nf_column_of(cell), nf_box_of(cell)};
        if (search->board.cells[cell])
            set_used(&t, at, search->board.cells[cell], true);
        else
            t.blanks[t.blank_count++] = at;
    }
    fill_from(search, &t, 0);
}
