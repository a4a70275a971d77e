/* What a game needs: clashes, pencil marks, the proof that a puzzle is ambiguous, and hints.
 *
 * These calls give records; explain.h puts them into words. `options` may always be NULL, and a
 * call that takes them may return the errors of nf_solve. */
#ifndef NINEFOLD_GAME_H
#define NINEFOLD_GAME_H

#include "step.h"

/* Sets clashing[cell] for every cell whose digit occurs again in its row, column or box, and
 * clears it for the others. Returns NF_BAD_CELL for a cell above 9. */
NF_API nf_status nf_find_clashes(const nf_grid *grid, bool clashing[NF_CELLS]);

/* Automatic pencil marks: *position receives `grid`, and in each empty cell every digit that is
 * missing from its row, column and box. Clashes are allowed. `grid` may be position->placed.
 * Returns NF_BAD_CELL for a cell above 9. */
NF_API nf_status nf_pencil_in(const nf_grid *grid, nf_position *position);

/* Makes the move of `step` in *position. A placed digit also leaves the marks of its peers. */
NF_API void nf_apply_step(const nf_step *step, nf_position *position);

/* Shows why a puzzle is ambiguous. If *verdict is NF_MULTIPLE, `solutions` receives the two
 * smallest. If it is NF_UNIQUE, the first is the solution. Any other grid is left blank. */
NF_API nf_status nf_two_solutions(const nf_grid *puzzle, const nf_options *options,
                                  nf_verdict *verdict, nf_grid solutions[2]);
NF_API nf_status nf_two_solutions_marks(const nf_marks *puzzle, const nf_options *options,
                                        nf_verdict *verdict, nf_grid solutions[2]);

/* The numbers never change. */
typedef enum nf_mistake_kind {
    NF_WRONG_ENTRY = 0,  /* the player placed `digit`, which is not the solution's */
    NF_MISSING_MARK = 1, /* the cell's pencil marks lack `digit`, which is the solution's */
    NF_MISSING_GIVEN = 2 /* the given `digit` has been erased or written over */
} nf_mistake_kind;

typedef struct nf_mistake {
    uint8_t kind; /* an nf_mistake_kind */
    uint8_t cell, digit;
} nf_mistake;

/* A hint: the player's mistakes, then steps until one changes the player's board, by placing a
 * digit or removing a pencil mark that the player has written. With full pencil marks that is one
 * step, and with none it is the steps up to the next digit. So a player who follows a hint never
 * gets it again. Use one from one thread at a time. */
typedef struct nf_hint nf_hint;

/* Starts a hint for a board as a game holds it. The candidates are the player's pencil marks. An
 * empty cell with none is unmarked, and may hold whatever its row, column and box allow. Marks
 * that a placed digit rules out, and marks under one, are ignored.
 *
 * If `givens` is not NULL, *verdict is about them, and the steps start from the board with its
 * mistakes put right. If it is NULL, *verdict is about the board, so a mistake shows as NF_NONE or
 * NF_INVALID. If the verdict is NF_UNIQUE, the caller must close *hint. Otherwise, as on any
 * error, *hint is NULL. The hint keeps copies of its arguments. */
NF_API nf_status nf_hint_open_position(const nf_position *board, const nf_grid *givens,
                                       const nf_options *options, nf_verdict *verdict,
                                       nf_hint **hint);

/* The same, for a board without pencil marks. */
NF_API nf_status nf_hint_open(const nf_grid *board, const nf_grid *givens,
                              const nf_options *options, nf_verdict *verdict, nf_hint **hint);

/* The same, for marks as grid.h defines them: a cell with one candidate is a placed digit, a cell
 * with all nine is unmarked, and a cell with none has lost them all. */
NF_API nf_status nf_hint_open_marks(const nf_marks *board, const nf_grid *givens,
                                    const nf_options *options, nf_verdict *verdict, nf_hint **hint);

/* Returns the number of mistakes and points *mistakes at them, one a cell in reading order. They
 * last until the close. A hint opened without givens has none. */
NF_API size_t nf_hint_mistakes(const nf_hint *hint, const nf_mistake **mistakes);

/* As nf_walk_next, but *step is also NULL once the hint is complete. */
NF_API nf_status nf_hint_next(nf_hint *hint, const nf_step **step);

/* Whether the latest step changed the player's board, so that no more will follow. */
NF_API bool nf_hint_complete(const nf_hint *hint);

/* The position after the steps so far. Before the first, it is the board with its mistakes put
 * right and its unmarked cells pencilled in. */
NF_API void nf_hint_position(const nf_hint *hint, nf_position *position);

/* Frees `hint`, which may be NULL. */
NF_API void nf_hint_close(nf_hint *hint);

#endif
