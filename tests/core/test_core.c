/* The rules, and running a batch on threads. */
#include <pthread.h>
#include <stdatomic.h>

#include "core/geometry.h"
#include "core/workers.h"
#include "support/testing.h"

static void two_equal_clues_clash_exactly_if_they_share_a_house(void **state) {
    (void)state;
    for (int second = 0; second < NF_CELLS; second++) {
        for (int first = 0; first < second; first++) {
            nf_grid grid = {{0}};
            grid.cells[first] = grid.cells[second] = (uint8_t)(1 + (first + second) % 9);
            bool valid, apart = first / 9 != second / 9 && first % 9 != second % 9 &&
                                (first / 27 != second / 27 || first % 9 / 3 != second % 9 / 3);
            nf_clash clash;
            assert_ok(nf_check_rules(&grid, &valid, &clash));
            assert_int_equal(valid, apart);
            assert_true(valid || (clash.first == first && clash.second == second));
        }
    }
}

static void a_solution_is_full_legal_and_keeps_the_clues(void **state) {
    (void)state;
    nf_random random = {1};
    const nf_grid full = sample_grid(&random, SAMPLE_FULL), empty = {{0}};
    assert_true(nf_is_solution(&full, &full) && nf_is_solution(&empty, &full));
    for (int cell = 0; cell < NF_CELLS; cell++) {
        for (int value = 0; value <= 10; value++) {
            nf_grid changed = full;
            changed.cells[cell] = (uint8_t)value;
            assert_int_equal(nf_is_solution(&empty, &changed), value == full.cells[cell]);
            assert_int_equal(nf_is_solution(&changed, &full), !value || value == full.cells[cell]);
            bool valid;
            assert_int_equal(nf_check_rules(&changed, &valid, NULL),
                             value > 9 ? NF_BAD_CELL : NF_OK);
        }
    }
}

enum { ITEMS = 1000 };

static nf_status visit_items(nf_worker *worker, void *visits) {
    for (size_t begin, end; nf_worker_take(worker, &begin, &end);)
        for (size_t i = begin; i < end; i++)
            ((int *)visits)[i]++;
    return NF_OK;
}

static void each_item_is_taken_once(void **state) {
    (void)state;
    for (unsigned threads = 0; threads < 9; threads++) {
        int visits[ITEMS + 1] = {0};
        assert_ok(nf_run_workers(&(nf_options){.threads = threads}, ITEMS, 7, visit_items, visits));
        for (int i = 0; i <= ITEMS; i++)
            assert_int_equal(visits[i], i < ITEMS);
    }
}

static nf_status fail_or_wait(nf_worker *worker, void *arrivals) {
    if (atomic_fetch_add((atomic_int *)arrivals, 1) == 0)
        return NF_NO_MEMORY;
    while (nf_worker_poll(worker))
        continue;
    return NF_CANCELLED;
}

static void the_first_failure_stops_the_others(void **state) {
    (void)state;
    atomic_int arrivals = 0;
    nf_options options = {.threads = 3};
    assert_int_equal(nf_run_workers(&options, ITEMS, 1, fail_or_wait, &arrivals), NF_NO_MEMORY);
}

static nf_status wait_unless_caller(nf_worker *worker, void *caller) {
    while (!pthread_equal(pthread_self(), *(pthread_t *)caller) && nf_worker_poll(worker))
        continue;
    return NF_OK;
}

static bool cancel_from_caller(void *caller, uint64_t done, uint64_t total) {
    (void)done;
    return !pthread_equal(pthread_self(), *(pthread_t *)caller) || total != ITEMS;
}

static void the_caller_can_cancel_after_its_own_share(void **state) {
    (void)state;
    pthread_t caller = pthread_self();
    nf_options options = {NF_KERNEL_AUTO, 2, cancel_from_caller, &caller};
    assert_int_equal(nf_run_workers(&options, ITEMS, 1, wait_unless_caller, &caller), NF_CANCELLED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_equal_clues_clash_exactly_if_they_share_a_house),
        cmocka_unit_test(a_solution_is_full_legal_and_keeps_the_clues),
        cmocka_unit_test(each_item_is_taken_once),
        cmocka_unit_test(the_first_failure_stops_the_others),
        cmocka_unit_test(the_caller_can_cancel_after_its_own_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
