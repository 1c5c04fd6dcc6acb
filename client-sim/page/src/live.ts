// The view of `play`.
import { type AboutLive, ask, askForMesh, type LiveFrame, type Network } from "./api.js";
import { Charts } from "./charts.js";
import { watchDevices } from "./devices.js";
import { button, byId, element, nextFrame, note, section, setText } from "./dom.js";
import { Stage } from "./stage.js";

const SLIDERS: [key: keyof Network, title: string, most: number, step: number, unit: string][] = [
  ["rtt_ms", "Round trip", 400, 10, " ms"],
  ["jitter_ms", "Jitter", 60, 1, " ms"],
  ["loss_percent", "Loss", 30, 1, "%"],
];

function sliders(network: Network): HTMLElement[] {
  let sent: Promise<unknown> = Promise.resolve();
  return SLIDERS.map(([key, title, most, step, unit]) => {
    const reading = element("span", {}, network[key] + unit);
    const range = {
      min: "0",
      max: `${Math.max(most, network[key])}`,
      step: `${step}`,
      value: `${network[key]}`,
    };
    const slider = element("input", { type: "range", "aria-label": title, ...range });
    slider.addEventListener("input", () => {
      network[key] = slider.valueAsNumber;
      reading.textContent = network[key] + unit;
      // One after another, so that an older value never arrives last.
      sent = sent.then(() => ask("network", network));
    });
    return element("label", { class: "slider" }, title, reading, slider);
  });
}

function curtainFor({ status, message, is_replay }: LiveFrame): string {
  if (is_replay) return "";
  return {
    playing: "",
    joining: "Joining the match…",
    reconnecting: "The server is silent. Trying to reconnect…",
    over: message,
    lost: `Out of the match: ${message}`,
  }[status];
}

export async function showLive(view: HTMLElement, about: AboutLive): Promise<void> {
  const [stage, charts] = [new Stage(true, askForMesh), new Charts()];
  const ghosts = element("input", { type: "checkbox", checked: "" });
  ghosts.addEventListener("change", () => {
    stage.showsGhosts = ghosts.checked;
  });
  const notices = element("p", { class: "error code" });
  const trouble = section("Notices", notices);
  trouble.hidden = true;
  const side = element(
    "aside",
    { class: "side" },
    section(
      "Controls",
      element("p", {}, about.controls ?? "This game maps no controls, so its bot plays your seat."),
      note("Drag with the right button to turn the view."),
    ),
    section(
      "Instant replay",
      element(
        "p",
        {},
        button("Replay", "Show the last seconds again", () => ask("instant_replay", { speed: 1 })),
        " ",
        button("Slow", "Show the last seconds in slow motion", () => ask("instant_replay", { speed: 0.3 })),
        " ",
        button("Live", "Go back to the match", () => ask("instant_replay", { speed: 0 })),
      ),
    ),
    section(
      "Network",
      ...(about.network
        ? sliders(about.network)
        : [note("This is a real connection. A local match has sliders here.")]),
    ),
    section(
      "Rollback",
      element("label", {}, ghosts, " Show the confirmed world"),
      note("Solid shapes are predicted. Their ghosts are where every machine agrees they were."),
    ),
    trouble,
  );
  view.replaceChildren(element("div", { class: "workspace live" }, stage.root, side), charts.root);
  stage.canvas.focus({ preventScroll: true });
  const readDevices = watchDevices(stage);
  for (;;) {
    const [frame] = await Promise.all([
      ask("live", { devices: readDevices(), samples_after: charts.newest }),
      nextFrame(),
    ]);
    if (frame.scene) {
      const scoreboard = (frame.is_replay ? "Replay  ·  " : "") + frame.scene.scoreboard;
      stage.show(
        { ...frame.scene, scoreboard },
        (thing) => thing.is_player && frame.seats.includes(thing.seat ?? -1),
      );
    }
    stage.say(curtainFor(frame));
    charts.add(frame.samples);
    setText(notices, frame.notices.join("\n"));
    trouble.hidden = frame.notices.length === 0;
    setText(
      byId("status"),
      frame.ticks ? `tick ${frame.ticks[0]}, ${frame.ticks[0] - frame.ticks[1]} ahead of confirmed` : "",
    );
  }
}
