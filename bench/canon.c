/* Times canon, dedupe and shuffle, beside a peer's canonical forms if one is given. */
#include <err.h>
#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ninefold/solve.h"
#include "ninefold/symmetry.h"
#include "support/bench.h"

static const char usage[] =
    "usage: bench_canon [-p PEER] [-f FUNCTION] [-s] [-j THREADS] [-n MOST] [-t SECONDS] FILE...\n"
    "  -p  a shared library that exports FUNCTION(const char in[81], char out[81]), cells 0 to 9\n"
    "  -f  its symbol (default: gridchecker's subcanon)\n"
    "  -s  take the solutions of the puzzles instead\n"
    "  -t  time to spend on each file (default 2)";

typedef void (*peer_fn)(const char *grid, char *form);

typedef struct settings {
    nf_options options;
    peer_fn peer;
    bool use_solutions;
    size_t most;
    double seconds;
} settings;

typedef enum job { CANON, DEDUPE, SHUFFLE, PEER, JOBS } job;

static double time_job(const settings *with, const puzzle_set *set, job which, nf_grid *results) {
    double start = seconds_now();
    if (which == CANON)
        require_ok(nf_canon_batch(set->grids, set->count, &with->options, results));
    if (which == DEDUPE) {
        nf_form_set *seen;
        require_ok(nf_form_set_open(&seen));
        require_ok(nf_dedupe(seen, set->grids, set->count, &with->options, NULL));
        nf_form_set_close(seen);
    }
    if (which == SHUFFLE)
        require_ok(nf_shuffle_batch(set->grids, set->count, 1, 1, 0, &with->options, results));
    for (size_t i = 0; which == PEER && with->peer && i < set->count; i++)
        with->peer((const char *)set->grids[i].cells, (char *)results[i].cells);
    return seconds_now() - start;
}

/* The best of three timings for each grid, so that an interruption is not taken for one. */
static double slowest_canon(const puzzle_set *set) {
    double slowest = 0;
    for (size_t i = 0; i < set->count; i++) {
        double best = INFINITY;
        for (int pass = 0; pass < 3 && best > slowest; pass++) {
            nf_grid form;
            double start = seconds_now();
            require_ok(nf_canon(&set->grids[i], NULL, &form));
            best = fmin(best, seconds_now() - start);
        }
        slowest = fmax(slowest, best);
    }
    return slowest;
}

/* Checks that shuffling changed no form and that the peer found no lower one. Returns how often
 * the peer's was higher. */
static size_t check_forms(const settings *with, const puzzle_set *set, nf_grid *results[JOBS]) {
    require_ok(nf_canon_batch(results[SHUFFLE], set->count, &with->options, results[SHUFFLE]));
    size_t peer_misses = 0;
    for (size_t i = 0; i < set->count; i++) {
        int peer_order = with->peer ? memcmp(&results[PEER][i], &results[CANON][i], NF_CELLS) : 0;
        if (peer_order < 0 || memcmp(&results[SHUFFLE][i], &results[CANON][i], NF_CELLS) != 0)
            errx(1, "%s: the form of puzzle %zu is not the lowest", set->name, i + 1);
        peer_misses += peer_order > 0;
    }
    return peer_misses;
}

static void replace_by_solutions(puzzle_set *set) {
    for (size_t i = 0; i < set->count; i++) {
        nf_answer answer;
        require_ok(nf_solve(&set->grids[i], NULL, &answer));
        if (answer.verdict != NF_UNIQUE)
            errx(2, "%s: puzzle %zu has no unique solution", set->name, i + 1);
        set->grids[i] = answer.solution;
    }
}

static void compare_on(const settings *with, const char *path) {
    puzzle_set set = load_puzzles(path, with->most);
    if (with->use_solutions)
        replace_by_solutions(&set);
    nf_grid *results[JOBS];
    double best[JOBS], until = seconds_now() + with->seconds;
    for (job which = 0; which < JOBS; which++) {
        results[which] = allocate(set.count, sizeof(nf_grid));
        best[which] = INFINITY;
    }
    do {
        for (job which = 0; which < JOBS; which++)
            best[which] = fmin(best[which], time_job(with, &set, which, results[which]));
    } while (seconds_now() < until);
    size_t peer_misses = check_forms(with, &set, results);

    double to_ns = 1e9 / (double)set.count;
    printf("%-18s %8zu %10.0f %11.1f %10.0f %11.0f", set.name, set.count, best[CANON] * to_ns,
           slowest_canon(&set) * 1e6, best[DEDUPE] * to_ns, best[SHUFFLE] * to_ns);
    if (with->peer)
        printf(" %10.0f %6.1fx %11.1f%%", best[PEER] * to_ns, best[PEER] / best[CANON],
               100.0 * (double)peer_misses / (double)set.count);
    putchar('\n');
    for (job which = 0; which < JOBS; which++)
        free(results[which]);
    free(set.grids);
}

int main(int argc, char **argv) {
    settings with = {.most = SIZE_MAX, .seconds = 2};
    const char *peer_path = NULL, *peer_symbol = "_Z8subcanonPKcPc";
    for (int option; (option = getopt(argc, argv, "p:f:sj:n:t:")) != -1;) {
        if (option == 'p')
            peer_path = optarg;
        else if (option == 'f')
            peer_symbol = optarg;
        else if (option == 's')
            with.use_solutions = true;
        else if (option == 'j')
            with.options.threads = (unsigned)strtoul(optarg, NULL, 10);
        else if (option == 'n')
            with.most = strtoul(optarg, NULL, 10);
        else if (option == 't')
            with.seconds = strtod(optarg, NULL);
        else
            errx(2, "%s", usage);
    }
    if (optind == argc)
        errx(2, "%s", usage);
    if (peer_path)
        with.peer = (peer_fn)load_peer(peer_path, peer_symbol);

    printf("%-18s %8s %10s %11s %10s %11s", "", "grids", "canon ns", "slowest us", "dedupe ns",
           "shuffle ns");
    puts(with.peer ? "    peer ns   ratio  peer higher" : "");
    for (int i = optind; i < argc; i++)
        compare_on(&with, argv[i]);
    return 0;
}
