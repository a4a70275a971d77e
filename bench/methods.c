/* The table of docs/methods.md: each solver's work up to the first solution, in Markdown.
 *
 *     bench_methods FILE...
 *
 * It takes the first 200 puzzles of each file. No method has a budget, so scan may be slow. */
#include <err.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "ninefold/trace.h"
#include "support/bench.h"

enum { MOST_PUZZLES = 200 };

static const double ENOUGH_SECONDS = 0.2;

/* Does the search alone. nf_summarize would time it by repeating one puzzle, whose branches the
 * CPU then learns. */
static void search(const nf_marks *puzzle, unsigned solver) {
    nf_plan plan = {.method = (nf_method)solver, .budget = NF_NO_BUDGET, .solution_limit = 1};
    nf_run run;
    nf_effort effort;
    require_ok(solver == NF_FAST_SOLVER ? nf_measure_effort(puzzle, 1, NULL, &effort)
                                        : nf_classic_search_marks(puzzle, &plan, NULL, &run));
}

static double mean_seconds(const nf_marks *puzzles, size_t count, unsigned solver) {
    double start = seconds_now(), elapsed;
    size_t searches = 0;
    do {
        for (size_t i = 0; i < count; i++, searches++)
            search(&puzzles[i], solver);
        elapsed = seconds_now() - start;
    } while (elapsed < ENOUGH_SECONDS);
    return elapsed / (double)searches;
}

static int compare_numbers(const void *a, const void *b) {
    uint64_t left = *(const uint64_t *)a, right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

static void print_row(const char *name, const nf_marks *puzzles, size_t count, unsigned solver) {
    uint64_t calls[MOST_PUZZLES], all_calls = 0, all_undos = 0;
    nf_summary_row row = {0};
    for (size_t i = 0; i < count; i++) {
        require_ok(nf_summarize(&puzzles[i], solver, NF_NO_BUDGET, NULL, NULL, &row));
        calls[i] = row.counts.calls;
        all_calls += row.counts.calls;
        all_undos += row.counts.undos;
    }
    qsort(calls, count, sizeof calls[0], compare_numbers);
    printf("| %s | `%s` | %" PRIu64 " | %" PRIu64 " | %" PRIu64 " | %.1f | %.1f | %.1f |\n", name,
           row.name, calls[0], calls[count / 2], calls[count - 1],
           (double)all_calls / (double)count, (double)all_undos / (double)count,
           mean_seconds(puzzles, count, solver) * 1e6);
}

int main(int argc, char **argv) {
    if (argc < 2)
        errx(2, "usage: bench_methods FILE...");
    puts("| Puzzles | Method | Fewest calls | Median | Most | Mean | Mean undos | Mean time, us |\n"
         "|---|---|--:|--:|--:|--:|--:|--:|");
    for (int i = 1; i < argc; i++) {
        puzzle_set set = load_puzzles(argv[i], MOST_PUZZLES);
        nf_marks puzzles[MOST_PUZZLES];
        for (size_t k = 0; k < set.count; k++)
            nf_marks_from_grid(&set.grids[k], &puzzles[k]);
        for (unsigned solver = 0; solver < NF_SUMMARY_ROWS; solver++)
            print_row(set.name, puzzles, set.count, solver);
        free(set.grids);
    }
    return 0;
}
