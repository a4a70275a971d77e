/* The syntax that JSON shares with the literals of most programming languages. */
#ifndef NF_READ_BRACKETS_H
#define NF_READ_BRACKETS_H

#include "reader.h"

typedef enum nf_token_kind {
    NF_TOKEN_OPEN,
    NF_TOKEN_CLOSE,
    NF_TOKEN_STRING,
    NF_TOKEN_BARE, /* a number or a name */
    NF_TOKEN_COLON,
    NF_TOKEN_END /* no more can be seen; the cursor says why */
} nf_token_kind;

typedef struct nf_token {
    nf_token_kind kind;
    nf_slice text;  /* without quotes */
    nf_slice whole; /* with them */
} nf_token;

/* Looks ahead without consuming. */
typedef struct nf_cursor {
    nf_pass *pass;
    const char *at;
    nf_step stop; /* NF_STEP_DONE until it runs out of text */
} nf_cursor;

/* The next token. Spaces, commas, semicolons and comments only separate tokens. */
nf_token nf_next_token(nf_cursor *cursor);

/* As nf_next_token, but moves past a key and its colon if they come first. *key is then set, and
 * otherwise holds NULLs. */
nf_token nf_next_member(nf_cursor *cursor, nf_slice *key);

/* Whether `open`, which the cursor is just past, starts an object and not an array in braces. */
bool nf_opens_object(nf_cursor *cursor, nf_token open);

/* Whether `token` can only be the next record of a file with an object on each line. */
bool nf_starts_next_line(const nf_cursor *cursor, nf_token token);

/* Moves past the bracket that closes the one just taken. Returns whether there is enough between
 * them to hold a puzzle. */
bool nf_skip_brackets(nf_cursor *cursor);

/* Reads the array that `open` starts as a grid, and moves past it. Returns false, without moving,
 * if it is anything but a grid or a damaged one. */
bool nf_read_array(nf_cursor *cursor, nf_token open, nf_value *value);

/* Finds the bracket that starts data on the line at pass->at, as in "board = [[5, 3". */
nf_step nf_find_opening(nf_pass *pass, const char **bracket);

#endif
