/* dlx: exact cover by Donald Knuth's Algorithm X, with his dancing links.
 *
 * There are 324 items to cover: each cell needs a digit, and each house needs each digit. An
 * option puts one digit in one cell, and so covers four items. A solution is a set of options
 * that covers every item once.
 *
 *     ROOT <-> item <-> item <-> ...      the items still to cover
 *               ^        ^
 *               v        v
 *              node <-> node <-> ...      an option: a ring of four nodes, one under each item
 *
 * A node taken out of a list keeps its own links, so it can put itself back, provided that nodes
 * return in the reverse of the order in which they left. */
#include "classic/search.h"

enum {
    ITEMS = NF_CELLS + NF_HOUSES * 9, /* node i is the head of item i */
    ROOT = ITEMS,
    NODES = ITEMS + 1 + NF_CELLS * 9 * 4
};

typedef struct node {
    uint16_t left, right, up, down, item;
    uint8_t cell, digit; /* of the option */
} node;

typedef struct matrix {
    node nodes[NODES];
    int node_count;
    int option_count[ITEMS];
} matrix;

/* Items 0 to 80 are the cells. */
static int house_item(int house, int digit) {
    return NF_CELLS + house * 9 + digit - 1;
}

static int house_of(int item) {
    return item < NF_CELLS ? NF_NOWHERE : (item - NF_CELLS) / 9;
}

static int digit_of(int item) {
    return (item - NF_CELLS) % 9 + 1;
}

/* Takes `item` off the list, and every option that covers it out of its other items. */
static void cover(matrix *m, int item) {
    node *n = m->nodes;
    n[n[item].left].right = n[item].right;
    n[n[item].right].left = n[item].left;
    for (int option = n[item].down; option != item; option = n[option].down) {
        for (int i = n[option].right; i != option; i = n[i].right) {
            n[n[i].up].down = n[i].down;
            n[n[i].down].up = n[i].up;
            m->option_count[n[i].item]--;
        }
    }
}

static void uncover(matrix *m, int item) {
    node *n = m->nodes;
    for (int option = n[item].up; option != item; option = n[option].up) {
        for (int i = n[option].left; i != option; i = n[i].left) {
            n[n[i].up].down = i;
            n[n[i].down].up = i;
            m->option_count[n[i].item]++;
        }
    }
    n[n[item].left].right = item;
    n[n[item].right].left = item;
}

/* The first of the items with the fewest options, or ROOT if all are covered. */
static int tightest_item(const matrix *m) {
    int tightest = ROOT, fewest = 10;
    for (int item = m->nodes[ROOT].right; item != ROOT && fewest > 0; item = m->nodes[item].right) {
        if (m->option_count[item] < fewest) {
            tightest = item;
            fewest = m->option_count[item];
        }
    }
    return tightest;
}

static void cover_the_rest(nf_search *search, matrix *m) {
    if (!nf_search_enter(search))
        return;
    int item = tightest_item(m);
    if (item == ROOT) {
        nf_search_solved(search);
        return;
    }
    bool is_cell = item < NF_CELLS;
    if (m->option_count[item] == 0) {
        if (is_cell)
            nf_search_no_candidate(search, item);
        else
            nf_search_no_place(search, digit_of(item), house_of(item));
        return;
    }

    const node *n = m->nodes;
    nf_reason reason = is_cell ? NF_REASON_FEWEST_CANDIDATES : NF_REASON_FEWEST_PLACES;
    cover(m, item);
    for (int option = n[item].down; option != item; option = n[option].down) {
        for (int i = n[option].right; i != option; i = n[i].right)
            cover(m, n[i].item);
        nf_search_place(search, n[option].cell, n[option].digit, reason, house_of(item));
        cover_the_rest(search, m);
        nf_search_undo(search);
        for (int i = n[option].left; i != option; i = n[i].left)
            uncover(m, n[i].item);
    }
    uncover(m, item);
}

static void list_items(int cell, int digit, int items[4]) {
    items[0] = cell;
    items[1] = house_item(NF_FIRST_ROW + nf_row_of(cell), digit);
    items[2] = house_item(NF_FIRST_COLUMN + nf_column_of(cell), digit);
    items[3] = house_item(NF_FIRST_BOX + nf_box_of(cell), digit);
}

static void add_option(matrix *m, int cell, int digit) {
    node *n = m->nodes;
    int items[4], first = m->node_count;
    list_items(cell, digit, items);
    for (int k = 0; k < 4; k++) {
        int i = m->node_count++, item = items[k];
        n[i] = (node){.left = first + (k + 3) % 4,
                      .right = first + (k + 1) % 4,
                      .up = n[item].up,
                      .down = item,
                      .item = item,
                      .cell = cell,
                      .digit = digit};
        n[n[item].up].down = i;
        n[item].up = i;
        m->option_count[item]++;
    }
}

void nf_search_by_dlx(nf_search *search) {
    matrix m = {.node_count = ROOT + 1};
    for (int i = 0; i <= ROOT; i++)
        m.nodes[i] =
            (node){.left = i ? i - 1 : ROOT, .right = i < ROOT ? i + 1 : 0, .up = i, .down = i};
    for (int cell = 0; cell < NF_CELLS; cell++)
        for (int digit = 1; digit <= 9; digit++)
            if (search->board.cells[cell] == 0 && nf_marks_allow(&search->marks, cell, digit))
                add_option(&m, cell, digit);

    /* A clue is an option already chosen. */
    for (int cell = 0; cell < NF_CELLS; cell++) {
        if (search->board.cells[cell] == 0)
            continue;
        int items[4];
        list_items(cell, search->board.cells[cell], items);
        for (int k = 0; k < 4; k++)
            cover(&m, items[k]);
    }
    cover_the_rest(search, &m);
}
