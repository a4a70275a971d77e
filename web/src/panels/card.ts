/** A step in words. */
import type { Deduction } from "ninefold";
import { html, unspoken } from "../dom.js";

export type Stage = "look" | "why" | "move";

export function remark(text: string, className = ""): HTMLElement {
  return html("p", className, text);
}

/** The links of a chain are indented, more deeply if they are nested. */
function indented(line: string): HTMLElement {
  const depth = line.length - line.trimStart().length;
  const shown = remark(line.trimStart(), depth > 0 ? "link" : "");
  shown.style.setProperty("--depth", String(depth));
  return shown;
}

function legend(): HTMLElement {
  const entry = (tone: string, words: string) => html("span", "", html("i", tone), words);
  const entries = [
    entry("assumption", "assumed"),
    entry("on", "true"),
    entry("off", "false"),
    entry("both", "both"),
    entry("removed", "removed"),
  ];
  return unspoken(html("p", "legend", ...entries));
}

/** The words of `step`, up to and including `stage`. */
export function cardOf(step: Deduction, stage: Stage, caption: string): HTMLElement[] {
  const title = html("h2", "", step.title, " ", html("span", "chip", step.rating.toFixed(1)));
  const parts = [remark(caption, "caption"), title];
  if (stage === "look") return [...parts, remark(step.look)];
  if (stage === "move") parts.push(remark(step.move, "move"));
  if (step.chains.length > 0) parts.push(legend());
  return [...parts, html("div", "why", ...step.why.split("\n").map(indented))];
}
