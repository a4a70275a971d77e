#include "specimens.h"

#include "ninefold/game.h"
#include "support/testing.h"

/* Found among random minimal puzzles, unless credited. Each comment says what is rare in it. */
static const struct {
    const char *puzzle;
    int limit;
} specimens[] = {
    /* Hidden triple, both wings, unique loop types 1 and 3 (hidden), grave type 2. */
    {".........914.........67.1.223......81...9...3.6.4........9.15.....56.38.45.8..9..", 0},
    /* Direct pointing, swordfish, aligned triplet. */
    {".......69.7.5..1....1..9.8526.......59..8..4...8..52...1.6....84.98.1..2.........", 0},
    /* Direct hidden triple, X-Wing, naked triple. */
    {"2..6....9..4......89..2.4.6.4...75.........73..5.98....2.8.6......9...5..7..4.63.", 0},
    /* Hidden quad, unique loop type 4, grave type 1. */
    {".5..1.8....3.4..67...9.8..3.....29.....8........7....1.8....4..7.16..5.9....7....", 0},
    /* Naked quad, aligned pair. */
    {"2.....68.45..7..9.6..91.....2..5....1.........9.267....318...2.8.57..3.......6...", 0},
    /* Unique loop type 2, grave type 3. */
    {"...2...7....1...29.3.7..4...1....59...791....6........5....324..8..7.....41.5....", 0},
    /* Grave type 4. */
    {".81...7..4.3.5..6.5..2........7.8..3.2...46.......18....89...1..14.63............", 0},
    /* Unique loop type 3 (naked). */
    {".....2....45..6.....1....78.7.2...6..2.4.918...3.....4..9..175...8..39.2.1.......", 0},
    /* Jellyfish. */
    {"...1....9....3......24.9..7.5.2.1.....4...6.2.9.....7..2.7.34.1..3....6.6...4....", 0},
    /* X-chain, Nishio, and each form of multiple and dynamic chains. */
    {"..5.2...8........9732.6...5156.....2.7.61.....9...8.......5.2.........71..9..1..6", 0},
    /* The three cycles. */
    {"...27...85..........4..8..34.6.....7.916....2......4.....9..7..9...6......87126.9", 0},
    /* Levels 1 and 2: Arto Inkala's AI Escargot. */
    {"1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..", 0},
    /* Level 3: JPF's Easter Monster. */
    {"1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1", 2},
    /* Level 4: tarek's Golden Nugget. */
    {".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....", 4},
};

void visit_steps(const nf_marks *puzzle, int limit, step_fn visit, void *context) {
    nf_grid solution;
    assert_int_equal(reference_verdict(puzzle, &solution), NF_UNIQUE);
    nf_position position;
    nf_grid_from_marks(puzzle, &position.placed);
    assert_ok(nf_pencil_in(&position.placed, &position));
    for (int cell = 0; cell < NF_CELLS; cell++)
        position.candidates[cell] &= puzzle->cells[cell];

    nf_walk *walk;
    nf_verdict verdict;
    assert_ok(nf_walk_open_marks(puzzle, NULL, &verdict, &walk));
    for (int taken = 0; limit == 0 || taken < limit; taken++) {
        const nf_step *step;
        assert_ok(nf_walk_next(walk, &step));
        if (!step) {
            assert_grid_equal(&position.placed, &solution);
            break;
        }
        assert_grid_equal(&step->before.placed, &position.placed);
        assert_memory_equal(step->before.candidates, position.candidates,
                            sizeof position.candidates);
        visit(step, &solution, context);
        nf_apply_step(step, &position);
    }
    nf_walk_close(walk);
}

void visit_specimens(step_fn visit, void *context) {
    for (size_t i = 0; i < COUNT_OF(specimens); i++) {
        nf_grid puzzle = grid_of(specimens[i].puzzle);
        nf_marks marks = marks_of(&puzzle);
        visit_steps(&marks, specimens[i].limit, visit, context);
    }
}
