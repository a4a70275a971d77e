/* Messages about single records. A batch holds them until its turn, so that they come in input
 * order; after the first twenty they are only counted. */
#ifndef CLI_NOTES_H
#define CLI_NOTES_H

#include "filter.h"

/* A message about the record being answered. */
void note(batch *work, const char *format, ...) __attribute__((format(printf, 2, 3)));
void note_problem(batch *work, const nf_problem *problem);

/* Waits for the batch's turn, and prints its messages. */
nf_status say_notes(batch *work);

/* At the end of the run, gives the total if some were not printed. */
void say_notes_left_out(uint64_t unreadable);

#endif
