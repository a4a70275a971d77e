/* Pointing and claiming. A box and a line share three cells. If one of the two houses needs a digit
 * in those cells, the other cannot have it anywhere else. */
#include "logic/lock.h"
#include "logic/techniques.h"

/* The digits of each third of each line, for the rows or for the columns. */
typedef struct thirds {
    uint16_t digits[9][3];
    uint16_t pointing[9][3], claiming[9][3];
    unsigned any_pointing, any_claiming;
} thirds;

static inline void survey(const nf_units *units, int line_gap, int cell_gap, thirds *lines) {
    for (int line = 0; line < 9; line++) {
        for (int third = 0; third < 3; third++) {
            const uint16_t *cells = &units->digits[line * line_gap + 3 * third * cell_gap];
            lines->digits[line][third] = cells[0] | cells[cell_gap] | cells[2 * cell_gap];
        }
    }
    lines->any_pointing = lines->any_claiming = 0;
    for (int first = 0; first < 9; first += 3) {
        uint16_t(*chute)[3] = &lines->digits[first];
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                unsigned rest_of_line = chute[i][(j + 1) % 3] | chute[i][(j + 2) % 3];
                unsigned rest_of_box = chute[(i + 1) % 3][j] | chute[(i + 2) % 3][j];
                unsigned locked = chute[i][j] & (rest_of_line ^ rest_of_box);
                lines->any_pointing |= lines->pointing[first + i][j] = locked & rest_of_line;
                lines->any_claiming |= lines->claiming[first + i][j] = locked & rest_of_box;
            }
        }
    }
}

/* Appends a lock for each of `digits` in the given third of a line. */
static nf_lock *add_locks(nf_lock *next, nf_technique technique, int line, int third,
                          unsigned digits) {
    bool is_row = line < NF_FIRST_COLUMN;
    int box = nf_address_of[nf_cells_of_house[line][3 * third]].house[0];
    uint16_t in_line = 07 << 3 * third, in_box = is_row ? 07 << line % 3 * 3 : 0111 << line % 3;
    for (; digits; digits &= digits - 1) {
        uint16_t box_unit = nf_house_unit(box, nf_lowest(digits));
        uint16_t line_unit = nf_house_unit(line, nf_lowest(digits));
        *next++ = technique == NF_POINTING
                      ? (nf_lock){NF_POINTING, 1, {box_unit}, {line_unit}, in_box, in_line}
                      : (nf_lock){NF_CLAIMING, 1, {line_unit}, {box_unit}, in_line, in_box};
    }
    return next;
}

static nf_lock *add_pointing(nf_lock *next, const thirds *lines, int first_line) {
    for (int box = 0; box < 9 && lines->any_pointing; box++) {
        int chute = first_line == NF_FIRST_ROW ? box / 3 : box % 3;
        int third = first_line == NF_FIRST_ROW ? box % 3 : box / 3;
        for (int line = 3 * chute; line < 3 * chute + 3; line++)
            if (lines->pointing[line][third])
                next = add_locks(next, NF_POINTING, first_line + line, third,
                                 lines->pointing[line][third]);
    }
    return next;
}

static nf_lock *add_claiming(nf_lock *next, const thirds *lines, int first_line) {
    for (int line = 0; line < 9 && lines->any_claiming; line++)
        for (int third = 0; third < 3; third++)
            if (lines->claiming[line][third])
                next = add_locks(next, NF_CLAIMING, first_line + line, third,
                                 lines->claiming[line][third]);
    return next;
}

int nf_list_intersections(const nf_units *units, nf_lock locks[NF_MAX_INTERSECTIONS]) {
    thirds rows, columns;
    survey(units, 9, 1, &rows);
    survey(units, 1, 9, &columns);
    nf_lock *next = add_pointing(locks, &columns, NF_FIRST_COLUMN);
    next = add_pointing(next, &rows, NF_FIRST_ROW);
    next = add_claiming(next, &columns, NF_FIRST_COLUMN);
    next = add_claiming(next, &rows, NF_FIRST_ROW);
    return (int)(next - locks);
}

bool nf_find_intersection(const nf_board *board, nf_technique technique, nf_changes changes,
                          nf_step *step) {
    (void)technique, (void)changes;
    nf_lock locks[NF_MAX_INTERSECTIONS];
    if (nf_list_intersections(&board->units, locks) == 0)
        return false;
    nf_describe_lock(&board->units, &locks[0], step);
    return true;
}

/* The houses of the base's kind meet the cover at the same positions as the base does. */
static bool leaves_single(const nf_board *board, const nf_lock *lock, nf_step *step) {
    int base = nf_house_of_unit(lock->base[0]), cover = nf_house_of_unit(lock->cover[0]);
    int digit = nf_digit_in_unit(lock->base[0], 0);
    int kind = base >= NF_FIRST_BOX ? 0 : base < NF_FIRST_COLUMN ? 1 : 2;
    for (int third = 0; third < 3; third++) {
        int position = 3 * third + (kind == 0 ? 0 : third); /* a box's diagonal meets every line */
        int house = nf_address_of[nf_cells_of_house[cover][position]].house[kind];
        unsigned outside = board->units.places[house][digit] & ~lock->in_base;
        if (nf_is_single(outside)) {
            nf_describe_lock(&board->units, lock, step);
            nf_make_direct(step, kind == 0 ? NF_DIRECT_POINTING : NF_DIRECT_CLAIMING, house,
                           nf_lowest(outside), digit);
            return true;
        }
    }
    return false;
}

bool nf_find_direct_intersection(const nf_board *board, nf_technique technique, nf_changes changes,
                                 nf_step *step) {
    (void)technique, (void)changes;
    nf_lock locks[NF_MAX_INTERSECTIONS];
    int count = nf_list_intersections(&board->units, locks);
    for (int i = 0; i < count; i++)
        if (leaves_single(board, &locks[i], step))
            return true;
    return false;
}
