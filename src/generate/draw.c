/* The ordinary attempt: fill a grid, dig it in a random order, and see whether the puzzle fits. */
#include <stdlib.h>

#include "core/workers.h"
#include "generate/attempt.h"
#include "generate/fill.h"

/* Up to this rating, stopping a dig early makes a fit no less likely. */
enum { EASIEST_USUAL_RATING = 12 };

void nf_plan_fresh_dig(const nf_goal *goal, nf_random *random, unsigned floor, nf_dig *dig) {
    nf_fill_grid(random, &dig->draft.solution);
    dig->draft.puzzle = dig->draft.solution;
    dig->draft.clues = NF_CELLS;
    dig->floor = (uint8_t)floor;
    nf_random_order(random, dig->order, goal->orbits.count);
}

/* Where minimal puzzles have the count that is drawn, we would rather have a minimal one. */
static unsigned choose_clues(const nf_goal *goal, nf_random *random) {
    unsigned choices = goal->most_aimed_at - goal->min_clues + 1;
    unsigned clues = goal->min_clues + nf_random_below(random, choices);
    return clues > NF_USUAL_CLUES ? clues : goal->min_clues;
}

nf_status nf_draw(const nf_workshop *shop, nf_attempt *attempts, size_t count) {
    nf_dig *digs = malloc(count * sizeof *digs);
    if (!digs)
        return NF_NO_MEMORY;
    uint8_t wanted[NF_MOST_DIGS];
    const nf_goal *goal = shop->goal;
    bool stop_early = goal->min_rating <= EASIEST_USUAL_RATING;
    for (size_t i = 0; i < count; i++) {
        wanted[i] = (uint8_t)choose_clues(goal, &attempts[i].random);
        nf_plan_fresh_dig(goal, &attempts[i].random, stop_early ? wanted[i] : 0, &digs[i]);
    }
    nf_status status = nf_dig_all(digs, count, &goal->orbits, shop->options);
    for (size_t i = 0; status == NF_OK && i < count; i++) {
        attempts[i].candidates++;
        nf_fit fit;
        if (!nf_report(shop->options, i, count))
            status = NF_CANCELLED;
        else if (digs[i].draft.clues <= goal->max_clues)
            status = nf_judge(shop, &digs[i].draft, wanted[i], &attempts[i], &fit);
    }
    free(digs);
    return status;
}
