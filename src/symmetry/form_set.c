/* A hash set of whole forms.
 *
 * Forms are packed into 41 bytes and appended to blocks that never move. Only the index is rebuilt
 * as the set grows: 4 bytes a slot, at most three quarters full, so at worst 16 bytes a form while
 * the old index and the new one both exist.
 *
 * In an index of 2^k slots, the low k bits of a slot are 1 + the number of its form, or 0 if it is
 * empty. The bits above come from the hash, and spare most mismatches a look at the form. */
#include <stdlib.h>
#include <string.h>

#include "core/geometry.h"
#include "core/random.h"
#include "ninefold/symmetry.h"

enum {
    PACKED_WORDS = 5,
    FORMS_PER_BLOCK = 1024,
    FIRST_SLOT_COUNT = 2048,
    LOOKAHEAD = 16 /* slots fetched at once, so that their cache misses overlap */
};

#define MAX_FORMS ((size_t)1 << 31)

typedef struct __attribute__((packed)) packed_form {
    uint64_t words[PACKED_WORDS]; /* cells 0 to 39 in the low nibbles, 40 to 79 in the high */
    uint8_t last_cell;
} packed_form;

struct nf_form_set {
    size_t size, slot_count;
    uint32_t *slots;
    packed_form **blocks;
};

static packed_form pack(const nf_grid *form) {
    uint64_t cells[2 * PACKED_WORDS];
    memcpy(cells, form->cells, sizeof cells);
    packed_form packed = {.last_cell = form->cells[NF_CELLS - 1]};
    for (int i = 0; i < PACKED_WORDS; i++)
        packed.words[i] = cells[i] | cells[PACKED_WORDS + i] << 4;
    return packed;
}

static packed_form *form_at(const nf_form_set *set, size_t number) {
    return &set->blocks[number / FORMS_PER_BLOCK][number % FORMS_PER_BLOCK];
}

/* Hashes a form, and starts to fetch the slot where the search for it will begin. */
static uint64_t hash_ahead(const nf_form_set *set, const packed_form *form) {
    uint64_t hash = nf_mix(form->last_cell);
    for (int i = 0; i < PACKED_WORDS; i++)
        hash = nf_mix(hash ^ form->words[i]);
    __builtin_prefetch(&set->slots[hash & (set->slot_count - 1)]);
    return hash;
}

static uint32_t tag_of(const nf_form_set *set, uint64_t hash) {
    return (uint32_t)(hash >> 32) & ~(uint32_t)(set->slot_count - 1);
}

/* The slot that holds `form`, or else the empty one where it belongs. */
static uint32_t *find_slot(const nf_form_set *set, const packed_form *form, uint64_t hash) {
    uint32_t mask = (uint32_t)(set->slot_count - 1), tag = tag_of(set, hash);
    for (uint32_t at = (uint32_t)hash;; at++) {
        uint32_t *slot = &set->slots[at & mask];
        if (*slot == 0 || ((*slot & ~mask) == tag &&
                           memcmp(form_at(set, (*slot & mask) - 1), form, sizeof *form) == 0))
            return slot;
    }
}

static size_t next_run(size_t done, size_t count) {
    return count - done < LOOKAHEAD ? count - done : LOOKAHEAD;
}

static nf_status rebuild_index(nf_form_set *set, size_t slot_count) {
    packed_form **blocks =
        realloc(set->blocks, slot_count / FORMS_PER_BLOCK * sizeof(packed_form *));
    if (!blocks)
        return NF_NO_MEMORY;
    set->blocks = blocks;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots)
        return NF_NO_MEMORY;
    free(set->slots);
    set->slots = slots;
    set->slot_count = slot_count;

    for (size_t first = 0; first < set->size; first += LOOKAHEAD) {
        size_t run = next_run(first, set->size);
        uint64_t hashes[LOOKAHEAD];
        for (size_t i = 0; i < run; i++)
            hashes[i] = hash_ahead(set, form_at(set, first + i));
        for (size_t i = 0; i < run; i++)
            *find_slot(set, form_at(set, first + i), hashes[i]) =
                tag_of(set, hashes[i]) | (uint32_t)(first + i + 1);
    }
    return NF_OK;
}

nf_status nf_form_set_open(nf_form_set **set) {
    if (!set)
        return NF_BAD_ARGUMENT;
    *set = calloc(1, sizeof **set);
    if (*set && rebuild_index(*set, FIRST_SLOT_COUNT) == NF_OK)
        return NF_OK;
    nf_form_set_close(*set);
    *set = NULL;
    return NF_NO_MEMORY;
}

void nf_form_set_close(nf_form_set *set) {
    if (!set)
        return;
    for (size_t first = 0; first < set->size; first += FORMS_PER_BLOCK)
        free(set->blocks[first / FORMS_PER_BLOCK]);
    free(set->blocks);
    free(set->slots);
    free(set);
}

size_t nf_form_set_size(const nf_form_set *set) {
    return set->size;
}

static nf_status add(nf_form_set *set, const packed_form *form, uint64_t hash) {
    uint32_t *slot = find_slot(set, form, hash);
    if (*slot != 0)
        return NF_OK;
    if (set->size == MAX_FORMS)
        return NF_NO_MEMORY;
    if (set->size == set->slot_count / 4 * 3) {
        nf_status status = rebuild_index(set, 2 * set->slot_count);
        if (status != NF_OK)
            return status;
        slot = find_slot(set, form, hash);
    }
    if (set->size % FORMS_PER_BLOCK == 0) {
        packed_form *block = malloc(FORMS_PER_BLOCK * sizeof *block);
        if (!block)
            return NF_NO_MEMORY;
        set->blocks[set->size / FORMS_PER_BLOCK] = block;
    }
    *form_at(set, set->size++) = *form;
    *slot = tag_of(set, hash) | (uint32_t)set->size;
    return NF_OK;
}

nf_status nf_form_set_add(nf_form_set *set, const nf_grid *forms, size_t count, bool *is_new) {
    if (!set || (count > 0 && !forms))
        return NF_BAD_ARGUMENT;
    for (size_t first = 0; first < count; first += LOOKAHEAD) {
        size_t run = next_run(first, count);
        packed_form packed[LOOKAHEAD];
        uint64_t hashes[LOOKAHEAD];
        for (size_t i = 0; i < run; i++) {
            if (!nf_grid_in_range(&forms[first + i]))
                return NF_BAD_CELL;
            packed[i] = pack(&forms[first + i]);
            hashes[i] = hash_ahead(set, &packed[i]);
        }
        for (size_t i = 0; i < run; i++) {
            size_t size_before = set->size;
            nf_status status = add(set, &packed[i], hashes[i]);
            if (status != NF_OK)
                return status;
            if (is_new)
                is_new[first + i] = set->size > size_before;
        }
    }
    return NF_OK;
}
