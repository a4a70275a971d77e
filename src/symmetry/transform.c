/* Symmetries as values: picking one at random, and applying it. */
#include "core/geometry.h"
#include "core/random.h"
#include "core/workers.h"
#include "ninefold/symmetry.h"
#include "symmetry/kernel.h"

enum { RESULTS_PER_RUN = 4096, FRACTION_BITS = 60 };

/* Takes a choice among up to 16 from a random binary fraction, and leaves the rest for the next.
 * One fraction makes at most 3,359,232 combinations here, so each is fair to within 2^-38. */
static unsigned choose(uint64_t *fraction, unsigned choices) {
    *fraction = (*fraction & ((UINT64_C(1) << FRACTION_BITS) - 1)) * choices;
    return (unsigned)(*fraction >> FRACTION_BITS);
}

static void choose_lines(uint64_t *fraction, uint8_t lines[9]) {
    static const uint8_t orders[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                         {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    const uint8_t *bands = orders[choose(fraction, 6)];
    for (int band = 0; band < 3; band++) {
        const uint8_t *within = orders[choose(fraction, 6)];
        for (int i = 0; i < 3; i++)
            lines[3 * band + i] = (uint8_t)(3 * bands[band] + within[i]);
    }
}

void nf_transform_random(uint64_t seed, uint64_t record, uint64_t copy, nf_transform *transform) {
    nf_random random = nf_random_stream(nf_random_stream(seed, record).state, copy);
    uint64_t fraction = nf_random_next(&random);
    transform->transpose = choose(&fraction, 2);
    choose_lines(&fraction, transform->rows);
    choose_lines(&fraction, transform->columns);

    fraction = nf_random_next(&random);
    for (unsigned i = 0; i < 9; i++) {
        unsigned other = choose(&fraction, i + 1);
        transform->digits[i] = other < i ? transform->digits[other] : 0;
        transform->digits[other] = (uint8_t)(i + 1);
    }
}

/* Whether `items` holds each of the nine numbers that start at `lowest`. */
static bool is_permutation(const uint8_t items[9], unsigned lowest) {
    unsigned seen = 0;
    for (int i = 0; i < 9; i++)
        seen |= items[i] - lowest < 9 ? 1U << (items[i] - lowest) : 0;
    return seen == NF_ALL_DIGITS;
}

static bool is_line_order(const uint8_t lines[9]) {
    for (int i = 0; i < 9; i += 3)
        if (lines[i] / 3 != lines[i + 1] / 3 || lines[i] / 3 != lines[i + 2] / 3)
            return false;
    return is_permutation(lines, 0);
}

nf_status nf_transform_apply(const nf_transform *transform, const nf_grid *grid, nf_grid *result) {
    if (!transform || !grid || !result || !is_line_order(transform->rows) ||
        !is_line_order(transform->columns) || !is_permutation(transform->digits, 1))
        return NF_BAD_ARGUMENT;
    if (!nf_grid_in_range(grid))
        return NF_BAD_CELL;
    nf_symmetry_kernel_for(NULL)->apply(transform, grid, result);
    return NF_OK;
}

typedef struct shuffle_job {
    const nf_grid *grids;
    size_t copies;
    uint64_t seed, first_record;
    nf_grid *results;
} shuffle_job;

static nf_status shuffle_share(nf_worker *worker, void *context) {
    const shuffle_job *job = context;
    const nf_symmetry_kernel *kernel = nf_symmetry_kernel_for(nf_worker_options(worker));
    for (size_t begin, end; nf_worker_take(worker, &begin, &end);) {
        for (size_t i = begin; i < end; i++) {
            size_t index = i / job->copies;
            if (!nf_grid_in_range(&job->grids[index]))
                return NF_BAD_CELL;
            nf_transform transform;
            nf_transform_random(job->seed, job->first_record + index, i % job->copies, &transform);
            kernel->apply(&transform, &job->grids[index], &job->results[i]);
        }
    }
    return NF_OK;
}

nf_status nf_shuffle_batch(const nf_grid *grids, size_t count, size_t copies, uint64_t seed,
                           uint64_t first_record, const nf_options *options, nf_grid *results) {
    size_t total;
    if (__builtin_mul_overflow(count, copies, &total) || (total > 0 && (!grids || !results)))
        return NF_BAD_ARGUMENT;
    shuffle_job job = {grids, copies, seed, first_record, results};
    return nf_run_workers(options, total, RESULTS_PER_RUN, shuffle_share, &job);
}
