/* Ratings, steps and hints for the loaded puzzle, and the board of a game. */
#include "bridge.h"
#include "ninefold/explain.h"

static const nf_wording as_json = {.format = NF_FORMAT_JSON};

int EXPORT(rate)(unsigned maximum) {
    nf_rating rating = {0};
    nf_status status = ON_PUZZLE(nf_rate, maximum, &nf_js.options, &rating);
    if (status == NF_OK)
        nf_write_rating(nf_js_new_reply(), &rating, maximum, NF_FORMAT_JSON);
    return nf_js_result(status, rating.verdict);
}

static nf_walk *walk;

void EXPORT(close_walk)(void) {
    nf_walk_close(walk);
    walk = NULL;
}

int EXPORT(open_walk)(void) {
    nf_verdict verdict = NF_NONE;
    nf_status status = ON_PUZZLE(nf_walk_open, &nf_js.options, &verdict, &walk);
    return nf_js_result(status, verdict);
}

/* Returns whether there was one. */
int EXPORT(next_step)(unsigned number) {
    const nf_step *step = NULL;
    nf_status status = nf_walk_next(walk, &step);
    if (status != NF_OK)
        return nf_js_result(status, 0);
    if (step) {
        nf_write_step(nf_js_new_reply(), step, number, &as_json);
        return nf_js_result(NF_OK, true);
    }
    nf_position end;
    nf_grid solution;
    nf_walk_position(walk, &end);
    nf_walk_solution(walk, &solution);
    return nf_is_solution(&solution, &end.placed)
               ? false
               : nf_js_fail(NF_EXHAUSTED, "no known technique makes progress here");
}

/* JavaScript reads and writes the two sets of masks in place. */
static nf_position board;
static nf_step move;
static nf_grid givens;

uint16_t *EXPORT(board_marks)(void) {
    return board.candidates;
}

uint16_t *EXPORT(removed_marks)(void) {
    return move.removed;
}

void EXPORT(keep_as_givens)(void) {
    givens = nf_js.puzzle.grid;
}

int EXPORT(hint)(bool with_givens, bool with_board_marks, bool brief) {
    const nf_wording wording = {.format = NF_FORMAT_JSON, .brief = brief};
    const nf_grid *start = with_givens ? &givens : NULL;
    const nf_options *options = &nf_js.options;
    nf_text *text = nf_js_new_reply();
    nf_verdict verdict = NF_NONE;
    nf_status status;
    board.placed = nf_js.puzzle.grid;
    if (with_board_marks)
        status = nf_write_hint_position(text, &board, start, &wording, options, &verdict);
    else if (nf_js.puzzle.has_marks)
        status = nf_write_hint_marks(text, &nf_js.puzzle.marks, start, &wording, options, &verdict);
    else
        status = nf_write_hint(text, &board.placed, start, &wording, options, &verdict);
    if (with_givens) /* the verdict is about them, so any clash to describe is there */
        nf_js.puzzle = (nf_puzzle){.grid = givens};
    return nf_js_result(status, verdict);
}

/* Sets the board's marks to those that came with the puzzle. */
void EXPORT(take_marks)(void) {
    for (int cell = 0; cell < NF_CELLS; cell++)
        board.candidates[cell] = nf_js.puzzle.grid.cells[cell] ? 0 : nf_js.puzzle.marks.cells[cell];
}

int EXPORT(pencil_in)(void) {
    nf_status status = nf_pencil_in(&nf_js.puzzle.grid, &board);
    for (int cell = 0; nf_js.puzzle.has_marks && cell < NF_CELLS; cell++)
        board.candidates[cell] &= nf_js.puzzle.marks.cells[cell];
    return nf_js_result(status, 0);
}

/* Places `digit` unless it is 0, and takes the removed marks from the board. */
void EXPORT(make_move)(uint8_t cell, uint8_t digit) {
    move.placed_cell = cell;
    move.placed_digit = digit;
    board.placed = nf_js.puzzle.grid;
    nf_apply_step(&move, &board);
    nf_js.puzzle.grid = board.placed;
}

/* Replies with a JSON array of cells. */
int EXPORT(find_clashes)(void) {
    bool clashing[NF_CELLS] = {false};
    nf_status status = nf_find_clashes(&nf_js.puzzle.grid, clashing);
    nf_text *text = nf_js_new_reply();
    nf_write_char(text, '[');
    for (int cell = 0; cell < NF_CELLS; cell++) {
        if (clashing[cell]) {
            nf_write_string(text, text->length > 1 ? "," : "");
            nf_write_number(text, cell);
        }
    }
    nf_write_char(text, ']');
    return nf_js_result(status, 0);
}
