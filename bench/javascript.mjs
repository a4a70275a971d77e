/**
 * Times every feature of the npm package, on one puzzle and on a fresh set.
 *
 *     node bench/javascript.mjs [--peers FOLDER] [--tdoku LIBRARY] [--seconds S] [FILE]...
 *
 * With files, it times solving them instead. FOLDER has sudoku-core and sudoku in its node_modules.
 * LIBRARY is tdoku as a shared library, which build/bench/bench_solve times natively.
 */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import * as nf from "ninefold";

const { values: settings, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    peers: { type: "string" },
    tdoku: { type: "string" },
    seconds: { type: "string", default: "0.5" },
  },
});
const budget = 1000 * Number(settings.seconds);

/** The microseconds of the best run, of as many as fit in the budget. @param {() => unknown} run */
function best(run) {
  let least = Infinity;
  for (const until = performance.now() + budget; performance.now() < until;) {
    const start = performance.now();
    run();
    least = Math.min(least, performance.now() - start);
  }
  return 1000 * least;
}

/**
 * The mean microseconds of a call, for as many items as fit in the budget after a warm-up.
 * @template T @param {T[]} items @param {(item: T) => unknown} call
 */
function mean(items, call) {
  let calls = 0;
  const runFor = (/** @type {number} */ milliseconds) => {
    const [start, before] = [performance.now(), calls];
    do call(/** @type {T} */ (items[calls++ % items.length]));
    while (performance.now() < start + milliseconds);
    return (1000 * (performance.now() - start)) / (calls - before);
  };
  runFor(budget / 4);
  return runFor(budget);
}

/** @param {string} name @param {(string | number)[]} columns */
function row(name, ...columns) {
  const shown = columns.map((value) => (typeof value === "number" ? value.toFixed(2) : value));
  console.log(name.padEnd(30) + shown.map((text) => text.padStart(14)).join(""));
}

/** @param {string} puzzle */
const cellsOf = (puzzle) => Array.from(puzzle, (symbol) => Number(symbol) || 0);

/** @param {string} name @param {string[]} puzzles @param {number} [peer] */
function timeSolving(name, puzzles, peer) {
  const cells = Uint8Array.from(puzzles.flatMap(cellsOf));
  const text = puzzles.join("\n");
  const times = [
    best(() => nf.solveBatch(cells)) / puzzles.length,
    best(() => nf.solveBatch(text)) / puzzles.length,
    best(() => nf.solveBatch(puzzles)) / puzzles.length,
    mean(puzzles, (puzzle) => nf.check(puzzle)),
  ];
  row(name, ...times, ...(peer ? [peer] : []));
  if (peer) row("  times as fast as tdoku", ...times.map((time) => peer / time));
}

/** @param {string} library @param {string} file */
function timeTdoku(library, file) {
  const args = ["-p", library, "-t", settings.seconds, file];
  const table = execFileSync("build/bench/bench_solve", args, { encoding: "utf8" });
  return Number(table.trim().split(/\s+/).at(-3)) / 1000;
}

/** @param {string[]} puzzles */
function timeFeatures(puzzles) {
  /** @type {Record<string, (puzzle: string) => unknown>} */
  const features = {
    solve: (puzzle) => nf.solve(puzzle),
    count: (puzzle) => nf.count(puzzle),
    rate: (puzzle) => nf.rate(puzzle),
    explain: (puzzle) => nf.explain(puzzle),
    hint: (puzzle) => nf.hint(puzzle),
    trace: (puzzle) => nf.trace(puzzle),
    candidates: (puzzle) => nf.candidates(puzzle),
    minimize: (puzzle) => nf.minimize(puzzle),
    canon: (puzzle) => nf.canon(puzzle),
    shuffle: (puzzle) => nf.shuffle(puzzle, { seed: 1 }),
  };
  row("\nµs a call", " one puzzle", "fresh set");
  for (const [name, call] of Object.entries(features)) {
    row(name, mean(puzzles.slice(0, 1), call), mean(puzzles, call));
  }
  row("\nµs a puzzle", " generate", "batch of 50");
  for (const level of [undefined, ...nf.LEVELS]) {
    const alone = mean([{ level }], nf.generate);
    row(level ?? "any", alone, mean([{ level }], (options) => nf.generateBatch(50, options)) / 50);
  }
}

/**
 * @typedef {(number | null)[]} Board
 * @typedef {{ generate: (level: string) => Board, solve: (board: Board) => { board?: Board } }} Core
 * @typedef {{ makepuzzle: () => Board, solvepuzzle: (board: Board) => Board }} Sudoku
 * @param {string} folder
 */
function timePeers(folder) {
  /** @type {(name: string) => unknown} */
  const load = createRequire(resolve(folder, "package.json"));
  const core = /** @type {Core} */ (load("sudoku-core"));
  const sudoku = /** @type {Sudoku} */ (load("sudoku"));
  /** @param {string} name @param {number} ours @param {number} theirs */
  const compare = (name, ours, theirs) => row(name, ours, theirs, theirs / ours);

  // sudoku-core does not guess, so it gets puzzles that it can finish. sudoku counts from 0.
  const easy = nf.generateBatch(2000, { level: "easy" });
  const boards = easy.map(({ puzzle }) => cellsOf(puzzle).map((digit) => digit || null));
  const fromZero = boards.map((board) => board.map((digit) => digit && digit - 1));
  const expected = cellsOf(easy[0]?.solution ?? "");
  assert.deepEqual(core.solve(boards[0] ?? []).board, expected);
  assert.deepEqual(
    sudoku.solvepuzzle(fromZero[0] ?? []),
    expected.map((digit) => digit - 1),
  );

  row("\nµs a call", " ninefold", "peer", "ratio");
  const solving = mean(boards, nf.solve);
  compare("solve, sudoku-core", solving, mean(boards, core.solve));
  compare("solve, sudoku", solving, mean(fromZero, sudoku.solvepuzzle));
  compare("generate, sudoku", mean([{}], nf.generate), mean([0], sudoku.makepuzzle));
  // Its "master" level is left out: one puzzle can take over 20 minutes.
  for (const [i, name] of ["easy", "medium", "hard", "expert"].entries()) {
    const ours = mean([{ level: nf.LEVELS[i] }], nf.generate);
    compare(`generate, sudoku-core ${name}`, ours, mean([name], core.generate));
  }
}

row("µs a puzzle", "batch, bytes", "batch, text", "batch, list", "one call", "native tdoku");
for (const file of files) {
  const puzzles = readFileSync(file, "utf8").trimEnd().split("\n");
  const peer = settings.tdoku === undefined ? undefined : timeTdoku(settings.tdoku, file);
  timeSolving(basename(file), puzzles, peer);
}
if (files.length === 0) {
  const puzzles = nf.generateBatch(10_000).map(({ puzzle }) => puzzle);
  timeSolving("fresh minimal puzzles", puzzles);
  timeFeatures(puzzles);
}
if (settings.peers !== undefined) timePeers(settings.peers);
