/* The wording of a dry run: its events and its totals. */
#include <string.h>

#include "core/geometry.h"
#include "text/trace_fields.h"

const char *nf_event_name(nf_event_kind kind) {
    static const char *const names[] = {"place", "dead-end", "undo", "solved"};
    return (unsigned)kind <= NF_EVENT_SOLVED ? names[kind] : NULL;
}

/* In the words, C stands for the event's cell, D for its digit, H for its house and P for the
 * digit's places there. */
static const struct {
    const char *name, *words;
} reasons[] = {
    [NF_REASON_FIRST_BLANK] = {"first-blank", "the first blank"},
    [NF_REASON_FEWEST_CANDIDATES] = {"fewest-candidates", "the blank with the fewest candidates"},
    [NF_REASON_FEWEST_PLACES] = {"fewest-places", "the digit with the fewest places: D in H (P)"},
    [NF_REASON_NAKED_SINGLE] = {"naked-single", "naked single: the only candidate"},
    [NF_REASON_HIDDEN_SINGLE] = {"hidden-single", "hidden single: the only place for D in H"},
    [NF_REASON_NO_CANDIDATE] = {"no-candidate", "no digit fits C"},
    [NF_REASON_NO_PLACE] = {"no-place", "D has no place in H"},
    [NF_REASON_DEAD_END] = {"dead-end", "it led to a dead end"},
    [NF_REASON_ALL_TRIED] = {"all-tried", "nothing is left to try after it"},
    [NF_REASON_NEXT_SOLUTION] = {"next-solution", "to look for another solution"},
    [NF_REASON_NO_BLANK] = {"no-blank", "no blank is left"},
};

const char *nf_reason_name(nf_reason reason) {
    return (unsigned)reason <= NF_REASON_NO_BLANK ? reasons[reason].name : NULL;
}

const char *nf_run_result(const nf_run *run) {
    if (run->solutions > 0)
        return "solved";
    if (run->ending == NF_ENDING_STOPPED)
        return "stopped";
    if (run->ending == NF_ENDING_GAVE_UP)
        return nf_verdict_name(NF_GAVE_UP);
    return nf_verdict_name(run->ending == NF_ENDING_INVALID ? NF_INVALID : NF_NONE);
}

static void write_house(nf_text *text, int house) {
    const char *line = house < NF_FIRST_COLUMN ? "row " : "column ";
    nf_write_string(text, house < NF_FIRST_BOX ? line : "box ");
    nf_write_number(text, house % 9 + 1);
}

static void write_candidates(nf_text *text, unsigned candidates, const char *separator) {
    for (; candidates; candidates &= candidates - 1) {
        nf_write_number(text, nf_lowest_digit(candidates));
        if (!nf_is_single(candidates))
            nf_write_string(text, separator);
    }
}

static void write_places(nf_text *text, const nf_event *event, const char *separator) {
    for (unsigned places = event->places; places; places &= places - 1) {
        nf_write_cell(text, nf_house_cell(event->house, __builtin_ctz(places)));
        if (!nf_is_single(places))
            nf_write_string(text, separator);
    }
}

void nf_write_event_reason(nf_text *text, const nf_event *event) {
    for (const char *words = reasons[event->reason].words; *words;) {
        size_t plain = strcspn(words, "CDHP");
        nf_write_bytes(text, words, plain);
        words += plain;
        if (*words == 'C')
            nf_write_cell(text, event->cell);
        else if (*words == 'D')
            nf_write_number(text, event->digit);
        else if (*words == 'H')
            write_house(text, event->house);
        else if (*words == 'P')
            write_places(text, event, " ");
        words += *words != '\0';
    }
}

void nf_write_trace_header(nf_text *text, nf_format format) {
    if (format == NF_FORMAT_CSV)
        nf_write_string(text, "record,event,depth,cell,digit,candidates,house,reason,"
                              "method,calls,placements,undos,dead_ends,result,solution\n");
    else if (format != NF_FORMAT_JSON)
        nf_write_string(text, "depth  event     cell    candidates  reason\n");
}

static void write_event_as_text(nf_text *text, const nf_event *event) {
    enum { DEPTH_END = 5, EVENT_AT = 7, CELL_AT = 17, CANDIDATES_AT = 25, REASON_AT = 37 };
    size_t line = text->length;
    nf_write_number(text, event->depth);
    nf_trace_align_right(text, line, DEPTH_END);
    nf_trace_align_left(text, line, EVENT_AT);
    nf_write_string(text, nf_event_name(event->kind));
    if (event->cell != NF_NOWHERE) {
        nf_trace_align_left(text, line, CELL_AT);
        nf_write_cell(text, event->cell);
        if (event->digit) {
            nf_write_char(text, '=');
            nf_write_number(text, event->digit);
        }
        nf_trace_align_left(text, line, CANDIDATES_AT);
        nf_write_char(text, '{');
        write_candidates(text, event->candidates, "");
        nf_write_char(text, '}');
    }
    nf_trace_align_left(text, line, REASON_AT);
    nf_write_event_reason(text, event);
    nf_write_char(text, '\n');
}

static void write_event_as_csv(nf_text *text, const nf_event *event) {
    nf_write_string(text, nf_event_name(event->kind));
    nf_write_char(text, ',');
    nf_write_number(text, event->depth);
    nf_write_char(text, ',');
    if (event->cell != NF_NOWHERE)
        nf_write_cell(text, event->cell);
    nf_write_char(text, ',');
    if (event->digit)
        nf_write_number(text, event->digit);
    nf_write_char(text, ',');
    write_candidates(text, event->candidates, "");
    nf_write_char(text, ',');
    if (event->house != NF_NOWHERE)
        write_house(text, event->house);
    nf_write_char(text, ',');
    nf_write_string(text, nf_reason_name(event->reason));
    nf_write_string(text, ",,,,,,,\n");
}

static void write_event_as_json(nf_text *text, const nf_event *event) {
    nf_write_string(text, "\"event\":\"");
    nf_write_string(text, nf_event_name(event->kind));
    nf_write_char(text, '"');
    nf_trace_json_number(text, "depth", event->depth);
    if (event->cell != NF_NOWHERE) {
        nf_write_string(text, ",\"cell\":\"");
        nf_write_cell(text, event->cell);
        nf_write_char(text, '"');
        nf_trace_json_number(text, "index", event->cell);
        nf_write_string(text, ",\"candidates\":[");
        write_candidates(text, event->candidates, ",");
        nf_write_char(text, ']');
    }
    if (event->digit)
        nf_trace_json_number(text, "digit", event->digit);
    if (event->house != NF_NOWHERE) {
        nf_write_string(text, ",\"house\":\"");
        write_house(text, event->house);
        nf_write_string(text, event->places ? "\",\"places\":[\"" : "\",\"places\":[");
        write_places(text, event, "\",\"");
        nf_write_string(text, event->places ? "\"]" : "]");
    }
    nf_trace_json_name(text, "reason", nf_reason_name(event->reason));
    nf_write_string(text, ",\"text\":\"");
    nf_write_event_reason(text, event);
    nf_write_string(text, "\"}\n");
}

void nf_write_event(nf_text *text, nf_format format, uint64_t record, const nf_event *event) {
    if (format == NF_FORMAT_CSV) {
        nf_trace_begin_record(text, format, record);
        write_event_as_csv(text, event);
    } else if (format == NF_FORMAT_JSON) {
        nf_trace_begin_record(text, format, record);
        write_event_as_json(text, event);
    } else {
        write_event_as_text(text, event);
    }
}

static void write_count(nf_text *text, uint64_t count, const char *noun, const char *after) {
    nf_write_number(text, count);
    nf_write_char(text, ' ');
    nf_write_string(text, noun);
    nf_write_string(text, count == 1 ? "" : "s");
    nf_write_string(text, after);
}

static void write_why_unsolved(nf_text *text, const nf_run *run) {
    nf_write_string(text, nf_run_result(run));
    if (run->ending == NF_ENDING_INVALID) {
        nf_write_string(text, ": ");
        nf_write_cell(text, run->clash.first);
        nf_write_string(text, " and ");
        nf_write_cell(text, run->clash.second);
        nf_write_string(text, " hold the same digit\n");
    } else if (run->ending == NF_ENDING_GAVE_UP) {
        nf_write_string(text, ": the budget ran out before a solution was found\n");
    } else if (run->ending == NF_ENDING_STOPPED) {
        nf_write_string(text, ": the trace reached its limit before a solution was found\n");
    } else {
        nf_write_string(text, ": every choice has been tried, and there is no solution\n");
    }
}

static void write_totals_as_text(nf_text *text, const nf_run *run, bool drawn) {
    nf_write_string(text, nf_method_name(run->method));
    nf_write_string(text, ": ");
    write_count(text, run->counts.calls, "call", ", ");
    write_count(text, run->counts.placements, "placement", ", ");
    write_count(text, run->counts.undos, "undo", ", ");
    write_count(text, run->counts.dead_ends, "dead end", "\n");
    if (run->solutions == 0) {
        write_why_unsolved(text, run);
    } else if (drawn) {
        nf_write_string(text, "first solution:\n");
        nf_draw_grid(text, &run->first, NULL);
    } else {
        nf_write_string(text, "first solution: ");
        nf_write_grid(text, &run->first);
        nf_write_char(text, '\n');
    }
}

static void write_totals_as_csv(nf_text *text, const nf_run *run) {
    nf_write_string(text, "totals,,,,,,,");
    nf_write_string(text, nf_method_name(run->method));
    nf_trace_counts(text, NF_FORMAT_CSV, &run->counts, true);
    nf_write_char(text, ',');
    nf_write_string(text, nf_run_result(run));
    nf_write_char(text, ',');
    if (run->solutions)
        nf_write_grid(text, &run->first);
    nf_write_char(text, '\n');
}

static void write_totals_as_json(nf_text *text, const nf_run *run) {
    nf_write_string(text, "\"event\":\"totals\"");
    nf_trace_json_name(text, "method", nf_method_name(run->method));
    nf_trace_counts(text, NF_FORMAT_JSON, &run->counts, true);
    nf_trace_json_name(text, "result", nf_run_result(run));
    if (run->solutions) {
        nf_write_string(text, ",\"solution\":\"");
        nf_write_grid(text, &run->first);
        nf_write_char(text, '"');
    }
    nf_write_string(text, "}\n");
}

void nf_write_totals(nf_text *text, nf_format format, uint64_t record, const nf_run *run) {
    if (format == NF_FORMAT_CSV) {
        nf_trace_begin_record(text, format, record);
        write_totals_as_csv(text, run);
    } else if (format == NF_FORMAT_JSON) {
        nf_trace_begin_record(text, format, record);
        write_totals_as_json(text, run);
    } else {
        write_totals_as_text(text, run, format == NF_FORMAT_GRID);
    }
}
