/* Checks a step record against the board from the rules alone. It shares no code with the library,
 * and does not know the solution: a step passes only if its own pattern proves its move. */
#ifndef TESTS_EXPLAIN_AUDIT_H
#define TESTS_EXPLAIN_AUDIT_H

#include "ninefold/step.h"

/* Each returns NULL, or the condition that does not hold. */
const char *audit_step(const nf_step *step);
const char *audit_pattern(const nf_step *step);
const char *audit_chains(const nf_step *step);

#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition))                                                                          \
            return #condition;                                                                     \
    } while (0)

static inline unsigned bit(int digit) {
    return digit ? 1U << (digit - 1) : 0;
}

static inline int size_of(unsigned set) {
    return __builtin_popcount(set);
}

static inline bool within(unsigned set, unsigned superset) {
    return (set & ~superset) == 0;
}

static inline uint32_t houses_of(int cell) {
    int row = cell / 9, column = cell % 9;
    return 1U << row | 1U << (9 + column) | 1U << (18 + row / 3 * 3 + column / 3);
}

static inline bool lies_in(int cell, uint32_t houses) {
    return (houses_of(cell) & houses) != 0;
}

static inline bool sees(int a, int b) {
    return a != b && lies_in(a, houses_of(b));
}

#endif
