/** Stepping through the whole solution. Steps arrive as the engine finds them. */
import type { Step } from "ninefold";
import { button, byId, counted, element, enable, html, select, svg } from "../dom.js";
import { Engine } from "../engine.js";
import { inBackground } from "../notice.js";
import { Scene } from "../scene.js";
import { cardOf, remark } from "./card.js";
import type { Page, Panel } from "./panel.js";

function isSingle({ technique }: Step): boolean {
  return technique.endsWith("single");
}

/** The parts of a step that can be drawn alone, for when all at once is a tangle. */
function partsOf({ chains, nested }: Step): Record<string, string> {
  const parts: Record<string, string> = { all: "Draw all of the reasoning" };
  for (const [i, chain] of chains.length > 1 ? chains.entries() : []) {
    parts[`chain ${i}`] = `Only chain ${i + 1} (${counted(chain.length, "link")})`;
  }
  for (const [i, { title }] of nested.entries()) parts[`nested ${i}`] = `Inner step: ${title}`;
  return parts;
}

export class ExplainPanel implements Panel {
  readonly #engine = new Engine();
  readonly #card = element("reasoning");
  readonly #slider = byId("step", HTMLInputElement);
  readonly #part = byId("focus", HTMLSelectElement);
  readonly #profile = byId("profile", SVGSVGElement);
  readonly #back = button("back", () => this.#go(this.#index - 1));
  readonly #next = button("next", () => this.#go(this.#index + 1));
  readonly #skip = button("skip", () => {
    const hard = this.#steps.findIndex((step, i) => i > this.#index && !isSingle(step));
    this.#go(hard >= 0 ? hard : this.#last);
  });

  #puzzle: string | undefined;
  #steps: Step[] = [];
  #solved = false;
  #index = 0;
  /** What the card tells, so that it is written, and read aloud, only once. */
  #told: Step | string | undefined;

  constructor(private readonly page: Page) {
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber));
    this.#part.addEventListener("change", () => page.redraw());
  }

  /** The solved grid comes after the last step. */
  get #last(): number {
    return Math.max(this.#steps.length - (this.#solved ? 0 : 1), 0);
  }

  #go(index: number): void {
    this.#index = Math.min(Math.max(index, 0), this.#last);
    this.page.redraw();
  }

  press({ key }: KeyboardEvent): boolean {
    const by = { n: 1, b: -1 }[key.toLowerCase()];
    if (by) this.#go(this.#index + by);
    return by !== undefined;
  }

  leave(): void {
    if (this.#engine.busy) this.#reset(undefined);
  }

  #reset(puzzle: string | undefined): void {
    this.#engine.cancel();
    this.#puzzle = puzzle;
    this.#steps = [];
    this.#solved = false;
    this.#index = 0;
    this.#profile.replaceChildren();
    if (puzzle !== undefined) inBackground(this.#find(puzzle));
  }

  async #find(puzzle: string): Promise<void> {
    await this.#engine.stream("steps", [puzzle], (step) => {
      const bar = { x: this.#steps.length + 0.1, y: -step.rating, width: 0.8, height: step.rating };
      this.#profile.append(svg("rect", bar));
      this.#steps.push(step);
      this.page.redraw();
    });
    this.#solved = true;
    this.page.redraw();
  }

  #words(): string {
    const { verdict } = this.page.judge;
    if (this.#solved) return `Solved in ${counted(this.#steps.length, "step")}.`;
    if (verdict && verdict !== "unique") return "Only a puzzle with one solution can be explained.";
    return "Finding the first step…";
  }

  #tell(step: Step | undefined): void {
    const subject = step ?? this.#words();
    if (subject !== this.#told) {
      this.#told = subject;
      const parts = step ? partsOf(step) : {};
      select("focus", parts, "all").hidden = Object.keys(parts).length < 2;
      this.#card.replaceChildren(
        ...(step ? cardOf(step, "move", `Step ${step.step}`) : [remark(this.#words())]),
      );
      this.#card.scrollTop = 0;
    }
    const caption = this.#card.querySelector(".caption");
    if (this.#solved && caption?.childElementCount === 0) {
      caption.append(html("span", "", ` of ${this.#steps.length}`));
    }
  }

  #showProgress(step: Step | undefined): void {
    const top = Math.max(3, ...this.#steps.map(({ rating }) => rating));
    this.#profile.setAttribute("viewBox", `0 ${-top} ${this.#last + 1} ${top}`);
    for (const [i, bar] of Array.from(this.#profile.children).entries()) {
      bar.setAttribute("class", i === this.#index ? "current" : i < this.#index ? "done" : "");
    }
    this.#slider.max = String(this.#last);
    this.#slider.value = String(this.#index);
    this.#slider.setAttribute("aria-valuetext", step ? `${step.step}: ${step.title}` : "the end");
    enable(this.#back, this.#index > 0);
    enable(this.#next, this.#index < this.#last);
    enable(this.#skip, this.#index < this.#last);
  }

  update(): Scene {
    const { game, judge } = this.page;
    const { puzzle, givens } = game.position;
    const wanted = judge.verdict === "unique" ? puzzle : undefined;
    if (wanted !== this.#puzzle) this.#reset(wanted);

    const step = this.#steps[this.#index];
    this.#tell(step);
    this.#showProgress(step);
    if (!step) {
      const scene = new Scene(givens, (this.#solved && judge.solutions[0]) || givens);
      scene.showDifferences(judge.differences, judge.solutions);
      return scene.tint(game.clashes.givens, "clash");
    }
    const [kind, number] = this.#part.value.split(" ");
    const drawn = (kind === "nested" && step.nested[Number(number)]) || step;
    const chains = drawn.chains.filter((_, i) => kind !== "chain" || i === Number(number));
    return new Scene(givens, drawn.grid, drawn.candidates)
      .showPattern(drawn, chains)
      .showMove(drawn);
  }
}
