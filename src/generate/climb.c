/* The attempt for rare requests: a best-first search from near misses.
 *
 * A pool holds the nearest misses so far. Each step takes one orbit out of the best, finds the
 * swaps that make it unique again, and digs those to minimal. Digging is what loses clues; a
 * falling reach is what leads to high ratings. Every climb starts from fresh random puzzles and
 * ends at its first success, so the puzzles of a run are no relatives of each other. */
#include <stdlib.h>

#include "core/workers.h"
#include "generate/attempt.h"
#include "generate/reach.h"
#include "generate/swaps.h"

enum {
    POOL = 256,
    BROOD = 64,       /* puzzles to start from, and the most that one step adds */
    MEMORY = 1 << 16, /* puzzles remembered, so as not to walk in circles */

    /* A climb is given up after this many candidates without a nearer miss. The reach improves in
     * small steps or not at all, while losing a clue takes a long walk on level ground. */
    PATIENCE_FOR_RATING = 3000,
    PATIENCE_FOR_CLUES = 20000,
    MOST_RATINGS = 64, /* and after this many high ratings, each worth hundreds of candidates */

    MISS_PER_CLUE = 100
};

typedef struct near_miss {
    nf_draft draft;
    unsigned reach;
    uint64_t born; /* the newest of equals goes first, which keeps the search on the move */
    uint8_t order[NF_CELLS];
    uint8_t next; /* the place in the order of the next orbit to take out */
} near_miss;

typedef struct climb {
    const nf_workshop *shop;
    nf_attempt *attempt;
    unsigned aim; /* the reach at which the rating should fit; lowered each time it does not */
    unsigned ratings;
    unsigned nearest;
    uint64_t nearest_at;
    size_t pool_size, brood_size;
    near_miss pool[POOL];
    nf_dig brood[BROOD];
    nf_swaps swaps;
    uint32_t seen[MEMORY];
} climb;

/* The reach at which `rating` becomes likely. */
static unsigned reach_for(unsigned rating) {
    static const uint8_t from_9_0[] = {240, 190, 125, 70, 58, 50, 45, 40, 36, 33, 31,
                                       29,  28,  27,  26, 25, 24, 23, 22, 21, 20};
    unsigned index = rating - NF_RARE_RATING;
    return from_9_0[index < sizeof from_9_0 ? index : sizeof from_9_0 - 1];
}

static unsigned miss_of(const climb *search, const near_miss *entry) {
    const nf_goal *goal = search->shop->goal;
    unsigned clues = entry->draft.clues;
    unsigned miss = clues > goal->max_clues ? (clues - goal->max_clues) * MISS_PER_CLUE : 0;
    return miss + (entry->reach > search->aim ? entry->reach - search->aim : 0);
}

static bool is_better(const climb *search, const near_miss *a, const near_miss *b) {
    unsigned miss_a = miss_of(search, a), miss_b = miss_of(search, b);
    return miss_a != miss_b ? miss_a < miss_b : a->born > b->born;
}

static near_miss *find_in_pool(climb *search, bool best) {
    near_miss *found = search->pool;
    for (near_miss *entry = found + 1; entry < search->pool + search->pool_size; entry++)
        if (is_better(search, entry, found) == best)
            found = entry;
    return found;
}

static void add_to_pool(climb *search, near_miss *entry) {
    near_miss *place = &search->pool[search->pool_size];
    if (search->pool_size < POOL) {
        search->pool_size++;
    } else {
        place = find_in_pool(search, false);
        if (is_better(search, place, entry))
            return;
    }
    nf_random_order(&search->attempt->random, entry->order, search->shop->goal->orbits.count);
    *place = *entry;
}

/* A hash that is overwritten, or that two puzzles share, only sends the search another way. */
static bool is_first_visit(climb *search, const nf_grid *puzzle) {
    uint64_t hash = 0;
    for (int cell = 0; cell < NF_CELLS; cell++)
        hash = hash * 31 + puzzle->cells[cell];
    hash = nf_mix(hash);
    uint32_t *slot = &search->seen[hash % MEMORY], tag = (uint32_t)(hash >> 32);
    bool first = *slot != tag;
    *slot = tag;
    return first;
}

static bool is_over(const climb *search) {
    const nf_attempt *attempt = search->attempt;
    const nf_goal *goal = search->shop->goal;
    unsigned patience = goal->high_rating ? PATIENCE_FOR_RATING : PATIENCE_FOR_CLUES;
    return attempt->succeeded || attempt->candidates >= goal->budget ||
           attempt->candidates - search->nearest_at > patience || search->ratings >= MOST_RATINGS;
}

static nf_status weigh(climb *search, const nf_draft *draft) {
    const nf_goal *goal = search->shop->goal;
    near_miss entry = {.draft = *draft, .born = ++search->attempt->candidates};
    entry.reach = goal->high_rating ? nf_reach_of(draft) : 0;
    unsigned miss = miss_of(search, &entry);
    if (miss < search->nearest) {
        search->nearest = miss;
        search->nearest_at = entry.born;
    }
    if (miss == 0) {
        nf_fit fit;
        nf_status status = nf_judge(search->shop, draft, goal->min_clues, search->attempt, &fit);
        if (status != NF_OK)
            return status;
        search->ratings += goal->high_rating;
        if (fit == NF_TOO_EASY)
            search->aim -= (search->aim + 31) / 32;
        if (fit == NF_TOO_HARD && goal->high_rating)
            return NF_OK; /* its neighbours would be, too */
    }
    add_to_pool(search, &entry);
    return NF_OK;
}

static nf_status raise_brood(climb *search) {
    const nf_workshop *shop = search->shop;
    uint8_t clues[BROOD];
    for (size_t i = 0; i < search->brood_size; i++)
        clues[i] = search->brood[i].draft.clues;
    nf_status status =
        nf_dig_all(search->brood, search->brood_size, &shop->goal->orbits, shop->options);
    for (size_t i = 0; status == NF_OK && i < search->brood_size && !is_over(search); i++) {
        const nf_draft *draft = &search->brood[i].draft;
        if (draft->clues == clues[i] || is_first_visit(search, &draft->puzzle))
            status = weigh(search, draft);
    }
    return status;
}

static void adopt_swaps(climb *search) {
    const nf_swaps *swaps = &search->swaps;
    nf_random *random = &search->attempt->random;
    size_t first = nf_random_below(random, (uint32_t)swaps->count);
    search->brood_size = 0;
    for (size_t i = 0; i < swaps->count && search->brood_size < BROOD; i++) {
        size_t index = (first + i) % swaps->count;
        const nf_grid *puzzle = &swaps->puzzles[index];
        if (!is_first_visit(search, puzzle))
            continue;
        nf_dig *dig = &search->brood[search->brood_size++];
        *dig = (nf_dig){.draft = {*puzzle, swaps->solutions[index], nf_count_clues(puzzle)}};
        nf_random_order(random, dig->order, search->shop->goal->orbits.count);
    }
}

static nf_status take_step(climb *search) {
    const nf_orbits *orbits = &search->shop->goal->orbits;
    near_miss *parent = find_in_pool(search, true);
    while (parent->next < orbits->count &&
           !nf_orbit_is_given(&orbits->list[parent->order[parent->next]], &parent->draft.puzzle))
        parent->next++;
    if (parent->next == orbits->count) {
        *parent = search->pool[--search->pool_size];
        return NF_OK;
    }
    const nf_orbit *out = &orbits->list[parent->order[parent->next++]];
    search->attempt->candidates++;
    nf_status status = nf_find_swaps(&parent->draft.puzzle, out, orbits, &search->attempt->random,
                                     search->shop->options, &search->swaps);
    if (status != NF_OK)
        return status;
    adopt_swaps(search);
    return raise_brood(search);
}

nf_status nf_climb(const nf_workshop *shop, nf_attempt *attempt) {
    climb *search = calloc(1, sizeof *search);
    if (!search)
        return NF_NO_MEMORY;
    search->shop = shop;
    search->attempt = attempt;
    search->aim = shop->goal->high_rating ? reach_for(shop->goal->min_rating) : 0;
    search->nearest = UINT32_MAX;
    while (search->brood_size < BROOD)
        nf_plan_fresh_dig(shop->goal, &attempt->random, 0, &search->brood[search->brood_size++]);
    nf_status status = raise_brood(search);
    while (status == NF_OK && search->pool_size > 0 && !is_over(search))
        status = nf_report(shop->options, 0, 0) ? take_step(search) : NF_CANCELLED;
    free(search);
    return status;
}
