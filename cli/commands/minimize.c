#include "filter.h"
#include "ninefold/generate.h"

static setting seed;

static const cli_option options[] = {
    {"seed", &seed, "try the clues in a random order (default: reading order)", "S",
     .kind = VALUE_NUMBER},
    {0},
};

static const example examples[] = {
    {"ninefold minimize puzzles.txt", "Remove every clue that is not needed."},
    {"ninefold solve puzzles.txt | ninefold minimize --seed 7",
     "Make other puzzles with the same solutions."},
    {0},
};

/* A puzzle's order depends on its number, so the batch is cut wherever a line has none. */
static nf_status minimize_batch(batch *work) {
    const nf_record *records = work->chunk->records.records;
    nf_status status = NF_OK;
    for (size_t first = 0, end; first < work->count && status == NF_OK; first = end + 1) {
        for (end = first; end < work->count && records[end].kind < NF_RECORD_HEADER;)
            end++;
        status = nf_minimize_batch(work->puzzles + first, end - first,
                                   seed.given ? &seed.number : NULL, number_at(work, first),
                                   work->options, work->grids + first, work->verdicts + first);
    }
    return status;
}

static nf_status answer(batch *work) {
    outcome verdict = work->verdicts[work->index];
    work->result.made = verdict == OUTCOME_UNIQUE ? &work->grids[work->index] : NULL;
    return emit_outcome(work, verdict);
}

static int run(void) {
    return run_filter(&(filter){
        .output = {.kind = NF_RESULT_PUZZLE, .name = "minimal", .with_original = true},
        .fewest = QUICK_CHUNK,
        .refuses_marks = true,
        .draws = true,
        .prepare = minimize_batch,
        .answer = answer,
    });
}

const command minimize_command = {
    "minimize",
    "remove redundant clues",
    "Prints each puzzle without the clues that it does not need. One that does not have exactly "
    "one solution gets its verdict instead.",
    options,
    examples,
    .run = run,
};
