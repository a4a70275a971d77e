/** The board of a game: reading it, its clashes, its pencil marks, and moves on it. */
import { fields, integer, refuse } from "./arguments.js";
import { CELLS } from "./arrays.js";
import { Engine } from "./engine.js";
import type { Marks, Move, Position, Puzzle, Reading } from "./types.js";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const MOVE = "a full step, or { placed: { cell, digit } }";

/** The library holds each cell's marks as a mask, with bit d - 1 for digit d. */
function masksAt(engine: Engine, pointer: number): Uint16Array {
  return new Uint16Array(engine.memory.buffer, pointer, CELLS);
}

function maskOf(digits: unknown): number {
  if (!Array.isArray(digits)) refuse("a cell's marks", digits, "an array of digits");
  return digits.reduce<number>((mask, d) => mask | (1 << (integer("a mark", d, 1, 9) - 1)), 0);
}

export function putMarks(engine: Engine, marks: unknown): void {
  if (!Array.isArray(marks) || marks.length !== CELLS) {
    refuse("marks", marks, "81 arrays of digits");
  }
  masksAt(engine, engine.exports.board_marks()).set(Array.from(marks, maskOf));
}

function getMarks(engine: Engine): number[][] {
  return Array.from(masksAt(engine, engine.exports.board_marks()), (mask) =>
    DIGITS.filter((digit) => mask & (1 << (digit - 1))),
  );
}

/** What a puzzle in any layout holds. */
export function read(puzzle: Puzzle): Reading {
  return Engine.run({}, (engine) => {
    const hasMarks = engine.load(puzzle);
    const grid = engine.line();
    if (!hasMarks) return { line: grid, grid, marks: null };
    engine.exports.take_marks();
    engine.ok(engine.exports.write_marks());
    return { line: engine.reply(), grid, marks: getMarks(engine) };
  });
}

/** The cells whose digit occurs again in their row, column or box. There is no search. */
export function clashes(puzzle: Puzzle): number[] {
  return Engine.run({}, (engine) => {
    engine.load(puzzle);
    engine.ok(engine.exports.find_clashes());
    return JSON.parse(engine.reply()) as number[];
  });
}

/** Automatic pencil marks: for each empty cell, the digits that no peer holds. */
export function candidates(puzzle: Puzzle): number[][] {
  return Engine.run({}, (engine) => {
    engine.load(puzzle);
    engine.ok(engine.exports.pencil_in());
    return getMarks(engine);
  });
}

/** The position after a step, or a player's move. A placed digit leaves the marks of its peers. */
export function play(position: { grid: Puzzle; marks: Marks }, move: Partial<Move>): Position {
  fields("a position", position, "{ grid, marks }");
  const { placed = null, removed = [] } = fields("a move", move, MOVE);
  if (!("placed" in move || "removed" in move)) refuse("a move", move, MOVE);
  if (!Array.isArray(removed)) refuse("removed", removed, "an array of { cell, digits }");
  return Engine.run({}, (engine) => {
    engine.load(position.grid);
    putMarks(engine, position.marks);
    const masks = masksAt(engine, engine.exports.removed_marks()).fill(0);
    for (const removal of removed) {
      const { cell, digits } = fields("a removal", removal, "{ cell, digits }");
      const index = integer("cell", cell, 0, 80);
      masks[index] = (masks[index] ?? 0) | maskOf(digits);
    }
    if (placed === null) {
      engine.exports.make_move(0, 0);
    } else {
      const { cell, digit } = fields("placed", placed, "{ cell, digit }");
      engine.exports.make_move(integer("cell", cell, 0, 80), integer("digit", digit, 1, 9));
    }
    return { grid: engine.line(), marks: getMarks(engine) };
  });
}
