/* Our own random numbers, so that a seed means the same everywhere. The generator is SplitMix64,
 * by Guy Steele, Doug Lea and Christine Flood, with David Stafford's mixing constants. */
#ifndef NF_CORE_RANDOM_H
#define NF_CORE_RANDOM_H

#include <stdint.h>

typedef struct nf_random {
    uint64_t state;
} nf_random;

/* A bijection in which every input bit affects every output bit. */
static inline uint64_t nf_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

static inline uint64_t nf_random_next(nf_random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    return nf_mix(random->state);
}

/* Stream `index` of a seed. Giving each item its own stream keeps results independent of how
 * items are shared among threads. */
static inline nf_random nf_random_stream(uint64_t seed, uint64_t index) {
    nf_random root = {seed};
    nf_random branch = {nf_random_next(&root) ^ index};
    return (nf_random){nf_random_next(&branch)};
}

/* A number below `bound`, with a bias under bound / 2^32. */
static inline uint32_t nf_random_below(nf_random *random, uint32_t bound) {
    return (uint32_t)((nf_random_next(random) >> 32) * bound >> 32);
}

/* Fills `order` with a random permutation of 0 to count - 1. */
static inline void nf_random_order(nf_random *random, uint8_t *order, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        uint32_t other = nf_random_below(random, i + 1);
        order[i] = (uint8_t)i;
        order[i] = order[other];
        order[other] = (uint8_t)i;
    }
}

#endif
