/* Solving as a person would: the techniques, the record of one step, and a walk from step to step.
 *
 * The steps are those of the Sudoku Explainer 1.2.1 scale, which docs/rating.md describes. Cells
 * and houses are numbered as in grid.h, digits run from 1 to 9, a set of digits has bit d - 1 for
 * digit d, and a set of houses has bit h for house h. Ratings are in tenths: 72 stands for 7.2. */
#ifndef NINEFOLD_STEP_H
#define NINEFOLD_STEP_H

#include "grid.h"

/* The techniques, in the order in which they are tried. The numbers never change.
 *
 * Each comment says what an nf_step holds for it. Fields that it does not name are zero. */
typedef enum nf_technique {
    NF_NO_TECHNIQUE = 0,

    /* `base`: the house in which `digits` has one place left. MEMBER: that place. The form is
     * LAST_CELL (1.0), IN_BOX (1.2) or IN_LINE (1.5). */
    NF_HIDDEN_SINGLE = 1,

    /* As NF_POINTING and NF_CLAIMING, but nothing is removed: with the digit gone from `cover`, it
     * has one place left in the house `target`, and is placed there. Direct claiming is in the
     * scale but never comes up: wherever it applies, so does a hidden single or direct pointing. */
    NF_DIRECT_POINTING = 2,
    NF_DIRECT_CLAIMING = 3,

    /* As NF_HIDDEN_PAIR, but nothing is removed: with the MEMBERs taken, another digit has one
     * place left in `base`, which is also `target`, and is placed there. */
    NF_DIRECT_HIDDEN_PAIR = 4,

    /* MEMBER: a cell whose only candidate is `digits`. */
    NF_NAKED_SINGLE = 5,
    NF_DIRECT_HIDDEN_TRIPLE = 6,

    /* MEMBERs: all the places of `digits` in `base` (pointing: a box; claiming: a line). They lie
     * in `cover`, the rest of which loses the digit. */
    NF_POINTING = 7,
    NF_CLAIMING = 8,

    /* Naked sets. MEMBERs: k cells of `base` with only the k `digits`, which the rest of the house
     * loses. */
    NF_NAKED_PAIR = 9,

    /* Fish. MEMBERs: all the places of `digits` in the k lines of `base`. They lie in the k lines
     * of `cover`, the rest of which loses the digit. */
    NF_X_WING = 10,

    /* Hidden sets. MEMBERs: the only k cells of `base` for the k `digits`. They lose the others. */
    NF_HIDDEN_PAIR = 11,
    NF_NAKED_TRIPLE = 12,
    NF_SWORDFISH = 13,
    NF_HIDDEN_TRIPLE = 14,

    /* A PIVOT and two WINGs, each with all its candidates. `digits`: the one that the wings share,
     * and that is removed. */
    NF_XY_WING = 15,
    NF_XYZ_WING = 16,

    /* A unique rectangle, or a longer loop. `digits`: the two that could be swapped. The parts
     * start with the loop in order: a MEMBER has just those two, and an EXTRA has more, which are
     * its part's digits. Some extra is true, or else there would be two solutions. By form:
     *   TYPE_1        the only EXTRA loses `digits`;
     *   TYPE_2        the only extra digit leaves the cells that see every EXTRA;
     *   TYPE_3_NAKED  the two EXTRAs, acting as one cell, and the HELPERs are a naked set of
     *                 `set_digits` in `base`;
     *   TYPE_3_HIDDEN the two EXTRAs, acting as one cell, and the HELPERs are a hidden set of
     *                 `set_digits` in `base`;
     *   TYPE_4        `set_digits` is the one of `digits` that only the two EXTRAs hold in `base`,
     *                 so they lose the other. */
    NF_UNIQUE_LOOP = 17,
    NF_NAKED_QUAD = 18,
    NF_JELLYFISH = 19,
    NF_HIDDEN_QUAD = 20,

    /* A bivalue universal grave. Without the surplus candidates, which are the digits of the EXTRA
     * parts and together `digits`, each empty cell has two candidates and each digit no or two
     * places in each house. So some surplus candidate is true. By form:
     *   TYPE_1        the only EXTRA loses its other candidates;
     *   TYPE_2        the only surplus digit leaves the cells that see every EXTRA;
     *   TYPE_3_NAKED  as for a unique loop, with any number of EXTRAs;
     *   TYPE_4        only the two EXTRAs hold `set_digits` in `base`, so each keeps just that
     *                 digit and its own surplus. */
    NF_BUG = 21,

    /* Aligned exclusion. Every way of filling the MEMBERs that uses a removed candidate either
     * repeats a digit in a house or takes all the candidates of an EXCLUDER, which sees them all.
     */
    NF_ALIGNED_PAIR = 22,

    /* Cycles have the form CYCLE, and chains the form CHAIN. X: one digit. Y: through cells with
     * two candidates. Mixed: any links. */
    NF_X_CYCLE = 23,
    NF_Y_CYCLE = 24,
    NF_X_CHAIN = 25,
    NF_MIXED_CYCLE = 26,
    NF_MIXED_CHAIN = 27,
    NF_ALIGNED_TRIPLET = 28,

    /* Forcing chains. Nishio: CONTRADICTION, on one digit. Multiple: CELL or HOUSE, each link with
     * one parent. Dynamic: any of those, or DOUBLE. From level 1, links may rest on patterns, and
     * from level 2 on other chains. */
    NF_NISHIO = 29,
    NF_MULTIPLE_CHAINS = 30,
    NF_DYNAMIC_CHAINS = 31,
    NF_DYNAMIC_LEVEL_1 = 32,
    NF_DYNAMIC_LEVEL_2 = 33,
    NF_DYNAMIC_LEVEL_3 = 34,
    NF_DYNAMIC_LEVEL_4 = 35,
    NF_DYNAMIC_LEVEL_5 = 36
} nf_technique;

enum { NF_TECHNIQUES = 37 /* counting NF_NO_TECHNIQUE */, NF_MAX_PARTS = 32 };

/* Which variety of its technique a step is. */
typedef enum nf_form {
    NF_FORM_PLAIN = 0,
    NF_FORM_LAST_CELL = 1,
    NF_FORM_IN_BOX = 2,
    NF_FORM_IN_LINE = 3,
    NF_FORM_TYPE_1 = 4,
    NF_FORM_TYPE_2 = 5,
    NF_FORM_TYPE_3_NAKED = 6,
    NF_FORM_TYPE_3_HIDDEN = 7,
    NF_FORM_TYPE_4 = 8,

    /* One branch, whose last link repeats its first. It can also be read backwards with each
     * statement negated, so either all its ON or all its OFF candidates are true. A candidate that
     * sees one of each, with its own digit, is removed. */
    NF_FORM_CYCLE = 9,

    /* One branch, whose last link is the opposite of its first, and is therefore true. */
    NF_FORM_CHAIN = 10,

    /* Two branches, from one candidate ON and then OFF, that end in the same true statement. */
    NF_FORM_DOUBLE = 11,

    /* A branch from each candidate of the PIVOT cell. All end in the same true statement. */
    NF_FORM_CELL = 12,

    /* A branch from each place of `digits` in `base`. All end in the same true statement. */
    NF_FORM_HOUSE = 13,

    /* Two branches from the same assumption, which is therefore false: the first ends in some
     * candidate ON, and the second in that candidate OFF. */
    NF_FORM_CONTRADICTION = 14
} nf_form;

typedef enum nf_role {
    NF_ROLE_MEMBER = 0,
    NF_ROLE_PIVOT = 1,
    NF_ROLE_WING = 2,
    NF_ROLE_EXTRA = 3,
    NF_ROLE_HELPER = 4,
    NF_ROLE_EXCLUDER = 5
} nf_role;

/* A cell of a pattern, with those of its candidates that take part. */
typedef struct nf_part {
    uint8_t cell;
    uint8_t role; /* an nf_role */
    uint16_t digits;
} nf_part;

/* Why a link's statement follows from its parents. */
typedef enum nf_cause {
    NF_CAUSE_ASSUMPTION = 0, /* it has no parents */

    /* OFF: the parent put another digit in this cell. ON: the parents took away the cell's other
     * candidates. */
    NF_CAUSE_CELL = 1,

    /* OFF: the parent put this digit elsewhere in `house`. ON: the parents took away the digit's
     * other places in `house`. */
    NF_CAUSE_HOUSE = 2,

    /* Always OFF: with the parents' candidates gone, the step `nested` removes this one. */
    NF_CAUSE_NESTED = 3
} nf_cause;

typedef struct nf_step nf_step;

/* A statement in a chain: `digit` is (ON) or is not (OFF) in `cell`. */
typedef struct nf_link {
    uint8_t cell, digit;
    bool on;
    uint8_t cause; /* an nf_cause */
    uint8_t house; /* for NF_CAUSE_HOUSE */
    uint16_t parent_count;
    const uint16_t *parents; /* indexes of earlier links of the same branch */
    const nf_step *nested;   /* for NF_CAUSE_NESTED, else NULL; links may share one */
} nf_link;

/* A line of reasoning. Its first link is the assumption, and each link leads to its last. */
typedef struct nf_branch {
    const nf_link *links;
    uint32_t link_count;
} nf_branch;

/* A puzzle part of the way to its solution. Unlike nf_marks, it tells a placed digit from a cell
 * that has one candidate left. */
typedef struct nf_position {
    nf_grid placed;
    uint16_t candidates[NF_CELLS]; /* none where a digit is placed */
} nf_position;

/* One deduction. It either places one digit or removes candidates. */
struct nf_step {
    nf_technique technique;
    nf_form form;
    uint32_t rating;

    /* Where the step applies. For a nested step, this is the enclosing step's position less the
     * candidates that the enclosing assumption had ruled out by then. */
    nf_position before;

    /* The effect. Placing also clears the cell and takes the digit from its peers, which `removed`
     * leaves out. A nested step that places a digit removes the cell's other candidates instead. */
    uint8_t placed_cell, placed_digit; /* the digit is 0 if nothing is placed */
    uint16_t removed[NF_CELLS];

    /* The pattern; see nf_technique. */
    uint16_t digits, set_digits;
    uint32_t base, cover, target; /* sets of houses */
    uint32_t part_count;
    nf_part parts[NF_MAX_PARTS];

    /* The chains; see nf_form. `size` is the count of statements that sets the rating. */
    uint32_t size;
    uint32_t branch_count;
    const nf_branch *branches;
};

/* A static name such as "hidden single", "X-Wing" or "none"; NULL for any other value. */
NF_API const char *nf_technique_name(nf_technique technique);

/* A walk from a position to its solution. Use one from one thread at a time. */
typedef struct nf_walk nf_walk;

/* Starts a walk, which keeps copies of `puzzle` and `options` (which may be NULL).
 *
 * On NF_OK, *verdict says what the puzzle is. If that is NF_UNIQUE, the caller must close *walk.
 * Otherwise, as on any error, *walk is NULL: some techniques rely on there being one solution.
 * The errors are those of nf_solve. The progress callback counts filled cells, out of 81. */
NF_API nf_status nf_walk_open(const nf_grid *puzzle, const nf_options *options, nf_verdict *verdict,
                              nf_walk **walk);
NF_API nf_status nf_walk_open_marks(const nf_marks *puzzle, const nf_options *options,
                                    nf_verdict *verdict, nf_walk **walk);

/* The same, from a position, in which a cell with one candidate stays empty. Candidates that a
 * placed digit rules out are ignored. */
NF_API nf_status nf_walk_open_position(const nf_position *position, const nf_options *options,
                                       nf_verdict *verdict, nf_walk **walk);

/* Finds the next step and applies it. *step, and all it points to, belongs to the walk and lasts
 * until the next call or the close. It is NULL once the grid is full, or if no technique applies.
 *
 * After NF_CANCELLED or NF_NO_MEMORY the position is unchanged, and the call may be repeated. */
NF_API nf_status nf_walk_next(nf_walk *walk, const nf_step **step);

/* The position that the walk has reached. */
NF_API void nf_walk_position(const nf_walk *walk, nf_position *position);

/* The solution that the walk leads to. */
NF_API void nf_walk_solution(const nf_walk *walk, nf_grid *solution);

/* Frees `walk`, which may be NULL. */
NF_API void nf_walk_close(nf_walk *walk);

#endif
