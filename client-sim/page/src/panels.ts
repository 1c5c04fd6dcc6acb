// The side of the replay view: what happened on a tick, an entity's state, inputs and costs.
import type { Thing, TickFrame } from "./api.js";
import { element, note, row, section } from "./dom.js";

function stateTable({ state }: TickFrame): HTMLElement {
  const rows = state.flatMap(({ behavior, field, value, before }, index) => {
    const heading =
      behavior === state[index - 1]?.behavior
        ? []
        : [element("tr", {}, element("th", { colspan: "2" }, behavior))];
    const shown =
      before === null
        ? value
        : element("span", {}, element("mark", {}, value), element("span", { class: "was" }, `was ${before}`));
    return [...heading, ...(field === "" && value === "{}" ? [] : [row("td", field, shown)])];
  });
  return element("table", { class: "state code" }, ...rows);
}

function costTable({ costs }: TickFrame): HTMLElement {
  const rows = costs
    .toSorted((a, b) => b.mean_micros - a.mean_micros)
    .map((cost) =>
      row("td", cost.behavior, `${cost.calls}`, cost.micros.toFixed(1), cost.mean_micros.toFixed(1)),
    );
  return element("table", { class: "costs code" }, row("th", "Behavior", "Calls", "µs", "Mean µs"), ...rows);
}

function inputTable({ inputs }: TickFrame): HTMLElement {
  return element(
    "table",
    { class: "state code" },
    ...inputs.map(({ seat, player, input }) => row("td", `${seat} ${player}`, input)),
  );
}

function titleOf(thing: Thing): string {
  return `#${thing.id} ${thing.class}${thing.name ? `: ${thing.name}` : ""}`;
}

export class Panels {
  readonly root = element("aside", { class: "side" });
  /** The entity whose state is shown. */
  chosen: number | null = null;
  private readonly chooser = element("select", { "aria-label": "Entity" });
  private listed = "";
  private readonly parts = {
    happenings: element("div"),
    state: element("div"),
    inputs: element("div"),
    costs: element("div"),
  };

  constructor() {
    this.chooser.addEventListener("change", () => {
      this.chosen = Number(this.chooser.value) || null;
    });
    const { happenings, state, inputs, costs } = this.parts;
    const fold = (title: string, part: HTMLElement): HTMLElement =>
      element(
        "section",
        { "aria-label": title },
        element("details", { open: "" }, element("summary", {}, element("h2", {}, title)), part),
      );
    this.root.append(
      section("On this tick", happenings),
      fold("State", element("div", {}, this.chooser, state)),
      fold("Inputs", inputs),
      fold("Cost", costs),
    );
  }

  show(frame: TickFrame): void {
    this.list(frame.scene.things);
    const { happenings, state, inputs, costs } = this.parts;
    const lines = frame.happenings.map(({ kind, text }) => element("p", { class: `code ${kind}` }, text));
    happenings.replaceChildren(...(lines.length > 0 ? lines : [note("No event, command or error.")]));
    const noState =
      this.chosen === null ? "Pick one here, or click it in the scene." : "It does not exist on this tick.";
    state.replaceChildren(frame.state.length > 0 ? stateTable(frame) : note(noState));
    inputs.replaceChildren(frame.inputs.length > 0 ? inputTable(frame) : note("Nobody has a seat."));
    costs.replaceChildren(frame.costs.length > 0 ? costTable(frame) : note("The replay has no ticks."));
  }

  /** Only when the entities change, so that an open list stays open. */
  private list(things: Thing[]): void {
    const entries = things.map((thing): [string, string] => [`${thing.id}`, titleOf(thing)]);
    if (this.chosen !== null && !things.some((thing) => thing.id === this.chosen))
      entries.push([`${this.chosen}`, `#${this.chosen}`]);
    if (this.listed !== entries.join()) {
      this.listed = entries.join();
      this.chooser.replaceChildren(
        new Option("No entity", ""),
        ...entries.map(([id, title]) => new Option(title, id)),
      );
    }
    this.chooser.value = `${this.chosen ?? ""}`;
  }
}
