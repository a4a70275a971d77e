import type { Board } from "../board.js";
import type { Game } from "../game.js";
import type { Scene } from "../scene.js";
import type { Judge } from "../verdict.js";

/** What the panels share. */
export interface Page {
  readonly game: Game;
  readonly judge: Judge;
  readonly board: Board;
  /** Asks the open panel for its scene again. */
  redraw(): void;
  /** Replaces the puzzle with the one in `text`. */
  open(text: string): void;
}

/** What one tab does. */
export interface Panel {
  /** Brings the panel up to date with the game, and says what the board should show. */
  update(): Scene;
  /** Takes a key that no control has a use for. Returns whether it meant anything. */
  press?(event: KeyboardEvent): boolean;
  /** Stops whatever the panel has under way. */
  leave?(): void;
}
