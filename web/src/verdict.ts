/** What the engine makes of the puzzle: its verdict, then its rating. */
import type { Rating, Verdict } from "ninefold";
import { capitalised, counted, element, range, setText } from "./dom.js";
import { Engine } from "./engine.js";
import { inBackground } from "./notice.js";
import type { Position } from "./position.js";
import { EMPTY_GRID } from "./position.js";

export class Judge {
  readonly #engine = new Engine();
  #puzzle: string | undefined;
  #rating: Rating | null | undefined;

  /** Undefined until the engine has answered. */
  verdict: Verdict | undefined;
  solutions: string[] = [];

  constructor(private readonly onChange: () => void) {}

  /** The cells in which two solutions differ. */
  get differences(): number[] {
    const [first, second] = this.solutions;
    if (!first || !second || this.#puzzle === EMPTY_GRID) return [];
    return range(81).filter((cell) => first[cell] !== second[cell]);
  }

  consider(puzzle: string): void {
    if (puzzle === this.#puzzle) return;
    this.#puzzle = puzzle;
    this.verdict = this.#rating = undefined;
    this.solutions = [];
    inBackground(this.#examine(puzzle));
  }

  async #examine(puzzle: string): Promise<void> {
    const { verdict, solutions } = await this.#engine.call("judge", puzzle);
    this.verdict = verdict;
    this.solutions = solutions;
    this.onChange();
    if (verdict !== "unique") return;
    this.#rating = await this.#engine.call("rate", puzzle, {});
    this.onChange();
  }

  #words({ puzzle, givens, grid }: Position): [tone: string, title: string, detail: string] {
    const clues = counted(givens.replaceAll(".", "").length, "clue");
    if (puzzle === EMPTY_GRID) return ["", "Empty board", "Type or paste a puzzle, or make one."];
    if (this.verdict === "invalid") {
      return ["bad", "Clues clash", "The marked digits repeat."];
    }
    if (this.verdict === "none") return ["bad", "No solution", "No clues clash, but one is wrong."];
    if (this.verdict === "multiple") {
      const cells = counted(this.differences.length, "marked cell");
      return ["doubtful", "More than one solution", `Two differ in the ${cells}.`];
    }
    if (givens === this.solutions[0]) return ["good", "A full grid", "It obeys every rule."];
    if (grid === this.solutions[0]) return ["good", "Solved", "Every cell is right. Well done!"];
    const hardest = this.#rating ? `hardest: ${this.#rating.hardest}` : "rating…";
    return ["good", "One solution", `${clues} · ${hardest}`];
  }

  /** Until there is a verdict the last one stays, so that typing does not make it flicker. */
  show(position: Position): void {
    element("verdict").setAttribute("aria-busy", String(!this.verdict));
    if (!this.verdict) return;
    const [tone, title, detail] = this.#words(position);
    element("verdict").className = tone;
    setText(element("verdict-title"), title);
    setText(element("verdict-detail"), detail);

    const chip = element("verdict-rating");
    const rating = this.#rating;
    chip.hidden = !rating?.er;
    setText(chip, rating?.er ? `${capitalised(rating.level)} ${rating.er.toFixed(1)}` : "");
    chip.title = "On the Sudoku Explainer scale";
  }
}
