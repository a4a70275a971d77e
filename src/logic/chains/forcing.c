/* Forcing chains: an assumption that contradicts itself is false, and whatever follows from each of
 * some assumptions, one of which must hold, is true.
 *
 * Outlooks say which assumptions are worth tracing. Contradictions go first, since their sizes let
 * most other moves be dropped half measured. */
#include "logic/chains/scope.h"

enum { SIZE_SHIFT = 32, LARGEST_SIZE = 1 << 30 };

typedef struct search {
    nf_scope *scope;
    nf_technique technique;
    const nf_outlook *outlooks;
} search;

/* By size, which sets the rating, then form, then the order in which the scale would find it. */
static uint64_t rank_of(uint32_t size, nf_form form, int start, int variant, int ordinal) {
    uint32_t found = (uint32_t)(form - NF_FORM_DOUBLE) << 28 | (uint32_t)start << 16 |
                     (uint32_t)variant << 12 | (uint32_t)ordinal;
    return (uint64_t)size << SIZE_SHIFT | found;
}

static uint32_t size_limit(const search *s, int slot) {
    uint64_t rank = nf_rank_to_beat(&s->scope->harvest, slot);
    return rank == NF_NO_RANK ? LARGEST_SIZE : (uint32_t)(rank >> SIZE_SHIFT);
}

static bool is_true(const nf_scope *scope, int statement) {
    const nf_candidate *candidate = &scope->web->candidates[nf_subject(statement)];
    bool is_solution = scope->chains->solution->cells[candidate->units[0]] == candidate->digit + 1;
    return is_solution == nf_is_on(statement);
}

/* On the board itself, unlike in a working copy, nothing true can lead to a contradiction. */
static bool may_fail(const search *s, int assumption) {
    if (s->outlooks)
        return s->outlooks[assumption].may_fail;
    return s->scope->depth > 0 || !is_true(s->scope, assumption);
}

/* OFF assumptions are needed one at a time, and share the spare trace. */
static nf_trace *trace_of(const search *s, int assumption) {
    return nf_is_on(assumption) ? &s->scope->traces[nf_subject(assumption)] : &s->scope->spare;
}

static nf_trace *advance(const search *s, int assumption, int goal) {
    nf_trace *trace = trace_of(s, assumption);
    if (trace->progress == NF_UNSTARTED)
        nf_trace_start(s->scope, trace, s->technique, assumption);
    nf_trace_advance(s->scope, trace, goal);
    return trace;
}

static void try_contradiction(const search *s, int assumption) {
    if (!may_fail(s, assumption))
        return;
    nf_trace *trace = advance(s, assumption, NF_NO_GOAL);
    if (trace->progress != NF_CONTRADICTED)
        return;
    int known = nf_index_in(trace, nf_opposite(trace->entries[trace->length].statement));
    int slot = nf_slot_of(s->scope, nf_opposite(assumption));
    nf_branch_end ends[2] = {{trace, trace->length}, {trace, known}};
    uint32_t size = nf_measure_move(s->scope, ends, 2, size_limit(s, slot));
    nf_move move = {
        .rank =
            rank_of(size, NF_FORM_CONTRADICTION, nf_subject(assumption), !nf_is_on(assumption), 0),
        .size = size,
        .technique = (uint8_t)s->technique,
        .form = NF_FORM_CONTRADICTION,
        .source = (uint16_t)assumption,
        .conclusion = (uint16_t)nf_opposite(assumption),
    };
    nf_offer(&s->scope->harvest, slot, &move);
}

/* Assumptions of which one must hold. */
typedef struct split {
    nf_form form;
    int source, start, variant;
    int count;
    uint16_t assumptions[9];
    nf_trace *traces[9];
    nf_set common; /* all that the assumptions could have in common, as candidates ruled out */
} split;

static bool is_finished(const nf_trace *trace) {
    return trace->progress >= NF_RAN_DRY;
}

/* A candidate that is ON rules out its rivals, and not itself. */
static bool could_be_common(const search *s, const split *cases, int statement) {
    const nf_web *web = s->scope->web;
    if (!nf_is_on(statement))
        return nf_set_has(&cases->common, (unsigned)nf_subject(statement));
    nf_set spared = web->rivals[nf_subject(statement)];
    nf_set_subtract(&spared, &cases->common, web->lanes);
    return !nf_sets_meet(&spared, &s->scope->live, web->lanes);
}

/* Measures what has been traced already before it traces any more. */
static void try_conclusion(const search *s, const split *cases, int statement) {
    nf_branch_end ends[9];
    int count = 0;
    for (int i = 0; i < cases->count; i++) {
        nf_trace *trace = cases->traces[i];
        if (trace->progress != NF_UNSTARTED && trace->numbers[statement])
            ends[count++] = (nf_branch_end){trace, nf_index_in(trace, statement)};
        else if (is_finished(trace))
            return;
    }
    if (count < cases->count && !could_be_common(s, cases, statement))
        return;
    int slot = nf_slot_of(s->scope, statement);
    uint32_t limit = size_limit(s, slot), size = nf_measure_move(s->scope, ends, count, limit);
    for (int i = 0; i < cases->count && count < cases->count; i++) {
        nf_trace *trace = cases->traces[i];
        if (trace->progress != NF_UNSTARTED && trace->numbers[statement])
            continue;
        if (size + 2 * (uint32_t)(cases->count - count) > limit ||
            !advance(s, cases->assumptions[i], statement)->numbers[statement])
            return;
        ends[count++] = (nf_branch_end){trace, nf_index_in(trace, statement)};
        size = nf_measure_move(s->scope, ends, count, limit);
    }
    int ordinal = !nf_is_on(statement) << 11 | nf_index_in(cases->traces[0], statement);
    nf_move move = {
        .rank = rank_of(size, cases->form, cases->start, cases->variant, ordinal),
        .size = size,
        .technique = (uint8_t)s->technique,
        .form = (uint8_t)cases->form,
        .source = (uint16_t)cases->source,
        .conclusion = (uint16_t)statement,
    };
    nf_offer(&s->scope->harvest, slot, &move);
}

static void try_split(const search *s, split *cases) {
    int lanes = s->scope->web->lanes;
    nf_set_copy(&cases->common, &s->scope->live, lanes);
    for (int i = 0; i < cases->count && s->outlooks; i++)
        if (!s->outlooks[cases->assumptions[i]].may_fail)
            nf_set_intersect(&cases->common, &s->outlooks[cases->assumptions[i]].ruled_out, lanes);
    if (nf_set_is_empty(&cases->common, lanes))
        return;
    const nf_trace *shortest = NULL;
    for (int i = 0; i < cases->count; i++) {
        nf_trace *trace = cases->traces[i] = trace_of(s, cases->assumptions[i]);
        if (is_finished(trace) && (!shortest || trace->length < shortest->length))
            shortest = trace;
    }
    if (!shortest)
        shortest = advance(s, cases->assumptions[0], NF_NO_GOAL);
    for (int i = 0; i < shortest->length && nf_is_running(s->scope); i++) {
        int statement = shortest->entries[i].statement;
        if (nf_is_on(statement) || nf_set_has(&cases->common, (unsigned)nf_subject(statement)))
            try_conclusion(s, cases, statement);
    }
}

/* The scale comes to a unit through its first candidate, whose cell has to qualify. */
static void try_unit(const search *s, int unit) {
    const nf_web *web = s->scope->web;
    unsigned mask = s->scope->units.masks[unit];
    int first = nf_first_member(web, unit, mask);
    int least = s->technique == NF_MULTIPLE_CHAINS ? 3 : 2;
    if (nf_bits_in[s->scope->units.digits[nf_cell_of(web, first)]] < least)
        return;
    split cases;
    cases.form = unit < NF_CELLS ? NF_FORM_CELL : NF_FORM_HOUSE;
    cases.source = unit;
    cases.start = first;
    for (cases.variant = 0; web->candidates[first].units[cases.variant] != unit;)
        cases.variant++;
    for (cases.count = 0; mask; mask &= mask - 1)
        cases.assumptions[cases.count++] = (uint16_t)nf_on(nf_first_member(web, unit, mask));
    try_split(s, &cases);
}

static void try_candidate_off(const search *s, int candidate) {
    nf_scope *scope = s->scope;
    scope->spare.progress = NF_UNSTARTED;
    try_contradiction(s, nf_off(candidate));
    if (s->technique == NF_NISHIO ||
        nf_bits_in[scope->units.digits[nf_cell_of(scope->web, candidate)]] < 3)
        return;
    split cases = {NF_FORM_DOUBLE, nf_on(candidate), candidate, .count = 2,
                   .assumptions = {(uint16_t)nf_on(candidate), (uint16_t)nf_off(candidate)}};
    try_split(s, &cases);
}

void nf_find_forcing_chains(nf_scope *scope, nf_technique technique, bool wants_all) {
    nf_harvest_clear(&scope->harvest, wants_all);
    if (!nf_reserve_traces(scope))
        return;
    search s = {scope, technique, nf_foresee(scope, technique)};
    uint16_t live[NF_MAX_CANDIDATES];
    int count = nf_set_list(&scope->live, scope->web->lanes, live);
    for (int i = 0; i < count; i++)
        scope->traces[live[i]].progress = NF_UNSTARTED;
    if (technique != NF_MULTIPLE_CHAINS) {
        for (int i = 0; i < count && nf_is_running(scope); i++)
            try_contradiction(&s, nf_on(live[i]));
        for (int i = 0; i < count && nf_is_running(scope); i++)
            try_candidate_off(&s, live[i]);
    }
    for (int unit = 0; unit < NF_UNITS && technique != NF_NISHIO && nf_is_running(scope); unit++)
        if (scope->units.masks[unit])
            try_unit(&s, unit);
}
