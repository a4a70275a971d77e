import { bound, budgetOf, choice, flag, knownOptions } from "./arguments.js";
import { Engine, VERDICTS } from "./engine.js";
import { ArgumentError } from "./errors.js";
import type { Like, Method, Progress, Puzzle, Verdict } from "./types.js";
import { METHODS } from "./types.js";

export interface SolveOptions extends Progress {
  /** Accept a puzzle with several solutions, and give the smallest, or a method's first. */
  any?: boolean | undefined;
  /** A classic method to use instead of the fast solver. */
  method?: Method | undefined;
  /** The most placements that the method may make; by default, a few seconds' worth. */
  budget?: number | undefined;
}

/**
 * The solution, in the shape of `puzzle`.
 * @throws {PuzzleError} unless there is exactly one.
 */
export function solve<P extends Puzzle>(puzzle: P, options: SolveOptions = {}): Like<P> {
  knownOptions(options, ["any", "method", "budget", "onProgress"]);
  const { method, budget } = options;
  const any = flag("any", options.any);
  if (budget !== undefined && method === undefined) {
    throw new ArgumentError("a budget needs a method; the fast solver has none");
  }
  return Engine.run(options, (engine) => {
    engine.load(puzzle);
    const verdict =
      method === undefined
        ? engine.exports.solve(any)
        : engine.exports.solve_by(choice("method", method, METHODS), budgetOf(budget), any);
    if (!any || VERDICTS[verdict] !== "multiple") engine.unique(verdict);
    return engine.gridLike(puzzle);
  });
}

/** Whether `puzzle` has one solution, several or none, or has clues that clash. */
export function check(puzzle: Puzzle, options: Progress = {}): Verdict {
  knownOptions(options, ["onProgress"]);
  return Engine.run(options, (engine) => {
    engine.load(puzzle);
    return VERDICTS[engine.ok(engine.exports.solve(false))] as Verdict;
  });
}

export interface CountOptions extends Progress {
  /** Where to stop: 1,000,000 by default. May be `Infinity`. */
  limit?: number | undefined;
}

/** The number of solutions. If it equals `limit`, there may be more. */
export function count(puzzle: Puzzle, options: CountOptions = {}): number {
  knownOptions(options, ["limit", "onProgress"]);
  const limit = bound("limit", options.limit ?? 1_000_000);
  return Engine.run(options, (engine) => {
    engine.load(puzzle);
    engine.ok(engine.exports.count(limit));
    return Number(engine.reply());
  });
}

/** Each solution in ascending order, found only when it is asked for. */
export function* solutions<P extends Puzzle>(
  puzzle: P,
  options: Progress = {},
): Generator<Like<P>, void, void> {
  knownOptions(options, ["onProgress"]);
  const engine = Engine.borrow(options);
  try {
    engine.load(puzzle);
    engine.ok(engine.exports.open_solutions());
    while (engine.ok(engine.exports.next_solution())) yield engine.gridLike(puzzle);
  } finally {
    engine.exports.close_solutions();
    engine.giveBack();
  }
}
