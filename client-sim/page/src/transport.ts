// A replay's timeline and buttons, and the tick that they ask for.
import type { MarkKind, Marks } from "./api.js";
import { button, element } from "./dom.js";

const TICKS_PER_SECOND = 60;
const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];
const LANES: [MarkKind, string][] = [
  ["event", "Events"],
  ["command", "Commands"],
  ["error", "Errors"],
];

export function clock(tick: number): string {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** The documented key that this is, as `KeyboardEvent.key` names it. */
function shortcutOf({ key, code, ctrlKey, altKey, metaKey }: KeyboardEvent): string | null {
  // Many layouts type a bracket with Option or AltGr, which Windows reports as Ctrl and Alt.
  if (key === "[" || key === "]") return metaKey || (ctrlKey && !altKey) ? null : key;
  if (ctrlKey || altKey || metaKey) return null;
  // Others have no brackets at all, so the two keys after P do as well.
  return { BracketLeft: "[", BracketRight: "]", Space: " " }[code] ?? key;
}

export class Transport {
  readonly root = element("div", { class: "transport" });
  readonly reading = element("span", { class: "code quiet" });
  private position = 0;
  /** The time at which `position` was reached, while playing. */
  private playedAt: number | null = null;
  private readonly play = button("Play", "Play or pause (Space)", () => this.toggle());
  private readonly slider = element("input", {
    type: "range",
    min: "0",
    value: "0",
    "aria-label": "Timeline",
  });
  private readonly field = element("input", { type: "number", min: "0", value: "0", "aria-label": "Tick" });
  private readonly speed = element(
    "select",
    { "aria-label": "Speed" },
    ...SPEEDS.map((speed) => new Option(`${speed}×`, `${speed}`, speed === 1, speed === 1)),
  );

  constructor(
    private readonly last: number,
    private readonly marks: Marks,
  ) {
    for (const input of [this.slider, this.field]) input.max = `${last}`;
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
    this.field.addEventListener("focus", () => this.field.select());
    this.field.addEventListener("input", () => {
      if (this.field.value !== "") this.seek(Math.floor(this.field.valueAsNumber));
    });
    this.field.addEventListener("keydown", (event) => {
      if (event.key === "Enter") this.field.blur();
    });
    this.field.addEventListener("blur", () => {
      this.field.value = this.slider.value;
    });
    this.play.className = "play";
    const buttons = element(
      "div",
      { class: "buttons" },
      this.play,
      button("‹", "One tick back (←)", () => this.step(-1)),
      button("›", "One tick on (→)", () => this.step(1)),
      button("« Mark", "Previous mark ([)", () => this.jump(-1)),
      button("Mark »", "Next mark (])", () => this.jump(1)),
      this.field,
      this.speed,
      this.reading,
    );
    const lanes = LANES.flatMap(([kind, title]) => [
      element("span", { class: kind }, title),
      this.lane(kind, title),
    ]);
    this.root.append(
      buttons,
      element(
        "div",
        { class: "timeline" },
        element("span", { class: "quiet" }, "Tick"),
        this.slider,
        ...lanes,
      ),
    );
    addEventListener("keydown", (event) => this.onKey(event));
    // Firefox presses a button when Space comes up, whatever became of its going down.
    addEventListener("keyup", (event) => {
      if (shortcutOf(event) === " ") event.preventDefault();
    });
  }

  /** The tick to show now. */
  wanted(): number {
    if (this.playedAt !== null) {
      const now = performance.now();
      const seconds = (Math.min(now - this.playedAt, 500) / 1000) * Number(this.speed.value);
      this.moveTo(this.position + seconds * TICKS_PER_SECOND);
      this.setPlaying(this.position < this.last);
    }
    return Math.floor(this.position);
  }

  private moveTo(tick: number): void {
    this.position = Math.min(Math.max(tick, 0), this.last);
    this.slider.value = `${Math.floor(this.position)}`;
    if (document.activeElement !== this.field) this.field.value = this.slider.value;
  }

  private setPlaying(isPlaying: boolean): void {
    this.playedAt = isPlaying ? performance.now() : null;
    this.play.textContent = isPlaying ? "Pause" : "Play";
  }

  private toggle(): void {
    if (this.position >= this.last) this.moveTo(0);
    this.setPlaying(this.playedAt === null);
  }

  private seek(tick: number): void {
    this.setPlaying(false);
    this.moveTo(tick);
  }

  private step(ticks: number): void {
    this.seek(Math.floor(this.position) + ticks);
  }

  private nearest(ticks: number[], to: number): number {
    return ticks.reduce(
      (best, tick) => (Math.abs(tick - to) < Math.abs(best - to) ? tick : best),
      ticks[0] ?? this.position,
    );
  }

  private jump(direction: 1 | -1): void {
    const now = Math.floor(this.position);
    this.seek(
      this.nearest(
        Object.values(this.marks)
          .flat()
          .filter((tick) => (tick - now) * direction > 0),
        now,
      ),
    );
  }

  /** These keys win over whatever has the focus, which still has Enter and the up and down arrows. */
  private onKey(event: KeyboardEvent): void {
    const stride = event.shiftKey ? TICKS_PER_SECOND : 1;
    const actions: Record<string, () => void> = {
      " ": () => this.toggle(),
      ArrowLeft: () => this.step(-stride),
      ArrowRight: () => this.step(stride),
      "[": () => this.jump(-1),
      "]": () => this.jump(1),
      Home: () => this.seek(0),
      End: () => this.seek(this.last),
    };
    const action = actions[shortcutOf(event) ?? ""];
    if (!action) return;
    event.preventDefault();
    this.field.blur();
    action();
  }

  private lane(kind: MarkKind, title: string): HTMLElement {
    const ticks = this.marks[kind];
    const lane = element("canvas", {
      class: kind,
      role: "img",
      "aria-label": `${title} on ${ticks.length} ticks`,
      height: "1",
    });
    new ResizeObserver(() => {
      lane.width = lane.clientWidth;
      const pen = lane.getContext("2d");
      if (!pen) return;
      pen.fillStyle = getComputedStyle(lane).color;
      for (const tick of ticks)
        pen.fillRect(Math.round((tick / Math.max(this.last, 1)) * (lane.width - 2)), 0, 2, 1);
    }).observe(lane);
    lane.addEventListener("click", (event) =>
      this.seek(this.nearest(ticks, (event.offsetX / lane.clientWidth) * this.last)),
    );
    return lane;
  }
}
