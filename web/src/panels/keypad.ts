/** Digits, from buttons and from the keyboard. 0 erases. */
import { element, html } from "../dom.js";

export function fillKeypad(id: string, enter: (digit: number) => void): HTMLElement[] {
  const keys = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((digit) => {
    const key = html("button", digit ? "" : "erase", digit ? String(digit) : "Erase");
    key.addEventListener("click", () => enter(digit));
    // A click leaves the focus on the board, where the arrow keys work.
    key.addEventListener("mousedown", (event) => event.preventDefault());
    return key;
  });
  element(id).append(...keys);
  return keys;
}

export function digitOf({ key }: KeyboardEvent): number | undefined {
  if (/^\d$/.test(key)) return Number(key);
  return [".", " ", "Delete", "Backspace"].includes(key) ? 0 : undefined;
}
