/* Equivalent puzzles: canonical forms, removing duplicates, and shuffling.
 *
 * Two grids are equivalent if one becomes the other by transposing, by reordering the bands, the
 * stacks, the rows of a band or the columns of a stack, and by relabelling the digits. Any grid
 * will do here: it may be full or empty, and its clues may clash.
 *
 * `options` may always be NULL. Besides NF_OK, any call may return NF_BAD_ARGUMENT or NF_BAD_CELL,
 * and one that takes options NF_NO_KERNEL or NF_CANCELLED. Its outputs are then unspecified,
 * unless it says otherwise. */
#ifndef NINEFOLD_SYMMETRY_H
#define NINEFOLD_SYMMETRY_H

#include "grid.h"

/* Writes the minlex form of `puzzle`: its smallest equivalent, read as 81 digits with 0 for a
 * blank. Grids have the same form exactly when they are equivalent. `form` may be `puzzle`. */
NF_API nf_status nf_canon(const nf_grid *puzzle, const nf_options *options, nf_grid *form);

/* As nf_canon, for `count` puzzles. `forms` may be `puzzles`, but must not otherwise overlap. */
NF_API nf_status nf_canon_batch(const nf_grid *puzzles, size_t count, const nf_options *options,
                                nf_grid *forms);

/* A set of minlex forms, which compares all 81 cells. Beyond a fixed 64 KB it never needs more
 * than 60 bytes a form, even while it grows. Use one from one thread at a time. */
typedef struct nf_form_set nf_form_set;

/* Makes an empty set, which the caller must close. May return NF_NO_MEMORY. */
NF_API nf_status nf_form_set_open(nf_form_set **set);

/* Frees `set`, which may be NULL. */
NF_API void nf_form_set_close(nf_form_set *set);

/* The number of forms in `set`. */
NF_API size_t nf_form_set_size(const nf_form_set *set);

/* Adds `count` results of nf_canon, in order. is_new[i] says that forms[i] was not yet in the set;
 * `is_new` may be NULL. Many forms in one call are faster than one at a time.
 *
 * Returns NF_NO_MEMORY if memory runs out or the set would pass 2^31 forms. After any failure the
 * set is still usable, and may hold some of the forms. */
NF_API nf_status nf_form_set_add(nf_form_set *set, const nf_grid *forms, size_t count,
                                 bool *is_new);

/* nf_canon_batch followed by nf_form_set_add: is_new[i] says that puzzles[i] is equivalent to no
 * earlier puzzle, of this call or any other on `seen`. To find leaks between two data sets, pass
 * one of them first with a NULL `is_new`. */
NF_API nf_status nf_dedupe(nf_form_set *seen, const nf_grid *puzzles, size_t count,
                           const nf_options *options, bool *is_new);

/* One of the 1,218,998,108,160 symmetries. After the transposition, if any, row r of the result is
 * row rows[r] of the original and likewise for columns; digit d becomes digits[d - 1]. */
typedef struct nf_transform {
    bool transpose;
    uint8_t rows[9], columns[9]; /* 0 to 8, keeping each band and each stack together */
    uint8_t digits[9];           /* 1 to 9 */
} nf_transform;

/* Picks a symmetry uniformly, and independently for each `seed`, `record` and `copy`. The same
 * three numbers give the same symmetry on every platform. */
NF_API void nf_transform_random(uint64_t seed, uint64_t record, uint64_t copy,
                                nf_transform *transform);

/* Applies `transform`, which turns a puzzle and its solution into another such pair. `result` may
 * be `grid`. Returns NF_BAD_ARGUMENT if `transform` is not a symmetry. */
NF_API nf_status nf_transform_apply(const nf_transform *transform, const nf_grid *grid,
                                    nf_grid *result);

/* Writes `copies` random equivalents of each of `count` grids. results[i * copies + c] is grids[i]
 * under nf_transform_random(seed, first_record + i, c), so the same call on the solutions gives
 * the matching solutions. `results` must not overlap `grids`. */
NF_API nf_status nf_shuffle_batch(const nf_grid *grids, size_t count, size_t copies, uint64_t seed,
                                  uint64_t first_record, const nf_options *options,
                                  nf_grid *results);

#endif
