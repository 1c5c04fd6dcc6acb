// The view of a match.
import type { Client, Game, Status } from "../../../../shared/web/js/src/index.js";
import type { Thing } from "../api.js";
import { watchDevices } from "../devices.js";
import { button, element, nextFrame, setText } from "../dom.js";
import { Stage } from "../stage.js";
import { sentence } from "./entrance.js";
import { forgetSeat, keepSeat, type Seat } from "./seat.js";
import { addTouchPad } from "./touch.js";

const REBUILD = " If the game is yours, run `web` again, with the same `--game` as the server.";

function curtainFor({ phase, message }: Status): string {
  return {
    playing: "",
    joining: "Joining the match…",
    reconnecting: "Reconnecting…",
    over: "The match is over.",
    lost: `Out of the match. ${sentence(message)}${/ differs?[ :]/.test(message) ? REBUILD : ""}`,
  }[phase];
}

function inviteButton(): HTMLElement {
  const invite = button("Copy link", "Copy a link that lets a friend join", async () => {
    const said = await navigator.clipboard.writeText(location.href).then(
      () => "Copied",
      () => "Copy the address",
    );
    setText(invite, said);
    setTimeout(() => setText(invite, "Copy link"), 2000);
  });
  return invite;
}

async function meshOf(client: Client, key: string): Promise<Float32Array> {
  const corners = client.sketchMesh(key);
  if (!corners) throw new Error("the client has no world now");
  return corners;
}

/** Plays until the player leaves. */
export async function play(view: HTMLElement, game: Game, { ticket, resumeSecret }: Seat): Promise<void> {
  const client = await game.join(ticket, { resumeSecret });
  keepSeat({ ticket, resumeSecret: client.resumeSecret });
  // For a developer's console.
  Object.assign(globalThis, { client });
  const leaving = new AbortController();
  const stage = new Stage(true, (key) => meshOf(client, key));
  stage.showsGhosts = false;
  const ping = element("span", { class: "ping", role: "status" });
  const warning = element("p", { class: "warning", role: "alert" });
  const again = button("Back to the start", "Join this room again, or another", () => leaving.abort());
  again.className = "again main";
  stage.root.append(again);
  view.replaceChildren(
    element(
      "header",
      {},
      element("h1", {}, game.name),
      element("span", { class: "room-code", title: "The room's code" }, ticket.code ?? ""),
      inviteButton(),
      ping,
      button("Leave", "Give up the seat", () => leaving.abort()),
    ),
    stage.root,
    warning,
    element("p", { class: "help" }, game.controlsHelp ?? ""),
  );
  stage.canvas.focus();
  const [readDevices, withTouch] = [watchDevices(stage, leaving.signal), addTouchPad(stage.root)];
  while (!leaving.signal.aborted) {
    if (game.controlsHelp !== null) client.setDevices(withTouch(readDevices()));
    client.advance();
    const [status, sketch, quality] = [client.status(), client.sketch(), client.quality()];
    const isOwn = (thing: Thing) => thing.is_player && status.seats.includes(thing.seat ?? -1);
    if (sketch) stage.show(JSON.parse(sketch), isOwn);
    for (const { kind, message } of client.takeNotices()) {
      console.warn(`${kind}: ${message}`);
      if (kind === "reconnected") setText(warning, "");
      if (kind === "server_shutting_down")
        setText(warning, `${new Date().toLocaleTimeString()}  ${sentence(message)}`);
    }
    stage.say(curtainFor(status));
    setText(ping, quality && status.phase === "playing" ? `${Math.round(quality.round_trip_ms)} ms` : "");
    again.hidden = status.phase !== "over" && status.phase !== "lost";
    if (!again.hidden) {
      forgetSeat();
      setText(warning, "");
    }
    await nextFrame();
  }
  client.leave();
  stage.dispose();
}
