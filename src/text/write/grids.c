/* Grids and pencil marks as text. */
#include "core/geometry.h"
#include "text/write/text.h"

static inline char symbol_of(uint8_t digit) {
    return (char)(digit ? '0' + digit : '.');
}

/* Apart from its caller so that `restrict` lets the 80 cells become five vectors. */
static inline void spell_cells(char *restrict line, const uint8_t *restrict cells) {
    for (int cell = 0; cell < NF_CELLS - 1; cell++)
        line[cell] = symbol_of(cells[cell]);
    line[NF_CELLS - 1] = symbol_of(cells[NF_CELLS - 1]);
}

void nf_write_grid(nf_text *text, const nf_grid *grid) {
    char *line = nf_extend(text, NF_CELLS);
    if (line)
        spell_cells(line, grid->cells);
}

void nf_write_marks(nf_text *text, const nf_marks *marks) {
    char *line = nf_extend(text, 9 * (size_t)NF_CELLS);
    for (int cell = 0; line && cell < NF_CELLS; cell++)
        for (uint8_t digit = 1; digit <= 9; digit++)
            *line++ = symbol_of(marks->cells[cell] & nf_digit_bit(digit) ? digit : 0);
}

static void draw_cell(nf_text *text, const nf_grid *grid, const nf_grid *clues, int cell) {
    static const char bold[] = "\033[1m", cyan[] = "\033[36m", plain[] = "\033[0m";
    bool styled = clues && grid->cells[cell];
    if (styled)
        nf_write_string(text, clues->cells[cell] ? bold : cyan);
    nf_write_char(text, symbol_of(grid->cells[cell]));
    if (styled)
        nf_write_string(text, plain);
}

void nf_draw_grid(nf_text *text, const nf_grid *grid, const nf_grid *clues) {
    static const char rule[] = "+-------+-------+-------+\n";
    for (int cell = 0; cell < NF_CELLS; cell++) {
        if (cell % 27 == 0)
            nf_write_string(text, rule);
        if (cell % 3 == 0)
            nf_write_string(text, "| ");
        draw_cell(text, grid, clues, cell);
        nf_write_string(text, nf_column_of(cell) == 8 ? " |\n" : " ");
    }
    nf_write_string(text, rule);
}
