/* The second stage, for searches that are stuck.
 *
 * On a sparse grid, a contradiction among a few cells can sit unnoticed while the search tries
 * every filling of the rest. Three slower methods find such contradictions directly. They only ever
 * cut off branches that hold no solution, so they cannot change a result. */
#ifndef NF_SOLVE_TAIL_H
#define NF_SOLVE_TAIL_H

#include "core/workers.h"
#include "solve/node.h"

/* Dead ends since the last solution add up to strain. Even the hardest proper puzzles fail within
 * a few guesses, so the deep ones are the sign of a search that is stuck. */
typedef struct nf_strain {
    unsigned load, patience;
} nf_strain;

enum { NF_SHALLOW_DEPTH = 14, NF_DEEP_STRAIN = 16, NF_FIRST_PATIENCE = 1024 };

static inline nf_strain nf_no_strain(void) {
    return (nf_strain){0, NF_FIRST_PATIENCE};
}

static inline void nf_add_strain(nf_strain *strain, const nf_node *dead_end) {
    strain->load += dead_end->depth > NF_SHALLOW_DEPTH ? NF_DEEP_STRAIN : 1;
}

static inline bool nf_is_stuck(const nf_strain *strain) {
    return strain->load > strain->patience;
}

/* Clears the strain, and returns the budget of an nf_inquiry. */
unsigned nf_relieve_strain(nf_strain *strain);

/* Whether the cells of some house cannot all be given different digits (Hall's condition). */
bool nf_house_is_overfull(const nf_marks *marks);

/* The terms on which the two iterative methods work. */
typedef struct nf_inquiry {
    unsigned budget; /* the steps left, of some microseconds each */
    const nf_options *options;
    uint64_t done; /* for the progress callback */
    bool cancelled;
} nf_inquiry;

/* Pays for one more step of a call that has taken `steps`. A call may spend a third of the budget
 * that it finds, which leaves some for those that follow. */
static inline bool nf_inquiry_goes_on(nf_inquiry *inquiry, unsigned steps) {
    if (2 * steps >= inquiry->budget || inquiry->cancelled)
        return false;
    inquiry->budget--;
    inquiry->cancelled = steps % 256 == 0 && !nf_report(inquiry->options, inquiry->done, 0);
    return !inquiry->cancelled;
}

/* Each returns true if it proves that there is no solution. */
bool nf_refute_by_scaling(const nf_marks *marks, nf_inquiry *inquiry);
bool nf_refute_by_learning(const nf_marks *marks, nf_inquiry *inquiry);

/* The first of `count` nodes, `stride` apart and each a descendant of the one before, that can
 * be shown to have no solution; or `count`. `marks` are the puzzle's, and may be NULL. */
size_t nf_first_barren_node(const nf_node *path, size_t stride, size_t count, const nf_marks *marks,
                            nf_inquiry *inquiry);

#endif
