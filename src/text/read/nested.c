/* Records inside brackets. A value is a record if it is a puzzle, or a group with one puzzle among
 * its members, such as {"id": 1, "puzzle": "..."}, or an object with just one record further
 * in. Any other group is a collection: the reader steps into it, so it may be of any size. */
#include "brackets.h"
#include "scan.h"

static bool is_scalar(nf_token token) {
    return token.kind == NF_TOKEN_STRING || token.kind == NF_TOKEN_BARE;
}

/* What the members of an object or an array come to. */
typedef struct group {
    bool is_object;
    bool closed;
    bool nests;       /* a member has brackets around enough text to hold puzzles */
    bool has_puzzle;  /* chosen or not */
    bool has_numbers; /* as a row has, and a list of puzzles has not */
    size_t rivals;    /* members with blanks, under names that say nothing */
    nf_claim claim;
    nf_slice key;
    nf_value puzzle;
    int solution_rank; /* 0 if `solution` is not set */
    nf_value solution;
    nf_slice failed; /* the value under a name such as "puzzle", if it is no puzzle */
    nf_role failed_role;
} group;

static bool is_same_key(const nf_reader *reader, nf_slice key) {
    return reader->key_length > 0 && nf_length(key) == reader->key_length &&
           memcmp(key.begin, reader->key, reader->key_length) == 0;
}

static bool is_chosen(const char *option, nf_slice key, long place) {
    return nf_option_column(option) == place || nf_option_names(option, key);
}

/* Whether `key` is one under which a command appends further puzzles to a record. */
static bool is_appended(nf_slice key) {
    return nf_is_among(key, NF_WORDS("canon", "minimal", "hint", "explanation"), false);
}

static void weigh_member(const nf_reader *reader, nf_slice key, long place, const nf_value *value,
                         group *found) {
    const nf_read_options *options = &reader->options;
    bool given = nf_is_given(options->column);
    bool chosen = given ? is_chosen(options->column, key, place) : is_same_key(reader, key);
    nf_role role = chosen ? NF_ROLE_NONE : nf_role_of(key);
    nf_claim claim = chosen ? NF_CLAIM_CHOSEN : given ? NF_CLAIM_NONE : nf_claim_of(role, value);
    found->has_puzzle |= value->kind >= NF_VALUE_DAMAGED;
    if (found->nests && !chosen && is_appended(key))
        return;
    bool appended = found->rivals > 0 && is_appended(key);
    found->rivals += claim == NF_CLAIM_BLANKS && !appended;
    if (!given && value->kind == NF_VALUE_OTHER && role > found->failed_role) {
        found->failed_role = role;
        found->failed = value->text;
    }
    if (claim > found->claim) {
        found->claim = claim;
        found->key = key;
        found->puzzle = *value;
    }
    int rank = (value->kind == NF_VALUE_FULL) + 2 * (role == NF_ROLE_SOLUTION);
    if (nf_is_given(options->solution))
        rank = is_chosen(options->solution, key, place);
    if (rank > found->solution_rank && claim < NF_CLAIM_BLANKS) {
        found->solution_rank = rank;
        found->solution = *value;
    }
}

/* Reads the value that `token` starts, unless it is a group that could hold puzzles. */
static bool read_member(nf_cursor *cursor, nf_token token, bool in_object, nf_value *value) {
    if (is_scalar(token)) {
        nf_read_value(token.text, value);
        return true;
    }
    if (!nf_opens_object(cursor, token) && nf_read_array(cursor, token, value))
        return true;
    if (!in_object)
        return false;
    bool large = nf_skip_brackets(cursor);
    value->kind = NF_VALUE_OTHER;
    value->text = (nf_slice){token.whole.begin, cursor->at};
    value->flaw = (nf_flaw){NF_FAULT_NOT_PUZZLE, token.whole.begin, 0, value->text};
    return !large;
}

/* Surveys the group that the cursor is in, and stops early at an array that is a collection. */
static void survey(nf_cursor *cursor, group *found) {
    for (long place = 0; cursor->stop == NF_STEP_DONE; place++) {
        const char *before = cursor->at;
        nf_slice key;
        nf_token token = nf_next_member(cursor, &key);
        found->closed = token.kind == NF_TOKEN_CLOSE;
        if (found->closed)
            return;
        if (token.kind == NF_TOKEN_END ||
            (found->is_object && nf_starts_next_line(cursor, token))) {
            cursor->at = nf_find_stop(before, token.whole.begin, 0, 0); /* it ends with its line */
            return;
        }
        if (token.kind == NF_TOKEN_COLON)
            continue;
        nf_value value;
        if (!read_member(cursor, token, found->is_object, &value)) {
            found->nests = true;
            if (!found->is_object)
                return;
            continue;
        }
        found->has_numbers |= token.kind == NF_TOKEN_BARE && value.kind == NF_VALUE_OTHER &&
                              !key.begin && nf_is_digit(*token.text.begin);
        weigh_member(cursor->pass->reader, key, place, &value, found);
        if (!found->is_object && found->rivals > 1)
            return;
    }
}

/* Whether an array is one record, like a row of a table, and not a list of them. */
static bool is_row(const nf_reader *reader, const group *found, bool in_array) {
    if (found->nests || !found->closed)
        return false;
    if (found->claim == NF_CLAIM_CHOSEN || found->rivals != 1)
        return found->claim == NF_CLAIM_CHOSEN;
    bool solved = found->solution_rank > 0 && nf_is_readable(&found->puzzle) &&
                  nf_is_readable(&found->solution) &&
                  nf_is_solution(&found->puzzle.puzzle.grid, &found->solution.puzzle.grid);
    bool follows_rows = reader->depth == 0 && reader->levels[0].has_records;
    return in_array || solved || found->has_numbers || (follows_rows && found->solution_rank > 0);
}

/* Whether an object is one record. If so, found->puzzle is left holding its puzzle or flaw. */
static bool settle_object(const nf_reader *reader, const char *start, group *found) {
    const nf_level *level = &reader->levels[reader->depth];
    bool among_records = level->has_records && !level->is_object;
    if (found->claim >= NF_CLAIM_BOARD)
        return found->puzzle.kind != NF_VALUE_OTHER || !found->nests || among_records;
    bool key_is_settled = among_records && reader->key_length > 0;
    bool left_empty = found->failed_role == NF_ROLE_PUZZLE && nf_single_cell(found->failed) == 0;
    if (found->claim == NF_CLAIM_BLANKS && !key_is_settled && !left_empty)
        return found->rivals == 1;
    bool beside_its_puzzle =
        found->claim == NF_CLAIM_SOLUTION && level->is_object && level->has_records;
    if (found->nests || (beside_its_puzzle && found->failed_role != NF_ROLE_PUZZLE))
        return false;
    bool named = found->failed_role == NF_ROLE_PUZZLE ||
                 (found->failed_role == NF_ROLE_BOARD && found->claim);
    if (!named && !key_is_settled && (found->claim || !among_records))
        return found->claim != NF_CLAIM_NONE;
    found->key = (nf_slice){NULL, NULL};
    nf_read_value(named ? found->failed : (nf_slice){start, start}, &found->puzzle);
    return true;
}

/* Sets *found if more than a separator, or the next record, follows on the line at `at`. */
static nf_step find_remark(nf_pass *pass, const char *at, bool *found) {
    while (at < pass->end && nf_is_one_of(*at, " \t,"))
        at++;
    if (at == pass->end && pass->sequel == NF_INPUT_CONTINUES && !pass->at_limit)
        return NF_STEP_WAIT;
    *found |= at < pass->end && !nf_is_one_of(*at, "\r\n[{");
    return NF_STEP_DONE;
}

/* Adds the record that starts at `start` and ends at the cursor. */
static nf_step add(nf_cursor *cursor, const char *start, nf_layout layout, const nf_value *puzzle,
                   const nf_value *solution) {
    nf_pass *pass = cursor->pass;
    nf_reader *reader = pass->reader;
    if (pass->trial) {
        pass->trial->count++;
        pass->trial->puzzle = *puzzle;
        pass->trial->has_solution = solution != NULL;
        pass->trial->solution = *(solution ? solution : puzzle);
        reader->levels[reader->depth].has_records = true;
        nf_advance(pass, cursor->at);
        return NF_STEP_DONE;
    }
    nf_line source = {{start, cursor->at}, cursor->at};
    if (reader->depth == 0 && nf_skip_ending(pass, cursor->at, &source.next) == NF_STEP_WAIT &&
        pass->sequel != NF_INPUT_PAUSES)
        return NF_STEP_WAIT;
    if (!solution && nf_is_given(reader->options.solution) && reader->records == 0)
        return nf_fail(pass, nf_missing_column(reader->options.solution, start));
    bool enclosed = reader->depth > 0 || !nf_is_empty(nf_trim((nf_slice){pass->at, start}));
    if (!enclosed && find_remark(pass, cursor->at, &enclosed) == NF_STEP_WAIT)
        return NF_STEP_WAIT;
    reader->levels[reader->depth].has_records = true;
    nf_add_record(pass, source, layout, puzzle)->enclosed = enclosed;
    if (solution)
        nf_add_solution(pass, solution);
    return NF_STEP_DONE;
}

static nf_step enter(nf_pass *pass, nf_token open, nf_level level) {
    nf_reader *reader = pass->reader;
    if (reader->depth == NF_MAX_DEPTH)
        return nf_fail(pass, nf_flaw_at(NF_FAULT_TOO_DEEP, open.whole.begin, NF_MAX_DEPTH));
    reader->levels[++reader->depth] = level;
    nf_advance(pass, open.whole.end);
    return NF_STEP_DONE;
}

static nf_step read_next(nf_cursor *cursor);

/* Whether the object from `open` to the cursor is one record by what lies further in, as in
 * {"id": 1, "data": {"puzzle": "..."}}. If so, `found` is left holding its puzzle or flaw. */
static bool settle_wrapper(const nf_cursor *cursor, nf_token open, nf_level inner, group *found) {
    nf_reader *reader = cursor->pass->reader, copy = *reader;
    nf_contents inside = {.count = 0};
    nf_pass trial = {.reader = &copy, .at = open.whole.begin, .end = cursor->at, .trial = &inside};
    nf_step step = enter(&trial, open, inner);
    while (step == NF_STEP_DONE && copy.depth > reader->depth && inside.count < 2)
        step = read_next(&(nf_cursor){&trial, trial.at, NF_STEP_DONE});
    if (step != NF_STEP_DONE || inside.count > 1 || trial.at != cursor->at)
        return false;
    if (inside.count == 0) {
        const nf_level *level = &reader->levels[reader->depth];
        if (!level->has_records || level->is_object || copy.passed_over)
            return false;
        nf_read_value((nf_slice){open.whole.begin, open.whole.begin}, &inside.puzzle);
    }
    found->puzzle = inside.puzzle;
    found->key = (nf_slice){NULL, NULL};
    if (inside.has_solution) {
        found->solution = inside.solution;
        found->solution_rank = 1;
    }
    return true;
}

/* Reads the group that `open` starts as a record, or else steps into it as `inner`. */
static nf_step read_group(nf_cursor *cursor, nf_token open, bool keyed, nf_level inner) {
    nf_pass *pass = cursor->pass;
    nf_reader *reader = pass->reader;
    group found = {.is_object = inner.is_object};
    survey(cursor, &found);
    if (cursor->stop == NF_STEP_WAIT)
        return NF_STEP_WAIT;
    if (cursor->stop == NF_STEP_FAIL)
        return found.claim >= NF_CLAIM_BOARD && found.is_object ? NF_STEP_FAIL
                                                                : enter(pass, open, inner);
    const char *start = open.whole.begin;
    if (found.is_object && !found.closed && !found.nests) {
        nf_read_value((nf_slice){start, start}, &found.puzzle);
        nf_set_flaw(&found.puzzle, nf_flaw_at(NF_FAULT_UNCLOSED, start, 0));
        return add(cursor, start, NF_LAYOUT_VALUE, &found.puzzle, &found.puzzle);
    }
    bool is_record = found.is_object ? found.closed && settle_object(reader, start, &found)
                                     : is_row(reader, &found, reader->depth > 0 && !keyed);
    bool lacks_key = found.is_object && found.has_puzzle && !found.nests && !keyed &&
                     !inner.wanted && reader->depth <= 1;
    if (!is_record && lacks_key)
        return nf_fail(pass, nf_missing_column(reader->options.column, start));
    nf_slice chosen = found.puzzle.text;
    bool may_wrap = !is_record || (found.puzzle.kind == NF_VALUE_OTHER && found.nests &&
                                   !nf_is_empty(chosen) && *chosen.begin == '{');
    if (may_wrap && found.is_object && found.closed && !pass->trial)
        is_record |= settle_wrapper(cursor, open, inner, &found);
    if (!is_record)
        return enter(pass, open, inner);
    nf_step step = add(cursor, start, found.is_object ? NF_LAYOUT_OBJECT : NF_LAYOUT_VALUE,
                       &found.puzzle, found.solution_rank > 0 ? &found.solution : NULL);
    if (step == NF_STEP_DONE && found.key.begin && nf_length(found.key) <= sizeof reader->key &&
        found.claim >= NF_CLAIM_BLANKS) {
        reader->key_length = nf_length(found.key);
        memcpy(reader->key, found.key.begin, reader->key_length);
    }
    return step;
}

/* Whether a scalar of a collection is a record: among records, even a bad one keeps its place. */
static bool is_listed(const nf_level *level, nf_slice key, nf_token token, const nf_value *value) {
    bool element = !key.begin || nf_small_number(key) >= 0;
    if (value->kind >= NF_VALUE_DAMAGED || value->kind == NF_VALUE_FULL)
        return true;
    if (value->kind != NF_VALUE_OTHER)
        return element;
    return element && level->has_records &&
           (token.kind == NF_TOKEN_STRING ||
            nf_is_among(token.text, NF_WORDS("null", "none", "nan"), true));
}

/* Reads the next member of the innermost collection. */
static nf_step read_next(nf_cursor *cursor) {
    nf_pass *pass = cursor->pass;
    nf_reader *reader = pass->reader;
    const nf_level *level = &reader->levels[reader->depth];
    nf_slice key;
    nf_token token = nf_next_member(cursor, &key);
    if (cursor->stop == NF_STEP_WAIT || cursor->stop == NF_STEP_FAIL)
        return cursor->stop;
    nf_value value;
    if (token.kind == NF_TOKEN_END) {
        reader->depth = 0;
        nf_read_value(token.text, &value);
        nf_set_flaw(&value, nf_flaw_at(NF_FAULT_UNCLOSED, token.text.begin, 0));
        return add(cursor, token.text.begin, NF_LAYOUT_VALUE, &value, &value);
    }
    const char *column = reader->options.column;
    nf_level inner = {
        .wanted = level->wanted || !nf_is_given(column) || nf_option_names(column, key),
        .solutions = level->solutions || (pass->trial && pass->trial->count && is_appended(key)) ||
                     (nf_role_of(key) == NF_ROLE_SOLUTION && !nf_option_names(column, key)),
    };
    bool listed = false;
    if (token.kind == NF_TOKEN_OPEN) {
        inner.is_object = nf_opens_object(cursor, token);
        listed = !inner.is_object && nf_read_array(cursor, token, &value);
        if (cursor->stop == NF_STEP_WAIT)
            return NF_STEP_WAIT;
        if (!listed)
            return inner.solutions ? enter(pass, token, inner)
                                   : read_group(cursor, token, key.begin != NULL, inner);
    } else if (is_scalar(token)) {
        nf_read_value(token.text, &value);
        listed = is_listed(level, key, token, &value);
    }
    if (listed && inner.wanted && !inner.solutions)
        return add(cursor, token.whole.begin, NF_LAYOUT_VALUE, &value, NULL);
    reader->passed_over |= listed;
    reader->depth -= token.kind == NF_TOKEN_CLOSE;
    nf_advance(pass, cursor->at);
    return NF_STEP_DONE;
}

nf_step nf_read_nested(nf_pass *pass) {
    nf_cursor cursor = {pass, pass->at, NF_STEP_DONE};
    if (pass->reader->depth == 0) {
        nf_step step = nf_find_opening(pass, &cursor.at);
        if (step != NF_STEP_DONE)
            return step;
    }
    return read_next(&cursor);
}
