/* Chain moves, and the collecting of the best of them. */
#ifndef NF_LOGIC_CHAINS_MOVE_H
#define NF_LOGIC_CHAINS_MOVE_H

#include "logic/chains/web.h"

#define NF_NO_RANK UINT64_MAX

/* Just enough to trace a move's branches again, which few moves ever need. */
typedef struct nf_move {
    uint64_t rank; /* moves sort by this, as the scale prescribes */
    uint32_t size;
    uint8_t technique, form;
    uint16_t source;     /* the first assumption; for a cell or house move, the unit */
    uint16_t conclusion; /* a statement; for a cycle, the OFF that closes it */
    uint16_t last_on;    /* a cycle's statement before that one */
} nf_move;

/* A step wants the first move of all. An enclosing chain wants the first for each conclusion. */
typedef struct nf_harvest {
    bool wants_all;
    int count;
    uint16_t slots[2 * NF_MAX_CANDIDATES]; /* the conclusions that have a move */
    uint64_t ranks[2 * NF_MAX_CANDIDATES]; /* by conclusion; NF_NO_RANK if it has none */
    nf_move moves[2 * NF_MAX_CANDIDATES];  /* by conclusion */
} nf_harvest;

static inline void nf_harvest_clear(nf_harvest *harvest, bool wants_all) {
    harvest->wants_all = wants_all;
    while (harvest->count)
        harvest->ranks[harvest->slots[--harvest->count]] = NF_NO_RANK;
}

/* The rank that a move with this conclusion has to beat. */
static inline uint64_t nf_rank_to_beat(const nf_harvest *harvest, int conclusion) {
    return harvest->ranks[harvest->wants_all ? conclusion : 0];
}

static inline void nf_offer(nf_harvest *harvest, int conclusion, const nf_move *move) {
    int slot = harvest->wants_all ? conclusion : 0;
    if (move->rank >= harvest->ranks[slot])
        return;
    if (harvest->ranks[slot] == NF_NO_RANK)
        harvest->slots[harvest->count++] = (uint16_t)slot;
    harvest->ranks[slot] = move->rank;
    harvest->moves[slot] = *move;
}

#endif
