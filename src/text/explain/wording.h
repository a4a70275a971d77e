/* What the files that put a step into words, drawings and JSON share.
 *
 * The words are for a player who knows only the rules. They name the technique in the title and
 * nowhere else, and never say "house", "peer", "sees" or "strong link". */
#ifndef NF_TEXT_EXPLAIN_WORDING_H
#define NF_TEXT_EXPLAIN_WORDING_H

#include "say.h"

/* Techniques that are argued in the same way. */
typedef enum nf_family {
    NF_FAMILY_HIDDEN_SINGLE,
    NF_FAMILY_NAKED_SINGLE,
    NF_FAMILY_LOCKED, /* pointing and claiming */
    NF_FAMILY_NAKED_SET,
    NF_FAMILY_HIDDEN_SET,
    NF_FAMILY_FISH,
    NF_FAMILY_WING,
    NF_FAMILY_LOOP,
    NF_FAMILY_GRAVE,
    NF_FAMILY_EXCLUSION,
    NF_FAMILY_CHAINS
} nf_family;

/* reading.c: facts about a step that its record only implies. */

nf_family nf_family_of(const nf_step *step);

/* The cells of the parts that have `role`, in their order. */
nf_cell_list nf_cells_in_role(const nf_step *step, nf_role role);

/* The cells of a unique loop, in their order. */
nf_cell_list nf_loop_cells(const nf_step *step);

/* The cells of `house` that have any of `digits` as a candidate. */
nf_cell_list nf_places_in(const nf_position *position, int house, unsigned digits);

/* Placed digits that keep a hidden single out of the other cells of its house, the most telling
 * first. Empty for any other step. */
nf_cell_list nf_blockers_of(const nf_step *step);

/* look.c, and the "why" of each family in patterns.c, uniqueness.c, exclusion.c and chains.c. */

/* The cells that nf_say_look sends the player to. */
nf_cell_list nf_focus_of(const nf_step *step);

void nf_say_title(nf_text *text, const nf_step *step);
void nf_say_look(nf_text *text, const nf_step *step);
void nf_say_hidden_single(nf_text *text, const nf_step *step);
void nf_say_naked_single(nf_text *text, const nf_step *step);
void nf_say_locked(nf_text *text, const nf_step *step);
void nf_say_naked_set(nf_text *text, const nf_step *step);
void nf_say_hidden_set(nf_text *text, const nf_step *step);
void nf_say_fish(nf_text *text, const nf_step *step);
void nf_say_wing(nf_text *text, const nf_step *step);
void nf_say_loop(nf_text *text, const nf_step *step);
void nf_say_grave(nf_text *text, const nf_step *step);
void nf_say_exclusion(nf_text *text, const nf_step *step);
void nf_say_chains(nf_text *text, const nf_step *step);

/* One link of `branch` as a sentence that can stand alone. */
void nf_say_link(nf_text *text, const nf_branch *branch, const nf_link *link);

/* stages.c: the words of a step or mistake, fitted into each format. */

/* Each of these moves `words` to `text`, leaving them empty for reuse. */
void nf_move_as_json(nf_text *text, nf_text *words);
void nf_move_as_csv(nf_text *text, nf_text *words);
void nf_move_as_lines(nf_text *text, nf_text *words, int indent, int width);

/* entries.c, drawing.c and json.c. */

const nf_wording *nf_wording_or_default(const nf_wording *wording);

static inline bool nf_is_prose(const nf_wording *wording) {
    return wording->format == NF_FORMAT_LINE || wording->format == NF_FORMAT_GRID;
}

/* Says why there is no step to give: the verdict, a grid that is `solved`, or no technique. */
void nf_write_ending(nf_text *text, nf_verdict verdict, bool solved, const nf_wording *wording);

/* Draws the pencil marks before `step`. Unless the wording is brief, the step is marked in them. */
void nf_draw_step(nf_text *text, const nf_step *step, const nf_wording *wording);

/* Opens the object of a line: {"record":3,"type":"step" */
void nf_open_json_line(nf_text *text, const char *type, const nf_wording *wording);

/* The members of a step's object, without braces. */
void nf_write_step_members(nf_text *text, const nf_step *step, bool brief);

#endif
