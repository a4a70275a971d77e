#include "ninefold/explain.h"
#include "filter.h"
#include "output.h"

static const example examples[] = {
    {"ninefold generate --level hard | ninefold explain", "Follow a solution from start to end."},
    {"ninefold explain --format grid puzzles.txt", "See the pencil marks at each step."},
    {0},
};

static bool watched;

/* A hard puzzle takes seconds, so someone at a terminal gets each step as it is found. */
static bool show_steps(void *context, uint64_t done, uint64_t total) {
    batch *work = context;
    if (work->text.length > 0 && take_turn(work) != NF_OK)
        return false;
    return !work->options->progress || work->options->progress(work->options->context, done, total);
}

static nf_status answer(batch *work) {
    const nf_result *result = &work->result;
    nf_wording wording = {.colour = work->output.colour, .width = work->width};
    nf_text *text = start_lines(work, &wording.format, &wording.record);
    nf_options options = *work->options;
    if (watched && result->record->number == 0) {
        options.progress = show_steps;
        options.context = work;
    }
    nf_verdict verdict;
    nf_status status =
        result->marks
            ? nf_write_explanation_marks(text, result->marks, &wording, &options, &verdict)
            : nf_write_explanation(text, result->puzzle, &wording, &options, &verdict);
    if (status != NF_OK)
        return status;
    conclude(work, (outcome)verdict);
    return finish_lines(work);
}

static int run(void) {
    watched = output_is_terminal();
    return run_filter(&(filter){
        .output = {.kind = NF_RESULT_LINES,
                   .name = "explanation",
                   .numbered = true,
                   .columns = NF_STEP_COLUMNS,
                   .word_column = "technique"},
        .most = SLOW_CHUNK,
        .answer = answer,
    });
}

const command explain_command = {
    "explain",
    "explain every step to the solution",
    "Prints every step to the solution: what to look at, why it follows, and what changes. "
    "--format grid adds the pencil marks with the pattern marked, and --format json has all that "
    "is needed to draw it.",
    NULL,
    examples,
    .run = run,
};
