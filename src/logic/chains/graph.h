/* The links of a position that does not change, as a graph.
 *
 * The two candidates of a twofold unit are *partners*, and such candidates are the *nodes*. An
 * edge leads from a node, ON, through a rival, OFF, to a partner of that rival, ON. */
#ifndef NF_LOGIC_CHAINS_GRAPH_H
#define NF_LOGIC_CHAINS_GRAPH_H

#include "logic/chains/web.h"

enum { NF_MAX_EDGES = NF_MAX_CANDIDATES * NF_MAX_RIVALS * 4 };

typedef enum nf_links { NF_HOUSE_LINKS, NF_CELL_LINKS, NF_ALL_LINKS } nf_links;

/* Nodes by their index in the graph. */
typedef struct nf_edge {
    uint16_t from, through, to;
} nf_edge;

typedef struct nf_node {
    uint16_t candidate;
    uint16_t partner_count, partners[4]; /* in the order of the candidate's units, each once */
} nf_node;

typedef struct nf_graph {
    int node_count, edge_count, link_count;
    const nf_set *rivals; /* by candidate: those that these links allow */
    uint16_t node_of[NF_MAX_CANDIDATES];
    nf_node nodes[NF_MAX_CANDIDATES];
    uint16_t links[NF_UNITS][2];
    uint32_t first_edge[NF_MAX_CANDIDATES + 1];

    /* By node: the candidates that it turns OFF, as far as the edges have been followed. Some may
     * be gone from the position. */
    nf_set *reach;
    nf_set layers[2][NF_MAX_CANDIDATES];
    nf_edge edges[NF_MAX_EDGES + 4]; /* by `from`, in the order in which the scale meets them */
} nf_graph;

/* Builds the graph in which `links` lead from OFF to ON. With house links, chains keep to one
 * digit. Each node starts out reaching its rivals. */
void nf_graph_build(nf_graph *graph, const nf_web *web, const nf_units *units, nf_links links);

/* Lists the nodes among a candidate's rivals, from `first_rival` on. */
int nf_list_rival_nodes(const nf_graph *graph, const nf_candidate *candidate, int first_rival,
                        uint16_t nodes[NF_MAX_RIVALS + 1]);

/* Extends every reach by exactly one edge. Returns false if none grew. */
bool nf_graph_extend(nf_graph *graph, int lanes);

/* Extends every reach as far as it goes. */
void nf_graph_close(nf_graph *graph, int lanes);

/* The candidates of `live` that turn themselves OFF: both of two partners reach them. */
void nf_graph_refuted(const nf_graph *graph, const nf_set *live, int lanes, nf_set *refuted);

#endif
