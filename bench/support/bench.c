#include "support/bench.h"

#include <dlfcn.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void *allocate(size_t count, size_t size) {
    void *items = calloc(count ? count : 1, size);
    if (!items)
        err(2, "allocating %zu items", count);
    return items;
}

puzzle_set load_puzzles(const char *path, size_t most) {
    FILE *file = fopen(path, "r");
    if (!file || fseek(file, 0, SEEK_END) != 0)
        err(2, "%s", path);
    size_t room = (size_t)ftell(file) / NF_CELLS;
    room = room < most ? room : most;
    rewind(file);
    const char *slash = strrchr(path, '/');
    puzzle_set set = {slash ? slash + 1 : path, allocate(room, sizeof(nf_grid)), 0};
    char *line = NULL;
    for (size_t capacity = 0; set.count < room && getline(&line, &capacity, file) > 0;) {
        if (strspn(line, ".0123456789") != NF_CELLS)
            continue;
        for (int cell = 0; cell < NF_CELLS; cell++)
            set.grids[set.count].cells[cell] = line[cell] == '.' ? 0 : (uint8_t)(line[cell] - '0');
        set.count++;
    }
    free(line);
    fclose(file);
    if (set.count == 0)
        errx(2, "%s: no line starts with a puzzle of 81 cells", path);
    return set;
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void *load_peer(const char *path, const char *symbol) {
    void *library = dlopen(path, RTLD_NOW);
    void *function = library ? dlsym(library, symbol) : NULL;
    if (!function)
        errx(2, "%s", dlerror());
    return function;
}

void require_ok(nf_status status) {
    if (status != NF_OK)
        errx(2, "%s", nf_status_message(status));
}
