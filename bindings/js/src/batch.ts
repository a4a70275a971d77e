import { knownOptions, refuse } from "./arguments.js";
import { CELLS, isBytes } from "./arrays.js";
import type { Problem } from "./engine.js";
import { Engine } from "./engine.js";
import { ArgumentError, ReadError } from "./errors.js";
import type { Progress, Puzzle, Verdict } from "./types.js";

export interface Batch {
  verdicts: (Verdict | "unreadable")[];
  /** 81 digits where the verdict is `unique`, and `null` elsewhere. */
  solutions: (string | null)[];
  /** Why each unreadable puzzle is so, by its index. */
  errors: Map<number, ReadError>;
}

export interface CellBatch {
  verdicts: Verdict[];
  /** 81 bytes for each puzzle; zeros unless its verdict is `unique`. */
  solutions: Uint8Array;
}

/** As native/batch.c numbers them. */
const OUTCOMES = ["none", "unique", "multiple", "invalid", "unreadable"] as const;

/** Turns the progress within a chunk into progress through the batch. */
function countOn(engine: Engine, finished: readonly unknown[], total: number): void {
  const listener = engine.onProgress;
  engine.onProgress = listener && ((done) => listener(finished.length + done, total));
}

function solveCells(engine: Engine, cells: Uint8Array): CellBatch {
  const { exports } = engine;
  const total = cells.length / CELLS;
  if (!Number.isInteger(total)) {
    throw new ArgumentError(`found ${cells.length} bytes; pass 81 a puzzle, or text as a string`);
  }
  const batch: CellBatch = { verdicts: [], solutions: new Uint8Array(cells.length) };
  countOn(engine, batch.verdicts, total);
  for (let first = 0; first < total; first = batch.verdicts.length) {
    const count = Math.min(total - first, exports.batch_size());
    engine.inbox.set(cells.subarray(first * CELLS, (first + count) * CELLS));
    engine.ok(exports.solve_cells(count));
    batch.solutions.set(engine.view(exports.batch_solutions(), count * CELLS), first * CELLS);
    for (const number of engine.view(exports.batch_verdicts(), count)) {
      batch.verdicts.push(OUTCOMES[number] as Verdict);
    }
  }
  return batch;
}

function takeChunk(engine: Engine, count: number, { verdicts, solutions, errors }: Batch): void {
  const digits = engine.text(engine.exports.batch_solutions(), count * CELLS);
  const numbers = engine.view(engine.exports.batch_verdicts(), count);
  const problems = (engine.replyLines() as Problem[]).values();
  for (let i = 0; i < count; i++) {
    const verdict = OUTCOMES[numbers[i] as 0 | 1 | 2 | 3 | 4];
    if (verdict === "unreadable") {
      const { message, line, column } = problems.next().value as Problem;
      const error = errors.get(verdicts.length) ?? new ReadError(message, line, column);
      errors.delete(verdicts.length); // so that the map is in the order of the rows
      errors.set(verdicts.length, error);
    }
    verdicts.push(verdict);
    solutions.push(verdict === "unique" ? digits.slice(i * CELLS, (i + 1) * CELLS) : null);
  }
}

function addFile(engine: Engine, text: string): void {
  let unread = 0;
  do {
    const { read, written } = engine.post(text, unread);
    text = text.slice(read);
    unread = engine.ok(engine.exports.read_into_batch(unread + written, text === ""));
  } while (text !== "");
}

/** Empty text holds the row of a value that is no puzzle, and so keeps the others in place. */
function addEach(engine: Engine, puzzles: Iterable<unknown>, errors: Batch["errors"]): void {
  let index = 0;
  for (const puzzle of puzzles) {
    let length = 0;
    try {
      length = engine.postPuzzle(puzzle);
    } catch (error) {
      if (!(error instanceof ArgumentError)) throw error;
      errors.set(index, new ReadError(error.message, 0, 0));
    }
    engine.ok(engine.exports.add_to_batch(length));
    index++;
  }
}

/** Solves puzzles that lie end to end, as 81 bytes from 0 to 9 each. This is the fastest form. */
export function solveBatch(cells: Uint8Array, options?: Progress): CellBatch;
/**
 * Solves a list of puzzles, or all those in the text of a file, faster than one at a time.
 * A puzzle at fault gets its verdict, and the others are still solved.
 */
export function solveBatch(puzzles: string | Iterable<Puzzle>, options?: Progress): Batch;
export function solveBatch(puzzles: unknown, options: Progress = {}): Batch | CellBatch {
  knownOptions(options, ["onProgress"]);
  if (!(Symbol.iterator in Object(puzzles))) {
    refuse("puzzles", puzzles, "a list, the text of a file or a Uint8Array");
  }
  return Engine.run(options, (engine) => {
    if (isBytes(puzzles)) return solveCells(engine, puzzles);
    const batch: Batch = { verdicts: [], solutions: [], errors: new Map() };
    countOn(engine, batch.verdicts, Array.isArray(puzzles) ? puzzles.length : 0);
    engine.onDelivery = (count) => {
      takeChunk(engine, count, batch);
    };
    engine.ok(engine.exports.start_batch());
    if (typeof puzzles === "string") addFile(engine, puzzles);
    else addEach(engine, puzzles as Iterable<unknown>, batch.errors);
    engine.ok(engine.exports.finish_batch());
    return batch;
  });
}
