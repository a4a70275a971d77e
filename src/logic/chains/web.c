#include "logic/chains/web.h"

#include <string.h>

static void add_candidate(nf_web *web, int cell, int digit) {
    const nf_address *address = &nf_address_of[cell];
    nf_candidate *candidate = &web->candidates[web->count];
    candidate->digit = (uint8_t)digit;
    for (int kind = 0; kind < 4; kind++) {
        int unit = kind == 0 ? cell : nf_house_unit(address->house[kind - 1], digit);
        int position = kind == 0 ? digit : address->position[kind - 1];
        candidate->units[kind] = (uint16_t)unit;
        candidate->bits[kind] = (uint16_t)(1U << position);
        web->members[unit][position] = (uint16_t)web->count;
    }
    web->count++;
}

static void link_candidate(nf_web *web, const nf_units *units, int index) {
    nf_candidate *candidate = &web->candidates[index];
    nf_set *rivals = &web->rivals[index], *house_rivals = &web->house_rivals[index];
    NF_FOR_LANES(web->lanes, (rivals->lanes[lane] = house_rivals->lanes[lane] = (nf_halves){0, 0}));
    int count = 0;
    for (int kind = 0; kind < 4; kind++) {
        int unit = candidate->units[kind];
        unsigned own = candidate->bits[kind];
        unsigned listed = kind < 2 ? own : 07U << nf_lowest(own) / 3 * 3; /* the box came first */
        for (unsigned others = units->masks[unit] & ~listed; others; others &= others - 1) {
            int rival = nf_first_member(web, unit, others);
            candidate->rivals[count++] = (uint16_t)rival;
            nf_set_add(kind == 0 ? rivals : house_rivals, (unsigned)rival);
        }
        if (kind == 0)
            candidate->rivals_in_cell = (uint8_t)count;
    }
    candidate->rival_count = (uint8_t)count;
}

void nf_web_build(nf_web *web, const nf_units *units) {
    web->count = 0;
    for (int cell = 0; cell < NF_CELLS; cell++)
        for (unsigned digits = units->digits[cell]; digits; digits &= digits - 1)
            add_candidate(web, cell, nf_lowest(digits));
    web->lanes = web->count <= 256 ? 2 : (web->count + 127) / 128;
    for (int index = 0; index < web->count; index++)
        link_candidate(web, units, index);
    for (int index = 0; index < web->count; index++)
        nf_set_unite(&web->rivals[index], &web->house_rivals[index], web->lanes);
}

typedef uint16_t eight_masks __attribute__((vector_size(16)));

/* Tests eight units at a time. Each that passes keeps a bit of its own, and a product sums them. */
int nf_list_twofold_units(const nf_units *units, uint16_t list[NF_UNITS]) {
    int count = 0;
    for (int first = 0; first < NF_UNITS; first += 64) {
        uint64_t twofold = 0;
        for (int i = 0; i < 64 && first + i < NF_UNITS; i += 8) {
            eight_masks masks;
            memcpy(&masks, &units->masks[first + i], sizeof masks);
            masks &= masks - 1;
            eight_masks passes = (eight_masks)((masks != 0) & ((masks & (masks - 1)) == 0));
            nf_halves bits = (nf_halves)(passes & (eight_masks){1, 2, 4, 8, 16, 32, 64, 128});
            twofold |= (bits[0] | bits[1]) * 0x0001000100010001U >> 48 << i;
        }
        for (; twofold; twofold &= twofold - 1)
            list[count++] = (uint16_t)(first + __builtin_ctzll(twofold));
    }
    return count;
}
