/** What the board shows. Each panel makes a scene, and board.ts draws it. */
import type { Deduction, Link } from "ninefold";
import { digitAt } from "./position.js";

/** Each has a class in board.css, and these words for a screen reader. */
export const TONES = {
  area: "look here",
  cover: "in a crossing house",
  pattern: "in the pattern",
  pivot: "pivot",
  blocker: "rules out places",
  placed: "placed now",
  undone: "taken back",
  "dead-end": "dead end",
  clash: "clashes",
  wrong: "mistake",
  differs: "differs between two solutions",
};

export const MARK_TONES = {
  pattern: "in the pattern",
  on: "true in the chain",
  off: "false in the chain",
  both: "true and false in the chains",
  removed: "removed",
  placed: "placed",
};

export interface CellView {
  digit: number;
  given: boolean;
  /** Each pencil mark, with its tone if it has one. */
  marks: Map<number, keyof typeof MARK_TONES | undefined>;
  tones: Set<keyof typeof TONES>;
  /** Its digit in each of two solutions. */
  either?: number[];
}

export class Scene {
  readonly cells: CellView[];
  readonly arrows: { from: Link; to: Link }[] = [];
  readonly assumptions: Link[] = [];
  /** Whether to light up what the selected cell sees. */
  guided = false;

  constructor(givens: string, grid: string, marks: readonly number[][] = []) {
    this.cells = Array.from(givens, (_, cell) => ({
      digit: digitAt(grid, cell),
      given: digitAt(givens, cell) > 0,
      marks: new Map(marks[cell]?.map((digit) => [digit, undefined])),
      tones: new Set(),
    }));
  }

  tint(cells: readonly number[], tone: keyof typeof TONES): this {
    for (const cell of cells) this.cells[cell]?.tones.add(tone);
    return this;
  }

  mark(cell: number, digits: readonly number[], tone: keyof typeof MARK_TONES | undefined): void {
    for (const digit of digits) this.cells[cell]?.marks.set(digit, tone);
  }

  showDifferences(cells: readonly number[], solutions: readonly string[]): this {
    for (const cell of cells) {
      const view = this.cells[cell];
      if (view) view.either = solutions.map((solution) => digitAt(solution, cell));
    }
    return this.tint(cells, "differs");
  }

  showPattern(step: Deduction, chains = step.chains): this {
    for (const { role, cells } of step.houses) this.tint(cells, role === "base" ? "area" : "cover");
    for (const { cell, role, digits } of step.cells) {
      this.tint([cell], role === "pivot" || role === "blocker" ? role : "pattern");
      if (role !== "blocker") this.mark(cell, digits, "pattern");
    }
    for (const chain of chains) for (const link of chain) this.#showLink(chain, link);
    return this;
  }

  #showLink(chain: Link[], link: Link): void {
    const [tone, opposite] = link.on ? (["on", "off"] as const) : (["off", "on"] as const);
    const before = this.cells[link.cell]?.marks.get(link.digit);
    this.mark(link.cell, [link.digit], before === opposite || before === "both" ? "both" : tone);
    if (link.cause === "assumption") this.assumptions.push(link);
    for (const parent of link.parents) {
      const from = chain[parent];
      if (from) this.arrows.push({ from, to: link });
    }
  }

  showMove({ placed, removed }: Deduction): this {
    for (const { cell, digits } of removed) this.mark(cell, digits, "removed");
    if (placed) this.tint([placed.cell], "placed").mark(placed.cell, [placed.digit], "placed");
    return this;
  }
}
