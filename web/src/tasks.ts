/** What the page asks of the engine. Only workers load this. */
import * as nf from "ninefold";
import type { Position } from "./position.js";
import { digitAt, freshPosition, withGivens } from "./position.js";

export const { clashes, generateBatch, play, rate, steps, trace } = nf;

export function open(text: string): Position {
  const { line, grid, marks } = nf.read(text);
  if (!marks) return freshPosition(grid);
  // If the placed digits settle the solution, the marks are a player's, and may be mistaken.
  return { puzzle: nf.check(grid) === "unique" ? grid : line, givens: grid, grid, marks };
}

export function resume(start: Position, board: string | null, marks: number[][] | null): Position {
  const grid = board === null ? start.grid : nf.read(board).grid;
  return withGivens({ ...start, grid, marks: marks ?? start.marks });
}

/** Marks the cells that have no marks, and leaves the player's own work alone. */
export function fillMarks(position: Position): Position {
  const [set, possible] = [nf.candidates(position.puzzle), nf.candidates(position.grid)];
  const marks = position.marks.map((own, cell) =>
    own.length > 0 ? own : (possible[cell] ?? []).filter((digit) => set[cell]?.includes(digit)),
  );
  return { ...position, marks };
}

/** The position after the steps of a hint. */
export function follow(position: Position, steps: nf.Step[]): Position {
  // A hint for a puzzle set in pencil marks may remove one that the player has not written.
  const start = position.puzzle === position.givens ? position : fillMarks(position);
  return steps.reduce((now, step) => ({ ...now, ...nf.play(now, step) }), start);
}

/** The verdict, with the solution or the two smallest. */
export function judge(puzzle: string): { verdict: nf.Verdict; solutions: string[] } {
  const solutions = [];
  for (const solution of nf.solutions(puzzle)) if (solutions.push(solution) === 2) break;
  return { verdict: nf.check(puzzle), solutions };
}

function differences(solution: string, grid: string, marks: number[][]): nf.Mistake[] {
  return marks.flatMap((digits, cell) => {
    const [entry, digit] = [digitAt(grid, cell), digitAt(solution, cell)];
    if (entry ? entry === digit : digits.includes(digit)) return [];
    const text = entry ? "The marked entry is wrong." : "The marked cell has lost a mark it needs.";
    return { type: "mistake", kind: entry ? "wrong-entry" : "missing-mark", cell, digit, text };
  });
}

export function hint({ puzzle, givens, grid, marks }: Position): nf.Hint {
  if (puzzle === givens) return nf.hint(grid, { givens, marks });

  // The engine finds mistakes from givens, which do not settle a puzzle set in pencil marks.
  const set = nf.candidates(puzzle);
  const board = set.map((allowed, cell) => {
    const own = marks[cell] ?? [];
    return own.length > 0 ? own.filter((digit) => allowed.includes(digit)) : allowed;
  });
  const mistakes = differences(nf.solve(puzzle), grid, board);
  if (mistakes.length > 0) return { mistakes, steps: [], solved: false };
  return nf.hint(grid, { marks: board });
}
