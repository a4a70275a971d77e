/* XY-Wing and XYZ-Wing. A pivot sees wings {x,z} and {y,z}. If it is x or y, one wing is z; and an
 * XYZ pivot may be z itself. So z is false in any cell that sees every z of the pattern. */
#include "logic/techniques.h"

static bool try_wings(const nf_board *board, nf_technique technique, int pivot, int first,
                      int second, nf_step *step) {
    const uint16_t *digits = board->units.digits;
    unsigned shared = digits[first] & digits[second], apart = digits[first] ^ digits[second];
    bool with_z = technique == NF_XYZ_WING;
    if (!nf_is_single(shared) || digits[pivot] != (with_z ? apart | shared : apart))
        return false;
    nf_cells victims = board->planes[nf_lowest(shared)] & nf_peers[first] & nf_peers[second];
    if (with_z)
        victims &= nf_peers[pivot];
    if (!nf_any_cell(victims))
        return false;
    nf_begin_step(step, technique, shared);
    nf_add_part(step, pivot, NF_ROLE_PIVOT, digits[pivot]);
    nf_add_part(step, first, NF_ROLE_WING, digits[first]);
    nf_add_part(step, second, NF_ROLE_WING, digits[second]);
    nf_remove(step, board, victims, shared);
    return true;
}

bool nf_find_wing(const nf_board *board, nf_technique technique, nf_changes changes,
                  nf_step *step) {
    (void)changes;
    nf_cells pivots = technique == NF_XY_WING ? board->with_two : board->with_three;
    while (nf_any_cell(pivots)) {
        int pivot = nf_take_cell(&pivots);
        nf_tally sharing = {NF_NO_CELLS, NF_NO_CELLS};
        for (unsigned digits = board->units.digits[pivot]; digits; digits &= digits - 1) {
            sharing.several |= sharing.some & board->planes[nf_lowest(digits)];
            sharing.some |= board->planes[nf_lowest(digits)];
        }
        nf_cells suitable =
            technique == NF_XY_WING ? sharing.some ^ sharing.several : sharing.several;
        suitable &= board->with_two & nf_peers[pivot];
        if (!nf_several_cells(suitable))
            continue;
        uint8_t wings[NF_PEERS];
        int count = nf_list_peers(pivot, suitable, wings);
        for (int i = 0; i < count; i++)
            for (int j = i + 1; j < count; j++)
                if (try_wings(board, technique, pivot, wings[i], wings[j], step))
                    return true;
    }
    return false;
}
