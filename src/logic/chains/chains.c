/* The memory of the chain searches, and the way in from the ladder. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/workers.h"
#include "logic/chains/scope.h"

enum { SCOPES_BETWEEN_REPORTS = 64 };

static void *fail(nf_chains *chains, nf_status status) {
    if (chains->status == NF_OK)
        chains->status = status;
    return NULL;
}

static nf_scope *open_scope(nf_chains *chains, int depth) {
    nf_scope *scope = malloc(sizeof *scope);
    if (!scope)
        return NULL;
    scope->chains = chains;
    scope->web = &chains->web;
    scope->depth = depth;
    scope->harvest.count = 0;
    memset(scope->harvest.ranks, 0xFF, sizeof scope->harvest.ranks);
    scope->spare.entries = scope->spare_entries;
    scope->spare.numbers = scope->spare_numbers;
    scope->capacity = 0;
    scope->traces = NULL;
    scope->outlooks = NULL;
    scope->has_old_outlooks = false;
    scope->reasons = NULL;
    scope->reason_capacity = 0;
    return scope;
}

static void close_scope(nf_scope *scope) {
    if (!scope)
        return;
    free(scope->traces);
    free(scope->outlooks);
    free(scope->reasons);
    free(scope);
}

static void find_live(nf_scope *scope) {
    const nf_web *web = scope->web;
    memset(&scope->live, 0, sizeof scope->live);
    for (int first = 0; first < web->count; first += 64) {
        uint64_t word = 0;
        for (int i = web->count < first + 64 ? web->count : first + 64; i-- > first;) {
            const nf_candidate *candidate = &web->candidates[i];
            word =
                2 * word + ((scope->units.digits[candidate->units[0]] & candidate->bits[0]) != 0);
        }
        scope->live.words[first / 64] = word;
    }
}

nf_scope *nf_enter_scope(nf_chains *chains, int depth, const nf_units *units) {
    assert(depth < NF_DEEPEST_NESTING);
    if (chains->status != NF_OK)
        return NULL;
    bool reports = depth == 0 || ++chains->ticks % SCOPES_BETWEEN_REPORTS == 0;
    if (reports && !nf_report(chains->options, (uint64_t)nf_filled_cells(chains->board), NF_CELLS))
        return fail(chains, NF_CANCELLED);
    if (!chains->scopes[depth])
        chains->scopes[depth] = open_scope(chains, depth);
    nf_scope *scope = chains->scopes[depth];
    if (!scope)
        return fail(chains, NF_NO_MEMORY);
    scope->units = *units;
    scope->has_blank_numbers = false;
    scope->has_old_outlooks &= depth == 0;
    scope->reason_count = 0;
    find_live(scope);
    return scope;
}

bool nf_reserve_traces(nf_scope *scope) {
    size_t count = (size_t)scope->web->count;
    if (scope->capacity >= scope->web->count)
        return true;
    free(scope->traces);
    free(scope->outlooks);
    scope->capacity = 0;
    scope->has_old_outlooks = false;
    /* Each candidate comes up once in a trace, and one of them may come up again to end it. */
    size_t entries_each = count + 2, numbers_each = 2 * count;
    scope->traces = malloc(count * (sizeof(nf_trace) + entries_each * sizeof(nf_entry) +
                                    numbers_each * sizeof(uint16_t)));
    scope->outlooks = malloc((1 + NF_FORESEEN_LEVELS) * 2 * count * sizeof(nf_outlook));
    if (!scope->traces || !scope->outlooks) {
        fail(scope->chains, NF_NO_MEMORY);
        return false;
    }
    nf_entry *entries = (nf_entry *)(scope->traces + count);
    uint16_t *numbers = (uint16_t *)(entries + count * entries_each);
    for (size_t i = 0; i < count; i++) {
        scope->traces[i].entries = entries + i * entries_each;
        scope->traces[i].numbers = numbers + i * numbers_each;
    }
    scope->capacity = scope->web->count;
    return true;
}

nf_reason *nf_add_reason(nf_scope *scope) {
    if (scope->reason_count == scope->reason_capacity) {
        uint32_t capacity = scope->reason_capacity + scope->reason_capacity / 2 + 256;
        nf_reason *grown = realloc(scope->reasons, capacity * sizeof *grown);
        if (!grown)
            return fail(scope->chains, NF_NO_MEMORY);
        scope->reasons = grown;
        scope->reason_capacity = capacity;
    }
    return &scope->reasons[scope->reason_count++];
}

bool nf_chains_start(nf_chains **chains, const nf_grid *solution) {
    if (!*chains) {
        *chains = malloc(sizeof **chains);
        if (!*chains)
            return false;
        memset((*chains)->scopes, 0, sizeof(*chains)->scopes);
        (*chains)->record = NULL;
    }
    (*chains)->solution = solution;
    (*chains)->web.count = 0;
    (*chains)->ticks = 0;
    return true;
}

void nf_chains_close(nf_chains *chains) {
    if (!chains)
        return;
    for (int depth = 0; depth < NF_DEEPEST_NESTING; depth++)
        close_scope(chains->scopes[depth]);
    nf_free_record(chains);
    free(chains);
}

/* Outlooks last as long as the numbering, so it is renewed only when that speeds up the rest. */
static void renew_web(nf_chains *chains, const nf_board *board) {
    int count = 0;
    for (int digit = 0; digit < 9; digit++)
        count += nf_count_cells(board->planes[digit]);
    int old_count = chains->web.count;
    if (old_count && 4 * count > 3 * old_count && (count > 256 || old_count <= 256))
        return;
    nf_web_build(&chains->web, &board->units);
    if (chains->scopes[0])
        chains->scopes[0]->has_old_outlooks = false;
}

nf_status nf_find_chain(nf_chains *chains, const nf_board *board, nf_technique technique,
                        const nf_options *options, nf_step *step) {
    chains->status = NF_OK;
    chains->options = options;
    chains->board = board;
    renew_web(chains, board);
    nf_scope *scope = nf_enter_scope(chains, 0, &board->units);
    if (!scope)
        return chains->status;
    if (technique == NF_X_CYCLE)
        nf_find_simple_chains(scope, false);
    else
        nf_find_forcing_chains(scope, technique, false);
    if (chains->status == NF_OK && scope->harvest.count) {
        chains->found = scope->harvest.moves[0];
        nf_describe_move(scope, &chains->found, step);
    }
    return chains->status;
}
