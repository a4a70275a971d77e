#include "filter.h"

static setting maximum = {.number = NF_NO_MAXIMUM};

static const cli_option options[] = {
    {"max", &maximum, "stop and print >R once a puzzle is known to be harder than R", "R",
     .kind = VALUE_RATING},
    {0},
};

static const example examples[] = {
    {"ninefold rate --append puzzles.txt", "Print each puzzle with its rating."},
    {"ninefold rate --max 4.4 puzzles.txt", "Spend no time on the hardest ones."},
    {"ninefold rate --format json puzzles.txt", "See which techniques each puzzle needs."},
    {0},
};

static nf_status rate_batch(batch *work) {
    unsigned most = (unsigned)maximum.number;
    if (work->marks)
        return nf_rate_batch_marks(work->marks, work->count, most, work->options, work->ratings);
    return nf_rate_batch(work->puzzles, work->count, most, work->options, work->ratings);
}

static nf_status answer(batch *work) {
    work->result.rating = &work->ratings[work->index];
    return emit_outcome(work, work->result.rating->verdict);
}

static int run(void) {
    return run_filter(&(filter){
        .output = {.kind = NF_RESULT_RATING, .name = "rating", .maximum = (unsigned)maximum.number},
        .most = SLOW_CHUNK,
        .prepare = rate_batch,
        .answer = answer,
    });
}

const command rate_command = {
    "rate",
    "rate each puzzle on the Sudoku Explainer scale",
    "Prints ER/EP/ED on the Sudoku Explainer 1.2.1 scale, and the level. ER rates the hardest "
    "step, EP the hardest up to the first digit placed, and ED the first step. By ER, the levels "
    "are easy to 1.5, medium to 2.5, hard to 4.4, expert to 6.9, and extreme from 7.0. A puzzle "
    "that does not have exactly one solution gets its verdict instead.",
    options,
    examples,
    .run = run,
};
