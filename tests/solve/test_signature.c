/* The work that the search does on a fixed set. It shows a change for the worse without a clock.
 * A commit that changes a number here says why. */
#include "kernels.h"
#include "solve/kernel.h"

enum { PUZZLES = 96 };

typedef struct signature {
    uint64_t guesses, sweeps;
} signature;

/* By the number of lanes: 8, 16 and 32. */
static const signature one_call[3] = {{2940, 19094}, {3685, 22487}, {5024, 28295}};
static const signature in_a_batch[3] = {{2174, 14549}, {2616, 16736}, {3195, 19184}};

static void the_search_does_the_recorded_work(void **state) {
    (void)state;
    nf_grid puzzles[PUZZLES], hard = grid_of(INKALA), impossible = grid_of(NORVIG_IMPOSSIBLE);
    nf_random random = {8};
    for (int i = 0; i < PUZZLES; i++)
        puzzles[i] = i < 24   ? sample_morph(&random, i % 3 ? &hard : &impossible)
                     : i < 60 ? sample_grid(&random, SAMPLE_MINIMAL)
                              : sample_grid(&random, i % SAMPLE_KINDS);

    int changed = 0;
    FOR_EACH_KERNEL (options) {
        const nf_kernel_calls *kernel;
        assert_ok(nf_choose_kernel(&options, &kernel));
        nf_effort alone = {0}, together = {0};
        for (int i = 0; i < PUZZLES; i++) {
            nf_marks marks = marks_of(&puzzles[i]);
            nf_effort effort;
            assert_ok(nf_measure_effort(&marks, 2, &options, &effort));
            alone.guesses += effort.guesses;
            alone.sweeps += effort.sweeps;
        }
        nf_wide_job job = {{puzzles, NULL}, PUZZLES, .limit = 2, .effort = &together};
        assert_ok(kernel->search_wide(&job));

        size_t size = kernel->lanes() / 16;
        print_message("%zu lanes: one call {%ju, %ju}, batch {%ju, %ju}\n", kernel->lanes(),
                      (uintmax_t)alone.guesses, (uintmax_t)alone.sweeps,
                      (uintmax_t)together.guesses, (uintmax_t)together.sweeps);
        changed += alone.guesses != one_call[size].guesses ||
                   alone.sweeps != one_call[size].sweeps ||
                   together.guesses != in_a_batch[size].guesses ||
                   together.sweeps != in_a_batch[size].sweeps;
    }
    assert_int_equal(changed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_search_does_the_recorded_work)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
