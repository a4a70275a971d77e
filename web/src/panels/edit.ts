/** Setting the clues. */
import { button, byId } from "../dom.js";
import { inBackground } from "../notice.js";
import { digitAt, EMPTY_GRID, freshPosition, withDigit, withGivens } from "../position.js";
import { Scene } from "../scene.js";
import { digitOf, fillKeypad } from "./keypad.js";
import type { Page, Panel } from "./panel.js";

export class EditPanel implements Panel {
  constructor(private readonly page: Page) {
    fillKeypad("edit-keys", (digit) => this.#setClue(digit));
    button("load", () => page.open(byId("text", HTMLTextAreaElement).value));
    button("clear", () => {
      inBackground(page.game.change(() => freshPosition(EMPTY_GRID)));
      page.board.select(0);
      page.board.focus();
    });
  }

  /** The player's entries stay, so that a mistyped clue can be mended in the middle of a game. */
  #setClue(digit: number): void {
    const cell = this.page.board.selected;
    const change = this.page.game.change((position) => {
      if (digitAt(position.givens, cell) === digit) return position;
      const givens = withDigit(position.givens, cell, digit);
      const grid = withDigit(position.grid, cell, digit);
      return withGivens({ puzzle: givens, givens, grid, marks: position.marks });
    });
    inBackground(change);
  }

  press(event: KeyboardEvent): boolean {
    const { board } = this.page;
    const digit = digitOf(event);
    if (digit === undefined) return false;
    const blank = !digitAt(this.page.game.position.givens, board.selected);
    if (event.key === "Backspace" && blank) board.select(Math.max(board.selected - 1, 0));
    this.#setClue(digit);
    if (event.key.length === 1) board.select(Math.min(board.selected + 1, 80));
    return true;
  }

  update(): Scene {
    const { game, judge } = this.page;
    const { puzzle, givens, marks } = game.position;
    const scene = new Scene(givens, givens, puzzle === givens ? [] : marks);
    scene.guided = true;
    scene.showDifferences(judge.differences, judge.solutions);
    return scene.tint(game.clashes.givens, "clash");
  }
}
