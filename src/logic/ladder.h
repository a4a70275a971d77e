/* The ladder: try the techniques from the easiest up, and take the first move on offer. Rating,
 * walking and generating all climb this one. */
#ifndef NF_LOGIC_LADDER_H
#define NF_LOGIC_LADDER_H

#include "logic/board.h"
#include "logic/chains/chains.h"

typedef struct nf_ladder {
    nf_board board;
    nf_grid solution;

    /* What has changed since each pattern technique last had nothing to offer. */
    nf_changes unseen[NF_BUG + 1];

    /* The planes when aligned pairs, and triplets, last had nothing to offer. */
    nf_cells aligned_in_vain[2][9];

    nf_chains *chains; /* NULL until a chain is needed; kept from one puzzle to the next */
    bool chains_are_current;
} nf_ladder;

/* Starts on a puzzle that the caller has loaded into the board. */
void nf_ladder_start(nf_ladder *ladder, const nf_grid *solution);

/* Finds the next step, without its chains or `before`, and does not apply it. It passes over
 * techniques below `lowest`, which must have no move, and those that always rate above `maximum`.
 * The technique is NF_NO_TECHNIQUE if there is no step. */
nf_status nf_ladder_find(nf_ladder *ladder, nf_technique lowest, unsigned maximum,
                         const nf_options *options, nf_step *step);

#endif
