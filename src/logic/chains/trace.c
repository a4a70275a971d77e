/* The scale keeps a queue of ON and a queue of OFF statements, and serves ON first. An OFF
 * statement's consequences are all ON, so theirs follow at once, and one list serves as both. */
#include <string.h>

#include "logic/chains/scope.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef struct rules {
    bool one_digit;   /* no links within a cell */
    bool cells_only;  /* OFF has no links within a house */
    bool is_dynamic;  /* OFF statements leave the trace's copy */
    bool never_stops; /* not even at a contradiction */
} rules;

void nf_trace_start(nf_scope *scope, nf_trace *trace, nf_technique technique, int assumption) {
    int count = scope->web->count;
    if (!scope->has_blank_numbers) {
        for (int i = 0; i < count; i++) {
            scope->blank_numbers[nf_off(i)] = nf_set_has(&scope->live, i) ? 0 : NF_NEVER_THERE;
            scope->blank_numbers[nf_on(i)] = 0;
        }
        scope->has_blank_numbers = true;
    }
    memcpy(trace->numbers, scope->blank_numbers, 2 * (size_t)count * sizeof *trace->numbers);
    if (technique == NF_NISHIO || technique >= NF_DYNAMIC_CHAINS)
        trace->units = scope->units;
    trace->technique = technique;
    trace->progress = NF_UNDER_WAY;
    trace->entries[0] = (nf_entry){(uint16_t)assumption, NF_NO_PARENT, {{0, 1}}};
    trace->numbers[assumption] = 1;
    trace->length = 1;
    trace->next = 0;
}

/* Turns OFF the rivals of the ON entry at `index`. Returns false at a contradiction. */
ALWAYS_INLINE bool follow_on(const nf_web *web, nf_trace *trace, rules by, int index) {
    nf_entry *entries = trace->entries;
    uint16_t *numbers = trace->numbers;
    const nf_candidate *candidate = &web->candidates[nf_subject(entries[index].statement)];
    if (by.is_dynamic)
        for (int kind = 0; kind < 4; kind++)
            trace->units.masks[candidate->units[kind]] = 0;
    int length = trace->length, count = candidate->rival_count;
    for (int i = by.one_digit ? candidate->rivals_in_cell : 0; i < count; i++) {
        int off = nf_off(candidate->rivals[i]);
        entries[length].statement = (uint16_t)off; /* kept only if it is new: no branch */
        entries[length].parent = (uint16_t)index;
        if (!by.never_stops && numbers[nf_opposite(off)]) {
            trace->length = length;
            return false;
        }
        unsigned number = numbers[off], is_new = number == 0;
        length += (int)is_new;
        numbers[off] = (uint16_t)(number | (-is_new & (unsigned)length));
    }
    trace->length = length;
    return true;
}

/* Turns ON whatever the OFF entry at `index` leaves alone in a unit, and follows that. */
ALWAYS_INLINE bool follow_off(const nf_scope *scope, nf_trace *trace, rules by, int index) {
    const nf_web *web = scope->web;
    const nf_candidate *candidate = &web->candidates[nf_subject(trace->entries[index].statement)];
    const nf_units *units = by.is_dynamic ? &trace->units : &scope->units;
    unsigned others[4], alone = 0;
    for (int kind = by.one_digit; kind < (by.cells_only ? 1 : 4); kind++) {
        others[kind] = units->masks[candidate->units[kind]] & ~candidate->bits[kind];
        if (by.is_dynamic)
            trace->units.masks[candidate->units[kind]] = (uint16_t)others[kind];
        alone |= (unsigned)(nf_bits_in[others[kind]] == 1) << kind;
    }
    int first_new = trace->length;
    for (; alone; alone &= alone - 1) {
        uint16_t unit = candidate->units[nf_lowest(alone)];
        int on = nf_on(nf_first_member(web, unit, others[nf_lowest(alone)]));
        trace->entries[trace->length] = (nf_entry){(uint16_t)on, (uint16_t)index, {{unit, 0}}};
        if (!by.never_stops && trace->numbers[nf_opposite(on)])
            return false;
        if (!trace->numbers[on])
            trace->numbers[on] = (uint16_t)++trace->length;
    }
    for (int i = first_new, end = trace->length; i < end; i++)
        if (!follow_on(web, trace, by, i))
            return false;
    return true;
}

ALWAYS_INLINE void follow(const nf_scope *scope, nf_trace *trace, rules by, int goal) {
    bool holds = true;
    int next = trace->next;
    if (next == 0 && nf_is_on(trace->entries[0].statement))
        holds = follow_on(scope->web, trace, by, next++);
    for (; holds && next < trace->length; next++) {
        if (goal != NF_NO_GOAL && trace->numbers[goal])
            break;
        if (!nf_is_on(trace->entries[next].statement))
            holds = follow_off(scope, trace, by, next);
    }
    trace->next = next;
    if (!holds)
        trace->progress = NF_CONTRADICTED;
}

void nf_follow_links(const nf_scope *scope, nf_trace *trace, int goal) {
    nf_technique technique = trace->technique;
    if (technique >= NF_DYNAMIC_CHAINS) { /* compiled apart, as most of the time goes here */
        follow(scope, trace, (rules){.is_dynamic = true}, goal);
        return;
    }
    rules by = {
        .one_digit = technique == NF_X_CYCLE || technique == NF_X_CHAIN || technique == NF_NISHIO,
        .cells_only = technique == NF_Y_CYCLE,
        .is_dynamic = technique == NF_NISHIO,
        .never_stops = technique < NF_NISHIO,
    };
    follow(scope, trace, by, goal);
}
