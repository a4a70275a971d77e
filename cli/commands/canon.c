#include "filter.h"

static const example examples[] = {
    {"ninefold canon puzzles.txt | sort | uniq -c", "Count the copies of each puzzle."},
    {"ninefold canon --append puzzles.csv", "Add a key to group or join on."},
    {0},
};

static nf_status find_forms(batch *work) {
    return nf_canon_batch(work->puzzles, work->count, work->options, work->grids);
}

static nf_status answer(batch *work) {
    work->result.made = &work->grids[work->index];
    conclude(work, OUTCOME_DONE);
    return emit(work);
}

static int run(void) {
    return run_filter(&(filter){
        .output = {.kind = NF_RESULT_PUZZLE, .name = "canon", .with_original = true},
        .fewest = QUICK_CHUNK,
        .refuses_marks = true,
        .draws = true,
        .prepare = find_forms,
        .answer = answer,
    });
}

const command canon_command = {
    "canon",
    "print each puzzle's minlex form",
    "Prints the minlex form of each puzzle or full grid: the smallest string, blanks first, that "
    "any symmetry of rows, columns and digits makes of it. Two puzzles are equivalent exactly when "
    "their forms are equal.",
    NULL,
    examples,
    .run = run,
};
