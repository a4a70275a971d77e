/* Each check finds the pattern on the board, and works out which candidates it rules out. */
#include "audit.h"

enum { ANY_ROLE = -1, ROWS = 0x1FF, COLUMNS = 0x1FF << 9, BOXES = 0x1FF << 18 };

typedef uint16_t ruled_out[NF_CELLS];

static const nf_part *part_at(const nf_step *step, int cell, int role) {
    for (uint32_t i = 0; i < step->part_count; i++)
        if (step->parts[i].cell == cell && (role == ANY_ROLE || step->parts[i].role == role))
            return &step->parts[i];
    return NULL;
}

static int count_role(const nf_step *step, int role) {
    int count = 0;
    for (int cell = 0; cell < NF_CELLS; cell++)
        count += part_at(step, cell, role) != NULL;
    return count;
}

static bool sees_every(const nf_step *step, int cell, int role) {
    for (uint32_t i = 0; i < step->part_count; i++)
        if (step->parts[i].role == role && !sees(cell, step->parts[i].cell))
            return false;
    return true;
}

/* The digits that have no place in `house` outside the parts, and are not placed there. */
static unsigned confined_to_parts(const nf_step *step, uint32_t house, int role, int other_role) {
    unsigned elsewhere = 0;
    for (int cell = 0; cell < NF_CELLS; cell++)
        if (lies_in(cell, house) && !part_at(step, cell, role) && !part_at(step, cell, other_role))
            elsewhere |= step->before.candidates[cell] | bit(step->before.placed.cells[cell]);
    return NF_ALL_DIGITS & ~elsewhere;
}

static int expected_size(nf_technique technique) {
    switch (technique) {
    case NF_DIRECT_HIDDEN_PAIR:
    case NF_NAKED_PAIR:
    case NF_HIDDEN_PAIR:
    case NF_X_WING:
    case NF_XY_WING:
    case NF_ALIGNED_PAIR:
        return 2;
    case NF_DIRECT_HIDDEN_TRIPLE:
    case NF_NAKED_TRIPLE:
    case NF_HIDDEN_TRIPLE:
    case NF_SWORDFISH:
    case NF_XYZ_WING:
    case NF_ALIGNED_TRIPLET:
        return 3;
    case NF_NAKED_QUAD:
    case NF_HIDDEN_QUAD:
    case NF_JELLYFISH:
        return 4;
    default:
        return 1;
    }
}

/* Singles are sets of one. */
static const char *check_set(const nf_step *step, bool hidden, ruled_out out) {
    int size = expected_size(step->technique);
    REQUIRE(size_of(step->digits) == size && count_role(step, NF_ROLE_MEMBER) == size);
    REQUIRE(size_of(step->base) == (step->technique != NF_NAKED_SINGLE));
    if (hidden)
        REQUIRE(within(step->digits,
                       confined_to_parts(step, step->base, NF_ROLE_MEMBER, NF_ROLE_MEMBER)));
    for (int cell = 0; cell < NF_CELLS; cell++) {
        if (part_at(step, cell, NF_ROLE_MEMBER)) {
            REQUIRE(!step->base || lies_in(cell, step->base));
            REQUIRE(hidden || within(step->before.candidates[cell], step->digits));
            out[cell] = NF_ALL_DIGITS & ~step->digits;
        } else if (!hidden && lies_in(cell, step->base)) {
            out[cell] = step->digits;
        }
    }
    return NULL;
}

static const char *check_hidden_single(const nf_step *step, ruled_out out) {
    int empty = 0;
    for (int cell = 0; cell < NF_CELLS; cell++)
        empty += lies_in(cell, step->base) && !step->before.placed.cells[cell];
    nf_form where = step->base & BOXES ? NF_FORM_IN_BOX : NF_FORM_IN_LINE;
    REQUIRE(step->form == (empty == 1 ? NF_FORM_LAST_CELL : where));
    return check_set(step, true, out);
}

/* Pointing and claiming are fish of one. */
static const char *check_fish(const nf_step *step, ruled_out out) {
    int size = expected_size(step->technique);
    REQUIRE(size_of(step->digits) == 1);
    REQUIRE(size_of(step->base) == size && size_of(step->cover) == size);
    if (size > 1)
        REQUIRE(within(step->base, ROWS) || within(step->base, COLUMNS));
    else if (step->technique == NF_POINTING || step->technique == NF_DIRECT_POINTING)
        REQUIRE(step->base & BOXES);
    else
        REQUIRE(step->cover & BOXES);
    REQUIRE(
        within(step->digits, confined_to_parts(step, step->base, NF_ROLE_MEMBER, NF_ROLE_MEMBER)));
    for (int cell = 0; cell < NF_CELLS; cell++) {
        if (lies_in(cell, step->base) && (step->before.candidates[cell] & step->digits))
            REQUIRE(lies_in(cell, step->cover));
        if (part_at(step, cell, ANY_ROLE))
            REQUIRE(lies_in(cell, step->base));
        if (lies_in(cell, step->cover) && !lies_in(cell, step->base))
            out[cell] = step->digits;
    }
    return NULL;
}

static const char *check_wing(const nf_step *step, ruled_out out) {
    REQUIRE(count_role(step, NF_ROLE_PIVOT) == 1 && count_role(step, NF_ROLE_WING) == 2);
    REQUIRE(size_of(step->digits) == 1);
    unsigned pivot = 0, wings = 0;
    for (uint32_t i = 0; i < step->part_count; i++) {
        unsigned candidates = step->before.candidates[step->parts[i].cell];
        if (step->parts[i].role == NF_ROLE_PIVOT) {
            pivot = candidates;
        } else {
            REQUIRE(size_of(candidates) == 2 && (candidates & step->digits));
            REQUIRE(sees_every(step, step->parts[i].cell, NF_ROLE_PIVOT));
            wings |= candidates;
        }
    }
    REQUIRE(size_of(pivot) == expected_size(step->technique) && within(pivot, wings));
    for (int cell = 0; cell < NF_CELLS; cell++)
        if (sees_every(step, cell, NF_ROLE_WING) &&
            (!(pivot & step->digits) || sees_every(step, cell, NF_ROLE_PIVOT)))
            out[cell] = step->digits;
    return NULL;
}

/* Types 3 and 4, which work inside the house `base`. */
static const char *check_extras_in_house(const nf_step *step, unsigned extras, ruled_out out) {
    unsigned set = step->set_digits;
    REQUIRE(size_of(step->base) == 1);
    REQUIRE(size_of(set) == count_role(step, NF_ROLE_HELPER) + 1);
    if (step->form == NF_FORM_TYPE_3_NAKED) {
        REQUIRE(within(extras, set));
    } else {
        REQUIRE(count_role(step, NF_ROLE_EXTRA) == 2 && !(extras & set));
        REQUIRE(within(set, confined_to_parts(step, step->base, NF_ROLE_EXTRA, NF_ROLE_HELPER)));
    }
    for (int cell = 0; cell < NF_CELLS; cell++) {
        const nf_part *extra = part_at(step, cell, NF_ROLE_EXTRA);
        bool helper = part_at(step, cell, NF_ROLE_HELPER);
        REQUIRE(lies_in(cell, step->base) || !(extra || helper));
        if (step->form == NF_FORM_TYPE_3_NAKED) {
            REQUIRE(!helper || within(step->before.candidates[cell], set));
            out[cell] = lies_in(cell, step->base) && !extra && !helper ? set : 0;
        } else if (helper) {
            out[cell] = NF_ALL_DIGITS & ~set;
        } else if (extra && step->form == NF_FORM_TYPE_4) {
            out[cell] = NF_ALL_DIGITS & ~set & ~extra->digits;
        }
    }
    return NULL;
}

/* What follows once some EXTRA's digit is known to be true. */
static const char *check_extras(const nf_step *step, ruled_out out) {
    unsigned extras = 0;
    for (uint32_t i = 0; i < step->part_count; i++)
        extras |= step->parts[i].role == NF_ROLE_EXTRA ? step->parts[i].digits : 0;
    if (step->form != NF_FORM_TYPE_1 && step->form != NF_FORM_TYPE_2)
        return check_extras_in_house(step, extras, out);
    REQUIRE(step->form == NF_FORM_TYPE_1 ? count_role(step, NF_ROLE_EXTRA) == 1
                                         : size_of(extras) == 1);
    for (int cell = 0; cell < NF_CELLS; cell++) {
        if (step->form == NF_FORM_TYPE_1 && part_at(step, cell, NF_ROLE_EXTRA))
            out[cell] = NF_ALL_DIGITS & ~extras;
        if (step->form == NF_FORM_TYPE_2 && sees_every(step, cell, NF_ROLE_EXTRA))
            out[cell] = extras;
    }
    return NULL;
}

static const char *check_loop(const nf_step *step, ruled_out out) {
    int length = count_role(step, NF_ROLE_MEMBER) + count_role(step, NF_ROLE_EXTRA);
    REQUIRE(size_of(step->digits) == 2 && length >= 4 && length % 2 == 0);
    uint32_t touched[2] = {0};
    for (int i = 0; i < length; i++) {
        const nf_part *part = &step->parts[i];
        unsigned candidates = step->before.candidates[part->cell];
        REQUIRE(within(step->digits, candidates));
        REQUIRE((candidates & ~step->digits) == (part->role == NF_ROLE_EXTRA ? part->digits : 0));
        REQUIRE(sees(part->cell, step->parts[(i + 1) % length].cell));
        REQUIRE(!lies_in(part->cell, touched[i % 2]));
        touched[i % 2] |= houses_of(part->cell);
    }
    REQUIRE(touched[0] == touched[1]);
    return check_extras(step, out);
}

static const char *check_grave(const nf_step *step, ruled_out out) {
    int places[NF_HOUSES][10] = {0};
    for (int cell = 0; cell < NF_CELLS; cell++) {
        const nf_part *extra = part_at(step, cell, NF_ROLE_EXTRA);
        unsigned rest = step->before.candidates[cell] & ~(extra ? extra->digits : 0U);
        REQUIRE(size_of(rest) == (step->before.placed.cells[cell] ? 0 : 2));
        for (int house = 0; house < NF_HOUSES; house++)
            for (int digit = 1; digit <= 9; digit++)
                places[house][digit] += lies_in(cell, 1U << house) && (rest & bit(digit));
    }
    for (int house = 0; house < NF_HOUSES; house++)
        for (int digit = 1; digit <= 9; digit++)
            REQUIRE(places[house][digit] == 0 || places[house][digit] == 2);
    return check_extras(step, out);
}

static bool way_survives(const nf_step *step, const int *cells, const int *digits, int size) {
    unsigned used = 0;
    for (int i = 0; i < size; i++) {
        if (!(step->before.candidates[cells[i]] & bit(digits[i])))
            return false;
        for (int j = 0; j < i; j++)
            if (digits[i] == digits[j] && sees(cells[i], cells[j]))
                return false;
        used |= bit(digits[i]);
    }
    for (uint32_t i = 0; i < step->part_count; i++)
        if (step->parts[i].role == NF_ROLE_EXCLUDER &&
            within(step->before.candidates[step->parts[i].cell], used))
            return false;
    return true;
}

static const char *check_exclusion(const nf_step *step, ruled_out out) {
    REQUIRE(count_role(step, NF_ROLE_MEMBER) == expected_size(step->technique));
    int cells[NF_CELLS], size = 0;
    for (int cell = 0; cell < NF_CELLS; cell++) {
        REQUIRE(!part_at(step, cell, NF_ROLE_EXCLUDER) || sees_every(step, cell, NF_ROLE_MEMBER));
        if (part_at(step, cell, NF_ROLE_MEMBER)) {
            cells[size++] = cell;
            out[cell] = NF_ALL_DIGITS;
        }
    }
    REQUIRE(size <= 3);
    for (int way = 0; way < 9 * 9 * 9; way++) {
        int digits[3] = {way % 9 + 1, way / 9 % 9 + 1, way / 81 + 1};
        if (way_survives(step, cells, digits, size))
            for (int i = 0; i < size; i++)
                out[cells[i]] &= ~bit(digits[i]);
    }
    return NULL;
}

static const char *check_technique(const nf_step *step, ruled_out out) {
    switch (step->technique) {
    case NF_HIDDEN_SINGLE:
        return check_hidden_single(step, out);
    case NF_NAKED_SINGLE:
    case NF_NAKED_PAIR:
    case NF_NAKED_TRIPLE:
    case NF_NAKED_QUAD:
        return check_set(step, false, out);
    case NF_DIRECT_HIDDEN_PAIR:
    case NF_DIRECT_HIDDEN_TRIPLE:
    case NF_HIDDEN_PAIR:
    case NF_HIDDEN_TRIPLE:
    case NF_HIDDEN_QUAD:
        return check_set(step, true, out);
    case NF_DIRECT_POINTING:
    case NF_DIRECT_CLAIMING:
    case NF_POINTING:
    case NF_CLAIMING:
    case NF_X_WING:
    case NF_SWORDFISH:
    case NF_JELLYFISH:
        return check_fish(step, out);
    case NF_XY_WING:
    case NF_XYZ_WING:
        return check_wing(step, out);
    case NF_UNIQUE_LOOP:
        return check_loop(step, out);
    case NF_BUG:
        return check_grave(step, out);
    case NF_ALIGNED_PAIR:
    case NF_ALIGNED_TRIPLET:
        return check_exclusion(step, out);
    default:
        return "the technique is a pattern";
    }
}

/* With `out` gone, a direct step's digit has one place in the target, and a single's cell has one
 * candidate. */
static const char *check_placing(const nf_step *step, const ruled_out out) {
    unsigned digit = bit(step->placed_digit);
    if (step->technique == NF_HIDDEN_SINGLE || step->technique == NF_NAKED_SINGLE) {
        REQUIRE((step->before.candidates[step->placed_cell] & ~out[step->placed_cell]) == digit);
        REQUIRE(part_at(step, step->placed_cell, NF_ROLE_MEMBER));
        return NULL;
    }
    REQUIRE(size_of(step->target) == 1 && lies_in(step->placed_cell, step->target));
    for (int cell = 0; cell < NF_CELLS; cell++)
        if (lies_in(cell, step->target) && cell != step->placed_cell)
            REQUIRE(!(step->before.candidates[cell] & ~out[cell] & digit));
    return NULL;
}

const char *audit_pattern(const nf_step *step) {
    ruled_out out = {0};
    const char *fault = check_technique(step, out);
    if (fault)
        return fault;
    for (int cell = 0; cell < NF_CELLS; cell++)
        REQUIRE(within(step->removed[cell], out[cell]));
    return step->placed_digit ? check_placing(step, out) : NULL;
}

const char *audit_step(const nf_step *step) {
    const uint16_t *candidates = step->before.candidates;
    bool removes = false;
    for (int cell = 0; cell < NF_CELLS; cell++) {
        REQUIRE(within(step->removed[cell], candidates[cell]));
        removes |= step->removed[cell] != 0;
    }
    REQUIRE(removes != (step->placed_digit != 0));
    REQUIRE(removes || (candidates[step->placed_cell] & bit(step->placed_digit)));
    REQUIRE(step->part_count <= NF_MAX_PARTS);
    for (uint32_t i = 0; i < step->part_count; i++) {
        const nf_part *part = &step->parts[i];
        REQUIRE(part->cell < NF_CELLS && part_at(step, part->cell, ANY_ROLE) == part);
        REQUIRE(part->digits && within(part->digits, candidates[part->cell]));
    }
    return step->branch_count > 0 ? audit_chains(step) : audit_pattern(step);
}
