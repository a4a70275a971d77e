/* The reader's alphabet: which characters are cells, which are framing, and which are words. */
#ifndef NF_READ_SYMBOLS_H
#define NF_READ_SYMBOLS_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct nf_slice {
    const char *begin, *end;
} nf_slice;

static inline size_t nf_length(nf_slice text) {
    return (size_t)(text.end - text.begin);
}

static inline bool nf_is_empty(nf_slice text) {
    return text.begin == text.end;
}

static inline bool nf_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char nf_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool nf_is_one_of(char c, const char *set) {
    while (*set && *set != c)
        set++;
    return *set != 0;
}

static inline bool nf_is_only(nf_slice text, const char *set) {
    while (!nf_is_empty(text) && nf_is_one_of(*text.begin, set))
        text.begin++;
    return nf_is_empty(text);
}

typedef enum nf_class {
    NF_CLUE,   /* 1 to 9 */
    NF_BLANK,  /* . 0 _ * - x X ? and some dots beyond ASCII */
    NF_LETTER, /* also whatever has no other class */
    NF_SPACE,
    NF_BAR, /* a vertical line */
    NF_FRAME
} nf_class;

typedef struct nf_symbol {
    nf_class class;
    int length;          /* in bytes */
    char blank;          /* which blank it is; '.' stands for every dot and for '0' */
    unsigned char digit; /* 0 unless it is a clue */
} nf_symbol;

enum { NF_ESCAPE = 0x1B };

/* A character of several bytes, or a terminal's colour code, which is a space. */
nf_symbol nf_wide_symbol(const char *at, const char *end);

/* The character at `at`, which must be before `end`. */
static inline nf_symbol nf_symbol_at(const char *at, const char *end) {
    char c = *at;
    if (c >= '1' && c <= '9')
        return (nf_symbol){NF_CLUE, 1, 0, (unsigned char)(c - '0')};
    if ((unsigned char)c >= 0x80 || c == NF_ESCAPE)
        return nf_wide_symbol(at, end);
    switch (c) {
    case '.':
    case '0':
        return (nf_symbol){NF_BLANK, 1, '.', 0};
    case '_':
    case '*':
    case '-':
    case '?':
    case 'x':
    case 'X':
        return (nf_symbol){NF_BLANK, 1, c, 0};
    case '|':
    case '!':
        return (nf_symbol){NF_BAR, 1, 0, 0};
    default:
        if (c <= ' ')
            return (nf_symbol){NF_SPACE, 1, 0, 0};
        return (nf_symbol){nf_lower(c) >= 'a' && nf_lower(c) <= 'z' ? NF_LETTER : NF_FRAME, 1, 0,
                           0};
    }
}

/* A run of cells and letters between framing. */
typedef struct nf_word {
    nf_slice text;
    size_t clues, blanks, letters;
} nf_word;

static inline size_t nf_word_size(const nf_word *word) {
    return word->clues + word->blanks + word->letters;
}

/* Takes the next word off the front of *rest. Returns false if there is none. */
bool nf_next_word(nf_slice *rest, nf_word *word);

nf_slice nf_trim_slowly(nf_slice text);

/* `text` without the spaces at its ends, which include no-break spaces and byte order marks. */
static inline nf_slice nf_trim(nf_slice text) {
    bool tight =
        nf_is_empty(text) || ((signed char)*text.begin > ' ' && (signed char)text.end[-1] > ' ');
    return tight ? text : nf_trim_slowly(text);
}

/* Whether `word`, which is as long as `text`, matches it. */
bool nf_is_same_word(nf_slice text, const char *word, bool any_case);

/* Whether `text` is one of NF_WORDS("one", "two"), which are in lower case for `any_case`. Once
 * this is inlined their lengths are constants, so most texts are dismissed without a look. */
static inline bool nf_is_among(nf_slice text, const char *const *words, size_t count,
                               bool any_case) {
#pragma GCC unroll 16
    for (size_t i = 0; i < count; i++)
        if (nf_length(text) == strlen(words[i]) && nf_is_same_word(text, words[i], any_case))
            return true;
    return false;
}

#define NF_WORDS(...)                                                                              \
    (const char *const[]){__VA_ARGS__}, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *)

/* Whether `text` contains the lower-case `part`, in any case. */
bool nf_contains(nf_slice text, const char *part);

/* The value of `text` if it is a number of up to nine digits, or else -1. */
long nf_small_number(nf_slice text);

#endif
