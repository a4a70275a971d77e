/* Where results go: standard output, or the file of -o, which is replaced only by a finished run.
 */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <sys/stat.h>

#include "ninefold/write.h"

/* Whether the output is the regular file that `file` describes. */
bool output_is(const struct stat *file);

/* Whether the output is a file that will be written beside the old one, and then take its place. */
bool output_replaces(void);

/* Whether results go to a terminal; and if so whether it may show colour, and how wide it is. */
bool output_is_terminal(void);
bool output_has_colour(void);
unsigned output_width(void);

/* Has the output compressed if the file that it replaces is. Call it before open_output. */
void keep_compression(void);

/* Opens the output and catches interrupts, or exits with a message. */
void open_output(void);

/* Writes all the bytes, or says why not and returns NF_IO_ERROR. One call at a time. */
nf_status write_output(const char *bytes, size_t length);

/* Writes `text` and empties it. */
nf_status flush_text(nf_text *text);

/* Ends the process, as a write would, if the output is a pipe whose reader has gone. */
void stop_if_unread(void);

/* Closes the output, and puts a file in its place if it is `complete`. Returns whether the output
 * is complete and in place; if not, it has said so. */
bool close_output(bool complete);

#endif
