/* The text buffer, and the plain values that go into it. */
#include "text/write/text.h"

#include <stdlib.h>
#include <string.h>

#include "core/geometry.h"

enum { FIRST_CAPACITY = 256 };

bool nf_text_grow(nf_text *text, size_t count) {
    if (text->failed || count > SIZE_MAX / 2 - text->length) {
        text->failed = true;
        return false;
    }
    size_t capacity = text->capacity ? text->capacity : FIRST_CAPACITY;
    while (capacity <= text->length + count)
        capacity *= 2;
    char *bytes = realloc(text->bytes, capacity);
    if (!bytes) {
        text->failed = true;
        return false;
    }
    text->bytes = bytes;
    text->capacity = capacity;
    return true;
}

char *nf_text_extend(nf_text *text, size_t count) {
    return nf_extend(text, count);
}

const char *nf_text_string(nf_text *text) {
    char *end = nf_extend(text, 0);
    if (!end || text->failed)
        return NULL;
    *end = '\0';
    return text->bytes;
}

void nf_text_free(nf_text *text) {
    free(text->bytes);
    *text = (nf_text){0};
}

void nf_write_bytes(nf_text *text, const char *bytes, size_t count) {
    char *room = count ? nf_extend(text, count) : NULL;
    if (room)
        memcpy(room, bytes, count);
}

void nf_write_string(nf_text *text, const char *string) {
    nf_put(text, string);
}

void nf_write_char(nf_text *text, char character) {
    nf_put_char(text, character);
}

void nf_write_number(nf_text *text, uint64_t number) {
    size_t count = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10)
        count++;
    char *room = nf_extend(text, count);
    for (; room && count > 0; number /= 10)
        room[--count] = (char)('0' + number % 10);
}

void nf_write_tenths(nf_text *text, unsigned tenths) {
    nf_write_number(text, tenths / 10);
    nf_write_char(text, '.');
    nf_write_char(text, (char)('0' + tenths % 10));
}

void nf_write_cell(nf_text *text, int cell) {
    const char name[] = {'r', (char)('1' + nf_row_of(cell)), 'c', (char)('1' + nf_column_of(cell))};
    nf_write_bytes(text, name, sizeof name);
}

const char *nf_format_name(nf_format format) {
    static const char *const names[] = {"line", "grid", "csv", "json"};
    return (unsigned)format <= NF_FORMAT_JSON ? names[format] : NULL;
}
