// The view of `inspect` for a replay.
import { type AboutReplay, ask, askForMesh, type Marks, pause } from "./api.js";
import { byId, element, nextFrame, setText } from "./dom.js";
import { Panels } from "./panels.js";
import { Stage } from "./stage.js";
import { clock, Transport } from "./transport.js";

const HEARTBEAT_MS = 2000;
/** A press that moves further than this many pixels turns the view, and picks nothing. */
const CLICK_SLACK = 4;

async function whenIndexed(view: HTMLElement, first: AboutReplay): Promise<AboutReplay & { marks: Marks }> {
  const [words, bar] = [element("span"), element("progress", { "aria-label": "Indexing" })];
  view.replaceChildren(element("p", { class: "empty" }, words, bar));
  for (let about = first; ; await pause(100)) {
    if (about.marks) return { ...about, marks: about.marks };
    words.textContent = `Running the replay once, to index it: ${clock(about.indexed)} of ${clock(about.ticks)}`;
    Object.assign(bar, { max: Math.max(about.ticks, 1), value: about.indexed });
    const next = await ask("about", {});
    if (next.view === "replay") about = next;
  }
}

export async function showReplay(view: HTMLElement, first: AboutReplay): Promise<void> {
  const { ticks, marks, damage } = await whenIndexed(view, first);
  const [stage, panels, transport] = [
    new Stage(false, askForMesh),
    new Panels(),
    new Transport(ticks, marks),
  ];
  const warning =
    damage === null
      ? []
      : [
          element(
            "p",
            { class: "banner", role: "alert" },
            `Only the first ${ticks} ticks can be shown: ${damage}.`,
          ),
        ];
  view.replaceChildren(
    ...warning,
    element("div", { class: "workspace" }, stage.root, panels.root),
    transport.root,
  );
  let pressed: MouseEvent | null = null;
  stage.canvas.addEventListener("pointerdown", (event) => {
    pressed = event;
  });
  stage.canvas.addEventListener("click", (event) => {
    if (pressed && Math.hypot(event.x - pressed.x, event.y - pressed.y) < CLICK_SLACK)
      panels.chosen = stage.pick(event)?.thing.id ?? null;
  });
  for (let shown = "", askedAt = 0; ; ) {
    const now = await nextFrame();
    const wanted = { tick: transport.wanted(), entity: panels.chosen };
    if (JSON.stringify(wanted) === shown) {
      // Any question will do to learn that the process has gone.
      if (now - askedAt > HEARTBEAT_MS) {
        askedAt = now;
        ask("mesh", { key: "" }).catch(() => null);
      }
      continue;
    }
    [shown, askedAt] = [JSON.stringify(wanted), now];
    const frame = await ask("tick", wanted);
    stage.show(frame.scene, (thing) => thing.id === wanted.entity);
    panels.show(frame);
    setText(transport.reading, `checksum ${frame.checksum}`);
    setText(byId("status"), `tick ${frame.tick} · ${clock(frame.tick)} of ${clock(ticks)}`);
  }
}
