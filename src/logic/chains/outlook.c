/* Outlooks: for every assumption, a set that holds all that its trace could rule out.
 *
 * A trace is slow because of its order, and at the higher levels because nested moves have to be
 * measured and sorted. Where it ends up depends on none of that, if it meets no contradiction. So
 * the rules are applied here in any order, without the scale's blind spots, and on whole sets. */
#include <string.h>

#include "logic/chains/scope.h"
#include "logic/fates.h"

static void foresee_static(nf_scope *scope, const nf_graph *graph, nf_outlook *outlooks) {
    const nf_web *web = scope->web;
    int lanes = web->lanes;
    uint16_t live[NF_MAX_CANDIDATES];
    for (int i = nf_set_list(&scope->live, lanes, live); i-- > 0;) {
        outlooks[nf_on(live[i])].may_fail = false;
        nf_set_copy(&outlooks[nf_on(live[i])].ruled_out, &web->rivals[live[i]], lanes);
    }
    for (const nf_node *node = graph->nodes; node < graph->nodes + graph->node_count; node++) {
        nf_set when_off = graph->reach[node->partners[0]];
        for (int i = 1; i < node->partner_count; i++)
            nf_set_unite(&when_off, &graph->reach[node->partners[i]], lanes);
        const nf_candidate *candidate = &web->candidates[node->candidate];
        for (int i = 0; i < candidate->rival_count; i++)
            nf_set_unite(&outlooks[nf_on(candidate->rivals[i])].ruled_out, &when_off, lanes);
    }
}

/* The members of every unit, one unit after another. Units of a size are kept together, so that
 * the CPU can predict where each ends. */
typedef struct roster {
    int unit_count[10];
    uint16_t members[4 * NF_MAX_CANDIDATES];
} roster;

static void fill_roster(const nf_scope *scope, roster *units) {
    memset(units->unit_count, 0, sizeof units->unit_count);
    for (int unit = 0; unit < NF_UNITS; unit++)
        units->unit_count[nf_bits_in[scope->units.masks[unit]]]++;
    uint16_t *next[10] = {units->members};
    for (int size = 1; size <= 9; size++)
        next[size] = next[size - 1] + (size - 1) * units->unit_count[size - 1];
    for (int unit = 0; unit < NF_UNITS; unit++) {
        unsigned mask = scope->units.masks[unit];
        for (uint16_t **member = &next[nf_bits_in[mask]]; mask; mask &= mask - 1)
            *(*member)++ = (uint16_t)nf_first_member(scope->web, unit, mask);
    }
}

static nf_halves settle_all(const roster *units, nf_fate *fates) {
    nf_halves failed = {0, 0}, changed;
    do {
        changed = (nf_halves){0, 0};
        const uint16_t *members = units->members;
        for (int size = 2; size <= 9; size++)
            for (int i = 0; i < units->unit_count[size]; i++, members += size)
                changed |= size == 2   ? nf_settle_unit(fates, members, 2, &failed)
                           : size == 3 ? nf_settle_unit(fates, members, 3, &failed)
                           : size == 4 ? nf_settle_unit(fates, members, 4, &failed)
                                       : nf_settle_unit(fates, members, size, &failed);
    } while (nf_any_bit(changed & ~failed));
    return failed;
}

static void foresee_dynamic(nf_scope *scope, nf_outlook *outlooks) {
    roster units;
    fill_roster(scope, &units);
    nf_fate fates[NF_MAX_CANDIDATES];
    uint16_t live[NF_MAX_CANDIDATES];
    int count = nf_set_list(&scope->live, scope->web->lanes, live);
    for (const uint16_t *assumed = live; assumed < live + count; assumed += NF_ASSUMPTIONS) {
        int batch = live + count - assumed < NF_ASSUMPTIONS ? (int)(live + count - assumed)
                                                            : NF_ASSUMPTIONS;
        for (int i = 0; i < count; i++)
            fates[live[i]] = (nf_fate){{0, 0}, {UINT64_MAX, UINT64_MAX}};
        for (int i = 0; i < batch; i++)
            fates[assumed[i]].on[i / 64] = (uint64_t)1 << i % 64;
        nf_halves failed = settle_all(&units, fates);
        for (int i = 0; i < batch; i++) {
            nf_outlook *outlook = &outlooks[nf_on(assumed[i])];
            outlook->may_fail = failed[i / 64] >> i % 64 & 1;
            outlook->ruled_out = (nf_set){0};
        }
        for (int i = 0; i < count; i++) {
            nf_halves off = ~(fates[live[i]].possible | failed);
            for (int half = 0; half < 2; half++)
                for (uint64_t bits = off[half]; bits; bits &= bits - 1)
                    nf_set_add(
                        &outlooks[nf_on(assumed[64 * half + __builtin_ctzll(bits)])].ruled_out,
                        live[i]);
        }
        if (batch < NF_ASSUMPTIONS)
            break;
    }
}

/* A candidate that shares a unit with `candidate` alone, or -1. One is OFF when the other is ON. */
static int partner_of(const nf_scope *scope, int candidate) {
    const nf_candidate *own = &scope->web->candidates[candidate];
    for (int kind = 0; kind < 4; kind++) {
        unsigned others = scope->units.masks[own->units[kind]] & ~own->bits[kind];
        if (nf_bits_in[others] == 1)
            return nf_first_member(scope->web, own->units[kind], others);
    }
    return -1;
}

/* Adds what every member of some unit rules out, unless it fails; and the members that fail. */
static void find_forced(const nf_scope *scope, const nf_outlook *outlooks, nf_set *removed) {
    int lanes = scope->web->lanes;
    for (int unit = 0; unit < NF_UNITS; unit++) {
        unsigned mask = scope->units.masks[unit];
        if (!mask)
            continue;
        nf_set common;
        nf_set_copy(&common, &scope->live, lanes);
        for (; mask; mask &= mask - 1) {
            int member = nf_first_member(scope->web, unit, mask);
            if (outlooks[nf_on(member)].may_fail)
                nf_set_add(removed, (unsigned)member);
            else
                nf_set_intersect(&common, &outlooks[nf_on(member)].ruled_out, lanes);
        }
        nf_set_unite(removed, &common, lanes);
    }
}

/* Finds candidates to remove from a working copy; none only if the chains nested at `level` would
 * find none. Each level's chains can do all that those of the level below can. */
static void find_removals(nf_scope *inner, nf_technique level, nf_set *removed) {
    nf_graph *graph = &inner->chains->graph;
    int lanes = inner->web->lanes;
    nf_graph_build(graph, inner->web, &inner->units, NF_ALL_LINKS);
    nf_graph_close(graph, lanes);
    nf_graph_refuted(graph, &inner->live, lanes, removed);
    if (level == NF_DYNAMIC_LEVEL_2 || !nf_set_is_empty(removed, lanes) ||
        !nf_reserve_traces(inner))
        return;
    if (level == NF_DYNAMIC_LEVEL_3)
        foresee_static(inner, graph, inner->outlooks);
    else
        foresee_dynamic(inner, inner->outlooks);
    find_forced(inner, inner->outlooks, removed);
}

/* Goes on from what the outlook rules out already. */
static void deepen(nf_scope *scope, nf_technique level, int assumption, nf_outlook *outlook) {
    int lanes = scope->web->lanes;
    nf_trace *trace = &scope->spare;
    nf_trace_start(scope, trace, level, assumption);
    nf_set removed = outlook->ruled_out;
    nf_set_intersect(&removed, &scope->live, lanes);
    do {
        uint16_t candidates[NF_MAX_CANDIDATES];
        for (int i = nf_set_list(&removed, lanes, candidates); i-- > 0;)
            nf_trace_remove(trace, candidates[i], 0);
        do
            nf_follow_links(scope, trace, NF_NO_GOAL);
        while (trace->progress == NF_UNDER_WAY && nf_apply_patterns(scope, trace));
        scope->reason_count = 0;
        if (trace->progress == NF_CONTRADICTED) {
            outlook->may_fail = true;
            return;
        }
        nf_scope *inner = nf_enter_scope(scope->chains, scope->depth + 1, &trace->units);
        if (!inner)
            return;
        find_removals(inner, level, &removed);
    } while (!nf_set_is_empty(&removed, lanes));
    NF_FOR_LANES(lanes, outlook->ruled_out.lanes[lane] = ~scope->live.lanes[lane]);
    for (int i = 0; i < trace->length; i++)
        if (!nf_is_on(trace->entries[i].statement))
            nf_set_add(&outlook->ruled_out, (unsigned)nf_subject(trace->entries[i].statement));
    outlook->is_known = nf_is_running(scope);
}

/* Fewer candidates, or a higher level, can only rule out more. So an outlook starts from its own
 * at the last step and from the level below, and stands if it foresaw all that has happened. */
static void update(nf_scope *scope, nf_technique level, int assumption, nf_outlook *outlooks) {
    int lanes = scope->web->lanes;
    nf_outlook *outlook = &outlooks[assumption];
    outlook->is_known = false; /* in case the search is cancelled half way */
    if (level > NF_DYNAMIC_LEVEL_2) {
        const nf_outlook *below = outlook - 2 * scope->capacity;
        outlook->may_fail |= below->may_fail;
        nf_set_unite(&outlook->ruled_out, &below->ruled_out, lanes);
    }
    if (!outlook->may_fail)
        deepen(scope, level, assumption, outlook);
}

static bool still_stands(const nf_scope *scope, const nf_outlook *outlook) {
    nf_halves unforeseen = {0, 0};
    NF_FOR_LANES(scope->web->lanes,
                 unforeseen |= ~(scope->live.lanes[lane] | outlook->ruled_out.lanes[lane]));
    return outlook->may_fail || (outlook->is_known && !nf_any_bit(unforeseen));
}

const nf_outlook *nf_foresee(nf_scope *scope, nf_technique technique) {
    if (technique == NF_NISHIO || technique == NF_DYNAMIC_LEVEL_1 || technique > NF_DYNAMIC_LEVEL_4)
        return NULL;
    nf_outlook *outlooks = scope->outlooks;
    if (technique == NF_MULTIPLE_CHAINS) {
        nf_graph_build(&scope->chains->graph, scope->web, &scope->units, NF_ALL_LINKS);
        nf_graph_close(&scope->chains->graph, scope->web->lanes);
        foresee_static(scope, &scope->chains->graph, outlooks);
        return outlooks;
    }
    uint16_t live[NF_MAX_CANDIDATES];
    int count = nf_set_list(&scope->live, scope->web->lanes, live);
    bool nests = technique != NF_DYNAMIC_CHAINS;
    if (nests) {
        size_t per_level = 2 * (size_t)scope->capacity;
        if (!scope->has_old_outlooks)
            memset(outlooks + per_level, 0, NF_FORESEEN_LEVELS * per_level * sizeof *outlooks);
        scope->has_old_outlooks = true;
        outlooks += (technique - NF_DYNAMIC_LEVEL_1) * per_level;
        for (int i = 0; i < count && nf_is_running(scope); i++)
            if (!still_stands(scope, &outlooks[nf_on(live[i])]))
                update(scope, technique, nf_on(live[i]), outlooks);
    } else {
        foresee_dynamic(scope, outlooks);
    }
    for (int i = 0; i < count && nf_is_running(scope); i++) {
        int partner = partner_of(scope, live[i]), off = nf_off(live[i]);
        if (partner >= 0)
            outlooks[off] = outlooks[nf_on(partner)];
        else if (!nests)
            outlooks[off] = (nf_outlook){.may_fail = false};
        else if (!still_stands(scope, &outlooks[off]))
            update(scope, technique, off, outlooks);
    }
    return outlooks;
}
