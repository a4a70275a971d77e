/* Replays searches from their events alone, and checks every claim that an event makes. */
#include "support/testing.h"

#include "classic/boards.h"
#include "core/geometry.h"
#include "ninefold/classic.h"

typedef struct replay {
    nf_marks puzzle;
    nf_grid board;
    struct {
        nf_event event;
        nf_grid before;
    } placed[NF_CELLS];
    int standing, depth;
    uint16_t candidates[NF_CELLS]; /* on `board`; 0 for a filled cell */
    nf_event_kind previous;
    nf_run seen;
    unsigned reasons_met;
} replay;

static void find_candidates(replay *r) {
    unsigned rows[9] = {0}, columns[9] = {0}, boxes[9] = {0};
    for (int cell = 0; cell < NF_CELLS; cell++) {
        unsigned bit = nf_digit_bit(r->board.cells[cell]);
        rows[cell / 9] |= bit;
        columns[cell % 9] |= bit;
        boxes[nf_box_of(cell)] |= bit;
    }
    for (int cell = 0; cell < NF_CELLS; cell++) {
        unsigned used = rows[cell / 9] | columns[cell % 9] | boxes[nf_box_of(cell)];
        r->candidates[cell] = r->board.cells[cell] ? 0 : r->puzzle.cells[cell] & ~used;
    }
}

enum { ALREADY_PLACED = NF_ALL_DIGITS };

static unsigned places_for(const replay *r, int digit, int house) {
    unsigned places = 0;
    for (int position = 0; position < 9; position++) {
        int cell = nf_house_cell(house, position);
        if (r->board.cells[cell] == digit)
            return ALREADY_PLACED;
        if (r->candidates[cell] & nf_digit_bit(digit))
            places |= 1U << position;
    }
    return places;
}

static int fewest_candidates(const replay *r) {
    int fewest = 9;
    for (int cell = 0; cell < NF_CELLS; cell++)
        if (!r->board.cells[cell] && nf_digit_count(r->candidates[cell]) < fewest)
            fewest = nf_digit_count(r->candidates[cell]);
    return fewest;
}

static int fewest_places(const replay *r) {
    int fewest = 9;
    for (int item = 0; item < NF_HOUSES * 9; item++) {
        int count = nf_digit_count(places_for(r, item % 9 + 1, item / 9));
        fewest = count < fewest ? count : fewest;
    }
    return fewest;
}

static void check_reason_to_place(const replay *r, const nf_event *event) {
    int candidates = nf_digit_count(event->candidates), places = nf_digit_count(event->places);
    switch (event->reason) {
    case NF_REASON_FIRST_BLANK:
        for (int cell = 0; cell < event->cell; cell++)
            assert_true(r->board.cells[cell]);
        break;
    case NF_REASON_FEWEST_CANDIDATES:
        assert_int_equal(candidates, fewest_candidates(r));
        if (r->seen.method == NF_METHOD_PROPAGATE)
            assert_true(candidates > 1 && fewest_places(r) > 1);
        if (r->seen.method == NF_METHOD_DLX)
            assert_true(candidates <= fewest_places(r));
        break;
    case NF_REASON_FEWEST_PLACES:
        assert_int_equal(places, fewest_places(r));
        assert_true(places < fewest_candidates(r));
        break;
    case NF_REASON_NAKED_SINGLE:
        assert_int_equal(candidates, 1);
        break;
    case NF_REASON_HIDDEN_SINGLE:
        assert_int_equal(places, 1);
        assert_int_equal(nf_house_cell(event->house, __builtin_ctz(event->places)), event->cell);
        break;
    default:
        fail();
    }
}

static bool is_single(const nf_event *placement) {
    return placement->reason == NF_REASON_NAKED_SINGLE ||
           placement->reason == NF_REASON_HIDDEN_SINGLE;
}

static void replay_placement(replay *r, const nf_event *event) {
    assert_int_equal(event->candidates, r->candidates[event->cell]);
    assert_true(event->candidates & nf_digit_bit(event->digit));
    if (event->house != NF_NOWHERE)
        assert_int_equal(event->places, places_for(r, event->digit, event->house));
    check_reason_to_place(r, event);

    r->depth += !is_single(event);
    assert_int_equal(event->depth, r->depth);
    r->placed[r->standing].event = *event;
    r->placed[r->standing++].before = r->board;
    r->board.cells[event->cell] = event->digit;
    r->seen.counts.placements++;
    r->seen.counts.calls += !is_single(event);
}

static void replay_undo(replay *r, const nf_event *event) {
    assert_true(r->standing > 0);
    const nf_event *placement = &r->placed[--r->standing].event;
    r->board.cells[event->cell] = 0;
    assert_grid_equal(&r->board, &r->placed[r->standing].before);
    assert_int_equal(event->digit, placement->digit);
    assert_int_equal(event->depth, placement->depth);
    assert_int_equal(event->candidates, placement->candidates);

    static const nf_reason reason_after[] = {[NF_EVENT_DEAD_END] = NF_REASON_DEAD_END,
                                             [NF_EVENT_UNDO] = NF_REASON_ALL_TRIED,
                                             [NF_EVENT_SOLVED] = NF_REASON_NEXT_SOLUTION};
    assert_int_equal(event->reason, reason_after[r->previous]);
    r->depth -= !is_single(placement);
    r->seen.counts.undos++;
}

static void replay_dead_end(replay *r, const nf_event *event) {
    assert_int_equal(event->depth, r->depth);
    if (event->reason == NF_REASON_NO_CANDIDATE) {
        assert_int_equal(r->board.cells[event->cell], 0);
        assert_int_equal(r->candidates[event->cell], 0);
    } else {
        assert_int_equal(event->reason, NF_REASON_NO_PLACE);
        assert_int_equal(places_for(r, event->digit, event->house), 0);
    }
    r->seen.counts.dead_ends++;
}

static bool replay_event(void *context, const nf_event *event) {
    replay *r = context;
    find_candidates(r);
    if (event->kind == NF_EVENT_PLACE) {
        replay_placement(r, event);
    } else if (event->kind == NF_EVENT_UNDO) {
        replay_undo(r, event);
    } else if (event->kind == NF_EVENT_DEAD_END) {
        replay_dead_end(r, event);
    } else {
        assert_true(nf_is_solution(&r->board, &r->board));
        if (r->seen.solutions++ == 0)
            r->seen.first = r->board;
    }
    r->previous = event->kind;
    r->reasons_met |= 1U << event->reason;
    return true;
}

/* Returns the reasons that occurred, a bit for each. */
static unsigned check_replay(const nf_marks *puzzle, nf_method method, uint64_t solution_limit) {
    replay r = {.puzzle = *puzzle, .seen = {.method = method, .counts.calls = 1}};
    nf_grid_from_marks(puzzle, &r.board);
    nf_plan plan = {.method = method,
                    .budget = 5000,
                    .solution_limit = solution_limit,
                    .on_event = replay_event,
                    .context = &r};
    nf_run run, unwatched;
    assert_ok(nf_classic_search_marks(puzzle, &plan, NULL, &run));
    if (run.ending == NF_ENDING_INVALID)
        r.seen.counts.calls = 0;
    assert_memory_equal(&run.counts, &r.seen.counts, sizeof run.counts);
    assert_int_equal(run.solutions, r.seen.solutions);
    assert_grid_equal(&run.first, &r.seen.first);
    if (run.ending == NF_ENDING_COMPLETE)
        assert_int_equal(r.standing, 0);
    if (run.ending == NF_ENDING_SOLVED && solution_limit == 1)
        assert_grid_equal(&r.board, &run.first);

    plan.on_event = NULL;
    assert_ok(nf_classic_search_marks(puzzle, &plan, NULL, &unwatched));
    assert_memory_equal(&unwatched.counts, &run.counts, sizeof run.counts);
    return r.reasons_met;
}

static nf_marks sample_of_any_kind(nf_random *random, int index) {
    if (index % 4 == 3)
        return sample_marks(random);
    nf_grid grid = sample_grid(random, index % SAMPLE_KINDS);
    return marks_of(&grid);
}

static void every_event_is_true_of_the_replayed_board(void **state) {
    (void)state;
    nf_random random = {8};
    nf_grid inkala = grid_of(INKALA);
    unsigned reasons_met = 0;
    for (int i = 0; i < 60; i++) {
        nf_marks puzzle = i == 0 ? marks_of(&inkala) : sample_of_any_kind(&random, i);
        for (nf_method method = 0; method <= NF_METHOD_DLX; method++)
            reasons_met |= check_replay(&puzzle, method, 1 + i % 2 * 4);
    }
    assert_int_equal(reasons_met, (2U << NF_REASON_NO_BLANK) - 1);
}

enum { TAPE_LENGTH = 20000 };

typedef struct tape {
    size_t count, stop_after;
    nf_event events[TAPE_LENGTH];
} tape;

static bool record(void *context, const nf_event *event) {
    tape *t = context;
    assert_true(t->count < TAPE_LENGTH);
    t->events[t->count++] = *event;
    return t->count != t->stop_after;
}

static nf_run record_run(const nf_marks *puzzle, nf_method method, uint64_t event_limit, tape *t) {
    nf_plan plan = {.method = method,
                    .solution_limit = 2,
                    .event_limit = event_limit,
                    .on_event = record,
                    .context = t};
    nf_run run;
    t->count = 0;
    assert_ok(nf_classic_search_marks(puzzle, &plan, NULL, &run));
    const nf_counts *counts = &run.counts;
    assert_int_equal(counts->placements + counts->undos + counts->dead_ends + run.solutions,
                     t->count);
    return run;
}

static void scan_and_tables_give_the_same_events(void **state) {
    (void)state;
    static tape scan, tables;
    nf_random random = {9};
    for (int i = 0; i < 72; i++) {
        nf_marks puzzle = sample_of_any_kind(&random, i);
        record_run(&puzzle, NF_METHOD_SCAN, TAPE_LENGTH, &scan);
        record_run(&puzzle, NF_METHOD_TABLES, TAPE_LENGTH, &tables);
        assert_int_equal(scan.count, tables.count);
        assert_memory_equal(scan.events, tables.events, scan.count * sizeof(nf_event));
    }
}

static void a_trace_stops_at_its_limit_or_when_told(void **state) {
    (void)state;
    static tape whole, part;
    nf_grid grid = grid_of(LEETCODE);
    nf_marks puzzle = marks_of(&grid);
    for (nf_method method = 0; method <= NF_METHOD_DLX; method++) {
        record_run(&puzzle, method, 0, &whole);
        part.stop_after = 0;
        assert_int_equal(record_run(&puzzle, method, whole.count, &part).ending,
                         NF_ENDING_COMPLETE);
        for (size_t limit = 1; limit < 100; limit++) {
            bool told = limit % 2;
            part.stop_after = told ? limit : 0;
            assert_int_equal(record_run(&puzzle, method, told ? 0 : limit, &part).ending,
                             NF_ENDING_STOPPED);
            assert_int_equal(part.count, limit);
            assert_memory_equal(part.events, whole.events, limit * sizeof(nf_event));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_is_true_of_the_replayed_board),
        cmocka_unit_test(scan_and_tables_give_the_same_events),
        cmocka_unit_test(a_trace_stops_at_its_limit_or_when_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
