/* Rating puzzles on the Sudoku Explainer 1.2.1 scale, which docs/rating.md describes.
 *
 * Ratings are in tenths: 72 stands for 7.2. `options` may always be NULL. Besides NF_OK, any call
 * may return the errors of nf_solve. Its outputs are then unspecified, unless it says otherwise. */
#ifndef NINEFOLD_RATE_H
#define NINEFOLD_RATE_H

#include "step.h"

enum {
    NF_NO_MAXIMUM = 0,
    NF_BEYOND_SCALE = 200 /* the rating of a puzzle that the techniques cannot finish */
};

/* The numbers never change. */
typedef enum nf_level {
    NF_EASY = 0,   /* up to 1.5 */
    NF_MEDIUM = 1, /* up to 2.5 */
    NF_HARD = 2,   /* up to 4.4 */
    NF_EXPERT = 3, /* up to 6.9 */
    NF_EXTREME = 4
} nf_level;

enum { NF_LEVELS = 5 };

/* Unless the verdict is NF_UNIQUE and `exceeded` is false, all the other fields are zero. They
 * are also zero for a full grid, which takes no steps. */
typedef struct nf_rating {
    uint8_t verdict;                /* an nf_verdict */
    bool exceeded;                  /* ER is above the maximum asked for */
    uint8_t er;                     /* the highest rating of any step */
    uint8_t ep;                     /* the highest up to the first digit placed */
    uint8_t ed;                     /* the rating of the first step */
    uint8_t level;                  /* the nf_level of ER */
    uint8_t hardest;                /* the nf_technique of the first step that is rated ER */
    uint16_t counts[NF_TECHNIQUES]; /* the steps taken with each nf_technique */
} nf_rating;

/* Rates `puzzle` by the steps that nf_walk_next would take, without recording them.
 *
 * Unless `maximum` is NF_NO_MAXIMUM, stops as soon as ER is known to be above it, which saves
 * nearly all the time that a hard puzzle takes. Uses one thread, and under 256 MB. The progress
 * callback counts filled cells, out of 81. */
NF_API nf_status nf_rate(const nf_grid *puzzle, unsigned maximum, const nf_options *options,
                         nf_rating *rating);
NF_API nf_status nf_rate_marks(const nf_marks *puzzle, unsigned maximum, const nf_options *options,
                               nf_rating *rating);

/* Rates `count` puzzles, faster than one call at a time, and on several threads if asked.
 *
 * On NF_BAD_CELL the ratings are complete, with NF_INVALID for each puzzle at fault. */
NF_API nf_status nf_rate_batch(const nf_grid *puzzles, size_t count, unsigned maximum,
                               const nf_options *options, nf_rating *ratings);
NF_API nf_status nf_rate_batch_marks(const nf_marks *puzzles, size_t count, unsigned maximum,
                                     const nf_options *options, nf_rating *ratings);

/* The level of a puzzle whose ER is `rating`. */
NF_API nf_level nf_level_of(unsigned rating);

/* "easy", "medium", "hard", "expert" or "extreme"; NULL for any other value. */
NF_API const char *nf_level_name(nf_level level);

/* Whether any step can have `rating`. The scale has gaps, such as 1.3, 5.5 and 6.4. */
NF_API bool nf_rating_exists(unsigned rating);

#endif
