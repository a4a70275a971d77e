#ifndef TESTS_BRUTE_FORCE_H
#define TESTS_BRUTE_FORCE_H

#include "ninefold/grid.h"

/* The minlex form by its definition, sharing nothing with the library. */
nf_grid brute_force_minlex(const nf_grid *grid);

#endif
