/** Watching a classic method at work. */
import type { Method, Totals, TraceEvent } from "ninefold";
import { button, byId, counted, element, enable, html, select, setText } from "../dom.js";
import { Engine } from "../engine.js";
import { inBackground } from "../notice.js";
import { Scene } from "../scene.js";
import type { Page, Panel } from "./panel.js";
import { Replay } from "./replay.js";

const METHODS: Record<Method, string> = {
  scan: "Scan: plain backtracking",
  tables: "Tables: backtracking with lookups",
  mrv: "MRV: fewest candidates first",
  propagate: "Propagate: singles, then guesses",
  dlx: "DLX: dancing links",
};

/** Events a second. */
const SPEEDS = [1, 2, 4, 8, 20, 60, 250, 1000, 5000, 20_000];

const TONES = { place: "placed", undo: "undone", "dead-end": "dead-end" } as const;

function eventWords({ event, cell = "", digit = 0, text }: TraceEvent): string {
  if (event === "place") return `Place ${digit} in ${cell}: ${text}`;
  if (event === "undo") return `Undo ${digit} in ${cell}: ${text}`;
  return `${event === "solved" ? "Solved" : "Dead end"}: ${text}`;
}

function endingWords({ result, calls }: Totals): string {
  if (result === "invalid") return "Two clues clash, so the search never begins.";
  const work = counted(calls, "call");
  if (result === "solved") return `Found a solution in ${work}.`;
  if (result === "none") return `Tried everything in ${work}: there is no solution.`;
  return `Gave up after ${work}. A cleverer method may do better.`;
}

export class WatchPanel implements Panel {
  readonly #engine = new Engine();
  readonly #method = select("method", METHODS, "mrv");
  readonly #speed = byId("speed", HTMLInputElement);
  readonly #run = button("run", () => this.#toggle());
  readonly #advance = button("advance", () => this.#step());
  readonly #finish = button("finish", () => this.#skipToEnd());
  #replay: Replay | undefined;
  #playing = false;
  #finishing = false;
  #frame = 0;
  #waitingSteps = 0;

  constructor(private readonly page: Page) {
    const restart = () => {
      this.#discard();
      page.redraw();
    };
    button("restart", restart);
    this.#method.addEventListener("change", restart);
    this.#speed.max = String(SPEEDS.length - 1);
    this.#speed.addEventListener("input", () => page.redraw());
  }

  get #eventsASecond(): number {
    return SPEEDS[this.#speed.valueAsNumber] ?? 1;
  }

  #current(): Replay {
    const { position } = this.page.game;
    if (this.#replay && this.#replay.puzzle !== position.puzzle) this.#discard();
    return (this.#replay ??= new Replay(position, this.#method.value as Method));
  }

  #discard(): void {
    this.leave();
    this.#replay = undefined;
  }

  #pause(): void {
    cancelAnimationFrame(this.#frame);
    this.#playing = false;
  }

  leave(): void {
    this.#pause();
    this.#engine.cancel();
    this.#finishing = false;
    this.#waitingSteps = 0;
  }

  /** Plays the events that are due, once there are any in hand. */
  async #catchUp(): Promise<void> {
    const replay = this.#current();
    if (this.#engine.busy) return;
    if (replay.starved) await replay.fetch(this.#engine);
    replay.advance(this.#waitingSteps);
    this.#waitingSteps = 0;
    if (replay.totals) this.#pause();
    this.page.redraw();
  }

  #step(): void {
    if (this.#current().totals || this.#finishing) return;
    this.#pause();
    this.#waitingSteps++;
    inBackground(this.#catchUp());
  }

  #toggle(): void {
    if (this.#playing || this.#finishing) this.leave();
    else this.#play();
    this.page.redraw();
  }

  #play(): void {
    if (this.#current().totals) this.#discard();
    this.#playing = true;
    let [before, due] = [performance.now(), 1];
    const tick = () => {
      this.#frame = requestAnimationFrame(tick);
      const now = performance.now();
      due += (Math.min(now - before, 100) / 1000) * this.#eventsASecond;
      before = now;
      if (due < 1) return;
      this.#waitingSteps = Math.floor(due);
      due %= 1;
      inBackground(this.#catchUp());
    };
    tick();
  }

  #skipToEnd(): void {
    this.leave();
    this.#finishing = true;
    const finished = this.#current().finish(this.#engine);
    inBackground(
      finished.then(() => {
        this.#finishing = false;
        this.page.redraw();
      }),
    );
    this.page.redraw();
  }

  press({ key }: KeyboardEvent): boolean {
    if (key === " ") this.#toggle();
    else if (key.toLowerCase() === "n") this.#step();
    else return false;
    return true;
  }

  #report({ counts, recent, totals }: Replay): void {
    const [latest, ...earlier] = recent;
    const shown = {
      placements: counts.placements,
      undos: counts.undos,
      "dead-ends": counts.deadEnds,
      depth: totals ? "–" : (latest?.depth ?? 0),
    };
    for (const [id, count] of Object.entries(shown)) {
      setText(element(id), count.toLocaleString("en"));
    }
    const now = latest ? eventWords(latest) : "Press Play, or take one step at a time.";
    const headline = element("event");
    headline.setAttribute("aria-live", this.#playing ? "off" : "polite");
    setText(headline, totals ? endingWords(totals) : this.#finishing ? "Searching…" : now);
    element("log").replaceChildren(...earlier.map((event) => html("li", "", eventWords(event))));
  }

  update(): Scene {
    const replay = this.#current();
    this.#report(replay);
    setText(this.#run, this.#playing ? "Pause" : this.#finishing ? "Stop" : "Play");
    for (const control of [this.#advance, this.#finish]) {
      enable(control, !replay.totals && !this.#finishing);
    }
    const speed = this.#eventsASecond.toLocaleString("en");
    setText(element("speed-text"), `${speed}/s`);
    this.#speed.setAttribute("aria-valuetext", `${speed} a second`);

    const { position, clashes } = this.page.game;
    const scene = new Scene(position.givens, replay.grid).tint(clashes.givens, "clash");
    const [latest] = replay.recent;
    if (latest?.index !== undefined && latest.event !== "solved") {
      scene.tint([latest.index], TONES[latest.event]);
      scene.mark(latest.index, latest.candidates ?? [], undefined);
      if (latest.event === "undo") scene.mark(latest.index, [latest.digit ?? 0], "removed");
    }
    return scene;
  }
}
