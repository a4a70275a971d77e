/* The fast path: rows of the current table with no quotes, whose puzzle is 81 digits and dots.
 * It stops at the first line that is anything else, and gives what table.c would for the rest. */
#include "reader.h"
#include "scan.h"

/* The start of the puzzle's field, or NULL if the line needs more care. */
static inline const char *skip_fields(const char *at, const char *end, const nf_table *table) {
    char first = nf_lower(*at), separator = table->separator;
    if (!nf_is_digit(first) && (first < 'a' || first > 'z') && first != '.' && first != ':')
        return NULL; /* it could be a comment, or JSON */
    for (long field = 0; field < table->column; field++) {
        at = nf_find_stop(at, end, separator, '"');
        if (at == end || *at++ != separator)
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
    }
    *at = stop;
    if (stop < end && *stop == '\n')
        return 1;
    return end - stop >= 2 && stop[0] == '\r' && stop[1] == '\n' ? 2 : 0;
}

void nf_read_plain(nf_pass *pass) {
    nf_reader *reader = pass->reader;
    nf_records *records = pass->records;
    const nf_table table = reader->table;
    if (!table.settled || reader->depth > 0 || reader->column != 1)
        return;
    const bool has_extras =
        reader->options.solution || (reader->options.keep_text && table.has_header);

    /* Locals, since a store to a grid could otherwise alias any of these. */
    const char *at = pass->at, *const end = pass->end;
    nf_record *record = records->records + records->count;
    nf_grid *grid = records->grids + records->count;
    const size_t first = records->count, room = records->capacity - first;
    const uint64_t number = reader->records, line = reader->line;
    size_t added = 0;
    for (; added < room && end - at > NF_CELLS; added++) {
        const char *cells = table.column == 0 ? at : skip_fields(at, end, &table);
        if (!cells || end - cells <= NF_CELLS || !nf_convert_plain(cells, &grid[added]))
            break;
        const char *stop = cells + NF_CELLS;
        int ending = find_ending(&stop, end, table.separator);
        if (ending == 0)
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
        if (has_extras) {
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
