/* Pointing, claiming, naked sets, hidden sets and fish are one idea, here called a *lock*.
 *
 * Some base units have all their candidates inside as many cover units. Each base unit has a true
 * candidate, which uses up one cover unit, so whatever else is in the cover units is false. */
#ifndef NF_LOGIC_LOCK_H
#define NF_LOGIC_LOCK_H

#include "logic/board.h"

enum { NF_LARGEST_LOCK = 4, NF_MAX_SUBSETS = 126 /* 9 choose 4 */ };

typedef struct nf_lock {
    uint8_t technique, size;
    uint16_t base[NF_LARGEST_LOCK], cover[NF_LARGEST_LOCK];
    uint16_t in_base;  /* the positions, in each base unit, that lie in the cover */
    uint16_t in_cover; /* the positions, in each cover unit, that lie in the base */
} nf_lock;

/* Whether the lock removes anything. */
static inline bool nf_lock_bites(const nf_units *units, const nf_lock *lock) {
    unsigned covered = 0;
    for (int i = 0; i < lock->size; i++)
        covered |= units->masks[lock->cover[i]];
    return (covered & ~lock->in_cover) != 0;
}

/* Fills in a zeroed step with the lock's pattern and removals. */
void nf_describe_lock(const nf_units *units, const nf_lock *lock, nf_step *step);

/* Turns the step of a lock into one that only places `digit` at `position` of `house`. */
void nf_make_direct(nf_step *step, nf_technique technique, int house, int position, int digit);

/* Lists, in ascending order, the ways to pick `count` of the masks that `eligible` selects so that
 * they have exactly `width` bits between them. */
int nf_list_subsets(const uint16_t masks[9], unsigned eligible, int count, int width,
                    uint16_t subsets[NF_MAX_SUBSETS]);

/* As above, for `size` masks of two or more bits each and `size` bits in all. */
int nf_list_tight_subsets(const uint16_t masks[9], int size, uint16_t subsets[NF_MAX_SUBSETS]);

/* intersections.c lists all pointing and claiming that bites, in the scale's order. There must be
 * no hidden single. A digit is locked at most once in a line and twice in a box. */
enum { NF_MAX_INTERSECTIONS = 36 * 9 };
int nf_list_intersections(const nf_units *units, nf_lock locks[NF_MAX_INTERSECTIONS]);

/* sets.c and fish.c make the lock for the chosen positions, digits or lines. `first_line` is
 * NF_FIRST_ROW or NF_FIRST_COLUMN. */
nf_lock nf_naked_set(const nf_units *units, int house, unsigned positions);
nf_lock nf_hidden_set(const nf_units *units, int house, unsigned digits);
nf_lock nf_fish(const nf_units *units, int digit, int first_line, unsigned lines);

/* The scale skips a set or fish where a smaller one of another kind would do its work. */
static inline bool nf_naked_set_fits(const nf_board *board, int house, int size) {
    return nf_empty_cells_in(board, house) >= 2 * size;
}

static inline bool nf_hidden_set_fits(const nf_board *board, int house, int size) {
    return nf_empty_cells_in(board, house) > 2 * size;
}

bool nf_fish_fits(const nf_board *board, int digit, int size);

#endif
