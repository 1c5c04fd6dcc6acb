// The view of `play`.
import { type AboutLive, ask, askForMesh, type LiveFrame, type Network } from "./api.js";
import { Charts } from "./charts.js";
import { watchDevices } from "./devices.js";
import { button, byId, element, nextFrame, note, section, setText } from "./dom.js";
import { Notices } from "./notices.js";
import { Rejoin } from "./rejoin.js";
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

function curtainFor({ status, message, is_replay, is_steered_elsewhere }: LiveFrame): string {
  if (is_replay) return "";
  return {
    playing: is_steered_elsewhere ? "Another window steers. Click here or press a key to take over." : "",
    joining: `Joining the match… ${message}`,
    reconnecting: "The server is silent. Trying to reconnect…",
    over: message,
    lost: `Out of the match: ${message}`,
  }[status];
}

function sidePanel(about: AboutLive, stage: Stage): HTMLElement {
  const ghosts = element("input", { type: "checkbox", checked: "" });
  ghosts.addEventListener("change", () => {
    stage.showsGhosts = ghosts.checked;
  });
  const controls = about.is_spectator
    ? "You are watching."
    : (about.controls ?? "This game maps no controls, so its bot plays your seat.");
  const restart = button("Start again", "Start a new match", () => ask("join_again", { fingerprint: null }));
  restart.className = "restart";
  return element(
    "aside",
    { class: "side" },
    section(
      "Controls",
      element("p", {}, controls),
      note("Drag with the right button to turn the view."),
      about.network ? restart : null,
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
  );
}

export async function showLive(view: HTMLElement, about: AboutLive): Promise<void> {
  const stage = new Stage(true, askForMesh);
  const charts = new Charts();
  const notices = new Notices();
  const rejoin = new Rejoin();
  stage.root.append(notices.recent, rejoin.root);
  view.replaceChildren(
    notices.files,
    element("div", { class: "workspace live" }, stage.root, sidePanel(about, stage)),
    charts.root,
  );
  stage.canvas.focus({ preventScroll: true });
  const readDevices = watchDevices(stage);
  const windowId = Math.floor(Math.random() * 2 ** 32);
  for (;;) {
    const [frame] = await Promise.all([
      ask("live", { window: windowId, devices: readDevices(), samples_after: charts.newest }),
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
    notices.show(frame);
    rejoin.show(frame);
    setText(byId("title"), frame.title);
    setText(
      byId("status"),
      frame.ticks ? `tick ${frame.ticks[0]}, ${frame.ticks[0] - frame.ticks[1]} ahead of confirmed` : "",
    );
  }
}
