/** The position in the address. It follows the "#", which browsers never send to a server. */
import type { Position } from "./position.js";

export interface Address {
  puzzle: string | null;
  board: string | null;
  marks: number[][] | null;
  view: string | null;
}

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export function readAddress(): Address {
  const fields = new URLSearchParams(location.hash.slice(1));
  const cells = fields.get("marks")?.split("-", 81);
  const marksOf = (_: unknown, cell: number) =>
    DIGITS.filter((digit) => cells?.[cell]?.includes(String(digit)));
  return {
    puzzle: fields.get("puzzle"),
    board: fields.get("board"),
    marks: cells ? Array.from({ length: 81 }, marksOf) : null,
    view: fields.get("view"),
  };
}

export function linkTo({ puzzle, givens, grid, marks }: Position, view: string): string {
  const fields = new URLSearchParams({ puzzle });
  if (grid !== givens) fields.set("board", grid);
  if (puzzle !== givens || marks.some((digits) => digits.length > 0)) {
    fields.set("marks", marks.map((digits) => digits.join("")).join("-"));
  }
  fields.set("view", view); // last, as mail and chat programs cut dots from the end of a link
  return new URL(`#${fields.toString()}`, location.href).href;
}

let retry: ReturnType<typeof setTimeout> | undefined;

/** Browsers ignore a flood of changes, as from holding Ctrl+Z, or throw; so this tries again. */
export function writeAddress(link: string): void {
  clearTimeout(retry);
  if (link === location.href) return;
  try {
    history.replaceState(null, "", link);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
  if (link !== location.href) retry = setTimeout(() => writeAddress(link), 500);
}
