/* Lines and fields, with the quoting of RFC 4180. */
#include "reader.h"
#include "scan.h"

nf_step nf_skip_ending(nf_pass *pass, const char *at, const char **next) {
    /* "\r\r\n" is one ending: Windows makes it of a "\r\n" that is written as text. */
    const char *after = at;
    while (after < pass->end && *after == '\r' && after - at < 2)
        after++;
    if (after == pass->end && nf_run_out(pass) == NF_STEP_WAIT)
        return NF_STEP_WAIT;
    *next = after < pass->end && *after == '\n' ? after + 1 : at + (after > at);
    return NF_STEP_DONE;
}

/* The quote that closes a field whose contents start at `at`, or else a NUL or `end`. */
static const char *closing_quote(const char *at, const char *end) {
    for (;;) {
        at = nf_find_stop(at, end, '"', '"');
        bool doubled = end - at >= 2 && at[0] == '"' && at[1] == '"';
        if (at == end || *at == 0 || (*at == '"' && !doubled))
            return at;
        at += doubled ? 2 : 1;
    }
}

/* Moves *at past the quote there, or past the whole field if it opens one. A quote that nothing
 * properly closes is an ordinary character, so that it spoils one line at most. */
static nf_step skip_quote(nf_pass *pass, const char *line, const char **at) {
    const char *quote = (*at)++;
    bool opens = quote == line ? pass->reader->table.has_header : nf_is_one_of(quote[-1], ",;\t");
    if (!opens)
        return NF_STEP_DONE;
    const char *closing = closing_quote(quote + 1, pass->end);
    if (pass->end - closing < 2 && nf_run_out(pass) == NF_STEP_WAIT)
        return NF_STEP_WAIT;
    if (closing == pass->end || *closing != '"')
        return NF_STEP_DONE;
    if (closing + 1 == pass->end || nf_is_one_of(closing[1], ",;\t\r\n"))
        *at = closing + 1;
    return NF_STEP_DONE;
}

/* Whether `tag`, which another follows at once, is empty or closes one with that other's name. */
static bool has_sibling(nf_slice tag, const char *end) {
    if (tag.end[-2] == '/')
        return true;
    size_t name = nf_length(tag) - strlen("</>");
    return tag.begin[1] == '/' && name < (size_t)(end - tag.end) &&
           memcmp(tag.begin + 2, tag.end + 1, name) == 0;
}

/* XML may have all its puzzles on one line, so there a line also ends between two of them. */
static bool next_element(nf_slice text, nf_line *line) {
    const char *tag = text.begin;
    size_t cells = 0;
    for (const char *at = tag + 1; at < text.end && *at && !nf_is_one_of(*at, "\r\n"); at++) {
        if (cells < NF_WIDE_ROW)
            cells = nf_is_digit(*at) || *at == '.' ? cells + 1 : 0;
        if (*at != '<')
            continue;
        if (cells == NF_WIDE_ROW && at[-1] == '>' && has_sibling((nf_slice){tag, at}, text.end)) {
            *line = (nf_line){{text.begin, at}, at};
            return true;
        }
        tag = at;
    }
    return false;
}

nf_step nf_next_line(nf_pass *pass, const char *from, nf_line *line) {
    if (from < pass->end && *from == '<' && next_element((nf_slice){from, pass->end}, line))
        return NF_STEP_DONE;
    const char *at = nf_find_stop(from, pass->end, '"', '"');
    while (at < pass->end && *at == '"') {
        if (skip_quote(pass, from, &at) == NF_STEP_WAIT)
            return NF_STEP_WAIT;
        at = nf_find_stop(at, pass->end, '"', '"');
    }
    *line = (nf_line){{from, at}, at};
    if (at == pass->end) {
        nf_step step = nf_run_out(pass);
        return step == NF_STEP_PASS && at > from ? NF_STEP_DONE : step;
    }
    if (*at == 0)
        return nf_fail(pass, nf_flaw_at(NF_FAULT_BINARY, at, 0));
    return nf_skip_ending(pass, at, &line->next);
}

bool nf_is_comment(nf_slice line) {
    line = nf_trim(line);
    if (nf_is_empty(line))
        return false;
    if (*line.begin != '#')
        return *line.begin == '%' || (nf_length(line) >= 2 && memcmp(line.begin, "//", 2) == 0);
    if (nf_length(line) == NF_CELLS && nf_is_only(line, "#123456789") && !nf_is_only(line, "#"))
        return false; /* a puzzle with '#' for its blanks, which deserves a message */
    /* "#12 ..." numbers a record, "#,puzzle" heads a table, and "#DIV/0!" is a sheet's error. */
    nf_slice tag = {line.begin + 1, line.begin + 1};
    while (tag.end < line.end && nf_length(tag) < 9 && !nf_is_one_of(*tag.end, ",;\t:) "))
        tag.end++;
    if (nf_is_among(tag, NF_WORDS("N/A", "DIV/0!", "VALUE!", "REF!", "NAME?", "NUM!", "NULL!"),
                    false))
        return false;
    if (tag.end == line.end)
        return true;
    return nf_is_empty(tag) ? !nf_is_one_of(*tag.end, ",;")
                            : nf_small_number(tag) < 0 || nf_length(tag) == 9;
}

bool nf_is_markdown_rule(nf_slice line) {
    return nf_is_only(line, "|:- ") && nf_contains(line, "|") &&
           (nf_contains(line, "---") || nf_contains(line, ":-") || nf_contains(line, "-:"));
}

static const char *skip_spaces(const char *at, const char *end) {
    while (at < end && *at == ' ')
        at++;
    return at;
}

bool nf_next_field(nf_fields *fields, nf_slice *field) {
    if (fields->done)
        return false;
    const char *begin = fields->rest.begin, *end = fields->rest.end;
    const char *start = skip_spaces(begin, end);
    if (end - start >= 3 && memcmp(start, "\xEF\xBB\xBF", 3) == 0)
        start += 3;
    const char *closing = start < end && *start == '"' ? closing_quote(start + 1, end) : end;
    bool quoted = closing < end && *closing == '"';
    const char *from = quoted ? closing + 1 : start;
    const char *stop =
        fields->separator ? memchr(from, fields->separator, (size_t)(end - from)) : NULL;
    *field = (nf_slice){fields->separator == ' ' ? start : begin, stop ? stop : end};
    if (quoted && nf_is_empty(nf_trim((nf_slice){from, field->end})))
        *field = (nf_slice){start + 1, closing};
    fields->rest.begin = stop ? stop + 1 : end;
    fields->done = !stop || (fields->separator == ' ' && skip_spaces(stop, end) == end);
    return true;
}

long nf_count_fields(nf_slice line, char separator) {
    nf_fields fields = {line, separator, false};
    long count = 0;
    for (nf_slice field; nf_next_field(&fields, &field);)
        count++;
    return count;
}

nf_slice nf_field_at(nf_slice line, char separator, long column) {
    nf_fields fields = {line, separator, false};
    for (nf_slice field; nf_next_field(&fields, &field);)
        if (column-- == 0)
            return field;
    return (nf_slice){line.end, line.end};
}
