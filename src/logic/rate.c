#include "ninefold/rate.h"

#include <stdlib.h>

#include "core/workers.h"
#include "logic/ladder.h"
#include "logic/rater.h"
#include "logic/techniques.h"
#include "ninefold/solve.h"

struct nf_rater {
    nf_ladder ladder;
};

nf_rater *nf_rater_open(void) {
    nf_rater *rater = malloc(sizeof *rater);
    if (rater)
        rater->ladder.chains = NULL;
    return rater;
}

void nf_rater_close(nf_rater *rater) {
    if (rater)
        nf_chains_close(rater->ladder.chains);
    free(rater);
}

/* Until a digit is placed, `ep` stays 0. */
static void count_steps(nf_rating *rating, nf_technique technique, unsigned value, int steps,
                        bool places) {
    rating->counts[technique] += steps;
    if (value > rating->er) {
        rating->er = (uint8_t)value;
        rating->hardest = (uint8_t)technique;
    }
    if (!rating->ed)
        rating->ed = rating->er;
    if (!rating->ep && places)
        rating->ep = rating->er;
}

/* Hidden singles never stop being singles, so their order matters only in that an easier kind goes
 * first; and that matters only while it could still change a rating. */
static void place_hidden_singles(nf_board *board, nf_rating *rating) {
    static const uint8_t kinds[] = {NF_LAST_CELL_RATING, NF_IN_BOX_RATING, NF_IN_LINE_RATING};
    for (int kind = rating->er >= NF_IN_LINE_RATING ? 2 : 0; kind < 3; kind++) {
        int placed = nf_any_cell(board->empty) ? nf_place_hidden_singles(board, kinds[kind]) : 0;
        if (placed)
            count_steps(rating, NF_HIDDEN_SINGLE, kinds[kind], placed, true);
    }
}

static nf_status rate_board(nf_ladder *ladder, const nf_grid *solution, unsigned maximum,
                            const nf_options *options, nf_rating *rating) {
    if (maximum == NF_NO_MAXIMUM)
        maximum = NF_BEYOND_SCALE;
    *rating = (nf_rating){.verdict = NF_UNIQUE};
    nf_ladder_start(ladder, solution);
    place_hidden_singles(&ladder->board, rating);
    while (nf_any_cell(ladder->board.empty) && rating->er <= maximum) {
        nf_step step;
        nf_status status = nf_ladder_find(ladder, NF_DIRECT_POINTING, maximum, options, &step);
        if (status != NF_OK)
            return status;
        if (step.technique == NF_NO_TECHNIQUE) {
            count_steps(rating, NF_NO_TECHNIQUE, NF_BEYOND_SCALE, 0, true);
            break;
        }
        count_steps(rating, step.technique, step.rating, 1, step.placed_digit != 0);
        nf_board_apply(&ladder->board, &step);
        place_hidden_singles(&ladder->board, rating);
    }
    rating->level = (uint8_t)nf_level_of(rating->er);
    if (rating->er > maximum)
        *rating = (nf_rating){.verdict = NF_UNIQUE, .exceeded = true};
    return NF_OK;
}

nf_status nf_rater_rate(nf_rater *rater, const nf_grid *puzzle, const nf_grid *solution,
                        unsigned maximum, const nf_options *options, nf_rating *rating) {
    nf_board_load(&rater->ladder.board, puzzle);
    return rate_board(&rater->ladder, solution, maximum, options, rating);
}

/* Puzzles of one kind or the other. */
typedef struct job {
    const nf_grid *grids;
    const nf_marks *marks;
    unsigned maximum;
    nf_rating *ratings;
} job;

static nf_status rate_item(nf_ladder *ladder, const job *batch, size_t item,
                           const nf_grid *solution, const nf_options *options) {
    if (batch->grids) {
        nf_board_load(&ladder->board, &batch->grids[item]);
    } else {
        nf_grid placed;
        nf_grid_from_marks(&batch->marks[item], &placed);
        nf_board_load(&ladder->board, &placed);
        nf_board_restrict(&ladder->board, &batch->marks[item]);
    }
    return rate_board(ladder, solution, batch->maximum, options, &batch->ratings[item]);
}

static nf_status rate_one(const job *single, const nf_options *options) {
    if (!single->ratings)
        return NF_BAD_ARGUMENT;
    nf_answer answer;
    nf_status status = single->grids ? nf_solve(single->grids, options, &answer)
                                     : nf_solve_marks(single->marks, options, &answer);
    if (status != NF_OK)
        return status;
    if (answer.verdict != NF_UNIQUE) {
        *single->ratings = (nf_rating){.verdict = (uint8_t)answer.verdict};
        return NF_OK;
    }
    nf_ladder ladder;
    ladder.chains = NULL;
    status = rate_item(&ladder, single, 0, &answer.solution, options);
    nf_chains_close(ladder.chains);
    return status;
}

nf_status nf_rate(const nf_grid *puzzle, unsigned maximum, const nf_options *options,
                  nf_rating *rating) {
    return rate_one(&(job){puzzle, NULL, maximum, rating}, options);
}

nf_status nf_rate_marks(const nf_marks *puzzle, unsigned maximum, const nf_options *options,
                        nf_rating *rating) {
    return rate_one(&(job){NULL, puzzle, maximum, rating}, options);
}

/* Runs are long enough for the solver's batch kernel, unless that would leave threads idle. */
enum { LONGEST_RUN = 64, RUNS_PER_THREAD = 32 };

static nf_status rate_run(nf_ladder *ladder, const job *batch, size_t begin, size_t end,
                          const nf_options *options) {
    nf_grid solutions[LONGEST_RUN];
    uint8_t verdicts[LONGEST_RUN];
    size_t count = end - begin;
    nf_status status =
        batch->grids
            ? nf_solve_batch(batch->grids + begin, count, options, solutions, verdicts)
            : nf_solve_batch_marks(batch->marks + begin, count, options, solutions, verdicts);
    if (status == NF_BAD_CELL)
        status = NF_OK; /* reported once the batch is complete */
    for (size_t i = 0; i < count && status == NF_OK; i++) {
        if (verdicts[i] == NF_UNIQUE)
            status = rate_item(ladder, batch, begin + i, &solutions[i], options);
        else
            batch->ratings[begin + i] = (nf_rating){.verdict = verdicts[i]};
    }
    return status;
}

static nf_status rate_share(nf_worker *worker, void *batch) {
    nf_ladder ladder;
    ladder.chains = NULL;
    nf_status status = NF_OK;
    for (size_t begin, end; status == NF_OK && nf_worker_take(worker, &begin, &end);)
        status = rate_run(&ladder, batch, begin, end, nf_worker_options(worker));
    nf_chains_close(ladder.chains);
    return status;
}

static nf_status rate_batch(job *batch, size_t count, const nf_options *options) {
    if (count && (!batch->ratings || (!batch->grids && !batch->marks)))
        return NF_BAD_ARGUMENT;
    size_t run = count / RUNS_PER_THREAD / (options && options->threads ? options->threads : 1);
    run = run < 1 ? 1 : run > LONGEST_RUN ? LONGEST_RUN : run;
    nf_status status = nf_run_workers(options, count, run, rate_share, batch);
    for (size_t i = 0; i < count && status == NF_OK; i++) {
        if (batch->ratings[i].verdict != NF_INVALID)
            continue;
        if (batch->grids ? !nf_grid_in_range(&batch->grids[i])
                         : !nf_marks_in_range(&batch->marks[i]))
            status = NF_BAD_CELL;
    }
    return status;
}

nf_status nf_rate_batch(const nf_grid *puzzles, size_t count, unsigned maximum,
                        const nf_options *options, nf_rating *ratings) {
    return rate_batch(&(job){puzzles, NULL, maximum, ratings}, count, options);
}

nf_status nf_rate_batch_marks(const nf_marks *puzzles, size_t count, unsigned maximum,
                              const nf_options *options, nf_rating *ratings) {
    return rate_batch(&(job){NULL, puzzles, maximum, ratings}, count, options);
}
