/* The fast solver: solving, counting and listing solutions.
 *
 * `options` may always be NULL. Each call that takes an nf_grid has a twin, ending in _marks,
 * that takes pencil marks and is otherwise the same.
 *
 * Besides NF_OK, any call may return NF_BAD_ARGUMENT, NF_BAD_CELL, NF_NO_KERNEL, NF_NO_MEMORY or
 * NF_CANCELLED. Its outputs are then unspecified, unless it says otherwise. */
#ifndef NINEFOLD_SOLVE_H
#define NINEFOLD_SOLVE_H

#include "grid.h"

typedef struct nf_answer {
    nf_verdict verdict;
    nf_grid solution; /* all blank if the call has no solution to give */
    nf_clash clash;   /* set if the verdict is NF_INVALID */
} nf_answer;

/* Solves `puzzle` and proves the solution unique. Only NF_UNIQUE comes with a solution. */
NF_API nf_status nf_solve(const nf_grid *puzzle, const nf_options *options, nf_answer *answer);
NF_API nf_status nf_solve_marks(const nf_marks *puzzle, const nf_options *options,
                                nf_answer *answer);

/* As nf_solve, but NF_MULTIPLE also comes with a solution: the smallest, read as 81 digits. */
NF_API nf_status nf_solve_any(const nf_grid *puzzle, const nf_options *options, nf_answer *answer);
NF_API nf_status nf_solve_any_marks(const nf_marks *puzzle, const nf_options *options,
                                    nf_answer *answer);

/* Solves `count` puzzles, faster than one call at a time. verdicts[i] receives an nf_verdict,
 * and solutions[i] the solution if that is NF_UNIQUE or else a blank grid. `solutions` may be
 * NULL, and must not overlap `puzzles`.
 *
 * On NF_BAD_CELL the outputs are complete, with NF_INVALID for each puzzle at fault. */
NF_API nf_status nf_solve_batch(const nf_grid *puzzles, size_t count, const nf_options *options,
                                nf_grid *solutions, uint8_t *verdicts);
NF_API nf_status nf_solve_batch_marks(const nf_marks *puzzles, size_t count,
                                      const nf_options *options, nf_grid *solutions,
                                      uint8_t *verdicts);

/* Fills a board of '1' to '9' and '.' in place (LeetCode 37). The board is left untouched unless
 * *verdict is NF_UNIQUE. Any other character is NF_BAD_CELL. */
NF_API nf_status nf_solve_board(char board[9][9], nf_verdict *verdict);

/* Counts the solutions of `puzzle`, stopping at `limit`; 0 means no limit. Clashing clues give
 * a count of 0. A large count is spread over the threads. */
NF_API nf_status nf_count(const nf_grid *puzzle, uint64_t limit, const nf_options *options,
                          uint64_t *solutions);
NF_API nf_status nf_count_marks(const nf_marks *puzzle, uint64_t limit, const nf_options *options,
                                uint64_t *solutions);

/* As nf_count, for `count` puzzles. A limit of 1 is the fastest test that a solution exists. */
NF_API nf_status nf_count_batch(const nf_grid *puzzles, size_t count, uint64_t limit,
                                const nf_options *options, uint64_t *solutions);
NF_API nf_status nf_count_batch_marks(const nf_marks *puzzles, size_t count, uint64_t limit,
                                      const nf_options *options, uint64_t *solutions);

/* Receives a solution, which is valid until it returns. Returning false ends the listing. */
typedef bool (*nf_solution_fn)(void *context, const nf_grid *solution);

/* Calls `visit` with each solution in ascending order, on the calling thread. Returns NF_OK
 * whether the solutions ran out or `visit` ended the listing. */
NF_API nf_status nf_enumerate(const nf_grid *puzzle, const nf_options *options,
                              nf_solution_fn visit, void *context);
NF_API nf_status nf_enumerate_marks(const nf_marks *puzzle, const nf_options *options,
                                    nf_solution_fn visit, void *context);

/* The same listing, for a caller that would rather pull. Use one from one thread at a time. */
typedef struct nf_solutions nf_solutions;

/* Starts a listing, which the caller must close. It keeps copies of `puzzle` and `options`. */
NF_API nf_status nf_solutions_open(const nf_grid *puzzle, const nf_options *options,
                                   nf_solutions **listing);
NF_API nf_status nf_solutions_open_marks(const nf_marks *puzzle, const nf_options *options,
                                         nf_solutions **listing);

/* Writes the next solution and sets *found, or clears *found if there are no more. After
 * NF_CANCELLED, another call carries on from the same place. */
NF_API nf_status nf_solutions_next(nf_solutions *listing, nf_grid *solution, bool *found);

/* Frees `listing`, which may be NULL. */
NF_API void nf_solutions_close(nf_solutions *listing);

/* The effort that nf_solve spends on one puzzle. Unlike results, it depends on the kernel. */
typedef struct nf_effort {
    uint64_t guesses;   /* times the search split a cell's candidates */
    uint64_t dead_ends; /* guesses, or the puzzle itself, that led to a contradiction */
    uint64_t sweeps;    /* passes of the box rule over the whole grid */
} nf_effort;

/* Searches `puzzle` up to its `limit`-th solution (0 for all), and reports the effort. */
NF_API nf_status nf_measure_effort(const nf_marks *puzzle, uint64_t limit,
                                   const nf_options *options, nf_effort *effort);

#endif
