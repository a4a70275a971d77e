/** The tabs, which are one stop for the Tab key and follow the arrow keys. */
import { button, element } from "./dom.js";

export const VIEWS = ["edit", "play", "explain", "watch", "print"] as const;
export type View = (typeof VIEWS)[number];

export function listenToTabs(choose: (view: View) => void): void {
  for (const [index, view] of VIEWS.entries()) {
    button(`${view}-tab`, () => choose(view)).addEventListener("keydown", (event) => {
      const moves = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
      if (!(event.key in moves)) return;
      const next = VIEWS.at(moves[event.key as keyof typeof moves] % VIEWS.length) ?? view;
      event.preventDefault();
      choose(next);
      element(`${next}-tab`).focus();
    });
  }
}

export function showTab(chosen: View): void {
  document.body.dataset.view = chosen;
  for (const view of VIEWS) {
    element(view).hidden = view !== chosen;
    element(`${view}-tab`).setAttribute("aria-selected", String(view === chosen));
    element(`${view}-tab`).tabIndex = view === chosen ? 0 : -1;
  }
}
