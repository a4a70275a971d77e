/** Ties the game, the board and the panels together. */
import type { Level } from "ninefold";
import { linkTo, readAddress, writeAddress } from "./address.js";
import { Board } from "./board.js";
import { button, byId, enable, select, setText } from "./dom.js";
import { Engine } from "./engine.js";
import { Game } from "./game.js";
import { listenForText } from "./intake.js";
import { LEVELS, requestFor } from "./levels.js";
import { clearNotice, inBackground } from "./notice.js";
import { EditPanel } from "./panels/edit.js";
import { ExplainPanel } from "./panels/explain.js";
import type { Page, Panel } from "./panels/panel.js";
import { PlayPanel } from "./panels/play.js";
import { PrintPanel } from "./panels/print.js";
import { WatchPanel } from "./panels/watch.js";
import { EMPTY_GRID, freshPosition } from "./position.js";
import type { View } from "./tabs.js";
import { listenToTabs, showTab, VIEWS } from "./tabs.js";
import { Judge } from "./verdict.js";

class App implements Page {
  readonly board = new Board();
  readonly game = new Game(() => this.#changed());
  readonly judge = new Judge(() => this.redraw());

  readonly #panels: Record<View, Panel> = {
    edit: new EditPanel(this),
    play: new PlayPanel(this),
    explain: new ExplainPanel(this),
    watch: new WatchPanel(this),
    print: new PrintPanel(this),
  };
  readonly #maker = new Engine();
  readonly #level = select("level", LEVELS, "medium");
  readonly #new = button("new", () => inBackground(this.#generate()));
  readonly #share = button("share", () => inBackground(this.#copyLink()));
  readonly #undo = document.querySelectorAll("[data-undo]");
  readonly #redo = document.querySelectorAll("[data-redo]");
  #view: View = "play";

  async start(): Promise<void> {
    listenToTabs((view) => {
      clearNotice();
      this.#show(view);
    });
    listenForText((text) => this.open(text));
    for (const undo of this.#undo) undo.addEventListener("click", () => this.game.undo());
    for (const redo of this.#redo) redo.addEventListener("click", () => this.game.redo());
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("hashchange", () => inBackground(this.#followAddress()));
    showTab(this.#view);
    this.redraw();
    try {
      await this.#followAddress();
    } finally {
      this.game.forget();
    }
  }

  redraw(): void {
    this.judge.show(this.game.position);
    this.board.draw(this.#panels[this.#view].update());
    for (const undo of this.#undo) enable(undo, this.game.canUndo);
    for (const redo of this.#redo) enable(redo, this.game.canRedo);
  }

  open(text: string): void {
    this.#maker.cancel();
    const opened = this.game.change(async (_, engine) => {
      const position = await engine.call("open", text);
      const box = byId("text", HTMLTextAreaElement);
      box.value = "";
      if (document.activeElement === box) this.board.focus(); // where digits and Ctrl+Z work
      return position;
    });
    inBackground(opened.then(() => this.#show(this.#view === "print" ? "play" : this.#view)));
  }

  #changed(): void {
    this.judge.consider(this.game.position.puzzle);
    this.redraw();
    writeAddress(linkTo(this.game.position, this.#view));
  }

  #show(view: View): void {
    if (view !== this.#view) this.#panels[this.#view].leave?.();
    this.#view = view;
    showTab(view);
    this.#changed();
  }

  async #followAddress(): Promise<void> {
    const { puzzle, board, marks, view } = readAddress();
    const usual = () => (this.game.position.puzzle === EMPTY_GRID ? "edit" : "play");
    if (puzzle === null) await this.#generate();
    else {
      try {
        await this.#reopen(puzzle, board, marks);
      } catch (error) {
        this.#show(usual()); // which also puts the position back in the address
        throw error;
      }
    }
    this.#show(VIEWS.find((name) => name === view) ?? usual());
  }

  /** A link that was cut short in the player's entries still gives its puzzle. */
  async #reopen(puzzle: string, board: string | null, marks: number[][] | null): Promise<void> {
    this.#maker.cancel();
    let damaged: Error | undefined;
    await this.game.change(async (_, engine) => {
      const start = await engine.call("open", puzzle);
      return engine.call("resume", start, board, marks).catch((cause: unknown) => {
        damaged = new Error("the link's entries are damaged, so the puzzle starts afresh", {
          cause,
        });
        return start;
      });
    });
    if (damaged) throw damaged;
  }

  async #generate(): Promise<void> {
    const request = { ...requestFor(this.#level.value as Level), symmetry: "rotate180" } as const;
    this.#new.classList.add("working");
    const [made] = await this.#maker
      .call("generateBatch", 1, request)
      .finally(() => this.#new.classList.toggle("working", this.#maker.busy));
    await this.game.change((position) => (made ? freshPosition(made.puzzle) : position));
    if (this.#view === "edit" || this.#view === "print") this.#show("play");
  }

  async #copyLink(): Promise<void> {
    if (!isSecureContext) throw new Error("copying needs HTTPS; copy the address instead");
    await navigator.clipboard.writeText(linkTo(this.game.position, this.#view));
    setText(this.#share, "Copied");
    setTimeout(() => setText(this.#share, "Copy link"), 1500);
  }

  #press(event: KeyboardEvent): void {
    const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
    const key = event.key.toLowerCase();
    const on = (selector: string) => target instanceof Element && target.matches(selector);
    if (event.defaultPrevented || altKey || on("textarea")) return;
    if (on("select") && !ctrlKey && !metaKey) return;
    if (key === " " && on("button, .card")) return;
    if (ctrlKey || metaKey) {
      if (key === "z" && !shiftKey) this.game.undo();
      else if (key === "z" || (key === "y" && ctrlKey)) this.game.redo();
      else return;
    } else if (key.startsWith("arrow") && on("body, button")) {
      this.board.focus();
    } else if (!this.#panels[this.#view].press?.(event)) {
      return;
    }
    event.preventDefault();
  }
}

inBackground(new App().start());
