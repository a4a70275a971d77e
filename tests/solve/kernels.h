#ifndef TESTS_KERNELS_H
#define TESTS_KERNELS_H

#include "ninefold/solve.h"
#include "support/testing.h"

/* Runs a statement with `options` forcing each kernel that this machine has. */
#define FOR_EACH_KERNEL(options)                                                                   \
    for (nf_options options = {.kernel = NF_KERNEL_AVX512};                                        \
         (options).kernel <= NF_KERNEL_PORTABLE; (options).kernel++)                               \
        if (nf_kernel_available((options).kernel))

/* Peter Norvig's grid with no solution, which took his solver 24 minutes. */
#define NORVIG_IMPOSSIBLE                                                                          \
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."

/* Arto Inkala's puzzle of 2012. */
#define INKALA "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

#endif
