/* Arbitrary bytes as a JSON string or a CSV field. */
#include "text/write/result.h"

/* The length of the UTF-8 sequence of two to four bytes at `bytes`, or 0 if there is none. The
 * limits on the second byte rule out overlong forms, surrogates and values past U+10FFFF. */
static size_t sequence_length(const unsigned char *bytes, size_t count) {
    unsigned char lead = bytes[0];
    size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || length > count)
        return 0;
    unsigned lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    unsigned highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    if (bytes[1] < lowest || bytes[1] > highest)
        return 0;
    for (size_t i = 2; i < length; i++)
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
    return length;
}

size_t nf_json_plain_length(const char *text, size_t count) {
    const unsigned char *bytes = (const unsigned char *)text;
    size_t length = 0;
    while (length < count) {
        unsigned char byte = bytes[length];
        size_t step = byte >= 0x80 ? sequence_length(bytes + length, count - length)
                                   : byte >= ' ' && byte != '"' && byte != '\\';
        if (step == 0)
            break;
        length += step;
    }
    return length;
}

static void write_escape(nf_text *text, unsigned char byte) {
    static const char hex[] = "0123456789abcdef";
    if (byte == '"' || byte == '\\' || byte == '\n') {
        nf_write_char(text, '\\');
        nf_write_char(text, byte == '\n' ? 'n' : (char)byte);
    } else if (byte >= 0x80) {
        nf_write_string(text, "\\ufffd");
    } else {
        const char escape[] = {'\\', 'u', '0', '0', hex[byte >> 4], hex[byte & 15]};
        nf_write_bytes(text, escape, sizeof escape);
    }
}

void nf_write_json_string(nf_text *text, const char *bytes, size_t count) {
    nf_write_char(text, '"');
    for (size_t at = 0; at < count;) {
        size_t plain = nf_json_plain_length(bytes + at, count - at);
        nf_write_bytes(text, bytes + at, plain);
        at += plain;
        if (at < count)
            write_escape(text, (unsigned char)bytes[at++]);
    }
    nf_write_char(text, '"');
}

static bool needs_quotes(const char *bytes, size_t count, char separator) {
    unsigned char special = 0;
    for (size_t i = 0; i < count; i++)
        special |=
            (bytes[i] == separator) | (bytes[i] == '"') | (bytes[i] == '\n') | (bytes[i] == '\r');
    return special;
}

void nf_write_csv_field(nf_text *text, const char *bytes, size_t count, char separator) {
    if (!needs_quotes(bytes, count, separator)) {
        nf_write_bytes(text, bytes, count);
        return;
    }
    nf_write_char(text, '"');
    for (size_t i = 0; i < count; i++) {
        if (bytes[i] == '"')
            nf_write_char(text, '"');
        nf_write_char(text, bytes[i]);
    }
    nf_write_char(text, '"');
}
