/* The candidates of a position, numbered in reading order, and the links between them.
 *
 * A *statement* says that a candidate is ON (true) or OFF (false). ON turns the candidate's
 * *rivals*, the others in its four units, OFF. OFF turns ON the last candidate left in a unit. */
#ifndef NF_LOGIC_CHAINS_WEB_H
#define NF_LOGIC_CHAINS_WEB_H

#include "logic/board.h"

enum { NF_MAX_CANDIDATES = 9 * NF_CELLS, NF_MAX_RIVALS = 8 + NF_PEERS, NF_SET_LANES = 6 };

static inline int nf_off(int candidate) {
    return 2 * candidate;
}

static inline int nf_on(int candidate) {
    return 2 * candidate + 1;
}

static inline bool nf_is_on(int statement) {
    return statement & 1;
}

static inline int nf_opposite(int statement) {
    return statement ^ 1;
}

static inline int nf_subject(int statement) {
    return statement >> 1;
}

/* A set of candidates. Only the web's first `lanes` vectors are in use, and that is nearly always
 * two, so the operations below do two before they look at the count. */
typedef union nf_set {
    nf_halves lanes[NF_SET_LANES];
    uint64_t words[2 * NF_SET_LANES];
} nf_set;

/* Evaluates `action` for each value of `lane`. */
#define NF_FOR_LANES(count, action)                                                                \
    do {                                                                                           \
        int lane = 0;                                                                              \
        (action);                                                                                  \
        lane = 1;                                                                                  \
        (action);                                                                                  \
        for (lane = 2; lane < (count); lane++)                                                     \
            (action);                                                                              \
    } while (0)

static inline bool nf_any_bit(nf_halves bits) {
    return (bits[0] | bits[1]) != 0;
}

static inline bool nf_set_has(const nf_set *set, unsigned candidate) {
    return set->words[candidate / 64] >> candidate % 64 & 1;
}

static inline void nf_set_add(nf_set *set, unsigned candidate) {
    set->words[candidate / 64] |= (uint64_t)1 << candidate % 64;
}

static inline void nf_set_copy(nf_set *to, const nf_set *from, int lanes) {
    NF_FOR_LANES(lanes, to->lanes[lane] = from->lanes[lane]);
}

static inline void nf_set_unite(nf_set *to, const nf_set *from, int lanes) {
    NF_FOR_LANES(lanes, to->lanes[lane] |= from->lanes[lane]);
}

static inline void nf_set_intersect(nf_set *to, const nf_set *from, int lanes) {
    NF_FOR_LANES(lanes, to->lanes[lane] &= from->lanes[lane]);
}

static inline void nf_set_subtract(nf_set *to, const nf_set *from, int lanes) {
    NF_FOR_LANES(lanes, to->lanes[lane] &= ~from->lanes[lane]);
}

static inline void nf_set_unite_common(nf_set *to, const nf_set *a, const nf_set *b, int lanes) {
    NF_FOR_LANES(lanes, to->lanes[lane] |= a->lanes[lane] & b->lanes[lane]);
}

static inline bool nf_sets_meet(const nf_set *a, const nf_set *b, int lanes) {
    nf_halves common = {0, 0};
    NF_FOR_LANES(lanes, common |= a->lanes[lane] & b->lanes[lane]);
    return nf_any_bit(common);
}

static inline bool nf_set_is_empty(const nf_set *set, int lanes) {
    return !nf_sets_meet(set, set, lanes);
}

/* Lists the members in ascending order, and returns how many there are. */
static inline int nf_set_list(const nf_set *set, int lanes, uint16_t *members) {
    int count = 0;
    for (int word = 0; word < 2 * lanes; word++)
        for (uint64_t bits = set->words[word]; bits; bits &= bits - 1)
            members[count++] = (uint16_t)(64 * word + __builtin_ctzll(bits));
    return count;
}

typedef struct nf_candidate {
    uint16_t units[4]; /* its cell, then its digit in its box, row and column */
    uint16_t bits[4];  /* its bit in the mask of each */
    uint8_t digit;
    uint8_t rivals_in_cell, rival_count;
    uint16_t rivals[NF_MAX_RIVALS]; /* in the order of its units, each once */
} nf_candidate;

typedef struct nf_web {
    int count, lanes;
    uint16_t members[NF_UNITS][9];
    nf_candidate candidates[NF_MAX_CANDIDATES];
    nf_set rivals[NF_MAX_CANDIDATES];
    nf_set house_rivals[NF_MAX_CANDIDATES]; /* those of its own digit */
} nf_web;

void nf_web_build(nf_web *web, const nf_units *units);

static inline int nf_cell_of(const nf_web *web, int candidate) {
    return web->candidates[candidate].units[0];
}

/* The first of the candidates at `positions` in `unit`. */
static inline int nf_first_member(const nf_web *web, int unit, unsigned positions) {
    return web->members[unit][nf_lowest(positions)];
}

/* The first unit that two rivals share. */
static inline int nf_shared_unit(const nf_web *web, int a, int b) {
    int kind = 0;
    while (web->candidates[a].units[kind] != web->candidates[b].units[kind])
        kind++;
    return web->candidates[a].units[kind];
}

/* Lists the units that have exactly two candidates, and returns how many there are. */
int nf_list_twofold_units(const nf_units *units, uint16_t list[NF_UNITS]);

#endif
