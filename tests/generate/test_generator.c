/* A run is the same however it is made, never repeats itself, and can be stopped. */
#include "checks.h"
#include "ninefold/symmetry.h"

enum { MOST = 3000 };

static nf_grid puzzles[MOST], others[MOST];

/* A seed is a promise: whoever changes one of these hashes breaks the seeds that users have kept.
 */
static const struct {
    nf_request request;
    size_t count;
    uint64_t hash;
} pinned[] = {
    {{.seed = 0}, 300, 0xC612E088335E7BE2U},
    {{.seed = UINT64_MAX, .min_clues = 30, .max_clues = 45}, 100, 0x662F44A762727F17U},
    {{.seed = 1, .level = "hard", .symmetry = NF_SYMMETRY_ROTATE180}, 20, 0x454558720A4978CFU},
    {{.seed = 2, .level = "extreme", .min_clues = 32, .symmetry = NF_SYMMETRY_ROTATE90},
     5,
     0x8591B9B8719CDB29U},
    {{.seed = 3, .max_clues = 20}, 2, 0x752E002643D05A5CU},
    {{.seed = 4, .min_rating = 90}, 2, 0xC57B0D63CC096A3FU},
};

static uint64_t hash_of(const nf_grid *grids, size_t count) {
    uint64_t hash = 0;
    for (size_t i = 0; i < count; i++)
        for (int cell = 0; cell < NF_CELLS; cell++)
            hash = nf_mix(hash + grids[i].cells[cell] + 1);
    return hash;
}

static void seeds_give_the_same_puzzles_on_every_platform_and_kernel(void **state) {
    (void)state;
    for (int kernel = NF_KERNEL_AUTO + 1; nf_kernel_name(kernel); kernel++)
        for (size_t i = 0; nf_kernel_available(kernel) && i < COUNT_OF(pinned); i++) {
            nf_options options = {.kernel = kernel};
            assert_ok(
                nf_generate(&pinned[i].request, pinned[i].count, &options, puzzles, NULL, NULL));
            assert_int_equal(hash_of(puzzles, pinned[i].count), pinned[i].hash);
        }
}

static size_t pull(const nf_request *request, const nf_options *options, size_t count, size_t room,
                   nf_grid *grids, uint64_t *candidates) {
    nf_generator *run;
    assert_ok(nf_generator_open(request, options, &run));
    size_t done = 0;
    for (nf_status status = NF_OK; done < count && status != NF_EXHAUSTED;) {
        size_t made, left = count - done;
        status = nf_generator_next(run, room < left ? room : left, grids + done, NULL, &made);
        assert_true(status == NF_OK || status == NF_EXHAUSTED || status == NF_CANCELLED);
        assert_int_equal(made > 0, status == NF_OK);
        done += made;
    }
    *candidates = nf_generator_candidates(run);
    nf_generator_close(run);
    return done;
}

static void threads_and_the_size_of_each_helping_change_nothing(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(pinned); i++) {
        size_t count = pinned[i].count;
        uint64_t alone, threaded;
        assert_int_equal(pull(&pinned[i].request, NULL, count, 1, puzzles, &alone), count);
        pull(&pinned[i].request, &(nf_options){.threads = 3}, count, MOST, others, &threaded);
        assert_int_equal(hash_of(puzzles, count), pinned[i].hash);
        assert_int_equal(hash_of(others, count), pinned[i].hash);
        assert_int_equal(alone, threaded);
        assert_true(alone >= count);
    }
}

static void a_larger_budget_only_makes_a_run_longer(void **state) {
    (void)state;
    static const nf_request requests[] = {{.level = "hard", .budget = 25},
                                          {.max_clues = 20, .budget = 400}};
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        nf_request request = requests[i];
        uint64_t alone, threaded;
        size_t made = pull(&request, NULL, MOST, 1, puzzles, &alone);
        assert_in_range(made, 1, MOST - 1);
        assert_int_equal(pull(&request, &(nf_options){.threads = 2}, MOST, MOST, others, &threaded),
                         made);
        assert_int_equal(alone, threaded);
        request.budget = 0;
        assert_ok(nf_generate(&request, made + 1, NULL, others, NULL, NULL));
        assert_memory_equal(puzzles, others, made * sizeof *puzzles);
    }
}

static size_t count_classes(const nf_grid *grids, size_t count) {
    nf_form_set *forms;
    assert_ok(nf_form_set_open(&forms));
    assert_ok(nf_dedupe(forms, grids, count, NULL, NULL));
    size_t classes = nf_form_set_size(forms);
    nf_form_set_close(forms);
    return classes;
}

/* Repeats are rare, so this seed was searched for: one of its attempts makes a morph of an earlier
 * grid. Any other attempt at a full grid succeeds. */
static void an_equivalent_puzzle_is_passed_over(void **state) {
    (void)state;
    enum { COUNT = 7400 };
    static nf_grid grids[COUNT];
    uint64_t candidates;
    pull(&(nf_request){.seed = 96, .min_clues = NF_CELLS}, NULL, COUNT, COUNT, grids, &candidates);
    assert_int_equal(candidates, COUNT + 1);
    assert_int_equal(count_classes(grids, COUNT), COUNT);
}

/* Four cells of two boxes whose two digits could trade places. */
static unsigned count_rectangles(const nf_grid *grid) {
    unsigned rectangles = 0;
    for (int a = 0; a < NF_CELLS; a++)
        for (int d = a + 1; d < NF_CELLS; d++) {
            int b = a / 9 * 9 + d % 9, c = d / 9 * 9 + a % 9;
            rectangles += a % 9 < d % 9 && (a / 27 == d / 27 || a % 9 / 3 == d % 9 / 3) &&
                          grid->cells[a] == grid->cells[d] && grid->cells[b] == grid->cells[c];
        }
    return rectangles;
}

static void solutions_are_varied(void **state) {
    (void)state;
    enum { COUNT = 900 };
    assert_ok(nf_generate(&(nf_request){.seed = 5}, COUNT, NULL, puzzles, others, NULL));
    assert_int_equal(count_classes(others, COUNT), COUNT);
    unsigned rectangles = 0, seen[NF_CELLS][10] = {{0}};
    for (int i = 0; i < COUNT; i++) {
        rectangles += count_rectangles(&others[i]);
        for (int cell = 0; cell < NF_CELLS; cell++)
            seen[cell][others[i].cells[cell]]++;
    }
    for (int cell = 0; cell < NF_CELLS; cell++)
        for (int digit = 1; digit <= 9; digit++)
            assert_in_range(seen[cell][digit], 60, 145);
    assert_in_range(rectangles * 10 / COUNT, 106, 120); /* docs/generating.md says 11.1 */

    assert_ok(nf_generate(&(nf_request){.max_clues = 20}, 4, NULL, puzzles, others, NULL));
    assert_int_equal(count_classes(others, 4), 4);
}

static bool cancel_now_and_then(void *context, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    unsigned *calls = context;
    ++*calls;
    return *calls != 1 && *calls != 4 && *calls != 50 && *calls != 300;
}

static void a_cancelled_run_carries_on(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(pinned); i++) {
        unsigned calls = 0;
        uint64_t candidates;
        nf_options options = {.progress = cancel_now_and_then, .context = &calls};
        pull(&pinned[i].request, &options, pinned[i].count, 7, puzzles, &candidates);
        assert_true(calls > 4);
        assert_int_equal(hash_of(puzzles, pinned[i].count), pinned[i].hash);
    }
}

static bool stop_halfway(void *context, uint64_t done, uint64_t total) {
    uint64_t *reported = context;
    assert_int_equal(total, MOST);
    assert_true(done >= *reported);
    *reported = done;
    return done < total / 2;
}

static void progress_counts_puzzles_and_a_cancelled_call_keeps_them(void **state) {
    (void)state;
    nf_request request = {.min_clues = 50};
    uint64_t reported = 0;
    size_t made;
    nf_options options = {.progress = stop_halfway, .context = &reported};
    assert_int_equal(nf_generate(&request, MOST, &options, puzzles, NULL, &made), NF_CANCELLED);
    assert_int_equal(made, reported);
    assert_ok(nf_generate(&request, made, NULL, others, NULL, NULL));
    assert_memory_equal(puzzles, others, made * sizeof *puzzles);
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    nf_request request = {0};
    nf_options too_many = {.threads = NF_MAX_THREADS + 1};
    nf_generator *run;
    size_t made;
    assert_int_equal(nf_generate(NULL, 1, NULL, puzzles, NULL, NULL), NF_BAD_ARGUMENT);
    assert_int_equal(nf_generate(&request, 1, NULL, NULL, NULL, NULL), NF_BAD_ARGUMENT);
    assert_int_equal(nf_generator_open(&request, &too_many, &run), NF_BAD_ARGUMENT);
    assert_ok(nf_generate(&request, 0, NULL, NULL, NULL, NULL));
    assert_ok(nf_generator_open(&request, NULL, &run));
    assert_int_equal(nf_generator_next(run, 0, puzzles, NULL, &made), NF_BAD_ARGUMENT);
    nf_generator_close(run);
    nf_generator_close(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_give_the_same_puzzles_on_every_platform_and_kernel),
        cmocka_unit_test(threads_and_the_size_of_each_helping_change_nothing),
        cmocka_unit_test(a_larger_budget_only_makes_a_run_longer),
        cmocka_unit_test(an_equivalent_puzzle_is_passed_over),
        cmocka_unit_test(solutions_are_varied),
        cmocka_unit_test(a_cancelled_run_carries_on),
        cmocka_unit_test(progress_counts_puzzles_and_a_cancelled_call_keeps_them),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
