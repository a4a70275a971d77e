/* Conflict-driven clause learning, as in SAT solvers (GRASP, Chaff, MiniSat).
 *
 * Each dead end is traced back to the few facts that caused it, which are then forbidden
 * together, and the next guess is made among the candidates that recent dead ends involved. The
 * search is thereby drawn to the contradiction, wherever it is.
 *
 * A candidate is 9 * cell + digit - 1. A fact is 2 * candidate if that is true, and one more if
 * it is false. Each candidate is in four groups of nine, of which exactly one is true: its cell,
 * and its digit in its row, column and box. Groups stand in for the clauses of the rules. */
#include <stdlib.h>
#include <string.h>

#include "solve/tail/tail.h"

enum {
    CANDIDATES = 9 * NF_CELLS,
    GROUPS = 4 * NF_CELLS,
    FIRST_RESTART = 32,
    WORDS_PER_CONFLICT = 64 /* room for clauses; the search gives up when it runs out */
};

/* Why a fact holds: a true candidate that excludes it, a group, or a learned clause. */
enum { BY_CANDIDATE = 0, BY_GROUP = CANDIDATES, BY_CLAUSE = BY_GROUP + GROUPS, NO_CONFLICT = -1 };

/* A clause is a run of words: facts of which one must hold. Its first two are watched. */
enum { CLAUSE_SIZE, CLAUSE_NEXT_WATCHER, CLAUSE_FACTS = CLAUSE_NEXT_WATCHER + 2 };

typedef struct membership {
    uint16_t group, bit;
} membership;

typedef struct learner {
    membership groups_of[CANDIDATES][4];
    uint16_t members[GROUPS][9];
    uint16_t open[GROUPS]; /* the members not known to be false */

    bool holds[2 * CANDIDATES];
    uint16_t trail[CANDIDATES], level_start[CANDIDATES], level_of[CANDIDATES];
    int reason[CANDIDATES];
    int known, propagated, level;
    int denied; /* a fact that `conflict` requires, though its opposite holds */
    int conflict;

    float activity[CANDIDATES], bump;
    int first_watcher[2 * CANDIDATES]; /* 0 for none */
    int used, capacity;
    int words[];
} learner;

static bool is_false_fact(int fact) {
    return fact & 1;
}

static void deduce(learner *l, int fact, int reason) {
    if (l->holds[fact])
        return;
    if (l->holds[fact ^ 1]) {
        l->denied = fact;
        l->conflict = reason;
        return;
    }
    int candidate = fact / 2;
    l->holds[fact] = true;
    l->level_of[candidate] = (uint16_t)l->level;
    l->reason[candidate] = reason;
    l->trail[l->known++] = (uint16_t)fact;
    for (int i = 0; is_false_fact(fact) && i < 4; i++)
        l->open[l->groups_of[candidate][i].group] ^= l->groups_of[candidate][i].bit;
}

static void apply_groups(learner *l, int fact) {
    for (int i = 0; i < 4; i++) {
        membership in = l->groups_of[fact / 2][i];
        unsigned others = l->open[in.group] & ~in.bit;
        const uint16_t *members = l->members[in.group];
        if (!is_false_fact(fact))
            for (; others; others &= others - 1)
                deduce(l, 2 * members[__builtin_ctz(others)] + 1, BY_CANDIDATE + fact / 2);
        else if ((others & (others - 1)) == 0)
            deduce(l, others ? 2 * members[__builtin_ctz(others)] : fact ^ 1, BY_GROUP + in.group);
    }
}

static void watch(learner *l, int clause, int side) {
    int *first = &l->first_watcher[l->words[clause + CLAUSE_FACTS + side]];
    l->words[clause + CLAUSE_NEXT_WATCHER + side] = *first;
    *first = clause;
}

/* Each clause that watches `failed` watches another fact instead, or else forces its last. */
static void apply_clauses(learner *l, int failed) {
    for (int *link = &l->first_watcher[failed]; *link && l->conflict == NO_CONFLICT;) {
        int clause = *link, size = l->words[clause + CLAUSE_SIZE];
        int *facts = &l->words[clause + CLAUSE_FACTS];
        int side = facts[1] == failed, spare = l->holds[facts[!side]] ? size : 2;
        int *next = &l->words[clause + CLAUSE_NEXT_WATCHER + side];
        while (spare < size && l->holds[facts[spare] ^ 1])
            spare++;
        if (spare == size) {
            deduce(l, facts[!side], BY_CLAUSE + clause);
            link = next;
            continue;
        }
        facts[side] = facts[spare];
        facts[spare] = failed;
        *link = *next;
        watch(l, clause, side);
    }
}

static bool propagate(learner *l) {
    while (l->conflict == NO_CONFLICT && l->propagated < l->known) {
        int fact = l->trail[l->propagated++];
        apply_groups(l, fact);
        apply_clauses(l, fact ^ 1);
    }
    return l->conflict == NO_CONFLICT;
}

static void back_to_level(learner *l, int level) {
    for (; l->level > level; l->level--) {
        while (l->known > l->level_start[l->level]) {
            int fact = l->trail[--l->known];
            l->holds[fact] = false;
            for (int i = 0; is_false_fact(fact) && i < 4; i++)
                l->open[l->groups_of[fact / 2][i].group] ^= l->groups_of[fact / 2][i].bit;
        }
        l->propagated = l->known;
    }
    l->conflict = NO_CONFLICT;
}

/* The causes of one dead end, traced back until only one lies at the current level. */
typedef struct trace {
    bool seen[CANDIDATES];
    int pending; /* causes at the current level */
    int *facts, size;
} trace;

static void blame(learner *l, trace *t, int candidate) {
    if (t->seen[candidate] || l->level_of[candidate] == 0)
        return;
    t->seen[candidate] = true;
    l->activity[candidate] += l->bump;
    if (l->level_of[candidate] == l->level)
        t->pending++;
    else if (l->reason[candidate] < BY_GROUP && l->holds[2 * candidate + 1])
        blame(l, t, l->reason[candidate]); /* one placed digit stands for all that it excludes */
    else
        t->facts[t->size++] = 2 * candidate + l->holds[2 * candidate];
}

static void blame_reason(learner *l, trace *t, int reason) {
    if (reason < BY_GROUP) {
        blame(l, t, reason);
    } else if (reason < BY_CLAUSE) {
        for (int i = 0; i < 9; i++)
            blame(l, t, l->members[reason - BY_GROUP][i]);
    } else {
        const int *clause = &l->words[reason - BY_CLAUSE];
        for (int i = 0; i < clause[CLAUSE_SIZE]; i++)
            blame(l, t, clause[CLAUSE_FACTS + i] / 2);
    }
}

/* Learns a clause from the conflict, and backs up to where the clause first forces a fact. */
static void learn(learner *l) {
    int clause = l->used, position = l->known;
    trace t = {.facts = &l->words[clause + CLAUSE_FACTS], .size = 1};
    blame(l, &t, l->denied / 2);
    for (int reason = l->conflict;; reason = l->reason[l->trail[position] / 2]) {
        blame_reason(l, &t, reason);
        while (!t.seen[l->trail[--position] / 2])
            continue;
        if (--t.pending == 0)
            break;
    }
    t.facts[0] = l->trail[position] ^ 1;
    for (int i = 2; i < t.size; i++) {
        int fact = t.facts[i];
        if (l->level_of[fact / 2] > l->level_of[t.facts[1] / 2]) {
            t.facts[i] = t.facts[1];
            t.facts[1] = fact;
        }
    }
    back_to_level(l, t.size > 1 ? l->level_of[t.facts[1] / 2] : 0);
    l->words[clause + CLAUSE_SIZE] = t.size;
    l->used += CLAUSE_FACTS + t.size;
    for (int side = 0; t.size > 1 && side < 2; side++)
        watch(l, clause, side);
    deduce(l, t.facts[0], BY_CLAUSE + clause);
}

/* Later conflicts count for more. */
static void age_activities(learner *l) {
    l->bump *= 1.06F;
    if (l->bump < 1e20F)
        return;
    for (int candidate = 0; candidate < CANDIDATES; candidate++)
        l->activity[candidate] /= l->bump;
    l->bump = 1;
}

/* Returns false if the grid is full. */
static bool guess(learner *l) {
    int best = -1;
    for (int cell = 0; cell < NF_CELLS; cell++) {
        for (unsigned open = nf_is_single(l->open[cell]) ? 0 : l->open[cell]; open;
             open &= open - 1) {
            int candidate = 9 * cell + __builtin_ctz(open);
            if (best < 0 || l->activity[candidate] > l->activity[best])
                best = candidate;
        }
    }
    if (best < 0)
        return false;
    l->level_start[++l->level] = (uint16_t)l->known;
    deduce(l, 2 * best, BY_CANDIDATE + best);
    return true;
}

static void set_up(learner *l, const nf_marks *marks) {
    for (int candidate = 0; candidate < CANDIDATES; candidate++) {
        int cell = candidate / 9, digit = candidate % 9, row = cell / 9, column = cell % 9;
        const int houses[4] = {0, row, NF_FIRST_COLUMN + column, NF_FIRST_BOX + nf_box_of(cell)};
        const int places[4] = {digit, column, row, row % 3 * 3 + column % 3};
        bool allowed = marks->cells[cell] >> digit & 1;
        l->holds[2 * candidate + 1] = !allowed;
        for (int i = 0; i < 4; i++) {
            int group = i == 0 ? cell : NF_CELLS + 9 * houses[i] + digit;
            l->groups_of[candidate][i] = (membership){(uint16_t)group, (uint16_t)(1 << places[i])};
            l->members[group][places[i]] = (uint16_t)candidate;
            l->open[group] |= (uint16_t)(allowed << places[i]);
        }
    }
    l->conflict = NO_CONFLICT;
    l->bump = 1;
    l->used = 1;
    for (int group = 0; group < GROUPS; group++) {
        unsigned open = l->open[group];
        if ((open & (open - 1)) == 0)
            deduce(l, 2 * l->members[group][open ? __builtin_ctz(open) : 0], BY_GROUP + group);
    }
}

static bool refute(learner *l, nf_inquiry *inquiry) {
    for (unsigned conflicts = 0, restart = FIRST_RESTART;;) {
        if (propagate(l)) {
            if (conflicts >= restart) {
                restart += restart / 2;
                back_to_level(l, 0);
            }
            if (!guess(l))
                return false;
            continue;
        }
        if (l->level == 0)
            return true;
        if (!nf_inquiry_goes_on(inquiry, conflicts++) ||
            l->used + CLAUSE_FACTS + CANDIDATES > l->capacity)
            return false;
        learn(l);
        age_activities(l);
    }
}

bool nf_refute_by_learning(const nf_marks *marks, nf_inquiry *inquiry) {
    size_t capacity = (size_t)inquiry->budget / 3 * WORDS_PER_CONFLICT + 2 * CANDIDATES;
    learner *l = malloc(sizeof *l + capacity * sizeof *l->words);
    if (!l)
        return false; /* the search carries on unaided */
    memset(l, 0, sizeof *l);
    l->capacity = (int)capacity;
    set_up(l, marks);
    bool refuted = refute(l, inquiry);
    free(l);
    return refuted;
}
