/* Turning a move into a step. Only a walk pays for the links. */
#include <stdlib.h>
#include <string.h>

#include "logic/chains/scope.h"
#include "logic/techniques.h"

enum { LONGEST_BRANCH = 2 * NF_MAX_CANDIDATES + 3 };

struct nf_allocation {
    nf_allocation *previous;
    max_align_t memory[];
};

/* Zeroed memory that lasts until the next record. Returns NULL if the search has to wind up. */
static void *allocate(nf_chains *chains, size_t count, size_t size) {
    nf_allocation *fresh = chains->status == NF_OK ? calloc(1, sizeof *fresh + count * size) : NULL;
    if (!fresh) {
        chains->status = chains->status == NF_OK ? NF_NO_MEMORY : chains->status;
        return NULL;
    }
    fresh->previous = chains->record;
    chains->record = fresh;
    return fresh->memory;
}

void nf_free_record(nf_chains *chains) {
    while (chains->record) {
        nf_allocation *last = chains->record;
        chains->record = last->previous;
        free(last);
    }
}

static void describe_cycle(nf_scope *scope, const nf_move *move, nf_step *step) {
    uint16_t list[LONGEST_BRANCH];
    int count = nf_list_branch(scope, &scope->spare, nf_retrace(scope, move, 0), list);
    for (int i = 0; i < count; i++)
        list[i] = scope->spare.entries[list[i]].statement;
    nf_set victims;
    nf_cycle_victims(scope, list, count, &victims);
    for (int i = nf_set_list(&victims, scope->web->lanes, list); i-- > 0;)
        step->removed[nf_cell_of(scope->web, list[i])] |= scope->web->candidates[list[i]].bits[0];
}

void nf_describe_move(nf_scope *scope, const nf_move *move, nf_step *step) {
    step->technique = move->technique;
    step->form = move->form;
    step->rating = nf_chain_rating(move->technique, move->size);
    step->size = move->size;
    if (move->form == NF_FORM_CYCLE) {
        describe_cycle(scope, move, step);
        return;
    }
    if (move->form == NF_FORM_CELL)
        nf_add_part(step, move->source, NF_ROLE_PIVOT, scope->units.digits[move->source]);
    if (move->form == NF_FORM_HOUSE) {
        step->base = 1U << nf_house_of_unit(move->source);
        step->digits = (uint16_t)(1U << nf_digit_in_unit(move->source, 0));
    }
    const nf_candidate *subject = &scope->web->candidates[nf_subject(move->conclusion)];
    int cell = subject->units[0];
    if (!nf_is_on(move->conclusion))
        step->removed[cell] = subject->bits[0];
    else if (scope->depth == 0)
        nf_place(step, cell, subject->digit);
    else
        step->removed[cell] = scope->units.digits[cell] & ~subject->bits[0];
}

static void record_branches(nf_scope *scope, const nf_move *move, nf_step *step);

static const nf_step *record_reason(nf_scope *scope, const nf_step *enclosing, uint32_t index) {
    const nf_trace *trace = &scope->spare;
    const nf_reason *reason = &scope->reasons[index];
    nf_step *step = allocate(scope->chains, 1, sizeof *step);
    if (!step)
        return NULL;
    step->before = enclosing->before;
    for (int i = 0; i < reason->known; i++) {
        int statement = trace->entries[i].statement;
        const nf_candidate *gone = &scope->web->candidates[nf_subject(statement)];
        if (!nf_is_on(statement))
            step->before.candidates[gone->units[0]] &= ~gone->bits[0];
    }
    nf_units units;
    nf_units_when(scope, trace, reason->known, &units);
    if (!reason->is_chain) {
        nf_describe_lock(&units, &reason->lock, step);
        return step;
    }
    nf_scope *inner = nf_enter_scope(scope->chains, scope->depth + 1, &units);
    if (inner) {
        nf_describe_move(inner, &reason->move, step);
        record_branches(inner, &reason->move, step);
    }
    return step;
}

static void set_cause(const nf_scope *scope, const nf_entry *entry, nf_link *link) {
    if (entry->parent >= NF_NO_PARENT) {
        link->cause = entry->parent == NF_NESTED ? NF_CAUSE_NESTED : NF_CAUSE_ASSUMPTION;
        return;
    }
    int parent = nf_subject(scope->spare.entries[entry->parent].statement);
    int unit =
        link->on ? entry->unit : nf_shared_unit(scope->web, nf_subject(entry->statement), parent);
    link->cause = unit < NF_CELLS ? NF_CAUSE_CELL : NF_CAUSE_HOUSE;
    link->house = unit < NF_CELLS ? 0 : (uint8_t)nf_house_of_unit(unit);
}

/* `link_of` has the place in the branch of each entry that comes before this one. */
static void record_link(nf_scope *scope, int index, const uint16_t *link_of, nf_link *link) {
    const nf_entry *entry = &scope->spare.entries[index];
    link->cell = (uint8_t)nf_cell_of(scope->web, nf_subject(entry->statement));
    link->digit = scope->web->candidates[nf_subject(entry->statement)].digit + 1;
    link->on = nf_is_on(entry->statement);
    set_cause(scope, entry, link);
    uint16_t indexes[NF_MAX_CANDIDATES];
    int count = nf_list_parents(scope, &scope->spare, index, indexes);
    uint16_t *parents = count ? allocate(scope->chains, (size_t)count, sizeof *parents) : NULL;
    for (int i = 0; parents && i < count; i++)
        parents[i] = link_of[indexes[i]];
    link->parents = parents;
    link->parent_count = (uint16_t)count;
}

static void record_branch(nf_scope *scope, const nf_step *step, int end, nf_branch *branch) {
    uint16_t indexes[LONGEST_BRANCH], link_of[LONGEST_BRANCH];
    bool belongs[LONGEST_BRANCH] = {false};
    int count = nf_list_branch(scope, &scope->spare, end, indexes);
    for (int i = 0; i < count; i++)
        belongs[indexes[i]] = true;
    nf_link *links = allocate(scope->chains, (size_t)count, sizeof *links);
    branch->links = links;
    const nf_step *nested = NULL;
    uint32_t nested_reason = UINT32_MAX; /* the entries of one reason are next to each other */
    for (int index = 0; index <= end && links && nf_is_running(scope); index++) {
        if (!belongs[index])
            continue;
        link_of[index] = (uint16_t)branch->link_count;
        nf_link *link = &links[branch->link_count++];
        record_link(scope, index, link_of, link);
        if (link->cause != NF_CAUSE_NESTED)
            continue;
        if (nested_reason != scope->spare.entries[index].reason) {
            nested_reason = scope->spare.entries[index].reason;
            nested = record_reason(scope, step, nested_reason);
        }
        link->nested = nested;
    }
}

static void record_branches(nf_scope *scope, const nf_move *move, nf_step *step) {
    int count = nf_count_branches(scope, move);
    nf_branch *branches = allocate(scope->chains, (size_t)count, sizeof *branches);
    for (int i = 0; i < count && branches && nf_is_running(scope); i++)
        record_branch(scope, step, nf_retrace(scope, move, i), &branches[i]);
    step->branches = branches;
    step->branch_count = (uint32_t)count;
}

nf_status nf_record_chain(nf_chains *chains, nf_step *step) {
    nf_free_record(chains);
    record_branches(chains->scopes[0], &chains->found, step);
    return chains->status;
}
