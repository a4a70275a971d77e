#include "solve/kernel.h"

void nf_node_from_narrow(const nf_narrow_node *narrow, nf_node *node) {
#pragma GCC unroll 9
    for (unsigned box = 0; box < 9; box++)
        for (int triad = 0; triad < NF_BOX_TRIADS; triad++)
            node->triads[box][triad] = narrow->triads[triad][nf_lane_of_box(box)];
    node->spot = narrow->spot;
    node->untried = narrow->untried;
}

void nf_narrow_from_node(const nf_node *node, nf_narrow_node *narrow) {
    for (int triad = 0; triad < NF_BOX_TRIADS; triad++)
        for (int lane = 0; lane < NF_NARROW_LANES; lane++)
            narrow->triads[triad][lane] = NF_ALL_DIGITS;
#pragma GCC unroll 9
    for (unsigned box = 0; box < 9; box++)
        for (int triad = 0; triad < NF_BOX_TRIADS; triad++)
            narrow->triads[triad][nf_lane_of_box(box)] = node->triads[box][triad];
}

void nf_marks_from_node(const nf_node *node, const nf_marks *marks, nf_marks *result) {
    for (int cell = 0; cell < NF_CELLS; cell++) {
        const uint16_t *triads = node->triads[nf_box_of(cell)];
        result->cells[cell] = triads[nf_row_of(cell) % 3] & triads[3 + nf_column_of(cell) % 3] &
                              (marks ? marks->cells[cell] : NF_ALL_DIGITS);
    }
}
