#include "console.h"
#include "filter.h"
#include "ninefold/solve.h"

/* A count that passes this takes long enough to deserve every thread. */
enum { LARGE_COUNT = 1000000 };

static setting limit = {.number = 1000000};
static unsigned threads;

static const cli_option options[] = {
    {"limit", &limit, "stop at N solutions (default 1000000; 0 for no limit)", "N",
     .kind = VALUE_NUMBER},
    {0},
};

static const example examples[] = {
    {"ninefold count --limit 100 puzzles.txt", "Count up to 100 solutions of each puzzle."},
    {"ninefold count --limit 0 puzzles.txt", "Count them all, however long it takes."},
    {0},
};

static uint64_t first_limit(void) {
    return limit.number == 0 || limit.number > LARGE_COUNT ? LARGE_COUNT : limit.number;
}

static nf_status count_small(batch *work) {
    if (work->marks)
        return nf_count_batch_marks(work->marks, work->count, first_limit(), work->options,
                                    work->numbers);
    return nf_count_batch(work->puzzles, work->count, first_limit(), work->options, work->numbers);
}

static bool show_count(void *context, uint64_t done, uint64_t total) {
    const nf_options *of_chunk = context;
    set_progress_detail(done, "solutions so far");
    return !of_chunk->progress || of_chunk->progress(of_chunk->context, done, total);
}

static nf_status count_large(batch *work) {
    nf_result *result = &work->result;
    nf_options all_threads = {work->options->kernel, threads, show_count, &work->chunk->options};
    nf_status status = take_turn(work);
    if (status == NF_OK)
        status = result->marks
                     ? nf_count_marks(result->marks, limit.number, &all_threads, &result->count)
                     : nf_count(result->puzzle, limit.number, &all_threads, &result->count);
    set_progress_detail(0, NULL);
    return status;
}

static nf_status answer(batch *work) {
    nf_result *result = &work->result;
    result->count = work->numbers[work->index];
    if (result->count == first_limit() && result->count != limit.number) {
        nf_status status = count_large(work);
        if (status != NF_OK)
            return status;
    }
    result->at_least = limit.number && result->count == limit.number;
    conclude(work, OUTCOME_DONE);
    return emit(work);
}

static int run(void) {
    threads = chosen_options().threads;
    return run_filter(&(filter){
        .output = {.kind = NF_RESULT_COUNT, .name = "count"},
        .prepare = count_small,
        .answer = answer,
    });
}

const command count_command = {
    "count",
    "count each puzzle's solutions",
    "Prints the number of solutions of each puzzle, or N+ where it stopped at the limit. Clashing "
    "clues give 0. A large count is spread over the threads.",
    options,
    examples,
    .run = run,
};
