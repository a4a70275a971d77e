/* What the test programs share: cmocka, a slow solver to check against, and sample puzzles. */
#ifndef TESTS_TESTING_H
#define TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include <cmocka.h>

#include "core/random.h"
#include "ninefold/grid.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define assert_ok(call) assert_int_equal((call), NF_OK)
#define assert_grid_equal(a, b) assert_memory_equal((a)->cells, (b)->cells, NF_CELLS)

/* reference.c shares no code with the library. */

/* Counts solutions up to `limit`. *solution, if not NULL, receives one of them. */
uint64_t reference_count(const nf_marks *puzzle, uint64_t limit, nf_grid *solution);

/* *solution, if not NULL, receives the solution of a unique puzzle, or else a blank grid. */
nf_verdict reference_verdict(const nf_marks *puzzle, nf_grid *solution);

/* samples.c makes seeded puzzles with the reference solver. */

typedef enum sample_kind {
    SAMPLE_PROPER,    /* unique, with about 30 clues */
    SAMPLE_MINIMAL,   /* unique, with no clue to spare */
    SAMPLE_AMBIGUOUS, /* a proper puzzle less some clues; nearly always several solutions */
    SAMPLE_MUTATED,   /* a proper puzzle with a wrong clue that does not clash */
    SAMPLE_CLASHING,
    SAMPLE_EMPTY,
    SAMPLE_FULL,
    SAMPLE_ONE_BLANK,
    SAMPLE_BLANK_ROW,
    SAMPLE_KINDS
} sample_kind;

nf_grid sample_grid(nf_random *random, sample_kind kind);

/* Pencil marks around a full grid: unique, ambiguous or impossible. */
nf_marks sample_marks(nf_random *random);

/* A random equivalent of `grid`. Equal states of `random` apply the same symmetry. */
nf_grid sample_morph(nf_random *random, const nf_grid *grid);

/* The first 81 cells of `text`, which may have spaces between them. */
nf_grid grid_of(const char *text);
nf_marks marks_of(const nf_grid *grid);

/* shared.c */

/* Opens a file of the public test data, such as "puzzles/easy.txt", or says that the data is
 * missing and skips the test. */
FILE *open_shared(const char *name);

#endif
