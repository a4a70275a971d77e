/* Making new puzzles, and removing redundant clues from old ones.
 *
 * `options` may always be NULL. Besides NF_OK, a call that takes options may return
 * NF_BAD_ARGUMENT, NF_NO_KERNEL, NF_NO_MEMORY or NF_CANCELLED. */
#ifndef NINEFOLD_GENERATE_H
#define NINEFOLD_GENERATE_H

#include "rate.h"

/* How the clues lie on the grid. The numbers never change. */
typedef enum nf_clue_symmetry {
    NF_SYMMETRY_NONE = 0,
    NF_SYMMETRY_ROTATE180 = 1, /* a half turn, as in newspapers */
    NF_SYMMETRY_ROTATE90 = 2,  /* a quarter turn */
    NF_SYMMETRY_MIRROR = 3,    /* left to right */
    NF_SYMMETRY_FLIP = 4,      /* top to bottom */
    NF_SYMMETRY_DIAGONAL = 5   /* about the line from r1c1 to r9c9 */
} nf_clue_symmetry;

/* "none", "rotate180", "rotate90", "mirror", "flip" or "diagonal"; NULL for any other value. */
NF_API const char *nf_clue_symmetry_name(nf_clue_symmetry symmetry);

#define NF_DEFAULT_CANDIDATES 250000

/* What to make. Every puzzle has one solution, and meets all of the conditions given. A zeroed
 * struct asks for any minimal puzzle: one that has no clue to spare, or under a symmetry no set of
 * matching clues. Ranges include both ends, and an end of 0 is open. */
typedef struct nf_request {
    uint64_t seed;

    /* How many candidate puzzles in a row may fail before the run ends; 0 means
     * NF_DEFAULT_CANDIDATES. A larger budget gives the same puzzles, and then perhaps more. */
    uint64_t budget;

    const char *level;               /* a name that nf_level_name gives, or NULL for any */
    unsigned min_rating, max_rating; /* ER in tenths, as nf_rate gives it for the puzzle as made */
    unsigned min_clues, max_clues;   /* with `min_clues`, puzzles need not be minimal */
    nf_clue_symmetry symmetry;
} nf_request;

enum { NF_ADVICE_SIZE = 320 };

/* Whether `request` is refused because no puzzle can meet it. If so `reason`, unless NULL,
 * receives one line that says why and what would work; if not, an empty string. */
NF_API bool nf_request_refused(const nf_request *request, char reason[NF_ADVICE_SIZE]);

/* Writes one line for a run that ended in NF_EXHAUSTED: what ran out, and what to loosen. */
NF_API void nf_request_advice(const nf_request *request, char advice[NF_ADVICE_SIZE]);

/* Writes the first `count` puzzles of `request`, and their solutions unless `solutions` is NULL.
 * No two are equivalent. Puzzle k depends on the request alone: not on the platform, the options
 * or `count`. Progress counts puzzles made.
 *
 * Returns NF_BAD_ARGUMENT for a refused request, and NF_EXHAUSTED if the budget ran out. Whatever
 * the status, the first *made puzzles are good. `made` may be NULL. */
NF_API nf_status nf_generate(const nf_request *request, size_t count, const nf_options *options,
                             nf_grid *puzzles, nf_grid *solutions, size_t *made);

/* The same run, for a caller that takes the puzzles as they come. It remembers each in at most 60
 * bytes, so as not to repeat it. Use one from one thread at a time. */
typedef struct nf_generator nf_generator;

/* Starts a run, which the caller must close. It keeps copies of `request` and `options`.
 * Returns NF_BAD_ARGUMENT for a refused request. */
NF_API nf_status nf_generator_open(const nf_request *request, const nf_options *options,
                                   nf_generator **generator);

/* Waits for the next puzzle, then writes it and any others that are ready, up to `room` in all.
 * `room` is at least 1, and also says how far to work ahead: a few thousand keep many cores busy.
 * `solutions` may be NULL. Progress counts the puzzles of the whole run, with no total.
 *
 * *made is at least 1 on NF_OK, and otherwise 0. NF_EXHAUSTED ends the run; after NF_CANCELLED,
 * another call carries on with the same puzzles. */
NF_API nf_status nf_generator_next(nf_generator *generator, size_t room, nf_grid *puzzles,
                                   nf_grid *solutions, size_t *made);

/* How many candidates it took to make the puzzles handed out so far, and any that failed since. */
NF_API uint64_t nf_generator_candidates(const nf_generator *generator);

/* Frees `generator`, which may be NULL. */
NF_API void nf_generator_close(nf_generator *generator);

/* Removes each clue of `puzzle` in turn unless that would let in a second solution, so that
 * *minimal has none to spare. Clues go in reading order if `seed` is NULL, and else in a random
 * order. *minimal is blank unless *verdict is NF_UNIQUE. `minimal` may be `puzzle`.
 *
 * Returns NF_BAD_CELL for a cell above 9. */
NF_API nf_status nf_minimize(const nf_grid *puzzle, const uint64_t *seed, const nf_options *options,
                             nf_grid *minimal, nf_verdict *verdict);

/* As nf_minimize, for `count` puzzles and several times faster. verdicts[i] receives an nf_verdict.
 * With a seed, the order for puzzles[i] depends on it and on first_record + i alone, so a file may
 * be split into batches anywhere; nf_minimize uses record 0. `minimal` may be `puzzles`, but must
 * not otherwise overlap it. */
NF_API nf_status nf_minimize_batch(const nf_grid *puzzles, size_t count, const uint64_t *seed,
                                   uint64_t first_record, const nf_options *options,
                                   nf_grid *minimal, uint8_t *verdicts);

#endif
