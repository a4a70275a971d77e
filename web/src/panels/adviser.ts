/** A hint in stages: any mistakes, or else for each step where to look, why, and the move. */
import type { Hint, Mistake, Step } from "ninefold";
import { button, counted, element, enable, html, setText } from "../dom.js";
import { Engine } from "../engine.js";
import type { Change } from "../game.js";
import { inBackground } from "../notice.js";
import type { Position } from "../position.js";
import { withDigit, withMarkToggled } from "../position.js";
import { Scene } from "../scene.js";
import { cardOf, remark } from "./card.js";
import type { Page } from "./panel.js";

const STAGES = ["look", "why", "move"] as const;
const MOST_MISTAKES_LISTED = 5;

function mend(position: Position, { kind, cell, digit = 0 }: Mistake): Position {
  if (kind === "missing-mark") return withMarkToggled(position, cell, digit);
  return { ...position, grid: withDigit(position.grid, cell, kind === "wrong-entry" ? 0 : digit) };
}

function follow({ mistakes, steps }: Hint): Change {
  return (position, engine) =>
    mistakes.length > 0 ? mistakes.reduce(mend, position) : engine.call("follow", position, steps);
}

function mistakesCard(mistakes: Mistake[]): HTMLElement[] {
  const listed = mistakes.slice(0, MOST_MISTAKES_LISTED);
  const rest = mistakes.length - listed.length;
  return [
    html("h2", "", `First, ${counted(mistakes.length, "mistake")}`),
    ...listed.map(({ text }) => remark(text)),
    ...(rest > 0 ? [remark(`The board shows ${rest} more.`)] : []),
  ];
}

export class Adviser {
  readonly #engine = new Engine();
  readonly #card = element("advice");
  readonly #next = button("hint", () => this.advance());
  readonly #close = button("dismiss", () => {
    this.dismiss();
    this.#next.focus();
  });

  /** The position that a hint was asked for, and the hint once it has come. */
  #position: Position | undefined;
  #hint: Hint | undefined;
  /** Counts through the stages of each step in turn. */
  #shown = 0;

  constructor(private readonly page: Page) {}

  get #step(): Step | undefined {
    const hint = this.#hint;
    return hint?.mistakes.length === 0 ? hint.steps[Math.floor(this.#shown / 3)] : undefined;
  }

  get #stage() {
    return STAGES[this.#shown % 3] ?? "look";
  }

  get #allShown(): boolean {
    return !this.#step || this.#shown + 1 === 3 * (this.#hint?.steps.length ?? 0);
  }

  get #available(): boolean {
    const { game, judge } = this.page;
    return judge.verdict === "unique" && game.position.grid !== judge.solutions[0];
  }

  reset(): void {
    this.#engine.cancel();
    this.#position = this.#hint = undefined;
    this.#shown = 0;
    this.#card.replaceChildren();
  }

  dismiss(): void {
    this.reset();
    this.page.redraw();
  }

  advance(): void {
    const [hint, asked] = [this.#hint, this.#position];
    if (!this.#available || this.#engine.busy) return;
    if (!hint) {
      inBackground(this.#ask(this.page.game.position));
    } else if (this.#allShown) {
      const change: Change = (now, engine) => (now === asked ? follow(hint)(now, engine) : now);
      inBackground(this.page.game.change(change));
    } else {
      this.#shown++;
      this.#writeCard(hint);
    }
    this.page.redraw();
  }

  async #ask(position: Position): Promise<void> {
    this.#position = position;
    this.#hint = await this.#engine.call("hint", position);
    this.#writeCard(this.#hint);
    this.page.redraw();
  }

  #writeCard({ mistakes, steps }: Hint): void {
    const step = this.#step;
    const caption = steps.length > 1 ? `Hint, step ${step?.step ?? 1} of ${steps.length}` : "Hint";
    if (step) this.#card.replaceChildren(...cardOf(step, this.#stage, caption));
    else if (mistakes.length > 0) this.#card.replaceChildren(...mistakesCard(mistakes));
    else this.#card.replaceChildren(remark("No known technique makes progress here."));
    this.#card.scrollTop = 0;
  }

  #label(): string {
    if (this.#engine.busy) return "Thinking…";
    if (this.#hint?.mistakes.length) return "Put it right";
    if (!this.#step) return "Hint";
    if (this.#allShown) return "Make the move";
    return { look: "Why?", why: "Show the move", move: "Next step" }[this.#stage];
  }

  /** The scene of the hint, if there is one. `plain` is the player's board. */
  update(plain: Scene): Scene | undefined {
    const { position } = this.page.game;
    if (this.#position && this.#position !== position) this.reset();
    setText(this.#next, this.#label());
    enable(this.#next, this.#available);
    this.#close.hidden = !this.#position;

    const step = this.#step;
    if (!step) {
      const cells = this.#hint?.mistakes.map(({ cell }) => cell);
      return cells && plain.tint(cells, "wrong");
    }
    // Marks that the player has not written would hide a hidden single, and give away a naked one.
    const obvious = step.technique === "naked single" && this.#stage === "look";
    const bare = step.step === 1 && (obvious || step.technique === "hidden single");
    const scene = new Scene(position.givens, step.grid, bare ? position.marks : step.candidates);
    if (this.#stage === "look") return scene.tint(step.focus, "area");
    scene.showPattern(step);
    return this.#stage === "move" ? scene.showMove(step) : scene;
  }
}
