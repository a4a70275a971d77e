/* The stages of a step's words, and how words are fitted into each format. */
#include <string.h>

#include "wording.h"

static void say_why(nf_text *text, const nf_step *step) {
    static void (*const say[])(nf_text *, const nf_step *) = {
        [NF_FAMILY_HIDDEN_SINGLE] = nf_say_hidden_single,
        [NF_FAMILY_NAKED_SINGLE] = nf_say_naked_single,
        [NF_FAMILY_LOCKED] = nf_say_locked,
        [NF_FAMILY_NAKED_SET] = nf_say_naked_set,
        [NF_FAMILY_HIDDEN_SET] = nf_say_hidden_set,
        [NF_FAMILY_FISH] = nf_say_fish,
        [NF_FAMILY_WING] = nf_say_wing,
        [NF_FAMILY_LOOP] = nf_say_loop,
        [NF_FAMILY_GRAVE] = nf_say_grave,
        [NF_FAMILY_EXCLUSION] = nf_say_exclusion,
        [NF_FAMILY_CHAINS] = nf_say_chains,
    };
    say[nf_family_of(step)](text, step);
}

/* Cells that lose the same digits are named together. */
static void say_move(nf_text *text, const nf_step *step) {
    if (step->placed_digit) {
        nf_say(text, "Place {n} in {cell}.", step->placed_digit, step->placed_cell);
        return;
    }
    bool said[NF_CELLS] = {0};
    const char *joint = "Remove ";
    for (int cell = 0; cell < NF_CELLS; cell++) {
        if (!step->removed[cell] || said[cell])
            continue;
        nf_cell_list alike = {0};
        for (int other = cell; other < NF_CELLS; other++) {
            if (step->removed[other] == step->removed[cell]) {
                nf_list_add(&alike, other);
                said[other] = true;
            }
        }
        nf_say(text, "{s}{digits} from {cells}", joint, step->removed[cell], &alike);
        joint = "; ";
    }
    nf_say(text, ".");
}

void nf_write_stage(nf_text *text, const nf_step *step, nf_stage stage) {
    switch (stage) {
    case NF_STAGE_TITLE:
        nf_say_title(text, step);
        break;
    case NF_STAGE_LOOK:
        nf_say_look(text, step);
        break;
    case NF_STAGE_WHY:
        say_why(text, step);
        break;
    case NF_STAGE_MOVE:
        say_move(text, step);
        break;
    }
}

static void finish_move(nf_text *text, nf_text *words) {
    text->failed |= words->failed;
    words->length = 0;
}

void nf_move_as_json(nf_text *text, nf_text *words) {
    nf_write_json_string(text, words->bytes, words->length);
    finish_move(text, words);
}

/* Lines are run together, so that a row of the table is a line of the file. */
void nf_move_as_csv(nf_text *text, nf_text *words) {
    size_t kept = 0;
    for (size_t i = 0; i < words->length; i++) {
        char character = words->bytes[i] == '\n' ? ' ' : words->bytes[i];
        if (character != ' ' || (kept > 0 && words->bytes[kept - 1] != ' '))
            words->bytes[kept++] = character;
    }
    nf_write_csv_field(text, words->bytes, kept, ',');
    finish_move(text, words);
}

/* Writes one line, broken at spaces. What is carried over lines up after a link's label. */
static void write_wrapped(nf_text *text, const char *line, int indent, int width) {
    int margin = indent + (int)strspn(line, " ");
    line += margin - indent;
    bool is_link = indent < margin && *line == '[';
    int hang = is_link ? (int)strcspn(line, " ") + 1 : 0;
    nf_say_spaces(text, margin);
    for (int column = margin;; line++) {
        int length = (int)strcspn(line, " \n");
        nf_write_bytes(text, line, length);
        column += length;
        line += length;
        if (*line != ' ')
            break;
        if (width == 0 || column + 1 + (int)strcspn(line + 1, " \n") <= width) {
            nf_write_char(text, ' ');
            column++;
        } else {
            nf_write_char(text, '\n');
            column = margin + hang;
            nf_say_spaces(text, column);
        }
    }
    nf_write_char(text, '\n');
}

void nf_move_as_lines(nf_text *text, nf_text *words, int indent, int width) {
    const char *line = nf_text_string(words);
    while (line) {
        write_wrapped(text, line, indent, width);
        line = strchr(line, '\n');
        line = line ? line + 1 : NULL;
    }
    finish_move(text, words);
}
