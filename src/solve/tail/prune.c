#include "solve/tail/tail.h"

enum { MOST_PATIENCE = 1 << 20, STRAIN_PER_CONFLICT = 128 };

/* The first rescue tries only the cheap test. Each doubles both the wait for the next and its
 * budget, so that rescues that fail never take more than a fixed share of the time. */
unsigned nf_relieve_strain(nf_strain *strain) {
    unsigned patience = strain->patience;
    *strain = (nf_strain){0, patience < MOST_PATIENCE ? 2 * patience : patience};
    return patience > NF_FIRST_PATIENCE ? patience / STRAIN_PER_CONFLICT : 0;
}

static bool is_barren(const nf_node *node, const nf_marks *marks, unsigned conflicts) {
    nf_marks candidates;
    nf_marks_from_node(node, marks, &candidates);
    return nf_house_is_overfull(&candidates) ||
           (conflicts > 0 && nf_refute_by_learning(&candidates, conflicts));
}

/* Whatever descends from a barren node is barren, so bisection applies. */
size_t nf_first_barren_node(const nf_node *path, size_t stride, size_t count, const nf_marks *marks,
                            unsigned conflicts) {
    size_t low = 0, high = count;
    for (size_t probe = 0; low < high; probe = (low + high) / 2) {
        if (is_barren(&path[probe * stride], marks, conflicts))
            high = probe;
        else
            low = probe + 1;
    }
    return high;
}
