/* Times batch and one-call solving, beside a peer if one is given, and checks every answer. */
#include <err.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ninefold/solve.h"
#include "support/bench.h"

static const char usage[] =
    "usage: bench_solve [-p PEER] [-k KERNEL] [-j THREADS] [-b SIZE] [-c LIMIT] [-n MOST]\n"
    "                   [-t SECONDS] FILE...\n"
    "  -p  a shared library that exports TdokuSolverDpllTriadSimd\n"
    "  -b  puzzles in each batch (default: the whole file)\n"
    "  -c  count solutions up to LIMIT instead of solving\n"
    "  -t  time to spend on each file (default 2)";

typedef size_t (*peer_fn)(const char *puzzle, size_t limit, uint32_t configuration, char *solution,
                          size_t *guesses);

typedef struct settings {
    nf_options options;
    peer_fn peer;
    size_t batch_size, most;
    uint64_t count_limit; /* 0 to solve */
    double seconds;
} settings;

typedef enum contender { BATCH, ONE_CALL, PEER, CONTENDERS } contender;

typedef struct trial {
    puzzle_set set;
    char (*lines)[NF_CELLS + 1];
    uint8_t *verdicts;
    nf_grid *solutions[CONTENDERS];
    uint64_t *counts[CONTENDERS];
} trial;

static void run_batches(const settings *with, trial *t) {
    for (size_t i = 0; i < t->set.count; i += with->batch_size) {
        size_t size = t->set.count - i < with->batch_size ? t->set.count - i : with->batch_size;
        if (with->count_limit)
            require_ok(nf_count_batch(&t->set.grids[i], size, with->count_limit, &with->options,
                                      &t->counts[BATCH][i]));
        else
            require_ok(nf_solve_batch(&t->set.grids[i], size, &with->options,
                                      &t->solutions[BATCH][i], &t->verdicts[i]));
    }
}

static uint64_t count_of(unsigned verdict) {
    return verdict == NF_INVALID ? 0 : verdict;
}

static void run_one_call(const settings *with, trial *t, size_t i) {
    if (with->count_limit) {
        require_ok(
            nf_count(&t->set.grids[i], with->count_limit, &with->options, &t->counts[ONE_CALL][i]));
        return;
    }
    nf_answer answer;
    require_ok(nf_solve(&t->set.grids[i], &with->options, &answer));
    t->counts[ONE_CALL][i] = count_of(answer.verdict);
    t->solutions[ONE_CALL][i] = answer.solution;
}

static double time_pass(const settings *with, trial *t, contender who) {
    double start = seconds_now();
    if (who == BATCH)
        run_batches(with, t);
    for (size_t i = 0; who == ONE_CALL && i < t->set.count; i++)
        run_one_call(with, t, i);
    for (size_t i = 0, guesses; who == PEER && i < t->set.count; i++)
        t->counts[PEER][i] = with->peer(t->lines[i], with->count_limit ? with->count_limit : 2, 0,
                                        (char *)&t->solutions[PEER][i], &guesses);
    return seconds_now() - start;
}

/* The best of three timings for each puzzle, so that an interruption is not taken for one. */
static double slowest_call(const settings *with, trial *t) {
    double slowest = 0;
    for (size_t i = 0; i < t->set.count; i++) {
        double best = 1e9;
        for (int pass = 0; pass < 3 && best > slowest; pass++) {
            double start = seconds_now();
            run_one_call(with, t, i);
            double took = seconds_now() - start;
            best = took < best ? took : best;
        }
        slowest = best > slowest ? best : slowest;
    }
    return slowest;
}

static void check_answers(const settings *with, const trial *t) {
    for (size_t i = 0; i < t->set.count; i++) {
        uint64_t count = with->count_limit ? t->counts[BATCH][i] : count_of(t->verdicts[i]);
        bool right =
            count == t->counts[ONE_CALL][i] && (!with->peer || count == t->counts[PEER][i]);
        if (!with->count_limit && count == 1)
            right &= nf_is_solution(&t->set.grids[i], &t->solutions[BATCH][i]) &&
                     nf_is_solution(&t->set.grids[i], &t->solutions[ONE_CALL][i]);
        if (!right)
            errx(1, "%s: the answers to puzzle %zu are wrong or differ", t->set.name, i + 1);
    }
}

static void compare_on(const settings *with, const char *path) {
    trial t = {.set = load_puzzles(path, with->most)};
    size_t count = t.set.count;
    t.lines = allocate(count, sizeof *t.lines);
    t.verdicts = allocate(count, 1);
    for (size_t i = 0; i < count * NF_CELLS; i++)
        t.lines[i / NF_CELLS][i % NF_CELLS] =
            ".123456789"[t.set.grids[i / NF_CELLS].cells[i % NF_CELLS]];

    double best[CONTENDERS], until = seconds_now() + with->seconds;
    for (contender who = 0; who < CONTENDERS; who++) {
        t.solutions[who] = allocate(count, sizeof(nf_grid));
        t.counts[who] = allocate(count, sizeof(uint64_t));
        best[who] = 1e9;
    }
    do {
        for (contender who = 0; who < (with->peer ? CONTENDERS : PEER); who++) {
            double took = time_pass(with, &t, who);
            best[who] = took < best[who] ? took : best[who];
        }
    } while (seconds_now() < until);
    check_answers(with, &t);

    double to_ns = 1e9 / (double)count;
    printf("%-18s %8zu %12.0f %12.0f %11.0f", t.set.name, count, best[BATCH] * to_ns,
           best[ONE_CALL] * to_ns, slowest_call(with, &t) * 1e6);
    if (with->peer)
        printf(" %12.0f %7.1fx %7.1fx", best[PEER] * to_ns, best[PEER] / best[BATCH],
               best[PEER] / best[ONE_CALL]);
    putchar('\n');
    for (contender who = 0; who < CONTENDERS; who++) {
        free(t.solutions[who]);
        free(t.counts[who]);
    }
    free(t.verdicts);
    free(t.lines);
    free(t.set.grids);
}

static nf_kernel kernel_named(const char *name) {
    for (nf_kernel kernel = 0; nf_kernel_name(kernel); kernel++)
        if (strcmp(name, nf_kernel_name(kernel)) == 0)
            return kernel;
    errx(2, "no kernel is called '%s'", name);
}

int main(int argc, char **argv) {
    settings with = {{nf_kernel_best(), 1, NULL, NULL}, NULL, SIZE_MAX / 2, SIZE_MAX, 0, 2};
    for (int option; (option = getopt(argc, argv, "p:k:j:b:c:n:t:")) != -1;) {
        if (option == 'p')
            with.peer = (peer_fn)load_peer(optarg, "TdokuSolverDpllTriadSimd");
        else if (option == 'k')
            with.options.kernel = kernel_named(optarg);
        else if (option == 'j')
            with.options.threads = (unsigned)strtoul(optarg, NULL, 10);
        else if (option == 'b')
            with.batch_size = strtoul(optarg, NULL, 10);
        else if (option == 'c')
            with.count_limit = strtoull(optarg, NULL, 10);
        else if (option == 'n')
            with.most = strtoul(optarg, NULL, 10);
        else if (option == 't')
            with.seconds = strtod(optarg, NULL);
        else
            errx(2, "%s", usage);
    }
    if (optind == argc || with.batch_size == 0)
        errx(2, "%s", usage);

    printf("kernel %-11s %8s %12s %12s %11s", nf_kernel_name(with.options.kernel), "puzzles",
           "batch ns", "one call ns", "slowest us");
    puts(with.peer ? "      peer ns    batch one call" : "");
    for (int i = optind; i < argc; i++)
        compare_on(&with, argv[i]);
    return 0;
}
