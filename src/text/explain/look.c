/* A step's title, and where to look for it.
 *
 * This is all that a brief hint says, so it must leave the player something to find: it never
 * names a cell that changes, nor a digit that is about to be placed. */
#include "wording.h"

static const char *variety_of(const nf_step *step) {
    switch (step->form) {
    case NF_FORM_LAST_CELL:
        return "last empty cell";
    case NF_FORM_TYPE_1:
        return "type 1";
    case NF_FORM_TYPE_2:
        return "type 2";
    case NF_FORM_TYPE_3_NAKED:
    case NF_FORM_TYPE_3_HIDDEN:
        return "type 3";
    case NF_FORM_TYPE_4:
        return "type 4";
    case NF_FORM_DOUBLE:
        return "both ways";
    case NF_FORM_CELL:
        return "every digit of a cell";
    case NF_FORM_HOUSE:
        return "every place of a digit";
    case NF_FORM_CONTRADICTION:
        return step->technique == NF_NISHIO ? NULL : "contradiction";
    default:
        return NULL;
    }
}

void nf_say_title(nf_text *text, const nf_step *step) {
    bool rectangle = step->technique == NF_UNIQUE_LOOP && nf_loop_cells(step).count == 4;
    nf_say(text, "{S}", rectangle ? "unique rectangle" : nf_technique_name(step->technique));
    const char *variety = variety_of(step);
    if (variety)
        nf_say(text, ", {s}", variety);
}

static int box_around(int cell) {
    return NF_FIRST_BOX + nf_box_of(cell);
}

static uint32_t boxes_of(nf_cell_list list) {
    uint32_t boxes = 0;
    for (int i = 0; i < list.count; i++)
        boxes |= 1U << box_around(list.cells[i]);
    return boxes;
}

/* The houses that the words send the player to. A wing has its pivot instead. */
static uint32_t houses_to_search(const nf_step *step) {
    switch (nf_family_of(step)) {
    case NF_FAMILY_NAKED_SINGLE:
    case NF_FAMILY_EXCLUSION:
        return boxes_of(nf_cells_in_role(step, NF_ROLE_MEMBER));
    case NF_FAMILY_LOOP:
        return boxes_of(nf_loop_cells(step));
    case NF_FAMILY_GRAVE:
        return boxes_of(nf_cells_in_role(step, NF_ROLE_EXTRA));
    case NF_FAMILY_CHAINS:
        return step->base ? step->base : 1U << box_around(step->branches[0].links[0].cell);
    default:
        return step->base | step->target;
    }
}

nf_cell_list nf_focus_of(const nf_step *step) {
    if (nf_family_of(step) == NF_FAMILY_WING)
        return nf_cells_in_role(step, NF_ROLE_PIVOT);
    nf_cell_list focus = {0};
    uint32_t houses = houses_to_search(step);
    for (int cell = 0; cell < NF_CELLS; cell++)
        if (nf_houses_around(cell) & houses)
            nf_list_add(&focus, cell);
    return focus;
}

static void look_for_locked(nf_text *text, const nf_step *step) {
    if (step->placed_digit)
        nf_say(text,
               "Look in {place} for a digit that fits in only one {s}, and see what that leaves "
               "for it in {place}.",
               step->base, nf_house_kind(nf_first_house(step->cover)), step->target);
    else
        nf_say(text, "Look at where {digits} can go in {place}.", step->digits, step->base);
}

static void look_for_loop(nf_text *text, const nf_step *step, uint32_t boxes) {
    int length = nf_loop_cells(step).count;
    nf_say(text, "Look in {place} for ", boxes);
    if (length == 4)
        nf_say(text, "a rectangle whose four corners");
    else
        nf_say(text, "a loop of {n} cells that", length);
    nf_say(text, " could all be {digits|}.", step->digits);
}

static void look_for_chains(nf_text *text, const nf_step *step, uint32_t house) {
    const nf_link *start = &step->branches[0].links[0];
    bool one_digit = step->technique == NF_X_CYCLE || step->technique == NF_X_CHAIN ||
                     step->technique == NF_NISHIO;
    nf_say(text, "Look in {place} for ", house);
    if (step->form == NF_FORM_CELL)
        nf_say(text, "a cell whose candidates all lead to the same result.");
    else if (step->form == NF_FORM_HOUSE)
        nf_say(text, "a digit whose places all lead to the same result.");
    else if (step->form == NF_FORM_CYCLE || step->form == NF_FORM_DOUBLE)
        nf_say(text, "a candidate that leads to the same result whether it is right or wrong.");
    else
        nf_say(text, "a candidate that leads to a contradiction if you {s}.",
               start->on ? "place it" : "rule it out");
    if (one_digit && step->placed_digit)
        nf_say(text, " You need to follow only that one digit.");
    else if (one_digit)
        nf_say(text, " You need to follow only the {n}s.", start->digit);
}

void nf_say_look(nf_text *text, const nf_step *step) {
    uint32_t houses = houses_to_search(step);
    int members = nf_cells_in_role(step, NF_ROLE_MEMBER).count;
    switch (nf_family_of(step)) {
    case NF_FAMILY_HIDDEN_SINGLE:
        nf_say(text,
               step->form == NF_FORM_LAST_CELL
                   ? "Look at {place}, which has one empty cell."
                   : "Look in {place} for a digit that fits in only one cell.",
               houses);
        break;
    case NF_FAMILY_NAKED_SINGLE:
        nf_say(text, "Look in {place} for a cell where only one digit fits.", houses);
        break;
    case NF_FAMILY_LOCKED:
        look_for_locked(text, step);
        break;
    case NF_FAMILY_NAKED_SET:
        nf_say(text, "Look in {place} for {count} cells with only {count} candidates between them.",
               houses, members, members);
        break;
    case NF_FAMILY_HIDDEN_SET:
        nf_say(text, "Look in {place} for {count} digits that fit in only {count} cells{s}.",
               houses, members, members,
               step->placed_digit ? ", and see what that leaves for the other digits" : "");
        break;
    case NF_FAMILY_FISH:
        nf_say(text, "Look at where {digits} can go in {place}.", step->digits, houses);
        break;
    case NF_FAMILY_WING:
        nf_say(text, "Look at what each candidate of {cell} would do to cells that have only two.",
               nf_focus_of(step).cells[0]);
        break;
    case NF_FAMILY_LOOP:
        look_for_loop(text, step, houses);
        break;
    case NF_FAMILY_GRAVE:
        nf_say(text, "Nearly every empty cell has just two candidates. Look in {place} for {s}.",
               houses, step->form == NF_FORM_TYPE_1 ? "the exception" : "the exceptions");
        break;
    case NF_FAMILY_EXCLUSION:
        nf_say(text,
               "Look in {place} for {count} cells that, filled in some ways, leave nothing for "
               "another cell.",
               houses, members);
        break;
    case NF_FAMILY_CHAINS:
        look_for_chains(text, step, houses);
        break;
    }
}
