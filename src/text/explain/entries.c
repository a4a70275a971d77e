/* The entries of an explanation or a hint, in each format: steps, mistakes and the ending. */
#include "wording.h"

enum { INDENT = 3 };

const nf_wording *nf_wording_or_default(const nf_wording *wording) {
    static const nf_wording plain = {0};
    return wording ? wording : &plain;
}

static void write_step_lines(nf_text *text, const nf_step *step, unsigned number,
                             const nf_wording *wording, nf_text *words) {
    nf_say(text, "Step {n}: ", number);
    nf_say_title(text, step);
    nf_say(text, " (");
    nf_write_tenths(text, step->rating);
    nf_say(text, ")\n");
    /* Pencil marks would give away what a brief hint holds back: a lone one is its cell's answer,
     * and so is one that was put back. Later boards would show the moves. */
    if (wording->format == NF_FORMAT_GRID && !wording->brief)
        nf_draw_step(text, step, wording);
    else if (wording->format == NF_FORMAT_GRID && number == 1)
        nf_draw_grid(text, &step->before.placed, NULL);
    nf_stage last = wording->brief ? NF_STAGE_LOOK : NF_STAGE_MOVE;
    for (nf_stage stage = NF_STAGE_LOOK; stage <= last; stage++) {
        nf_write_stage(words, step, stage);
        nf_move_as_lines(text, words, INDENT, wording->width);
    }
    if (wording->format == NF_FORMAT_GRID)
        nf_say(text, "\n");
}

/* Writes the fields `placed` and `removed`: "r4c7=5," or ",r1c2-5 r1c3-57". */
static void write_effect_fields(nf_text *text, const nf_step *step) {
    if (step->placed_digit)
        nf_say(text, "{cell}={n}", step->placed_cell, step->placed_digit);
    nf_say(text, ",");
    const char *joint = "";
    for (int cell = 0; cell < NF_CELLS; cell++) {
        if (!step->removed[cell])
            continue;
        nf_say(text, "{s}{cell}-", joint, cell);
        for (unsigned digits = step->removed[cell]; digits; digits &= digits - 1)
            nf_write_number(text, nf_lowest_digit(digits));
        joint = " ";
    }
}

static void write_step_row(nf_text *text, const nf_step *step, unsigned number,
                           const nf_wording *wording, nf_text *words) {
    nf_write_number(text, wording->record);
    nf_say(text, ",{n},", number);
    nf_write_string(words, nf_technique_name(step->technique));
    nf_move_as_csv(text, words);
    nf_say(text, ",");
    nf_write_tenths(text, step->rating);
    nf_say(text, wording->brief ? ",," : ",");
    if (!wording->brief)
        write_effect_fields(text, step);
    for (nf_stage stage = NF_STAGE_LOOK; stage <= NF_STAGE_MOVE; stage++) {
        nf_say(text, ",");
        if (stage == NF_STAGE_LOOK || !wording->brief) {
            nf_write_stage(words, step, stage);
            nf_move_as_csv(text, words);
        }
    }
    nf_say(text, "\n");
}

void nf_write_step(nf_text *text, const nf_step *step, unsigned number, const nf_wording *wording) {
    wording = nf_wording_or_default(wording);
    nf_text words = {0};
    if (wording->format == NF_FORMAT_JSON) {
        nf_open_json_line(text, "step", wording);
        nf_say(text, ",\"step\":{n},", number);
        nf_write_step_members(text, step, wording->brief);
        nf_say(text, "}\n");
    } else if (wording->format == NF_FORMAT_CSV) {
        write_step_row(text, step, number, wording, &words);
    } else {
        write_step_lines(text, step, number, wording, &words);
    }
    nf_text_free(&words);
}

/* Ends an entry that is no step with its `words`. In CSV, `name` stands for the technique, and
 * the words for where to look. */
static void finish_remark(nf_text *text, const char *name, nf_text *words,
                          const nf_wording *wording) {
    if (wording->format == NF_FORMAT_JSON) {
        nf_say(text, ",\"text\":");
        nf_move_as_json(text, words);
        nf_say(text, "}\n");
    } else if (wording->format == NF_FORMAT_CSV) {
        nf_write_number(text, wording->record);
        nf_say(text, ",,{s},,,,", name);
        nf_move_as_csv(text, words);
        nf_say(text, ",,\n");
    } else {
        nf_move_as_lines(text, words, 0, wording->width);
    }
    nf_text_free(words);
}

void nf_write_mistake(nf_text *text, const nf_mistake *mistake, const nf_wording *wording) {
    static const struct {
        const char *name, *words;
    } kinds[] = {
        [NF_WRONG_ENTRY] = {"wrong-entry", "Mistake: {cell} is not {n}. Erase it."},
        [NF_MISSING_MARK] = {"missing-mark",
                             "Mistake: {cell} has lost the pencil mark {n}. Put it back."},
        [NF_MISSING_GIVEN] = {"missing-given", "Mistake: {cell} was given as {n}. Put it back."},
    };
    wording = nf_wording_or_default(wording);
    /* A missing mark is the answer for its cell. */
    bool secret = wording->brief && mistake->kind == NF_MISSING_MARK;
    nf_text words = {0};
    if (secret)
        nf_say(&words, "Mistake: {cell} has lost a pencil mark that it needs.", mistake->cell);
    else
        nf_say(&words, kinds[mistake->kind].words, mistake->cell, mistake->digit);
    if (wording->format == NF_FORMAT_JSON) {
        nf_open_json_line(text, "mistake", wording);
        nf_say(text, ",\"kind\":\"{s}\",\"cell\":{n}", kinds[mistake->kind].name, mistake->cell);
        if (!secret)
            nf_say(text, ",\"digit\":{n}", mistake->digit);
    }
    finish_remark(text, kinds[mistake->kind].name, &words, wording);
}

static const char *ending_words(nf_verdict verdict, bool solved) {
    if (verdict == NF_INVALID)
        return "A digit occurs twice in a row, column or box.";
    if (verdict == NF_NONE)
        return "There is no way to complete this grid.";
    if (verdict == NF_MULTIPLE)
        return "This grid has more than one solution, so reasoning cannot finish it.";
    return solved ? "The grid is full and correct." : "No known technique makes progress here.";
}

void nf_write_ending(nf_text *text, nf_verdict verdict, bool solved, const nf_wording *wording) {
    const char *name = verdict != NF_UNIQUE ? nf_verdict_name(verdict)
                       : solved             ? "solved"
                                            : "stuck";
    nf_text words = {0};
    /* A bare verdict can be read back as a record, as the other commands' can. */
    bool bare = verdict != NF_UNIQUE && nf_is_prose(wording);
    nf_write_string(&words, bare ? name : ending_words(verdict, solved));
    if (wording->format == NF_FORMAT_JSON) {
        nf_open_json_line(text, "end", wording);
        nf_say(text, ",\"verdict\":\"{s}\",\"solved\":{s}", nf_verdict_name(verdict),
               solved ? "true" : "false");
    }
    finish_remark(text, name, &words, wording);
}
