#include "generate/orbits.h"

#include "core/geometry.h"

static int image_of(nf_clue_symmetry symmetry, int cell) {
    int row = nf_row_of(cell), column = nf_column_of(cell);
    switch (symmetry) {
    case NF_SYMMETRY_ROTATE180:
        return (8 - row) * 9 + 8 - column;
    case NF_SYMMETRY_ROTATE90:
        return column * 9 + 8 - row;
    case NF_SYMMETRY_MIRROR:
        return row * 9 + 8 - column;
    case NF_SYMMETRY_FLIP:
        return (8 - row) * 9 + column;
    case NF_SYMMETRY_DIAGONAL:
        return column * 9 + row;
    default:
        return cell;
    }
}

void nf_orbits_of(nf_clue_symmetry symmetry, nf_orbits *orbits) {
    bool seen[NF_CELLS] = {false};
    orbits->count = 0;
    for (int first = 0; first < NF_CELLS; first++) {
        nf_orbit orbit = {0};
        for (int cell = first; !seen[cell]; cell = image_of(symmetry, cell)) {
            seen[cell] = true;
            orbit.cells[orbit.size++] = (uint8_t)cell;
        }
        if (orbit.size > 0)
            orbits->list[orbits->count++] = orbit;
    }
}
