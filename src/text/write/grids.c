/* Grids and pencil marks as text. */
#include <string.h>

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

void nf_write_answers(nf_text *text, const uint8_t *verdicts, const nf_grid *solutions,
                      size_t count) {
    enum { WORD_SIZE = 16, VERDICTS = NF_GAVE_UP + 1 };
    char words[VERDICTS][WORD_SIZE] = {{0}}; /* padded, so that one move copies any of them */
    size_t lengths[VERDICTS], longest = solutions ? NF_CELLS + 1 : WORD_SIZE;
    for (nf_verdict verdict = 0; verdict <= NF_GAVE_UP; verdict++) {
        lengths[verdict] = strlen(nf_verdict_name(verdict));
        memcpy(words[verdict], nf_verdict_name(verdict), lengths[verdict]);
        words[verdict][lengths[verdict]++] = '\n';
    }

    char *end = nf_extend(text, count < SIZE_MAX / longest ? count * longest : SIZE_MAX);
    if (!end)
        return;
    for (size_t i = 0; i < count; i++) {
        if (solutions && verdicts[i] == NF_UNIQUE) {
            spell_cells(end, solutions[i].cells);
            end[NF_CELLS] = '\n';
            end += NF_CELLS + 1;
        } else {
            memcpy(end, words[verdicts[i]], WORD_SIZE);
            end += lengths[verdicts[i]];
        }
    }
    text->length = (size_t)(end - text->bytes);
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
