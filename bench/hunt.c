/* Hunts for grids that are slow to solve: climbs from each grid of a file, changing one clue at a
 * time and keeping the changes that cost the solver more. Prints the slowest of each climb. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ninefold/solve.h"
#include "support/bench.h"

typedef void (*job_fn)(const nf_grid *grid);

static void solve(const nf_grid *grid) {
    nf_answer answer;
    require_ok(nf_solve(grid, NULL, &answer));
}

static void solve_any(const nf_grid *grid) {
    nf_answer answer;
    require_ok(nf_solve_any(grid, NULL, &answer));
}

static void count(const nf_grid *grid) {
    uint64_t solutions;
    require_ok(nf_count(grid, 1000, NULL, &solutions));
}

static double seconds_for(job_fn job, const nf_grid *grid) {
    double start = seconds_now();
    job(grid);
    return seconds_now() - start;
}

/* A grid that seems slower than `record` is timed twice more, in case it was interrupted. */
static double cost_of(job_fn job, const nf_grid *grid, double record) {
    double best = seconds_for(job, grid);
    for (int pass = 0; pass < 2 && best > record; pass++) {
        double again = seconds_for(job, grid);
        best = again < best ? again : best;
    }
    return best;
}

/* Removes a clue, adds one, or both. */
static nf_grid neighbour_of(nf_grid grid) {
    long change = 1 + lrand48() % 3;
    for (int tries = 0; (change & 1) && tries < NF_CELLS; tries++) {
        uint8_t *cell = &grid.cells[lrand48() % NF_CELLS];
        if (*cell) {
            *cell = 0;
            break;
        }
    }
    if (change & 2)
        grid.cells[lrand48() % NF_CELLS] = (uint8_t)(1 + lrand48() % 9);
    return grid;
}

static void climb(job_fn job, nf_grid grid, double seconds) {
    double record = cost_of(job, &grid, 0);
    for (double until = seconds_now() + seconds; seconds_now() < until;) {
        nf_grid next = neighbour_of(grid);
        double cost = cost_of(job, &next, record);
        if (cost > record) {
            grid = next;
            record = cost;
        }
    }
    nf_answer answer;
    require_ok(nf_solve(&grid, NULL, &answer));
    for (int cell = 0; cell < NF_CELLS; cell++)
        putchar(".123456789"[grid.cells[cell]]);
    printf(" %.0f us %s\n", record * 1e6, nf_verdict_name(answer.verdict));
    fflush(stdout);
}

int main(int argc, char **argv) {
    job_fn job = argc != 5                       ? NULL
                 : strcmp(argv[1], "solve") == 0 ? solve
                 : strcmp(argv[1], "any") == 0   ? solve_any
                 : strcmp(argv[1], "count") == 0 ? count
                                                 : NULL;
    if (!job)
        errx(2, "usage: bench_hunt solve|any|count FILE CLIMBS SECONDS_EACH");
    puzzle_set starts = load_puzzles(argv[2], SIZE_MAX);
    srand48(1);
    for (long climbs = strtol(argv[3], NULL, 10); climbs > 0; climbs--)
        climb(job, starts.grids[(size_t)lrand48() % starts.count], strtod(argv[4], NULL));
    free(starts.grids);
    return 0;
}
