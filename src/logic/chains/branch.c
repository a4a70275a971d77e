/* Branches: what a statement rests on, and how much of that there is. */
#include <assert.h>
#include <string.h>

#include "core/random.h"
#include "logic/chains/scope.h"

enum { LONGEST_TRACE = 2 * NF_MAX_CANDIDATES + 2 };

int nf_count_branches(const nf_scope *scope, const nf_move *move) {
    if (move->form == NF_FORM_CELL || move->form == NF_FORM_HOUSE)
        return nf_bits_in[scope->units.masks[move->source]];
    return move->form == NF_FORM_CYCLE || move->form == NF_FORM_CHAIN ? 1 : 2;
}

static int assumption_of(const nf_scope *scope, const nf_move *move, int branch) {
    if (move->form != NF_FORM_CELL && move->form != NF_FORM_HOUSE)
        return branch == 0 ? move->source : nf_opposite(move->source);
    unsigned members = scope->units.masks[move->source];
    for (int i = 0; i < branch; i++)
        members &= members - 1;
    return nf_on(nf_first_member(scope->web, move->source, members));
}

/* The last two statements of a cycle may have come up before, so they go after the trace's end. */
static int close_cycle(const nf_scope *scope, nf_trace *trace, const nf_move *move) {
    const nf_candidate *start = &scope->web->candidates[nf_subject(move->source)];
    const nf_candidate *partner = &scope->web->candidates[nf_subject(move->conclusion)];
    int kind = 0, end = trace->length + 1;
    while (start->units[kind] != partner->units[kind] ||
           nf_bits_in[scope->units.masks[start->units[kind]]] != 2)
        kind++;
    trace->entries[end - 1] =
        (nf_entry){move->conclusion, (uint16_t)nf_index_in(trace, move->last_on), {{0, 0}}};
    trace->entries[end] = (nf_entry){move->source, (uint16_t)(end - 1), {{start->units[kind], 0}}};
    return end;
}

int nf_retrace(nf_scope *scope, const nf_move *move, int branch) {
    nf_trace *trace = &scope->spare;
    bool contradicts = move->form == NF_FORM_CONTRADICTION;
    int goal = move->form == NF_FORM_CYCLE ? move->last_on : move->conclusion;
    if (branch == 0 || !contradicts) {
        nf_trace_start(scope, trace, move->technique, assumption_of(scope, move, branch));
        nf_trace_advance(scope, trace, contradicts ? NF_NO_GOAL : goal);
    }
    if (!nf_is_running(scope))
        return 0;
    if (!contradicts)
        return move->form == NF_FORM_CYCLE ? close_cycle(scope, trace, move)
                                           : nf_index_in(trace, goal);
    int last = trace->entries[trace->length].statement;
    return nf_is_on(last) == (branch == 0) ? trace->length : nf_index_in(trace, nf_opposite(last));
}

int nf_list_parents(nf_scope *scope, const nf_trace *trace, int index, uint16_t *parents) {
    const nf_entry *entry = &trace->entries[index];
    if (entry->parent == NF_NO_PARENT)
        return 0;
    int count = 0;
    if (entry->parent == NF_NESTED) {
        const nf_reason *reason = nf_resolve_reason(scope, trace, entry->reason);
        count = nf_set_list(&reason->parents, scope->web->lanes, parents);
        for (int i = 0; i < count; i++)
            parents[i] = (uint16_t)nf_index_in(trace, nf_off(parents[i]));
        return count;
    }
    parents[count++] = entry->parent;
    if (!nf_is_on(entry->statement))
        return count;
    int trigger = nf_subject(trace->entries[entry->parent].statement);
    for (unsigned left = scope->units.masks[entry->unit]; left; left &= left - 1) {
        int member = nf_first_member(scope->web, entry->unit, left);
        parents[count] = (uint16_t)nf_index_in(trace, nf_off(member));
        count += (member != trigger) & (member != nf_subject(entry->statement));
    }
    return count;
}

/* A breadth-first walk from a statement back through parents. */
typedef struct climb {
    int count;
    uint16_t *indexes;
    bool seen[LONGEST_TRACE];
} climb;

static void start_climb(climb *up, int end, uint16_t *indexes) {
    memset(up->seen, 0, (size_t)end);
    up->indexes = indexes;
    up->indexes[0] = (uint16_t)end;
    up->count = 1;
}

static inline void visit(climb *up, uint16_t index) {
    up->indexes[up->count] = index;
    up->count += up->seen[index] ? 0 : 1;
    up->seen[index] = true;
}

static inline void visit_parents(climb *up, nf_scope *scope, const nf_trace *trace, int index) {
    const nf_entry *entry = &trace->entries[index];
    if (!nf_is_on(entry->statement) && entry->parent < NF_NO_PARENT) {
        visit(up, entry->parent);
        return;
    }
    uint16_t parents[NF_MAX_CANDIDATES];
    for (int i = 0, count = nf_list_parents(scope, trace, index, parents); i < count; i++)
        visit(up, parents[i]);
}

int nf_list_branch(nf_scope *scope, const nf_trace *trace, int end, uint16_t *indexes) {
    climb up;
    start_climb(&up, end, indexes);
    for (int i = 0; i < up.count; i++)
        visit_parents(&up, scope, trace, indexes[i]);
    return up.count;
}

static void add_members(const nf_web *web, int unit, unsigned positions, nf_set *set) {
    for (; positions; positions &= positions - 1)
        nf_set_add(set, (unsigned)nf_first_member(web, unit, positions));
}

/* Each link that needs a unit to be as small as it is relies on what the unit has lost. The scale
 * says the same of a cycle's OFF statements, which are ON when it is read backwards. */
static void resolve_chain(nf_scope *scope, nf_scope *inner, nf_reason *reason) {
    const nf_move *move = &reason->move;
    bool splits_unit = move->form == NF_FORM_CELL || move->form == NF_FORM_HOUSE;
    uint16_t indexes[LONGEST_TRACE + 1];
    for (int branch = 0; branch < nf_count_branches(inner, move); branch++) {
        int count = nf_list_branch(inner, &inner->spare, nf_retrace(inner, move, branch), indexes);
        for (int i = 0; i < count; i++) {
            const nf_entry *entry = &inner->spare.entries[indexes[i]];
            reason->signature = nf_mix(reason->signature + (entry->statement << 1 | (i == 0)));
            int unit;
            if (entry->parent == NF_NO_PARENT && splits_unit)
                unit = move->source;
            else if (entry->parent != NF_NO_PARENT && nf_is_on(entry->statement))
                unit = entry->unit;
            else if (entry->parent != NF_NO_PARENT && move->form == NF_FORM_CYCLE)
                unit = nf_shared_unit(scope->web, nf_subject(entry->statement),
                                      nf_subject(inner->spare.entries[entry->parent].statement));
            else
                continue;
            add_members(scope->web, unit, scope->units.masks[unit] & ~inner->units.masks[unit],
                        &reason->parents);
        }
    }
}

const nf_reason *nf_resolve_reason(nf_scope *scope, const nf_trace *trace, uint32_t index) {
    nf_reason *reason = &scope->reasons[index];
    if (reason->is_resolved)
        return reason;
    reason->is_resolved = true;
    reason->signature = 0;
    reason->parents = (nf_set){0};
    if (reason->is_chain) {
        nf_units units;
        nf_units_when(scope, trace, reason->known, &units);
        nf_scope *inner = nf_enter_scope(scope->chains, scope->depth + 1, &units);
        if (inner)
            resolve_chain(scope, inner, reason);
        return reason;
    }
    for (int i = 0; i < reason->lock.size; i++) {
        int unit = reason->lock.base[i];
        add_members(scope->web, unit, scope->units.masks[unit] & ~reason->lock.in_base,
                    &reason->parents);
    }
    return reason;
}

/* Without nested chains a branch has a size of its own, which ON statements remember. */
static uint32_t plain_size(nf_scope *scope, nf_trace *trace, int index) {
    nf_entry *entry = &trace->entries[index];
    bool is_on = nf_is_on(entry->statement);
    if (!is_on && entry->parent < NF_NO_PARENT)
        return plain_size(scope, trace, entry->parent) + 1;
    if (is_on && entry->size)
        return entry->size;
    uint16_t indexes[LONGEST_TRACE + 1];
    int size = nf_list_branch(scope, trace, index, indexes);
    if (is_on)
        entry->size = (uint16_t)size;
    return (uint32_t)size;
}

/* The nested chains that a move has paid for. */
typedef struct ledger {
    int count;
    uint32_t reasons[9 * NF_MAX_CANDIDATES];
} ledger;

/* What a reason adds to a move's size. Signatures take tracing, so sizes are compared first. */
static uint32_t charge(nf_scope *scope, const nf_trace *trace, uint32_t index, ledger *paid) {
    const nf_reason *reason = &scope->reasons[index];
    if (!reason->is_chain)
        return 0;
    for (int i = 0; i < paid->count; i++) {
        const nf_reason *earlier = &scope->reasons[paid->reasons[i]];
        assert(earlier->is_resolved);
        if (earlier->move.size == reason->move.size &&
            earlier->signature == nf_resolve_reason(scope, trace, index)->signature)
            return 0;
    }
    paid->reasons[paid->count++] = index;
    return reason->move.size;
}

uint32_t nf_measure_move(nf_scope *scope, const nf_branch_end *ends, int count, uint32_t limit) {
    uint32_t size = 0;
    if (ends[0].trace->technique < NF_DYNAMIC_LEVEL_2) {
        for (int i = 0; i < count && size <= limit; i++)
            size += plain_size(scope, ends[i].trace, ends[i].index);
        return size;
    }
    ledger paid;
    paid.count = 0;
    uint16_t indexes[LONGEST_TRACE + 1];
    for (const nf_branch_end *end = ends; end < ends + count; end++) {
        climb up;
        start_climb(&up, end->index, indexes);
        for (int i = 0; i < up.count; i++) {
            const nf_entry *entry = &end->trace->entries[indexes[i]];
            if (entry->parent == NF_NESTED)
                size += charge(scope, end->trace, entry->reason, &paid);
            if (size + (uint32_t)up.count > limit)
                return size + (uint32_t)up.count;
            visit_parents(&up, scope, end->trace, indexes[i]);
        }
        size += (uint32_t)up.count;
    }
    return size;
}
