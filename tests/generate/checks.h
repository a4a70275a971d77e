/* Checks of generated puzzles that share no code with the generator. */
#ifndef TESTS_GENERATE_CHECKS_H
#define TESTS_GENERATE_CHECKS_H

#include "ninefold/generate.h"
#include "support/testing.h"

unsigned clues_of(const nf_grid *puzzle);

/* By the reference solver. */
bool is_unique(const nf_grid *puzzle);

/* No clue can go, together with its images under `symmetry`. */
void assert_minimal(const nf_grid *puzzle, nf_clue_symmetry symmetry);

/* Everything that `request` promises of one puzzle. */
void assert_meets(const nf_request *request, const nf_grid *puzzle, const nf_grid *solution);

#endif
