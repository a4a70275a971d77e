/** Solving by hand, with pencil marks and hints. */
import { button } from "../dom.js";
import type { Change } from "../game.js";
import { inBackground } from "../notice.js";
import { digitAt, withDigit, withMarkToggled } from "../position.js";
import { Scene } from "../scene.js";
import { Adviser } from "./adviser.js";
import { digitOf, fillKeypad } from "./keypad.js";
import type { Page, Panel } from "./panel.js";

/** Erases the cell's digit, or else its marks. */
function erase(cell: number): Change {
  return (position) =>
    digitAt(position.grid, cell)
      ? { ...position, grid: withDigit(position.grid, cell, 0) }
      : { ...position, marks: position.marks.with(cell, []) };
}

function place(cell: number, digit: number): Change {
  return async (position, engine) => ({
    ...position,
    ...(await engine.call("play", position, { placed: { cell, digit } })),
  });
}

function pencil(cell: number, digit: number): Change {
  return (position) =>
    digitAt(position.grid, cell) ? position : withMarkToggled(position, cell, digit);
}

const fillMarks: Change = (position, engine) => engine.call("fillMarks", position);

export class PlayPanel implements Panel {
  readonly #adviser: Adviser;
  readonly #keys = fillKeypad("play-keys", (digit) => this.#enter(digit, this.#pencilling));
  readonly #pencil = button("pencil", () => this.#togglePencil());
  #pencilling = false;

  constructor(private readonly page: Page) {
    this.#adviser = new Adviser(page);
    button("fill", () => inBackground(page.game.change(fillMarks)));
  }

  #togglePencil(): void {
    this.#pencilling = !this.#pencilling;
    this.#pencil.setAttribute("aria-pressed", String(this.#pencilling));
  }

  #enter(digit: number, asMark: boolean): void {
    const cell = this.page.board.selected;
    const change = digit === 0 ? erase(cell) : asMark ? pencil(cell, digit) : place(cell, digit);
    inBackground(
      this.page.game.change((position, engine) =>
        digitAt(position.givens, cell) ? position : change(position, engine),
      ),
    );
  }

  press(event: KeyboardEvent): boolean {
    const digit = digitOf(event);
    const shifted = event.shiftKey && /^Digit([1-9])$/.exec(event.code);
    // Some keyboards need Shift for a plain digit.
    if (digit !== undefined && event.key !== " ") this.#enter(digit, this.#pencilling);
    else if (shifted) this.#enter(Number(shifted[1]), true);
    else if (event.key.toLowerCase() === "p") this.#togglePencil();
    else if (event.key.toLowerCase() === "h") this.#adviser.advance();
    else if (event.key === "Escape") this.#adviser.dismiss();
    else return false;
    return true;
  }

  leave(): void {
    this.#adviser.reset();
  }

  update(): Scene {
    const { game, judge } = this.page;
    const { givens, grid, marks } = game.position;
    for (const key of this.#keys) {
      key.classList.toggle("used-up", grid.split(key.textContent).length > 9);
    }
    const plain = new Scene(givens, grid, marks);
    plain.tint(game.clashes.grid, "clash").tint(judge.differences, "differs");
    const advised = this.#adviser.update(plain);
    plain.guided = !advised;
    return advised ?? plain;
  }
}
