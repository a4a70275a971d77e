// The order of each list is that of the library's enumeration.
export const LEVELS = Object.freeze(["easy", "medium", "hard", "expert", "extreme"] as const);
export const METHODS = Object.freeze(["scan", "tables", "mrv", "propagate", "dlx"] as const);
export const SYMMETRIES = Object.freeze([
  "none",
  "rotate180",
  "rotate90",
  "mirror",
  "flip",
  "diagonal",
] as const);

export type Level = (typeof LEVELS)[number];
export type Method = (typeof METHODS)[number];
export type Symmetry = (typeof SYMMETRIES)[number];

/** `none` has no solution although no clues clash; in `invalid`, two do. */
export type Verdict = "unique" | "multiple" | "none" | "invalid";

/** A digit, or a blank such as `0`, `null` or `"."`. */
export type Cell = number | string | null;

/**
 * Text in any layout that the reader knows, pencil marks included; an array of 81 cells or of nine
 * rows; or 81 bytes from 0 to 9.
 */
export type Puzzle = string | Uint8Array | readonly Cell[] | readonly (readonly Cell[])[];

/** A grid in the shape of the puzzle `P`. Text gives 81 characters, with `.` for a blank. */
export type Like<P extends Puzzle> = P extends string
  ? string
  : P extends Uint8Array
    ? Uint8Array
    : P extends readonly (readonly (infer C)[])[]
      ? Filled<C>[][]
      : P extends readonly (infer C)[]
        ? Filled<C>[]
        : never;

type Filled<C> = C extends string ? string : C extends number ? number : never;

/** The pencil marks of each of the 81 cells. */
export type Marks = readonly (readonly number[])[];

/** A board in play: 81 characters, and the pencil marks. */
export interface Position {
  grid: string;
  marks: number[][];
}

export interface Reading {
  /** The whole puzzle: 81 characters, or 729 if it has pencil marks. */
  line: string;
  /** Its placed digits, as 81 characters. */
  grid: string;
  marks: number[][] | null;
}

export interface Progress {
  /** Hears about long work; `total` is 0 if unknown. Return `false` to cancel the call. */
  onProgress?: ((done: number, total: number) => unknown) | undefined;
}

/** On the Sudoku Explainer 1.2.1 scale. */
export interface Rating {
  /** The rating of the hardest step. */
  er: number;
  /** The hardest up to the first digit placed. */
  ep: number;
  /** The first step. */
  ed: number;
  level: Level;
  /** The technique of the hardest step. */
  hardest: string;
  /** The steps taken with each technique. */
  counts: Record<string, number>;
}

/** Cells are numbered from 0 to 80 in reading order. */
export interface Move {
  placed: { cell: number; digit: number } | null;
  removed: { cell: number; digits: number[] }[];
}

/** What a step gives away first. */
export interface Nudge {
  technique: string;
  form: string;
  rating: number;
  title: string;
  /** Where to look, in words. */
  look: string;
  /** The cells that those words point to. */
  focus: number[];
}

/** One deduction, with all that it takes to draw it. */
export interface Deduction extends Nudge, Move {
  /** The reasoning, in one or more lines. */
  why: string;
  /** The effect, in words. */
  move: string;
  /** The position before the step. */
  grid: string;
  candidates: number[][];
  digits: number[];
  houses: { name: string; role: "base" | "cover" | "target"; cells: number[] }[];
  cells: { cell: number; role: Role; digits: number[] }[];
  chains: Link[][];
  /** The deductions that links rest on. */
  nested: Deduction[];
}

export type Role = "member" | "pivot" | "wing" | "extra" | "helper" | "excluder" | "blocker";

/** A statement in a chain: `digit` is, or is not, in `cell`. */
export interface Link {
  cell: number;
  digit: number;
  on: boolean;
  cause: "assumption" | "cell" | "house" | "nested";
  house?: string;
  /** An index into the step's `nested`. */
  nested?: number;
  /** Indexes of earlier links of the same chain. */
  parents: number[];
  text: string;
}

interface Numbered {
  type: "step";
  /** From 1. */
  step: number;
}

export type Step = Deduction & Numbered;
export type BriefStep = Nudge & Numbered;

export interface Mistake {
  type: "mistake";
  kind: "wrong-entry" | "missing-mark" | "missing-given";
  cell: number;
  /** A brief hint does not name a missing mark. */
  digit?: number;
  text: string;
}

export interface Hint<S = Step> {
  /** Found only with `givens`. The steps start from the board with these put right. */
  mistakes: Mistake[];
  /** Up to the first that changes the player's board. */
  steps: S[];
  /** The board is full and correct. */
  solved: boolean;
}

export interface Generated {
  puzzle: string;
  solution: string;
}

export interface TraceEvent {
  event: "place" | "dead-end" | "undo" | "solved";
  depth: number;
  /** Such as `r2c1`. */
  cell?: string;
  /** The same cell, from 0 to 80. */
  index?: number;
  digit?: number;
  candidates?: number[];
  house?: string;
  places?: string[];
  reason: string;
  text: string;
}

export type TraceResult = "solved" | "none" | "invalid" | "gave-up" | "stopped";

export interface Totals {
  method: Method;
  calls: number;
  placements: number;
  undos: number;
  deadEnds: number;
  /** `stopped` where `limit` cut the trace short. */
  result: TraceResult;
  solution?: string;
}

export interface Trace extends Totals {
  events: TraceEvent[];
}

export interface Comparison extends Omit<Totals, "method" | "placements" | "solution"> {
  method: Method | "fast";
  /** The fast solver makes no single placements. */
  placements: number | null;
  nanoseconds: number;
}
