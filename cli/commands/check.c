#include <string.h>

#include "filter.h"
#include "ninefold/solve.h"

static setting rules_only, solution;

static const cli_option options[] = {
    {"rules-only", &rules_only, .help = "print valid or invalid, without searching"},
    {"solution", &solution, "print wrong where this column or JSON key is not the solution",
     "COLUMN", .kind = VALUE_TEXT},
    {0},
};

static const example examples[] = {
    {"ninefold check -q puzzles.txt > /dev/null && echo proper", "Test a whole file."},
    {"ninefold check --solution solution --stats puzzles.csv", "Verify a data set's answers."},
    {0},
};

static nf_status find_verdicts(batch *work) {
    if (work->marks)
        return nf_solve_batch_marks(work->marks, work->count, work->options, NULL, work->verdicts);
    return nf_solve_batch(work->puzzles, work->count, work->options, NULL, work->verdicts);
}

static const nf_grid *claimed_solution(const batch *work) {
    return &work->chunk->records.solutions[work->index];
}

static nf_status answer_verdict(batch *work) {
    outcome verdict = work->verdicts[work->index];
    bool wrong = solution.given && verdict == OUTCOME_UNIQUE &&
                 memcmp(claimed_solution(work), &work->grids[work->index], sizeof(nf_grid)) != 0;
    return emit_outcome(work, wrong ? OUTCOME_WRONG : verdict);
}

static nf_status answer_rules(batch *work) {
    const nf_grid *puzzle = work->result.puzzle;
    bool valid;
    nf_status status = nf_check_rules(puzzle, &valid, NULL);
    if (status != NF_OK)
        return status;
    if (!valid)
        return emit_outcome(work, OUTCOME_INVALID);
    bool wrong = solution.given && !nf_is_solution(puzzle, claimed_solution(work));
    return emit_outcome(work, wrong ? OUTCOME_WRONG : OUTCOME_VALID);
}

static int run(void) {
    filter task = {
        .output = {.kind = NF_RESULT_VERDICT, .name = "verdict"},
        .solution_column = solution.text,
        .fewest = QUICK_CHUNK,
        .answer = answer_rules,
    };
    if (!rules_only.given) {
        task.prepare = solution.given ? solve_batch : find_verdicts;
        task.answer = answer_verdict;
        task.answers_plainly = !solution.given;
    }
    return run_filter(&task);
}

const command check_command = {
    "check",
    "say whether each puzzle has exactly one solution",
    "Prints unique, multiple, none, or invalid (two clues clash) for each puzzle.",
    options,
    examples,
    .run = run,
};
