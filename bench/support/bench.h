/* What the benchmarks share. Each function ends the program with a message if it fails. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "ninefold/grid.h"

typedef struct puzzle_set {
    const char *name; /* the file's, without its folder */
    nf_grid *grids;
    size_t count;
} puzzle_set;

/* The puzzles that begin the lines of a file, up to `most`. The caller frees `grids`. */
puzzle_set load_puzzles(const char *path, size_t most);

/* A monotonic clock. */
double seconds_now(void);

/* `count` zeroed items. */
void *allocate(size_t count, size_t size);

/* A function of the shared library at `path`. */
void *load_peer(const char *path, const char *symbol);

void require_ok(nf_status status);

#endif
