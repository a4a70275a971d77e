/* Levels 1 to 5: what an assumption does when its links run out.
 *
 * The scale drops a nested move that has no parents. Such a move would hold without the assumption,
 * so an earlier technique would have made it; the exception is at level 5. */
#include "logic/chains/scope.h"

static const nf_technique nested_chains[][2] = {
    [NF_DYNAMIC_LEVEL_2 - NF_DYNAMIC_LEVEL_1] = {NF_X_CYCLE},
    {NF_X_CYCLE, NF_MULTIPLE_CHAINS},
    {NF_DYNAMIC_CHAINS},
    {NF_DYNAMIC_CHAINS, NF_DYNAMIC_LEVEL_2},
};

/* Returns false if the search has to wind up. */
static bool apply_lock(nf_scope *scope, nf_trace *trace, int known, const nf_lock *lock) {
    nf_reason *reason = nf_add_reason(scope);
    if (!reason)
        return false;
    reason->lock = *lock;
    reason->is_chain = reason->is_resolved = false;
    reason->known = (uint16_t)known;
    nf_set victims = {0};
    for (int i = 0; i < lock->size; i++) {
        unsigned outside = trace->units.masks[lock->cover[i]] & ~lock->in_cover;
        for (; outside; outside &= outside - 1)
            nf_set_add(&victims, (unsigned)nf_first_member(scope->web, lock->cover[i], outside));
    }
    uint16_t candidates[NF_LARGEST_LOCK * 9];
    int count = nf_set_list(&victims, scope->web->lanes, candidates);
    for (int i = 0; i < count; i++)
        nf_trace_remove(trace, candidates[i], scope->reason_count - 1);
    return true;
}

/* Locks of two units, in the scale's order, of the first kind that has any. */
typedef struct pairs {
    const nf_board *board;
    const nf_units *units;
    int count;
    uint32_t ranks[NF_MAX_INTERSECTIONS];
    nf_lock *locks;
} pairs;

enum { HIDDEN_PAIRS, NAKED_PAIRS, X_WINGS, KIND_SHIFT = 24 };

static void add_pair(pairs *found, uint32_t kind, uint32_t order, nf_lock lock) {
    if (!nf_lock_bites(found->units, &lock))
        return;
    if (found->count && kind != found->ranks[0] >> KIND_SHIFT) {
        if (kind > found->ranks[0] >> KIND_SHIFT)
            return;
        found->count = 0;
    }
    uint32_t rank = kind << KIND_SHIFT | order;
    for (int i = 0; i < found->count; i++)
        if (found->ranks[i] == rank)
            return;
    if (found->count == NF_MAX_INTERSECTIONS)
        return; /* far more than a copy has before it fails; the rest would get the next turn */
    int at = found->count++;
    for (; at > 0 && found->ranks[at - 1] > rank; at--) {
        found->ranks[at] = found->ranks[at - 1];
        found->locks[at] = found->locks[at - 1];
    }
    found->ranks[at] = rank;
    found->locks[at] = lock;
}

static uint32_t order_in_house(int house, unsigned subset) {
    return (uint32_t)nf_house_in_bcr_order(house) << 9 | subset; /* that order is its own inverse */
}

static void pair_cell(pairs *found, int cell) {
    const nf_address *address = &nf_address_of[cell];
    unsigned digits = found->units->digits[cell];
    for (int kind = 0; kind < 3; kind++) {
        int house = address->house[kind];
        const uint16_t *places = found->units->places[house];
        unsigned own = 1U << address->position[kind];
        unsigned others = places[nf_lowest(digits)] & places[nf_lowest(digits & (digits - 1))];
        for (others &= ~own; others; others &= others - 1) {
            unsigned positions = own | (others & -others);
            if (found->units->digits[nf_cells_of_house[house][nf_lowest(others)]] == digits &&
                nf_naked_set_fits(found->board, house, 2))
                add_pair(found, NAKED_PAIRS, order_in_house(house, positions),
                         nf_naked_set(found->units, house, positions));
        }
    }
}

static void pair_places(pairs *found, int house, int digit) {
    const nf_units *units = found->units;
    unsigned places = units->places[house][digit];
    int first = nf_cells_of_house[house][nf_lowest(places)];
    int second = nf_cells_of_house[house][nf_lowest(places & (places - 1))];
    unsigned others = units->digits[first] & units->digits[second] & ~(1U << digit);
    for (; others; others &= others - 1) {
        unsigned digits = 1U << digit | (others & -others);
        if (units->places[house][nf_lowest(others)] == places &&
            nf_hidden_set_fits(found->board, house, 2))
            add_pair(found, HIDDEN_PAIRS, order_in_house(house, digits),
                     nf_hidden_set(units, house, digits));
    }
    if (house >= NF_FIRST_BOX)
        return;
    bool is_row = house < NF_FIRST_COLUMN;
    int first_line = is_row ? NF_FIRST_ROW : NF_FIRST_COLUMN, crossing = is_row ? 2 : 1;
    unsigned own = 1U << (house - first_line);
    others = units->places[nf_address_of[first].house[crossing]][digit] &
             units->places[nf_address_of[second].house[crossing]][digit] & ~own;
    for (; others; others &= others - 1) {
        unsigned lines = own | (others & -others);
        if (units->places[first_line + nf_lowest(others)][digit] == places &&
            nf_fish_fits(found->board, digit, 2))
            add_pair(found, X_WINGS, ((uint32_t)is_row << 9 | lines) << 4 | (uint32_t)digit,
                     nf_fish(units, digit, first_line, lines));
    }
}

/* The scope has no pair that bites, so one of the two units must have become twofold since. */
static int list_pairs(const nf_scope *scope, const nf_units *units, nf_lock *locks) {
    pairs found;
    found.board = scope->chains->board;
    found.units = units;
    found.count = 0;
    found.locks = locks;
    uint16_t twofold[NF_UNITS];
    nf_units changed;
    for (size_t i = 0; i < sizeof changed.masks / sizeof changed.masks[0]; i++)
        changed.masks[i] = units->masks[i] & -(units->masks[i] != scope->units.masks[i]);
    int count = nf_list_twofold_units(&changed, twofold);
    for (int i = 0; i < count; i++) {
        int unit = twofold[i];
        if (unit < NF_CELLS)
            pair_cell(&found, unit);
        else
            pair_places(&found, nf_house_of_unit(unit), nf_digit_in_unit(unit, 0));
    }
    return found.count;
}

bool nf_apply_patterns(nf_scope *scope, nf_trace *trace) {
    nf_lock locks[NF_MAX_INTERSECTIONS];
    int count = nf_list_intersections(&trace->units, locks), known = trace->length;
    if (count == 0)
        count = list_pairs(scope, &trace->units, locks);
    for (int i = 0; i < count; i++)
        if (!apply_lock(scope, trace, known, &locks[i]))
            return false;
    return count > 0;
}

/* By rank; a cycle has a slot for each candidate that it removes, and those go in reading order. */
static void sort_harvest(nf_harvest *harvest) {
    for (int i = 1; i < harvest->count; i++) {
        uint16_t slot = harvest->slots[i];
        int at = i;
        for (; at > 0; at--) {
            uint16_t other = harvest->slots[at - 1];
            if (harvest->ranks[other] < harvest->ranks[slot] + (other < slot))
                break;
            harvest->slots[at] = other;
        }
        harvest->slots[at] = slot;
    }
}

/* A move that concludes ON removes the other candidates of that cell. */
static void remove_for(const nf_scope *scope, nf_trace *trace, int slot, uint32_t reason) {
    if (!nf_is_on(slot)) {
        nf_trace_remove(trace, nf_subject(slot), reason);
        return;
    }
    const nf_candidate *candidate = &scope->web->candidates[nf_subject(slot)];
    for (int i = 0; i < candidate->rivals_in_cell; i++)
        nf_trace_remove(trace, candidate->rivals[i], reason);
}

static bool apply_chains(nf_scope *scope, nf_trace *trace, nf_technique technique) {
    nf_scope *inner = nf_enter_scope(scope->chains, scope->depth + 1, &trace->units);
    if (!inner)
        return false;
    if (technique == NF_X_CYCLE)
        nf_find_simple_chains(inner, true);
    else
        nf_find_forcing_chains(inner, technique, true);
    nf_harvest *harvest = &inner->harvest;
    sort_harvest(harvest);
    int known = trace->length;
    for (int i = 0; i < harvest->count && nf_is_running(scope); i++) {
        int slot = harvest->slots[i];
        if (i == 0 || harvest->ranks[slot] != harvest->ranks[harvest->slots[i - 1]]) {
            nf_reason *reason = nf_add_reason(scope);
            if (!reason)
                return false;
            reason->move = harvest->moves[slot];
            reason->is_chain = true;
            reason->is_resolved = false;
            reason->known = (uint16_t)known;
        }
        uint32_t reason = scope->reason_count - 1;
        if (technique != NF_DYNAMIC_LEVEL_2 ||
            !nf_set_is_empty(&nf_resolve_reason(scope, trace, reason)->parents, scope->web->lanes))
            remove_for(scope, trace, slot, reason);
    }
    return trace->length > known;
}

static bool go_deeper(nf_scope *scope, nf_trace *trace) {
    if (trace->technique < NF_DYNAMIC_LEVEL_1 || !nf_is_running(scope))
        return false;
    if (nf_apply_patterns(scope, trace))
        return true;
    const nf_technique *chains = nested_chains[trace->technique - NF_DYNAMIC_LEVEL_1];
    return (chains[0] && apply_chains(scope, trace, chains[0])) ||
           (chains[1] && apply_chains(scope, trace, chains[1]));
}

void nf_trace_advance(nf_scope *scope, nf_trace *trace, int goal) {
    while (trace->progress == NF_UNDER_WAY) {
        nf_follow_links(scope, trace, goal);
        if (goal != NF_NO_GOAL && trace->numbers[goal])
            return;
        if (trace->progress == NF_UNDER_WAY && !go_deeper(scope, trace))
            trace->progress = NF_RAN_DRY;
    }
}

void nf_units_when(const nf_scope *scope, const nf_trace *trace, int known, nf_units *units) {
    *units = scope->units;
    for (int i = 0; i < known; i++) {
        const nf_candidate *gone = &scope->web->candidates[nf_subject(trace->entries[i].statement)];
        for (int kind = 0; kind < 4; kind++)
            units->masks[gone->units[kind]] &= ~gone->bits[kind];
    }
}
