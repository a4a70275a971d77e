/* The textbook methods, for watching and comparing. docs/methods.md explains each one.
 *
 * They run on the calling thread, never allocate, and take the same steps on every machine. Of
 * `options`, which may be NULL, they use only the progress callback: it hears of placements made,
 * out of the budget. Each call that takes an nf_grid has a twin that takes pencil marks.
 *
 * Besides NF_OK, a call may return NF_BAD_ARGUMENT, NF_BAD_CELL or NF_CANCELLED, and its outputs
 * are then unspecified. Running out of budget is a result, not an error. */
#ifndef NINEFOLD_CLASSIC_H
#define NINEFOLD_CLASSIC_H

#include "solve.h"

/* The numbers of the enumerations here never change. */
typedef enum nf_method {
    NF_METHOD_SCAN = 0,      /* the first blank, testing each digit by reading its houses */
    NF_METHOD_TABLES = 1,    /* the same tree, with a list of blanks and tables of used digits */
    NF_METHOD_MRV = 2,       /* the blank with the fewest candidates, on bit masks */
    NF_METHOD_PROPAGATE = 3, /* naked and hidden singles before each guess */
    NF_METHOD_DLX = 4        /* exact cover by Algorithm X, with dancing links */
} nf_method;

enum { NF_METHODS = 5 };

/* "scan", "tables", "mrv", "propagate" or "dlx"; NULL for any other value. */
NF_API const char *nf_method_name(nf_method method);

/* A budget is the most placements that a search may make. */
#define NF_DEFAULT_BUDGET UINT64_C(0)
#define NF_NO_BUDGET UINT64_MAX

/* What NF_DEFAULT_BUDGET stands for: a few seconds of work. 0 for an unknown method. */
NF_API uint64_t nf_default_budget(nf_method method);

typedef struct nf_counts {
    uint64_t calls; /* of the method's recursive function */
    uint64_t placements;
    uint64_t undos;
    uint64_t dead_ends;
} nf_counts;

/* As nf_solve, with the same answer, unless the budget runs out before the verdict is certain:
 * that is NF_GAVE_UP, with no solution. `counts` may be NULL. */
NF_API nf_status nf_classic_solve(const nf_grid *puzzle, nf_method method, uint64_t budget,
                                  const nf_options *options, nf_answer *answer, nf_counts *counts);
NF_API nf_status nf_classic_solve_marks(const nf_marks *puzzle, nf_method method, uint64_t budget,
                                        const nf_options *options, nf_answer *answer,
                                        nf_counts *counts);

/* To replay a search, start from the puzzle's placed digits, write `digit` into `cell` at each
 * placement, and blank `cell` at each undo. */
typedef enum nf_event_kind {
    NF_EVENT_PLACE = 0,
    NF_EVENT_DEAD_END = 1,
    NF_EVENT_UNDO = 2,  /* takes back the latest placement that still stands */
    NF_EVENT_SOLVED = 3 /* the board is a solution */
} nf_event_kind;

typedef enum nf_reason {
    /* Why a digit is placed. */
    NF_REASON_FIRST_BLANK = 0,
    NF_REASON_FEWEST_CANDIDATES = 1,
    NF_REASON_FEWEST_PLACES = 2, /* of `digit` in `house` */
    NF_REASON_NAKED_SINGLE = 3,
    NF_REASON_HIDDEN_SINGLE = 4, /* in `house` */
    /* Why the board is a dead end. */
    NF_REASON_NO_CANDIDATE = 5, /* for `cell` */
    NF_REASON_NO_PLACE = 6,     /* for `digit` in `house` */
    /* Why a placement is undone. */
    NF_REASON_DEAD_END = 7,      /* it led straight to one */
    NF_REASON_ALL_TRIED = 8,     /* everything that can follow it has been tried */
    NF_REASON_NEXT_SOLUTION = 9, /* it completed a solution, and more are wanted */
    /* Why the board is a solution. */
    NF_REASON_NO_BLANK = 10
} nf_reason;

/* The `cell` or `house` of an event that concerns none. */
enum { NF_NOWHERE = 255 };

/* One step of a search. An undo repeats the depth, cell, digit and candidates of its placement. */
typedef struct nf_event {
    uint8_t kind;   /* an nf_event_kind */
    uint8_t reason; /* an nf_reason */
    uint8_t depth;  /* of the recursion: the placements standing, this one included, less singles */
    uint8_t cell;
    uint8_t digit; /* or 0 */
    uint8_t house;
    uint16_t candidates; /* of `cell` while blank: its marks, less the digits of its peers */
    uint16_t places;     /* bit i: the i-th cell of `house`, in reading order, could take `digit` */
} nf_event;

/* Receives an event, which is valid until it returns. Returning false ends the search. */
typedef bool (*nf_event_fn)(void *context, const nf_event *event);

/* What to search for, and who is told. A dry run sets `solution_limit` to 1 and `on_event`. */
typedef struct nf_plan {
    nf_method method;
    uint64_t budget;
    uint64_t solution_limit;    /* 0 for all */
    uint64_t event_limit;       /* the most events to hand to `on_event`; 0 for all */
    nf_solution_fn on_solution; /* may be NULL; solutions come in the method's own order */
    nf_event_fn on_event;       /* may be NULL */
    void *context;              /* passed to both */
} nf_plan;

/* Why a search ended. */
typedef enum nf_ending {
    NF_ENDING_COMPLETE = 0, /* it tried everything, so there is no other solution */
    NF_ENDING_SOLVED = 1,   /* it reached `solution_limit` */
    NF_ENDING_INVALID = 2,  /* two clues clash, so it never began */
    NF_ENDING_GAVE_UP = 3,  /* it needed a placement beyond the budget */
    NF_ENDING_STOPPED = 4   /* it needed an event beyond the limit, or a callback returned false */
} nf_ending;

/* What a search did. The counts are those of its events, whether or not anyone was told. */
typedef struct nf_run {
    nf_method method;
    nf_ending ending;
    nf_counts counts;
    uint64_t solutions;
    nf_grid first;  /* the first solution found, or a blank grid */
    nf_clash clash; /* set if the ending is NF_ENDING_INVALID */
} nf_run;

/* Searches `puzzle` as `plan` says. */
NF_API nf_status nf_classic_search(const nf_grid *puzzle, const nf_plan *plan,
                                   const nf_options *options, nf_run *run);
NF_API nf_status nf_classic_search_marks(const nf_marks *puzzle, const nf_plan *plan,
                                         const nf_options *options, nf_run *run);

#endif
