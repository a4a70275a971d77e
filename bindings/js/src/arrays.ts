/** Grids as arrays. These run for every call, so they are plain loops. */
import { refuse } from "./arguments.js";

export const CELLS = 81;

const SIDE = 9;
const ZERO = "0".charCodeAt(0);

/** No layout has more parts than pencil marks do. */
const MOST_PARTS = CELLS * SIDE;

/** `instanceof` fails on bytes from another realm, such as a frame or a test runner's sandbox. */
export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && Reflect.get(value, Symbol.toStringTag) === "Uint8Array";
}

export function isList(value: unknown): value is unknown[] | Uint8Array {
  return Array.isArray(value) || isBytes(value);
}

function writeRow(row: ArrayLike<unknown>, text: Uint8Array, start: number): boolean {
  for (let i = 0; i < row.length; i++) {
    const cell = row[i] ?? 0;
    if (typeof cell !== "number" || !Number.isInteger(cell) || cell < 0 || cell > 9) return false;
    text[start + i] = ZERO + cell;
  }
  return true;
}

/**
 * Writes an array of digits and nulls as 81 characters, which is many times faster than JSON.
 * Returns false for any other array, and leaves that to the reader.
 */
export function writeDigits(puzzle: unknown[] | Uint8Array, text: Uint8Array): boolean {
  if (puzzle.length === CELLS) return writeRow(puzzle, text, 0);
  if (puzzle.length !== SIDE) return false;
  for (let i = 0; i < SIDE; i++) {
    const row = puzzle[i];
    if (!Array.isArray(row) || row.length !== SIDE || !writeRow(row, text, SIDE * i)) return false;
  }
  return true;
}

/** NaN is a blank, as in text. JSON would make one of Infinity or a function too. */
function checkedCell(cell: unknown): unknown {
  return typeof cell === "string" || Number.isFinite(cell ?? 0) || Number.isNaN(cell)
    ? cell
    : refuse("a cell", cell, "a number, a character or null");
}

function checkedParts(list: unknown[] | Uint8Array, check: (part: unknown) => unknown): unknown[] {
  if (list.length > MOST_PARTS) refuse("the length of a puzzle", list.length, "81, or 9 for rows");
  return Array.from(list, check);
}

/** Cells, or rows of them, as text for the reader. */
export function asJson(puzzle: unknown[] | Uint8Array): string {
  const check = (part: unknown) =>
    isList(part) ? checkedParts(part, checkedCell) : checkedCell(part);
  return JSON.stringify(checkedParts(puzzle, check));
}

/** `digits` in the shape of `puzzle`, and as characters if that has those but no numbers. */
export function shapedLike(puzzle: readonly unknown[], digits: Uint8Array): unknown[] {
  const holds = (type: string, value: unknown): boolean =>
    Array.isArray(value) ? value.some((part) => holds(type, part)) : typeof value === type;
  const lettered = !holds("number", puzzle) && holds("string", puzzle);

  const cells = new Array<unknown>(CELLS);
  for (let i = 0; i < CELLS; i++) cells[i] = lettered ? String(digits[i] || ".") : digits[i];
  const nested = isList(puzzle[0]);
  if (!nested && puzzle.length === CELLS) return cells;

  const rows = [];
  for (let start = 0; start < CELLS; start += SIDE) rows.push(cells.slice(start, start + SIDE));
  return nested ? rows : rows.map((row) => row.join(""));
}
