/** Building the page from elements and text. Nothing here reads markup. */

type Child = Node | string;

export function byId<E extends Element>(id: string, kind: new () => E): E {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new TypeError(`the page has no #${id} of that kind`);
  return found;
}

export function element(id: string): HTMLElement {
  return byId(id, HTMLElement);
}

export function button(id: string, action: () => void): HTMLButtonElement {
  const found = byId(id, HTMLButtonElement);
  found.addEventListener("click", () => {
    if (found.getAttribute("aria-disabled") !== "true") action();
  });
  return found;
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function enable(control: Element, enabled: boolean): void {
  control.setAttribute("aria-disabled", String(!enabled));
}

export function select(id: string, labels: Record<string, string>, chosen: string) {
  const found = byId(id, HTMLSelectElement);
  const options = Object.entries(labels).map(([value, label]) => new Option(label, value));
  found.replaceChildren(...options);
  found.value = chosen;
  return found;
}

export function html(tag: string, className = "", ...children: Child[]): HTMLElement {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: Child[]
): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** Hides from screen readers what a label already tells them. */
export function unspoken(shown: HTMLElement): HTMLElement {
  shown.setAttribute("aria-hidden", "true");
  return shown;
}

/** Leaves equal text alone, or a screen reader would read it again. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
