/* The search for the minlex form, which each kernel file compiles once.
 *
 * The form is built a row at a time. A *candidate* is one way to obtain the lowest rows so far:
 * the lines it has used, an order of the columns, and a label for each digit it has met. For the
 * next row every candidate tries every line that may follow, and only the lowest survive.
 *
 * Two things keep the candidates few:
 *
 * - Columns, and stacks, that have been equal in every row so far stay tied, and each new row
 *   merely sorts them. Since all candidates show the same rows, they all have the same ties.
 * - Of equal lines in a band, only the first unused one is tried.
 *
 * One tie cannot wait: different digits that are met for the first time in tied columns. They read
 * the same in any order but leave different labels, so each order becomes a candidate. Settling on
 * one of them, or on the pattern of clues before the digits, is what misses the true minimum. */
#ifndef NF_SYMMETRY_SEARCH_H
#define NF_SYMMETRY_SEARCH_H

#include "symmetry/arrangement.h"
#include "symmetry/lines.h"
#include "symmetry/openings.h"

/* A level that fills up is searched to the bottom and emptied, so memory is bounded. A set
 * of candidates must fit in 64 bits. */
enum { LEVEL_CAPACITY = 64 };

typedef struct candidate {
    lanes order;
    lanes labels;     /* the value of each digit */
    uint32_t unused;  /* the lines still to place */
    uint32_t choices; /* those that may come next */
} candidate;

/* Level N holds the candidates that have placed N rows. */
typedef struct level {
    uint64_t key;     /* of the lowest Nth row so far, under the rows of the levels above */
    lanes values;     /* that row, with the ranks it was sorted by */
    lanes next_label; /* in every lane, the value for the next new digit */
    lanes ranks;      /* for the row below */
    unsigned count;
    candidate candidates[LEVEL_CAPACITY];
} level;

typedef struct search {
    lanes lines[LINES];
    uint32_t repeating;     /* lines that hold a digit twice */
    uint32_t equal_to_next; /* see lines_equal_to_next */
    level levels[10];
} search;

/* A line to be placed below a candidate. */
typedef struct move {
    const candidate *parent;
    int line;
} move;

/* What became of an offer: the first stack in which its row read too high, or one of these. */
enum { HOPELESS = -1, ACCEPTED = 3 };

static void descend(search *state, level *from);

/* Drops from `choices` each line that equals an earlier one of them in its band. */
static inline uint32_t without_twins(const search *state, uint32_t choices) {
    const uint32_t third_lines = 0444444;
    uint32_t equal = state->equal_to_next;
    return choices & ~((choices & equal & ~third_lines) << 1) &
           ~(choices << 2 & equal & third_lines);
}

static inline void mark_used(const search *state, move step, candidate *child) {
    uint32_t same_direction = step.line < 9 ? ALL_ROWS : ALL_ROWS << 9;
    child->unused = step.parent->unused & same_direction & ~(1U << step.line);
    uint32_t rest_of_band = child->unused & 7U << step.line / 3 * 3;
    child->choices = without_twins(state, rest_of_band ? rest_of_band : child->unused);
}

/* Labels the new digits of `cells` from left to right, and returns the label after theirs. */
static inline lanes label_new_digits(lanes cells, lanes *labels, lanes next_label) {
    unsigned new_lanes = lane_bits((lanes)(lookup(*labels, cells) == UNLABELLED));
    while (new_lanes) {
        lanes digit = lookup(cells, (lanes){0} + (uint8_t)__builtin_ctz(new_lanes));
        *labels = min_lanes(*labels, next_label | (lanes)(digit != LANE_NUMBERS));
        next_label += 1 << LABEL_SHIFT;
        new_lanes &= ~lane_bits((lanes)(cells == digit));
    }
    return next_label;
}

/* Makes the move with the columns in `order`, and keeps the result unless a lower row is known. */
static ALWAYS_INLINE int offer(search *state, level *from, move step, lanes order) {
    level *to = from + 1;
    lanes cells = lookup(state->lines[step.line], order), labels = step.parent->labels;
    lanes next_label = label_new_digits(cells, &labels, from->next_label);
    lanes values = lookup(labels, cells);
    uint64_t key = key_of(values);
    if (key > to->key) {
        /* Without a repeated digit, every order that is left to try reads the same. */
        bool repeats = state->repeating >> step.line & 1;
        return repeats ? first_differing_stack(key, to->key) : HOPELESS;
    }
    if (key < to->key) {
        to->key = key;
        to->values = values | from->ranks;
        to->next_label = next_label;
        to->count = 0;
        if (to < &state->levels[9])
            to[1].key = UINT64_MAX;
    }
    candidate *child = &to->candidates[to->count++];
    child->order = order;
    child->labels = labels;
    mark_used(state, step, child);
    if (to->count == LEVEL_CAPACITY)
        descend(state, to);
    return ACCEPTED;
}

/* Lookups that swap the first two columns of a stack or its last two; then the same for stacks. */
static const lanes SWAPS[4][2] = {
    {{0, 2, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, {0, 1, 3, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12}},
    {{0, 1, 2, 3, 4, 6, 5, 7, 8, 9, 10, 11, 12}, {0, 1, 2, 3, 4, 5, 7, 6, 8, 9, 10, 11, 12}},
    {{0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 9, 11, 12}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 10, 12}},
    {{4, 5, 6, 7, 0, 1, 2, 3, 8, 9, 10, 11, 12}, {0, 1, 2, 3, 8, 9, 10, 11, 4, 5, 6, 7, 12}}};

/* Three items with ties between the first two (bit 0) and the last two (bit 1) have this many
 * orders, and making the tied swaps in turn visits them all. */
static inline int order_count(unsigned tied) {
    return tied == 3 ? 6 : tied ? 2 : 1;
}

static inline int swap_number(unsigned tied, int turn) {
    return tied == 3 ? turn & 1 : (int)tied >> 1;
}

/* Offers every order of the `tied` columns, in each stack that has a lane in `undecided`. A row
 * that lost in an earlier stack cannot be saved by reordering this one. */
static int offer_column_orders(search *state, level *from, move step, lanes order, unsigned tied,
                               unsigned undecided) {
    if (!undecided)
        return offer(state, from, step, order);
    int stack = __builtin_ctz(undecided) / 4;
    unsigned tied_here = tied >> (4 * stack + 1) & 3;
    undecided &= ~(15U << 4 * stack);
    for (int turn = 0; turn < order_count(tied_here); turn++) {
        int lost_in = offer_column_orders(state, from, step, order, tied, undecided);
        if (lost_in < stack)
            return lost_in;
        order = lookup(order, SWAPS[stack][swap_number(tied_here, turn)]);
    }
    return ACCEPTED;
}

/* Offers every order that could label the digits differently, among `tied_stacks` and among
 * columns with equal `values`. */
static void offer_orders(search *state, level *from, move step, lanes order, lanes values,
                         unsigned tied_stacks) {
    lanes line = state->lines[step.line];
    bool stacks_differ = tied_stacks & ~equal_stacks(lookup(line, order));
    unsigned tied = stacks_differ ? (tied_stacks | tied_stacks >> 3) & 3 : 0;
    for (int turn = 0; turn < order_count(tied); turn++) {
        unsigned tied_columns = equal_columns(values);
        unsigned undecided = tied_columns & ~equal_columns(lookup(line, order));
        if (offer_column_orders(state, from, step, order, tied_columns, undecided) == HOPELESS)
            return;
        order = lookup(order, SWAPS[3][swap_number(tied, turn)]);
        values = lookup(values, SWAPS[3][swap_number(tied, turn)]);
    }
}

/* The values of a move's row, and in *order its columns, sorted as far as the `open` ties allow.
 * New digits stay UNLABELLED, which sorts after every label, as they will. */
static inline lanes sorted_row(const search *state, const level *from, move step, ties open,
                               lanes *order) {
    *order = step.parent->order;
    lanes cells = lookup(state->lines[step.line], *order);
    lanes values = lookup(step.parent->labels, cells) | from->ranks;
    if (open.columns)
        sort_columns(&values, order);
    if (open.stacks)
        sort_stacks(&values, order);
    return values;
}

/* Offers the sorted row, or every order of it if different new digits tie. */
static ALWAYS_INLINE void make_move(search *state, level *from, move step, ties open) {
    lanes order;
    lanes values = sorted_row(state, from, step, open, &order);
    if (open.columns | open.stacks) {
        lanes cells = lookup(state->lines[step.line], order);
        ties tied = {equal_columns(values), equal_stacks(values)};
        if ((tied.columns & ~equal_columns(cells)) | (tied.stacks & ~equal_stacks(cells))) {
            offer_orders(state, from, step, order, values, tied.stacks);
            return;
        }
    }
    offer(state, from, step, order);
}

/* A new digit that occurs twice in a row may read lower than another new digit. So such a row must
 * be labelled to be compared, and sorting cannot settle the order of its tied stacks. */
static void make_repeating_moves(search *state, level *from, ties open) {
    for (unsigned i = 0; i < from->count; i++) {
        const candidate *parent = &from->candidates[i];
        for (uint32_t left = parent->choices & state->repeating; left; left &= left - 1) {
            move step = {parent, __builtin_ctz(left)};
            lanes order;
            lanes values = sorted_row(state, from, step, open, &order);
            bool has_new_digit = lane_bits((lanes)((values & LABEL_BITS) == UNLABELLED));
            offer_orders(state, from, step, order, values, has_new_digit ? open.stacks : 0);
        }
    }
}

/* The choices of `parent` that read no higher than *lowest_key, which it lowers to match them.
 * Branches here would mispredict. */
static ALWAYS_INLINE uint32_t lowest_choices(const search *state, const level *from,
                                             const candidate *parent, ties open,
                                             uint64_t *lowest_key) {
    uint32_t lowest = 0;
    for (uint32_t left = parent->choices & ~state->repeating; left; left &= left - 1) {
        lanes order;
        move step = {parent, __builtin_ctz(left)};
        uint64_t key = key_of(sorted_row(state, from, step, open, &order));
        lowest &= -(uint32_t)(key >= *lowest_key);
        lowest |= (uint32_t)(key <= *lowest_key) << step.line;
        *lowest_key = key < *lowest_key ? key : *lowest_key;
    }
    return lowest;
}

/* Rows that repeat no digit compare the same whether or not their new digits are labelled, so a
 * cheap first pass finds the lowest of them. */
static ALWAYS_INLINE void make_lowest_moves(search *state, level *from, ties open) {
    uint32_t lines[LEVEL_CAPACITY];
    uint64_t winners = 0, lowest_key = UINT64_MAX;
    for (unsigned i = 0; i < from->count; i++) {
        uint64_t key_before = lowest_key;
        lines[i] = lowest_choices(state, from, &from->candidates[i], open, &lowest_key);
        winners &= -(uint64_t)(lowest_key == key_before);
        winners |= (uint64_t)(lines[i] != 0) << i;
    }
    for (; winners; winners &= winners - 1) {
        int i = __builtin_ctzll(winners);
        for (uint32_t left = lines[i]; left; left &= left - 1)
            make_move(state, from, (move){&from->candidates[i], __builtin_ctz(left)}, open);
    }
}

/* Moves the candidates of a level down by one row. */
static inline void extend(search *state, level *from) {
    ties open = {equal_columns(from->values), equal_stacks(from->values)};
    from->ranks = open.columns | open.stacks ? ranks_below(from->values) : NO_TIES;
    if (state->repeating)
        make_repeating_moves(state, from, open);

    /* Each copy drops the sorting that it does not need. */
    if (open.stacks)
        make_lowest_moves(state, from, open);
    else if (open.columns)
        make_lowest_moves(state, from, (ties){open.columns, 0});
    else
        make_lowest_moves(state, from, (ties){0, 0});
    from->count = 0;
}

/* Follows the candidates of a level to the last row, and empties it. */
static void descend(search *state, level *from) {
    for (; from < &state->levels[9] && from->count > 0; from++)
        extend(state, from);
    from->count = 0;
}

/* Fills level 1 for a solution grid, or returns false for any other Latin square. */
static bool open_solution_grid(search *state) {
    openings list;
    if (!list_openings(state->lines, &list))
        return false;
    level *root = &state->levels[0];
    for (size_t i = 0; i < list.count; i++)
        offer(state, root, (move){root->candidates, list.lines[i]}, list.orders[i]);
    return true;
}

static void find_minlex(const nf_grid *grid, nf_grid *form) {
    search state;
    load_lines(grid, state.lines);
    state.repeating = repeating_lines(state.lines);
    state.equal_to_next = lines_equal_to_next(state.lines);

    level *root = &state.levels[0];
    root->values = root->ranks = (lanes){0};
    root->next_label = (lanes){0} + (1 << LABEL_SHIFT);
    uint32_t first_rows = without_twins(&state, emptiest_lines(state.lines) | state.repeating);
    lanes no_labels = (lanes)(LANE_NUMBERS != 0) & UNLABELLED;
    root->candidates[0] = (candidate){ORDER_AS_GIVEN, no_labels, ALL_LINES, first_rows};
    root->count = 1;
    root[1].key = UINT64_MAX;

    /* Only a grid without a blank has all 1,296 orders of the columns tie in every line. */
    bool is_latin_square = !state.repeating && !has_blank(state.lines);
    descend(&state, is_latin_square && open_solution_grid(&state) ? root + 1 : root);

    for (int row = 0; row < 9; row++) {
        lanes labels = (state.levels[row + 1].values & LABEL_BITS) >> LABEL_SHIFT;
        store_row(form, row, lookup(labels, LANE_OF_POSITION));
    }
}

#endif
