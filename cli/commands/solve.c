#include <inttypes.h>
#include <stdatomic.h>

#include "console.h"
#include "filter.h"
#include "ninefold/classic.h"
#include "notes.h"

static setting any, all, limit = {.number = 1000000}, method, budget;
static _Atomic uint64_t calls, placements, undos;

static const cli_option options[] = {
    {"any", &any, .help = "print the smallest solution, even if there are several"},
    {"all", &all, .help = "print every solution, in ascending order"},
    {"limit", &limit, "with --all, stop at N solutions a puzzle (default 1000000; 0 for no limit)",
     "N", .kind = VALUE_NUMBER},
    {"method", &method, "use a classic method, which finds solutions in its own order", "METHOD",
     method_choice, .kind = VALUE_CHOICE},
    {"budget", &budget,
     "with --method, give up after N placements (default: a few seconds' worth; 0 for no limit)",
     "N", .kind = VALUE_NUMBER},
    {0},
};

static const example examples[] = {
    {"ninefold solve puzzles.txt", "Solve a file, on every core."},
    {"ninefold solve --format grid puzzles.txt", "Draw the solutions."},
    {"ninefold solve --all --limit 10 puzzles.txt", "List up to ten solutions of each puzzle."},
    {"ninefold solve --method dlx --stats puzzles.txt", "Use dancing links, and count the steps."},
    {0},
};

static nf_status emit_answer(batch *work, nf_verdict verdict, const nf_grid *solution) {
    work->result.solution = verdict == NF_UNIQUE ? solution : NULL;
    return emit_outcome(work, (outcome)verdict);
}

static nf_status answer_fast(batch *work) {
    nf_verdict verdict = work->verdicts[work->index];
    if (verdict != NF_MULTIPLE || !any.given)
        return emit_answer(work, verdict, &work->grids[work->index]);

    nf_result *result = &work->result;
    nf_answer answer;
    nf_status status = result->marks ? nf_solve_any_marks(result->marks, work->options, &answer)
                                     : nf_solve_any(result->puzzle, work->options, &answer);
    result->solution = &answer.solution;
    result->word = outcome_names[OUTCOME_MULTIPLE];
    conclude(work, OUTCOME_SOLVED);
    return status == NF_OK ? emit(work) : status;
}

static void add_counts(const nf_counts *counts) {
    calls += counts->calls;
    placements += counts->placements;
    undos += counts->undos;
}

static void say_counts(void) {
    say("%s: %" PRIu64 " calls, %" PRIu64 " placements, %" PRIu64 " undos",
        nf_method_name((nf_method)method.number), (uint64_t)calls, (uint64_t)placements,
        (uint64_t)undos);
}

static nf_status answer_classic(batch *work) {
    const nf_result *result = &work->result;
    nf_method chosen = (nf_method)method.number;
    uint64_t most = chosen_budget(&budget);
    nf_answer answer;
    nf_counts counts;
    nf_status status =
        result->marks
            ? nf_classic_solve_marks(result->marks, chosen, most, work->options, &answer, &counts)
            : nf_classic_solve(result->puzzle, chosen, most, work->options, &answer, &counts);
    if (status != NF_OK)
        return status;
    add_counts(&counts);
    return emit_answer(work, answer.verdict, &answer.solution);
}

typedef struct listing {
    batch *work;
    uint64_t printed;
    nf_status status;
} listing;

/* Asks for one solution past the limit, to report only a listing that really is cut short. */
static bool print_solution(void *context, const nf_grid *solution) {
    listing *list = context;
    if (limit.number && list->printed == limit.number) {
        note(list->work, "stopped at %" PRIu64 " solutions; raise --limit for the rest",
             limit.number);
        return false;
    }
    list->printed++;
    list->work->result.solution = solution;
    list->work->result.word = outcome_names[OUTCOME_SOLVED];
    list->status = emit(list->work);
    list->work->result.solution = NULL;
    return list->status == NF_OK && all.given;
}

static nf_status list_classic(listing *list, bool *gave_up) {
    const batch *work = list->work;
    nf_plan plan = {.method = (nf_method)method.number,
                    .budget = chosen_budget(&budget),
                    .on_solution = print_solution,
                    .context = list};
    nf_run run;
    nf_status status = work->result.marks
                           ? nf_classic_search_marks(work->result.marks, &plan, work->options, &run)
                           : nf_classic_search(work->result.puzzle, &plan, work->options, &run);
    if (status == NF_OK) {
        add_counts(&run.counts);
        *gave_up = run.ending == NF_ENDING_GAVE_UP;
    }
    return status;
}

static nf_status answer_listed(batch *work) {
    const nf_result *result = &work->result;
    listing list = {.work = work};
    bool gave_up = false, valid = true;
    nf_status status;
    if (method.given)
        status = list_classic(&list, &gave_up);
    else if (result->marks)
        status = nf_enumerate_marks(result->marks, work->options, print_solution, &list);
    else
        status = nf_enumerate(result->puzzle, work->options, print_solution, &list);
    if (status != NF_OK || list.status != NF_OK)
        return status != NF_OK ? status : list.status;

    if (gave_up)
        return emit_outcome(work, OUTCOME_GAVE_UP);
    if (list.printed > 0) {
        conclude(work, OUTCOME_SOLVED);
        return NF_OK;
    }
    status = nf_check_rules(result->puzzle, &valid, NULL);
    return status == NF_OK ? emit_outcome(work, valid ? OUTCOME_NONE : OUTCOME_INVALID) : status;
}

static int run(void) {
    if (any.given && all.given)
        refuse("--any asks for one solution and --all for every one; give one of them");
    if (limit.given && !all.given)
        refuse("--limit bounds a list of solutions; add --all");
    if (budget.given && !method.given)
        refuse("--budget bounds a classic method; add --method");

    filter task = {
        .output = {.kind = NF_RESULT_SOLUTION, .name = "solution", .numbered = all.given},
        .draws = !all.given,
        .say_stats = method.given ? say_counts : NULL,
    };
    if (all.given || (any.given && method.given)) {
        task.answer = answer_listed;
    } else if (method.given) {
        task.answer = answer_classic;
    } else {
        task.prepare = solve_batch;
        task.answer = answer_fast;
        task.answers_plainly = !any.given;
    }
    task.fewest = task.prepare ? QUICK_CHUNK : 1;
    task.most = task.prepare ? NF_CHUNK_LIMIT : SLOW_CHUNK;
    return run_filter(&task);
}

const command solve_command = {
    "solve",
    "print each puzzle's solution",
    "Prints the solution of each puzzle. One that does not have exactly one solution gets the "
    "verdict none, multiple or invalid (two clues clash) instead.",
    options,
    examples,
    .run = run,
};
