#include "console.h"
#include "filter.h"
#include "inputs.h"
#include "ninefold/explain.h"
#include "ninefold/solve.h"

static setting brief, givens;
static nf_grid original;

static const cli_option options[] = {
    {"brief", &brief, .help = "name the technique and where to look, without the answer"},
    {"givens", &givens, "the puzzle as it was set, or a file of it: first name the mistakes",
     "PUZZLE", .kind = VALUE_FILE},
    {0},
};

static const example examples[] = {
    {"ninefold hint", "Paste a position, and get the next step."},
    {"ninefold hint --brief --givens puzzle.txt position.txt", "Check my work, and nudge me."},
    {0},
};

static nf_status answer(batch *work) {
    const nf_result *result = &work->result;
    const nf_grid *start = givens.given ? &original : NULL;
    nf_wording wording = {
        .brief = brief.given, .colour = work->output.colour, .width = work->width};
    nf_text *text = start_lines(work, &wording.format, &wording.record);
    nf_verdict verdict;
    nf_status status =
        result->marks
            ? nf_write_hint_marks(text, result->marks, start, &wording, work->options, &verdict)
            : nf_write_hint(text, result->puzzle, start, &wording, work->options, &verdict);
    if (status != NF_OK)
        return status;
    conclude(work, (outcome)verdict);
    return finish_lines(work);
}

static nf_status take_givens(void *context, const nf_records *records) {
    (void)context;
    if (records->count > 1 || records->records[0].number > 0)
        refuse("--givens has several puzzles; give the one that the position comes from");
    if (records->records[0].kind != NF_RECORD_GRID)
        refuse("--givens has pencil marks or a verdict; give the 81 cells of a puzzle");
    original = records->grids[0];
    nf_answer found;
    nf_status status = nf_solve(&original, NULL, &found);
    if (status == NF_OK && found.verdict != NF_UNIQUE)
        say("the verdict '%s' is about --givens, not the position; give a puzzle with one solution",
            nf_verdict_name(found.verdict));
    return status;
}

static int run(void) {
    if (givens.given)
        read_option_input("--givens", givens.text, NULL, take_givens, NULL);
    return run_filter(&(filter){
        .output = {.kind = NF_RESULT_LINES,
                   .name = "hint",
                   .numbered = true,
                   .columns = NF_STEP_COLUMNS,
                   .word_column = "technique"},
        .most = SLOW_CHUNK,
        .answer = answer,
    });
}

const command hint_command = {
    "hint",
    "give the next step from a position",
    "Prints the next step from each position, which may have pencil marks. Without pencil marks "
    "it prints the steps up to the next placed digit.",
    options,
    examples,
    .run = run,
};
