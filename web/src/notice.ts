/** The one place where failures are shown. */
import { capitalised, element } from "./dom.js";
import { Cancelled } from "./engine.js";

const notice = element("notice");

export function clearNotice(): void {
  notice.textContent = "";
}

/** Lets `work` run on, and reports it if it fails. */
export function inBackground(work: Promise<unknown>): void {
  work.catch((error: unknown) => {
    if (error instanceof Cancelled) return;
    notice.textContent = `${capitalised(error instanceof Error ? error.message : String(error))}.`;
    notice.scrollIntoView({ block: "nearest" });
  });
}
