/* A search loop: which single changes to a puzzle's clues leave it with exactly one solution?
 * All 729 neighbours go to the solver as one batch, on every core. */
#include <stdio.h>

#include <ninefold.h>

enum { NEIGHBOURS = 9 * NF_CELLS };

int main(void) {
    const char *text =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    static nf_grid neighbours[NEIGHBOURS];
    for (int i = 0; i < NEIGHBOURS; i++) {
        for (int cell = 0; cell < NF_CELLS; cell++)
            neighbours[i].cells[cell] = text[cell] == '.' ? 0 : (uint8_t)(text[cell] - '0');
        neighbours[i].cells[i / 9] = (uint8_t)(i % 9 + 1);
    }

    uint8_t verdicts[NEIGHBOURS];
    nf_options options = {.threads = nf_core_count()};
    nf_status status = nf_solve_batch(neighbours, NEIGHBOURS, &options, NULL, verdicts);
    if (status != NF_OK) {
        fprintf(stderr, "%s\n", nf_status_message(status));
        return 1;
    }

    int tally[NF_INVALID + 1] = {0};
    for (int i = 0; i < NEIGHBOURS; i++)
        tally[verdicts[i]]++;
    for (nf_verdict verdict = NF_NONE; verdict <= NF_INVALID; verdict++)
        printf("%3d %s\n", tally[verdict], nf_verdict_name(verdict));
    return 0;
}
