// What the page asks of the process, and what it gets.
import { byId } from "./dom.js";

export type Triple = [number, number, number];
/** A position, and a rotation as a quaternion. */
export type Placement = [...Triple, number, number, number, number];

export interface Part {
  kind: "ball" | "box" | "capsule" | "cylinder" | "mesh";
  size: Triple;
  offset: Placement;
  solid: boolean;
  mesh: string | null;
}
export interface Thing {
  key: string;
  id: number;
  class: string;
  name: string;
  seat: number | null;
  is_player: boolean;
  has_node: boolean;
  fixed: boolean;
  parts: Part[];
  pose: Placement;
  ghost: Placement | null;
}
export interface WorldScene {
  level: string;
  scoreboard: string;
  things: Thing[];
  left_out: number;
}

export interface Devices {
  keys: string[];
  buttons: boolean[];
  axes: number[];
  pointer: Triple | null;
  more_pads: [buttons: boolean[], axes: number[]][];
}
export interface Network {
  rtt_ms: number;
  jitter_ms: number;
  loss_percent: number;
}
export interface Sample {
  number: number;
  seconds: number;
  depth: number | null;
  rtt_ms: number;
  late_inputs: number;
  kib_down: number;
  kib_up: number;
}
export interface Notice {
  level: "news" | "warning" | "error";
  unix_seconds: number;
  text: string;
}
export interface LiveFrame {
  title: string;
  status: "joining" | "playing" | "reconnecting" | "over" | "lost";
  message: string;
  /** Joining again is of no use without the server's new fingerprint. */
  needs_fingerprint: boolean;
  is_steered_elsewhere: boolean;
  seats: number[];
  is_replay: boolean;
  notices: Notice[];
  /** What is wrong with the game's files, for as long as it is. */
  file_error: string | null;
  file_warnings: string[];
  ticks: [predicted: number, confirmed: number] | null;
  scene: WorldScene | null;
  samples: Sample[];
}

export type MarkKind = "event" | "command" | "error";
export type Marks = Record<MarkKind, number[]>;
export interface TickFrame {
  tick: number;
  checksum: string;
  ticks_run: number;
  scene: WorldScene;
  state: { behavior: string; field: string; value: string; before: string | null }[];
  happenings: { kind: MarkKind; text: string }[];
  inputs: { seat: number; player: string; input: string }[];
  costs: { behavior: string; calls: number; micros: number; mean_micros: number }[];
}

export interface Difference {
  entity: number | null;
  class: string | null;
  behavior: string | null;
  field: string;
  ours: string;
  theirs: string;
}
export interface DesyncReport {
  match_id: string;
  client: string;
  against: string;
  tick: number;
  cause: string | null;
  differences: Difference[];
}

export interface AboutLive {
  view: "live";
  controls: string | null;
  is_spectator: boolean;
  network: Network | null;
}
export interface AboutReplay {
  view: "replay";
  ticks: number;
  indexed: number;
  ready: boolean;
  damage: string | null;
  marks: Marks | null;
}
export type About = { game: string; title: string } & (
  | AboutLive
  | AboutReplay
  | { view: "desync"; report: DesyncReport }
);

interface Questions {
  about: [object, About];
  mesh: [{ key: string }, number[]];
  live: [{ window: number; devices: Devices; samples_after: number }, LiveFrame];
  join_again: [{ fingerprint: string | null }, null];
  instant_replay: [{ speed: number }, null];
  network: [Network, null];
  tick: [{ tick: number; entity: number | null }, TickFrame];
}

const RETRY_MS = 1000;
let wasGone = false;

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** While the process is gone it says so, and keeps trying. A refusal is thrown. */
export async function ask<K extends keyof Questions>(
  kind: K,
  details: Questions[K][0],
): Promise<Questions[K][1]> {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ask: kind, ...details }),
  };
  for (;;) {
    const response = await fetch("ask", request).catch(() => null);
    const text = await response?.text().catch(() => undefined);
    if (response && text !== undefined && response.status !== 503) {
      // What answers now may be another run, with another file.
      if (wasGone) location.reload();
      if (!response.ok) throw new Error(text);
      return JSON.parse(text);
    }
    if (text === undefined) {
      wasGone = true;
      showTrouble(
        "Disconnected: tickseal-sim does not answer. If you start it on this address again, the page comes back.",
      );
    }
    await pause(RETRY_MS);
  }
}

export function askForMesh(key: string): Promise<number[]> {
  return ask("mesh", { key });
}

export function showTrouble(text: string): void {
  const banner = byId("disconnected");
  banner.textContent = text;
  banner.hidden = false;
  byId("status").textContent = "";
  // Whatever the page last said of the match may no longer hold.
  document.body.classList.add("stale");
}
