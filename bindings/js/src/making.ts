import { budgetOf, choice, integer, knownOptions, refuse, seedOf, tenths } from "./arguments.js";
import { CELLS } from "./arrays.js";
import { Engine } from "./engine.js";
import { ArgumentError, GaveUpError } from "./errors.js";
import type { Generated, Level, Like, Progress, Puzzle, Symmetry } from "./types.js";
import { LEVELS, SYMMETRIES } from "./types.js";

/** One value, or the least and the most. `null` leaves an end open. */
export type Range = number | readonly [number | null, number | null];

export interface Seeded {
  /** The same seed gives the same result on every platform, and in the command. */
  seed?: number | bigint | undefined;
}

export interface GenerateOptions extends Seeded, Progress {
  level?: Level | undefined;
  rating?: Range | undefined;
  /** Without a least number of clues, a puzzle has none to spare. */
  clues?: Range | undefined;
  symmetry?: Symmetry | undefined;
  /** How many candidate puzzles in a row may fail. */
  budget?: number | undefined;
}

/** The library takes 0 for an open end. */
function ends(name: string, range: unknown, convert: (end: unknown) => number): [number, number] {
  if (range === undefined) return [0, 0];
  if (!Array.isArray(range)) return [convert(range), convert(range)];
  if (range.length !== 2) refuse(name, range, "a number or [least, most]");
  const end = (value: unknown) => (value === null || value === Infinity ? 0 : convert(value));
  return [range[0] === null ? 0 : convert(range[0]), end(range[1])];
}

/**
 * `count` puzzles with one solution each, no two of them equivalent. For a seed, a longer batch
 * begins with the shorter one.
 * @throws {GaveUpError} if the budget runs out; it holds the puzzles made by then.
 */
export function generateBatch(count: number, options: GenerateOptions = {}): Generated[] {
  integer("count", count, 0, 2 ** 31 - 1);
  knownOptions(options, ["level", "rating", "clues", "symmetry", "seed", "budget", "onProgress"]);
  return Engine.run(options, (engine) => {
    engine.ok(
      engine.exports.set_request(
        seedOf(options.seed),
        budgetOf(options.budget),
        options.level === undefined ? -1 : choice("level", options.level, LEVELS),
        choice("symmetry", options.symmetry ?? "none", SYMMETRIES),
        ...ends("rating", options.rating, (end) => tenths("rating", end)),
        ...ends("clues", options.clues, (end) => integer("clues", end, 1, CELLS)),
      ),
    );
    const made: Generated[] = [];
    const listener = engine.onProgress;
    engine.onProgress = listener && ((done) => listener(Math.min(done, count), count));
    engine.onDelivery = () => {
      const text = engine.reply();
      for (let at = 0; at < text.length; at += 2 * CELLS) {
        const middle = at + CELLS;
        made.push({ puzzle: text.slice(at, middle), solution: text.slice(middle, middle + CELLS) });
      }
    };
    try {
      engine.ok(engine.exports.generate(count));
    } catch (error) {
      if (error instanceof GaveUpError) error.made = made;
      throw error;
    }
    return made;
  });
}

/** A new puzzle, and its only solution. */
export function generate(options: GenerateOptions = {}): Generated {
  return generateBatch(1, options)[0] as Generated;
}

function rework<P extends Puzzle>(puzzle: P, options: Progress, job: (engine: Engine) => void) {
  return Engine.run(options, (engine) => {
    if (engine.load(puzzle)) throw new ArgumentError("this needs a grid, not pencil marks");
    job(engine);
    return engine.gridLike(puzzle);
  });
}

/**
 * The puzzle without the clues that it does not need. They go in reading order, or in the order of
 * a seed.
 * @throws {PuzzleError} unless there is exactly one solution.
 */
export function minimize<P extends Puzzle>(puzzle: P, options: Seeded & Progress = {}): Like<P> {
  knownOptions(options, ["seed", "onProgress"]);
  return rework(puzzle, options, (engine) => {
    engine.unique(engine.exports.minimize(options.seed !== undefined, seedOf(options.seed ?? 0)));
  });
}

/** The minlex form, which two puzzles share exactly when they are equivalent. */
export function canon<P extends Puzzle>(puzzle: P): Like<P> {
  return rework(puzzle, {}, (engine) => engine.ok(engine.exports.canon()));
}

/** A random equivalent puzzle. The same seed turns its solution into the new one's. */
export function shuffle<P extends Puzzle>(puzzle: P, options: Seeded = {}): Like<P> {
  knownOptions(options, ["seed"]);
  return rework(puzzle, {}, (engine) => engine.ok(engine.exports.shuffle(seedOf(options.seed))));
}
