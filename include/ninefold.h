/* Ninefold, a Sudoku engine. This header includes every topic of libninefold; start with
 * ninefold/solve.h. Streaming files on threads is a library of its own: see ninefold/stream.h. */
#ifndef NINEFOLD_H
#define NINEFOLD_H

#include "ninefold/base.h"
#include "ninefold/classic.h"
#include "ninefold/explain.h"
#include "ninefold/game.h"
#include "ninefold/generate.h"
#include "ninefold/grid.h"
#include "ninefold/rate.h"
#include "ninefold/read.h"
#include "ninefold/result.h"
#include "ninefold/solve.h"
#include "ninefold/step.h"
#include "ninefold/symmetry.h"
#include "ninefold/trace.h"
#include "ninefold/write.h"

#endif
