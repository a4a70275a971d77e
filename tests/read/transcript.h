/* Runs the reader over a text and writes down what it gave, for the tests and the fuzzer. */
#ifndef TESTS_READ_TRANSCRIPT_H
#define TESTS_READ_TRANSCRIPT_H

#include "ninefold/read.h"

#define A "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define A0 "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
#define SA "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
/* B is Arto Inkala's puzzle of 2012. */
#define B "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
#define SB "812753649943682175675491283154237896369845721287169534521974368438526917796318452"

typedef struct reading {
    nf_read_options options;
    size_t piece;    /* bytes that arrive at a time; 0 for all */
    size_t capacity; /* records taken at a time; 0 for many */
    bool detailed;   /* also write each record's place, text and fields */
} reading;

/* A word for each record: A, B, SA or SB for those grids and 81 digits for others, "marks", a
 * verdict, "header", "text", or a problem as "cause:count@line:column". A solution follows its
 * puzzle after '='. A failure comes last, after '!'.
 *
 * Each piece lies in an allocation of its own size, for the sanitizers. Aborts if the reader
 * breaks a promise of its header. The caller frees the result. */
char *transcribe(const char *text, size_t length, reading how);

#endif
