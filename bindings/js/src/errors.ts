import type { Generated } from "./types.js";

/** The base of every error that this package throws. */
export class NinefoldError extends Error {
  override name = "NinefoldError";
}

/** An argument or option is of the wrong kind, or asks for something impossible. */
export class ArgumentError extends NinefoldError {
  override name = "ArgumentError";
}

/** The text holds no puzzle, a damaged one, or more than one. */
export class ReadError extends NinefoldError {
  override name = "ReadError";

  constructor(
    message: string,
    /** From 1; 0 if the problem is with the text as a whole. */
    readonly line: number,
    readonly column: number,
  ) {
    super(line > 0 ? `line ${line}, column ${column}: ${message}` : message);
  }
}

/** The puzzle was read, but does not have exactly one solution. */
export abstract class PuzzleError extends NinefoldError {
  abstract readonly verdict: "invalid" | "none" | "multiple";
}

/** Two clues clash. */
export class InvalidPuzzleError extends PuzzleError {
  override name = "InvalidPuzzleError";
  readonly verdict = "invalid";
}

export class NoSolutionError extends PuzzleError {
  override name = "NoSolutionError";
  readonly verdict = "none";
}

export class MultipleSolutionsError extends PuzzleError {
  override name = "MultipleSolutionsError";
  readonly verdict = "multiple";
}

/** A budget, or the list of techniques, ran out before the job was done. */
export class GaveUpError extends NinefoldError {
  override name = "GaveUpError";

  /** What `generateBatch` had made by then. */
  made: Generated[] = [];
}

/** `onProgress` returned `false`. */
export class CancelledError extends NinefoldError {
  override name = "CancelledError";
}
