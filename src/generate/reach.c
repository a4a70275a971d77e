/* Sudoku as exact cover: each rule, for a cell or for a digit in a house, takes exactly
 * one of its candidates. Every candidate has a word of bits, and each bit follows another guess,
 * so a pass over the rules places the singles of 128 guesses at once. */
#include "generate/reach.h"

#include "logic/fates.h"
#include "logic/ladder.h"

enum {
    CANDIDATES = NF_CELLS * 9,
    SHORT_PASSES = 2,
    LONG_PASSES = 8,
    YIELDS_TO_SINGLES = 60, /* added if refutations alone solve the puzzle */
    SURELY_YIELDS = 160,    /* a reach above which they nearly always do */
    HARDEST_PATTERN = 60    /* all but aligned exclusion, which is slow to look for */
};

typedef struct rule {
    uint16_t size, candidates[9];
} rule;

typedef struct cover {
    unsigned candidate_count, rule_count;
    uint8_t cells[CANDIDATES], digits[CANDIDATES];
    rule rules[NF_UNITS];
} cover;

static void apply_patterns(nf_ladder *ladder) {
    while (nf_any_cell(ladder->board.empty)) {
        nf_step step;
        nf_ladder_find(ladder, NF_HIDDEN_SINGLE, HARDEST_PATTERN, NULL, &step); /* cannot fail */
        if (step.technique == NF_NO_TECHNIQUE)
            break;
        nf_board_apply(&ladder->board, &step);
    }
    nf_board_refresh(&ladder->board);
}

/* Numbers the candidates as the units of the cells, which come first, meet them. */
static void find_cover(const nf_units *units, cover *open) {
    uint16_t numbers[NF_CELLS][9] = {{0}};
    open->candidate_count = open->rule_count = 0;
    for (int unit = 0; unit < NF_UNITS; unit++) {
        rule *next = &open->rules[open->rule_count];
        next->size = 0;
        for (unsigned rest = units->masks[unit]; rest; rest &= rest - 1) {
            int position = __builtin_ctz(rest);
            int cell = nf_cell_in_unit(unit, position), digit = nf_digit_in_unit(unit, position);
            if (unit < NF_CELLS) {
                open->cells[open->candidate_count] = (uint8_t)cell;
                open->digits[open->candidate_count] = (uint8_t)digit;
                numbers[cell][digit] = (uint16_t)open->candidate_count++;
            }
            next->candidates[next->size++] = numbers[cell][digit];
        }
        open->rule_count += next->size > 0;
    }
}

static unsigned bits_in(nf_halves bits) {
    return (unsigned)(__builtin_popcountll(bits[0]) + __builtin_popcountll(bits[1]));
}

/* Guesses a vector's worth of candidates from `first` on, and returns those that are refuted. */
static nf_halves follow_guesses(const cover *open, unsigned first, int passes,
                                nf_fate fates[CANDIDATES]) {
    for (unsigned i = 0; i < open->candidate_count; i++)
        fates[i] = (nf_fate){{0, 0}, {UINT64_MAX, UINT64_MAX}};
    for (unsigned i = 0; i < NF_ASSUMPTIONS && first + i < open->candidate_count; i++)
        fates[first + i].on[i / 64] = 1ULL << i % 64;
    nf_halves refuted = {0, 0};
    for (int pass = 0; pass < passes; pass++)
        for (const rule *at = open->rules; at < open->rules + open->rule_count; at++)
            nf_settle_unit(fates, at->candidates, at->size, &refuted);
    return refuted;
}

/* Returns whether any candidate was refuted. */
static bool remove_refuted(const cover *open, int passes, nf_board *board, nf_fate *fates) {
    nf_step step = {0};
    bool any = false;
    for (unsigned first = 0; first < open->candidate_count; first += NF_ASSUMPTIONS) {
        nf_halves refuted = follow_guesses(open, first, passes, fates);
        for (unsigned half = 0; half < 2; half++) {
            for (uint64_t bits = refuted[half]; bits; bits &= bits - 1) {
                unsigned i = first + 64 * half + (unsigned)__builtin_ctzll(bits);
                step.removed[open->cells[i]] |= 1U << open->digits[i];
                any = true;
            }
        }
    }
    nf_board_apply(board, &step);
    return any;
}

static unsigned mean_reach(const cover *open, nf_fate *fates) {
    unsigned total = 0;
    for (unsigned first = 0; first < open->candidate_count; first += NF_ASSUMPTIONS) {
        nf_halves refuted = follow_guesses(open, first, LONG_PASSES, fates);
        total += NF_FULL_REACH * bits_in(refuted);
        for (unsigned i = 0; i < open->candidate_count; i++)
            total += 10 * bits_in(fates[i].on & ~refuted);
    }
    return open->candidate_count ? total / open->candidate_count : NF_FULL_REACH;
}

/* Applies patterns and refutations for as long as there are any, and measures what is left. */
static unsigned reach_after_refuting(nf_ladder *ladder, int passes) {
    cover open;
    nf_fate fates[CANDIDATES];
    do {
        apply_patterns(ladder);
        find_cover(&ladder->board.units, &open);
    } while (remove_refuted(&open, passes, &ladder->board, fates));
    return mean_reach(&open, fates);
}

/* The easier moves go first. Otherwise a search drifts to puzzles that look bleak, with a wide
 * blank region, and yet unravel from one corner. */
unsigned nf_reach_of(const nf_draft *draft) {
    nf_ladder ladder = {.chains = NULL};
    nf_board_load(&ladder.board, &draft->puzzle);
    nf_ladder_start(&ladder, &draft->solution);
    unsigned at_first = reach_after_refuting(&ladder, SHORT_PASSES);
    unsigned at_last =
        at_first > SURELY_YIELDS ? NF_FULL_REACH : reach_after_refuting(&ladder, LONG_PASSES);
    return at_last == NF_FULL_REACH ? at_first + YIELDS_TO_SINGLES : at_last;
}
