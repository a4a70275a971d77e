/* Hints: a short walk from the player's board, after its mistakes have been put right.
 *
 * Unique loops and graves argue that a second solution would exist. That holds on a player's board
 * too, whatever marks are gone and whichever digits were given: the second solution uses only
 * candidates of the position, and the walk has checked that this very position has just one. */
#include <stdlib.h>

#include "core/geometry.h"
#include "ninefold/game.h"
#include "ninefold/solve.h"

struct nf_hint {
    nf_walk *walk;
    bool complete;

    /* The player's board. In an empty cell, the candidates count only if it is `marked`. */
    nf_position board;
    bool marked[NF_CELLS];

    size_t mistake_count;
    nf_mistake mistakes[NF_CELLS];
};

static void note_mistake(nf_hint *hint, nf_mistake_kind kind, int cell, int digit) {
    hint->mistakes[hint->mistake_count++] = (nf_mistake){kind, cell, digit};
}

static void put_right(nf_hint *hint, const nf_grid *givens, const nf_grid *solution) {
    for (int cell = 0; cell < NF_CELLS; cell++) {
        uint8_t *entry = &hint->board.placed.cells[cell];
        uint16_t *marks = &hint->board.candidates[cell];
        int right = solution->cells[cell];
        if (*entry == right)
            continue;
        if (givens->cells[cell]) {
            note_mistake(hint, NF_MISSING_GIVEN, cell, right);
            *entry = right;
        } else if (*entry) {
            note_mistake(hint, NF_WRONG_ENTRY, cell, *entry);
            *entry = 0;
        } else if (hint->marked[cell] && !(*marks & nf_digit_bit(right))) {
            note_mistake(hint, NF_MISSING_MARK, cell, right);
            *marks |= nf_digit_bit(right);
        }
    }
}

static nf_status start_walk(nf_hint *hint, const nf_grid *givens, const nf_options *options,
                            nf_verdict *verdict) {
    if (givens) {
        nf_answer answer;
        nf_status status = nf_solve(givens, options, &answer);
        if (status != NF_OK)
            return status;
        *verdict = answer.verdict;
        if (answer.verdict != NF_UNIQUE)
            return NF_OK;
        put_right(hint, givens, &answer.solution);
    }
    nf_position start;
    nf_status status = nf_pencil_in(&hint->board.placed, &start);
    if (status != NF_OK)
        return status;
    for (int cell = 0; cell < NF_CELLS; cell++)
        if (hint->marked[cell])
            start.candidates[cell] &= hint->board.candidates[cell];
    return nf_walk_open_position(&start, options, verdict, &hint->walk);
}

/* `unmarked` is the set of candidates that stands for a cell without pencil marks. */
static nf_status open_hint(const nf_position *board, unsigned unmarked, const nf_grid *givens,
                           const nf_options *options, nf_verdict *verdict, nf_hint **opened) {
    if (!opened)
        return NF_BAD_ARGUMENT;
    *opened = NULL;
    if (!board || !verdict)
        return NF_BAD_ARGUMENT;
    for (int cell = 0; cell < NF_CELLS; cell++)
        if (board->placed.cells[cell] > 9 || board->candidates[cell] > NF_ALL_DIGITS)
            return NF_BAD_CELL;

    nf_hint *hint = calloc(1, sizeof *hint);
    if (!hint)
        return NF_NO_MEMORY;
    hint->board = *board;
    for (int cell = 0; cell < NF_CELLS; cell++)
        hint->marked[cell] = !board->placed.cells[cell] && board->candidates[cell] != unmarked;

    nf_status status = start_walk(hint, givens, options, verdict);
    if (hint->walk)
        *opened = hint;
    else
        free(hint);
    return status;
}

nf_status nf_hint_open_position(const nf_position *board, const nf_grid *givens,
                                const nf_options *options, nf_verdict *verdict, nf_hint **hint) {
    return open_hint(board, 0, givens, options, verdict, hint);
}

nf_status nf_hint_open(const nf_grid *board, const nf_grid *givens, const nf_options *options,
                       nf_verdict *verdict, nf_hint **hint) {
    nf_position position = {0};
    if (board)
        position.placed = *board;
    return open_hint(board ? &position : NULL, 0, givens, options, verdict, hint);
}

nf_status nf_hint_open_marks(const nf_marks *board, const nf_grid *givens,
                             const nf_options *options, nf_verdict *verdict, nf_hint **hint) {
    nf_position position;
    if (board) {
        nf_grid_from_marks(board, &position.placed);
        for (int cell = 0; cell < NF_CELLS; cell++)
            position.candidates[cell] = board->cells[cell];
    }
    return open_hint(board ? &position : NULL, NF_ALL_DIGITS, givens, options, verdict, hint);
}

size_t nf_hint_mistakes(const nf_hint *hint, const nf_mistake **mistakes) {
    *mistakes = hint->mistakes;
    return hint->mistake_count;
}

static bool changes_board(const nf_hint *hint, const nf_step *step) {
    for (int cell = 0; cell < NF_CELLS; cell++)
        if (hint->marked[cell] && step->removed[cell])
            return true;
    return step->placed_digit != 0;
}

nf_status nf_hint_next(nf_hint *hint, const nf_step **step) {
    if (!hint || !step)
        return NF_BAD_ARGUMENT;
    *step = NULL;
    if (hint->complete)
        return NF_OK;
    nf_status status = nf_walk_next(hint->walk, step);
    if (status == NF_OK)
        hint->complete = *step && changes_board(hint, *step);
    return status;
}

bool nf_hint_complete(const nf_hint *hint) {
    return hint->complete;
}

void nf_hint_position(const nf_hint *hint, nf_position *position) {
    nf_walk_position(hint->walk, position);
}

void nf_hint_close(nf_hint *hint) {
    if (hint)
        nf_walk_close(hint->walk);
    free(hint);
}
