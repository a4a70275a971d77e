/** The board: draws a scene, and keeps the selected cell. */
import { element, html, range, svg, unspoken } from "./dom.js";
import { chainsOf, gridLines } from "./drawing.js";
import type { CellView, Scene } from "./scene.js";
import { MARK_TONES, TONES } from "./scene.js";

const rowOf = (cell: number) => Math.floor(cell / 9);
const columnOf = (cell: number) => cell % 9;

function describe(cell: number, { digit, given, marks, tones, either }: CellView): string {
  const pencilled = [...marks]
    .sort(([a], [b]) => a - b)
    .map(([mark, tone]) => (tone ? `${mark} (${MARK_TONES[tone]})` : String(mark)));
  const blank = pencilled.length > 0 ? `marks ${pencilled.join(" ")}` : "empty";
  const content = digit ? `${given ? "clue " : ""}${digit}` : (either?.join(" or ") ?? blank);
  const words = [content, ...Array.from(tones, (tone) => TONES[tone])];
  return `Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}: ${words.join(", ")}`;
}

function contentOf({ digit, marks, either }: CellView): HTMLElement {
  if (digit) return html("span", "digit", String(digit));
  if (either) return html("span", "either", either.join("/"));
  const content = html("span", "marks");
  for (const [mark, tone] of marks) {
    const shown = html("span", tone, String(mark));
    shown.style.gridArea = `${Math.ceil(mark / 3)} / ${((mark - 1) % 3) + 1}`;
    content.append(shown, " ");
  }
  return content;
}

/** Where a key takes the selection. */
function destination(cell: number, key: string): number | undefined {
  const start = 9 * rowOf(cell);
  const destinations: Record<string, number> = {
    ArrowUp: (cell + 72) % 81,
    ArrowDown: (cell + 9) % 81,
    ArrowLeft: start + ((cell + 8) % 9),
    ArrowRight: start + ((cell + 1) % 9),
    Home: start,
    End: start + 8,
  };
  return destinations[key];
}

function ruler(className: string): HTMLElement {
  return unspoken(html("div", className, ...range(9).map((i) => html("span", "", String(i + 1)))));
}

export class Board {
  readonly #cells = range(81).map(() => html("div"));
  readonly #chains = svg("g", {});
  #scene: Scene | undefined;
  #selected = 0;

  constructor() {
    const grid = element("board");
    for (const row of range(9)) {
      const line = html("div", "", ...this.#cells.slice(9 * row, 9 * row + 9));
      line.setAttribute("role", "row");
      grid.append(line);
    }
    for (const [cell, box] of this.#cells.entries()) {
      box.setAttribute("role", "gridcell");
      box.addEventListener("focus", () => this.select(cell));
    }
    grid.addEventListener("keydown", (event) => {
      const next =
        event.altKey || event.metaKey ? undefined : destination(this.#selected, event.key);
      if (next === undefined) return;
      event.preventDefault();
      this.select(next);
    });
    const overlay = { viewBox: "0 0 9 9", "aria-hidden": "true" };
    grid.after(svg("svg", overlay, ...gridLines(), this.#chains), ruler("columns"), ruler("rows"));
  }

  get selected(): number {
    return this.#selected;
  }

  select(cell: number): void {
    if (cell === this.#selected) return;
    this.#selected = cell;
    if (this.#scene) this.draw(this.#scene);
    if (element("board").contains(document.activeElement)) this.focus();
  }

  focus(): void {
    this.#cells[this.#selected]?.focus();
  }

  draw(scene: Scene): void {
    if (scene !== this.#scene) this.#chains.replaceChildren(...chainsOf(scene));
    this.#scene = scene;
    element("board").classList.toggle("guided", scene.guided);
    const selected = this.#selected;
    const chosenDigit = scene.cells[selected]?.digit;
    for (const [cell, box] of this.#cells.entries()) {
      const view = scene.cells[cell] as CellView;
      // The label tells all that the content does, so it also tells when that must change.
      const label = describe(cell, view);
      if (label !== box.getAttribute("aria-label")) {
        box.setAttribute("aria-label", label);
        box.replaceChildren(unspoken(contentOf(view)));
      }
      box.className = [...view.tones].join(" ");
      box.classList.toggle("given", view.given);
      box.classList.toggle("same", view.digit > 0 && view.digit === chosenDigit);
      box.classList.toggle(
        "in-line",
        rowOf(cell) === rowOf(selected) || columnOf(cell) === columnOf(selected),
      );
      box.setAttribute("aria-selected", String(cell === selected));
      box.tabIndex = cell === selected ? 0 : -1;
    }
  }
}
