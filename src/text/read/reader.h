/* The parts of the reader. Each step takes one record, or one piece of other text, off the front
 * of the input, by the first of these that claims it:
 *
 *   plain.c    lines like the last one, whose puzzle is 81 digits and dots: the fast path
 *   nested.c   JSON and source code, whose records need not be lines
 *   wide.c     a table with a column for each cell
 *   table.c    a line with a whole puzzle in it, or a header
 *   drawn.c    rows of nine cells
 *
 * A step that runs out of text changes nothing, and is tried again with more. It sees at most
 * NF_RECORD_LIMIT bytes, so results do not depend on how the input was cut into pieces. */
#ifndef NF_READ_READER_H
#define NF_READ_READER_H

#include "value.h"

enum { NF_NO_COLUMN = -1, NF_MAX_DEPTH = 32 };

/* The shape of the lines being read. A plain list is a table with one column. */
typedef struct nf_table {
    bool settled;
    bool named; /* a header or an option gave `column`, so nothing else can */
    bool has_header;
    bool wide;      /* each cell has a column; `column` and `solution` are the first of theirs */
    char separator; /* 0 for one column; ' ' stands for a run of spaces */
    long fields;
    size_t doubtful_length; /* a row this long has room for one more grid than the first; or 0 */
    long column, solution;  /* from 0 */
} nf_table;

/* An open bracket whose contents are being read as records. */
typedef struct nf_level {
    bool is_object;
    bool has_records;
    bool wanted;    /* it is under the key that the options name */
    bool solutions; /* it is under a key such as "solutions" */
} nf_level;

struct nf_reader {
    nf_read_options options;
    uint64_t records;
    uint64_t line, column; /* of the next byte, from 1 */
    nf_table table;
    bool in_saved_state; /* the last line was "[State]": a grid below is a saved game, not a puzzle
                          */

    bool has_drawn;      /* a drawn grid has been read */
    bool crowded;        /* a line has held two unrelated puzzles */
    uint64_t counted_to; /* the line up to which rows are known to come in nines */

    int depth;
    nf_level levels[NF_MAX_DEPTH + 1]; /* levels[0] is the input itself */
    char key[64];                      /* the key that held the last object's puzzle */
    size_t key_length;
    bool passed_over; /* a puzzle was not under the key that the options name */
};

typedef enum nf_step {
    NF_STEP_DONE,
    NF_STEP_PASS, /* the text is not for this part, or nothing more can be seen */
    NF_STEP_WAIT, /* more text is needed */
    NF_STEP_FAIL  /* reading cannot go on */
} nf_step;

/* The records inside an object, as a trial reading finds them. */
typedef struct nf_contents {
    size_t count;
    nf_value puzzle, solution; /* of the last */
    bool has_solution;
} nf_contents;

/* One call of nf_read. */
typedef struct nf_pass {
    nf_reader *reader;
    nf_records *records;
    const char *at;  /* the first byte not consumed */
    const char *end; /* how far this step may look */
    nf_sequel sequel;
    bool at_limit;      /* `end` is set by NF_RECORD_LIMIT, and text goes on past it */
    nf_flaw failure;    /* why the step failed */
    nf_contents *trial; /* if set, it takes the place of `records` */
} nf_pass;

/* What it means to reach pass->end with something unfinished. */
static inline nf_step nf_run_out(nf_pass *pass) {
    if (!pass->at_limit)
        return pass->sequel == NF_INPUT_ENDS ? NF_STEP_PASS : NF_STEP_WAIT;
    pass->failure = nf_flaw_at(NF_FAULT_TOO_LONG, pass->at, 0);
    return NF_STEP_FAIL;
}

static inline nf_step nf_fail(nf_pass *pass, nf_flaw failure) {
    pass->failure = failure;
    return NF_STEP_FAIL;
}

/* lines.c */

typedef struct nf_line {
    nf_slice text;
    const char *next; /* after its line ending */
} nf_line;

/* Finds the line at `from`, which a quoted field may carry past line breaks. Passes at the end. */
nf_step nf_next_line(nf_pass *pass, const char *from, nf_line *line);

/* Sets *next past the line ending at `at`, or to `at` if there is none. */
nf_step nf_skip_ending(nf_pass *pass, const char *at, const char **next);

bool nf_is_comment(nf_slice line);

/* Whether `line` is like "|:--|--:|", which stands under the header of a Markdown table. */
bool nf_is_markdown_rule(nf_slice line);

/* Splits a line. Start with {line, separator}. */
typedef struct nf_fields {
    nf_slice rest;
    char separator;
    bool done;
} nf_fields;

/* Gives the next field without its quotes. Returns false after the last. */
bool nf_next_field(nf_fields *fields, nf_slice *field);
long nf_count_fields(nf_slice line, char separator);

/* Field number `column`, from 0, or the empty end of the line if there is none. */
nf_slice nf_field_at(nf_slice line, char separator, long column);

/* columns.c */

typedef enum nf_role {
    NF_ROLE_NONE,
    NF_ROLE_SOLUTION,
    NF_ROLE_BOARD, /* such as "grid": a puzzle, unless it is full and another value is not */
    NF_ROLE_PUZZLE
} nf_role;

/* What the name of a column, or a key, says that it holds. */
nf_role nf_role_of(nf_slice name);

/* How strongly a value, under a name with this role, claims to be its record's puzzle. */
typedef enum nf_claim {
    NF_CLAIM_NONE,
    NF_CLAIM_SOLUTION,
    NF_CLAIM_FULL,
    NF_CLAIM_FRAGMENT,
    NF_CLAIM_BLANKS,
    NF_CLAIM_BOARD,
    NF_CLAIM_PUZZLE,
    NF_CLAIM_CHOSEN /* by the options, or by an earlier record */
} nf_claim;

nf_claim nf_claim_of(nf_role role, const nf_value *value);

/* The column, from 0, that `option` gives as a number; NF_NO_COLUMN for a name or NULL. */
long nf_option_column(const char *option);

/* Whether `option`, which may be NULL, is `name` in any case. */
bool nf_option_names(const char *option, nf_slice name);

/* Whether `option` is neither NULL nor empty. */
static inline bool nf_is_given(const char *option) {
    return option && *option;
}

nf_flaw nf_missing_column(const char *option, const char *at);

/* Sets *column as `option` says, if it says anything. */
nf_step nf_follow_option(nf_pass *pass, const char *option, nf_slice header, const nf_table *table,
                         long *column);

/* Chooses the columns of the table whose first row starts at `from`. `header` is empty if there is
 * none. Passes if no puzzle is in sight. */
nf_step nf_choose_columns(nf_pass *pass, nf_slice header, const char *from, nf_table *table);

/* kin.c */

/* Spoils `puzzle` if `line` also holds one that is no form of it, and says whether it did. */
bool nf_refuse_crowded(nf_reader *reader, nf_slice line, nf_value *puzzle);

/* output.c */

/* Consumes the text before `to`. */
void nf_advance(nf_pass *pass, const char *to);

/* Adds `value`, which lies in `source`, as a record, and consumes the text up to source.next. */
nf_record *nf_add_record(nf_pass *pass, nf_line source, nf_layout layout, const nf_value *value);

/* Gives the record that was last added its solution, if the options ask for one. */
void nf_add_solution(nf_pass *pass, const nf_value *solution);

/* Consumes a line that is no record, and adds it if the options keep such text. */
void nf_add_text(nf_pass *pass, nf_line line, nf_record_kind kind);

/* `flaw` with its line and column. It must not lie before pass->at. */
nf_problem nf_locate(const nf_pass *pass, nf_flaw flaw);

/* The steps. */

void nf_read_plain(nf_pass *pass);
nf_step nf_read_nested(nf_pass *pass);
nf_step nf_read_wide(nf_pass *pass, nf_line line);
nf_step nf_read_table(nf_pass *pass, nf_line line);
nf_step nf_read_drawn(nf_pass *pass);
nf_step nf_read_cut_row(nf_pass *pass, nf_line line);

/* Whether `line` has a header's fields, with a puzzle in its place after the first. It is then a
 * row even if it starts as a comment does, with "#ff0000" or "% done". */
bool nf_is_whole_row(const nf_table *table, nf_slice line);

/* Completes the last record, a row of the current table, as the options ask. */
void nf_finish_row(nf_pass *pass, nf_slice line);

#endif
