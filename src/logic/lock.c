#include "logic/lock.h"

#include <string.h>

#include "logic/techniques.h"

static uint32_t houses_of_units(const uint16_t *units, int count) {
    uint32_t houses = 0;
    for (int i = 0; i < count; i++)
        if (units[i] >= NF_CELLS)
            houses |= 1U << nf_house_of_unit(units[i]);
    return houses;
}

/* Adds the candidates at `positions` of `unit` to a table of digits by cell. */
static void mark_candidates(uint16_t digits[NF_CELLS], int unit, unsigned positions) {
    for (; positions; positions &= positions - 1) {
        int position = nf_lowest(positions);
        digits[nf_cell_in_unit(unit, position)] |= 1U << nf_digit_in_unit(unit, position);
    }
}

void nf_describe_lock(const nf_units *units, const nf_lock *lock, nf_step *step) {
    uint16_t members[NF_CELLS] = {0};
    for (int i = 0; i < lock->size; i++) {
        mark_candidates(members, lock->base[i], units->masks[lock->base[i]]);
        mark_candidates(step->removed, lock->cover[i],
                        units->masks[lock->cover[i]] & ~lock->in_cover);
    }
    nf_begin_step(step, lock->technique, 0);
    for (int cell = 0; cell < NF_CELLS; cell++) {
        if (members[cell]) {
            nf_add_part(step, cell, NF_ROLE_MEMBER, members[cell]);
            step->digits |= members[cell];
        }
    }
    uint32_t base = houses_of_units(lock->base, lock->size);
    uint32_t cover = houses_of_units(lock->cover, lock->size);
    step->base = base ? base : cover; /* a naked set's base units are cells */
    step->cover = base ? cover : 0;
}

void nf_make_direct(nf_step *step, nf_technique technique, int house, int position, int digit) {
    memset(step->removed, 0, sizeof step->removed);
    nf_begin_step(step, technique, step->digits);
    step->target = 1U << house;
    nf_place(step, nf_cells_of_house[house][position], digit);
}

typedef struct subset_search {
    const uint16_t *masks;
    int width, found;
    uint16_t *subsets;
} subset_search;

/* Picks the highest member first, which lists the subsets in ascending order. */
static void extend_subset(subset_search *search, unsigned eligible, int missing, unsigned chosen,
                          unsigned bits) {
    for (unsigned left = eligible; left; left &= left - 1) {
        unsigned member = left & -left, lower = eligible & (member - 1);
        unsigned together = bits | search->masks[nf_lowest(left)];
        if (nf_bits_in[together] > search->width || nf_bits_in[lower] < missing - 1)
            continue;
        if (missing > 1)
            extend_subset(search, lower, missing - 1, chosen | member, together);
        else if (nf_bits_in[together] == search->width)
            search->subsets[search->found++] = (uint16_t)(chosen | member);
    }
}

int nf_list_subsets(const uint16_t masks[9], unsigned eligible, int count, int width,
                    uint16_t subsets[NF_MAX_SUBSETS]) {
    subset_search search = {masks, width, 0, subsets};
    extend_subset(&search, eligible, count, 0, 0);
    return search.found;
}

int nf_list_tight_subsets(const uint16_t masks[9], int size, uint16_t subsets[NF_MAX_SUBSETS]) {
    unsigned eligible = 0;
    for (int i = 0; i < 9; i++)
        eligible |= (unsigned)(nf_bits_in[masks[i]] - 2U <= size - 2U) << i;
    return nf_bits_in[eligible] < size ? 0 : nf_list_subsets(masks, eligible, size, size, subsets);
}
