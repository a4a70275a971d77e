/* A step as JSON, with all that it takes to draw it. docs/hints.md describes each member. */
#include "wording.h"

static const char *const form_names[] = {
    [NF_FORM_PLAIN] = "plain",
    [NF_FORM_LAST_CELL] = "last-cell",
    [NF_FORM_IN_BOX] = "in-box",
    [NF_FORM_IN_LINE] = "in-line",
    [NF_FORM_TYPE_1] = "type-1",
    [NF_FORM_TYPE_2] = "type-2",
    [NF_FORM_TYPE_3_NAKED] = "type-3-naked",
    [NF_FORM_TYPE_3_HIDDEN] = "type-3-hidden",
    [NF_FORM_TYPE_4] = "type-4",
    [NF_FORM_CYCLE] = "cycle",
    [NF_FORM_CHAIN] = "chain",
    [NF_FORM_DOUBLE] = "double",
    [NF_FORM_CELL] = "cell",
    [NF_FORM_HOUSE] = "house",
    [NF_FORM_CONTRADICTION] = "contradiction",
};

static const char *const role_names[] = {
    [NF_ROLE_MEMBER] = "member", [NF_ROLE_PIVOT] = "pivot",   [NF_ROLE_WING] = "wing",
    [NF_ROLE_EXTRA] = "extra",   [NF_ROLE_HELPER] = "helper", [NF_ROLE_EXCLUDER] = "excluder",
};

static const char *const cause_names[] = {
    [NF_CAUSE_ASSUMPTION] = "assumption",
    [NF_CAUSE_CELL] = "cell",
    [NF_CAUSE_HOUSE] = "house",
    [NF_CAUSE_NESTED] = "nested",
};

/* Starts an item of an array, with a comma unless it is the first. */
static void start_item(nf_text *text, const char *opening) {
    if (text->length > 0 && text->bytes[text->length - 1] != '[')
        nf_write_char(text, ',');
    nf_write_string(text, opening);
}

static void write_digits(nf_text *text, unsigned digits) {
    nf_write_char(text, '[');
    for (; digits; digits &= digits - 1) {
        start_item(text, "");
        nf_write_number(text, nf_lowest_digit(digits));
    }
    nf_write_char(text, ']');
}

/* `role` may be NULL. */
static void write_cell_item(nf_text *text, int cell, const char *role, unsigned digits) {
    start_item(text, "{");
    nf_say(text, "\"cell\":{n},", cell);
    if (role)
        nf_say(text, "\"role\":\"{s}\",", role);
    nf_say(text, "\"digits\":");
    write_digits(text, digits);
    nf_write_char(text, '}');
}

static void write_stage(nf_text *text, const char *key, const nf_step *step, nf_stage stage,
                        nf_text *words) {
    nf_say(text, ",\"{s}\":", key);
    nf_write_stage(words, step, stage);
    nf_move_as_json(text, words);
}

static void write_focus(nf_text *text, const nf_step *step) {
    nf_cell_list focus = nf_focus_of(step);
    nf_say(text, ",\"focus\":[");
    for (int i = 0; i < focus.count; i++)
        nf_say(text, i ? ",{n}" : "{n}", focus.cells[i]);
    nf_say(text, "]");
}

static void write_effect(nf_text *text, const nf_step *step) {
    nf_write_string(text, step->placed_digit ? ",\"placed\":{" : ",\"placed\":null");
    if (step->placed_digit)
        nf_say(text, "\"cell\":{n},\"digit\":{n}}", step->placed_cell, step->placed_digit);
    nf_say(text, ",\"removed\":[");
    for (int cell = 0; cell < NF_CELLS; cell++)
        if (step->removed[cell])
            write_cell_item(text, cell, NULL, step->removed[cell]);
    nf_say(text, "]");
}

static void write_position(nf_text *text, const nf_position *position) {
    nf_say(text, ",\"grid\":\"");
    nf_write_grid(text, &position->placed);
    nf_say(text, "\",\"candidates\":[");
    for (int cell = 0; cell < NF_CELLS; cell++) {
        start_item(text, "");
        write_digits(text, position->candidates[cell]);
    }
    nf_say(text, "]");
}

static void write_houses(nf_text *text, uint32_t houses, const char *role) {
    for (; houses; houses &= houses - 1) {
        int house = nf_first_house(houses);
        start_item(text, "{");
        nf_say(text, "\"name\":\"{house}\",\"role\":\"{s}\",\"cells\":[", house, role);
        for (int i = 0; i < 9; i++)
            nf_say(text, i ? ",{n}" : "{n}", nf_house_cell(house, i));
        nf_say(text, "]}");
    }
}

static void write_pattern(nf_text *text, const nf_step *step) {
    nf_say(text, ",\"digits\":");
    write_digits(text, step->digits);
    nf_say(text, ",\"houses\":[");
    write_houses(text, step->base, "base");
    write_houses(text, step->cover, "cover");
    write_houses(text, step->target, "target");
    nf_say(text, "],\"cells\":[");
    for (uint32_t i = 0; i < step->part_count; i++) {
        const nf_part *part = &step->parts[i];
        write_cell_item(text, part->cell, role_names[part->role], part->digits);
    }
    nf_cell_list blockers = nf_blockers_of(step);
    for (int i = 0; i < blockers.count; i++)
        write_cell_item(text, blockers.cells[i], "blocker", step->digits);
    nf_say(text, "]");
}

/* Numbers the steps that links rest on in order of first use, as links may share one. */
typedef struct nested_steps {
    nf_text pointers; /* used as a growing array */
    size_t count;
} nested_steps;

static const nf_step *nested_at(const nested_steps *known, size_t index) {
    return ((const nf_step *const *)(const void *)known->pointers.bytes)[index];
}

static size_t number_nested(nested_steps *known, const nf_step *nested) {
    size_t index = 0;
    while (index < known->count && nested_at(known, index) != nested)
        index++;
    if (index == known->count) {
        nf_write_bytes(&known->pointers, (const char *)&nested, sizeof(const nf_step *));
        known->count += !known->pointers.failed;
    }
    return index;
}

static void write_link(nf_text *text, const nf_branch *branch, const nf_link *link,
                       nested_steps *known) {
    start_item(text, "{");
    nf_say(text, "\"cell\":{n},\"digit\":{n},\"on\":{s},\"cause\":\"{s}\"", link->cell, link->digit,
           link->on ? "true" : "false", cause_names[link->cause]);
    if (link->cause == NF_CAUSE_HOUSE)
        nf_say(text, ",\"house\":\"{house}\"", link->house);
    if (link->nested)
        nf_say(text, ",\"nested\":{n}", (unsigned)number_nested(known, link->nested));
    nf_say(text, ",\"parents\":[");
    for (int i = 0; i < link->parent_count; i++)
        nf_say(text, i ? ",{n}" : "{n}", link->parents[i]);
    nf_say(text, "],\"text\":\""); /* a link's words need no escapes */
    nf_say_link(text, branch, link);
    nf_say(text, "\"}");
}

static void write_chains(nf_text *text, const nf_step *step) {
    nested_steps known = {0};
    nf_say(text, ",\"chains\":[");
    for (uint32_t i = 0; i < step->branch_count; i++) {
        const nf_branch *branch = &step->branches[i];
        start_item(text, "[");
        for (uint32_t j = 0; j < branch->link_count; j++)
            write_link(text, branch, &branch->links[j], &known);
        nf_say(text, "]");
    }
    nf_say(text, "],\"nested\":[");
    for (size_t i = 0; i < known.count; i++) {
        start_item(text, "{");
        nf_write_step_members(text, nested_at(&known, i), false);
        nf_write_char(text, '}');
    }
    nf_say(text, "]");
    text->failed |= known.pointers.failed;
    nf_text_free(&known.pointers);
}

void nf_open_json_line(nf_text *text, const char *type, const nf_wording *wording) {
    nf_write_char(text, '{');
    if (wording->record) {
        nf_say(text, "\"record\":");
        nf_write_number(text, wording->record);
        nf_say(text, ",");
    }
    nf_say(text, "\"type\":\"{s}\"", type);
}

void nf_write_step_members(nf_text *text, const nf_step *step, bool brief) {
    nf_text words = {0};
    nf_say(text,
           "\"technique\":\"{s}\",\"form\":\"{s}\",\"rating\":", nf_technique_name(step->technique),
           form_names[step->form]);
    nf_write_tenths(text, step->rating);
    write_stage(text, "title", step, NF_STAGE_TITLE, &words);
    write_stage(text, "look", step, NF_STAGE_LOOK, &words);
    write_focus(text, step);
    if (!brief) {
        write_stage(text, "why", step, NF_STAGE_WHY, &words);
        write_stage(text, "move", step, NF_STAGE_MOVE, &words);
        write_effect(text, step);
        write_position(text, &step->before);
        write_pattern(text, step);
        write_chains(text, step);
    }
    nf_text_free(&words);
}
