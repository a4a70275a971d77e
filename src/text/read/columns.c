/* Which column of a table, or key of an object, holds the puzzle: the one that the options give,
 * else the one whose name says so, else the one that has blanks. */
#include "reader.h"

/* If the first row leaves the choice in doubt, this many may settle it. */
enum { SAMPLE_ROWS = 64 };

nf_role nf_role_of(nf_slice name) {
    name = nf_trim(name);
    if (nf_length(name) < 4 || nf_length(name) > 64)
        return NF_ROLE_NONE;
    if (nf_is_among(name,
                    NF_WORDS("puzzle", "puzzles", "quiz", "quizzes", "question", "questions",
                             "problem", "mission"),
                    true))
        return NF_ROLE_PUZZLE;
    if (nf_is_among(name,
                    NF_WORDS("sudoku", "sudokus", "board", "boards", "grid", "grids", "givens",
                             "unsolved", "input"),
                    true))
        return NF_ROLE_BOARD;
    bool solved = nf_contains(name, "solved") && !nf_contains(name, "unsolved");
    return solved || nf_contains(name, "solution") || nf_contains(name, "answer") ? NF_ROLE_SOLUTION
                                                                                  : NF_ROLE_NONE;
}

/* Whether `grid` is zeros and ones that mark where some puzzle's clues are. */
static bool is_mask(const nf_grid *grid) {
    unsigned ones = 0, others = 0;
    for (int cell = 0; cell < NF_CELLS; cell++) {
        ones += grid->cells[cell] == 1;
        others += grid->cells[cell] > 1;
    }
    return others == 0 && ones > 9;
}

nf_claim nf_claim_of(nf_role role, const nf_value *value) {
    nf_value_kind kind = value->kind;
    if (kind == NF_VALUE_OTHER || (kind == NF_VALUE_VERDICT && role < NF_ROLE_BOARD))
        return NF_CLAIM_NONE;
    if (role == NF_ROLE_PUZZLE)
        return NF_CLAIM_PUZZLE;
    if (role == NF_ROLE_SOLUTION)
        return NF_CLAIM_SOLUTION;
    if (kind == NF_VALUE_FULL)
        return NF_CLAIM_FULL;
    if (role == NF_ROLE_BOARD)
        return NF_CLAIM_BOARD;
    bool doubtful =
        kind == NF_VALUE_FRAGMENT || (kind == NF_VALUE_PUZZLE && is_mask(&value->puzzle.grid));
    return doubtful ? NF_CLAIM_FRAGMENT : NF_CLAIM_BLANKS;
}

static nf_slice slice_of(const char *option) {
    return (nf_slice){option, option + strlen(option)};
}

long nf_option_column(const char *option) {
    long number = option ? nf_small_number(slice_of(option)) : 0;
    return number > 0 ? number - 1 : NF_NO_COLUMN;
}

bool nf_option_names(const char *option, nf_slice name) {
    if (!nf_is_given(option))
        return false;
    for (name = nf_trim(name); !nf_is_empty(name) && *option; name.begin++, option++)
        if (nf_lower(*name.begin) != nf_lower(*option))
            return false;
    return nf_is_empty(name) && !*option;
}

nf_flaw nf_missing_column(const char *option, const char *at) {
    return (nf_flaw){NF_FAULT_NO_COLUMN, at, 0, slice_of(option)};
}

/* What the header and the rows seen so far suggest. */
typedef struct ballot {
    nf_claim claim;
    long column;
    long named, named_solution; /* by the header alone */
    long full[2];               /* the first two columns that held a full grid */
} ballot;

static void count_header(nf_slice header, char separator, ballot *votes) {
    nf_fields names = {header, separator, nf_is_empty(header)};
    nf_role best = NF_ROLE_SOLUTION;
    nf_slice name;
    for (long column = 0; nf_next_field(&names, &name); column++) {
        nf_role role = nf_role_of(name);
        if (role > best) {
            best = role;
            votes->named = column;
        }
        if (role == NF_ROLE_SOLUTION && votes->named_solution == NF_NO_COLUMN)
            votes->named_solution = column;
    }
}

static void count_row(nf_slice header, nf_slice row, char separator, ballot *votes) {
    bool aligned = nf_count_fields(header, separator) == nf_count_fields(row, separator);
    nf_fields names = {header, separator, nf_is_empty(header)}, fields = {row, separator, false};
    nf_slice name, field;
    for (long column = 0; nf_next_field(&fields, &field); column++) {
        nf_role role = nf_next_field(&names, &name) ? nf_role_of(name) : NF_ROLE_NONE;
        nf_value value;
        nf_read_value(field, &value);
        bool belied =
            role == NF_ROLE_SOLUTION ? value.kind == NF_VALUE_PUZZLE : value.kind == NF_VALUE_FULL;
        if (belied && !aligned) { /* the names have slipped by a column */
            role = NF_ROLE_NONE;
            votes->named_solution = NF_NO_COLUMN;
        }
        nf_claim claim = nf_claim_of(role, &value);
        if (claim > votes->claim) {
            votes->claim = claim;
            votes->column = column;
        }
        long *full = &votes->full[votes->full[0] != NF_NO_COLUMN];
        if (value.kind == NF_VALUE_FULL && *full == NF_NO_COLUMN && column != votes->full[0])
            *full = column;
        if (value.kind == NF_VALUE_FULL && role == NF_ROLE_SOLUTION &&
            votes->named_solution != votes->full[0])
            votes->named_solution = column; /* rather than, say, "solution_count" */
    }
}

static bool is_conclusive(const ballot *votes, const nf_table *table) {
    if (votes->named != NF_NO_COLUMN)
        return votes->claim >= NF_CLAIM_BOARD;
    return votes->claim >= NF_CLAIM_BLANKS || !table->separator;
}

static nf_step count_rows(nf_pass *pass, nf_slice header, const char *from, const nf_table *table,
                          ballot *votes) {
    for (int rows = 0; rows < SAMPLE_ROWS; rows++) {
        nf_line line;
        nf_step step = nf_next_line(pass, from, &line);
        if (step == NF_STEP_WAIT && (pass->sequel != NF_INPUT_PAUSES || !votes->claim))
            return NF_STEP_WAIT;
        if (step != NF_STEP_DONE)
            break;
        from = line.next;
        if (nf_is_empty(nf_trim(line.text)) || nf_is_comment(line.text))
            continue;
        ballot other = {.named = NF_NO_COLUMN};
        count_header(line.text, table->separator, &other);
        bool strays = other.named != NF_NO_COLUMN ||
                      nf_count_fields(line.text, table->separator) != table->fields;
        if (strays && rows > 0)
            break;
        count_row(header, line.text, table->separator, votes);
        bool hopeless = !votes->claim && (strays || votes->named == NF_NO_COLUMN);
        if (hopeless || is_conclusive(votes, table))
            break;
    }
    return votes->claim ? NF_STEP_DONE : NF_STEP_PASS;
}

nf_step nf_follow_option(nf_pass *pass, const char *option, nf_slice header, const nf_table *table,
                         long *column) {
    if (!nf_is_given(option))
        return NF_STEP_DONE;
    *column = nf_option_column(option);
    nf_fields names = {header, table->separator, nf_is_empty(header)};
    nf_slice name;
    for (long place = 0; *column == NF_NO_COLUMN && nf_next_field(&names, &name); place++)
        if (nf_option_names(option, name))
            *column = place;
    if (*column == NF_NO_COLUMN || *column >= table->fields)
        return nf_fail(pass, nf_missing_column(option, pass->at));
    return NF_STEP_DONE;
}

nf_step nf_choose_columns(nf_pass *pass, nf_slice header, const char *from, nf_table *table) {
    const nf_read_options *options = &pass->reader->options;
    ballot votes = {NF_CLAIM_NONE, 0, NF_NO_COLUMN, NF_NO_COLUMN, {NF_NO_COLUMN, NF_NO_COLUMN}};
    count_header(header, table->separator, &votes);
    nf_step step = count_rows(pass, header, from, table, &votes);
    if (step != NF_STEP_DONE)
        return step;

    bool by_name = votes.named != NF_NO_COLUMN && votes.claim < NF_CLAIM_BLANKS;
    table->settled = true;
    table->column = by_name ? votes.named : votes.column;
    table->named = by_name || votes.claim >= NF_CLAIM_BOARD || nf_is_given(options->column);
    if (nf_follow_option(pass, options->column, header, table, &table->column) == NF_STEP_FAIL)
        return NF_STEP_FAIL;
    table->solution = votes.named_solution;
    if (table->solution == NF_NO_COLUMN || table->solution == table->column)
        table->solution = votes.full[votes.full[0] == table->column];
    return nf_follow_option(pass, options->solution, header, table, &table->solution);
}
