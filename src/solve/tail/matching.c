/* Matches each house's cells to its digits, by augmenting paths. */
#include "solve/tail/tail.h"

typedef struct matching {
    uint16_t owner[9]; /* the candidates of the cell that has each digit */
    unsigned taken, visited;
} matching;

/* Finds a digit for a cell, moving other cells to other digits if need be. */
static bool match(matching *m, unsigned candidates) {
    unsigned spare = candidates & ~m->taken;
    if (spare) {
        m->owner[__builtin_ctz(spare)] = (uint16_t)candidates;
        m->taken |= spare & -spare;
        return true;
    }
    for (unsigned rest; (rest = candidates & ~m->visited) != 0;) {
        int digit = __builtin_ctz(rest);
        m->visited |= 1U << digit;
        if (match(m, m->owner[digit])) {
            m->owner[digit] = (uint16_t)candidates;
            return true;
        }
    }
    return false;
}

bool nf_house_is_overfull(const nf_marks *marks) {
    for (int house = 0; house < NF_HOUSES; house++) {
        matching m = {{0}, 0, 0};
        for (int position = 0; position < 9; position++) {
            m.visited = 0;
            if (!match(&m, marks->cells[nf_house_cell(house, position)]))
                return true;
        }
    }
    return false;
}
