/* Whole explanations and hints: the calls that every front end shares. */
#include "wording.h"

static bool can_write(const nf_text *text, const nf_wording *wording) {
    return text && (!wording || nf_format_name(wording->format));
}

static nf_status status_of(const nf_text *text) {
    return text->failed ? NF_NO_MEMORY : NF_OK;
}

static bool is_full(const nf_position *position) {
    for (int cell = 0; cell < NF_CELLS; cell++)
        if (!position->placed.cells[cell])
            return false;
    return true;
}

static void write_solution(nf_text *text, const nf_grid *solution, const nf_grid *clues,
                           unsigned steps, const nf_wording *wording) {
    nf_say(text, "Solved in {n} {s}", steps, steps == 1 ? "step" : "steps");
    if (wording->brief) {
        nf_say(text, ".\n");
    } else if (wording->format == NF_FORMAT_GRID) {
        nf_say(text, ":\n");
        nf_draw_grid(text, solution, wording->colour ? clues : NULL);
    } else {
        nf_say(text, ":\n");
        nf_write_grid(text, solution);
        nf_say(text, "\n");
    }
}

static nf_status write_walk(nf_text *text, nf_walk *walk, const nf_wording *wording) {
    nf_position start, end;
    nf_walk_position(walk, &start);
    unsigned steps = 0;
    while (!text->failed) {
        const nf_step *step;
        nf_status status = nf_walk_next(walk, &step);
        if (status != NF_OK)
            return status;
        if (!step)
            break;
        nf_write_step(text, step, ++steps, wording);
    }
    nf_walk_position(walk, &end);
    if (steps == 0 || !is_full(&end))
        nf_write_ending(text, NF_UNIQUE, is_full(&end), wording);
    else if (nf_is_prose(wording))
        write_solution(text, &end.placed, &start.placed, steps, wording);
    return status_of(text);
}

/* Takes over from a call that tried to open `walk`, and returned `status`. */
static nf_status explain(nf_text *text, nf_status status, const nf_verdict *verdict, nf_walk *walk,
                         const nf_wording *wording) {
    if (status != NF_OK)
        return status;
    wording = nf_wording_or_default(wording);
    if (!walk) {
        nf_write_ending(text, *verdict, false, wording);
        return status_of(text);
    }
    status = write_walk(text, walk, wording);
    nf_walk_close(walk);
    return status;
}

nf_status nf_write_explanation(nf_text *text, const nf_grid *puzzle, const nf_wording *wording,
                               const nf_options *options, nf_verdict *verdict) {
    if (!can_write(text, wording))
        return NF_BAD_ARGUMENT;
    nf_walk *walk = NULL;
    nf_status status = nf_walk_open(puzzle, options, verdict, &walk);
    return explain(text, status, verdict, walk, wording);
}

nf_status nf_write_explanation_marks(nf_text *text, const nf_marks *puzzle,
                                     const nf_wording *wording, const nf_options *options,
                                     nf_verdict *verdict) {
    if (!can_write(text, wording))
        return NF_BAD_ARGUMENT;
    nf_walk *walk = NULL;
    nf_status status = nf_walk_open_marks(puzzle, options, verdict, &walk);
    return explain(text, status, verdict, walk, wording);
}

static nf_status write_advice(nf_text *text, nf_hint *hint, const nf_wording *wording) {
    const nf_mistake *mistakes;
    size_t mistake_count = nf_hint_mistakes(hint, &mistakes);
    for (size_t i = 0; i < mistake_count; i++)
        nf_write_mistake(text, &mistakes[i], wording);
    if (mistake_count > 0 && nf_is_prose(wording))
        nf_say(text, "With {s} put right:\n", mistake_count == 1 ? "that" : "those");

    for (unsigned number = 1; !text->failed; number++) {
        const nf_step *step;
        nf_status status = nf_hint_next(hint, &step);
        if (status != NF_OK)
            return status;
        if (!step) {
            nf_position end;
            nf_hint_position(hint, &end);
            nf_write_ending(text, NF_UNIQUE, is_full(&end), wording);
            break;
        }
        nf_write_step(text, step, number, wording);
        if (nf_hint_complete(hint)) {
            /* An empty line follows each drawn step, to part it from what comes next. */
            text->length -= wording->format == NF_FORMAT_GRID && !text->failed;
            break;
        }
    }
    return status_of(text);
}

/* Takes over from a call that tried to open `hint`, and returned `status`. */
static nf_status advise(nf_text *text, nf_status status, const nf_verdict *verdict, nf_hint *hint,
                        const nf_wording *wording) {
    if (!hint)
        return explain(text, status, verdict, NULL, wording);
    status = write_advice(text, hint, nf_wording_or_default(wording));
    nf_hint_close(hint);
    return status;
}

nf_status nf_write_hint(nf_text *text, const nf_grid *board, const nf_grid *givens,
                        const nf_wording *wording, const nf_options *options, nf_verdict *verdict) {
    if (!can_write(text, wording))
        return NF_BAD_ARGUMENT;
    nf_hint *hint;
    nf_status status = nf_hint_open(board, givens, options, verdict, &hint);
    return advise(text, status, verdict, hint, wording);
}

nf_status nf_write_hint_marks(nf_text *text, const nf_marks *board, const nf_grid *givens,
                              const nf_wording *wording, const nf_options *options,
                              nf_verdict *verdict) {
    if (!can_write(text, wording))
        return NF_BAD_ARGUMENT;
    nf_hint *hint;
    nf_status status = nf_hint_open_marks(board, givens, options, verdict, &hint);
    return advise(text, status, verdict, hint, wording);
}

nf_status nf_write_hint_position(nf_text *text, const nf_position *board, const nf_grid *givens,
                                 const nf_wording *wording, const nf_options *options,
                                 nf_verdict *verdict) {
    if (!can_write(text, wording))
        return NF_BAD_ARGUMENT;
    nf_hint *hint;
    nf_status status = nf_hint_open_position(board, givens, options, verdict, &hint);
    return advise(text, status, verdict, hint, wording);
}
