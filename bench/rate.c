/* Times rating on one thread, beside skfr if it is given, and checks any labels. */
#include <err.h>
#include <fcntl.h>
#include <getopt.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ninefold/rate.h"
#include "support/bench.h"

static const char usage[] =
    "usage: bench_rate [-p SKFR] [-r LOW-HIGH] [-m MAXIMUM] [-n MOST] FILE...\n"
    "  -p  the skfr program, to time on the same puzzles\n"
    "  -r  only puzzles labelled from LOW to HIGH, such as 7.0-9.0\n"
    "  -m  stop rating a puzzle above MAXIMUM\n"
    "  -n  at most this many puzzles, spread evenly over each file\n"
    "A line is a puzzle, then optionally the labels ER and ER/EP/ED.";

typedef struct settings {
    const char *peer;
    unsigned low, high, maximum;
    size_t most;
} settings;

/* In tenths; 0 where a line does not say. */
typedef struct label {
    unsigned er, ep, ed;
} label;

static unsigned read_tenths(char **text) {
    unsigned tenths = (unsigned)(10 * strtod(*text, text) + 0.5);
    *text += **text == '/' || **text == '-';
    return tenths;
}

static label *load_labels(const char *path, size_t count) {
    FILE *file = fopen(path, "r");
    if (!file)
        err(2, "%s", path);
    label *labels = allocate(count, sizeof *labels);
    char line[256];
    for (size_t i = 0; i < count && fgets(line, sizeof line, file); i++) {
        char *rest = line + NF_CELLS;
        labels[i].er = read_tenths(&rest);
        read_tenths(&rest);
        labels[i].ep = read_tenths(&rest);
        labels[i].ed = read_tenths(&rest);
    }
    fclose(file);
    return labels;
}

static void select_puzzles(const settings *with, puzzle_set *set, label *labels) {
    size_t in_range = 0;
    for (size_t i = 0; i < set->count; i++) {
        set->grids[in_range] = set->grids[i];
        labels[in_range] = labels[i];
        in_range += with->low <= labels[i].er && labels[i].er <= with->high;
    }
    set->count = in_range < with->most ? in_range : with->most;
    for (size_t i = 0; i < set->count; i++) {
        set->grids[i] = set->grids[i * in_range / set->count];
        labels[i] = labels[i * in_range / set->count];
    }
}

/* skfr -iNAME reads NAME.txt, and writes NAME_rat.txt and NAME_N_rat.txt. */
static double time_peer(const char *peer, const puzzle_set *set) {
    char folder[] = "/tmp/bench_rate.XXXXXX", path[64], argument[64];
    if (!mkdtemp(folder))
        err(2, "%s", folder);
    snprintf(path, sizeof path, "%s/in.txt", folder);
    snprintf(argument, sizeof argument, "-i%s/in", folder);
    FILE *file = fopen(path, "w");
    if (!file)
        err(2, "%s", path);
    for (size_t i = 0; i < set->count; i++) {
        for (int cell = 0; cell < NF_CELLS; cell++)
            fputc(".123456789"[set->grids[i].cells[cell]], file);
        fputc('\n', file);
    }
    fclose(file);

    posix_spawn_file_actions_t silence;
    posix_spawn_file_actions_init(&silence);
    posix_spawn_file_actions_addopen(&silence, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&silence, STDOUT_FILENO, STDERR_FILENO);
    pid_t child;
    int status;
    double start = seconds_now();
    bool ran = posix_spawn(&child, peer, &silence, NULL, (char *[]){(char *)peer, argument, NULL},
                           environ) == 0 &&
               waitpid(child, &status, 0) == child && status == 0;
    double took = seconds_now() - start;
    posix_spawn_file_actions_destroy(&silence);

    static const char *const files[] = {"in.txt", "in_rat.txt", "in_N_rat.txt"};
    for (int i = 0; i < 3; i++) {
        snprintf(path, sizeof path, "%s/%s", folder, files[i]);
        ran &= remove(path) == 0;
    }
    rmdir(folder);
    if (!ran)
        errx(2, "%s did not rate the puzzles", peer);
    return took;
}

static bool agrees(const nf_rating *rating, label expected, unsigned maximum) {
    if (rating->exceeded)
        return expected.er > maximum;
    return rating->er == expected.er &&
           (!expected.ep || (rating->ep == expected.ep && rating->ed == expected.ed));
}

static void compare_on(const settings *with, const char *path) {
    puzzle_set set = load_puzzles(path, SIZE_MAX);
    label *labels = load_labels(path, set.count);
    select_puzzles(with, &set, labels);
    if (set.count == 0)
        errx(2, "%s has no such puzzles", set.name);

    nf_rating *ratings = allocate(set.count, sizeof *ratings);
    double start = seconds_now();
    require_ok(nf_rate_batch(set.grids, set.count, with->maximum, NULL, ratings));
    double took = seconds_now() - start;

    size_t labelled = 0, agreeing = 0;
    for (size_t i = 0; i < set.count; i++) {
        labelled += labels[i].er != 0;
        agreeing += labels[i].er != 0 && agrees(&ratings[i], labels[i], with->maximum);
    }
    printf("%-18s %8zu %9zu %9zu %12.1f", set.name, set.count, labelled, agreeing,
           took * 1e6 / (double)set.count);
    if (with->peer) {
        double peer_took = time_peer(with->peer, &set);
        printf(" %12.1f %7.1fx", peer_took * 1e6 / (double)set.count, peer_took / took);
    }
    putchar('\n');
    free(ratings);
    free(labels);
    free(set.grids);
}

int main(int argc, char **argv) {
    settings with = {NULL, 0, UINT_MAX, NF_NO_MAXIMUM, SIZE_MAX};
    for (int option; (option = getopt(argc, argv, "p:r:m:n:")) != -1;) {
        char *value = optarg;
        if (option == 'p') {
            with.peer = value;
        } else if (option == 'r') {
            with.low = read_tenths(&value);
            with.high = read_tenths(&value);
        } else if (option == 'm') {
            with.maximum = read_tenths(&value);
        } else if (option == 'n') {
            with.most = strtoul(value, NULL, 10);
        } else {
            errx(2, "%s", usage);
        }
    }
    if (optind == argc)
        errx(2, "%s", usage);
    printf("%-18s %8s %9s %9s %12s", "file", "puzzles", "labelled", "agreeing", "us each");
    puts(with.peer ? "      peer us    ratio" : "");
    for (int i = optind; i < argc; i++)
        compare_on(&with, argv[i]);
    return 0;
}
