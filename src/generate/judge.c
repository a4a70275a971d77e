/* The last stage of an attempt: rating the puzzle, and giving clues back if it has too few. */
#include "generate/attempt.h"

/* Rates only as far as it takes to tell. */
static nf_status compare_rating(const nf_workshop *shop, const nf_draft *draft, nf_fit *fit) {
    const nf_goal *goal = shop->goal;
    bool has_ceiling = goal->max_rating != NF_NO_RATING_LIMIT;
    *fit = NF_FITS;
    if (!has_ceiling && goal->min_rating <= NF_LAST_CELL_RATING)
        return NF_OK;
    nf_rating rating;
    unsigned maximum = has_ceiling ? goal->max_rating : goal->min_rating - 1;
    nf_status status = nf_rater_rate(shop->rater, &draft->puzzle, &draft->solution, maximum,
                                     shop->options, &rating);
    if (status != NF_OK)
        return status;
    if (rating.exceeded)
        *fit = has_ceiling ? NF_TOO_HARD : NF_FITS;
    else if (rating.er < goal->min_rating)
        *fit = NF_TOO_EASY;
    return NF_OK;
}

/* A hard puzzle with many clues is far too rare to draw, but a hard minimal one has many cells that
 * can be given away without touching its hardest step. */
static nf_status give_back_clues(const nf_workshop *shop, unsigned wanted, nf_attempt *attempt) {
    const nf_goal *goal = shop->goal;
    uint8_t order[NF_CELLS];
    nf_random_order(&attempt->random, order, goal->orbits.count);
    for (unsigned i = 0; i < goal->orbits.count && attempt->draft.clues < wanted; i++) {
        const nf_orbit *orbit = &goal->orbits.list[order[i]];
        nf_draft fuller = attempt->draft;
        fuller.clues += orbit->size;
        if (nf_orbit_is_given(orbit, &fuller.puzzle) || fuller.clues > goal->max_clues)
            continue;
        nf_orbit_give(orbit, &fuller.solution, &fuller.puzzle);
        attempt->candidates++;
        nf_fit fit;
        nf_status status = compare_rating(shop, &fuller, &fit);
        if (status != NF_OK)
            return status;
        if (fit == NF_FITS)
            attempt->draft = fuller;
    }
    return NF_OK;
}

nf_status nf_judge(const nf_workshop *shop, const nf_draft *draft, unsigned wanted,
                   nf_attempt *attempt, nf_fit *fit) {
    nf_status status = compare_rating(shop, draft, fit);
    if (status != NF_OK || *fit != NF_FITS)
        return status;
    attempt->draft = *draft;
    if (draft->clues < wanted)
        status = give_back_clues(shop, wanted, attempt);
    attempt->succeeded = attempt->draft.clues >= shop->goal->min_clues;
    return status;
}
