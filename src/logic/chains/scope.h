/* The state of a search for chains.
 *
 * A *scope* is a position with the memory to search it. The outermost holds the board. Chains nest
 * by loading the working copy of one of their assumptions into the next scope in. No unit of a
 * scope has exactly one candidate. */
#ifndef NF_LOGIC_CHAINS_SCOPE_H
#define NF_LOGIC_CHAINS_SCOPE_H

#include "logic/chains/chains.h"
#include "logic/chains/graph.h"
#include "logic/chains/trace.h"

enum { NF_DEEPEST_NESTING = 3, NF_FORESEEN_LEVELS = 3 };

/* What is known of an assumption before it is traced: all that it could ever rule out, unless it
 * may fail. Sets are far quicker to find than the order and the sizes that a trace gives. */
typedef struct nf_outlook {
    nf_set ruled_out;
    bool may_fail;
    bool is_known; /* for outlooks that are kept from step to step */
} nf_outlook;

struct nf_scope {
    nf_chains *chains;
    const nf_web *web;
    int depth;

    nf_units units;
    nf_set live; /* the candidates of the web that are still there */
    bool has_blank_numbers;
    uint16_t blank_numbers[2 * NF_MAX_CANDIDATES]; /* those of a trace with no entries */

    nf_harvest harvest;
    nf_trace spare;
    nf_entry spare_entries[2 * NF_MAX_CANDIDATES + 2];
    uint16_t spare_numbers[2 * NF_MAX_CANDIDATES];

    /* For forcing chains, allocated when first needed. */
    int capacity;          /* the number of candidates that there is room for */
    nf_trace *traces;      /* from each candidate ON */
    nf_outlook *outlooks;  /* by statement: by links alone, and then for levels 2 to 4 */
    bool has_old_outlooks; /* those for levels 2 to 4 are from this position or an earlier one */

    nf_reason *reasons;
    uint32_t reason_count, reason_capacity;
};

typedef struct nf_allocation nf_allocation;

struct nf_chains {
    nf_status status; /* once this is not NF_OK, every search winds up at once */
    const nf_options *options;
    unsigned ticks;

    const nf_board *board;
    const nf_grid *solution;
    nf_web web;
    nf_graph graph;
    nf_scope *scopes[NF_DEEPEST_NESTING];

    nf_move found;
    nf_allocation *record; /* the memory of the last step's branches */
};

/* Loads `units` into the scope at `depth`. Returns NULL if the search has to wind up. */
nf_scope *nf_enter_scope(nf_chains *chains, int depth, const nf_units *units);

/* Allocates the scope's traces and outlooks. Returns false if the search has to wind up. */
bool nf_reserve_traces(nf_scope *scope);

/* Adds a reason, which is valid until the next. Returns NULL if the search has to wind up. */
nf_reason *nf_add_reason(nf_scope *scope);

static inline bool nf_is_running(const nf_scope *scope) {
    return scope->chains->status == NF_OK;
}

/* The conclusion under which a move is collected. Turning ON one of a cell's two candidates is the
 * same as turning the other OFF. */
static inline int nf_slot_of(const nf_scope *scope, int conclusion) {
    const nf_candidate *candidate = &scope->web->candidates[nf_subject(conclusion)];
    unsigned others = scope->units.digits[candidate->units[0]] & ~candidate->bits[0];
    if (!nf_is_on(conclusion) || !nf_is_single(others))
        return conclusion;
    return nf_off(nf_first_member(scope->web, candidate->units[0], others));
}

/* simple.c and forcing.c fill the scope's harvest. */
void nf_find_simple_chains(nf_scope *scope, bool wants_all);
void nf_find_forcing_chains(nf_scope *scope, nf_technique technique, bool wants_all);

/* The candidates that a cycle of `count` statements removes. */
void nf_cycle_victims(const nf_scope *scope, const uint16_t *statements, int count,
                      nf_set *victims);

/* outlook.c returns the outlook of each statement, or NULL if each has to be traced. */
const nf_outlook *nf_foresee(nf_scope *scope, nf_technique technique);

/* record.c fills in a zeroed step, all but `before` and the branches. */
void nf_describe_move(nf_scope *scope, const nf_move *move, nf_step *step);
void nf_free_record(nf_chains *chains);

#endif
