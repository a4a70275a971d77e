/* Times generating and minimising, beside qqwing if asked. */
#include <err.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

#include "ninefold/generate.h"
#include "support/bench.h"

static const char usage[] = "usage: bench_generate [-q] [-r] [-j THREADS] [-t SECONDS] [FILE]...\n"
                            "  -q  also run qqwing, which must be on the path\n"
                            "  -r  time rare requests instead of the levels\n"
                            "  -t  time to spend on each figure (default 1)\n"
                            "With files, times minimising their puzzles instead.";

enum { ROOM = 8192 };

typedef struct settings {
    nf_options options;
    bool qqwing, rare;
    double seconds;
} settings;

typedef struct throughput {
    double per_second, candidates_each;
} throughput;

static throughput time_run(const settings *with, const nf_request *request) {
    nf_grid *puzzles = allocate(ROOM, sizeof *puzzles);
    double start = seconds_now(), count = 0;
    nf_generator *run;
    require_ok(nf_generator_open(request, &with->options, &run));
    do {
        size_t made;
        require_ok(nf_generator_next(run, ROOM, puzzles, NULL, &made));
        count += (double)made;
    } while (seconds_now() - start < with->seconds);
    throughput result = {count / (seconds_now() - start),
                         (double)nf_generator_candidates(run) / count};
    nf_generator_close(run);
    free(puzzles);
    return result;
}

/* As an app asks: a new seed and a new call for each puzzle. */
static void print_latency(const settings *with, nf_request request) {
    double total = 0, longest = 0;
    for (request.seed = 0; total < with->seconds / 2; request.seed++) {
        nf_grid puzzle;
        double start = seconds_now();
        require_ok(nf_generate(&request, 1, &with->options, &puzzle, NULL, NULL));
        double taken = seconds_now() - start;
        total += taken;
        longest = taken > longest ? taken : longest;
    }
    printf(" %9.2f %9.2f", 1e3 * total / (double)request.seed, 1e3 * longest);
}

/* qqwing has no seed and its time for one puzzle varies widely, so give this several seconds. */
static double qqwing_per_second(const settings *with, const char *difficulty) {
    enum { EACH_CALL = 20 };
    char command[100];
    snprintf(command, sizeof command, "qqwing --generate %d --difficulty %s --one-line", EACH_CALL,
             difficulty);
    double start = seconds_now(), count = 0;
    do {
        FILE *output = popen(command, "r");
        if (!output)
            err(1, "qqwing");
        for (int byte; (byte = getc(output)) != EOF;)
            count += byte == '\n';
        if (pclose(output) != 0)
            errx(1, "qqwing failed");
    } while (seconds_now() - start < with->seconds);
    return count / (seconds_now() - start);
}

static void time_levels(const settings *with) {
    static const struct {
        const char *level, *qqwing_difficulty;
    } rows[] = {{NULL, "any"},
                {"easy", "easy"},
                {"medium", "intermediate"},
                {"hard", "intermediate"},
                {"expert", "expert"},
                {"extreme", "expert"}};
    printf("%-8s %10s %10s %9s %9s%s\n", "level", "a second", "candidates", "one, ms", "worst, ms",
           with->qqwing ? "    qqwing    ratio" : "");
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        nf_request request = {.level = rows[i].level};
        throughput ours = time_run(with, &request);
        printf("%-8s %10.0f %10.1f", request.level ? request.level : "any", ours.per_second,
               ours.candidates_each);
        print_latency(with, request);
        if (with->qqwing) {
            double theirs = qqwing_per_second(with, rows[i].qqwing_difficulty);
            printf(" %9.0f %7.0fx", theirs, ours.per_second / theirs);
        }
        printf("\n");
    }
}

static void time_rare_requests(const settings *with) {
    static const struct {
        const char *name;
        nf_request request;
    } rows[] = {
        {"21 clues", {.max_clues = 21}},
        {"20 clues", {.max_clues = 20}},
        {"19 clues", {.max_clues = 19}},
        {"rotate180, 20 clues", {.max_clues = 20, .symmetry = NF_SYMMETRY_ROTATE180}},
        {"extreme, 50 clues", {.level = "extreme", .min_clues = 50}},
        {"9.0 or more", {.min_rating = 90}},
        {"9.5 or more", {.min_rating = 95}},
        {"10.0 or more", {.min_rating = 100}},
    };
    printf("%-20s %10s %10s\n", "request", "ms each", "candidates");
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        throughput ours = time_run(with, &rows[i].request);
        printf("%-20s %10.1f %10.0f\n", rows[i].name, 1e3 / ours.per_second, ours.candidates_each);
    }
}

static void time_minimizing(const settings *with, const char *path) {
    puzzle_set set = load_puzzles(path, SIZE_MAX);
    nf_grid *minimal = allocate(set.count, sizeof *minimal);
    uint8_t *verdicts = allocate(set.count, 1);
    double start = seconds_now(), count = 0;
    for (uint64_t seed = 0; seconds_now() - start < with->seconds; seed++) {
        require_ok(
            nf_minimize_batch(set.grids, set.count, &seed, 0, &with->options, minimal, verdicts));
        count += (double)set.count;
    }
    printf("%-20s %10.0f minimised a second\n", set.name, count / (seconds_now() - start));
    free(verdicts);
    free(minimal);
    free(set.grids);
}

int main(int argc, char **argv) {
    settings with = {.seconds = 1};
    for (int option; (option = getopt(argc, argv, "qrj:t:")) != -1;) {
        if (option == 'q')
            with.qqwing = true;
        else if (option == 'r')
            with.rare = true;
        else if (option == 'j')
            with.options.threads = (unsigned)strtoul(optarg, NULL, 10);
        else if (option != 't' || !((with.seconds = strtod(optarg, NULL)) > 0))
            errx(2, "%s", usage);
    }
    if (optind < argc)
        while (optind < argc)
            time_minimizing(&with, argv[optind++]);
    else if (with.rare)
        time_rare_requests(&with);
    else
        time_levels(&with);
    return 0;
}
