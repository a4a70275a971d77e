/** A sheet of new puzzles, with their solutions on pages of their own. */
import type { Level, Symmetry } from "ninefold";
import {
  button,
  byId,
  counted,
  element,
  enable,
  html,
  range,
  select,
  setText,
  svg,
} from "../dom.js";
import { gridLines } from "../drawing.js";
import { Engine } from "../engine.js";
import { LEVELS, requestFor } from "../levels.js";
import { inBackground } from "../notice.js";
import { digitAt } from "../position.js";
import { Scene } from "../scene.js";
import type { Page, Panel } from "./panel.js";

const SYMMETRIES: Record<Symmetry, string> = {
  rotate180: "Half turn, as in newspapers",
  rotate90: "Quarter turn",
  mirror: "Left to right",
  flip: "Top to bottom",
  diagonal: "Diagonal",
  none: "None",
};

const SOLUTIONS_A_PAGE = 12;

function figure(caption: string, givens: string, grid: string): HTMLElement {
  const digits = range(81)
    .filter((cell) => digitAt(grid, cell))
    .map((cell) => {
      const place = { x: (cell % 9) + 0.5, y: Math.floor(cell / 9) + 0.72 };
      const kind = digitAt(givens, cell) ? "clue" : "";
      return svg("text", { ...place, class: kind }, grid.charAt(cell));
    });
  const frame = { viewBox: "-0.1 -0.75 9.2 9.85", role: "img", "aria-label": caption };
  const label = svg("text", { x: 0, y: -0.28, class: "label" }, caption);
  return html("figure", "", svg("svg", frame, label, ...gridLines(), ...digits));
}

function pages(title: string, figures: HTMLElement[], size: number): HTMLElement[] {
  return range(Math.ceil(figures.length / size)).map((page) => {
    const grids = html("div", `by-${size}`, ...figures.slice(page * size, (page + 1) * size));
    return html("section", "page", html("h2", "", title, html("small", "", "Ninefold")), grids);
  });
}

export class PrintPanel implements Panel {
  readonly #engine = new Engine();
  readonly #level = select("sheet-level", LEVELS, "medium");
  readonly #symmetry = select("sheet-symmetry", SYMMETRIES, "rotate180");
  readonly #count = byId("sheet-count", HTMLSelectElement);
  readonly #layout = byId("sheet-layout", HTMLSelectElement);
  readonly #print = button("sheet-print", () => print());
  #made: { level: Level; puzzles: { puzzle: string; solution: string }[] } | undefined;
  #asked = false;

  constructor(private readonly page: Page) {
    button("sheet-new", () => inBackground(this.#make()));
    element("sheet-options").addEventListener("change", ({ target }) => {
      if (target === this.#layout) this.#layOut();
      else inBackground(this.#make());
    });
  }

  async #make(): Promise<void> {
    const level = this.#level.value as Level;
    const request = { ...requestFor(level), symmetry: this.#symmetry.value as Symmetry };
    this.#asked = true;
    this.#made = undefined;
    try {
      const making = this.#engine.call("generateBatch", Number(this.#count.value), request);
      this.#layOut();
      this.#made = { level, puzzles: await making };
    } finally {
      this.#layOut();
    }
  }

  #layOut(): void {
    const { level = "easy", puzzles = [] } = this.#made ?? {};
    const set = puzzles.map(({ puzzle }, i) => figure(`Puzzle ${i + 1}`, puzzle, puzzle));
    const solved = puzzles.map((made, i) =>
      figure(`Solution ${i + 1}`, made.puzzle, made.solution),
    );
    const front = pages(`Sudoku · ${LEVELS[level]}`, set, Number(this.#layout.value));
    const back = pages("Solutions", solved, SOLUTIONS_A_PAGE);
    element("sheet").replaceChildren(...front, ...back);
    enable(this.#print, puzzles.length > 0);

    const summary = `${counted(front.length, "page")} of puzzles, and ${back.length} of solutions`;
    const waiting = this.#engine.busy ? "Making puzzles…" : "";
    setText(element("sheet-status"), this.#made ? summary : waiting);
  }

  leave(): void {
    this.#asked &&= !this.#engine.busy;
    this.#engine.cancel();
  }

  update(): Scene {
    if (!this.#asked) inBackground(this.#make());
    const { givens, grid } = this.page.game.position;
    return new Scene(givens, grid);
  }
}
