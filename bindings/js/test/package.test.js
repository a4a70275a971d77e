/** The package as its users call it. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as nf from "ninefold";
import { AMBIGUOUS, CLASHING, EASY, EMPTY, HARD, IMPOSSIBLE, SOLVED } from "./samples.js";
import { digitsOf, rowsOf, withCell } from "./samples.js";

/** @param {unknown} value What the types forbid, and plain JavaScript can still pass. */
const untyped = (value) => /** @type {never} */ (value);

test("a solution has the shape of its puzzle", () => {
  const [puzzle, solution] = [digitsOf(EASY), digitsOf(SOLVED)];
  assert.equal(nf.solve(EASY), SOLVED);
  assert.equal(nf.solve(`\uFEFF${EASY.replace(/.{9}/g, "$&\r\n")}`), SOLVED);
  assert.deepEqual(nf.solve(puzzle), solution);
  assert.deepEqual(nf.solve(Array.from(EASY, Number)), solution);
  assert.deepEqual(nf.solve(puzzle.map((digit) => digit || null)), solution);
  assert.deepEqual(nf.solve(rowsOf(puzzle)), rowsOf(solution));
  assert.deepEqual(nf.solve(rowsOf(Array.from(EASY))), rowsOf(Array.from(SOLVED)));
  assert.deepEqual(nf.solve(EASY.match(/.{9}/g) ?? []), SOLVED.match(/.{9}/g));
  assert.deepEqual(nf.solve(Uint8Array.from(puzzle)), Uint8Array.from(solution));
});

test("each kind of bad puzzle has its own error, in every call that needs one solution", () => {
  /** @type {((puzzle: string) => unknown)[]} */
  const calls = [nf.solve, nf.rate, nf.explain, nf.hint, nf.minimize];
  for (const call of calls) {
    const clash = { name: "InvalidPuzzleError", message: "r1c1 and r1c3 both hold 5" };
    assert.throws(() => call(CLASHING), clash);
    assert.throws(() => call(IMPOSSIBLE), nf.NoSolutionError);
    assert.throws(() => call(AMBIGUOUS), { name: "MultipleSolutionsError", verdict: "multiple" });
    assert.throws(() => call(withCell(EASY, 10, "é")), { name: "ReadError", line: 1, column: 11 });
  }
  const verdicts = [EASY, AMBIGUOUS, IMPOSSIBLE, CLASHING].map((puzzle) => nf.check(puzzle));
  assert.deepEqual(verdicts, ["unique", "multiple", "none", "invalid"]);
});

test("bad cells and oversized text are refused, never wrapped or cut", () => {
  for (const cell of [10, 261, -2, 4.5]) {
    assert.throws(() => nf.solve([cell, ...digitsOf(EASY).slice(1)]), nf.ReadError);
  }
  assert.throws(() => nf.solve(new Uint8Array(81).fill(10)), nf.ArgumentError);
  assert.throws(() => nf.solve(new Uint8Array(80)), nf.ArgumentError);
  assert.throws(() => nf.solve(untyped(undefined)), nf.ArgumentError);
  assert.throws(() => nf.solve(""), nf.ReadError);
  assert.throws(() => nf.solve(`${EASY}${"\n".repeat(5 << 20)}${HARD}`), /over 1 MB/);
});

test("what is no cell is refused, and never taken for a blank", () => {
  /** @type {unknown[]} */
  const circular = [];
  circular.push(circular);
  for (const cell of [Infinity, 5n, true, Math.abs, circular]) {
    const cells = digitsOf(EASY).with(2, untyped(cell));
    for (const puzzle of [cells, rowsOf(cells)]) {
      assert.throws(() => nf.solve(puzzle), { name: "ArgumentError", message: /a cell must be/ });
    }
  }
  assert.throws(() => nf.solve(new Array(2 ** 32 - 1)), nf.ArgumentError);
});

test("bytes are taken from another realm, and as rows", () => {
  const cells = digitsOf(EASY);
  /** @type {unknown} */
  const foreign = runInNewContext("Uint8Array.from(cells)", { cells });
  assert.deepEqual(nf.solve(untyped(foreign)), Uint8Array.from(digitsOf(SOLVED)));
  assert.deepEqual(nf.solveBatch(untyped(foreign)).verdicts, ["unique"]);
  const rows = rowsOf(cells).map((row) => Uint8Array.from(row));
  assert.deepEqual(nf.solve(untyped(rows)), rowsOf(digitsOf(SOLVED)));
});

test("a malformed move is refused, not ignored", () => {
  const position = { grid: EASY, marks: nf.candidates(EASY) };
  const brief = nf.hint(EASY, { brief: true }).steps[0];
  const moves = [undefined, brief, { cell: 2, digit: 4 }, { placed: 0 }, { removed: 5 }];
  for (const move of [...moves, { removed: [null] }]) {
    assert.throws(() => nf.play(position, untyped(move)), nf.ArgumentError);
  }
  assert.throws(() => nf.play(untyped(null), { placed: null }), nf.ArgumentError);
});

test("bad options are refused by name", () => {
  assert.throws(() => nf.generate(untyped({ difficulty: "hard" })), /no option "difficulty"/);
  assert.throws(() => nf.generate(untyped("hard")), /options must be an object/);
  assert.throws(() => nf.generate({ level: untyped("evil") }), /level must be one of easy/);
  assert.throws(() => nf.generate({ clues: [10, 12] }), nf.ArgumentError);
  for (const seed of [-1, 0.5, 2 ** 53, 2n ** 64n, untyped("1")]) {
    assert.throws(() => nf.generate({ seed }), /seed must be/);
  }
  assert.throws(() => nf.count(EASY, { limit: 0 }), /limit must be/);
  assert.throws(() => nf.rate(EASY, { max: 4.25 }), /max must be/);
  assert.throws(() => nf.solve(EASY, { budget: 5 }), /needs a method/);
});

test("solutions are counted, and listed lazily in order", () => {
  assert.deepEqual(
    [AMBIGUOUS, CLASHING].map((puzzle) => nf.count(puzzle, { limit: Infinity })),
    [2, 0],
  );
  assert.equal(nf.count(EMPTY, { limit: 1000 }), 1000);
  const both = [...nf.solutions(AMBIGUOUS)];
  assert.deepEqual(both, [...new Set(both)].sort());
  assert.equal(both.length, 2);
  assert.equal(nf.solve(AMBIGUOUS, { any: true }), both[0]);

  const endless = nf.solutions(EMPTY);
  const first = endless.next().value ?? "";
  assert.equal(nf.solve(EASY), SOLVED);
  assert.ok((endless.next().value ?? "") > first);
});

test("a batch agrees with single calls in each form, across chunks", () => {
  const puzzles = Array.from({ length: 9000 }, (_, seed) =>
    nf.shuffle([EASY, AMBIGUOUS, IMPOSSIBLE, CLASHING][seed % 4] ?? "", { seed }),
  );
  const verdicts = puzzles.map((puzzle) => nf.check(puzzle));
  const solutions = puzzles.map((puzzle, i) => (i % 4 === 0 ? nf.solve(puzzle) : null));
  const expected = { verdicts, solutions, errors: new Map() };
  assert.deepEqual(nf.solveBatch(puzzles), expected);
  assert.deepEqual(nf.solveBatch(puzzles.map(digitsOf).values()), expected);
  const longerThanTheInbox = puzzles.map((puzzle) => `${puzzle} # ${"é".repeat(300)}\n`).join("");
  assert.deepEqual(nf.solveBatch(longerThanTheInbox), expected);
  assert.deepEqual(nf.solveBatch(Uint8Array.from(puzzles.flatMap(digitsOf))), {
    verdicts,
    solutions: Uint8Array.from(solutions.flatMap((grid) => digitsOf(grid ?? EMPTY))),
  });
  assert.deepEqual(nf.solveBatch([]).verdicts, []);
});

test("an unreadable row keeps its place in a batch", () => {
  const rows = [EASY, EASY.slice(1), "multiple", EASY];
  for (const puzzles of [rows, rows.join("\n")]) {
    const { verdicts, solutions, errors } = nf.solveBatch(puzzles);
    assert.deepEqual(verdicts, ["unique", "unreadable", "unreadable", "unique"]);
    assert.deepEqual(solutions, [SOLVED, null, null, SOLVED]);
    assert.deepEqual([...errors.keys()], [1, 2]);
    assert.match(errors.get(1)?.message ?? "", /80 cells/);
  }
});

test("a value that is no puzzle costs only its row of a batch", () => {
  const rows = ["1", 5, null, digitsOf(EASY).with(2, Infinity), EASY];
  const { solutions, errors } = nf.solveBatch(rows.map(untyped));
  assert.deepEqual(solutions, [null, null, null, null, SOLVED]);
  assert.deepEqual([...errors.keys()], [0, 1, 2, 3]);
  assert.match(errors.get(3)?.message ?? "", /not Infinity/);
});

test("onProgress can cancel, throw, or call the package again", () => {
  /** @param {() => unknown} onProgress */
  const countForever = (onProgress) => () => nf.count(EMPTY, { limit: Infinity, onProgress });
  assert.throws(
    countForever(() => false),
    nf.CancelledError,
  );
  assert.throws(
    countForever(() => nf.solve(IMPOSSIBLE)),
    nf.NoSolutionError,
  );
  let calls = 0;
  const onProgress = () => ++calls > 0 && nf.solve(EASY) === SOLVED;
  const { solutions } = nf.solveBatch(Array.from({ length: 5000 }).fill(HARD).map(String), {
    onProgress,
  });
  assert.ok(calls > 0);
  assert.deepEqual(new Set(solutions), new Set([nf.solve(HARD)]));
});

test("playing the steps of an explanation solves the puzzle", () => {
  const { puzzle, solution } = nf.generate({ rating: [7, 8], seed: 1 });
  let position = { grid: puzzle, marks: nf.candidates(puzzle) };
  const steps = nf.explain(puzzle);
  for (const step of steps) {
    assert.deepEqual(position, { grid: step.grid, marks: step.candidates });
    position = nf.play(position, step);
  }
  assert.equal(position.grid, solution);
  assert.equal(nf.rate(puzzle).er, Math.max(...steps.map((step) => step.rating)));
  assert.equal(nf.rate(puzzle, { max: 4.4 }), null);
});

test("a hint first names wrong entries and lost marks", () => {
  const marks = nf.candidates(EASY).with(3, [2]);
  const { mistakes } = nf.hint(IMPOSSIBLE, { givens: EASY, marks });
  assert.deepEqual(
    mistakes.map(({ kind, cell, digit }) => [kind, cell, digit]),
    [
      ["wrong-entry", 2, 1],
      ["missing-mark", 3, 6],
    ],
  );
  assert.deepEqual(nf.hint(SOLVED, { givens: EASY }), { mistakes: [], steps: [], solved: true });
  assert.ok(!("move" in (nf.hint(EASY, { brief: true }).steps[0] ?? { move: "" })));
  assert.throws(() => nf.hint(EASY, { marks: marks.with(3, [10]) }), nf.ArgumentError);
  assert.deepEqual(nf.clashes(CLASHING), [0, 2]);
});

test("a trace can be taken in windows, and a budget runs out", () => {
  const { events, ...totals } = nf.trace(EASY, { method: "scan" });
  assert.equal(totals.solution, SOLVED);
  assert.equal(totals.deadEnds, events.filter(({ event }) => event === "dead-end").length);
  const window = nf.trace(EASY, { method: "scan", skip: 100, limit: 50 });
  assert.deepEqual([window.result, window.events], ["stopped", events.slice(100, 150)]);
  assert.deepEqual(nf.trace(EASY, { method: "scan", skip: Infinity }), { ...totals, events: [] });
  assert.equal(nf.compare(EASY)[0]?.calls, totals.calls);
  assert.throws(() => nf.solve(HARD, { method: "scan", budget: 10 }), nf.GaveUpError);
});

test("generating differs without a seed, and keeps what it made when it gives up", () => {
  assert.notEqual(nf.generate().puzzle, nf.generate().puzzle);
  const options = /** @type {const} */ ({ level: "medium", seed: 5 });
  assert.throws(
    () => nf.generateBatch(10_000, { ...options, budget: 12 }),
    (error) => {
      assert.ok(error instanceof nf.GaveUpError && error.made.length > 0);
      assert.deepEqual(error.made, nf.generateBatch(error.made.length, options));
      return true;
    },
  );
});
