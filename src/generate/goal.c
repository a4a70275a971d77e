#include "generate/goal.h"

#include <limits.h>
#include <string.h>

static unsigned smaller(unsigned a, unsigned b) {
    return a < b ? a : b;
}

static unsigned larger(unsigned a, unsigned b) {
    return a > b ? a : b;
}

bool nf_narrow_to_scale(unsigned *lowest, unsigned *highest) {
    unsigned low = *lowest, high = smaller(*highest, NF_BEYOND_SCALE - 1);
    while (low <= high && !nf_rating_exists(low))
        low++;
    if (low > high)
        return false;
    while (!nf_rating_exists(high))
        high--;
    *lowest = low;
    *highest = high;
    return true;
}

bool nf_level_bounds(const char *name, unsigned *lowest, unsigned *highest) {
    *lowest = UINT_MAX;
    *highest = 0;
    for (unsigned rating = 0; rating < NF_BEYOND_SCALE; rating++)
        if (strcmp(name, nf_level_name(nf_level_of(rating))) == 0) {
            *lowest = smaller(*lowest, rating);
            *highest = rating;
        }
    return nf_narrow_to_scale(lowest, highest);
}

static nf_refusal set_ratings(const nf_request *request, nf_goal *goal) {
    unsigned low = request->min_rating, high = request->max_rating ? request->max_rating : UINT_MAX;
    if (low > high)
        return NF_RATINGS_REVERSED;
    if (low > NF_HIGHEST_KNOWN_RATING)
        return NF_RATING_UNHEARD_OF;
    if (!nf_narrow_to_scale(&low, &high))
        return NF_RATING_OFF_SCALE;
    if (request->level) {
        unsigned lowest, highest;
        if (!nf_level_bounds(request->level, &lowest, &highest))
            return NF_UNKNOWN_LEVEL;
        low = larger(low, lowest);
        high = smaller(high, highest);
        if (low > high)
            return NF_RATING_OUTSIDE_LEVEL;
    }
    /* With no ceiling, the rater can stop as soon as the floor is reached. */
    unsigned above = high + 1, top = UINT_MAX;
    bool rated = request->level || request->min_rating || request->max_rating;
    goal->min_rating = rated ? low : 0;
    goal->max_rating = nf_narrow_to_scale(&above, &top) ? high : NF_NO_RATING_LIMIT;
    return NF_ACCEPTED;
}

/* A quarter turn moves all cells but the centre in fours. The others fix a cell or more, and move
 * the rest in twos. */
static bool narrow_to_symmetry(nf_clue_symmetry symmetry, unsigned *low, unsigned *high) {
    if (symmetry == NF_SYMMETRY_ROTATE90) {
        while (*low % 4 > 1)
            ++*low;
        while (*high % 4 > 1)
            --*high;
    }
    return *low <= *high;
}

static nf_refusal set_clues(const nf_request *request, nf_goal *goal) {
    if (request->max_clues && request->min_clues > request->max_clues)
        return NF_CLUES_REVERSED;
    if (request->min_clues > NF_CELLS)
        return NF_TOO_MANY_CLUES;
    unsigned low = larger(request->min_clues, NF_FEWEST_CLUES);
    unsigned high = request->max_clues ? smaller(request->max_clues, NF_CELLS) : NF_CELLS;
    if (high < NF_FEWEST_CLUES)
        return NF_TOO_FEW_CLUES;
    if (!narrow_to_symmetry(request->symmetry, &low, &high))
        return NF_CLUES_BREAK_SYMMETRY;

    if (goal->max_rating == NF_LAST_CELL_RATING) {
        low = larger(low, NF_FEWEST_LAST_CELL_CLUES);
        if (!request->min_clues || low > high)
            return NF_RATING_NEEDS_CLUES;
    }
    if (goal->min_rating > 0) {
        bool last_cells = goal->min_rating == NF_LAST_CELL_RATING;
        high = smaller(high, last_cells ? NF_CELLS - 1 : NF_MOST_CLUES_BEYOND_LAST_CELL);
        if (low > high)
            return NF_RATING_NEEDS_BLANKS;
    }
    goal->min_clues = low;
    goal->max_clues = high;
    goal->most_aimed_at = request->min_clues && request->max_clues ? high : low;
    return NF_ACCEPTED;
}

nf_refusal nf_goal_of(const nf_request *request, nf_goal *goal) {
    /* The most clues for which searching beats drawing at random. */
    static const uint8_t rare_clues[] = {
        [NF_SYMMETRY_NONE] = 21,   [NF_SYMMETRY_ROTATE180] = 23, [NF_SYMMETRY_ROTATE90] = 25,
        [NF_SYMMETRY_MIRROR] = 23, [NF_SYMMETRY_FLIP] = 23,      [NF_SYMMETRY_DIAGONAL] = 22};
    if ((unsigned)request->symmetry >= sizeof rare_clues)
        return NF_UNKNOWN_SYMMETRY;
    nf_refusal refusal = set_ratings(request, goal);
    if (refusal == NF_ACCEPTED)
        refusal = set_clues(request, goal);
    if (refusal != NF_ACCEPTED)
        return refusal;
    goal->seed = request->seed;
    goal->budget = request->budget ? request->budget : NF_DEFAULT_CANDIDATES;
    goal->few_clues = goal->max_clues <= rare_clues[request->symmetry];
    goal->high_rating = goal->min_rating >= NF_RARE_RATING;
    nf_orbits_of(request->symmetry, &goal->orbits);
    return NF_ACCEPTED;
}
