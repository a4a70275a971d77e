/* The fast path: rows of the current table whose puzzle is 81 digits and dots.
 * It stops at the first line that is anything else, and gives what table.c would for the rest. */
#include "reader.h"
#include "scan.h"

/* The end of the field at `at`, or NULL if it has a line break or a quote inside it. */
static inline const char *skip_field(const char *at, const char *end, char separator) {
    if (at == end || *at != '"')
        return nf_find_stop(at, end, separator, '"');
    if (separator != ',' && separator != ';' && separator != '\t')
        return NULL;
    at = nf_find_stop(at + 1, end, '"', '"');
    return at < end && *at == '"' ? at + 1 : NULL;
}

/* The start of the puzzle's field, or NULL if the line needs more care. */
static inline const char *skip_fields(const char *at, const char *end, const nf_table *table) {
    char first = nf_lower(*at), separator = table->separator;
    if (!nf_is_digit(first) && (first < 'a' || first > 'z') && first != '.' && first != ':' &&
        (first != '"' || !table->has_header))
        return NULL; /* it could be a comment, or JSON */
    for (long field = 0; field < table->column; field++) {
        at = skip_field(at, end, separator);
        if (!at || at == end || *at++ != separator)
            return NULL;
        while (at < end && *at == ' ')
            at++;
    }
    return at;
}

/* Finds the end of a line whose puzzle ends at `at`. Returns the size of its ending, or 0. */
static inline int find_ending(const char **at, const char *end, char separator) {
    const char *stop = *at;
    if (*stop == '\n')
        return 1;
    if (*stop == separator && separator) {
        bool more = end - stop > NF_CELLS + 1 && nf_is_unbroken(stop + 2) && stop[1] > '"';
        stop += more ? NF_CELLS + 1 : 1;
        if (stop < end && *stop != '\n')
            stop = nf_find_stop(stop, end, '"', '"');
        while (stop < end && *stop == '"' && stop[-1] == separator) {
            stop = skip_field(stop, end, separator);
            if (!stop)
                return 0;
            if (stop < end && *stop == separator)
                stop = nf_find_stop(stop, end, '"', '"');
        }
    }
    *at = stop;
    if (stop < end && *stop == '\n')
        return 1;
    return end - stop >= 2 && stop[0] == '\r' && stop[1] == '\n' ? 2 : 0;
}

/* How many bytes of a line could be cells: all but spaces, separators and most letters. */
static size_t most_cells(const char *at, const char *end, char separator) {
    size_t others = 0, length = (size_t)(end - at);
    for (; end - at >= 16; at += 16) {
        nf_bytes bytes = nf_load_bytes(at);
        others += nf_count_flags((bytes <= '"') | (bytes == (uint8_t)separator) |
                                 ((bytes | 0x20) - 'a' < 'x' - 'a'));
    }
    return length - others;
}

static inline bool is_full(const nf_grid *grid) {
    return !nf_any_flag(nf_load_bytes((const char *)grid->cells) == 0) &&
           !memchr(grid->cells, 0, NF_CELLS);
}

/* A short cut for nf_finish_row, for a row that is just a puzzle and its solution. */
static inline bool finish_pair(const nf_pass *pass, const nf_table *table, size_t index) {
    nf_record *record = &pass->records->records[index];
    if (table->fields != 2 || table->solution != 1 - table->column ||
        record->length != 2 * NF_CELLS + 1)
        return false;
    if (!pass->reader->options.solution)
        return true;
    uint32_t start = table->column == 0 ? NF_CELLS + 1 : 0;
    record->solution = (nf_span){start, NF_CELLS};
    return nf_convert_plain(record->text + start, &pass->records->solutions[index]);
}

void nf_read_plain(nf_pass *pass) {
    nf_reader *reader = pass->reader;
    nf_records *records = pass->records;
    const nf_table table = reader->table;
    if (!table.settled || reader->depth > 0 || reader->column != 1)
        return;
    const bool has_extras =
        reader->options.solution || (reader->options.keep_text && table.has_header);

    const bool may_slip = table.named && table.solution != NF_NO_COLUMN && table.column > 0;

    const size_t longest = table.doubtful_length - 1; /* SIZE_MAX where there is no doubt */

    /* Locals, since a store to a grid could otherwise alias any of these. */
    const char *at = pass->at, *const end = pass->end;
    nf_record *record = records->records + records->count;
    nf_grid *grid = records->grids + records->count;
    const size_t first = records->count, room = records->capacity - first;
    const uint64_t number = reader->records, line = reader->line;
    size_t added = 0;
    for (; added < room && end - at > NF_CELLS; added++) {
        const char *cells = table.column == 0 ? at : skip_fields(at, end, &table);
        if (!cells || end - cells <= NF_CELLS)
            break;
        const char *stop = cells + NF_CELLS;
        if (__builtin_expect(*cells == '"', 0)) {
            if (end - stop < 3 || stop[1] != '"')
                break;
            cells++;
            stop += 2;
        }
        if (!nf_convert_plain(cells, &grid[added]))
            break;
        if (may_slip && is_full(&grid[added]))
            break; /* it could be the solution, moved here by a lost or an extra separator */
        int ending = find_ending(&stop, end, table.separator);
        if (ending == 0 ||
            ((size_t)(stop - at) > longest && most_cells(at, stop, table.separator) > longest))
            break;
        record[added] = (nf_record){
            .text = at,
            .number = number + added,
            .line = line + added,
            .length = (uint32_t)(stop - at),
            .puzzle = {(uint32_t)(cells - at), NF_CELLS},
            .ending = (uint8_t)ending,
            .separator = table.separator,
        };
        if (has_extras && !finish_pair(pass, &table, first + added)) {
            records->count = first + added + 1;
            nf_finish_row(pass, (nf_slice){at, stop});
        }
        at = stop + ending;
    }
    pass->at = at;
    records->count = first + added;
    records->plain += added;
    reader->records += added;
    reader->line += added;
}
