#include "logic/ladder.h"

#include <string.h>

#include "logic/techniques.h"

/* The rows of the scale that are patterns. Some find the next technique too. */
static const struct {
    nf_technique technique;
    nf_finder *find;
} pattern_rows[] = {
    {NF_HIDDEN_SINGLE, nf_find_hidden_single},
    {NF_DIRECT_POINTING, nf_find_direct_intersection},
    {NF_DIRECT_HIDDEN_PAIR, nf_find_direct_hidden_set},
    {NF_NAKED_SINGLE, nf_find_naked_single},
    {NF_DIRECT_HIDDEN_TRIPLE, nf_find_direct_hidden_set},
    {NF_POINTING, nf_find_intersection},
    {NF_NAKED_PAIR, nf_find_naked_set},
    {NF_X_WING, nf_find_fish},
    {NF_HIDDEN_PAIR, nf_find_hidden_set},
    {NF_NAKED_TRIPLE, nf_find_naked_set},
    {NF_SWORDFISH, nf_find_fish},
    {NF_HIDDEN_TRIPLE, nf_find_hidden_set},
    {NF_XY_WING, nf_find_wing},
    {NF_XYZ_WING, nf_find_wing},
    {NF_UNIQUE_LOOP, nf_find_unique_loop},
    {NF_NAKED_QUAD, nf_find_naked_set},
    {NF_JELLYFISH, nf_find_fish},
    {NF_HIDDEN_QUAD, nf_find_hidden_set},
    {NF_BUG, nf_find_grave},
};

/* The rest, in which NF_X_CYCLE stands for all cycles and simple chains. */
static const nf_technique upper_rows[] = {
    NF_ALIGNED_PAIR,    NF_X_CYCLE,         NF_ALIGNED_TRIPLET, NF_NISHIO,
    NF_MULTIPLE_CHAINS, NF_DYNAMIC_CHAINS,  NF_DYNAMIC_LEVEL_1, NF_DYNAMIC_LEVEL_2,
    NF_DYNAMIC_LEVEL_3, NF_DYNAMIC_LEVEL_4, NF_DYNAMIC_LEVEL_5,
};

void nf_ladder_start(nf_ladder *ladder, const nf_grid *solution) {
    ladder->solution = *solution;
    memset(ladder->aligned_in_vain, 0, sizeof ladder->aligned_in_vain);
    memset(ladder->unseen, 0, sizeof ladder->unseen);
    ladder->chains_are_current = false;
}

static void take_changes(nf_ladder *ladder) {
    nf_board_refresh(&ladder->board);
    nf_changes changes = ladder->board.changes;
    ladder->board.changes = (nf_changes){0, 0};
    for (int technique = 0; technique <= NF_BUG; technique++) {
        ladder->unseen[technique].houses |= changes.houses;
        ladder->unseen[technique].digits |= changes.digits;
    }
}

static void find_aligned(nf_ladder *ladder, nf_technique technique, nf_step *step) {
    nf_cells *in_vain = ladder->aligned_in_vain[technique == NF_ALIGNED_TRIPLET];
    nf_cells changed = NF_NO_CELLS;
    for (int digit = 0; digit < 9; digit++)
        changed |= in_vain[digit] ^ ladder->board.planes[digit];
    if (!nf_find_aligned_exclusion(&ladder->board, technique, changed, step))
        memcpy(in_vain, ladder->board.planes, sizeof ladder->board.planes);
}

static nf_status find_chain(nf_ladder *ladder, nf_technique technique, const nf_options *options,
                            nf_step *step) {
    if (!ladder->chains_are_current) {
        if (!nf_chains_start(&ladder->chains, &ladder->solution))
            return NF_NO_MEMORY;
        ladder->chains_are_current = true;
    }
    return nf_find_chain(ladder->chains, &ladder->board, technique, options, step);
}

nf_status nf_ladder_find(nf_ladder *ladder, nf_technique lowest, unsigned maximum,
                         const nf_options *options, nf_step *step) {
    memset(step, 0, sizeof *step);
    if (nf_base_rating(lowest) > maximum)
        return NF_OK;
    take_changes(ladder);
    for (size_t row = 0; row < sizeof pattern_rows / sizeof pattern_rows[0]; row++) {
        nf_technique technique = pattern_rows[row].technique;
        if (technique < lowest)
            continue;
        if (nf_base_rating(technique) > maximum ||
            pattern_rows[row].find(&ladder->board, technique, ladder->unseen[technique], step))
            return NF_OK;
        ladder->unseen[technique] = (nf_changes){0, 0};
    }
    nf_status status = NF_OK;
    for (size_t row = 0; row < sizeof upper_rows / sizeof upper_rows[0]; row++) {
        nf_technique technique = upper_rows[row];
        if (status != NF_OK || step->technique || nf_base_rating(technique) > maximum)
            break;
        if (technique == NF_ALIGNED_PAIR || technique == NF_ALIGNED_TRIPLET)
            find_aligned(ladder, technique, step);
        else
            status = find_chain(ladder, technique, options, step);
    }
    return status;
}
