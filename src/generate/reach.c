/* Sudoku as exact cover: each of 324 rules, one for a cell or for a digit in a house, takes exactly
 * one of its candidates. Every candidate has a word of bits, and each bit follows another guess,
 * so a pass over the rules places the singles of 64 guesses at once. */
#include "generate/reach.h"

#include "core/geometry.h"
#include "ninefold/game.h"

enum { CANDIDATES = NF_CELLS * 9, RULES = NF_CELLS * 4, GUESSES = 64, PASSES = 3 };

typedef struct rule {
    uint16_t size, candidates[9];
} rule;

typedef struct cover {
    unsigned candidate_count;
    uint16_t candidates[CANDIDATES]; /* 9 * cell + digit - 1 */
    unsigned rule_count;
    rule rules[RULES];
} cover;

typedef struct candidate_state {
    uint64_t possible, placed;
} candidate_state;

static void add_candidate(cover *open, int cell, int digit) {
    uint16_t index = (uint16_t)open->candidate_count++;
    open->candidates[index] = (uint16_t)(9 * cell + digit - 1);
    int rules[4] = {cell, NF_CELLS + nf_row_of(cell) * 9 + digit - 1,
                    NF_CELLS * 2 + nf_column_of(cell) * 9 + digit - 1,
                    NF_CELLS * 3 + nf_box_of(cell) * 9 + digit - 1};
    for (int i = 0; i < 4; i++)
        open->rules[rules[i]].candidates[open->rules[rules[i]].size++] = index;
}

/* Lists the candidates that the clues leave, and the rules that they have not met. */
static void find_cover(const nf_grid *puzzle, cover *open) {
    nf_position position;
    nf_pencil_in(puzzle, &position);
    open->candidate_count = open->rule_count = 0;
    for (int i = 0; i < RULES; i++)
        open->rules[i].size = 0;
    for (int cell = 0; cell < NF_CELLS; cell++)
        for (unsigned digits = position.candidates[cell]; digits; digits &= digits - 1)
            add_candidate(open, cell, nf_lowest_digit(digits));
    for (int i = 0; i < RULES; i++)
        if (open->rules[i].size > 0)
            open->rules[open->rule_count++] = open->rules[i];
}

/* Returns the guesses that broke a rule. */
static uint64_t place_singles(const cover *open, candidate_state *states) {
    uint64_t refuted = 0;
    for (const rule *at = open->rules; at < open->rules + open->rule_count; at++) {
        uint64_t some = 0, several = 0, met = 0;
        for (int i = 0; i < at->size; i++) {
            candidate_state state = states[at->candidates[i]];
            several |= some & state.possible;
            some |= state.possible;
            refuted |= met & state.placed;
            met |= state.placed;
        }
        refuted |= ~some;
        for (int i = 0; i < at->size; i++) {
            candidate_state *state = &states[at->candidates[i]];
            state->placed |= state->possible & ~several;
            state->possible &= state->placed | ~met;
        }
    }
    return refuted;
}

static void follow_guesses(const cover *open, unsigned first, unsigned count,
                           candidate_state *states, uint64_t *refuted) {
    for (unsigned i = 0; i < open->candidate_count; i++)
        states[i] = (candidate_state){UINT64_MAX, 0};
    for (unsigned i = 0; i < count; i++)
        states[first + i].placed = (uint64_t)1 << i;
    for (int pass = 0; pass < PASSES; pass++)
        *refuted |= place_singles(open, states);
}

/* Places the singles that need no guess, and returns the cover of what is left. */
static void find_cover_after_singles(nf_grid puzzle, cover *open) {
    for (bool placed = true; placed;) {
        find_cover(&puzzle, open);
        placed = false;
        for (const rule *at = open->rules; at < open->rules + open->rule_count; at++)
            if (at->size == 1) {
                int candidate = open->candidates[at->candidates[0]];
                puzzle.cells[candidate / 9] = (uint8_t)(candidate % 9 + 1);
                placed = true;
            }
    }
}

unsigned nf_reach_of(const nf_grid *puzzle) {
    cover open;
    candidate_state states[CANDIDATES];
    find_cover_after_singles(*puzzle, &open);
    if (open.candidate_count == 0)
        return NF_FULL_REACH;
    unsigned total = 0;
    for (unsigned first = 0; first < open.candidate_count; first += GUESSES) {
        unsigned left = open.candidate_count - first;
        uint64_t refuted = 0;
        follow_guesses(&open, first, left < GUESSES ? left : GUESSES, states, &refuted);
        total += NF_FULL_REACH * (unsigned)__builtin_popcountll(refuted);
        for (unsigned i = 0; i < open.candidate_count; i++)
            total += 10 * (unsigned)__builtin_popcountll(states[i].placed & ~refuted);
    }
    return total / open.candidate_count;
}
