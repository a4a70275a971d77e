#include "logic/scale.h"

#include "ninefold/rate.h"

static const struct {
    uint8_t lowest, highest; /* for chains, both are before the bonus for size */
    const char *name;
} techniques[NF_TECHNIQUES] = {
    [NF_NO_TECHNIQUE] = {0, 0, "none"},
    [NF_HIDDEN_SINGLE] = {10, 10, "hidden single"},
    [NF_DIRECT_POINTING] = {17, 17, "direct pointing"},
    [NF_DIRECT_CLAIMING] = {19, 19, "direct claiming"},
    [NF_DIRECT_HIDDEN_PAIR] = {20, 20, "direct hidden pair"},
    [NF_NAKED_SINGLE] = {23, 23, "naked single"},
    [NF_DIRECT_HIDDEN_TRIPLE] = {25, 25, "direct hidden triple"},
    [NF_POINTING] = {26, 26, "pointing"},
    [NF_CLAIMING] = {28, 28, "claiming"},
    [NF_NAKED_PAIR] = {30, 30, "naked pair"},
    [NF_X_WING] = {32, 32, "X-Wing"},
    [NF_HIDDEN_PAIR] = {34, 34, "hidden pair"},
    [NF_NAKED_TRIPLE] = {36, 36, "naked triple"},
    [NF_SWORDFISH] = {38, 38, "swordfish"},
    [NF_HIDDEN_TRIPLE] = {40, 40, "hidden triple"},
    [NF_XY_WING] = {42, 42, "XY-Wing"},
    [NF_XYZ_WING] = {44, 44, "XYZ-Wing"},
    [NF_UNIQUE_LOOP] = {45, 53, "unique loop"},
    [NF_NAKED_QUAD] = {50, 50, "naked quad"},
    [NF_JELLYFISH] = {52, 52, "jellyfish"},
    [NF_HIDDEN_QUAD] = {54, 54, "hidden quad"},
    [NF_BUG] = {56, 62, "bivalue universal grave"},
    [NF_ALIGNED_PAIR] = {62, 62, "aligned pair exclusion"},
    [NF_X_CYCLE] = {65, 65, "X-cycle"},
    [NF_Y_CYCLE] = {65, 65, "Y-cycle"},
    [NF_X_CHAIN] = {66, 66, "X-chain"},
    [NF_MIXED_CYCLE] = {70, 70, "mixed cycle"},
    [NF_MIXED_CHAIN] = {70, 70, "mixed chain"},
    [NF_ALIGNED_TRIPLET] = {75, 75, "aligned triplet exclusion"},
    [NF_NISHIO] = {75, 75, "Nishio forcing chain"},
    [NF_MULTIPLE_CHAINS] = {80, 80, "multiple forcing chains"},
    [NF_DYNAMIC_CHAINS] = {85, 85, "dynamic forcing chains"},
    [NF_DYNAMIC_LEVEL_1] = {90, 90, "dynamic forcing chains, level 1"},
    [NF_DYNAMIC_LEVEL_2] = {95, 95, "dynamic forcing chains, level 2"},
    [NF_DYNAMIC_LEVEL_3] = {100, 100, "dynamic forcing chains, level 3"},
    [NF_DYNAMIC_LEVEL_4] = {105, 105, "dynamic forcing chains, level 4"},
    [NF_DYNAMIC_LEVEL_5] = {110, 110, "dynamic forcing chains, level 5"},
};

const char *nf_technique_name(nf_technique technique) {
    return (unsigned)technique < NF_TECHNIQUES ? techniques[technique].name : NULL;
}

unsigned nf_base_rating(nf_technique technique) {
    return techniques[technique].lowest;
}

/* A tenth for each of 4, 6, 8, 12, 16, 24, ... that size - 2 exceeds. */
unsigned nf_chain_rating(nf_technique technique, unsigned size) {
    if (size <= 6)
        return nf_base_rating(technique);
    unsigned exceeded = size - 3;
    unsigned octave = 31 - (unsigned)__builtin_clz(exceeded);
    return nf_base_rating(technique) + 2 * octave - 3 + (exceeded >> (octave - 1) & 1);
}

bool nf_rating_exists(unsigned rating) {
    if (rating >= nf_base_rating(NF_X_CYCLE))
        return rating <= NF_BEYOND_SCALE;
    if (rating == nf_base_rating(NF_DIRECT_CLAIMING))
        return false;
    for (int technique = NF_HIDDEN_SINGLE; technique < NF_X_CYCLE; technique++)
        if (techniques[technique].lowest <= rating && rating <= techniques[technique].highest)
            return true;
    return rating == NF_IN_BOX_RATING || rating == NF_IN_LINE_RATING;
}

nf_level nf_level_of(unsigned rating) {
    return (nf_level)((rating > 15) + (rating > 25) + (rating > 44) + (rating > 69));
}

const char *nf_level_name(nf_level level) {
    static const char *const names[NF_LEVELS] = {"easy", "medium", "hard", "expert", "extreme"};
    return (unsigned)level < NF_LEVELS ? names[level] : NULL;
}
