/* Small inputs with what the reader must make of them. They also seed the fuzzer. */
#ifndef TESTS_READ_EXAMPLES_H
#define TESTS_READ_EXAMPLES_H

#include "transcript.h"

typedef struct example {
    const char *expected; /* as transcribe writes it */

    /* Each '@' stands for the next cell of A, then of B, then of A again; each '^' for the next
     * cell of A's solution; each '~' for the number of the row that the next '@' is in. */
    const char *text;
    const char *blank; /* what '@' gives for a blank; NULL for "." */
    nf_read_options options;
} example;

/* The last has a NULL text. */
extern const example examples[];

/* The text of an example, filled in. The caller frees it. */
char *example_text(const example *which);

#endif
