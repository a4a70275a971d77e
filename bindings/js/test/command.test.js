/** The package gives what the command gives. Run it in the checkout, or name that in CHECKOUT. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as nf from "ninefold";
import { AMBIGUOUS, CLASHING, EASY, IMPOSSIBLE } from "./samples.js";

const checkout = process.env.CHECKOUT ?? ".";
const program = `${checkout}/build/ninefold`;
const shared = `${checkout}/../shared`;

/** The lines that the command prints. @param {string} words @param {string[]} puzzles */
function command(words, puzzles = []) {
  const input = puzzles.join("\n");
  const run = spawnSync(program, words.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ifError(run.error);
  assert.notEqual(run.status, 2, run.stderr);
  return run.stdout.trimEnd().split("\n");
}

/** @param {string} words @param {string} puzzle */
function objects(words, puzzle) {
  return command(`${words} --format json`, [puzzle]).map(
    (line) => /** @type {unknown} */ (JSON.parse(line.replace('"record":1,', ""))),
  );
}

const proper = command("generate -n 200 --seed 1");
const loosened = proper.map((puzzle) => puzzle.replace(/\d/, "."));
const mixed = [...proper, ...loosened, AMBIGUOUS, CLASHING, IMPOSSIBLE];

test("solutions, verdicts and counts", () => {
  const { verdicts, solutions } = nf.solveBatch(mixed);
  assert.deepEqual(
    solutions.map((solution, i) => solution ?? verdicts[i]),
    command("solve", mixed),
  );
  /** @type {[string, string[], (puzzle: string) => string | number][]} */
  const calls = [
    ["check", mixed, (puzzle) => nf.check(puzzle)],
    ["count", mixed, (puzzle) => nf.count(puzzle)],
    ["solve --any", loosened, (puzzle) => nf.solve(puzzle, { any: true })],
    ["solve --any --method dlx", loosened, (p) => nf.solve(p, { any: true, method: "dlx" })],
    ["canon", mixed, (puzzle) => nf.canon(puzzle)],
    ["minimize", [EASY], (puzzle) => nf.minimize(puzzle)],
    ["minimize --seed 7", [EASY], (puzzle) => nf.minimize(puzzle, { seed: 7 })],
    ["shuffle --seed 7", [EASY], (puzzle) => nf.shuffle(puzzle, { seed: 7 })],
  ];
  for (const [words, puzzles, call] of calls) {
    assert.deepEqual(puzzles.map(call).map(String), command(words, puzzles), words);
  }
});

test("ratings", () => {
  const ratings = proper.map((puzzle) => {
    const { er, ep, ed, level } = nf.rate(puzzle);
    return `${[er, ep, ed].map((grade) => grade.toFixed(1)).join("/")} ${level}`;
  });
  assert.deepEqual(ratings, command("rate", proper));
});

test("explanations, hints and traces", () => {
  for (const puzzle of proper.slice(0, 20)) {
    assert.deepEqual(nf.explain(puzzle), objects("explain", puzzle));
    assert.deepEqual(nf.hint(puzzle).steps, objects("hint", puzzle));
  }
  for (const method of nf.METHODS) {
    const expected = objects(`trace --method ${method}`, EASY).slice(0, -1);
    assert.deepEqual(nf.trace(EASY, { method }).events, expected);
  }
});

test("the puzzles of a seed", () => {
  /** @type {[string, nf.GenerateOptions][]} */
  const requests = [
    ["--seed 0", { seed: 0 }],
    ["--seed 18446744073709551615", { seed: 2n ** 64n - 1n }],
    ["--seed 3 --rating 2.6-3.4", { seed: 3, rating: [2.6, 3.4] }],
    ["--seed 4 --clues 36-40", { seed: 4, clues: [36, 40] }],
  ];
  for (const level of nf.LEVELS) requests.push([`--seed 5 --level ${level}`, { seed: 5, level }]);
  for (const symmetry of nf.SYMMETRIES) {
    requests.push([`--seed 6 --symmetry ${symmetry}`, { seed: 6, symmetry }]);
  }
  for (const [words, options] of requests) {
    const puzzles = nf.generateBatch(5, options).map(({ puzzle }) => puzzle);
    assert.deepEqual(puzzles, command(`generate -n 5 ${words}`), words);
    assert.equal(nf.generate(options).puzzle, puzzles[0], words);
  }
});

test("the version", () => {
  const manifest = readFileSync(new URL("../package.json", import.meta.resolve("ninefold")));
  const [version] = /\d+\.\d+\.\d+/.exec(command("--version").join()) ?? [];
  assert.ok(manifest.includes(`"version": "${String(version)}"`));
});

test("every layout of the shared files", { skip: !existsSync(shared) && `no ${shared}` }, () => {
  const rows = readFileSync(`${shared}/formats/expected.tsv`, "utf8").split("\n");
  const files = rows.map((row) => row.replace(/\t.*/, "")).filter((f) => /^read\/.*[^z]$/.test(f));
  assert.ok(files.length > 0);
  for (const file of files) {
    const text = readFileSync(`${shared}/formats/${file}`, "utf8");
    assert.deepEqual(nf.solveBatch(text).solutions, command("solve", [text]), file);
  }
});
