/** A puzzle, and how far the player has got. Grids are 81 characters, with "." for a blank. */
export interface Position {
  /** The same as `givens`, unless pencil marks are part of the puzzle. */
  readonly puzzle: string;
  readonly givens: string;
  /** The givens and the player's entries. */
  readonly grid: string;
  readonly marks: number[][];
}

export const EMPTY_GRID = ".".repeat(81);

export function freshPosition(givens: string): Position {
  return { puzzle: givens, givens, grid: givens, marks: Array.from(givens, () => []) };
}

/** 0 for a blank. */
export function digitAt(grid: string, cell: number): number {
  return Number(grid[cell]) || 0;
}

export function withDigit(grid: string, cell: number, digit: number): string {
  return `${grid.slice(0, cell)}${digit || "."}${grid.slice(cell + 1)}`;
}

/** Puts the givens back over whatever stands in their cells. */
export function withGivens(position: Position): Position {
  const { givens, grid, marks } = position;
  return {
    ...position,
    grid: givens.replace(/\./g, (_, cell: number) => grid.charAt(cell)),
    marks: marks.map((digits, cell) => (digitAt(givens, cell) ? [] : digits)),
  };
}

export function withMarkToggled(position: Position, cell: number, digit: number): Position {
  const digits = position.marks[cell] ?? [];
  const toggled = digits.includes(digit) ? digits.filter((d) => d !== digit) : [...digits, digit];
  return { ...position, marks: position.marks.with(cell, toggled.sort()) };
}
