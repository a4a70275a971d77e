#include "checks.h"

unsigned clues_of(const nf_grid *puzzle) {
    unsigned clues = 0;
    for (int cell = 0; cell < NF_CELLS; cell++)
        clues += puzzle->cells[cell] != 0;
    return clues;
}

bool is_unique(const nf_grid *puzzle) {
    nf_marks marks = marks_of(puzzle);
    return reference_count(&marks, 2, NULL) == 1;
}

static int partner(nf_clue_symmetry symmetry, int cell) {
    int transposed = cell % 9 * 9 + cell / 9, mirrored = cell + 8 - 2 * (cell % 9);
    int partners[] = {
        [NF_SYMMETRY_NONE] = cell,
        [NF_SYMMETRY_ROTATE180] = 80 - cell,
        [NF_SYMMETRY_ROTATE90] = mirrored % 9 * 9 + mirrored / 9,
        [NF_SYMMETRY_MIRROR] = mirrored,
        [NF_SYMMETRY_FLIP] = 80 - mirrored,
        [NF_SYMMETRY_DIAGONAL] = transposed,
    };
    return partners[symmetry];
}

void assert_minimal(const nf_grid *puzzle, nf_clue_symmetry symmetry) {
    for (int first = 0; first < NF_CELLS; first++) {
        nf_grid fewer = *puzzle;
        for (int cell = first; fewer.cells[cell]; cell = partner(symmetry, cell))
            fewer.cells[cell] = 0;
        if (puzzle->cells[first])
            assert_false(is_unique(&fewer));
    }
}

void assert_meets(const nf_request *request, const nf_grid *puzzle, const nf_grid *solution) {
    assert_true(nf_is_solution(puzzle, solution));
    assert_true(is_unique(puzzle));
    assert_in_range(clues_of(puzzle), request->min_clues,
                    request->max_clues ? request->max_clues : NF_CELLS);
    for (int cell = 0; cell < NF_CELLS; cell++)
        assert_int_equal(!puzzle->cells[cell], !puzzle->cells[partner(request->symmetry, cell)]);
    if (request->min_clues == 0)
        assert_minimal(puzzle, request->symmetry);
    if (!request->level && !request->min_rating && !request->max_rating)
        return;
    nf_rating rating;
    assert_ok(nf_rate(puzzle, NF_NO_MAXIMUM, NULL, &rating));
    assert_in_range(rating.er, request->min_rating,
                    request->max_rating ? request->max_rating : NF_BEYOND_SCALE);
    if (request->level)
        assert_string_equal(nf_level_name(rating.level), request->level);
}
