/* Hands out the successful attempts of a run in their order. Repeats and the budget are decided
 * here, one attempt at a time, so neither depends on how far the rounds have worked ahead. */
#include <stdlib.h>

#include "core/workers.h"
#include "generate/round.h"
#include "ninefold/symmetry.h"

struct nf_generator {
    nf_goal goal;
    nf_options options;
    nf_form_set *forms;
    nf_round round;
    size_t next;          /* the first attempt of the round that has not been looked at */
    uint64_t made, total; /* `total` is 0 when unknown */
    uint64_t candidates;
    uint64_t budget_left;
};

nf_status nf_generator_open(const nf_request *request, const nf_options *options,
                            nf_generator **generator) {
    if (!generator)
        return NF_BAD_ARGUMENT;
    *generator = NULL;
    nf_goal goal;
    if (!request || nf_goal_of(request, &goal) != NF_ACCEPTED)
        return NF_BAD_ARGUMENT;
    nf_form_set *forms = NULL;
    nf_status status = nf_check_options(options);
    if (status == NF_OK)
        status = nf_form_set_open(&forms);
    if (status != NF_OK)
        return status;
    nf_generator *run = malloc(sizeof *run);
    if (!run) {
        nf_form_set_close(forms);
        return NF_NO_MEMORY;
    }
    *run = (nf_generator){.goal = goal, .forms = forms, .budget_left = goal.budget};
    if (options)
        run->options = *options;
    *generator = run;
    return NF_OK;
}

void nf_generator_close(nf_generator *generator) {
    if (!generator)
        return;
    nf_form_set_close(generator->forms);
    free(generator->round.attempts);
    free(generator->round.forms);
    free(generator);
}

uint64_t nf_generator_candidates(const nf_generator *generator) {
    return generator->candidates;
}

/* The workers count attempts, which mean nothing to the caller. */
static bool report_puzzles(void *context, uint64_t attempts_done, uint64_t attempts) {
    (void)attempts_done;
    (void)attempts;
    const nf_generator *run = context;
    return nf_report(&run->options, run->made, run->total);
}

static nf_status work_ahead(nf_generator *run, size_t wanted) {
    nf_options options = {run->options.kernel, run->options.threads, report_puzzles, run};
    run->next = 0;
    return nf_next_round(&run->round, &run->goal, wanted, run->budget_left, &options);
}

/* Looks at the next attempt, and sets *draft if it gives a new puzzle within the budget. */
static nf_status take_attempt(nf_generator *run, const nf_draft **draft) {
    const nf_attempt *attempt = &run->round.attempts[run->next];
    bool affordable = attempt->candidates <= run->budget_left, is_new = false;
    if (attempt->succeeded && affordable) {
        nf_status status = nf_form_set_add(run->forms, &run->round.forms[run->next], 1, &is_new);
        if (status != NF_OK)
            return status;
    }
    uint64_t spent = affordable ? attempt->candidates : run->budget_left;
    run->next++;
    run->candidates += spent;
    run->budget_left = is_new ? run->goal.budget : run->budget_left - spent;
    *draft = is_new ? &attempt->draft : NULL;
    return NF_OK;
}

nf_status nf_generator_next(nf_generator *generator, size_t room, nf_grid *puzzles,
                            nf_grid *solutions, size_t *made) {
    if (made)
        *made = 0;
    if (!generator || room == 0 || !puzzles || !made)
        return NF_BAD_ARGUMENT;
    nf_status status = NF_OK;
    while (status == NF_OK && *made < room) {
        const nf_draft *draft = NULL;
        if (generator->budget_left == 0)
            status = NF_EXHAUSTED;
        else if (generator->next < generator->round.count)
            status = take_attempt(generator, &draft);
        else if (*made == 0)
            status = work_ahead(generator, room);
        else
            break;
        if (draft) {
            puzzles[*made] = draft->puzzle;
            if (solutions)
                solutions[*made] = draft->solution;
            ++*made;
            generator->made++;
        }
    }
    return *made > 0 ? NF_OK : status; /* what went wrong comes up again in the next call */
}

nf_status nf_generate(const nf_request *request, size_t count, const nf_options *options,
                      nf_grid *puzzles, nf_grid *solutions, size_t *made) {
    nf_generator *run = NULL;
    nf_status status =
        puzzles || count == 0 ? nf_generator_open(request, options, &run) : NF_BAD_ARGUMENT;
    size_t done = 0;
    for (size_t more = 0; status == NF_OK && done < count; done += more) {
        run->total = count;
        status = nf_generator_next(run, count - done, puzzles + done,
                                   solutions ? solutions + done : NULL, &more);
    }
    if (status == NF_OK && count > 0)
        nf_report(options, count, count);
    nf_generator_close(run);
    if (made)
        *made = done;
    return status;
}
