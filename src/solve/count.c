/* Counting the solutions of one puzzle, on threads when there are many. */
#include <stdatomic.h>

#include "core/workers.h"
#include "solve/query.h"

enum {
    TRIAL_SOLUTIONS = 8192, /* a count that gets this far on one thread starts again on all */
    LEAST_LIMIT_TO_SPLIT = 4 * TRIAL_SOLUTIONS,
    PARTS_PER_THREAD = 256 /* parts differ widely in size, and many are empty */
};

/* A puzzle cut into parts: one for each way of filling a few of its cells. */
typedef struct split {
    nf_marks puzzle;
    uint8_t cells[NF_CELLS];
    unsigned cell_count;
    size_t parts;
    uint64_t limit;
    _Atomic uint64_t found;
    const nf_options *options;
} split;

/* One thread's count of one part, which it adds to the whole as it goes. */
typedef struct tally {
    split *whole;
    nf_worker *worker;
    uint64_t added;
} tally;

static void clear_placed_digits(nf_marks *marks) {
    for (int cell = 0; cell < NF_CELLS; cell++)
        for (int peer = 0; nf_is_single(marks->cells[cell]) && peer < NF_CELLS; peer++)
            if (nf_are_peers(cell, peer))
                marks->cells[peer] &= (uint16_t)~marks->cells[cell];
}

/* Cells with few candidates are what the search would branch on anyway. */
static void choose_cells(split *whole, size_t wanted) {
    whole->parts = 1;
    for (int candidates = 2; candidates <= 9; candidates++) {
        for (int cell = 0; cell < NF_CELLS && whole->parts < wanted; cell++) {
            if (nf_digit_count(whole->puzzle.cells[cell]) == candidates) {
                whole->cells[whole->cell_count++] = (uint8_t)cell;
                whole->parts *= (size_t)candidates;
            }
        }
    }
}

static nf_marks part_of(const split *whole, size_t index) {
    nf_marks part = whole->puzzle;
    for (unsigned i = 0; i < whole->cell_count; i++) {
        unsigned mask = part.cells[whole->cells[i]];
        size_t candidates = (size_t)nf_digit_count(mask);
        for (size_t skip = index % candidates; skip > 0; skip--)
            mask &= mask - 1;
        index /= candidates;
        part.cells[whole->cells[i]] = (uint16_t)(mask & -mask);
    }
    return part;
}

static bool add_to_whole(void *context, uint64_t found, uint64_t total) {
    (void)total;
    tally *part = context;
    uint64_t more = found - part->added;
    part->added = found;
    return atomic_fetch_add(&part->whole->found, more) + more < part->whole->limit &&
           nf_worker_poll(part->worker);
}

/* Reaching the limit stops the workers just as a cancellation does. */
static nf_status count_parts(nf_worker *worker, void *context) {
    split *whole = context;
    for (size_t index, end; nf_worker_take(worker, &index, &end);) {
        nf_marks marks = part_of(whole, index);
        tally part = {whole, worker, 0};
        nf_options options = {nf_worker_options(worker)->kernel, 1, add_to_whole, &part};
        nf_query query = {.puzzle = {.marks = &marks}, .limit = whole->limit};
        nf_status status = nf_run_query(&query, &options);
        if (status != NF_OK)
            return status;
        if (!add_to_whole(&part, query.found, 0))
            return NF_CANCELLED;
    }
    return NF_OK;
}

static bool report_solutions(void *context, uint64_t parts_done, uint64_t parts) {
    (void)parts_done;
    (void)parts;
    split *whole = context;
    uint64_t found = atomic_load(&whole->found); /* it starts again below the trial's count */
    return nf_report(whole->options, found > TRIAL_SOLUTIONS ? found : TRIAL_SOLUTIONS, 0);
}

static nf_status count_on_threads(nf_puzzles puzzle, uint64_t limit, const nf_options *options,
                                  uint64_t *solutions) {
    split whole = {.puzzle = nf_marks_of(puzzle), .limit = limit, .options = options};
    clear_placed_digits(&whole.puzzle);
    choose_cells(&whole, (size_t)options->threads * PARTS_PER_THREAD);
    nf_options by_solutions = {options->kernel, options->threads, report_solutions, &whole};
    nf_status status = nf_run_workers(&by_solutions, whole.parts, 1, count_parts, &whole);
    uint64_t found = atomic_load(&whole.found);
    *solutions = found < limit ? found : limit;
    return found < limit ? status : NF_OK;
}

static nf_status count(nf_puzzles puzzle, uint64_t limit, const nf_options *options,
                       uint64_t *solutions) {
    if (!solutions)
        return NF_BAD_ARGUMENT;
    limit = nf_limit_or_all(limit);
    bool may_split = options && options->threads > 1 && limit > LEAST_LIMIT_TO_SPLIT;
    nf_query query = {.puzzle = puzzle, .limit = may_split ? TRIAL_SOLUTIONS : limit};
    nf_status status = nf_run_query(&query, options);
    *solutions = query.found;
    if (status == NF_OK && may_split && query.found == query.limit)
        return count_on_threads(puzzle, limit, options, solutions);
    return status;
}

nf_status nf_count(const nf_grid *puzzle, uint64_t limit, const nf_options *options,
                   uint64_t *solutions) {
    return count((nf_puzzles){.grids = puzzle}, limit, options, solutions);
}

nf_status nf_count_marks(const nf_marks *puzzle, uint64_t limit, const nf_options *options,
                         uint64_t *solutions) {
    return count((nf_puzzles){.marks = puzzle}, limit, options, solutions);
}
