/* Why aligned exclusion works: every way of keeping a removed candidate is shown to fail. */
#include <assert.h>

#include "wording.h"

/* Digits tried in the first `filled` of two or three cells. */
typedef struct trial {
    const nf_step *step;
    nf_cell_list members;
    int filled;
    int digits[3];
} trial;

static void say_trial(nf_text *text, const trial *way) {
    nf_say_new_line(text, 1);
    nf_say(text, "With ");
    for (int i = 1; i < way->filled; i++)
        nf_say(text, "{s}{n} in {cell}", i > 1 ? " and " : "", way->digits[i],
               way->members.cells[i]);
}

/* If the last digit tried breaks the trial, says how. */
static bool say_failure(nf_text *text, const trial *way) {
    const uint8_t *cells = way->members.cells;
    int last = way->filled - 1;
    unsigned used = nf_digit_bit(way->digits[last]);
    for (int i = 0; i < last; i++) {
        used |= nf_digit_bit(way->digits[i]);
        uint32_t shared = nf_houses_around(cells[i]) & nf_houses_around(cells[last]);
        if (shared && way->digits[i] == way->digits[last]) {
            say_trial(text, way);
            nf_say(text, ", {house} has two {n}s.", nf_first_house(shared), way->digits[i]);
            return true;
        }
    }
    nf_cell_list excluders = nf_cells_in_role(way->step, NF_ROLE_EXCLUDER);
    for (int i = 0; i < excluders.count; i++) {
        unsigned candidates = way->step->before.candidates[excluders.cells[i]];
        if ((candidates & ~used) == 0) {
            say_trial(text, way);
            nf_say(text, ", nothing is left for {cell} ({digits|}).", excluders.cells[i],
                   candidates);
            return true;
        }
    }
    return false;
}

static void say_every_way(nf_text *text, trial way) {
    assert(way.filled < way.members.count);
    int next = way.filled++;
    unsigned candidates = way.step->before.candidates[way.members.cells[next]];
    for (; candidates; candidates &= candidates - 1) {
        way.digits[next] = nf_lowest_digit(candidates);
        if (!say_failure(text, &way) && way.filled < way.members.count)
            say_every_way(text, way);
    }
}

void nf_say_exclusion(nf_text *text, const nf_step *step) {
    nf_cell_list members = nf_cells_in_role(step, NF_ROLE_MEMBER);
    nf_say(text, "Try the ways of filling {cells} together.", &members);
    for (int i = 0; i < members.count; i++) {
        trial way = {.step = step, .filled = 1};
        nf_list_add(&way.members, members.cells[i]);
        for (int other = 0; other < members.count; other++)
            if (other != i)
                nf_list_add(&way.members, members.cells[other]);
        for (unsigned left = step->removed[members.cells[i]]; left; left &= left - 1) {
            way.digits[0] = nf_lowest_digit(left);
            nf_say(text, "\nSuppose {cell} is {n}.", members.cells[i], way.digits[0]);
            say_every_way(text, way);
            nf_say(text, "\nEvery way fails, so {cell} is not {n}.", members.cells[i],
                   way.digits[0]);
        }
    }
}
