#include "solve/tail/tail.h"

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
