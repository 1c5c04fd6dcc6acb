// Builds elements. Text only ever goes in as text, so a player's name cannot become markup.

type Child = Node | string | null;

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child) => child !== null));
  return made;
}

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** Leaves equal text alone, so that a selection stays and a screen reader does not repeat it. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function button(text: string, label: string, action: () => void): HTMLButtonElement {
  const made = element("button", { type: "button", title: label, "aria-label": label }, text);
  made.addEventListener("click", action);
  return made;
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return element("section", { "aria-label": title }, element("h2", {}, title), ...children);
}

export function row(tag: "td" | "th", ...cells: Child[]): HTMLTableRowElement {
  return element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
}

export function note(text: string): HTMLElement {
  return element("p", { class: "quiet" }, text);
}

export function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}
