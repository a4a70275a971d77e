/* The inlined half of nf_text, for writers that run once a record. */
#ifndef NF_TEXT_WRITE_TEXT_H
#define NF_TEXT_WRITE_TEXT_H

#include <string.h>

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

/* As nf_write_char and nf_write_string. A literal becomes a few moves. */
static inline void nf_put_char(nf_text *text, char character) {
    char *room = nf_extend(text, 1);
    if (room)
        *room = character;
}

static inline void nf_put(nf_text *text, const char *string) {
    size_t length = strlen(string);
    char *room = nf_extend(text, length);
    if (room)
        memcpy(room, string, length + 1);
}

#endif
