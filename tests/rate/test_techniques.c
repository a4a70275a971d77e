/* A test for each technique and form: where it first comes up in a puzzle, what it does there. */
#include <string.h>

#include "logic/ladder.h"
#include "ninefold/rate.h"
#include "support/testing.h"

typedef struct specimen {
    const char *name;
    nf_technique technique;
    nf_form form;
    unsigned rating;
    const char *effect, *puzzle;
} specimen;

/* The puzzles are random ones of our own, unless credited. The effects were recorded from the
 * library, so they detect change; the checks below and the labels in test_rate.c detect error. */
static const specimen specimens[] = {
    {"hidden single, last cell", NF_HIDDEN_SINGLE, NF_FORM_LAST_CELL, 10, "r1c5=3",
     "..8...56......2.......97.4.46.2......1..5.........3..21......5.6...4...39....17.4"},
    {"hidden single, in box", NF_HIDDEN_SINGLE, NF_FORM_IN_BOX, 12, "r3c7=2",
     "..8...56......2.......97.4.46.2......1..5.........3..21......5.6...4...39....17.4"},
    {"hidden single, in line", NF_HIDDEN_SINGLE, NF_FORM_IN_LINE, 15, "r8c6=5",
     "..8...56......2.......97.4.46.2......1..5.........3..21......5.6...4...39....17.4"},
    {"direct pointing", NF_DIRECT_POINTING, NF_FORM_PLAIN, 17, "r5c6=5",
     "9...1..85...2.6......9..2...73....5.8..7....25.4....6..1..8...3....21..6...4...28"},
    {"direct hidden pair", NF_DIRECT_HIDDEN_PAIR, NF_FORM_PLAIN, 20, "r7c3=4",
     "..8...56......2.......97.4.46.2......1..5.........3..21......5.6...4...39....17.4"},
    {"naked single", NF_NAKED_SINGLE, NF_FORM_PLAIN, 23, "r1c6=4",
     "..8...56......2.......97.4.46.2......1..5.........3..21......5.6...4...39....17.4"},
    {"direct hidden triple", NF_DIRECT_HIDDEN_TRIPLE, NF_FORM_PLAIN, 25, "r7c9=2",
     ".....2..9.2.7..5.....4.9.13....9.....67.83...3.9.....58......7.6...4.3...7..2...4"},
    {"pointing", NF_POINTING, NF_FORM_PLAIN, 26, "r2c3-3 r2c4-3 r2c5-3",
     "..8...56......2.......97.4.46.2......1..5.........3..21......5.6...4...39....17.4"},
    {"claiming", NF_CLAIMING, NF_FORM_PLAIN, 28, "r2c7-1 r2c8-1",
     "..8...56......2.......97.4.46.2......1..5.........3..21......5.6...4...39....17.4"},
    {"naked pair", NF_NAKED_PAIR, NF_FORM_PLAIN, 30, "r2c3-5 r3c3-35",
     "..8...56......2.......97.4.46.2......1..5.........3..21......5.6...4...39....17.4"},
    {"x wing", NF_X_WING, NF_FORM_PLAIN, 32, "r3c7-4 r7c2-4 r7c3-4 r7c7-4",
     "5.......81......92.27..6.5..16...5.3..9.42...7............6......2.78....7.45..6."},
    {"hidden pair", NF_HIDDEN_PAIR, NF_FORM_PLAIN, 34, "r7c5-4",
     ".9...3......27.3...1......8..27...15...8...6.1.5..2..4...........4.916.2639......"},
    {"naked triple", NF_NAKED_TRIPLE, NF_FORM_PLAIN, 36, "r7c2-15 r7c3-5 r7c4-56",
     ".....2..9.2.7..5.....4.9.13....9.....67.83...3.9.....58......7.6...4.3...7..2...4"},
    {"swordfish", NF_SWORDFISH, NF_FORM_PLAIN, 38, "r2c4-2 r4c9-2",
     ".1...3...6.4.8...9....961..4.6......39...8.1...8....43.7....3......6..8....8..29."},
    {"hidden triple", NF_HIDDEN_TRIPLE, NF_FORM_PLAIN, 40, "r3c2-7 r8c2-2 r9c2-79",
     ".8..1.......467..3..2.......13.....64.6..83..........45.1.76......3..9.7...85..62"},
    {"xy wing", NF_XY_WING, NF_FORM_PLAIN, 42, "r5c4-8",
     "..8...56......2.......97.4.46.2......1..5.........3..21......5.6...4...39....17.4"},
    {"xyz wing", NF_XYZ_WING, NF_FORM_PLAIN, 44, "r8c3-1",
     ".....2..9.2.7..5.....4.9.13....9.....67.83...3.9.....58......7.6...4.3...7..2...4"},
    {"unique loop, type 1", NF_UNIQUE_LOOP, NF_FORM_TYPE_1, 45, "r3c3-68",
     "....4...9.......652..5..13..973......25.....1.......9.6...874.2.742..6...1......."},
    {"unique loop, type 2", NF_UNIQUE_LOOP, NF_FORM_TYPE_2, 45, "r3c5-5 r4c6-5",
     ".2..3...8.3478.2..........421........8.371..........5.......9...57.94.1.8...1..75"},
    {"unique loop, type 3 naked", NF_UNIQUE_LOOP, NF_FORM_TYPE_3_NAKED, 46, "r5c8-9",
     ".8..1.......467..3..2.......13.....64.6..83..........45.1.76......3..9.7...85..62"},
    {"unique loop, type 3 hidden", NF_UNIQUE_LOOP, NF_FORM_TYPE_3_HIDDEN, 45, "r1c3-5",
     "2......9.16..97...8..3....5..47..5..9..46.....7.....1.....4.8.9..9...43......8.71"},
    {"unique loop, type 4", NF_UNIQUE_LOOP, NF_FORM_TYPE_4, 45, "r2c6-1 r3c6-1",
     "85...3..7.2....45...64......61........75.......9..4.1.9...6.7.1.......29...7..6.."},
    {"naked quad", NF_NAKED_QUAD, NF_FORM_PLAIN, 50, "r7c2-7",
     "...14.....6.3..2.......6.5.3...1..9..1.6......24.3.8....8...6.....5...1.....624.7"},
    {"jellyfish", NF_JELLYFISH, NF_FORM_PLAIN, 52, "r2c6-9 r3c7-9 r7c9-9",
     "..1.3..7....7...5.........6.38.1..47......56.....8..1.7..5......4..23...913..74.."},
    {"hidden quad", NF_HIDDEN_QUAD, NF_FORM_PLAIN, 54, "r5c4-24 r5c5-2 r6c4-4 r6c5-5",
     "...1.6.986....9....9....23..46.....3......5....7...8.2....1742....54...7.5......."},
    {"bug, type 1", NF_BUG, NF_FORM_TYPE_1, 56, "r4c4-39",
     ".1...3...6.4.8...9....961..4.6......39...8.1...8....43.7....3......6..8....8..29."},
    {"bug, type 2", NF_BUG, NF_FORM_TYPE_2, 57, "r2c8-6 r3c8-6 r7c9-6 r9c9-6",
     "76...39....5......3....41...3.....5...2......58....372.54....2....9..4.1....2...."},
    {"bug, type 3 naked", NF_BUG, NF_FORM_TYPE_3_NAKED, 58, "r6c4-8",
     "8....467............675..4..7.43.9.2.9...1.............319...6...75....3.2..1.5.."},
    {"bug, type 4", NF_BUG, NF_FORM_TYPE_4, 57, "r9c4-1 r9c5-9",
     "..6..5479..........31.......25.79...4..2..8.5.........7...8..41..3..65.2.4......."},
    {"aligned pair", NF_ALIGNED_PAIR, NF_FORM_PLAIN, 62, "r2c4-8",
     "5.......81......92.27..6.5..16...5.3..9.42...7............6......2.78....7.45..6."},
    {"x cycle", NF_X_CYCLE, NF_FORM_CYCLE, 65, "r4c8-3",
     ".3..1...71....7.8.56...9.....5......68...2...2..59.8....2.654...1.......8.....273"},
    {"y cycle", NF_Y_CYCLE, NF_FORM_CYCLE, 67, "r8c7-8 r8c8-8 r9c2-2",
     "..8...56......2.......97.4.46.2......1..5.........3..21......5.6...4...39....17.4"},
    {"x chain", NF_X_CHAIN, NF_FORM_CHAIN, 67, "r2c7-9",
     "..8...56......2.......97.4.46.2......1..5.........3..21......5.6...4...39....17.4"},
    {"mixed cycle", NF_MIXED_CYCLE, NF_FORM_CYCLE, 72, "r1c2-4 r1c3-4 r4c1-5 r5c1-5",
     ".....2..9.2.7..5.....4.9.13....9.....67.83...3.9.....58......7.6...4.3...7..2...4"},
    {"mixed chain", NF_MIXED_CHAIN, NF_FORM_CHAIN, 73, "r2c5-6",
     ".....2..9.2.7..5.....4.9.13....9.....67.83...3.9.....58......7.6...4.3...7..2...4"},
    {"aligned triplet", NF_ALIGNED_TRIPLET, NF_FORM_PLAIN, 75, "r9c3-8",
     "......5....4..8..958.71.6..2...9..6.1...3...2.59......6.2....5....4.........2..17"},
    {"nishio", NF_NISHIO, NF_FORM_CONTRADICTION, 76, "r2c6-6",
     ".....2..9.2.7..5.....4.9.13....9.....67.83...3.9.....58......7.6...4.3...7..2...4"},
    {"multiple chains, cell", NF_MULTIPLE_CHAINS, NF_FORM_CELL, 83, "r7c4-8",
     "....1.58..5.3......27.....3.4.2...95.7.....4....1.78...9...31..6...513.4...6....."},
    {"multiple chains, house", NF_MULTIPLE_CHAINS, NF_FORM_HOUSE, 82, "r8c9-1",
     ".....2..9.2.7..5.....4.9.13....9.....67.83...3.9.....58......7.6...4.3...7..2...4"},
    {"dynamic chains, double", NF_DYNAMIC_CHAINS, NF_FORM_DOUBLE, 90, "r4c6-8",
     "1..23...8..2.67......1.........5.79...5...61.4......853.6..1...2.138.9.....9.6..."},
    {"dynamic chains, cell", NF_DYNAMIC_CHAINS, NF_FORM_CELL, 89, "r1c6=4",
     "8..1...5...7...2...1....3.8..98....4.......6..6..47.1.5..7.....97...31....4..2..6"},
    {"dynamic chains, house", NF_DYNAMIC_CHAINS, NF_FORM_HOUSE, 89, "r3c6-9",
     "..4....7.2.....56..5..8..23.2.76..45.7............3.....1.4..8.94....3.....5....7"},
    {"dynamic chains, contradiction", NF_DYNAMIC_CHAINS, NF_FORM_CONTRADICTION, 89, "r5c2-8",
     "8..1...5...7...2...1....3.8..98....4.......6..6..47.1.5..7.....97...31....4..2..6"},
    {"level 1", NF_DYNAMIC_LEVEL_1, NF_FORM_CONTRADICTION, 98, "r7c2-9",
     "9...2......73....1.8...42..8......9...6.7...5.3.5........1......7..3...64....28.."},
    {"level 2, in Arto Inkala's AI Escargot", NF_DYNAMIC_LEVEL_2, NF_FORM_CONTRADICTION, 104,
     "r9c6-6", "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."},
    {"level 3, in JPF's Easter Monster", NF_DYNAMIC_LEVEL_3, NF_FORM_CONTRADICTION, 111, "r3c1-2",
     "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"},
    {"level 4, in tarek's Golden Nugget", NF_DYNAMIC_LEVEL_4, NF_FORM_CONTRADICTION, 118, "r2c1-7",
     ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....."},
};

enum { EFFECT_SIZE = 1024, MOST_NESTED = 1024 };

static void write_effect(const nf_step *step, char effect[EFFECT_SIZE]) {
    char *end = effect;
    if (step->placed_digit)
        end += sprintf(end, "r%dc%d=%d ", step->placed_cell / 9 + 1, step->placed_cell % 9 + 1,
                       step->placed_digit);
    for (int cell = 0; cell < NF_CELLS; cell++) {
        if (!step->removed[cell])
            continue;
        end += sprintf(end, "r%dc%d-", cell / 9 + 1, cell % 9 + 1);
        for (int digit = 1; digit <= 9; digit++)
            if (step->removed[cell] & nf_digit_bit(digit))
                *end++ = (char)('0' + digit);
        *end++ = ' ';
    }
    assert_true(end > effect);
    end[-1] = '\0';
}

static void assert_sound(const nf_step *step, const nf_grid *solution) {
    if (step->placed_digit)
        assert_int_equal(step->placed_digit, solution->cells[step->placed_cell]);
    for (int cell = 0; cell < NF_CELLS; cell++) {
        assert_false(step->removed[cell] & nf_digit_bit(solution->cells[cell]));
        assert_false(step->removed[cell] & ~step->before.candidates[cell]);
    }
}

/* Compares the statements of each branch as sets, by way of a sum. */
static uint64_t fingerprint(const nf_step *step) {
    uint64_t sum = 0;
    for (uint32_t i = 0; i < step->branch_count; i++) {
        const nf_branch *branch = &step->branches[i];
        sum = nf_mix(sum);
        for (const nf_link *link = branch->links; link < branch->links + branch->link_count; link++)
            sum += nf_mix((uint64_t)(link->cell << 8 | link->digit << 1 | link->on));
    }
    return sum;
}

/* The size that the search arrived at, mostly without tracing, is that of the recorded links. */
static void assert_size_adds_up(const nf_step *step) {
    uint64_t counted[MOST_NESTED];
    uint32_t size = 0, count = 0;
    for (uint32_t i = 0; i < step->branch_count; i++) {
        size += step->branches[i].link_count - (step->form == NF_FORM_CYCLE);
        for (uint32_t j = 0; j < step->branches[i].link_count; j++) {
            const nf_step *nested = step->branches[i].links[j].nested;
            if (!nested)
                continue;
            assert_size_adds_up(nested);
            assert_true(count < MOST_NESTED);
            counted[count] = fingerprint(nested);
            uint32_t first = 0;
            while (counted[first] != counted[count])
                first++;
            size += first == count ? nested->size : 0;
            count += first == count;
        }
    }
    assert_int_equal(size, step->size);
}

static nf_grid solution_of(const nf_grid *puzzle) {
    nf_marks marks = marks_of(puzzle);
    nf_grid solution;
    assert_int_equal(reference_verdict(&marks, &solution), NF_UNIQUE);
    return solution;
}

/* Returns the first step of a technique and form, checking each step up to it. */
static const nf_step *walk_to(const specimen *sought, nf_walk **walk) {
    nf_grid puzzle = grid_of(sought->puzzle), solution = solution_of(&puzzle);
    nf_verdict verdict;
    assert_ok(nf_walk_open(&puzzle, NULL, &verdict, walk));
    const nf_step *step;
    while (nf_walk_next(*walk, &step) == NF_OK && step) {
        assert_sound(step, &solution);
        assert_size_adds_up(step);
        if (step->technique == sought->technique && step->form == sought->form)
            return step;
    }
    fail_msg("%s does not come up", sought->name);
    return NULL;
}

static void assert_as_expected(const nf_step *step, const specimen *expected) {
    char effect[EFFECT_SIZE];
    write_effect(step, effect);
    assert_string_equal(effect, expected->effect);
    assert_int_equal(step->rating, expected->rating);
}

/* A walk that starts at the position, knowing nothing of earlier steps, takes the same step. */
static void technique_applies(void **state) {
    const specimen *expected = *state;
    nf_walk *walk, *fresh;
    const nf_step *step = walk_to(expected, &walk);
    assert_as_expected(step, expected);
    nf_verdict verdict;
    assert_ok(nf_walk_open_position(&step->before, NULL, &verdict, &fresh));
    assert_ok(nf_walk_next(fresh, &step));
    assert_int_equal(step->technique, expected->technique);
    assert_as_expected(step, expected);
    nf_walk_close(fresh);
    nf_walk_close(walk);
}

/* We know of no puzzle that needs level 5, so it is tried where level 1 would do. */
static void level_5_applies(void **state) {
    (void)state;
    const specimen *easier = specimens;
    while (easier->technique != NF_DYNAMIC_LEVEL_1)
        easier++;
    nf_walk *walk;
    nf_step step = {.before = walk_to(easier, &walk)->before};
    nf_marks marks;
    memcpy(marks.cells, step.before.candidates, sizeof marks.cells);
    nf_board board;
    nf_board_load(&board, &step.before.placed);
    nf_board_restrict(&board, &marks);
    nf_board_refresh(&board);
    nf_grid solution = solution_of(&step.before.placed);
    nf_chains *chains = NULL;
    assert_true(nf_chains_start(&chains, &solution));
    assert_ok(nf_find_chain(chains, &board, NF_DYNAMIC_LEVEL_5, NULL, &step));
    assert_ok(nf_record_chain(chains, &step));
    assert_int_equal(step.technique, NF_DYNAMIC_LEVEL_5);
    assert_in_range(step.rating, 110, 130);
    assert_sound(&step, &solution);
    assert_size_adds_up(&step);
    nf_chains_close(chains);
    nf_walk_close(walk);
}

int main(void) {
    struct CMUnitTest tests[COUNT_OF(specimens) + 1] = {[COUNT_OF(specimens)] =
                                                            cmocka_unit_test(level_5_applies)};
    for (size_t i = 0; i < COUNT_OF(specimens); i++)
        tests[i] = (struct CMUnitTest){specimens[i].name, technique_applies,
                                       .initial_state = (void *)&specimens[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
