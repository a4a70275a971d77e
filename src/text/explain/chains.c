/* Why chains work, one numbered line for each link.
 *
 *   [1] Suppose r1c1 is 5.
 *   [2] Then r1c7 is not 5, as row 1 has its 5 in r1c1.
 *   [3] By [1], r4c1 is not 5, as column 1 has its 5 in r1c1.
 *
 * A link that rests on another step has that step's reasoning under it, and the lines of a chain
 * under [7] are [7.1], [7.2] and so on. */
#include <string.h>

#include "wording.h"

/* The argument of one step, while it is being written. */
typedef struct argument {
    nf_text *text;
    const nf_step *step;
    const struct argument *outer; /* the argument whose latest line this one supports, or NULL */
    int depth;
    int lines;

    /* The line on which each statement was made under the present assumption, or 0. */
    uint16_t line_of[NF_CELLS][9][2];
} argument;

static void argue(nf_text *text, const nf_step *step, const argument *outer);

static uint16_t *line_of(argument *self, const nf_link *link) {
    return &self->line_of[link->cell][link->digit - 1][link->on];
}

static const nf_link *last_link(const nf_branch *branch) {
    return &branch->links[branch->link_count - 1];
}

static void say_statement(nf_text *text, const nf_link *link) {
    nf_say(text, "{cell} is {s}{n}", link->cell, link->on ? "" : "not ", link->digit);
}

/* Writes a link's statement with its reason. `parent` is the first of its parents. */
static void say_inference(nf_text *text, const nf_link *link, const nf_link *parent) {
    say_statement(text, link);
    if (link->cause == NF_CAUSE_CELL && link->on)
        nf_say(text, ", the only digit left for it");
    else if (link->cause == NF_CAUSE_CELL)
        nf_say(text, ", as it is {n}", parent->digit);
    else if (link->cause == NF_CAUSE_HOUSE && link->on)
        nf_say(text, ", as {house} has no other place for {a n}", link->house, link->digit);
    else if (link->cause == NF_CAUSE_HOUSE)
        nf_say(text, ", as {house} has its {n} in {cell}", link->house, link->digit, parent->cell);
}

void nf_say_link(nf_text *text, const nf_branch *branch, const nf_link *link) {
    if (link->cause == NF_CAUSE_ASSUMPTION) {
        nf_say(text, "Suppose ");
        say_statement(text, link);
    } else {
        say_inference(text, link, &branch->links[link->parents[0]]);
    }
    if (link->nested)
        nf_say(text, " ({s})", nf_technique_name(link->nested->technique));
    nf_say(text, ".");
}

static void say_outer_lines(nf_text *text, const argument *outer) {
    if (outer) {
        say_outer_lines(text, outer->outer);
        nf_say(text, "{n}.", outer->lines);
    }
}

static void say_label(const argument *self, int line) {
    nf_say(self->text, "[");
    say_outer_lines(self->text, self->outer);
    nf_say(self->text, "{n}]", line);
}

static void start_line(argument *self, const nf_link *link) {
    nf_say_new_line(self->text, self->depth + 1);
    *line_of(self, link) = ++self->lines;
    say_label(self, self->lines);
    nf_say(self->text, " ");
}

/* Writes "Then " if the link follows from the line before, and else "By [2] and [5], ". */
static void say_grounds(argument *self, const nf_branch *branch, const nf_link *link) {
    if (link->parent_count == 1 &&
        *line_of(self, &branch->links[link->parents[0]]) == self->lines - 1) {
        nf_say(self->text, "Then ");
        return;
    }
    nf_say(self->text, "By ");
    for (int said = 0, previous = 0; said < link->parent_count; said++) {
        int lowest = self->lines;
        for (int i = 0; i < link->parent_count; i++) {
            int line = *line_of(self, &branch->links[link->parents[i]]);
            if (line > previous && line < lowest)
                lowest = line;
        }
        nf_say_separator(self->text, said, link->parent_count, " and ");
        say_label(self, lowest);
        previous = lowest;
    }
    nf_say(self->text, ", ");
}

/* The line under which the step behind `link` has been explained already, or 0. */
static int line_explaining(argument *self, const nf_branch *branch, const nf_link *link) {
    int first = self->lines;
    const nf_branch *from =
        self->step->form == NF_FORM_CONTRADICTION ? self->step->branches : branch;
    for (; from <= branch; from++) {
        for (uint32_t i = 0; i < from->link_count; i++) {
            int line = *line_of(self, &from->links[i]);
            if (from->links[i].nested == link->nested && line > 0 && line < first)
                first = line;
        }
    }
    return first < self->lines ? first : 0;
}

/* The pattern's own position may lack candidates that no line has ruled out. The reader still has
 * those, so the pattern is described with only the link's parents gone. */
static void say_nested_pattern(argument *self, const nf_branch *branch, const nf_link *link) {
    nf_step pattern = *link->nested;
    pattern.before = self->step->before;
    for (int i = 0; i < link->parent_count; i++) {
        const nf_link *parent = &branch->links[link->parents[i]];
        pattern.before.candidates[parent->cell] &= ~nf_digit_bit(parent->digit);
    }
    nf_write_stage(self->text, &pattern, NF_STAGE_WHY);
}

static void say_nested(argument *self, const nf_branch *branch, const nf_link *link) {
    int earlier = line_explaining(self, branch, link);
    if (earlier) {
        nf_say(self->text, ", for the same reason as ");
        say_label(self, earlier);
        nf_say(self->text, ".");
        return;
    }
    nf_say(self->text, ", for this reason:");
    nf_say_new_line(self->text, self->depth + 3);
    if (nf_family_of(link->nested) == NF_FAMILY_CHAINS)
        argue(self->text, link->nested, self);
    else
        say_nested_pattern(self, branch, link);
}

static void say_assumption(argument *self, const nf_link *link) {
    memset(self->line_of, 0, sizeof self->line_of);
    start_line(self, link);
    nf_say(self->text, self->lines == 1 ? "Suppose " : "Now suppose instead that ");
    say_statement(self->text, link);
    nf_say(self->text, ".");
}

static void say_consequence(argument *self, const nf_branch *branch, const nf_link *link) {
    start_line(self, link);
    say_grounds(self, branch, link);
    say_inference(self->text, link, &branch->links[link->parents[0]]);
    if (link->nested)
        say_nested(self, branch, link);
    else
        nf_say(self->text, ".");
}

/* Writes the links after the assumption, but for those that are known already. */
static void say_consequences(argument *self, const nf_branch *branch) {
    for (uint32_t i = 1; i < branch->link_count; i++)
        if (!*line_of(self, &branch->links[i]))
            say_consequence(self, branch, &branch->links[i]);
}

static void say_branch(argument *self, const nf_branch *branch) {
    say_assumption(self, &branch->links[0]);
    say_consequences(self, branch);
}

static nf_link opposite_of(const nf_link *link) {
    nf_link opposite = *link;
    opposite.on = !link->on;
    return opposite;
}

/* A chain is a contradiction too, between its last link and its first. */
static void argue_contradiction(argument *self) {
    const nf_branch *branches = self->step->branches;
    const nf_link *assumption = &branches[0].links[0];
    nf_say(self->text, "Test whether {cell} can be {s}{n}.", assumption->cell,
           assumption->on ? "" : "anything but ", assumption->digit);
    say_branch(self, &branches[0]);
    int one = *line_of(self, last_link(&branches[0])), other = 1;
    if (self->step->form == NF_FORM_CONTRADICTION) {
        say_consequences(self, &branches[1]);
        other = *line_of(self, last_link(&branches[1]));
    }
    nf_say_new_line(self->text, self->depth);
    say_label(self, one > other ? one : other);
    nf_say(self->text, " contradicts ");
    say_label(self, one > other ? other : one);
    nf_say(self->text, ", so the supposition was wrong: ");
    nf_link conclusion = opposite_of(assumption);
    say_statement(self->text, &conclusion);
    nf_say(self->text, ".");
}

static void say_both_ways(argument *self) {
    const nf_link *start = &self->step->branches[0].links[0];
    nf_say(self->text, "Either {cell} is {n} or it is not. Follow both cases.", start->cell,
           start->digit);
}

static void argue_cases(argument *self) {
    const nf_step *step = self->step;
    const nf_link *start = &step->branches[0].links[0];
    if (step->form == NF_FORM_DOUBLE) {
        say_both_ways(self);
    } else if (step->form == NF_FORM_CELL) {
        nf_say(self->text, "{cell} is {digits|}. Follow each case.", start->cell,
               step->before.candidates[start->cell]);
    } else {
        int house = nf_first_house(step->base);
        nf_cell_list places = nf_places_in(&step->before, house, step->digits);
        nf_say(self->text, "The {n} of {house} must go in {cells|}. Follow each case.",
               start->digit, house, &places);
    }
    for (uint32_t i = 0; i < step->branch_count; i++)
        say_branch(self, &step->branches[i]);
    nf_say_new_line(self->text, self->depth);
    nf_say(self->text, step->branch_count == 2 ? "In both cases, " : "In every case, ");
    say_statement(self->text, last_link(&step->branches[0]));
    nf_say(self->text, ".");
}

/* The first link of a cycle that says `on` about `digit` in a peer of `cell`. */
static int cycle_cell_seen(const nf_branch *cycle, int cell, int digit, bool on) {
    const nf_link *link = cycle->links;
    while (link < last_link(cycle) &&
           (link->on != on || link->digit != digit || !nf_are_peers(link->cell, cell)))
        link++;
    return link->cell;
}

/* Groups the removed candidates by the two cells of the cycle that rule them out. */
static void say_cycle_removals(argument *self, const nf_branch *cycle) {
    uint16_t left[NF_CELLS];
    memcpy(left, self->step->removed, sizeof left);
    for (int cell = 0; cell < NF_CELLS; cell++) {
        while (left[cell]) {
            int digit = nf_lowest_digit(left[cell]);
            int first = cycle_cell_seen(cycle, cell, digit, true);
            int second = cycle_cell_seen(cycle, cell, digit, false);
            nf_cell_list losers = {0};
            for (int other = cell; other < NF_CELLS; other++) {
                bool sees_both = nf_are_peers(other, first) && nf_are_peers(other, second);
                if ((left[other] & nf_digit_bit(digit)) && (other == cell || sees_both)) {
                    left[other] &= ~nf_digit_bit(digit);
                    nf_list_add(&losers, other);
                }
            }
            nf_say_new_line(self->text, self->depth);
            nf_say(self->text,
                   "There is {a n} in {cell} in the first case and in {cell} in the second, so "
                   "{cells} cannot be {n}.",
                   digit, first, second, &losers, digit);
        }
    }
}

/* A cycle is easiest to believe as two cases: forwards, and backwards with each link negated. */
static void argue_cycle(argument *self) {
    const nf_branch *cycle = &self->step->branches[0];
    say_both_ways(self);
    say_branch(self, cycle);
    nf_link pair[2] = {opposite_of(last_link(cycle))};
    say_assumption(self, &pair[0]);
    for (uint32_t i = cycle->link_count - 1; i > 1; i--) {
        const nf_link *ahead = &cycle->links[i];
        pair[0] = opposite_of(ahead);
        pair[1] = opposite_of(&cycle->links[i - 1]);
        pair[1].cause = ahead->cause;
        pair[1].house = ahead->house;
        pair[1].parent_count = 1;
        pair[1].parents = &(const uint16_t){0};
        say_consequence(self, &(nf_branch){pair, 2}, &pair[1]);
    }
    say_cycle_removals(self, cycle);
}

static void argue(nf_text *text, const nf_step *step, const argument *outer) {
    argument self = {.text = text, .step = step, .outer = outer};
    self.depth = outer ? outer->depth + 3 : 0;
    if (step->form == NF_FORM_CYCLE)
        argue_cycle(&self);
    else if (step->form == NF_FORM_CHAIN || step->form == NF_FORM_CONTRADICTION)
        argue_contradiction(&self);
    else
        argue_cases(&self);
}

void nf_say_chains(nf_text *text, const nf_step *step) {
    argue(text, step, NULL);
}
