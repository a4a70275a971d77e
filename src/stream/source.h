/* What a job needs to know of a source, beyond the public calls. */
#ifndef NF_STREAM_SOURCE_H
#define NF_STREAM_SOURCE_H

#include "ninefold/stream.h"

/* How long any wait lasts before it looks for cancellation. */
enum { NF_PATIENCE_MS = 20 };

/* Roughly how many bytes of the input, as it is stored, have been given as records. */
uint64_t nf_source_offset(const nf_source *source);

/* Whether no text is left. */
bool nf_source_is_spent(const nf_source *source);

#endif
