/* What a job needs to know of a source, beyond the public calls. */
#ifndef NF_STREAM_SOURCE_H
#define NF_STREAM_SOURCE_H

#include "ninefold/stream.h"

/* How long any wait lasts before it looks for cancellation. */
enum { NF_PATIENCE_MS = 20 };

/* Roughly how many bytes of the input, as it is stored, have been given as records. */
uint64_t nf_source_offset(const nf_source *source);

/* Has later reads go to `buffer` where they fit, so that each thread can read into memory that is
 * already in its own cache. The source may use it until it is closed, but writes to it only while
 * it is the last one lent. */
void nf_source_lend(nf_source *source, char *buffer, size_t size);

/* Whether no text is left. */
bool nf_source_is_spent(const nf_source *source);

#endif
