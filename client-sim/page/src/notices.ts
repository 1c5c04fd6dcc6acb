// What `play` has to tell: mistakes in the game's files, and what has just happened in the match.
import type { LiveFrame, Notice } from "./api.js";
import { element } from "./dom.js";

function line({ level, unix_seconds, text }: Notice): HTMLElement {
  const at = new Date(unix_seconds * 1000);
  const time = element("time", { datetime: at.toISOString() }, at.toLocaleTimeString());
  return element("p", { class: `code ${level}` }, time, " ", text);
}

/** Leaves the lines that stay as they are, so that a selection stays and a screen reader does not repeat them. */
function setLines(parent: HTMLElement, lines: HTMLElement[]): void {
  const old = [...parent.children];
  const wanted = lines.map((made) => old.find((kept) => kept.isEqualNode(made)) ?? made);
  for (const gone of old.filter((kept) => !wanted.includes(kept))) gone.remove();
  for (const [index, next] of wanted.entries()) {
    if (parent.children[index] !== next) parent.insertBefore(next, parent.children[index] ?? null);
  }
}

export class Notices {
  /** It goes above the view, and stays in sight when the page scrolls. */
  readonly files = element("div", { class: "files", role: "alert" });
  /** It goes over the view. */
  readonly recent = element("div", { class: "notices", role: "log", "aria-label": "Notices" });

  show({ file_error, file_warnings, notices }: LiveFrame): void {
    const banner = (level: string, text: string) => element("p", { class: `banner code ${level}` }, text);
    setLines(this.files, [
      ...(file_error === null ? [] : [banner("error", file_error)]),
      ...file_warnings.map((warning) => banner("warning", warning)),
    ]);
    setLines(this.recent, notices.map(line));
  }
}
