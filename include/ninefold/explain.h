/* Steps, hints and ratings as words, drawings, CSV and JSON. docs/hints.md shows each format.
 *
 * Everything is appended to an nf_text, and is ASCII. A step or a rating must be one that the
 * library made. */
#ifndef NINEFOLD_EXPLAIN_H
#define NINEFOLD_EXPLAIN_H

#include "game.h"
#include "rate.h"
#include "write.h"

/* How to write an explanation or a hint. A zeroed struct, like NULL, gives plain words.
 *
 * NF_FORMAT_LINE is the words of each step. NF_FORMAT_GRID adds the pencil marks before it, with
 * the pattern marked; if brief, only the placed digits before the first. NF_FORMAT_CSV is a row for
 * each step or mistake, and NF_FORMAT_JSON an object, on a line of its own. */
typedef struct nf_wording {
    nf_format format;
    bool brief;      /* only the technique and where to look, in every format */
    bool colour;     /* NF_FORMAT_GRID may use the escape sequences of a terminal */
    uint16_t width;  /* the words of LINE and GRID wrap at this column; 0 for never */
    uint64_t record; /* the puzzle's number in CSV and JSON; 0 leaves it out of JSON */
} nf_wording;

/* Writes every step from `puzzle` to its solution, in whole lines, and always at least one. Unless
 * *verdict is NF_UNIQUE, that line is the verdict.
 *
 * The errors are those of nf_walk_open and nf_walk_next, and NF_NO_MEMORY if `text` has failed.
 * The steps found before an error stay in `text`. Whenever the progress callback runs, `text` ends
 * in a whole step, so the callback may print it and set its length to 0. */
NF_API nf_status nf_write_explanation(nf_text *text, const nf_grid *puzzle,
                                      const nf_wording *wording, const nf_options *options,
                                      nf_verdict *verdict);
NF_API nf_status nf_write_explanation_marks(nf_text *text, const nf_marks *puzzle,
                                            const nf_wording *wording, const nf_options *options,
                                            nf_verdict *verdict);

/* In the same way, writes the mistakes and steps of a hint. `board`, `givens` (which may be NULL)
 * and *verdict are as for the nf_hint_open call with the same ending. */
NF_API nf_status nf_write_hint(nf_text *text, const nf_grid *board, const nf_grid *givens,
                               const nf_wording *wording, const nf_options *options,
                               nf_verdict *verdict);
NF_API nf_status nf_write_hint_marks(nf_text *text, const nf_marks *board, const nf_grid *givens,
                                     const nf_wording *wording, const nf_options *options,
                                     nf_verdict *verdict);
NF_API nf_status nf_write_hint_position(nf_text *text, const nf_position *board,
                                        const nf_grid *givens, const nf_wording *wording,
                                        const nf_options *options, nf_verdict *verdict);

/* The first line of the CSV of explanations and hints, without its newline. */
#define NF_STEP_COLUMNS "record,step,technique,rating,placed,removed,look,why,move"

/* Writes one step in whole lines, as it stands in an explanation whose `number`-th step it is. */
NF_API void nf_write_step(nf_text *text, const nf_step *step, unsigned number,
                          const nf_wording *wording);

/* Writes one mistake in whole lines, as it stands in a hint. */
NF_API void nf_write_mistake(nf_text *text, const nf_mistake *mistake, const nf_wording *wording);

/* The parts of a step's words, from the one that gives least away. The numbers never change. */
typedef enum nf_stage {
    NF_STAGE_TITLE = 0, /* "Unique rectangle, type 1" */
    NF_STAGE_LOOK = 1,  /* where to look; names no cell that changes, and no digit to be placed */
    NF_STAGE_WHY = 2,   /* the reasoning; a chain takes a line for each link */
    NF_STAGE_MOVE = 3   /* "Place 5 in r4c7." */
} nf_stage;

/* Writes one stage of a step's words, with no newline at the end. */
NF_API void nf_write_stage(nf_text *text, const nf_step *step, nf_stage stage);

/* The fields that nf_write_rating writes in CSV. */
#define NF_RATING_COLUMNS "er,ep,ed,level"

/* Writes a rating that was made with `maximum`, with no newline.
 *
 *   LINE, GRID  7.2/1.2/1.2 extreme      >4.4        multiple
 *   CSV         7.2,1.2,1.2,extreme      >4.4,,,     multiple,,,
 *   JSON        {"verdict":"unique","er":7.2,"ep":1.2,"ed":1.2,"level":"extreme",
 *                "hardest":"mixed chain","counts":{"hidden single":52,"mixed chain":1}}
 *               {"verdict":"unique","above":4.4}     {"verdict":"multiple"} */
NF_API void nf_write_rating(nf_text *text, const nf_rating *rating, unsigned maximum,
                            nf_format format);

/* The members of that JSON object without its braces, for a caller that has more to add. */
NF_API void nf_write_rating_members(nf_text *text, const nf_rating *rating, unsigned maximum);

#endif
