/* The inlined half of nf_text, for writers that run once a record. */
#ifndef NF_TEXT_WRITE_TEXT_H
#define NF_TEXT_WRITE_TEXT_H

#include "ninefold/write.h"

/* Makes room for `count` more bytes and a NUL, or marks the text as failed. */
bool nf_text_grow(nf_text *text, size_t count);

/* As nf_text_extend. */
static inline char *nf_extend(nf_text *text, size_t count) {
    if (text->capacity - text->length <= count && !nf_text_grow(text, count))
        return NULL;
    char *room = text->bytes + text->length;
    text->length += count;
    return room;
}

#endif
