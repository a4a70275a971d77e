/* Ninefold, a Sudoku engine. This header includes every topic; start with ninefold/solve.h. */
#ifndef NINEFOLD_H
#define NINEFOLD_H

#include "ninefold/base.h"
#include "ninefold/grid.h"
#include "ninefold/solve.h"

#endif
