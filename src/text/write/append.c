/* Records as they came, with a result as one more field or key. */
#include <string.h>

#include "text/write/result.h"
#include "text/write/text.h"

bool nf_appends_json(const nf_output *output, const nf_record *record) {
    return output->format == NF_FORMAT_JSON || record->layout == NF_LAYOUT_OBJECT;
}

static bool is_space(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

/* The bytes of a byte order mark that starts the record. */
static size_t mark_length(const nf_record *record) {
    return record->length > 3 && memcmp(record->text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

static bool is_name_byte(char byte) {
    char lower = (char)(byte | 0x20);
    return (lower >= 'a' && lower <= 'z') || (byte >= '0' && byte <= '9') || byte == '_';
}

/* Whether `name` stands in a header as a whole word, or in an object as a key. */
static bool has_name(const nf_record *record, const char *name, size_t length) {
    const char *text = record->text;
    for (size_t at = 0; at + length <= record->length; at++) {
        if (text[at] != name[0] || memcmp(text + at, name, length) != 0)
            continue;
        size_t end = at + length;
        if ((at > 0 && is_name_byte(text[at - 1])) ||
            (end < record->length && is_name_byte(text[end])))
            continue;
        if (record->kind == NF_RECORD_HEADER)
            return true;
        while (end < record->length && (is_space(text[end]) || text[end] == '"'))
            end++;
        if (end < record->length && text[end] == ':')
            return true;
    }
    return false;
}

/* A second column or key of one name would hide the first from most programs. */
static void write_free_name(nf_text *text, const char *name, const nf_record *record) {
    enum { MOST_TRIES = 100 }; /* each try reads the whole record */
    size_t start = text->length;
    nf_put(text, name);
    size_t stem = text->length;
    for (unsigned suffix = 2; suffix < MOST_TRIES && !text->failed; suffix++) {
        if (!has_name(record, text->bytes + start, text->length - start))
            break;
        text->length = stem;
        nf_put_char(text, '_');
        nf_write_number(text, suffix);
    }
}

static void write_ending(nf_text *text, const nf_record *record) {
    if (record->ending)
        nf_write_bytes(text, record->text + record->length, record->ending);
    else
        nf_put_char(text, '\n');
}

static char separator_of(const nf_record *record) {
    return record->layout == NF_LAYOUT_LINE && record->separator ? record->separator : ',';
}

static bool gains_field(const nf_output *output, const nf_record *record) {
    bool has_solution = record->solution.start || record->solution.length;
    return output->name && !(output->with_solution && has_solution);
}

static void write_record(nf_text *text, const nf_result *result, size_t length) {
    if (result->transform)
        nf_write_transformed(text, result, length);
    else
        nf_write_bytes(text, result->record->text, length);
}

static void write_current_puzzle(nf_text *text, const nf_result *result) {
    if (result->transform)
        nf_write_grid(text, result->made);
    else
        nf_write_puzzle(text, result);
}

/* A transformed puzzle is already in the record, so only its solution is added. */
static void write_added_value(nf_text *text, const nf_output *output, const nf_result *result) {
    if (result->transform)
        nf_write_value(text, output,
                       &(nf_result){.solution = result->solution, .word = result->word});
    else
        nf_write_value(text, output, result);
}

/* Puts `joint` in place of each run of line breaks and indentation, so a record stays a line. */
static void write_joined(nf_text *text, const nf_text *lines, const char *joint) {
    for (size_t at = 0, end; at < lines->length; at = end) {
        const char *newline = memchr(lines->bytes + at, '\n', lines->length - at);
        end = newline ? (size_t)(newline - lines->bytes) : lines->length;
        nf_write_bytes(text, lines->bytes + at, end - at);
        while (end < lines->length && is_space(lines->bytes[end]))
            end++;
        if (end < lines->length)
            nf_put(text, joint);
    }
}

/* A row of a Markdown table has a bar at each end, and must still have them with a field added. */
static bool is_barred(const nf_record *record) {
    return record->separator == '|' && record->length > 0 &&
           record->text[record->length - 1] == '|' && record->text[mark_length(record)] == '|';
}

static void open_field(nf_text *text, const nf_record *record) {
    if (is_barred(record)) {
        for (unsigned field = 0; field < record->missing_fields; field++)
            nf_put(text, " |");
        nf_put_char(text, ' ');
        return;
    }
    for (unsigned field = record->spare_field; field <= record->missing_fields; field++)
        nf_put_char(text, separator_of(record));
}

static void close_field(nf_text *text, const nf_record *record) {
    if (is_barred(record))
        nf_put(text, " |");
}

static void write_field(nf_text *text, const nf_output *output, const nf_result *result) {
    open_field(text, result->record);
    if (result->lines) {
        nf_text words = {0};
        write_joined(&words, result->lines, " / ");
        nf_write_csv_field(text, words.bytes, words.length, separator_of(result->record));
        text->failed |= words.failed;
        nf_text_free(&words);
    } else {
        write_added_value(text, output, result);
    }
    close_field(text, result->record);
}

static void write_member(nf_text *text, const nf_output *output, const nf_result *result) {
    nf_put_char(text, '"');
    write_free_name(text, output->name, result->record);
    nf_put(text, "\":");
    if (result->lines) {
        nf_put_char(text, '[');
        write_joined(text, result->lines, ",");
        nf_put_char(text, ']');
    } else if (output->kind == NF_RESULT_COUNT && !result->word && !result->at_least) {
        nf_write_number(text, result->count);
    } else {
        nf_put_char(text, '"');
        write_added_value(text, output, result);
        nf_put_char(text, '"');
    }
}

static void extend_object(nf_text *text, const nf_output *output, const nf_result *result) {
    const nf_record *record = result->record;
    size_t end = record->length - 1; /* of the last member, once the spaces are passed */
    while (is_space(record->text[end - 1]))
        end--;
    write_record(text, result, end);
    if (gains_field(output, record)) {
        nf_put(text, record->text[end - 1] == ',' ? "" : ",");
        write_member(text, output, result);
    }
    nf_write_bytes(text, record->text + end, record->length - end);
    write_ending(text, record);
}

/* A record that is not a JSON object becomes one, with its text if that is more than the puzzle. */
static void wrap_in_object(nf_text *text, const nf_output *output, const nf_result *result) {
    const nf_record *record = result->record;
    bool unreadable = record->kind == NF_RECORD_UNREADABLE;
    nf_put(text, "{\"puzzle\":\"");
    write_current_puzzle(text, result);
    nf_put_char(text, '"');
    if (unreadable || record->layout == NF_LAYOUT_OBJECT ||
        (record->layout == NF_LAYOUT_LINE && record->separator)) {
        nf_text source = {0};
        write_record(&source, result, record->length);
        nf_put(text, ",\"text\":");
        nf_write_json_string(text, source.bytes, source.length);
        text->failed |= source.failed;
        nf_text_free(&source);
    }
    if (output->name && !unreadable) {
        nf_put_char(text, ',');
        write_member(text, output, result);
    }
    nf_put(text, "}\n");
}

/* Takes the line breaks and indentation out of the JSON from `start` on, and ends it with one. */
static void make_one_line(nf_text *text, size_t start) {
    size_t kept = start;
    bool indenting = false;
    for (size_t at = start; at < text->length; at++) {
        char byte = text->bytes[at];
        indenting = byte == '\n' || byte == '\r' || (indenting && is_space(byte));
        if (!indenting)
            text->bytes[kept++] = byte;
    }
    text->length = kept;
    nf_put_char(text, '\n');
}

static void write_as_json(nf_text *text, const nf_output *output, const nf_result *result) {
    const nf_record *record = result->record;
    size_t start = text->length;
    if (record->layout != NF_LAYOUT_OBJECT || !nf_is_json(record->text, record->length)) {
        wrap_in_object(text, output, result);
        return;
    }
    if (record->kind == NF_RECORD_UNREADABLE)
        nf_write_bytes(text, record->text, record->length);
    else
        extend_object(text, output, result);
    make_one_line(text, start);
}

void nf_write_appended(nf_text *text, const nf_output *output, const nf_result *result) {
    const nf_record *record = result->record;
    if (output->format == NF_FORMAT_JSON) {
        write_as_json(text, output, result);
        return;
    }
    if (record->layout == NF_LAYOUT_OBJECT) {
        extend_object(text, output, result);
        return;
    }
    bool changes = output->name || result->transform || output->format == NF_FORMAT_CSV;
    if (record->layout != NF_LAYOUT_LINE && changes)
        write_current_puzzle(text, result);
    else
        write_record(text, result, record->length);
    if (gains_field(output, record))
        write_field(text, output, result);
    write_ending(text, record);
}

void nf_write_kept(nf_text *text, const nf_output *output, const nf_record *record) {
    bool is_text = record->kind == NF_RECORD_HEADER || record->kind == NF_RECORD_SKIPPED;
    if (output->format == NF_FORMAT_JSON && is_text)
        return;
    if (output->format == NF_FORMAT_JSON) {
        write_as_json(text, output, &(nf_result){.record = record, .word = "unreadable"});
        return;
    }
    if (output->format == NF_FORMAT_CSV && record->layout == NF_LAYOUT_DRAWN)
        nf_write_csv_field(text, record->text, record->length, ',');
    else
        nf_write_bytes(text, record->text, record->length);
    if (is_text && (record->kind == NF_RECORD_HEADER || record->separator) &&
        gains_field(output, record)) {
        open_field(text, record);
        if (record->kind == NF_RECORD_HEADER)
            write_free_name(text, output->name, record);
        else
            nf_put(text, "---"); /* the rule under a Markdown header */
        close_field(text, record);
    }
    write_ending(text, record);
}
