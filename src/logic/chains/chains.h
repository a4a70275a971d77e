/* The chain techniques, as the ladder sees them. */
#ifndef NF_LOGIC_CHAINS_H
#define NF_LOGIC_CHAINS_H

#include "logic/board.h"

typedef struct nf_chains nf_chains;

/* Gets ready for a new puzzle, first allocating *chains if it is NULL. Returns false if memory ran
 * out. Each board must come from the one before by losing candidates. */
bool nf_chains_start(nf_chains **chains, const nf_grid *solution);

/* Frees `chains`, which may be NULL. */
void nf_chains_close(nf_chains *chains);

/* As a finder of techniques.h, for NF_X_CYCLE, which stands for all cycles and simple chains, or
 * for a technique from NF_NISHIO up. It leaves out the step's branches. */
nf_status nf_find_chain(nf_chains *chains, const nf_board *board, nf_technique technique,
                        const nf_options *options, nf_step *step);

/* Adds the branches to the step that was just found, whose `before` must be filled in. They last
 * until the next search. */
nf_status nf_record_chain(nf_chains *chains, nf_step *step);

#endif
