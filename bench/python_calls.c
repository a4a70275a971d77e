/* The C side of bench/python.py: times one library call on the grids of a binary file, and prints
 * the seconds that it took for each.
 *
 *   bench_python_calls CALL FILE COUNT THREADS */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ninefold/explain.h"
#include "ninefold/generate.h"
#include "ninefold/solve.h"
#include "ninefold/symmetry.h"
#include "support/bench.h"

enum { SEED = 1, COUNT_LIMIT = 1000000 };

typedef struct work {
    const nf_grid *puzzles;
    size_t count;
    nf_options options;
    nf_grid *grids, *more_grids;
    uint8_t *verdicts;
    nf_rating *ratings;
} work;

static nf_status solve_one(work *job, size_t i) {
    nf_answer answer;
    return nf_solve(&job->puzzles[i], NULL, &answer);
}

static nf_status count_one(work *job, size_t i) {
    uint64_t found;
    return nf_count(&job->puzzles[i], COUNT_LIMIT, &job->options, &found);
}

static bool carry_on(void *context, const nf_grid *solution) {
    (void)context;
    (void)solution;
    return true;
}

static nf_status list_one(work *job, size_t i) {
    return nf_enumerate(&job->puzzles[i], NULL, carry_on, NULL);
}

static nf_status rate_one(work *job, size_t i) {
    return nf_rate(&job->puzzles[i], NF_NO_MAXIMUM, NULL, job->ratings);
}

static nf_status write_steps(const nf_grid *puzzle, bool all) {
    const nf_wording wording = {.format = NF_FORMAT_JSON};
    nf_text text = {0};
    nf_verdict verdict;
    nf_status status = all ? nf_write_explanation(&text, puzzle, &wording, NULL, &verdict)
                           : nf_write_hint(&text, puzzle, NULL, &wording, NULL, &verdict);
    nf_text_free(&text);
    return status;
}

static nf_status explain_one(work *job, size_t i) {
    return write_steps(&job->puzzles[i], true);
}

static nf_status hint_one(work *job, size_t i) {
    return write_steps(&job->puzzles[i], false);
}

static nf_status generate_one(work *job, size_t i) {
    return nf_generate(&(nf_request){.seed = i}, 1, &job->options, job->grids, job->more_grids,
                       NULL);
}

static nf_status minimize_one(work *job, size_t i) {
    nf_verdict verdict;
    return nf_minimize(&job->puzzles[i], NULL, NULL, job->grids, &verdict);
}

static nf_status canon_one(work *job, size_t i) {
    return nf_canon(&job->puzzles[i], NULL, job->grids);
}

static nf_status shuffle_one(work *job, size_t i) {
    return nf_shuffle_batch(&job->puzzles[i], 1, 1, SEED, 0, NULL, job->grids);
}

static nf_status solve_many(work *job) {
    return nf_solve_batch(job->puzzles, job->count, &job->options, job->grids, job->verdicts);
}

static nf_status check_many(work *job) {
    return nf_solve_batch(job->puzzles, job->count, &job->options, NULL, job->verdicts);
}

static nf_status rate_many(work *job) {
    return nf_rate_batch(job->puzzles, job->count, NF_NO_MAXIMUM, &job->options, job->ratings);
}

static nf_status generate_many(work *job) {
    return nf_generate(&(nf_request){.seed = SEED}, job->count, &job->options, job->grids,
                       job->more_grids, NULL);
}

static nf_status minimize_many(work *job) {
    return nf_minimize_batch(job->puzzles, job->count, NULL, 0, &job->options, job->grids,
                             job->verdicts);
}

static nf_status canon_many(work *job) {
    return nf_canon_batch(job->puzzles, job->count, &job->options, job->grids);
}

static nf_status shuffle_many(work *job) {
    return nf_shuffle_batch(job->puzzles, job->count, 1, SEED, 0, &job->options, job->grids);
}

static nf_status dedupe_many(work *job) {
    nf_form_set *seen;
    require_ok(nf_form_set_open(&seen));
    nf_status status =
        nf_dedupe(seen, job->puzzles, job->count, &job->options, (bool *)job->verdicts);
    nf_form_set_close(seen);
    return status;
}

static const struct call {
    const char *name;
    nf_status (*one)(work *job, size_t i);
    nf_status (*many)(work *job);
} calls[] = {
    {"solve", solve_one, NULL},
    {"count", count_one, NULL},
    {"solutions", list_one, NULL},
    {"rate", rate_one, NULL},
    {"explain", explain_one, NULL},
    {"hint", hint_one, NULL},
    {"generate", generate_one, NULL},
    {"minimize", minimize_one, NULL},
    {"canon", canon_one, NULL},
    {"shuffle", shuffle_one, NULL},
    {"solve_many", NULL, solve_many},
    {"check_many", NULL, check_many},
    {"rate_many", NULL, rate_many},
    {"generate_many", NULL, generate_many},
    {"minimize_many", NULL, minimize_many},
    {"canon_many", NULL, canon_many},
    {"shuffle_many", NULL, shuffle_many},
    {"dedupe", NULL, dedupe_many},
};

/* The second pass is the one that is timed, so that its output is already in memory. */
static double time_call(const struct call *call, work *job) {
    double start = 0;
    for (int pass = 0; pass < 2; pass++) {
        start = seconds_now();
        if (call->many)
            require_ok(call->many(job));
        for (size_t i = 0; call->one && i < job->count; i++)
            require_ok(call->one(job, i));
    }
    return (seconds_now() - start) / (double)job->count;
}

static bool run(const struct call *call, FILE *file, size_t count, unsigned threads) {
    nf_grid *grids = allocate(3 * count, sizeof *grids);
    work job = {.puzzles = grids, .count = count, .options = {.threads = threads}};
    job.grids = grids + count;
    job.more_grids = grids + 2 * count;
    job.verdicts = allocate(count, 1);
    job.ratings = allocate(count, sizeof *job.ratings);
    bool complete = fread(grids, sizeof *grids, count, file) == count;
    if (complete)
        printf("%g\n", time_call(call, &job));
    free(job.ratings);
    free(job.verdicts);
    free(grids);
    return complete;
}

int main(int argc, char **argv) {
    FILE *file = argc == 5 ? fopen(argv[2], "rb") : NULL;
    bool ran = false;
    for (size_t i = 0; file && i < sizeof calls / sizeof *calls; i++)
        if (strcmp(calls[i].name, argv[1]) == 0)
            ran = run(&calls[i], file, strtoull(argv[3], NULL, 10),
                      (unsigned)strtoul(argv[4], NULL, 10));
    if (file)
        fclose(file);
    if (!ran)
        fputs("usage: bench_python_calls CALL FILE COUNT THREADS\n", stderr);
    return ran ? 0 : 2;
}
