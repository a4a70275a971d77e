/* Why singles, pointing and claiming, sets, fish and wings work. */
#include "wording.h"

void nf_say_hidden_single(nf_text *text, const nf_step *step) {
    int house = nf_first_house(step->base);
    int digit = step->placed_digit;
    if (step->form == NF_FORM_LAST_CELL) {
        nf_say(text, "{House} has every digit but {n}, and only {cell} is empty.", house, digit,
               step->placed_cell);
        return;
    }
    nf_say(text, "{House} needs {a n}.", house, digit);

    /* The house's other empty cells, less those accounted for so far. */
    nf_cell_list rest = nf_places_in(&step->before, house, NF_ALL_DIGITS);
    nf_cell_list blockers = nf_blockers_of(step);
    for (int i = 0; i < blockers.count; i++) {
        nf_cell_list blocked = {0}, open = {0};
        for (int j = 0; j < rest.count; j++)
            nf_list_add(nf_are_peers(rest.cells[j], blockers.cells[i]) ? &blocked : &open,
                        rest.cells[j]);
        nf_say(text, " The {n} in {cell} rules out {cells}.", digit, blockers.cells[i], &blocked);
        rest = open;
    }
    nf_cell_list removed = {0};
    for (int i = 0; i < rest.count; i++)
        if (rest.cells[i] != step->placed_cell)
            nf_list_add(&removed, rest.cells[i]);
    if (removed.count > 0)
        nf_say(text, " Earlier steps ruled out {cells}.", &removed);
    nf_say(text, " That leaves only {cell}.", step->placed_cell);
}

static unsigned digits_placed_in(const nf_grid *grid, int house) {
    unsigned digits = 0;
    for (int i = 0; i < 9; i++)
        digits |= nf_digit_bit(grid->cells[nf_house_cell(house, i)]);
    return digits;
}

void nf_say_naked_single(nf_text *text, const nf_step *step) {
    int cell = step->placed_cell;
    unsigned others = NF_ALL_DIGITS & ~nf_digit_bit(step->placed_digit);
    const char *joint = ": ";
    nf_say(text, "Every digit but {n} is ruled out for {cell}", step->placed_digit, cell);
    for (uint32_t houses = nf_houses_around(cell); houses; houses &= houses - 1) {
        int house = nf_first_house(houses);
        unsigned taken = digits_placed_in(&step->before.placed, house) & others;
        if (taken) {
            nf_say(text, "{s}{house} has {digits}", joint, house, taken);
            others &= ~taken;
            joint = "; ";
        }
    }
    if (others)
        nf_say(text, "{s}{digits} {s} removed earlier", joint, others,
               nf_is_single(others) ? "was" : "were");
    nf_say(text, ".");
}

/* How a direct step ends: its pattern leaves the digit one place in the target house. */
static void say_last_place(nf_text *text, const nf_step *step) {
    int house = nf_first_house(step->target);
    nf_cell_list places = nf_places_in(&step->before, house, nf_digit_bit(step->placed_digit));
    nf_cell_list lost = {0};
    for (int i = 0; i < places.count; i++)
        if (places.cells[i] != step->placed_cell)
            nf_list_add(&lost, places.cells[i]);
    nf_say(text, " With {cells} ruled out, the only place left for {n} in {house} is {cell}.",
           &lost, step->placed_digit, house, step->placed_cell);
}

void nf_say_locked(nf_text *text, const nf_step *step) {
    nf_cell_list places = nf_places_in(&step->before, nf_first_house(step->base), step->digits);
    int digit = nf_lowest_digit(step->digits);
    int cover = nf_first_house(step->cover);
    nf_say(text,
           "The {n} of {house} must go in {cells|}. {s} in {house}, so no other cell of that {s} "
           "can be {n}.",
           digit, nf_first_house(step->base), &places,
           places.count == 2 ? "Both are" : "All three are", cover, nf_house_kind(cover), digit);
    if (step->placed_digit)
        say_last_place(text, step);
}

void nf_say_naked_set(nf_text *text, const nf_step *step) {
    nf_cell_list cells = nf_cells_in_role(step, NF_ROLE_MEMBER);
    int house = nf_first_house(step->base);
    nf_say(text,
           "In {house}, {cells} can hold only {digits}. {Count} cells need {count} different "
           "digits, so they use up {s}, and no other cell of the {s} can have one.",
           house, &cells, step->digits, cells.count, cells.count,
           cells.count == 2 ? "both" : "all of them", nf_house_kind(house));
}

void nf_say_hidden_set(nf_text *text, const nf_step *step) {
    nf_cell_list cells = nf_cells_in_role(step, NF_ROLE_MEMBER);
    nf_say(text,
           "In {house}, the digits {digits} can go only in {cells}. {Count} digits fill {count} "
           "cells, which leaves no room there for any other.",
           nf_first_house(step->base), step->digits, &cells, cells.count, cells.count);
    if (step->placed_digit)
        say_last_place(text, step);
}

void nf_say_fish(nf_text *text, const nf_step *step) {
    int digit = nf_lowest_digit(step->digits);
    int size = __builtin_popcount(step->base);
    for (uint32_t lines = step->base; lines; lines &= lines - 1) {
        int line = nf_first_house(lines);
        nf_cell_list places = nf_places_in(&step->before, line, step->digits);
        if (lines == step->base)
            nf_say(text, "The {n} of {house} must go in {cells|}", digit, line, &places);
        else
            nf_say(text, "; that of {house} in {cells|}", line, &places);
    }
    const char *crossing = nf_house_kind(nf_first_house(step->cover));
    nf_say(text,
           ". So these {count} {n}s fall in {houses}, one in each, and no other cell of those "
           "{s}s can be {n}.",
           size, digit, step->cover, crossing, digit);
}

void nf_say_wing(nf_text *text, const nf_step *step) {
    const uint16_t *candidates = step->before.candidates;
    int pivot = nf_cells_in_role(step, NF_ROLE_PIVOT).cells[0];
    nf_cell_list holders = nf_cells_in_role(step, NF_ROLE_WING);
    nf_say(text, "{cell} is {digits|}.", pivot, candidates[pivot]);
    for (int i = 0; i < holders.count; i++) {
        int wing = holders.cells[i];
        nf_say(text, " If it is {digits}, then {cell} ({digits|}) must be {digits}.",
               candidates[wing] & ~step->digits, wing, candidates[wing], step->digits);
    }
    if (candidates[pivot] & step->digits) {
        nf_say(text, " Otherwise it is {digits} itself.", step->digits);
        nf_list_add(&holders, pivot);
    }
    nf_say(text,
           " So {cells|} is {digits}, and no cell that shares a row, column or box with each of "
           "them can be {digits}.",
           &holders, step->digits, step->digits);
}
