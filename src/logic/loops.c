/* Unique rectangles and loops.
 *
 * Take a loop of cells that all hold a and b, with one odd and one even cell in each house that it
 * touches. If it were filled with a and b alone, swapping them would give a second solution. So
 * one of its *extras*, the other candidates in its cells, is true. */
#include <limits.h>
#include <string.h>

#include "logic/lock.h"
#include "logic/techniques.h"

enum { LONGEST_LOOP = 18, NO_KIND = -1 };

typedef struct loop_search {
    const nf_board *board;
    unsigned pair;
    nf_cells usable; /* the cells that a valid loop could pass through */
    uint8_t path[LONGEST_LOOP];
    int length;
    unsigned best_rank;
    nf_step *step;
} loop_search;

/* What a move does, beyond the loop itself. */
typedef struct loop_move {
    nf_form form;
    unsigned bonus;
    nf_cells victims;
    unsigned removed; /* what the victims lose */
    int house;        /* types 3 and 4 */
    unsigned set_digits, helpers;
} loop_move;

static unsigned extras_of(const loop_search *search, int cell) {
    return search->board->units.digits[cell] & ~search->pair;
}

static void describe(const loop_search *search, const loop_move *move, unsigned rating) {
    nf_step *step = search->step;
    memset(step, 0, sizeof *step);
    nf_begin_step(step, NF_UNIQUE_LOOP, search->pair);
    step->form = move->form;
    step->rating = rating;
    step->set_digits = (uint16_t)move->set_digits;
    step->base = move->set_digits ? 1U << move->house : 0;
    for (int i = 0; i < search->length; i++) {
        unsigned extras = extras_of(search, search->path[i]);
        nf_add_part(step, search->path[i], extras ? NF_ROLE_EXTRA : NF_ROLE_MEMBER,
                    extras ? extras : search->pair);
    }
    for (unsigned left = move->helpers; left; left &= left - 1) {
        int cell = nf_cells_of_house[move->house][nf_lowest(left)];
        nf_add_part(step, cell, NF_ROLE_HELPER,
                    search->board->units.digits[cell] & move->set_digits);
    }
    nf_remove(step, search->board, move->victims, move->removed);
}

/* Keeps the move if it removes something and comes first by rating, then type. */
static void offer(loop_search *search, loop_move move) {
    nf_cells holders = NF_NO_CELLS;
    for (unsigned left = move.removed & NF_ALL_DIGITS; left; left &= left - 1)
        holders |= search->board->planes[nf_lowest(left)];
    unsigned for_length = search->length >= 10 ? 5 : (unsigned)search->length / 2 - 2;
    unsigned rating = nf_base_rating(NF_UNIQUE_LOOP) + for_length + move.bonus;
    /* The scale adds in floating point, where 4.6 + 0.1 and 4.6 + 0.3 fall a little short. */
    bool falls_short = search->length == 6 && (move.bonus == 1 || move.bonus == 3);
    nf_form type = move.form == NF_FORM_TYPE_3_HIDDEN ? NF_FORM_TYPE_3_NAKED : move.form;
    unsigned rank = (2 * rating - falls_short) << 8 | type;
    if (rank < search->best_rank && nf_any_cell(move.victims & holders)) {
        search->best_rank = rank;
        describe(search, &move, rating);
    }
}

/* The two extra cells of a loop, seen within a house that holds both. */
typedef struct roof {
    int house;
    unsigned first, second; /* their positions, as masks */
    unsigned extras, common_extras;
} roof;

static void try_naked_sets(loop_search *search, const roof *top, int size) {
    const nf_board *board = search->board;
    uint16_t cells[9], subsets[NF_MAX_SUBSETS];
    for (int position = 0; position < 9; position++)
        cells[position] =
            board->units.digits[nf_cells_of_house[top->house][position]] | top->common_extras;
    unsigned others = board->vacancies[top->house] & ~(top->first | top->second);
    int count = nf_list_subsets(cells, others, size - 1, size, subsets);
    for (int i = 0; i < count; i++) {
        unsigned digits = nf_union_of(cells, subsets[i]);
        if ((top->extras & ~digits) == 0)
            offer(search, (loop_move){NF_FORM_TYPE_3_NAKED, (unsigned)size - 1,
                                      nf_cells_at(top->house, others & ~subsets[i]), digits,
                                      top->house, digits, subsets[i]});
    }
}

static void try_hidden_sets(loop_search *search, const roof *top, int size) {
    const uint16_t *places = search->board->units.places[top->house];
    unsigned pair_places = nf_union_of(places, search->pair) & ~top->second, eligible = 0;
    uint16_t with_pair[9], subsets[NF_MAX_SUBSETS] = {0};
    for (int digit = 0; digit < 9; digit++) {
        with_pair[digit] = places[digit] | pair_places;
        eligible |= (unsigned)(places[digit] != 0) << digit;
    }
    eligible &= ~(top->extras | search->pair);
    int count = size == 2 ? nf_bits_in[pair_places] == 2
                          : nf_list_subsets(with_pair, eligible, size - 2, size, subsets);
    for (int i = 0; i < count; i++) {
        unsigned digits = subsets[i] | search->pair;
        unsigned helpers = nf_union_of(places, digits) & ~(top->first | top->second);
        offer(search,
              (loop_move){NF_FORM_TYPE_3_HIDDEN, (unsigned)size - 2,
                          nf_cells_at(top->house, helpers), ~digits, top->house, digits, helpers});
    }
}

/* Types 3 and 4. The scale starts sets at the number of extras, even hidden ones. */
static void try_two_extra_cells(loop_search *search, int first, int second) {
    const nf_address *one = &nf_address_of[first], *other = &nf_address_of[second];
    unsigned extras = extras_of(search, first) | extras_of(search, second);
    roof roofs[3];
    int count = 0;
    for (int kind = 0; kind < 3; kind++)
        if (one->house[kind] == other->house[kind])
            roofs[count++] =
                (roof){one->house[kind], 1U << one->position[kind], 1U << other->position[kind],
                       extras, extras_of(search, first) & extras_of(search, second)};
    for (int size = nf_bits_in[extras]; size >= 2 && size <= NF_LARGEST_LOCK; size++) {
        for (const roof *top = roofs; top < roofs + count; top++) {
            if (nf_naked_set_fits(search->board, top->house, size))
                try_naked_sets(search, top, size);
            if (nf_hidden_set_fits(search->board, top->house, size))
                try_hidden_sets(search, top, size);
        }
    }
    for (unsigned left = search->pair; left; left &= left - 1) {
        unsigned kept = left & -left;
        for (const roof *top = roofs; top < roofs + count; top++)
            if (nf_bits_in[search->board->units.places[top->house][nf_lowest(kept)]] == 2)
                offer(search, (loop_move){NF_FORM_TYPE_4, 0, nf_just[first] | nf_just[second],
                                          search->pair ^ kept, top->house, kept, 0});
    }
}

static void try_loop(loop_search *search) {
    uint8_t extra_cells[LONGEST_LOOP];
    int count = 0;
    unsigned extras = 0;
    nf_cells seeing_all = NF_EVERY_CELL;
    for (int i = 0; i < search->length; i++) {
        int cell = search->path[i];
        if (extras_of(search, cell)) {
            extra_cells[count++] = (uint8_t)cell;
            extras |= extras_of(search, cell);
            seeing_all &= nf_peers[cell];
        }
    }
    if (count == 1)
        offer(search, (loop_move){.form = NF_FORM_TYPE_1,
                                  .victims = nf_just[extra_cells[0]],
                                  .removed = search->pair});
    if (count >= 2 && nf_is_single(extras))
        offer(search,
              (loop_move){.form = NF_FORM_TYPE_2, .victims = seeing_all, .removed = extras});
    if (count == 2)
        try_two_extra_cells(search, extra_cells[0], extra_cells[1]);
}

/* What the path has gathered. Each step down gets a copy. */
typedef struct trail {
    nf_cells cells;
    uint32_t houses[2]; /* those of its even and of its odd cells */
    unsigned extras;
    int extra_cells;
} trail;

/* `extras` also keeps those of neighbours that were only looked at. The scale does so too, and
 * thereby misses some loops of type 2. */
static void extend_path(loop_search *search, int cell, int entered_by, trail so_far) {
    const nf_units *units = &search->board->units;
    so_far.cells |= nf_just[cell];
    so_far.houses[search->length % 2] |= nf_houses_of(cell);
    so_far.extra_cells += extras_of(search, cell) != 0;
    search->path[search->length++] = (uint8_t)cell;
    int low = nf_lowest(search->pair), high = nf_lowest(search->pair & (search->pair - 1));
    for (int kind = 0; kind < 3; kind++) {
        int house = nf_address_of[cell].house[kind];
        unsigned holding = units->places[house][low] & units->places[house][high];
        holding &= ~(1U << nf_address_of[cell].position[kind]);
        for (; holding && kind != entered_by; holding &= holding - 1) {
            int next = nf_cells_of_house[house][nf_lowest(holding)];
            if (next == search->path[0] && search->length >= 4 &&
                so_far.houses[0] == so_far.houses[1])
                try_loop(search);
            if (nf_has_cell(so_far.cells, next))
                continue;
            unsigned extras = extras_of(search, next);
            so_far.extras |= extras;
            bool allowed = !extras || nf_is_single(so_far.extras) || so_far.extra_cells < 2;
            bool spoils = nf_houses_of(next) & so_far.houses[search->length % 2];
            if (allowed && !spoils && nf_has_cell(search->usable, next))
                extend_path(search, next, kind, so_far);
        }
    }
    search->length--;
}

/* A cell of a loop has another in each of its houses. A cell with several extras can share a loop
 * with just one more extra cell, so that loop has two plain cells, one of them in line with it. */
static nf_cells usable_cells(const nf_board *board, unsigned pair) {
    nf_cells cells = board->planes[nf_lowest(pair)] & board->planes[nf_lowest(pair & (pair - 1))];
    nf_cells plain = cells & board->with_two, allowed = board->with_two | board->with_three;
    if (nf_several_cells(plain))
        allowed |= nf_tally_rows(plain).some | nf_tally_columns(plain).some;
    cells &= allowed;
    for (nf_cells lone = nf_lone_cells(cells); nf_any_cell(lone); lone = nf_lone_cells(cells))
        cells ^= lone;
    return cells;
}

bool nf_find_unique_loop(const nf_board *board, nf_technique technique, nf_changes changes,
                         nf_step *step) {
    (void)technique, (void)changes;
    loop_search search = {.board = board, .best_rank = UINT_MAX, .step = step};
    for (nf_cells starts = board->with_two; nf_any_cell(starts);) {
        int start = nf_take_cell(&starts);
        search.pair = board->units.digits[start];
        search.usable = usable_cells(board, search.pair);
        if (nf_has_cell(search.usable, start))
            extend_path(&search, start, NO_KIND, (trail){.extras = 0});
    }
    return search.best_rank != UINT_MAX;
}
