import { flag, knownOptions, tenths } from "./arguments.js";
import { putMarks } from "./board.js";
import { Engine } from "./engine.js";
import { ArgumentError } from "./errors.js";
import type { BriefStep, Hint, Marks, Mistake, Progress, Puzzle, Rating, Step } from "./types.js";

export interface RateOptions extends Progress {
  /** Stop once the rating is known to be above this, which saves most of a hard puzzle's time. */
  max?: number | undefined;
}

/**
 * The rating on the Sudoku Explainer 1.2.1 scale, or `null` if it is above `max`.
 * @throws {PuzzleError} unless there is exactly one solution.
 */
export function rate(puzzle: Puzzle, options?: Progress & { max?: undefined }): Rating;
export function rate(puzzle: Puzzle, options: RateOptions): Rating | null;
export function rate(puzzle: Puzzle, options: RateOptions = {}): Rating | null {
  knownOptions(options, ["max", "onProgress"]);
  const maximum = options.max === undefined ? 0 : tenths("max", options.max);
  return Engine.run(options, (engine) => {
    engine.load(puzzle);
    engine.unique(engine.exports.rate(maximum));
    const written = JSON.parse(engine.reply()) as Rating | { above: number };
    if ("above" in written) return null;
    const { er, ep, ed, level, hardest, counts } = written;
    return { er, ep, ed, level, hardest, counts };
  });
}

/** The steps of `explain`, each found only when it is asked for. */
export function* steps(puzzle: Puzzle, options: Progress = {}): Generator<Step, void, void> {
  knownOptions(options, ["onProgress"]);
  const engine = Engine.borrow(options);
  try {
    engine.load(puzzle);
    engine.unique(engine.exports.open_walk());
    for (let number = 1; engine.ok(engine.exports.next_step(number)); number++) {
      yield JSON.parse(engine.reply()) as Step;
    }
  } finally {
    engine.exports.close_walk();
    engine.giveBack();
  }
}

/**
 * Every step from `puzzle` to its solution, as a person would take them.
 * @throws {PuzzleError} unless there is exactly one solution.
 */
export function explain(puzzle: Puzzle, options: Progress = {}): Step[] {
  return Array.from(steps(puzzle, options));
}

export interface HintOptions extends Progress {
  /** The puzzle as it was set. With it, the hint first names the player's mistakes. */
  givens?: Puzzle | undefined;
  /** The player's pencil marks. A cell with none may hold whatever its peers allow. */
  marks?: Marks | undefined;
  /** Give only the technique and where to look. */
  brief?: boolean | undefined;
}

/**
 * The next thing to do on `board`.
 * @throws {PuzzleError} unless `givens`, or without them the board, has exactly one solution.
 */
export function hint(board: Puzzle, options?: HintOptions & { brief?: false }): Hint;
export function hint(board: Puzzle, options: HintOptions): Hint<BriefStep>;
export function hint(board: Puzzle, options: HintOptions = {}): Hint<BriefStep> {
  knownOptions(options, ["givens", "marks", "brief", "onProgress"]);
  const { givens, marks } = options;
  const brief = flag("brief", options.brief);
  return Engine.run(options, (engine) => {
    if (givens !== undefined) {
      if (engine.load(givens)) throw new ArgumentError("givens must be a grid, not pencil marks");
      engine.exports.keep_as_givens();
    }
    if (engine.load(board) && marks !== undefined) {
      throw new ArgumentError("the board has pencil marks of its own; leave out marks");
    }
    if (marks !== undefined) putMarks(engine, marks);
    engine.unique(engine.exports.hint(givens !== undefined, marks !== undefined, brief));

    const lines = engine.replyLines() as (Mistake | BriefStep | { type: "end"; solved: boolean })[];
    const mistakes = lines.filter((line) => line.type === "mistake");
    return {
      mistakes,
      steps: lines.filter((line) => line.type === "step"),
      solved: mistakes.length === 0 && lines.some((line) => line.type === "end" && line.solved),
    };
  });
}
