#include "logic/chains/chains.h"

/* The chain rows are not written yet: a puzzle that needs one is beyond the scale. */
bool nf_chains_start(nf_chains **chains, const nf_board *board, const nf_grid *solution) {
    (void)chains, (void)board, (void)solution;
    return true;
}

void nf_chains_close(nf_chains *chains) {
    (void)chains;
}

nf_status nf_find_chain(nf_chains *chains, const nf_board *board, nf_technique technique,
                        const nf_options *options, nf_step *step) {
    (void)chains, (void)board, (void)technique, (void)options, (void)step;
    return NF_OK;
}

nf_status nf_record_chain(nf_chains *chains, nf_step *step) {
    (void)chains, (void)step;
    return NF_OK;
}
