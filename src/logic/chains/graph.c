#include "logic/chains/graph.h"

#include <string.h>

enum { NO_NODE = 0xFFFF };

static int node_for(nf_graph *graph, int candidate) {
    if (graph->node_of[candidate] == NO_NODE) {
        graph->nodes[graph->node_count] = (nf_node){.candidate = (uint16_t)candidate};
        graph->node_of[candidate] = (uint16_t)graph->node_count++;
    }
    return graph->node_of[candidate];
}

static void add_link(nf_graph *graph, const nf_web *web, int unit, unsigned mask) {
    int first = nf_first_member(web, unit, mask);
    int second = nf_first_member(web, unit, mask & (mask - 1));
    int ends[2] = {node_for(graph, first), node_for(graph, second)};
    const nf_node *known = &graph->nodes[ends[0]];
    for (int i = 0; i < known->partner_count; i++)
        if (known->partners[i] == ends[1])
            return;
    for (int side = 0; side < 2; side++) {
        nf_node *node = &graph->nodes[ends[side]];
        node->partners[node->partner_count++] = (uint16_t)ends[1 - side];
        graph->links[graph->link_count][side] = (uint16_t)ends[side];
    }
    graph->link_count++;
}

/* Partners must be listed by cell, box, row and column, and units are numbered with boxes last. */
static void add_links(nf_graph *graph, const nf_web *web, const nf_units *units, nf_links links) {
    uint16_t twofold[NF_UNITS];
    int count = nf_list_twofold_units(units, twofold), lines = 0, boxes = count;
    while (lines < count && twofold[lines] < NF_CELLS)
        lines++;
    while (boxes > lines && twofold[boxes - 1] >= nf_house_unit(NF_FIRST_BOX, 0))
        boxes--;
    const int ranges[3][2] = {{0, lines}, {boxes, count}, {lines, boxes}};
    for (int range = links == NF_HOUSE_LINKS; range < (links == NF_CELL_LINKS ? 1 : 3); range++)
        for (int i = ranges[range][0]; i < ranges[range][1]; i++)
            add_link(graph, web, twofold[i], units->masks[twofold[i]]);
}

int nf_list_rival_nodes(const nf_graph *graph, const nf_candidate *candidate, int first_rival,
                        uint16_t nodes[NF_MAX_RIVALS + 1]) {
    int count = 0;
    for (int i = first_rival; i < candidate->rival_count; i++) {
        nodes[count] = graph->node_of[candidate->rivals[i]];
        count += nodes[count] != NO_NODE;
    }
    return count;
}

static nf_edge *add_edges(const nf_graph *graph, const nf_candidate *candidate, int first_rival,
                          uint16_t from, nf_edge *next) {
    uint16_t rivals[NF_MAX_RIVALS + 1];
    int count = nf_list_rival_nodes(graph, candidate, first_rival, rivals);
    for (int i = 0; i < count; i++) {
        const nf_node *rival = &graph->nodes[rivals[i]];
        for (int j = 0; j < 2 || j < rival->partner_count; j++) { /* two predicts better than one */
            *next = (nf_edge){from, rivals[i], rival->partners[j]};
            next += (j < rival->partner_count) & (rival->partners[j] != from);
        }
    }
    return next;
}

void nf_graph_build(nf_graph *graph, const nf_web *web, const nf_units *units, nf_links links) {
    graph->node_count = graph->link_count = 0;
    memset(graph->node_of, 0xFF, (size_t)web->count * sizeof *graph->node_of);
    add_links(graph, web, units, links);
    graph->rivals = links == NF_HOUSE_LINKS ? web->house_rivals : web->rivals;
    graph->reach = graph->layers[0];
    nf_edge *next = graph->edges;
    for (int node = 0; node < graph->node_count; node++) {
        int index = graph->nodes[node].candidate;
        const nf_candidate *candidate = &web->candidates[index];
        nf_set_copy(&graph->reach[node], &graph->rivals[index], web->lanes);
        graph->first_edge[node] = (uint32_t)(next - graph->edges);
        next = add_edges(graph, candidate, links == NF_HOUSE_LINKS ? candidate->rivals_in_cell : 0,
                         (uint16_t)node, next);
    }
    graph->edge_count = (int)(next - graph->edges);
    graph->first_edge[graph->node_count] = (uint32_t)graph->edge_count;
}

/* Adds `from` to `to`, and returns bits that are not all zero if that grew. */
static inline nf_halves absorb(nf_set *to, const nf_set *from, int lanes) {
    nf_halves growth = {0, 0};
    NF_FOR_LANES(lanes, (growth |= from->lanes[lane] & ~to->lanes[lane],
                         to->lanes[lane] |= from->lanes[lane]));
    return growth;
}

bool nf_graph_extend(nf_graph *graph, int lanes) {
    const nf_set *old = graph->reach;
    nf_set *reach = graph->reach = graph->layers[old == graph->layers[0]];
    for (int node = 0; node < graph->node_count; node++)
        nf_set_copy(&reach[node], &old[node], lanes);
    nf_halves growth = {0, 0};
    for (const nf_edge *edge = graph->edges, *end = edge + graph->edge_count; edge < end; edge++)
        growth |= absorb(&reach[edge->from], &old[edge->to], lanes);
    return nf_any_bit(growth);
}

/* Sweeping back and forth carries a reach along a path whichever way its nodes are numbered. */
void nf_graph_close(nf_graph *graph, int lanes) {
    nf_set *reach = graph->reach;
    const nf_edge *edges = graph->edges;
    for (int direction = 1, count = graph->edge_count;; direction = -direction) {
        nf_halves growth = {0, 0};
        for (int i = direction > 0 ? 0 : count - 1, left = count; left > 0; i += direction, left--)
            growth |= absorb(&reach[edges[i].from], &reach[edges[i].to], lanes);
        if (!nf_any_bit(growth))
            return;
    }
}

void nf_graph_refuted(const nf_graph *graph, const nf_set *live, int lanes, nf_set *refuted) {
    nf_set both = {0};
    for (int i = 0; i < graph->link_count; i++)
        nf_set_unite_common(&both, &graph->reach[graph->links[i][0]],
                            &graph->reach[graph->links[i][1]], lanes);
    nf_set_intersect(&both, live, lanes);
    *refuted = both;
}
