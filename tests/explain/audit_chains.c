/* Every link must follow from its parents and the board alone, and the branches must prove the
 * move. */
#include "audit.h"

static const nf_link *last_of(const nf_branch *branch) {
    return &branch->links[branch->link_count - 1];
}

static bool same_candidate(const nf_link *a, const nf_link *b) {
    return a->cell == b->cell && a->digit == b->digit;
}

static bool same_statement(const nf_link *a, const nf_link *b) {
    return same_candidate(a, b) && a->on == b->on;
}

/* Whether `digit` in `cell` excludes the link's candidate through the link's cell or house. */
static bool is_rival(const nf_link *link, int cell, int digit) {
    if (link->cause == NF_CAUSE_CELL)
        return cell == link->cell && digit != link->digit;
    return cell != link->cell && digit == link->digit && lies_in(cell, 1U << link->house);
}

static int count_rivals(const nf_position *position, const nf_link *link) {
    int count = 0;
    for (int cell = 0; cell < NF_CELLS; cell++)
        for (unsigned left = position->candidates[cell]; left; left &= left - 1)
            count += is_rival(link, cell, __builtin_ctz(left) + 1);
    return count;
}

/* `known` is the enclosing position less the parents' candidates. */
static const char *check_nested(const nf_step *step, const nf_link *link,
                                const nf_position *known) {
    REQUIRE(!link->on && step->technique >= NF_DYNAMIC_LEVEL_1);
    REQUIRE(link->nested->removed[link->cell] & bit(link->digit));
    for (int cell = 0; cell < NF_CELLS; cell++) {
        REQUIRE(within(link->nested->before.candidates[cell], known->candidates[cell]));
        REQUIRE(link->nested->before.placed.cells[cell] == known->placed.cells[cell]);
    }
    const char *fault = audit_step(link->nested);

    /* The scale does not list the parents of what is nested twice over. */
    if (fault || link->nested->technique >= NF_DYNAMIC_LEVEL_1)
        return fault;
    nf_step from_parents_alone = *link->nested;
    for (int cell = 0; cell < NF_CELLS; cell++) /* a fish holds whatever is in its own cells */
        if (!lies_in(cell, link->nested->base) || !lies_in(cell, link->nested->cover))
            from_parents_alone.before.candidates[cell] = known->candidates[cell];
    return audit_step(&from_parents_alone);
}

static const char *check_link(const nf_step *step, const nf_branch *branch, uint32_t index) {
    const nf_link *link = &branch->links[index];
    REQUIRE(link->cell < NF_CELLS && link->digit >= 1 && link->digit <= 9);
    REQUIRE(step->before.candidates[link->cell] & bit(link->digit));
    REQUIRE((index == 0) == (link->cause == NF_CAUSE_ASSUMPTION));
    REQUIRE((index == 0) == (link->parent_count == 0));
    REQUIRE((link->nested != NULL) == (link->cause == NF_CAUSE_NESTED));
    if (index == 0)
        return NULL;
    REQUIRE(link->cause != NF_CAUSE_HOUSE || lies_in(link->cell, 1U << link->house));

    nf_position known = step->before;
    for (int i = 0; i < link->parent_count; i++) {
        REQUIRE(link->parents[i] < index);
        const nf_link *parent = &branch->links[link->parents[i]];
        REQUIRE(link->nested ? !parent->on : parent->on != link->on);
        REQUIRE(link->nested || is_rival(link, parent->cell, parent->digit));
        REQUIRE(known.candidates[parent->cell] & bit(parent->digit)); /* named once */
        known.candidates[parent->cell] &= ~bit(parent->digit);
    }
    if (link->nested)
        return check_nested(step, link, &known);
    REQUIRE(link->on ? count_rivals(&known, link) == 0 : link->parent_count == 1);
    return NULL;
}

/* Links must be no stronger than the technique's name promises. */
static const char *check_kind_of_link(const nf_step *step, const nf_link *link) {
    nf_technique technique = step->technique;
    if (technique == NF_X_CYCLE || technique == NF_X_CHAIN || technique == NF_NISHIO)
        REQUIRE(link->cause == NF_CAUSE_HOUSE);
    if (technique == NF_Y_CYCLE && link->on)
        REQUIRE(link->cause == NF_CAUSE_CELL);
    if (technique < NF_NISHIO || technique == NF_MULTIPLE_CHAINS)
        REQUIRE(link->parent_count == 1);
    return NULL;
}

static const char *check_conclusion(const nf_step *step, const nf_link *about, bool on) {
    unsigned digit = bit(about->digit);
    if (step->placed_digit)
        REQUIRE(on && step->placed_cell == about->cell && step->placed_digit == about->digit);
    for (int cell = 0; cell < NF_CELLS; cell++)
        REQUIRE(within(step->removed[cell], cell != about->cell ? 0 : on ? ~digit : digit));
    return NULL;
}

static const char *check_cycle(const nf_step *step) {
    const nf_branch *cycle = &step->branches[0];
    REQUIRE(step->branch_count == 1 && !step->placed_digit);
    REQUIRE(cycle->link_count > 4 && same_statement(&cycle->links[0], last_of(cycle)));
    for (uint32_t i = 1; i < cycle->link_count; i++)
        REQUIRE(cycle->links[i].parents[0] == i - 1);
    for (int cell = 0; cell < NF_CELLS; cell++) {
        unsigned seen[2] = {0};
        for (uint32_t i = 0; i < cycle->link_count; i++)
            if (sees(cell, cycle->links[i].cell))
                seen[cycle->links[i].on] |= bit(cycle->links[i].digit);
        REQUIRE(within(step->removed[cell], seen[0] & seen[1]));
    }
    return NULL;
}

/* The assumptions leave no case out, and all end alike. */
static const char *check_cases(const nf_step *step) {
    const nf_branch *branches = step->branches;
    nf_link first = branches[0].links[0];
    for (uint32_t i = 1; i < step->branch_count; i++)
        REQUIRE(same_statement(last_of(&branches[i]), last_of(&branches[0])));
    if (step->form == NF_FORM_DOUBLE) {
        REQUIRE(step->branch_count == 2 && same_candidate(&first, &branches[1].links[0]));
        REQUIRE(first.on != branches[1].links[0].on);
    } else {
        first.cause = step->form == NF_FORM_CELL ? NF_CAUSE_CELL : NF_CAUSE_HOUSE;
        if (step->form == NF_FORM_HOUSE) {
            REQUIRE(size_of(step->base) == 1 && step->digits == bit(first.digit));
            first.house = __builtin_ctz(step->base);
        }
        nf_position untried = step->before;
        for (uint32_t i = 0; i < step->branch_count; i++) {
            const nf_link *assumption = &branches[i].links[0];
            REQUIRE(assumption->on);
            untried.candidates[assumption->cell] &= ~bit(assumption->digit);
        }
        REQUIRE(count_rivals(&untried, &first) == 0);
    }
    return check_conclusion(step, last_of(&branches[0]), last_of(&branches[0])->on);
}

const char *audit_chains(const nf_step *step) {
    const nf_branch *branches = step->branches;
    for (uint32_t i = 0; i < step->branch_count; i++) {
        REQUIRE(branches[i].link_count > 0);
        for (uint32_t j = 0; j < branches[i].link_count; j++) {
            const char *fault = check_link(step, &branches[i], j);
            if (!fault && j > 0)
                fault = check_kind_of_link(step, &branches[i].links[j]);
            if (fault)
                return fault;
        }
    }
    const nf_link *assumption = &branches[0].links[0], *end = last_of(&branches[0]);
    switch (step->form) {
    case NF_FORM_CYCLE:
        return check_cycle(step);
    case NF_FORM_CHAIN:
        REQUIRE(step->branch_count == 1);
        REQUIRE(same_candidate(assumption, end) && assumption->on != end->on);
        return check_conclusion(step, assumption, !assumption->on);
    case NF_FORM_CONTRADICTION:
        REQUIRE(step->branch_count == 2 && same_statement(assumption, &branches[1].links[0]));
        REQUIRE(same_candidate(end, last_of(&branches[1])));
        REQUIRE(end->on && !last_of(&branches[1])->on);
        return check_conclusion(step, assumption, !assumption->on);
    case NF_FORM_DOUBLE:
    case NF_FORM_CELL:
    case NF_FORM_HOUSE:
        return check_cases(step);
    default:
        return "the form is that of a chain";
    }
}
