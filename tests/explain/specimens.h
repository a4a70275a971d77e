/* Puzzles whose steps include every technique and form that a quick test can afford. */
#ifndef TESTS_EXPLAIN_SPECIMENS_H
#define TESTS_EXPLAIN_SPECIMENS_H

#include "ninefold/step.h"

typedef void (*step_fn)(const nf_step *step, const nf_grid *solution, void *context);

/* Visits the first `limit` steps of a unique puzzle; 0 means all. Each must start where the last
 * one ended, and the whole walk must end in the solution, which the reference solver finds. */
void visit_steps(const nf_marks *puzzle, int limit, step_fn visit, void *context);

void visit_specimens(step_fn visit, void *context);

#endif
