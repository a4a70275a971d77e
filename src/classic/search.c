/* Counting, limiting and reporting the steps of a method. */
#include "classic/search.h"

#include <assert.h>

enum { PLACEMENTS_BETWEEN_PROGRESS = 1 << 14 };

static void end(nf_search *search, nf_ending ending) {
    search->ended = true;
    search->run.ending = ending;
}

/* Read from the board, so that an event means the same whatever the method keeps for itself. */
static uint16_t candidates_of(const nf_search *search, int cell) {
    const uint8_t *cells = search->board.cells;
    unsigned seen = 0;
    for (int i = 0; i < 9; i++)
        seen |= nf_digit_bit(cells[nf_row_of(cell) * 9 + i]) |
                nf_digit_bit(cells[i * 9 + nf_column_of(cell)]) |
                nf_digit_bit(cells[nf_box_cell(nf_box_of(cell), i)]);
    return search->marks.cells[cell] & ~seen;
}

static uint16_t places_of(const nf_search *search, int digit, int house) {
    uint16_t places = 0;
    for (int position = 0; position < 9; position++) {
        int cell = nf_house_cell(house, position);
        if (!search->board.cells[cell] && (candidates_of(search, cell) & nf_digit_bit(digit)))
            places |= 1U << position;
    }
    return places;
}

static int depth_of(const nf_search *search) {
    return search->standing ? search->trail[search->standing - 1].depth : 0;
}

static nf_event event_of(const nf_search *search, nf_event_kind kind, nf_reason reason) {
    return (nf_event){.kind = kind,
                      .reason = reason,
                      .depth = depth_of(search),
                      .cell = NF_NOWHERE,
                      .house = NF_NOWHERE};
}

/* Hands `event` to the listener, if there is one. Returns whether it counts as having happened. */
static inline bool report(nf_search *search, const nf_event *event) {
    const nf_plan *plan = &search->plan;
    if (search->ended || !plan->on_event)
        return !search->ended;
    if (plan->event_limit && search->events == plan->event_limit) {
        end(search, NF_ENDING_STOPPED);
        return false;
    }
    search->events++;
    if (!plan->on_event(plan->context, event))
        end(search, NF_ENDING_STOPPED);
    return true;
}

/* Ends the search unless both the budget and the progress callback allow one more placement. */
static void check_allowance(nf_search *search) {
    const nf_options *options = &search->options;
    uint64_t spent = search->run.counts.placements, budget = search->plan.budget;
    if (spent == budget) {
        end(search, NF_ENDING_GAVE_UP);
    } else if (spent % PLACEMENTS_BETWEEN_PROGRESS == 0 && options->progress &&
               !options->progress(options->context, spent, budget == NF_NO_BUDGET ? 0 : budget)) {
        search->cancelled = true;
        end(search, NF_ENDING_STOPPED);
    }
}

bool nf_search_enter(nf_search *search) {
    search->run.counts.calls += !search->ended;
    return !search->ended;
}

void nf_search_place(nf_search *search, int cell, int digit, nf_reason reason, int house) {
    assert(search->board.cells[cell] == 0);
    nf_event *event = &search->trail[search->standing];
    *event = event_of(search, NF_EVENT_PLACE, reason);
    event->depth += reason != NF_REASON_NAKED_SINGLE && reason != NF_REASON_HIDDEN_SINGLE;
    event->cell = cell;
    event->digit = digit;
    event->house = house;
    if (search->plan.on_event) {
        event->candidates = candidates_of(search, cell);
        event->places = house == NF_NOWHERE ? 0 : places_of(search, digit, house);
    }
    search->standing++;
    search->board.cells[cell] = digit;

    if (!search->ended)
        check_allowance(search);
    if (report(search, event))
        search->run.counts.placements++;
}

void nf_search_undo(nf_search *search) {
    assert(search->standing > 0);
    nf_event *event = &search->trail[--search->standing];
    search->board.cells[event->cell] = 0;

    event->kind = NF_EVENT_UNDO;
    event->reason = search->undo_reason;
    event->house = NF_NOWHERE;
    event->places = 0;
    search->undo_reason = NF_REASON_ALL_TRIED;
    if (report(search, event))
        search->run.counts.undos++;
}

static void dead_end(nf_search *search, nf_reason reason, int cell, int digit, int house) {
    nf_event event = event_of(search, NF_EVENT_DEAD_END, reason);
    event.cell = cell;
    event.digit = digit;
    event.house = house;
    search->undo_reason = NF_REASON_DEAD_END;
    if (report(search, &event))
        search->run.counts.dead_ends++;
}

void nf_search_no_candidate(nf_search *search, int cell) {
    dead_end(search, NF_REASON_NO_CANDIDATE, cell, 0, NF_NOWHERE);
}

void nf_search_no_place(nf_search *search, int digit, int house) {
    dead_end(search, NF_REASON_NO_PLACE, NF_NOWHERE, digit, house);
}

void nf_search_solved(nf_search *search) {
    const nf_plan *plan = &search->plan;
    nf_event event = event_of(search, NF_EVENT_SOLVED, NF_REASON_NO_BLANK);
    search->undo_reason = NF_REASON_NEXT_SOLUTION;
    if (!report(search, &event))
        return;
    if (search->run.solutions++ == 0)
        search->run.first = search->board;
    if (plan->on_solution && !plan->on_solution(plan->context, &search->board))
        end(search, NF_ENDING_STOPPED);
    if (search->run.solutions == plan->solution_limit)
        end(search, NF_ENDING_SOLVED);
}
