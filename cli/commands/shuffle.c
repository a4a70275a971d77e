#include <inttypes.h>

#include "console.h"
#include "filter.h"

static setting copies = {.number = 1}, seed, solution;

static const cli_option options[] = {
    {"number", &copies, "print N puzzles for each one (default 1)", "N", .least = 1,
     .kind = VALUE_NUMBER, .letter = 'n'},
    {"seed", &seed, "shuffle the same way each time (default: a new seed, shown by --stats)", "S",
     .kind = VALUE_NUMBER},
    {"solution", &solution, .help = "add the matching solution"},
    {0},
};

static const example examples[] = {
    {"ninefold shuffle -n 10 --seed 1 --solution puzzles.txt", "Make ten pairs from each puzzle."},
    {"ninefold shuffle -n 8 --append puzzles.csv", "Augment a table, keeping its other columns."},
    {0},
};

static nf_status answer(batch *work) {
    outcome verdict = solution.given ? work->verdicts[work->index] : OUTCOME_DONE;
    nf_transform transform;
    nf_grid puzzle, solved;
    nf_result *result = &work->result;
    result->made = &puzzle;
    result->transform = &transform;
    result->solution = verdict == OUTCOME_UNIQUE ? &solved : NULL;
    result->word = outcome_names[verdict];
    if (work->output.append)
        result->old_solution = &work->chunk->records.solutions[work->index];
    conclude(work, verdict);

    nf_status status = NF_OK;
    for (uint64_t copy = 0; copy < copies.number && status == NF_OK; copy++) {
        nf_transform_random(seed.number, result->record->number, copy, &transform);
        status = nf_transform_apply(&transform, result->puzzle, &puzzle);
        if (status == NF_OK && result->solution)
            status = nf_transform_apply(&transform, &work->grids[work->index], &solved);
        if (status == NF_OK)
            status = emit(work);
    }
    return status;
}

static void say_seed(void) {
    say("seed %" PRIu64, seed.number);
}

static int run(void) {
    seed.number = chosen_seed(&seed);
    return run_filter(&(filter){
        .output = {.kind = NF_RESULT_PUZZLE,
                   .name = solution.given ? "solution" : NULL,
                   .numbered = true,
                   .with_solution = solution.given},
        .solution_column = common.append.given ? "" : NULL,
        .fewest = copies.number == 1 ? QUICK_CHUNK : 1,
        .refuses_marks = true,
        .draws = copies.number == 1,
        .prepare = solution.given ? solve_batch : NULL,
        .answer = answer,
        .say_stats = say_seed,
    });
}

const command shuffle_command = {
    "shuffle",
    "print random equivalent puzzles",
    "Prints puzzles that are equivalent to each one, under random symmetries. With --append, the "
    "puzzle and its solution column are both changed where they stand, and the other columns are "
    "kept.",
    options,
    examples,
    .run = run,
};
