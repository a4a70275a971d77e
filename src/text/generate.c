/* Why a request for puzzles is refused, and what to loosen when one falls short. */
#include <limits.h>
#include <string.h>

#include "generate/goal.h"
#include "ninefold/write.h"

const char *nf_clue_symmetry_name(nf_clue_symmetry symmetry) {
    static const char *const names[] = {"none",   "rotate180", "rotate90",
                                        "mirror", "flip",      "diagonal"};
    return (unsigned)symmetry <= NF_SYMMETRY_DIAGONAL ? names[symmetry] : NULL;
}

/* Writes `words`, with the next of `values` for each # as a number and for each @ as a rating. */
static void say(nf_text *text, const char *words, const uint64_t *values) {
    for (; *words; words++)
        if (*words == '#')
            nf_write_number(text, *values++);
        else if (*words == '@')
            nf_write_tenths(text, (unsigned)*values++);
        else
            nf_write_char(text, *words);
}

#define SAY(text, words, ...) say(text, words, (const uint64_t[]){__VA_ARGS__})

static void deliver(nf_text *text, char line[NF_ADVICE_SIZE]) {
    const char *words = nf_text_string(text);
    line[0] = '\0';
    strncat(line, words ? words : nf_status_message(NF_NO_MEMORY), NF_ADVICE_SIZE - 1);
    nf_text_free(text);
}

static void say_off_scale(nf_text *text, const nf_request *request) {
    unsigned low = request->min_rating, high = request->max_rating;
    unsigned bottom = 0, below = low, above = low, top = UINT_MAX;
    nf_narrow_to_scale(&above, &top);
    if (!nf_narrow_to_scale(&bottom, &below)) {
        SAY(text, "no puzzle is rated as low as @; the scale starts at @", high, above);
    } else {
        SAY(text, low == high ? "the scale has no rating @" : "the scale has no rating from @ to @",
            low, high);
        SAY(text, "; the nearest are @ and @", below, above);
    }
}

static void say_outside_level(nf_text *text, const char *level) {
    unsigned lowest, highest;
    nf_level_bounds(level, &lowest, &highest);
    nf_write_string(text, level);
    bool is_top = nf_level_of(highest) == NF_EXTREME;
    SAY(text, is_top ? " puzzles are rated @ or more" : " puzzles are rated from @ to @", lowest,
        highest);
    nf_write_string(text, ", outside the range asked for; give a level or a rating alone");
}

static void say_refusal(nf_text *text, const nf_request *request, nf_refusal refusal) {
    unsigned fewest = request->min_clues, most = request->max_clues;
    switch (refusal) {
    case NF_ACCEPTED:
        break;
    case NF_UNKNOWN_SYMMETRY:
        nf_write_string(text, "unknown symmetry; use none, rotate180, rotate90, mirror, flip or "
                              "diagonal");
        break;
    case NF_UNKNOWN_LEVEL:
        nf_write_string(text, "unknown level; use easy, medium, hard, expert or extreme");
        break;
    case NF_CLUES_REVERSED:
        SAY(text, "the clues run backwards, from # to #; put the smaller first", fewest, most);
        break;
    case NF_TOO_FEW_CLUES:
        SAY(text, "no puzzle with # clues has only one solution; it takes at least #", most,
            NF_FEWEST_CLUES);
        break;
    case NF_TOO_MANY_CLUES:
        SAY(text, "no puzzle has # clues; a grid has # cells", fewest, NF_CELLS);
        break;
    case NF_CLUES_BREAK_SYMMETRY:
        SAY(text, "under rotate90, clues come in fours plus the centre; ask for # or #",
            most / 4 * 4 + 1, most / 4 * 4 + 4);
        break;
    case NF_RATINGS_REVERSED:
        SAY(text, "the ratings run backwards, from @ to @; put the smaller first",
            request->min_rating, request->max_rating);
        break;
    case NF_RATING_UNHEARD_OF:
        SAY(text, "no known puzzle is rated as high as @; the hardest are rated @",
            request->min_rating, NF_HIGHEST_KNOWN_RATING);
        break;
    case NF_RATING_OFF_SCALE:
        say_off_scale(text, request);
        break;
    case NF_RATING_OUTSIDE_LEVEL:
        say_outside_level(text, request->level);
        break;
    case NF_RATING_NEEDS_CLUES:
        SAY(text,
            "a puzzle rated @ has # clues or more; ask for at least that many, or allow ratings "
            "up to 1.2",
            NF_LAST_CELL_RATING, NF_FEWEST_LAST_CELL_CLUES);
        break;
    case NF_RATING_NEEDS_BLANKS:
        SAY(text, "a grid with # clues has too few blanks to be so rated; ask for fewer clues",
            fewest);
        break;
    }
}

bool nf_request_refused(const nf_request *request, char reason[NF_ADVICE_SIZE]) {
    nf_goal goal;
    nf_refusal refusal = nf_goal_of(request, &goal);
    if (reason) {
        nf_text text = {0};
        say_refusal(&text, request, refusal);
        deliver(&text, reason);
    }
    return refusal != NF_ACCEPTED;
}

/* Names each condition that makes puzzles rarer. */
static void say_remedies(nf_text *text, const nf_request *request, const nf_goal *goal) {
    bool has_floor = goal->min_rating > NF_LAST_CELL_RATING;
    bool has_ceiling = goal->max_rating != NF_NO_RATING_LIMIT;
    if (goal->max_clues < NF_USUAL_CLUES)
        SAY(text, "allow more than # clues, ", goal->max_clues);
    else if (has_floor && goal->min_clues > NF_USUAL_CLUES)
        SAY(text, "allow fewer than # clues, ", goal->min_clues);
    if (goal->high_rating)
        SAY(text, "allow ratings below @, ", goal->min_rating);
    else if (request->min_rating || request->max_rating)
        nf_write_string(text, "widen the range of ratings, ");
    else if (has_floor || has_ceiling)
        nf_write_string(text, "choose another level, ");
    if (request->symmetry != NF_SYMMETRY_NONE)
        nf_write_string(text, "drop the symmetry, ");
}

void nf_request_advice(const nf_request *request, char advice[NF_ADVICE_SIZE]) {
    if (nf_request_refused(request, advice))
        return;
    nf_goal goal;
    nf_goal_of(request, &goal);
    nf_text text = {0};
    SAY(&text,
        goal.budget == 1 ? "# candidate did not fit; " : "# candidates in a row did not fit; ",
        goal.budget);
    size_t before = text.length;
    say_remedies(&text, request, &goal);
    nf_write_string(&text, text.length > before ? "or raise the budget" : "raise the budget");
    deliver(&text, advice);
}
