/* The pencil marks before a step, with the step marked in them.
 *
 *        c1     c2    c3
 *      +------------------+    [25]  in the pattern       -7  to remove
 *   r1 | 4      [25]  19-5     (3)   ruled out on the way +7  to place
 *
 * The marks are plain characters, so that they survive a pipe; colour only adds to them. */
#include "wording.h"

/* The groups that a cell's digits fall into, in the order in which they are drawn. */
typedef enum ink { PLACED, PLAIN, LONE, PATTERN, RULED_OUT, REMOVE, PLACE, INKS } ink;

static const struct {
    char before[2], after[2], colour[5];
    const char *meaning;
} inks[INKS] = {
    [PLACED] = {"", "", "1", NULL},
    [PLAIN] = {"", "", "2", NULL},
    [LONE] = {"", "?", "2", "not placed yet"},
    [PATTERN] = {"[", "]", "1;36", "pattern"},
    [RULED_OUT] = {"(", ")", "1;33", "ruled out in the chain"},
    [REMOVE] = {"-", "", "1;31", "remove"},
    [PLACE] = {"+", "", "1;32", "place"},
};

typedef struct drawing {
    uint16_t digits[NF_CELLS][INKS];
    int widths[9];
    bool colour;
} drawing;

/* Later marks win over earlier ones. */
static void mark(drawing *self, int cell, unsigned digits, ink with) {
    for (int i = 0; i < INKS; i++)
        self->digits[cell][i] &= ~digits;
    self->digits[cell][with] |= digits;
}

static void mark_links(drawing *self, const nf_step *step, bool on) {
    for (uint32_t i = 0; i < step->branch_count; i++) {
        for (uint32_t j = 0; j < step->branches[i].link_count; j++) {
            const nf_link *link = &step->branches[i].links[j];
            if (link->on == on)
                mark(self, link->cell, nf_digit_bit(link->digit), on ? PATTERN : RULED_OUT);
        }
    }
}

static void mark_step(drawing *self, const nf_step *step) {
    mark_links(self, step, false);
    mark_links(self, step, true);
    for (uint32_t i = 0; i < step->part_count; i++) {
        const nf_part *part = &step->parts[i];
        bool in_loop = step->technique == NF_UNIQUE_LOOP && part->role == NF_ROLE_EXTRA;
        mark(self, part->cell, in_loop ? step->digits : part->digits, PATTERN);
    }
    nf_cell_list blockers = nf_blockers_of(step);
    for (int i = 0; i < blockers.count; i++)
        mark(self, blockers.cells[i], nf_digit_bit(step->placed_digit), PATTERN);
    for (int cell = 0; cell < NF_CELLS; cell++)
        mark(self, cell, step->removed[cell], REMOVE);
    mark(self, step->placed_cell, nf_digit_bit(step->placed_digit), PLACE);
}

static int width_of(const drawing *self, int cell) {
    int width = 0;
    for (int i = 0; i < INKS; i++)
        if (self->digits[cell][i])
            width += nf_digit_count(self->digits[cell][i]) + (inks[i].before[0] != 0) +
                     (inks[i].after[0] != 0);
    return width;
}

/* Draws `digits`, or the letter n if there are none. */
static void draw_group(nf_text *text, const drawing *self, ink with, unsigned digits) {
    if (self->colour)
        nf_say(text, "\033[{s}m", inks[with].colour);
    nf_say(text, "{s}{s}", inks[with].before, digits ? "" : "n");
    for (; digits; digits &= digits - 1)
        nf_write_number(text, nf_lowest_digit(digits));
    nf_say(text, "{s}{s}", inks[with].after, self->colour ? "\033[m" : "");
}

static void draw_heading(nf_text *text, const drawing *self) {
    nf_say_spaces(text, 5);
    for (int column = 0; column < 9; column++) {
        nf_say(text, "c{n}", column + 1);
        if (column < 8)
            nf_say_spaces(text, self->widths[column] - 1 + (column % 3 == 2 ? 2 : 0));
    }
    nf_say(text, "\n");
}

static void draw_rule(nf_text *text, const drawing *self) {
    nf_say(text, "   +");
    for (int column = 0; column < 9; column++) {
        for (int i = 0; i <= self->widths[column]; i++)
            nf_write_char(text, '-');
        if (column % 3 == 2)
            nf_say(text, "-+");
    }
    nf_say(text, "\n");
}

static void draw_row(nf_text *text, const drawing *self, int row) {
    nf_say(text, "r{n} |", row + 1);
    for (int column = 0; column < 9; column++) {
        int cell = 9 * row + column;
        nf_say(text, " ");
        for (ink with = 0; with < INKS; with++)
            if (self->digits[cell][with])
                draw_group(text, self, with, self->digits[cell][with]);
        nf_say_spaces(text, self->widths[column] - width_of(self, cell));
        if (column % 3 == 2)
            nf_say(text, " |");
    }
    nf_say(text, "\n");
}

/* Explains just the marks that occur. */
static void draw_key(nf_text *text, const drawing *self) {
    bool any = false;
    for (ink with = 0; with < INKS; with++) {
        unsigned used = 0;
        for (int cell = 0; cell < NF_CELLS; cell++)
            used |= self->digits[cell][with];
        if (used && inks[with].meaning) {
            nf_say_spaces(text, 3);
            draw_group(text, self, with, 0);
            nf_say(text, " {s}", inks[with].meaning);
            any = true;
        }
    }
    if (any)
        nf_say(text, "\n");
}

void nf_draw_step(nf_text *text, const nf_step *step, const nf_wording *wording) {
    drawing self = {.widths = {2, 2, 2, 2, 2, 2, 2, 2, 2}, .colour = wording->colour};
    for (int cell = 0; cell < NF_CELLS; cell++) {
        unsigned candidates = step->before.candidates[cell];
        mark(&self, cell, nf_digit_bit(step->before.placed.cells[cell]), PLACED);
        mark(&self, cell, candidates, nf_is_single(candidates) ? LONE : PLAIN);
    }
    mark_step(&self, step);
    for (int cell = 0; cell < NF_CELLS; cell++)
        if (width_of(&self, cell) > self.widths[nf_column_of(cell)])
            self.widths[nf_column_of(cell)] = width_of(&self, cell);

    draw_heading(text, &self);
    for (int row = 0; row < 9; row++) {
        if (row % 3 == 0)
            draw_rule(text, &self);
        draw_row(text, &self, row);
    }
    draw_rule(text, &self);
    draw_key(text, &self);
}
