#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "ninefold/symmetry.h"

static nf_form_set *open_set(void) {
    nf_form_set *set;
    assert_ok(nf_form_set_open(&set));
    return set;
}

/* Different numbers give different grids. The set does not care whether they are minlex. */
static nf_grid numbered_grid(size_t number) {
    nf_grid grid = {{0}};
    for (int cell = 0; number > 0; cell += 11, number /= 10)
        grid.cells[cell] = (uint8_t)(number % 10);
    return grid;
}

static void compares_every_cell(void **state) {
    (void)state;
    nf_form_set *set = open_set();
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < NF_CELLS * 9; i++) {
            nf_grid grid = {{0}};
            grid.cells[i / 9] = (uint8_t)(1 + i % 9);
            bool is_new;
            assert_ok(nf_form_set_add(set, &grid, 1, &is_new));
            assert_int_equal(is_new, pass == 0);
        }
    }
    assert_int_equal(nf_form_set_size(set), NF_CELLS * 9);
    nf_form_set_close(set);
}

static void remembers_forms_as_it_grows(void **state) {
    (void)state;
    enum { RANGE = 60000, BATCH = 37 };
    static bool added[RANGE];
    nf_random random = {1};
    nf_form_set *set = open_set();
    size_t distinct = 0;
    for (int batch = 0; batch < 4000; batch++) {
        nf_grid forms[BATCH];
        bool expected[BATCH], is_new[BATCH];
        for (int i = 0; i < BATCH; i++) {
            uint32_t number = nf_random_below(&random, RANGE);
            forms[i] = numbered_grid(number);
            expected[i] = !added[number];
            distinct += expected[i];
            added[number] = true;
        }
        assert_ok(nf_form_set_add(set, forms, BATCH, is_new));
        assert_memory_equal(is_new, expected, sizeof expected);
    }
    assert_int_equal(nf_form_set_size(set), distinct);
    nf_form_set_close(set);
}

/* 0 where the allocator does not say, as under a sanitizer. */
static size_t bytes_allocated(void) {
#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

static void stays_within_its_memory(void **state) {
    (void)state;
    size_t at_start = bytes_allocated();
    nf_form_set *set = open_set();
    if (bytes_allocated() == at_start) {
        nf_form_set_close(set);
        skip();
    }
    for (size_t size = 1; size <= 100000; size++) {
        nf_grid form = numbered_grid(size);
        assert_ok(nf_form_set_add(set, &form, 1, NULL));
        /* Growth briefly holds the old index too, which is under 6 of the 60 bytes. */
        if (size % 512 == 1)
            assert_in_range(bytes_allocated() - at_start, 0, 65536 + 54 * size);
    }
    nf_form_set_close(set);
}

static bool count_reports(void *context, uint64_t done, uint64_t total) {
    uint64_t *last = context;
    assert_in_range(done, last[0], total);
    last[0] = done;
    last[1] = total;
    return true;
}

static void keeps_the_first_of_each_class(void **state) {
    (void)state;
    enum { CLASSES = 40, COUNT = 20000 };
    static nf_grid puzzles[COUNT];
    static bool expected[COUNT], is_new[COUNT];
    nf_random random = {2};

    /* Puzzles with different numbers of clues cannot be equivalent. */
    nf_grid originals[CLASSES], grid = sample_grid(&random, SAMPLE_FULL);
    for (int i = 0; i < CLASSES; i++) {
        grid.cells[2 * i] = 0;
        originals[i] = grid;
    }
    bool met[CLASSES] = {false};
    for (unsigned i = 0; i < COUNT; i++) {
        uint32_t class = CLASSES - 1 - nf_random_below(&random, 1 + i * CLASSES / COUNT);
        puzzles[i] = sample_morph(&random, &originals[class]);
        expected[i] = !met[class];
        met[class] = true;
    }
    for (unsigned threads = 0; threads <= 2; threads += 2) {
        nf_form_set *seen = open_set();
        uint64_t last_report[2] = {0};
        nf_options options = {NF_KERNEL_AUTO, threads, count_reports, last_report};
        assert_ok(nf_dedupe(seen, puzzles, COUNT, &options, is_new));
        assert_memory_equal(is_new, expected, sizeof expected);
        assert_int_equal(last_report[1], COUNT);
        nf_form_set_close(seen);
    }
}

static void finds_leaks_between_sets(void **state) {
    (void)state;
    nf_random random = {3};
    nf_grid training[2] = {sample_grid(&random, SAMPLE_PROPER),
                           sample_grid(&random, SAMPLE_PROPER)};
    nf_grid test[2] = {sample_grid(&random, SAMPLE_PROPER), sample_morph(&random, &training[1])};
    nf_form_set *seen = open_set();
    bool is_new[2];
    assert_ok(nf_dedupe(seen, training, 2, NULL, NULL));
    assert_ok(nf_dedupe(seen, test, 2, NULL, is_new));
    assert_true(is_new[0]);
    assert_false(is_new[1]);
    nf_form_set_close(seen);
}

static bool cancel(void *context, uint64_t done, uint64_t total) {
    (void)context;
    return done > total;
}

static void refuses_bad_arguments(void **state) {
    (void)state;
    nf_form_set *set = open_set();
    nf_grid grid = {{0}};
    assert_int_equal(nf_form_set_open(NULL), NF_BAD_ARGUMENT);
    assert_int_equal(nf_form_set_add(NULL, &grid, 1, NULL), NF_BAD_ARGUMENT);
    assert_int_equal(nf_form_set_add(set, NULL, 1, NULL), NF_BAD_ARGUMENT);
    assert_int_equal(nf_dedupe(NULL, &grid, 1, NULL, NULL), NF_BAD_ARGUMENT);
    assert_int_equal(nf_dedupe(set, &grid, 1, &(nf_options){.progress = cancel}, NULL),
                     NF_CANCELLED);
    assert_ok(nf_dedupe(set, NULL, 0, NULL, NULL));
    grid.cells[7] = 16;
    assert_int_equal(nf_form_set_add(set, &grid, 1, NULL), NF_BAD_CELL);
    assert_int_equal(nf_dedupe(set, &grid, 1, NULL, NULL), NF_BAD_CELL);
    assert_int_equal(nf_form_set_size(set), 0);
    nf_form_set_close(set);
    nf_form_set_close(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(compares_every_cell),      cmocka_unit_test(remembers_forms_as_it_grows),
        cmocka_unit_test(stays_within_its_memory),  cmocka_unit_test(keeps_the_first_of_each_class),
        cmocka_unit_test(finds_leaks_between_sets), cmocka_unit_test(refuses_bad_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
