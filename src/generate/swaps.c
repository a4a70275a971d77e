#include "generate/swaps.h"

#include "core/geometry.h"
#include "ninefold/game.h"
#include "ninefold/solve.h"

/* The ways to fill an orbit are numbered like a number whose places are its cells. */
static void fill_orbit(const nf_orbit *orbit, const uint16_t *candidates, unsigned way,
                       nf_grid *puzzle) {
    for (int i = 0; i < orbit->size; i++) {
        unsigned digits = candidates[orbit->cells[i]], choices = (unsigned)nf_digit_count(digits);
        for (unsigned skip = way % choices; skip > 0; skip--)
            digits &= digits - 1;
        puzzle->cells[orbit->cells[i]] = (uint8_t)nf_lowest_digit(digits);
        way /= choices;
    }
}

static void list_trials(const nf_grid *rest, const nf_orbits *orbits, nf_random *random,
                        nf_swaps *swaps) {
    nf_position position;
    nf_pencil_in(rest, &position);
    unsigned share = NF_MOST_SWAPS / orbits->count;
    swaps->count = 0;
    for (const nf_orbit *in = orbits->list; in < orbits->list + orbits->count; in++) {
        unsigned ways = 1; /* none, if the orbit is given */
        for (int i = 0; i < in->size; i++)
            ways *= (unsigned)nf_digit_count(position.candidates[in->cells[i]]);
        unsigned first = nf_random_below(random, ways);
        for (unsigned way = 0; way < ways && way < share; way++) {
            nf_grid *trial = &swaps->puzzles[swaps->count++];
            *trial = *rest;
            fill_orbit(in, position.candidates, first + way, trial);
        }
    }
}

nf_status nf_find_swaps(const nf_grid *puzzle, const nf_orbit *out, const nf_orbits *orbits,
                        nf_random *random, const nf_options *options, nf_swaps *swaps) {
    nf_grid rest = *puzzle;
    nf_orbit_clear(out, &rest);
    list_trials(&rest, orbits, random, swaps);
    size_t trials = swaps->count;
    nf_status status =
        nf_solve_batch(swaps->puzzles, trials, options, swaps->solutions, swaps->verdicts);
    swaps->count = 0;
    for (size_t i = 0; status == NF_OK && i < trials; i++)
        if (swaps->verdicts[i] == NF_UNIQUE) {
            swaps->puzzles[swaps->count] = swaps->puzzles[i];
            swaps->solutions[swaps->count++] = swaps->solutions[i];
        }
    return status;
}
