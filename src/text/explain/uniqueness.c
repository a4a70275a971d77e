/* Why unique loops and graves work.
 *
 * Both first show that one of a few extra candidates is true, or else the puzzle would have two
 * solutions. The types are then the ways of using that fact. */
#include "wording.h"

/* Writes "r1c1 must be 7", "r1c1 or r1c2 must be 7" or "r1c1 must be 7, or r1c2 must be 8 or 9". */
static void say_some_extra_is_true(nf_text *text, const nf_step *step) {
    nf_cell_list extras = nf_cells_in_role(step, NF_ROLE_EXTRA);
    unsigned any = 0, all = NF_ALL_DIGITS;
    for (uint32_t i = 0; i < step->part_count; i++) {
        if (step->parts[i].role == NF_ROLE_EXTRA) {
            any |= step->parts[i].digits;
            all &= step->parts[i].digits;
        }
    }
    if (any == all) {
        nf_say(text, "{cells|} must be {digits|}.", &extras, any);
        return;
    }
    const char *joint = "";
    for (uint32_t i = 0; i < step->part_count; i++) {
        const nf_part *part = &step->parts[i];
        if (part->role == NF_ROLE_EXTRA) {
            nf_say(text, "{s}{cell} must be {digits|}", joint, part->cell, part->digits);
            joint = ", or ";
        }
    }
    nf_say(text, ".");
}

static void say_type_2(nf_text *text, const nf_step *step) {
    unsigned digit = 0;
    for (int cell = 0; cell < NF_CELLS; cell++)
        digit |= step->removed[cell];
    nf_say(text,
           " Whichever it is, no cell that shares a row, column or box with each of them can be "
           "{digits}.",
           digit);
}

static void say_type_3_naked(nf_text *text, const nf_step *step) {
    nf_cell_list helpers = nf_cells_in_role(step, NF_ROLE_HELPER);
    int house = nf_first_house(step->base);
    nf_say(text,
           " That takes one of the digits {digits} in {house}, and {cells}, which can hold nothing "
           "else, {s}. So the rest of the {s} can have none of them.",
           step->set_digits, house, &helpers,
           helpers.count == 1 ? "takes the other" : "take the others", nf_house_kind(house));
}

static void say_type_3_hidden(nf_text *text, const nf_step *step) {
    nf_cell_list helpers = nf_cells_in_role(step, NF_ROLE_HELPER);
    nf_say(text,
           " Those two cells can then take at most one of {digits}. In {house}, the only "
           "other {s} for these digits {s} {cells}, which {s} no room for anything else.",
           step->set_digits, nf_first_house(step->base), helpers.count == 1 ? "place" : "places",
           helpers.count == 1 ? "is" : "are", &helpers,
           helpers.count == 1 ? "therefore has" : "therefore have");
}

static void say_type_4(nf_text *text, const nf_step *step) {
    nf_say(text,
           " The {digits} of {house} must also go in one of those two cells. That fills them both, "
           "so neither can be anything else.",
           step->set_digits, nf_first_house(step->base));
}

static void say_consequence(nf_text *text, const nf_step *step) {
    nf_say(text, " This puzzle has exactly one solution, so ");
    say_some_extra_is_true(text, step);
    if (step->form == NF_FORM_TYPE_2)
        say_type_2(text, step);
    else if (step->form == NF_FORM_TYPE_3_NAKED)
        say_type_3_naked(text, step);
    else if (step->form == NF_FORM_TYPE_3_HIDDEN)
        say_type_3_hidden(text, step);
    else if (step->form == NF_FORM_TYPE_4)
        say_type_4(text, step);
}

void nf_say_loop(nf_text *text, const nf_step *step) {
    nf_cell_list loop = nf_loop_cells(step);
    nf_say(text,
           "If {cells} held only {digits}, you could swap those digits all around the {s} and "
           "break no rule, which would give a second solution.",
           &loop, step->digits, loop.count == 4 ? "rectangle" : "loop");
    say_consequence(text, step);
}

void nf_say_grave(nf_text *text, const nf_step *step) {
    int count = nf_cells_in_role(step, NF_ROLE_EXTRA).count;
    nf_say(text, "Without the extra ");
    for (uint32_t i = 0, said = 0; i < step->part_count; i++) {
        if (step->parts[i].role == NF_ROLE_EXTRA) {
            nf_say_separator(text, (int)said++, count, " and ");
            nf_say(text, "{digits} in {cell}", step->parts[i].digits, step->parts[i].cell);
        }
    }
    nf_say(text, ", every empty cell would have two candidates, and every missing digit two places "
                 "in its row, column and box. From any solution, you could then switch each of "
                 "those cells to its other candidate and get a second.");
    say_consequence(text, step);
}
