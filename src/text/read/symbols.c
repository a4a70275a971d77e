#include "symbols.h"

#include <stdint.h>

static nf_class class_of(uint32_t code) {
    switch (code) {
    case 0x00B7: /* middle dot */
    case 0x2022: /* bullet */
    case 0x22C5: /* dot operator */
    case 0x25A1: /* white square */
    case 0xFF0E: /* full-width full stop */
        return NF_BLANK;
    case 0x00A0: /* no-break space */
    case 0x202F: /* its narrow form */
    case 0x3000: /* ideographic space */
    case 0xFEFF: /* byte order mark */
        return NF_SPACE;
    case 0x2502: /* the light, heavy, dashed and double verticals */
    case 0x2503:
    case 0x2506:
    case 0x250A:
    case 0x2551:
        return NF_BAR;
    default:
        if (code >= 0x2000 && code <= 0x200F)
            return NF_SPACE;
        bool dash_or_quote = code >= 0x2010 && code <= 0x201F;
        bool box_drawing = code >= 0x2500 && code <= 0x257F;
        return dash_or_quote || box_drawing ? NF_FRAME : NF_LETTER;
    }
}

static nf_symbol colour_code(const char *at, const char *end) {
    int length = 2;
    while (length < 32 && length < end - at && (nf_is_digit(at[length]) || at[length] == ';'))
        length++;
    bool whole = length < end - at && at[1] == '[' && (at[length] == 'm' || at[length] == 'K');
    return (nf_symbol){NF_SPACE, whole ? length + 1 : 1, 0, 0};
}

nf_symbol nf_wide_symbol(const char *at, const char *end) {
    if (*at == NF_ESCAPE)
        return colour_code(at, end);
    const nf_symbol stray_byte = {NF_LETTER, 1, 0, 0};
    uint8_t lead = (uint8_t)*at;
    int length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || end - at < length)
        return stray_byte;
    uint32_t code = lead & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if ((at[i] & 0xC0) != 0x80)
            return stray_byte;
        code = code << 6 | (at[i] & 0x3FU);
    }
    /* Messages quote what they find, so control codes and ill-formed sequences count as bytes. */
    uint32_t lowest = length == 2 ? 0xA0 : length == 3 ? 0x800 : 0x10000;
    if (code < lowest || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return stray_byte;
    if (code >= 0xFF10 && code <= 0xFF19) /* full-width digits */
        return (nf_symbol){code == 0xFF10 ? NF_BLANK : NF_CLUE, length, code == 0xFF10 ? '.' : 0,
                           (unsigned char)(code - 0xFF10)};
    if (code == 0x2013 || code == 0x2212) /* what word processors make of a hyphen */
        return (nf_symbol){NF_BLANK, length, '-', 0};
    nf_class class = class_of(code);
    return (nf_symbol){class, length, class == NF_BLANK ? '.' : 0, 0};
}

/* A plus sign before a digit is part of a word: HoDoKu marks entered digits so, and spreadsheets
 * write exponents so. */
static bool is_inner_plus(const char *at, const char *end) {
    return *at == '+' && end - at > 1 && nf_is_digit(at[1]);
}

bool nf_next_word(nf_slice *rest, nf_word *word) {
    const char *at = rest->begin;
    *word = (nf_word){{at, at}, 0, 0, 0};
    while (at < rest->end) {
        nf_symbol symbol = nf_symbol_at(at, rest->end);
        bool opens_query = *at == '?' && word->letters >= 3; /* as in a web address */
        if (symbol.class <= NF_LETTER && !opens_query) {
            word->clues += symbol.class == NF_CLUE;
            word->blanks += symbol.class == NF_BLANK;
            word->letters += symbol.class == NF_LETTER;
        } else if (nf_word_size(word) == 0) {
            word->text.begin = at + symbol.length;
        } else if (!is_inner_plus(at, rest->end)) {
            break;
        }
        at += symbol.length;
    }
    word->text.end = at;
    rest->begin = at < rest->end && *at == '?' ? at + 1 : at;
    return nf_word_size(word) > 0;
}

/* The bytes of the space that ends `text`, or 0. */
static int final_space(nf_slice text) {
    const char *last = text.end - 1;
    while (last > text.begin && text.end - last < 3 && (*last & 0xC0) == 0x80)
        last--;
    nf_symbol symbol = nf_symbol_at(last, text.end);
    return symbol.class == NF_SPACE && last + symbol.length == text.end ? symbol.length : 0;
}

nf_slice nf_trim_slowly(nf_slice text) {
    while (!nf_is_empty(text)) {
        nf_symbol symbol = nf_symbol_at(text.begin, text.end);
        if (symbol.class != NF_SPACE)
            break;
        text.begin += symbol.length;
    }
    for (int length; !nf_is_empty(text) && (length = final_space(text)) > 0;)
        text.end -= length;
    return text;
}

bool nf_is_same_word(nf_slice text, const char *word, bool any_case) {
    for (const char *at = text.begin; at < text.end; at++)
        if (*word++ != (any_case ? nf_lower(*at) : *at))
            return false;
    return true;
}

bool nf_contains(nf_slice text, const char *part) {
    size_t length = strlen(part);
    for (; nf_length(text) >= length; text.begin++) {
        size_t same = 0;
        while (same < length && nf_lower(text.begin[same]) == part[same])
            same++;
        if (same == length)
            return true;
    }
    return false;
}

long nf_small_number(nf_slice text) {
    if (nf_is_empty(text) || nf_length(text) > 9)
        return -1;
    long number = 0;
    for (const char *at = text.begin; at < text.end; at++) {
        if (!nf_is_digit(*at))
            return -1;
        number = number * 10 + (*at - '0');
    }
    return number;
}
