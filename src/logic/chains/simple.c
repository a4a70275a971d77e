/* Cycles and simple chains.
 *
 * The scale searches breadth-first from every statement, so each chain that it finds is a shortest
 * one. Extending every node's reach by one edge at a time gives all those sizes without tracing
 * anything. What a cycle removes depends on its exact path, so cycles are traced, but only from
 * nodes that could be on a useful one. */
#include <string.h>

#include "logic/chains/scope.h"
#include "logic/scale.h"

typedef struct pass {
    nf_links links;
    nf_technique cycle, chain;
} pass;

static const pass passes[] = {
    {NF_HOUSE_LINKS, NF_X_CYCLE, NF_X_CHAIN},
    {NF_CELL_LINKS, NF_Y_CYCLE, NF_NO_TECHNIQUE},
    {NF_ALL_LINKS, NF_MIXED_CYCLE, NF_MIXED_CHAIN},
};

typedef enum search_kind { CYCLE_SEARCH, FROM_ON, FROM_OFF } search_kind;

typedef struct search {
    nf_scope *scope;
    nf_graph *graph;
    const pass *by;
    int target_count;
    uint16_t targets[NF_MAX_CANDIDATES]; /* if all moves are wanted, all that they remove */
} search;

/* By rating, then size, then the order in which the scale would come upon the move. */
static uint64_t rank_of(const search *s, nf_technique technique, unsigned size, int start,
                        search_kind kind, int ordinal) {
    unsigned rating = nf_chain_rating(technique, size);
    /* The scale adds in floating point, where these sums fall a little short. */
    bool falls_short = technique == NF_X_CHAIN && (rating == 72 || rating == 74 || rating == 77);
    uint64_t found = (uint64_t)s->by->links << 12 | (uint64_t)start << 2 | kind;
    return (uint64_t)(2 * rating - falls_short) << 52 | (uint64_t)size << 36 | found << 20 |
           (uint64_t)ordinal;
}

/* The rank that a move has to beat to be of any use. */
static uint64_t worst_rank(const search *s) {
    const nf_harvest *harvest = &s->scope->harvest;
    uint64_t worst = harvest->wants_all ? 0 : nf_rank_to_beat(harvest, 0);
    for (int i = 0; i < s->target_count; i++) {
        uint64_t rank = nf_rank_to_beat(harvest, nf_off(s->targets[i]));
        worst = rank > worst ? rank : worst;
    }
    return worst;
}

/* A cycle is the cheapest move with so many strong links. */
static bool is_worth_trying(const search *s, unsigned links, uint64_t worst) {
    return rank_of(s, s->by->cycle, 2 * links, 0, CYCLE_SEARCH, 0) < worst;
}

static void offer_chain(const search *s, int assumption, unsigned links) {
    nf_move move = {.size = 2 * links + 2,
                    .technique = (uint8_t)s->by->chain,
                    .form = NF_FORM_CHAIN,
                    .source = (uint16_t)assumption,
                    .conclusion = (uint16_t)nf_opposite(assumption)};
    move.rank = rank_of(s, s->by->chain, move.size, nf_subject(assumption),
                        nf_is_on(assumption) ? FROM_ON : FROM_OFF, 0);
    nf_offer(&s->scope->harvest, nf_slot_of(s->scope, move.conclusion), &move);
}

/* Adds to `refuted` the candidates with a chain of `links` strong links back to themselves. */
static void refute_candidates(const search *s, unsigned links, nf_set *refuted) {
    const nf_graph *graph = s->graph;
    int lanes = s->scope->web->lanes;
    nf_set fresh = {0};
    for (int i = 0; i < graph->link_count; i++) /* a chain read backwards is a chain */
        for (int side = 0; side < 2; side++)
            nf_set_unite_common(&fresh,
                                &graph->rivals[graph->nodes[graph->links[i][side]].candidate],
                                &graph->reach[graph->links[i][1 - side]], lanes);
    nf_set_intersect(&fresh, &s->scope->live, lanes);
    nf_set_subtract(&fresh, refuted, lanes);
    nf_set_unite(refuted, &fresh, lanes);
    uint16_t candidates[NF_MAX_CANDIDATES];
    for (int i = s->by->chain ? nf_set_list(&fresh, lanes, candidates) : 0; i-- > 0;)
        offer_chain(s, nf_on(candidates[i]), links);
}

/* A node is true if one of its partners turns one of them OFF. */
static void prove_nodes(const search *s, unsigned links, nf_set *proven) {
    const nf_graph *graph = s->graph;
    for (const nf_node *node = graph->nodes; node < graph->nodes + graph->node_count; node++) {
        bool holds = false;
        for (int i = 0; i < node->partner_count; i++)
            for (int j = 0; j <= i; j++)
                holds |= nf_set_has(&graph->reach[node->partners[i]],
                                    graph->nodes[node->partners[j]].candidate);
        if (holds && !nf_set_has(proven, node->candidate)) {
            nf_set_add(proven, node->candidate);
            offer_chain(s, nf_off(node->candidate), links);
        }
    }
}

void nf_cycle_victims(const nf_scope *scope, const uint16_t *statements, int count,
                      nf_set *victims) {
    const nf_web *web = scope->web;
    int lanes = web->lanes;
    nf_set seeing[2] = {0};
    for (int i = 0; i < count; i++)
        nf_set_unite(&seeing[nf_is_on(statements[i])],
                     &web->house_rivals[nf_subject(statements[i])], lanes);
    *victims = scope->live;
    nf_set_intersect(victims, &seeing[0], lanes);
    nf_set_intersect(victims, &seeing[1], lanes);
    if (nf_set_is_empty(victims, lanes))
        return;
    for (int i = 0; i < count; i++) { /* the scale spares the cycle's own cells */
        int candidate = nf_subject(statements[i]);
        nf_set cell = web->rivals[candidate];
        nf_set_subtract(&cell, &web->house_rivals[candidate], lanes);
        nf_set_add(&cell, (unsigned)candidate);
        nf_set_subtract(victims, &cell, lanes);
    }
}

/* `arrivals` has the edge by which the search first came to each node. */
static void try_cycle(const search *s, const nf_edge *closing, const nf_edge *const *arrivals,
                      int ordinal) {
    const nf_node *nodes = s->graph->nodes;
    uint16_t statements[2 * NF_MAX_CANDIDATES], candidates[NF_MAX_CANDIDATES];
    int size = 0;
    for (const nf_edge *edge = closing; edge; edge = arrivals[edge->from]) {
        if (edge != closing && edge->through == closing->through)
            return;
        statements[size++] = (uint16_t)nf_off(nodes[edge->through].candidate);
        statements[size++] = (uint16_t)nf_on(nodes[edge->from].candidate);
    }
    nf_set victims;
    nf_cycle_victims(s->scope, statements, size, &victims);
    int count = nf_set_list(&victims, s->scope->web->lanes, candidates);
    if (count == 0)
        return;
    int start = nodes[closing->to].candidate;
    nf_move move = {.rank = rank_of(s, s->by->cycle, (unsigned)size, start, CYCLE_SEARCH, ordinal),
                    .size = (uint32_t)size,
                    .technique = (uint8_t)s->by->cycle,
                    .form = NF_FORM_CYCLE,
                    .source = (uint16_t)nf_on(start),
                    .conclusion = statements[0],
                    .last_on = statements[1]};
    for (int i = 0; i < count; i++)
        nf_offer(&s->scope->harvest, nf_off(candidates[i]), &move);
}

static void trace_cycles(const search *s, int start) {
    const nf_graph *graph = s->graph;
    const nf_edge *arrivals[NF_MAX_CANDIDATES + 1];
    uint16_t queue[NF_MAX_CANDIDATES + 1];
    bool seen[NF_MAX_CANDIDATES];
    memset(seen, 0, (size_t)graph->node_count);
    seen[start] = true;
    arrivals[start] = NULL;
    queue[0] = (uint16_t)start;
    int head = 0, tail = 1, ordinal = 0;
    uint64_t worst = worst_rank(s);
    for (unsigned links = 1; head < tail && is_worth_trying(s, links, worst); links++) {
        for (int round_end = tail; head < round_end; head++) {
            const nf_edge *edge = graph->edges + graph->first_edge[queue[head]];
            for (; edge < graph->edges + graph->first_edge[queue[head] + 1]; edge++) {
                if (edge->to == start)
                    try_cycle(s, edge, arrivals, ordinal++);
                bool is_new = !seen[edge->to]; /* too hard to predict to branch on */
                seen[edge->to] = true;
                arrivals[is_new ? edge->to : NF_MAX_CANDIDATES] = edge;
                queue[tail] = edge->to;
                tail += is_new;
            }
        }
    }
}

/* Whether `off` OFF leads to `on` ON, and that back to `off` OFF. */
static bool could_share_cycle(const nf_graph *graph, int on, int off) {
    const nf_node *first = &graph->nodes[off], *last = &graph->nodes[on];
    if (!nf_set_has(&graph->reach[on], first->candidate))
        return false;
    for (int i = 0; i < first->partner_count; i++)
        for (int j = 0; j < last->partner_count; j++)
            if (nf_set_has(&graph->reach[first->partners[i]],
                           graph->nodes[last->partners[j]].candidate))
                return true;
    return false;
}

static bool could_see_cycle(const search *s, int index) {
    const nf_candidate *candidate = &s->scope->web->candidates[index];
    uint16_t nodes[NF_MAX_RIVALS + 1];
    int count = nf_list_rival_nodes(s->graph, candidate, candidate->rivals_in_cell, nodes);
    for (int i = 0; i < count; i++)
        for (int j = 0; j <= i; j++) /* a cycle can be read either way */
            if (could_share_cycle(s->graph, nodes[i], nodes[j]))
                return true;
    return false;
}

/* A cycle comes back to `start` through a partner that it did not leave by. Whatever it removes is
 * a suspect, and is reached both from the start and, going the other way, from that partner. */
static bool may_start_cycle(const search *s, int start, const nf_set *suspects) {
    const nf_graph *graph = s->graph;
    int lanes = s->scope->web->lanes;
    nf_set victims = *suspects;
    nf_set_intersect(&victims, &graph->reach[start], lanes);
    for (int i = 0; i < graph->nodes[start].partner_count; i++) {
        int partner = graph->nodes[start].partners[i];
        if (!nf_sets_meet(&victims, &graph->reach[partner], lanes))
            continue;
        for (uint32_t j = graph->first_edge[start]; j < graph->first_edge[start + 1]; j++)
            if (graph->edges[j].through != partner &&
                nf_set_has(&graph->reach[graph->edges[j].to], graph->nodes[partner].candidate))
                return true;
    }
    return false;
}

static void find_cycles(const search *s, const nf_set *refuted) {
    int lanes = s->scope->web->lanes;
    uint16_t candidates[NF_MAX_CANDIDATES];
    nf_set suspects = {0};
    for (int i = nf_set_list(refuted, lanes, candidates); i-- > 0;)
        if (is_worth_trying(s, 2, nf_rank_to_beat(&s->scope->harvest, nf_off(candidates[i]))) &&
            could_see_cycle(s, candidates[i]))
            nf_set_add(&suspects, candidates[i]);
    if (nf_set_is_empty(&suspects, lanes))
        return;
    for (int start = 0; start < s->graph->node_count; start++)
        if (may_start_cycle(s, start, &suspects))
            trace_cycles(s, start);
}

static void run_pass(const search *s) {
    const nf_web *web = s->scope->web;
    uint64_t worst = worst_rank(s);
    if (!is_worth_trying(s, 2, worst))
        return;
    nf_graph_build(s->graph, web, &s->scope->units, s->by->links);
    nf_set refuted = {0}, proven = {0};
    unsigned links = 1;
    for (; is_worth_trying(s, links + 1, worst); worst = worst_rank(s)) {
        if (!nf_graph_extend(s->graph, web->lanes))
            break;
        refute_candidates(s, ++links, &refuted);
        if (s->by->chain && !nf_set_is_empty(&refuted, web->lanes))
            prove_nodes(s, links, &proven);
    }
    find_cycles(s, &refuted);
}

void nf_find_simple_chains(nf_scope *scope, bool wants_all) {
    search s;
    s.scope = scope;
    s.graph = &scope->chains->graph;
    s.target_count = 0;
    nf_harvest_clear(&scope->harvest, wants_all);
    if (wants_all) {
        int lanes = scope->web->lanes;
        nf_set refuted;
        nf_graph_build(s.graph, scope->web, &scope->units, NF_ALL_LINKS);
        nf_graph_close(s.graph, lanes);
        nf_graph_refuted(s.graph, &scope->live, lanes, &refuted);
        s.target_count = nf_set_list(&refuted, lanes, s.targets);
    }
    for (s.by = passes; s.by < passes + sizeof passes / sizeof passes[0]; s.by++)
        run_pass(&s);
}
