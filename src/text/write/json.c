/* Tells JSON (RFC 8259) from the looser literals that the reader also takes, and from damage. */
#include <string.h>

#include "text/write/result.h"

enum { MOST_DEPTH = 64 };

typedef struct source {
    const char *at, *end;
} source;

static bool take_one(source *text, const char *set) {
    bool found = text->at < text->end && *text->at && strchr(set, *text->at);
    text->at += found;
    return found;
}

static bool take_run(source *text, const char *set) {
    const char *start = text->at;
    while (take_one(text, set))
        continue;
    return text->at > start;
}

static bool take_sign(source *text, const char *sign) {
    take_run(text, " \t\r\n");
    return take_one(text, sign);
}

static bool take_word(source *text, const char *word) {
    size_t length = strlen(word);
    bool found = (size_t)(text->end - text->at) >= length && memcmp(text->at, word, length) == 0;
    text->at += found ? length : 0;
    return found;
}

/* Like take_members, this starts just past its opening sign. */
static bool take_string(source *text) {
    for (;;) {
        text->at += nf_json_plain_length(text->at, (size_t)(text->end - text->at));
        if (!take_one(text, "\\"))
            return take_one(text, "\"");
        if (take_one(text, "u")) {
            for (int digit = 0; digit < 4; digit++)
                if (!take_one(text, "0123456789abcdefABCDEF"))
                    return false;
        } else if (!take_one(text, "\"\\/bfnrt")) {
            return false;
        }
    }
}

static bool take_value(source *text, int depth);

static bool take_members(source *text, const char *closing, int depth) {
    if (take_sign(text, closing))
        return true;
    do {
        if (*closing == '}' &&
            !(take_sign(text, "\"") && take_string(text) && take_sign(text, ":")))
            return false;
        if (depth == MOST_DEPTH || !take_value(text, depth + 1))
            return false;
    } while (take_sign(text, ","));
    return take_sign(text, closing);
}

static bool take_number(source *text) {
    static const char digits[] = "0123456789";
    take_one(text, "-");
    if (!take_one(text, "0") && !take_run(text, digits))
        return false;
    if (take_one(text, ".") && !take_run(text, digits))
        return false;
    if (!take_one(text, "eE"))
        return true;
    take_one(text, "+-");
    return take_run(text, digits);
}

static bool take_value(source *text, int depth) {
    if (take_sign(text, "\""))
        return take_string(text);
    if (take_one(text, "[{"))
        return take_members(text, text->at[-1] == '[' ? "]" : "}", depth);
    return take_word(text, "true") || take_word(text, "false") || take_word(text, "null") ||
           take_number(text);
}

bool nf_is_json(const char *bytes, size_t count) {
    source text = {bytes, bytes + count};
    return take_value(&text, 0) && text.at == text.end;
}
