// The view of `inspect` for a desync report.
import type { DesyncReport, Difference } from "./api.js";
import { element, note, row } from "./dom.js";

/** `text`, marked from the first character at which it leaves `other`. */
function against(text: string, other: string): HTMLElement {
  let same = 0;
  while (same < text.length && text[same] === other[same]) same += 1;
  return element("span", { class: "code" }, text.slice(0, same), element("mark", {}, text.slice(same)));
}

function differenceRow({ entity, class: kind, behavior, field, ours, theirs }: Difference): HTMLElement {
  const path = element("span", { class: "code" }, [behavior, field].filter(Boolean).join("."));
  return row(
    "td",
    entity === null ? "the world" : `#${entity} ${kind ?? ""}`,
    path,
    against(ours, theirs),
    against(theirs, ours),
  );
}

export function showDesync(view: HTMLElement, report: DesyncReport): void {
  const { client, against: other, tick, cause, differences } = report;
  const table = element(
    "table",
    {},
    element("thead", {}, row("th", "Entity", "Field", `On ${client}`, `On ${other}`)),
    element("tbody", {}, ...differences.map(differenceRow)),
  );
  const advice = element(
    "p",
    { class: "quiet" },
    "Behaviors' fields come first, as a fault in one is the usual cause of the rest. To find the hook, give the match's replay to ",
    element("span", { class: "code" }, "synctest --replay"),
    ".",
  );
  view.replaceChildren(
    element(
      "div",
      { class: "report" },
      element("h2", {}, `${client} desynced from ${other} at tick ${tick}`),
      cause === null ? null : element("p", { class: "error" }, `On that tick ${cause}.`),
      note(`Match ${report.match_id}`),
      ...(differences.length > 0
        ? [advice, table]
        : [note("The report names no field, because the other side's world of that tick could not be had.")]),
    ),
  );
}
