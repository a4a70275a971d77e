/* Whether the grids on one line belong together, as a puzzle does with its minimal or minlex form,
 * or are separate puzzles that have lost the line breaks between them. */
#include "core/geometry.h"
#include "reader.h"

static bool has_clues_of(const nf_grid *grid, const nf_grid *part) {
    for (int cell = 0; cell < NF_CELLS; cell++)
        if (part->cells[cell] && part->cells[cell] != grid->cells[cell])
            return false;
    return true;
}

/* A number that no symmetry changes, and that unrelated puzzles almost never share. */
static uint32_t fingerprint(const nf_grid *grid) {
    uint32_t rows[9] = {0}, columns[9] = {0}, boxes[9] = {0}, digits[10] = {0}, sum = 0;
    for (int cell = 0; cell < NF_CELLS; cell++) {
        bool clue = grid->cells[cell] != 0;
        rows[nf_row_of(cell)] += clue;
        columns[nf_column_of(cell)] += clue;
        boxes[nf_box_of(cell)] += clue;
        digits[grid->cells[cell]]++;
    }
    for (int cell = 0; cell < NF_CELLS; cell++) {
        uint32_t row = rows[nf_row_of(cell)], column = columns[nf_column_of(cell)];
        uint32_t traits = row * column << 24 | (row + column) << 16 | boxes[nf_box_of(cell)] << 8 |
                          digits[grid->cells[cell]];
        traits *= 0x9E3779B1U;
        sum += grid->cells[cell] ? traits ^ traits >> 15 : 0;
    }
    return sum;
}

bool nf_refuse_crowded(nf_reader *reader, nf_slice line, nf_value *puzzle) {
    enum { MOST_GLUED = NF_CELLS + 9 }; /* with a rating or a solution that ended the line before */
    if (puzzle->kind != NF_VALUE_PUZZLE)
        return false;
    const nf_grid *own = &puzzle->puzzle.grid;
    for (nf_word word; nf_next_word(&line, &word);) {
        size_t length = nf_length(word.text);
        if (length < NF_CELLS || length > NF_CELLS + MOST_GLUED || word.blanks == 0)
            continue;
        nf_value other;
        nf_slice last = {word.text.end - NF_CELLS, word.text.end};
        nf_read_value(last, &other);
        const nf_grid *grid = &other.puzzle.grid;
        if (other.kind != NF_VALUE_PUZZLE || nf_claim_of(NF_ROLE_NONE, &other) != NF_CLAIM_BLANKS ||
            has_clues_of(grid, own) || has_clues_of(own, grid))
            continue;
        /* Neighbours in a sorted list can share a fingerprint, so one mismatch ends the trust. */
        if (reader->crowded || fingerprint(grid) != fingerprint(own)) {
            nf_set_flaw(puzzle, nf_flaw_at(NF_FAULT_CROWDED, last.begin, 0));
            reader->crowded = true;
            return true;
        }
    }
    return false;
}
