#include "solve/tail/tail.h"

enum {
    MOST_PATIENCE = 1 << 23,
    STRAIN_PER_STEP = 256,
    STEPS_TO_SET_UP = 4,
    FEWEST_USEFUL_STEPS = 24
};

/* Each rescue doubles both the wait for the next and its budget, up to a cap, so that rescues that
 * fail cost about as much as the search between them. The first few can afford only matching. */
unsigned nf_relieve_strain(nf_strain *strain) {
    unsigned patience = strain->patience;
    *strain = (nf_strain){0, patience < MOST_PATIENCE ? 2 * patience : patience};
    return patience / STRAIN_PER_STEP;
}

static bool is_barren(const nf_node *node, const nf_marks *marks, nf_inquiry *inquiry) {
    nf_marks candidates;
    nf_marks_from_node(node, marks, &candidates);
    if (nf_house_is_overfull(&candidates))
        return true;
    if (inquiry->budget < FEWEST_USEFUL_STEPS)
        return false;
    inquiry->budget -= STEPS_TO_SET_UP;
    return nf_refute_by_scaling(&candidates, inquiry) ||
           nf_refute_by_learning(&candidates, inquiry);
}

/* Whatever descends from a barren node is barren, so bisection applies. */
size_t nf_first_barren_node(const nf_node *path, size_t stride, size_t count, const nf_marks *marks,
                            nf_inquiry *inquiry) {
    size_t low = 0, high = count;
    for (size_t probe = 0; low < high; probe = (low + high) / 2) {
        if (is_barren(&path[probe * stride], marks, inquiry))
            high = probe;
        else
            low = probe + 1;
    }
    return high;
}
