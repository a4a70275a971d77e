/* Places the singles that follow from 128 assumptions at once, with one bit for each. */
#ifndef NF_LOGIC_FATES_H
#define NF_LOGIC_FATES_H

#include "logic/cells.h"

enum { NF_ASSUMPTIONS = 128 };

/* The assumptions under which a candidate is ON, and those under which it is not yet OFF. */
typedef struct nf_fate {
    nf_halves on, possible;
} nf_fate;

/* Settles one unit, whose candidates are `members`, and adds to *failed the assumptions that break
 * it. Returns those under which it changed something. */
static inline nf_halves nf_settle_unit(nf_fate *fates, const uint16_t *members, int size,
                                       nf_halves *failed) {
    nf_halves taken = {0, 0}, taken_twice = {0, 0}, some = {0, 0}, several = {0, 0};
    for (int i = 0; i < size; i++) {
        nf_fate member = fates[members[i]];
        taken_twice |= taken & member.on;
        taken |= member.on;
        several |= some & member.possible;
        some |= member.possible;
    }
    *failed |= taken_twice | ~some;
    for (int i = 0; i < size; i++) {
        nf_fate *member = &fates[members[i]];
        member->possible &= member->on | ~taken;
        member->on |= member->possible & ~several;
    }
    return (taken & several) | ~(taken | several);
}

#endif
