/** A dry run, played back from its events. They are fetched a window at a time. */
import type { Method, Totals, TraceEvent } from "ninefold";
import type { Engine } from "../engine.js";
import type { Position } from "../position.js";
import { withDigit } from "../position.js";

const WINDOW = 5000;
const REMEMBERED = 6;

export class Replay {
  readonly puzzle: string;
  grid: string;
  counts = { placements: 0, undos: 0, deadEnds: 0 };
  /** The latest first. */
  recent: TraceEvent[] = [];
  /** Set once the run is over. */
  totals: Totals | undefined;

  readonly #givens: string;
  #window: TraceEvent[] = [];
  #played = 0;
  #fetched = 0;
  #ending: Totals | undefined;

  constructor(
    { puzzle, givens }: Position,
    readonly method: Method,
  ) {
    this.puzzle = puzzle;
    this.grid = this.#givens = givens;
  }

  get starved(): boolean {
    return this.#played === this.#window.length && !this.#ending;
  }

  async fetch(engine: Engine): Promise<void> {
    const options = { method: this.method, skip: this.#fetched, limit: WINDOW };
    const { events, ...totals } = await engine.call("trace", this.puzzle, options);
    this.#window = events;
    this.#played = 0;
    this.#fetched += events.length;
    if (totals.result !== "stopped") this.#ending = totals;
  }

  /** Plays up to `count` of the events in hand. */
  advance(count: number): void {
    for (const event of this.#window.slice(this.#played, this.#played + count)) {
      const { event: kind, index = 0, digit = 0 } = event;
      if (kind === "place") this.counts.placements++;
      if (kind === "undo") this.counts.undos++;
      if (kind === "dead-end") this.counts.deadEnds++;
      if (kind === "place" || kind === "undo") {
        this.grid = withDigit(this.grid, index, kind === "place" ? digit : 0);
      }
      this.recent = [event, ...this.recent.slice(0, REMEMBERED - 1)];
      this.#played++;
    }
    if (this.#played === this.#window.length) this.totals = this.#ending;
  }

  async finish(engine: Engine): Promise<void> {
    const totals = await engine.call("trace", this.puzzle, { method: this.method, skip: Infinity });
    this.totals = this.#ending = this.counts = totals;
    this.grid = totals.solution ?? this.#givens;
    this.recent = [];
  }
}
