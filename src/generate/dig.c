/* A clue can go exactly when forbidding its digit in its cell leaves no solution, and an orbit
 * exactly when its clues can go one after another. Each dig runs on until it meets a clue that
 * quick tests cannot settle, and then the solver answers the questions of all in one batch. */
#include "generate/dig.h"

#include <assert.h>
#include <stdlib.h>

#include "generate/clues.h"
#include "ninefold/solve.h"

/* A dig under way. */
typedef struct site {
    nf_dig *dig;
    unsigned next;   /* the place in the order of the orbit being tried */
    unsigned lifted; /* how many of its cells are blank */
    nf_clues clues;
} site;

static void keep_orbit(site *at, const nf_orbits *orbits) {
    const nf_orbit *orbit = &orbits->list[at->dig->order[at->next++]];
    while (at->lifted > 0)
        nf_toggle_clue(&at->clues, orbit->cells[--at->lifted]);
}

/* Digs until only the solver can tell whether a clue may go. Returns false if the dig is over. */
static bool dig_to_question(site *at, const nf_orbits *orbits, nf_marks *question) {
    nf_dig *dig = at->dig;
    nf_clues *clues = &at->clues;
    while (at->next < orbits->count) {
        const nf_orbit *orbit = &orbits->list[dig->order[at->next]];
        if (at->lifted == orbit->size) {
            nf_orbit_clear(orbit, &dig->draft.puzzle);
            dig->draft.clues -= orbit->size;
            at->lifted = 0;
            at->next++;
            continue;
        }
        int cell = orbit->cells[at->lifted];
        if (!nf_is_clue(clues, cell) || dig->draft.clues < dig->floor + orbit->size) {
            at->next++;
            continue;
        }
        nf_toggle_clue(clues, cell);
        at->lifted++;
        unsigned rivals = nf_rivals_of(clues, cell);
        if (!rivals || nf_is_hidden_single(clues, cell))
            continue;
        if (nf_can_trade(clues, cell, rivals)) {
            keep_orbit(at, orbits);
            continue;
        }
        *question = clues->marks;
        question->cells[cell] = (uint16_t)rivals;
        return true;
    }
    return false;
}

typedef struct field {
    site *active[NF_MOST_DIGS];
    nf_marks questions[NF_MOST_DIGS];
    uint64_t other_solutions[NF_MOST_DIGS];
    site sites[];
} field;

static nf_status dig_in_lockstep(field *all, size_t active, const nf_orbits *orbits,
                                 const nf_options *options) {
    while (active > 0) {
        size_t asked = 0;
        for (size_t i = 0; i < active; i++)
            if (dig_to_question(all->active[i], orbits, &all->questions[asked]))
                all->active[asked++] = all->active[i];
        nf_status status =
            nf_count_batch_marks(all->questions, asked, 1, options, all->other_solutions);
        if (status != NF_OK)
            return status;
        for (size_t i = 0; i < asked; i++)
            if (all->other_solutions[i])
                keep_orbit(all->active[i], orbits);
        active = asked;
    }
    return NF_OK;
}

nf_status nf_dig_all(nf_dig *digs, size_t count, const nf_orbits *orbits,
                     const nf_options *options) {
    assert(count <= NF_MOST_DIGS);
    field *all = malloc(sizeof *all + count * sizeof(site));
    if (!all)
        return NF_NO_MEMORY;
    for (size_t i = 0; i < count; i++) {
        site *at = all->active[i] = &all->sites[i];
        at->dig = &digs[i];
        at->next = at->lifted = 0;
        nf_clues_from(&digs[i].draft.puzzle, &digs[i].draft.solution, &at->clues);
    }
    nf_status status = dig_in_lockstep(all, count, orbits, options);
    free(all);
    return status;
}
