/* A request, checked and reduced to plain bounds and a way to meet them. */
#ifndef NF_GENERATE_GOAL_H
#define NF_GENERATE_GOAL_H

#include "generate/orbits.h"

enum {
    NF_FEWEST_CLUES = 17, /* proved by Gary McGuire, Bastian Tugemann and Gilles Civario */

    /* The 27 sums of the houses hold 21 independent equations, and filling the last cell of a
     * house uses one up. So a puzzle that needs nothing harder has at most 21 blanks. */
    NF_LAST_CELL_RATING = 10,
    NF_FEWEST_LAST_CELL_CLUES = NF_CELLS - 21,

    /* Unless every house has two blanks or none, one has a last cell; that takes four blanks. */
    NF_MOST_CLUES_BEYOND_LAST_CELL = NF_CELLS - 4,

    NF_USUAL_CLUES = 26, /* nine in ten random minimal puzzles have no more */
    NF_RARE_RATING = 90, /* from here on, searching beats drawing at random */
    NF_HIGHEST_KNOWN_RATING = 119,
    NF_NO_RATING_LIMIT = NF_BEYOND_SCALE
};

/* Why no puzzle can meet a request. */
typedef enum nf_refusal {
    NF_ACCEPTED,
    NF_UNKNOWN_SYMMETRY,
    NF_UNKNOWN_LEVEL,
    NF_CLUES_REVERSED,
    NF_TOO_FEW_CLUES,
    NF_TOO_MANY_CLUES,
    NF_CLUES_BREAK_SYMMETRY,
    NF_RATINGS_REVERSED,
    NF_RATING_UNHEARD_OF,
    NF_RATING_OFF_SCALE,
    NF_RATING_OUTSIDE_LEVEL,
    NF_RATING_NEEDS_CLUES,
    NF_RATING_NEEDS_BLANKS
} nf_refusal;

typedef struct nf_goal {
    uint64_t seed, budget;
    nf_orbits orbits;
    unsigned min_clues, max_clues;   /* counts that the symmetry allows */
    unsigned most_aimed_at;          /* each puzzle aims at a count from min_clues to this */
    unsigned min_rating, max_rating; /* ratings on the scale, or else 0 and NF_NO_RATING_LIMIT */
    bool few_clues, high_rating;     /* what makes it too rare to draw at random, if anything */
} nf_goal;

/* *goal is complete only if the request is accepted. */
nf_refusal nf_goal_of(const nf_request *request, nf_goal *goal);

/* The lowest and the highest rating of a level; false if no level has this name. */
bool nf_level_bounds(const char *name, unsigned *lowest, unsigned *highest);

/* Narrows a range to the ratings on the scale. Returns false, leaving it alone, if it has none. */
bool nf_narrow_to_scale(unsigned *lowest, unsigned *highest);

#endif
