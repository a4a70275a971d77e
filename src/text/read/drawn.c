/* Grids drawn on several lines. A block of rows is read whole, so that a missing or an extra row
 * spoils it rather than shifting the cells of its neighbours. */
#include "core/geometry.h"
#include "reader.h"

enum {
    MOST_ROWS = 19,    /* enough to see that a block is two grids or more */
    LONGEST_ROW = 256, /* in bytes, as far as counting rows goes */
    NARROWEST = 4,     /* fewer cells on a line do not start a grid */
    WIDEST_NINE = 11   /* nine cells, with a label on each side */
};

typedef struct block {
    nf_row rows[MOST_ROWS];
    nf_line lines[MOST_ROWS];
    int count;
    int gap;      /* rows before the last empty line inside it, or 0 */
    nf_line last; /* its last row, or the border below that */
} block;

/* A spreadsheet's empty row: nine blanks, or the space between two grids. */
static bool is_hollow(const nf_row *row) {
    for (size_t cell = 0; cell < row->width && cell < NF_CELLS; cell++)
        if (row->cells[cell] != NF_EMPTY_FIELD)
            return false;
    return !row->labelled;
}

/* Whether nine cells, each `stride` apart, count up or down by one as labels do. */
static bool counts_off(const uint16_t *cells, size_t stride) {
    bool from_zero = true, from_one = true, down = true;
    for (int i = 0; i < 9; i++) {
        unsigned cell = cells[i * stride];
        from_zero &= cell == nf_digit_bit(i);
        from_one &= cell == nf_digit_bit(i + 1);
        down &= cell == nf_digit_bit(9 - i);
    }
    return from_zero || from_one || down;
}

/* Whether `row` could be the numbers of the columns. */
static bool is_ruler(const nf_row *row) {
    return row->spaced && row->width >= 9 && row->width <= WIDEST_NINE &&
           (counts_off(row->cells, 1) || (row->width > 9 && counts_off(row->cells + 1, 1)));
}

static bool are_alike(const nf_row *a, const nf_row *b) {
    if (a->separator || b->separator)
        return a->separator == b->separator && !a->name.begin == !b->name.begin;
    return a->width == b->width && a->labelled == b->labelled && a->spaced == b->spaced &&
           (!a->blank || !b->blank || a->blank == b->blank);
}

/* Reads the line at `from` as a row. Passes at the end, and at a line that ends any grid. */
static nf_step next_row(nf_pass *pass, const char *from, nf_line *line, nf_row *row) {
    nf_step step = nf_next_line(pass, from, line);
    if (step != NF_STEP_DONE)
        return step == NF_STEP_WAIT ? NF_STEP_WAIT : NF_STEP_PASS;
    if (nf_is_comment(line->text))
        return nf_read_odd_row(line->text, row) ? NF_STEP_DONE : NF_STEP_PASS;
    nf_read_row(line->text, row);
    if (row->kind == NF_ROW_CELLS && row->width >= NF_WIDE_ROW)
        return NF_STEP_PASS;
    if (row->kind == NF_ROW_CELLS && !row->spaced && row->width >= NF_LONG_WORD)
        return NF_STEP_PASS;
    return NF_STEP_DONE;
}

/* Finds the symbol for a blank in the rows from `from` on, or sets ' ' if they have none. */
static nf_step find_blank(nf_pass *pass, const char *from, char *blank) {
    *blank = ' ';
    for (int seen = 0; seen < MOST_ROWS; seen++) {
        nf_line line;
        nf_row row;
        nf_step step = next_row(pass, from, &line, &row);
        if (step == NF_STEP_WAIT && (pass->sequel != NF_INPUT_PAUSES || seen < 9))
            return NF_STEP_WAIT;
        if (step != NF_STEP_DONE || (row.kind == NF_ROW_TEXT && !nf_is_empty(nf_trim(line.text))))
            break;
        if (row.kind == NF_ROW_CELLS && row.blank) {
            *blank = row.blank;
            break;
        }
        from = line.next;
    }
    return NF_STEP_DONE;
}

/* Whether a row of cells belongs to the rows gathered so far. */
static bool continues(const block *grid, const nf_row *row, bool below_ruler) {
    if (row->kind != NF_ROW_CELLS || row->width < NARROWEST - (grid->count > 0))
        return false;
    if (grid->count < 9)
        return true;
    return are_alike(row, &grid->rows[4]) && !(below_ruler && is_ruler(row));
}

/* Whether a border below the rows gathered so far ends the grid. */
static bool is_bottom_border(const block *grid, int bands) {
    if (grid->count < 7 || grid->rows[4].width > WIDEST_NINE)
        return false;
    if (grid->gap > 0) /* what came after the empty line may be a whole grid of its own */
        return grid->count - grid->gap >= 9;
    return grid->count >= 9 || bands == 3;
}

typedef enum manner {
    USUAL,
    BELOW_RULER,
    COUNTED, /* the rows are known to come in nines, so there is no need to look past the ninth */
    DOUBLE_SPACED /* one empty line follows every line; if not, no rows are gathered */
} manner;

static nf_step gather(nf_pass *pass, const char *start, manner how, block *grid) {
    grid->count = grid->gap = 0;
    char blank = 0;
    int bands = 0;                          /* groups of rows with a border below */
    int idle = 0;                           /* lines since the last row */
    bool spaced_out = false, ruled = false; /* what those lines have been */
    bool after_empty = true;
    const int most = how == COUNTED ? 9 : MOST_ROWS;
    for (const char *from = start; grid->count < most && idle < 5; idle++) {
        nf_line line;
        nf_row *row = &grid->rows[grid->count];
        nf_step step = next_row(pass, from, &line, row);
        bool complete = grid->count >= 9 && !is_hollow(&grid->rows[0]);
        if (step == NF_STEP_WAIT && (pass->sequel != NF_INPUT_PAUSES || !complete))
            return NF_STEP_WAIT;
        if (step != NF_STEP_DONE)
            break;
        from = line.next;
        bool empty = row->kind == NF_ROW_TEXT && nf_is_empty(nf_trim(line.text));
        if (how == DOUBLE_SPACED && empty == after_empty) {
            grid->count = row->kind == NF_ROW_CELLS ? 0 : grid->count;
            break;
        }
        after_empty = empty;
        if (empty && how == DOUBLE_SPACED)
            continue;
        if (empty) {
            spaced_out = true;
            if (grid->count == 3 || grid->count == 6)
                continue;
            break;
        }
        if (row->kind == NF_ROW_RULE && row->blank) {
            if (!blank && find_blank(pass, start, &blank) == NF_STEP_WAIT)
                return NF_STEP_WAIT;
            row->kind = row->blank == blank ? NF_ROW_CELLS : NF_ROW_RULE;
        }
        if (row->kind == NF_ROW_RULE && nf_is_comment(line.text))
            break;
        if (row->kind == NF_ROW_RULE) {
            /* Two borders part rows as an empty line does. */
            spaced_out |= ruled && grid->count > 0;
            if (spaced_out && grid->count != 3 && grid->count != 6)
                break;
            ruled = true;
            grid->last = spaced_out ? grid->last : line;
            bands += grid->count > 0 && idle == 0;
            if (is_bottom_border(grid, bands))
                break;
            continue;
        }
        if (!continues(grid, row, how == BELOW_RULER))
            break;
        grid->gap = spaced_out ? grid->count : grid->gap;
        grid->last = grid->lines[grid->count++] = line;
        spaced_out = ruled = false;
        idle = -1;
    }
    return NF_STEP_DONE;
}

/* Whether the first row is a title or a ruler, which shows in the rest being a grid without it. */
static nf_step starts_with_title(nf_pass *pass, const block *grid, bool *title) {
    const nf_row *first = &grid->rows[0];
    *title = false;
    if (!is_ruler(first) && grid->count > 1 && are_alike(first, &grid->rows[grid->count - 1]))
        return NF_STEP_DONE;
    block rest;
    if (gather(pass, grid->lines[0].next, is_ruler(first) ? BELOW_RULER : USUAL, &rest) ==
        NF_STEP_WAIT)
        return NF_STEP_WAIT;
    if (rest.count < 9)
        return NF_STEP_DONE;
    if (is_ruler(first))
        *title = rest.count == 9;
    else if (!are_alike(first, &rest.rows[4]) && are_alike(&rest.rows[8], &rest.rows[4]))
        *title = rest.count <= 12 || first->labelled || first->width < 8;
    return NF_STEP_DONE;
}

/* Whether the block is meant as a grid, and is not a date, a count or a few titles. */
static bool resembles_grid(const block *grid) {
    int plain = 0;
    for (int i = 0; i < grid->count; i++) {
        const nf_row *row = &grid->rows[i];
        bool dotted = row->clues > 0 && nf_contains(grid->lines[i].text, "..");
        bool whole = row->width == 9 && row->even && !row->flaw.cause && row->blank != '-' &&
                     row->clues > 0 && !is_ruler(row);
        bool wide = row->width >= 16 && row->even && !row->separator && row->clues > 3;
        if (!row->labelled && (dotted || whole || wide))
            return true;
        size_t fewest = grid->count == 9 ? 7 : 9; /* an unknown sign may have hidden two blanks */
        plain += !is_hollow(row) && (!row->labelled || row->width >= fewest);
    }
    return plain >= 3;
}

/* Finds the nine columns that are the grid, among labels and a spreadsheet's empty margins. */
static nf_flaw choose_columns(const block *grid, int columns[9]) {
    int odd = 0;
    for (int i = 8; i >= 0; i--) {
        columns[i] = i;
        odd = grid->rows[i].width != 9 ? i : odd;
    }
    if (grid->rows[odd].width == 9)
        return (nf_flaw){.cause = NF_FAULT_NONE};

    uint16_t table[9][NF_WIDE_ROW];
    int width = NF_WIDE_ROW, low = NF_WIDE_ROW, high = 0, filled = 0;
    for (int row = 0; row < 9; row++) {
        int own = (int)grid->rows[row].width;
        width = own < width ? own : width;
        for (int column = 0; column < NF_WIDE_ROW; column++)
            table[row][column] = column < own ? grid->rows[row].cells[column] : NF_EMPTY_FIELD;
    }
    bool labels_first = width > 9 && counts_off(&table[0][0], NF_WIDE_ROW);
    bool labels_last = width - labels_first > 9 && counts_off(&table[0][width - 1], NF_WIDE_ROW);
    for (int column = labels_first; column < NF_WIDE_ROW; column++) {
        bool used = false;
        for (int row = 0; row < 9; row++)
            used |= table[row][column] != NF_EMPTY_FIELD;
        if (!used || (labels_last && column == width - 1))
            continue;
        columns[filled++ % 9] = column;
        low = column < low ? column : low;
        high = column + 1;
    }
    int margin = labels_first || grid->rows[4].name.begin;
    int earliest = high - 9 > margin ? high - 9 : margin;
    int latest = low < width - labels_last - 9 ? low : width - labels_last - 9;
    if (filled == 9 && high <= width)
        return (nf_flaw){.cause = NF_FAULT_NONE};
    for (int column = 0; column < 9; column++)
        columns[column] = earliest + column;
    if (earliest <= latest)
        return nf_flaw_at(earliest < latest ? NF_FAULT_GRID_EDGE : NF_FAULT_NONE,
                          grid->lines[0].text.begin, 0);

    return nf_flaw_at(NF_FAULT_ROW_LENGTH, grid->lines[odd].text.begin, grid->rows[odd].width);
}

/* Reads the first nine rows. */
static void read_cells(const block *grid, nf_value *value) {
    int columns[9];
    nf_flaw flaw = choose_columns(grid, columns);
    uint16_t cells[NF_CELLS];
    nf_slice marks = {NULL, NULL};
    char blank = 0;
    for (int index = 0; index < 9 && !flaw.cause; index++) {
        const nf_row *row = &grid->rows[index];
        for (int column = 0; column < 9; column++)
            cells[9 * index + column] = row->cells[columns[column]];
        marks = marks.begin ? marks : row->marks;
        blank = (char)(blank ? blank : row->blank);
        flaw = row->flaw;
        if (row->name.begin && columns[0] == 0)
            flaw = (nf_flaw){NF_FAULT_CHARACTER, row->name.begin, 0, row->name};
        const char *at = grid->lines[index].text.begin;
        if (!flaw.cause && row->blank && row->blank != blank) {
            while (nf_symbol_at(at, grid->lines[index].text.end).blank != row->blank)
                at++;
            flaw = (nf_flaw){NF_FAULT_CHARACTER, at, 0, {at, at + 1}};
            while (flaw.count < 8 && row->cells[flaw.count] != 0)
                flaw.count++;
        }
        size_t column = flaw.count - (size_t)columns[0];
        flaw.count = 9 * (size_t)index + (column < 9 ? column : 0);
    }
    /* Beside blanks, "12" is more likely two cells run together than pencil marks. */
    for (int cell = 0; cell < NF_CELLS && marks.begin && !flaw.cause; cell++)
        if (!(cells[cell] & NF_ALL_DIGITS))
            flaw = (nf_flaw){NF_FAULT_NOT_PUZZLE, marks.begin, 0, marks};
    if (flaw.cause)
        nf_set_flaw(value, flaw);
    else
        nf_set_cells(value, cells);
}

/* Where a grid starts among `grid`'s rows: empty rows above it may be its own or a margin.
 * Returns the first row that can be, and sets *choices to how many can. */
static int choose_first_row(const block *grid, int margin, int *choices) {
    int first = 0;
    *choices = 0;
    for (int row = margin; row >= 0; row--) {
        if (row + 9 == grid->count || (row + 9 < grid->count && is_hollow(&grid->rows[row + 9]))) {
            first = row;
            ++*choices;
        }
    }
    bool back_to_back = margin == 0 ? grid->count >= 18 : grid->count == 18;
    if (*choices == 0 && back_to_back)
        *choices = 1;
    return first;
}

/* Cuts `grid` down to the rows of one damaged record, and says what is wrong with it. */
static nf_flaw cut_damaged(block *grid, int margin, int choices) {
    int count = grid->count;
    if (grid->gap > 0 && (count - grid->gap) % 9 == 0)
        count = grid->gap;
    if (choices > 1 && count > margin + 9)
        count = margin + 9;
    if (count < grid->count)
        grid->last = grid->lines[count - 1];
    const char *at = grid->lines[0].text.begin;
    size_t width = grid->rows[0].width;
    if (choices > 1)
        return nf_flaw_at(NF_FAULT_GRID_EDGE, at, 0);
    if (count == 1 && width != 9)
        return nf_count_flaw(at, width);
    bool square = (size_t)count == width && grid->rows[count - 1].width == width;
    return nf_flaw_at(square ? NF_FAULT_OTHER_SIZE : NF_FAULT_ROW_COUNT, at, (size_t)count);
}

/* Where grids follow each other with nothing between them, a lost or an extra row shows only in
 * the total, and could be in any of them. Sets *rows to that total and *last to the last row, or
 * *rows to 0 if the rows come in nines, or the total is out of sight or in doubt. */
static nf_step count_run(nf_pass *pass, const block *grid, size_t *rows, nf_line *last) {
    size_t count = 0, lines = 0;
    bool ended = false;
    nf_line line = {.next = pass->at};
    for (nf_row row; !ended; lines++) {
        const char *from = line.next;
        nf_step step = next_row(pass, from, &line, &row);
        if (step == NF_STEP_WAIT && pass->sequel != NF_INPUT_PAUSES)
            return NF_STEP_WAIT;
        if (step == NF_STEP_WAIT || (pass->at_limit && pass->end - from < LONGEST_ROW))
            break;
        if (step != NF_STEP_DONE || row.kind == NF_ROW_TEXT || nf_is_comment(line.text)) {
            ended = true;
        } else if (row.kind == NF_ROW_RULE ? row.blank != 0 : is_hollow(&row) || is_ruler(&row)) {
            break;
        } else if (row.kind == NF_ROW_CELLS) {
            ended = count % 9 == 0 && !are_alike(&row, &grid->rows[4]);
            count += !ended;
            *last = ended ? *last : line;
        }
    }
    bool may_go_on = grid->gap > 0 && count % 3 == 0; /* after an empty line between bands */
    *rows = ended && count % 9 != 0 && !may_go_on ? count : 0;
    pass->reader->counted_to = pass->reader->line + lines - 1;
    return NF_STEP_DONE;
}

static nf_step add_grid(nf_pass *pass, nf_line source, const nf_value *value) {
    nf_reader *reader = pass->reader;
    if (nf_is_given(reader->options.solution))
        return nf_fail(pass, nf_missing_column(reader->options.solution, pass->at));
    if (reader->in_saved_state)
        nf_add_text(pass, source, NF_RECORD_SKIPPED);
    else
        nf_add_record(pass, source, NF_LAYOUT_DRAWN, value);
    reader->in_saved_state = false;
    reader->has_drawn = true;
    return NF_STEP_DONE;
}

/* Gathers the block at pass->at. A lone row may be the first of a double-spaced grid. */
static nf_step gather_block(nf_pass *pass, block *grid) {
    bool counted = pass->reader->line + 2 * (uint64_t)MOST_ROWS < pass->reader->counted_to;
    nf_step step = gather(pass, pass->at, counted ? COUNTED : USUAL, grid);
    if (step != NF_STEP_DONE || grid->count != 1 || grid->rows[0].width != 9)
        return step;
    step = gather(pass, pass->at, DOUBLE_SPACED, grid);
    bool is_one_grid = grid->count >= 3 && grid->count < 18;
    return step != NF_STEP_DONE || is_one_grid ? step : gather(pass, pass->at, USUAL, grid);
}

nf_step nf_read_drawn(nf_pass *pass) {
    block grid;
    if (gather_block(pass, &grid) == NF_STEP_WAIT)
        return NF_STEP_WAIT;
    int margin = 0, choices;
    while (margin < grid.count && is_hollow(&grid.rows[margin]))
        margin++;
    if (margin == grid.count || margin > 8)
        return NF_STEP_PASS;
    bool title;
    if (starts_with_title(pass, &grid, &title) == NF_STEP_WAIT)
        return NF_STEP_WAIT;
    int first = choose_first_row(&grid, margin, &choices);
    if (title || (first > 0 && choices == 1))
        return NF_STEP_PASS;

    size_t rows = 0;
    if (choices == 1 && grid.count > 18 && pass->reader->line >= pass->reader->counted_to &&
        count_run(pass, &grid, &rows, &grid.last) == NF_STEP_WAIT)
        return NF_STEP_WAIT;

    nf_value value;
    if (rows > 0) {
        nf_set_flaw(&value, nf_flaw_at(NF_FAULT_ROW_COUNT, pass->at, rows));
    } else if (choices == 1) {
        if (grid.count > 9)
            grid.last = grid.lines[8];
        read_cells(&grid, &value);
    } else {
        nf_set_flaw(&value, cut_damaged(&grid, margin, choices));
    }
    if (!nf_is_readable(&value) && !resembles_grid(&grid))
        return NF_STEP_PASS;
    value.text = (nf_slice){pass->at, grid.last.text.end};
    return add_grid(pass, (nf_line){value.text, grid.last.next}, &value);
}

/* Whether `row`, of under nine cells, is the start of a grid and not a title, count or rating. */
static bool is_cut_row(const nf_reader *reader, nf_line line, const nf_row *row) {
    nf_slice text = nf_trim(line.text);
    bool barred = nf_symbol_at(text.begin, text.end).class == NF_BAR;
    bool spread = row->spaced ? row->width >= 4 : row->width == 3 && nf_contains(text, " .");
    if (row->blank && (barred || (row->clues > 0 && (spread || nf_contains(text, "..")))))
        return true;
    /* A file of grids that stops in the middle of a line needs no other sign. */
    bool is_rating = nf_length(text) >= 3 && nf_length(text) <= 4 && text.end[-2] == '.';
    return reader->has_drawn && line.next == line.text.end && !is_rating &&
           (uint64_t)nf_small_number(text) != reader->records;
}

nf_step nf_read_cut_row(nf_pass *pass, nf_line line) {
    nf_row row, below;
    nf_line next;
    nf_read_row(line.text, &row);
    if (row.kind != NF_ROW_CELLS || row.width >= 9 || row.labelled || row.flaw.cause ||
        !is_cut_row(pass->reader, line, &row))
        return NF_STEP_PASS;
    nf_step step = next_row(pass, line.next, &next, &below);
    if (step == NF_STEP_WAIT)
        return NF_STEP_WAIT;
    if (step == NF_STEP_DONE && below.kind != NF_ROW_TEXT) /* it heads a grid, as a title does */
        return NF_STEP_PASS;
    nf_value value = {.text = line.text};
    nf_set_flaw(&value, nf_flaw_at(NF_FAULT_ROW_LENGTH, line.text.begin, row.width));
    return add_grid(pass, line, &value);
}
