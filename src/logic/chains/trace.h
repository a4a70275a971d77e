/* Following an assumption, statement by statement, in the order that the scale prescribes. */
#ifndef NF_LOGIC_CHAINS_TRACE_H
#define NF_LOGIC_CHAINS_TRACE_H

#include "logic/chains/move.h"
#include "logic/lock.h"

typedef struct nf_scope nf_scope;

enum {
    NF_NO_GOAL = -1,
    NF_NO_PARENT = 0xFFFE, /* the assumption */
    NF_NESTED = 0xFFFF,    /* as a parent: the statement has a `reason` instead */
    NF_NEVER_THERE = 0xFFFF
};

typedef struct nf_entry {
    uint16_t statement;
    uint16_t parent; /* the index of the entry that triggered it */
    union {
        struct {
            uint16_t unit; /* ON: where it was the last candidate */
            uint16_t size; /* ON: the size of its branch, or 0 until that is measured */
        };
        uint32_t reason; /* an index into the scope's reasons */
    };
} nf_entry;

/* The pattern or chain that removed a candidate when an assumption had nothing more to give. */
typedef struct nf_reason {
    union {
        nf_lock lock;
        nf_move move;
    };
    bool is_chain, is_resolved;
    uint16_t known; /* the length of the trace at the time */

    /* Set by nf_resolve_reason. */
    uint64_t signature; /* equal for chains that are made of the same statements */
    nf_set parents;     /* the candidates whose absence it relies on */
} nf_reason;

typedef enum nf_progress { NF_UNSTARTED, NF_UNDER_WAY, NF_RAN_DRY, NF_CONTRADICTED } nf_progress;

typedef struct nf_trace {
    nf_technique technique;
    nf_progress progress;
    int length;
    int next; /* the first entry whose consequences are not worked out */

    /* After a contradiction, entries[length] is the statement whose opposite was known. */
    nf_entry *entries;

    /* For each statement, its index + 1; or 0; or NF_NEVER_THERE for OFF if the scope lacks it. */
    uint16_t *numbers;

    /* Dynamic techniques work on this copy. An ON statement empties its units. */
    nf_units units;
} nf_trace;

/* The index of `statement` in the trace, or -1. */
static inline int nf_index_in(const nf_trace *trace, int statement) {
    return trace->numbers[statement] - 1;
}

void nf_trace_start(nf_scope *scope, nf_trace *trace, nf_technique technique, int assumption);

/* Follows links until they run out, or a contradiction or `goal` is reached. Cycles and simple
 * chains pass through contradictions. */
void nf_follow_links(const nf_scope *scope, nf_trace *trace, int goal);

/* Adds an OFF statement that did not come from a link, unless it is known. */
static inline void nf_trace_remove(nf_trace *trace, int candidate, uint32_t reason) {
    if (trace->numbers[nf_off(candidate)])
        return;
    trace->entries[trace->length] =
        (nf_entry){(uint16_t)nf_off(candidate), NF_NESTED, {.reason = reason}};
    trace->numbers[nf_off(candidate)] = (uint16_t)++trace->length;
}

/* nested.c */

/* As nf_follow_links, but goes on with the patterns and chains of the trace's level. */
void nf_trace_advance(nf_scope *scope, nf_trace *trace, int goal);

/* Applies the first kind of pattern that removes anything from the trace's copy. */
bool nf_apply_patterns(nf_scope *scope, nf_trace *trace);

/* The units of the trace's copy when it had `known` entries. */
void nf_units_when(const nf_scope *scope, const nf_trace *trace, int known, nf_units *units);

/* branch.c */

/* Works out a reason's parents, and its signature, unless that has been done. */
const nf_reason *nf_resolve_reason(nf_scope *scope, const nf_trace *trace, uint32_t index);

/* Lists the indexes of an entry's parents, and returns how many there are. */
int nf_list_parents(nf_scope *scope, const nf_trace *trace, int index, uint16_t *parents);

/* Lists the entry at `end` and all that it rests on, nearest first. */
int nf_list_branch(nf_scope *scope, const nf_trace *trace, int end, uint16_t *indexes);

typedef struct nf_branch_end {
    nf_trace *trace;
    int index;
} nf_branch_end;

/* The size of a move with these branches; or any number above `limit`, if it is above that. */
uint32_t nf_measure_move(nf_scope *scope, const nf_branch_end *ends, int count, uint32_t limit);

int nf_count_branches(const nf_scope *scope, const nf_move *move);

/* Traces a branch of `move` in the scope's spare trace, and returns the index of its end. Branches
 * must be asked for in order. */
int nf_retrace(nf_scope *scope, const nf_move *move, int branch);

#endif
