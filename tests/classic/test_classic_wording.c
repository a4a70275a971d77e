/* Traces and summaries as text, CSV and JSON. */
#include "support/testing.h"

#include "classic/boards.h"
#include "ninefold/trace.h"

/* Compares, and empties `text` for the next use. */
static void assert_text(nf_text *text, const char *expected) {
    assert_string_equal(nf_text_string(text), expected);
    nf_text_free(text);
}

typedef struct page {
    nf_text text;
    nf_format format;
} page;

static bool write_event(void *context, const nf_event *event) {
    page *p = context;
    nf_write_event(&p->text, p->format, 3, event);
    return true;
}

static void assert_trace(const char *board, nf_plan plan, nf_format format, const char *expected) {
    nf_grid puzzle = grid_of(board);
    page p = {.format = format};
    plan.solution_limit = 1;
    plan.on_event = write_event;
    plan.context = &p;
    nf_run run;
    nf_write_trace_header(&p.text, format);
    assert_ok(nf_classic_search(&puzzle, &plan, NULL, &run));
    nf_write_totals(&p.text, format, 3, &run);
    assert_text(&p.text, expected);
}

#define TEXT_HEADER "depth  event     cell    candidates  reason\n"
#define SOLUTION "139852746852746139746139852591428367428367591367591428973215684215684973684973215"

static void a_trace_shows_backtracking(void **state) {
    (void)state;
    assert_trace(LEETCODE, (nf_plan){.method = NF_METHOD_SCAN, .event_limit = 8}, NF_FORMAT_LINE,
                 TEXT_HEADER
                 "    1  place     r1c3=1  {124}       the first blank\n"
                 "    2  place     r1c4=2  {26}        the first blank\n"
                 "    3  place     r1c6=4  {468}       the first blank\n"
                 "    4  place     r1c7=8  {89}        the first blank\n"
                 "    5  place     r1c8=9  {9}         the first blank\n"
                 "    5  dead-end  r1c9    {}          no digit fits r1c9\n"
                 "    5  undo      r1c8=9  {9}         it led to a dead end\n"
                 "    4  undo      r1c7=8  {89}        nothing is left to try after it\n"
                 "scan: 6 calls, 5 placements, 2 undos, 1 dead end\n"
                 "stopped: the trace reached its limit before a solution was found\n");
}

static void a_trace_has_three_formats(void **state) {
    (void)state;
    const nf_plan plan = {.method = NF_METHOD_PROPAGATE};
    assert_trace(ONE_BLANK, plan, NF_FORMAT_LINE,
                 TEXT_HEADER
                 "    0  place     r1c1=1  {1}         naked single: the only candidate\n"
                 "    0  solved                        no blank is left\n"
                 "propagate: 1 call, 1 placement, 0 undos, 0 dead ends\n"
                 "first solution: " SOLUTION "\n");
    assert_trace(ONE_BLANK, plan, NF_FORMAT_CSV,
                 "record,event,depth,cell,digit,candidates,house,reason,"
                 "method,calls,placements,undos,dead_ends,result,solution\n"
                 "3,place,0,r1c1,1,1,,naked-single,,,,,,,\n"
                 "3,solved,0,,,,,no-blank,,,,,,,\n"
                 "3,totals,,,,,,,propagate,1,1,0,0,solved," SOLUTION "\n");
    assert_trace(ONE_BLANK, plan, NF_FORMAT_JSON,
                 "{\"record\":3,\"event\":\"place\",\"depth\":0,\"cell\":\"r1c1\",\"index\":0,"
                 "\"candidates\":[1],\"digit\":1,\"reason\":\"naked-single\","
                 "\"text\":\"naked single: the only candidate\"}\n"
                 "{\"record\":3,\"event\":\"solved\",\"depth\":0,\"reason\":\"no-blank\","
                 "\"text\":\"no blank is left\"}\n"
                 "{\"record\":3,\"event\":\"totals\",\"method\":\"propagate\",\"calls\":1,"
                 "\"placements\":1,\"undos\":0,\"dead_ends\":0,\"result\":\"solved\","
                 "\"solution\":\"" SOLUTION "\"}\n");
}

static void events_name_their_house_and_places(void **state) {
    (void)state;
    const nf_event place = {NF_EVENT_PLACE, NF_REASON_FEWEST_PLACES, 12, 3, 5, 19, 0x113, 0x101};
    const nf_event dead_end = {NF_EVENT_DEAD_END, NF_REASON_NO_PLACE, 2, NF_NOWHERE, 9, 17, 0, 0};
    nf_text text = {0};
    nf_write_event(&text, NF_FORMAT_JSON, 0, &place);
    assert_text(&text, "{\"event\":\"place\",\"depth\":12,\"cell\":\"r1c4\",\"index\":3,"
                       "\"candidates\":[1,2,5,9],\"digit\":5,\"house\":\"box 2\","
                       "\"places\":[\"r1c4\",\"r3c6\"],\"reason\":\"fewest-places\",\"text\":"
                       "\"the digit with the fewest places: 5 in box 2 (r1c4 r3c6)\"}\n");
    nf_write_event(&text, NF_FORMAT_JSON, 0, &dead_end);
    assert_text(&text, "{\"event\":\"dead-end\",\"depth\":2,\"digit\":9,\"house\":\"column 9\","
                       "\"places\":[],\"reason\":\"no-place\","
                       "\"text\":\"9 has no place in column 9\"}\n");
    nf_write_event(&text, NF_FORMAT_CSV, 0, &dead_end);
    assert_text(&text, ",dead-end,2,,9,,column 9,no-place,,,,,,,\n");
}

#define BLANK_ROWS "......... ......... ......... ......... ......... ......... ........."
#define CLASHING "7.......7 ......... " BLANK_ROWS
#define NO_SOLUTION ".23456789 1........ " BLANK_ROWS

static void totals_say_why_there_is_no_solution(void **state) {
    (void)state;
    const nf_plan plan = {.method = NF_METHOD_TABLES, .budget = 1};
    assert_trace(CLASHING, plan, NF_FORMAT_LINE,
                 TEXT_HEADER "tables: 0 calls, 0 placements, 0 undos, 0 dead ends\n"
                             "invalid: r1c1 and r1c9 hold the same digit\n");
    assert_trace(NO_SOLUTION, plan, NF_FORMAT_LINE,
                 TEXT_HEADER "    0  dead-end  r1c1    {}          no digit fits r1c1\n"
                             "tables: 1 call, 0 placements, 0 undos, 1 dead end\n"
                             "none: every choice has been tried, and there is no solution\n");
    assert_trace(NINE_BLANKS, plan, NF_FORMAT_LINE,
                 TEXT_HEADER "    1  place     r1c1=1  {1}         the first blank\n"
                             "tables: 2 calls, 1 placement, 0 undos, 0 dead ends\n"
                             "gave-up: the budget ran out before a solution was found\n");
}

static nf_summary_row summary_of(const char *board, unsigned solver, nf_clock_fn clock) {
    nf_grid grid = grid_of(board);
    nf_marks puzzle = marks_of(&grid);
    nf_summary_row row;
    assert_ok(nf_summarize(&puzzle, solver, 100000, clock, NULL, &row));
    return row;
}

static void a_summary_gives_each_solvers_result(void **state) {
    (void)state;
    for (unsigned solver = 0; solver < NF_SUMMARY_ROWS; solver++) {
        nf_summary_row hard = summary_of(INKALA, solver, NULL);
        assert_string_equal(hard.result, "solved");
        assert_true(hard.counts.calls > 1);
        assert_string_equal(summary_of(CLASHING, solver, NULL).result, "invalid");
        nf_summary_row none = summary_of(NO_SOLUTION, solver, NULL);
        assert_string_equal(none.result, "none");
        assert_int_equal(none.counts.undos, 0);
    }
    assert_string_equal(summary_of(AGAINST_SCAN, NF_METHOD_SCAN, NULL).result, "gave-up");
    assert_string_equal(summary_of(AGAINST_SCAN, NF_FAST_SOLVER, NULL).result, "solved");
}

static uint64_t ticking_clock(void) {
    static uint64_t now;
    return now += 300000;
}

static uint64_t stopped_clock(void) {
    return 1;
}

static void a_summary_times_one_search(void **state) {
    (void)state;
    assert_int_equal(summary_of(ONE_BLANK, NF_METHOD_MRV, ticking_clock).nanoseconds, 300000);
    assert_int_equal(summary_of(ONE_BLANK, NF_METHOD_MRV, stopped_clock).nanoseconds, 0);
}

static void assert_summary(nf_format format, const char *expected) {
    static const nf_summary_row rows[] = {
        {"scan", "gave-up", NF_METHOD_SCAN, {50000001, 50000000, 49999970, 7}, 4260000000},
        {"propagate", "none", NF_METHOD_PROPAGATE, {4, 3, 2, 1}, 999960},
        {"fast", "solved", NF_FAST_SOLVER, {1, 0, 0, 0}, 0},
    };
    nf_text text = {0};
    nf_write_summary_header(&text, format);
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        nf_write_summary_row(&text, format, 1, &rows[i]);
    assert_text(&text, expected);
}

static void a_summary_has_three_formats(void **state) {
    (void)state;
    assert_summary(
        NF_FORMAT_LINE,
        "method          calls  placements       undos   dead ends        time  result\n"
        "scan         50000001    50000000    49999970           7      4.3 s   gave-up\n"
        "propagate           4           3           2           1      1.0 ms  none\n"
        "fast                1           -           0           0           -  solved\n");
    assert_summary(NF_FORMAT_CSV,
                   "record,method,calls,placements,undos,dead_ends,nanoseconds,result\n"
                   "1,scan,50000001,50000000,49999970,7,4260000000,gave-up\n"
                   "1,propagate,4,3,2,1,999960,none\n"
                   "1,fast,1,,0,0,,solved\n");
    assert_summary(NF_FORMAT_JSON,
                   "{\"record\":1,\"method\":\"scan\",\"calls\":50000001,\"placements\":50000000,"
                   "\"undos\":49999970,\"dead_ends\":7,\"nanoseconds\":4260000000,"
                   "\"result\":\"gave-up\"}\n"
                   "{\"record\":1,\"method\":\"propagate\",\"calls\":4,\"placements\":3,"
                   "\"undos\":2,\"dead_ends\":1,\"nanoseconds\":999960,\"result\":\"none\"}\n"
                   "{\"record\":1,\"method\":\"fast\",\"calls\":1,\"placements\":null,"
                   "\"undos\":0,\"dead_ends\":0,\"nanoseconds\":null,\"result\":\"solved\"}\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trace_shows_backtracking),
        cmocka_unit_test(a_trace_has_three_formats),
        cmocka_unit_test(events_name_their_house_and_places),
        cmocka_unit_test(totals_say_why_there_is_no_solution),
        cmocka_unit_test(a_summary_gives_each_solvers_result),
        cmocka_unit_test(a_summary_times_one_search),
        cmocka_unit_test(a_summary_has_three_formats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
