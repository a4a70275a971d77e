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

static void draw_in_colour(nf_text *text, const char *drawing, size_t length,
                           const nf_grid *clues) {
    static const char bold[] = "\033[1m", cyan[] = "\033[36m", plain[] = "\033[0m";
    const uint8_t *clue = clues->cells;
    for (size_t at = 0; at < length; at++) {
        bool digit = drawing[at] >= '1' && drawing[at] <= '9';
        if (digit)
            nf_put(text, *clue ? bold : cyan);
        nf_put_char(text, drawing[at]);
        if (digit)
            nf_put(text, plain);
        clue += digit || drawing[at] == '.';
    }
}

#define RULE "+-------+-------+-------+\n"
#define ROW "| . . . | . . . | . . . |\n"
#define BAND RULE ROW ROW ROW
static const char frame[] = BAND BAND BAND RULE;
enum { FRAME_WIDTH = sizeof RULE - 1, FRAME_SIZE = sizeof frame - 1 };

/* Spacing all the cells out at once vectorises, and leaves one short copy for each run of three. */
static inline void fill_frame(char *restrict drawing, const nf_grid *grid) {
    char spaced[2 * NF_CELLS];
    for (size_t cell = 0; cell < NF_CELLS; cell++) {
        spaced[2 * cell] = symbol_of(grid->cells[cell]);
        spaced[2 * cell + 1] = ' ';
    }
#pragma GCC unroll 13
    for (size_t at = 0; at < FRAME_SIZE; at += FRAME_WIDTH)
        memcpy(drawing + at, frame + at, FRAME_WIDTH);
#pragma GCC unroll 27
    for (size_t run = 0; run < 27; run++) {
        size_t row = run / 3;
        memcpy(drawing + FRAME_WIDTH * (1 + row + row / 3) + 2 + 8 * (run % 3), spaced + 6 * run,
               6);
    }
}

void nf_draw_grid(nf_text *text, const nf_grid *grid, const nf_grid *clues) {
    char uncoloured[FRAME_SIZE];
    char *drawing = clues ? uncoloured : nf_extend(text, FRAME_SIZE);
    if (drawing)
        fill_frame(drawing, grid);
    if (clues)
        draw_in_colour(text, uncoloured, FRAME_SIZE, clues);
}
