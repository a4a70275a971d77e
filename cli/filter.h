/* What the commands that read puzzles share: a command makes the library call, and this does the
 * reading, the threads, the writing, the messages and the exit status. */
#ifndef CLI_FILTER_H
#define CLI_FILTER_H

#include "ninefold/result.h"
#include "ninefold/stream.h"
#include "options.h"
#include "outcome.h"

/* One thread's chunk of records, and its place to work on them. */
typedef struct batch {
    nf_chunk *chunk;
    const nf_input *input;
    const nf_grid *puzzles;
    const nf_marks *marks; /* the same puzzles, if any came as pencil marks; otherwise NULL */
    size_t count;
    const nf_options *options;
    nf_output output;
    uint16_t width; /* of the terminal, for wrapping words; or 0 */

    size_t index;     /* of the record being answered */
    nf_result result; /* for that record, with `record`, `puzzle` and `marks` filled in */

    nf_text text;  /* output that the chunk has not taken yet */
    nf_text lines; /* see start_lines */
    nf_text notes; /* see notes.h */
    uint64_t outcomes[OUTCOMES];

    /* What a batch call found, for each record. Only the pages in use take memory. */
    union {
        uint8_t verdicts[NF_CHUNK_LIMIT];
        bool flags[NF_CHUNK_LIMIT];
    };
    union {
        nf_grid grids[NF_CHUNK_LIMIT];
        nf_rating ratings[NF_CHUNK_LIMIT];
        uint64_t numbers[NF_CHUNK_LIMIT];
    };
} batch;

typedef struct filter {
    nf_output output;            /* `format`, `append` and `colour` come from the options */
    const char *solution_column; /* as in nf_read_options */
    size_t fewest, most;         /* as in nf_job */
    bool keeps_records;          /* its output is always appended, unless it is drawn */
    bool refuses_marks;
    bool answers_plainly; /* `answer` only prints what `prepare` left in `verdicts` and `grids` */
    bool draws;           /* on a terminal, a lone puzzle's result is drawn */

    /* Works on a whole batch, which may hold records that are no puzzles. May be NULL. */
    nf_status (*prepare)(batch *work);

    /* Answers the puzzle at `index` through emit and conclude. */
    nf_status (*answer)(batch *work);

    /* Adds to --stats. May be NULL. */
    void (*say_stats)(void);
} filter;

/* Chunks of quick puzzles start large enough to fill the solver's lanes. Those of slow ones stay
 * small, so that a few hard puzzles still spread over the threads. */
enum { QUICK_CHUNK = 64, SLOW_CHUNK = 256 };

/* Runs `task` over the operands, and returns the exit status. */
int run_filter(const filter *task);

/* A `prepare` that solves the batch into `verdicts` and `grids`. */
nf_status solve_batch(batch *work);

/* Writes `work->result`. */
nf_status emit(batch *work);

/* Counts the outcome of the record; call it once. */
static inline void conclude(batch *work, outcome what) {
    work->outcomes[what]++;
}

/* Both, with the name of the outcome as the result's word. */
nf_status emit_outcome(batch *work, outcome what);

/* For a result of several lines: returns the text to write them to, and their format and record
 * number. Call spill now and then if they may be many, and then finish_lines. */
nf_text *start_lines(batch *work, nf_format *format, uint64_t *number);
nf_status spill(batch *work);
nf_status finish_lines(batch *work);

/* Waits for the chunk's turn, as nf_chunk_await_turn does, and writes its output so far. */
nf_status take_turn(batch *work);

/* The number of a record, from 0 across all inputs. */
static inline uint64_t number_at(const batch *work, size_t index) {
    return work->chunk->records.records[index].number;
}

#endif
