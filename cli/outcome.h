/* What can become of a record, and what a run's totals amount to. */
#ifndef CLI_OUTCOME_H
#define CLI_OUTCOME_H

#include "ninefold/grid.h"

/* The first five are the values of nf_verdict. */
typedef enum outcome {
    OUTCOME_NONE = NF_NONE,
    OUTCOME_UNIQUE = NF_UNIQUE,
    OUTCOME_MULTIPLE = NF_MULTIPLE,
    OUTCOME_INVALID = NF_INVALID,
    OUTCOME_GAVE_UP = NF_GAVE_UP,
    OUTCOME_VALID,
    OUTCOME_WRONG,
    OUTCOME_SOLVED,
    OUTCOME_STOPPED,
    OUTCOME_KEPT,
    OUTCOME_DROPPED,
    OUTCOME_UNREADABLE,
    OUTCOME_DONE, /* has no name */
    OUTCOMES
} outcome;

extern const char *const outcome_names[OUTCOMES];

/* OUTCOME_UNREADABLE for a word that names none. */
outcome outcome_named(const char *word, size_t length);

/* Prints the totals, for --stats. */
void say_outcomes(const uint64_t totals[OUTCOMES], const nf_options *options);

/* The exit status of a run that was otherwise sound. */
int status_of(const uint64_t totals[OUTCOMES]);

#endif
