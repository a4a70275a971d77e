/* Puzzles, and the rules that hold without any search.
 *
 * Cells are numbered 0 to 80 in reading order: r4c7 is cell 9 * 3 + 6. Houses are numbered
 * 0 to 26: the rows, then the columns, then the boxes in reading order. */
#ifndef NINEFOLD_GRID_H
#define NINEFOLD_GRID_H

#include "base.h"

enum { NF_CELLS = 81, NF_HOUSES = 27, NF_ALL_DIGITS = 0x1FF };

/* A puzzle or a solution: 1 to 9 for a digit, 0 for a blank. An array of grids has the layout
 * of uint8_t[n][81]. */
typedef struct nf_grid {
    uint8_t cells[NF_CELLS];
} nf_grid;

/* A puzzle as pencil marks: bit d - 1 of a cell is set if digit d may stand there. A cell with
 * one candidate is a placed digit, which its peers cannot hold whatever their marks say. */
typedef struct nf_marks {
    uint16_t cells[NF_CELLS];
} nf_marks;

/* What is known about a puzzle. The numbers never change. */
typedef enum nf_verdict {
    NF_NONE = 0,     /* no two clues clash, yet there is no solution */
    NF_UNIQUE = 1,   /* exactly one solution */
    NF_MULTIPLE = 2, /* two or more solutions */
    NF_INVALID = 3,  /* two clues clash */
    NF_GAVE_UP = 4   /* a classic method ran out of budget */
} nf_verdict;

/* Two cells of one house that hold the same digit. `second` is the first cell in reading order
 * to repeat a digit, and `first` is the earliest cell that it repeats. */
typedef struct nf_clash {
    uint8_t first, second;
} nf_clash;

/* "none", "unique", "multiple", "invalid" or "gave-up"; NULL for any other value. */
NF_API const char *nf_verdict_name(nf_verdict verdict);

/* Checks the rules alone, without search (LeetCode 36): *valid says that no two clues clash.
 * Otherwise *clash, if not NULL, names two that do. Returns NF_BAD_CELL for a cell above 9. */
NF_API nf_status nf_check_rules(const nf_grid *puzzle, bool *valid, nf_clash *clash);

/* Whether `solution` is a full grid that obeys the rules and keeps every clue of `puzzle`. */
NF_API bool nf_is_solution(const nf_grid *puzzle, const nf_grid *solution);

/* The same puzzle as marks: one candidate for a clue, all nine for a blank, and none for a cell
 * above 9. */
NF_API void nf_marks_from_grid(const nf_grid *puzzle, nf_marks *marks);

/* The placed digits of `marks`; every other cell becomes a blank. */
NF_API void nf_grid_from_marks(const nf_marks *marks, nf_grid *placed);

#endif
