/** LeetCode 37's example. */
export const EASY =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLVED =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/** Arto Inkala's puzzle of 2012. */
export const HARD =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

export const EMPTY = ".".repeat(81);

/** @param {string} grid @param {number} cell @param {string} symbol */
export function withCell(grid, cell, symbol) {
  return grid.slice(0, cell) + symbol + grid.slice(cell + 1);
}

export const CLASHING = withCell(EASY, 2, "5");
export const IMPOSSIBLE = withCell(EASY, 2, "1");

/** Its four blanks are a rectangle whose digits can be swapped. */
export const RECTANGLE = [32, 35, 41, 44];
export const AMBIGUOUS = RECTANGLE.reduce((grid, cell) => withCell(grid, cell, "."), SOLVED);

/** @template T @param {T[]} cells */
export function rowsOf(cells) {
  return Array.from({ length: 9 }, (_, row) => cells.slice(9 * row, 9 * row + 9));
}

/** @param {string} grid */
export function digitsOf(grid) {
  return Array.from(grid, (symbol) => Number(symbol) || 0);
}
