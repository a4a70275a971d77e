/** The position on the board, and its history. */
import { Engine } from "./engine.js";
import { clearNotice, inBackground } from "./notice.js";
import type { Position } from "./position.js";
import { EMPTY_GRID, freshPosition } from "./position.js";

interface State {
  position: Position;
  /** Among the givens, and on the whole board. */
  clashes: { givens: number[]; grid: number[] };
}

/** Makes the next position. Its engine is only for calls that are always quick. */
export type Change = (position: Position, engine: Engine) => Position | Promise<Position>;

export class Game {
  readonly #engine = new Engine();
  #now: State = { position: freshPosition(EMPTY_GRID), clashes: { givens: [], grid: [] } };
  readonly #past: State[] = [];
  readonly #future: State[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly onChange: () => void) {}

  get position(): Position {
    return this.#now.position;
  }

  get clashes(): State["clashes"] {
    return this.#now.clashes;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes wait their turn, so that fast typing loses nothing. */
  #enqueue(work: () => unknown): Promise<unknown> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  change(change: Change): Promise<unknown> {
    return this.#enqueue(async () => {
      const position = await change(this.position, this.#engine);
      clearNotice();
      if (JSON.stringify(position) === JSON.stringify(this.position)) return;
      const clashes = {
        givens: await this.#engine.call("clashes", position.givens),
        grid: await this.#engine.call("clashes", position.grid),
      };
      this.#past.push(this.#now);
      this.#future.length = 0;
      this.#now = { position, clashes };
      this.onChange();
    });
  }

  /** Makes the present position the first. */
  forget(): void {
    this.#past.length = 0;
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: State[], to: State[]): void {
    const travel = () => {
      const state = from.pop();
      if (!state) return;
      to.push(this.#now);
      this.#now = state;
      this.onChange();
    };
    inBackground(this.#enqueue(travel));
  }
}
