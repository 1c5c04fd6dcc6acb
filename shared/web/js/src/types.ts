// The plain data that goes in and out of a client.

/** Any state, input or payload. A vector is a list, and a whole number past 2^53 is a `bigint`. */
export type Value = null | boolean | number | bigint | string | Value[] | { [field: string]: Value };

/** The world as the player sees it, or as every machine agrees on it. */
export type WorldKind = "predicted" | "confirmed";

/** What gets one player into one room. A lobby gives one, and so can a game's own backend. */
export interface Ticket {
  /** The server's UDP address, as `HOST:PORT`. */
  addr: string;
  room: string;
  player: string;
  /** For a server that asks for tokens. */
  token?: string;
  /** The server's short-lived certificates, in hex. Leave it empty if `addr` has a name with a trusted one. */
  certificate_hashes?: string[];
  /** What a friend types to join the same room. */
  code?: string;
  /** The URL of the lobby that gave it. A client that dials again asks there for the current hashes. */
  lobby?: string;
}

export interface Status {
  /** In `over` and `lost` the client has stopped for good, and `message` says why. */
  phase: "joining" | "playing" | "reconnecting" | "over" | "lost";
  message: string;
  /** Those of the local players, in order. */
  seats: number[];
  predicted_tick: number | null;
  confirmed_tick: number | null;
  /** How the match ended, once it has. */
  outcome: Value;
}

export interface Quality {
  round_trip_ms: number;
  /** From 0 to 1. */
  loss: number;
  /** In ticks. */
  input_delay: number;
  rollbacks: number;
  late_inputs: number;
  /** The confirmed ticks that are due and have yet to be run. */
  ticks_behind: number;
  desyncs: number;
}

/** One thing that changed for the player. A `voice` and a `key` are only good for comparing. */
export type Change =
  | { kind: "node_shown"; node: number; entity: number | null; mesh: string | null }
  | { kind: "node_hidden"; node: number }
  | {
      kind: "sound_started";
      voice: string;
      entity: number;
      clip: string;
      volume: number;
      looping: boolean;
      offset_seconds: number;
    }
  | { kind: "sound_stopped"; voice: string }
  | {
      kind: "event";
      key: string;
      /** It is `unknown` when the client cannot learn whether a predicted event happened. */
      status: "predicted" | "confirmed" | "cancelled" | "unknown";
      /** Whether this is the first that is heard of it. */
      is_first: boolean;
      tick: number;
      name: string;
      origin: Value;
      target: number | null;
      payload: Value;
    }
  /** The events of these ticks were missed. Read what you need from the state. */
  | { kind: "gap"; first: number; last: number }
  | { kind: "failed"; entity: number; message: string };

/** Something that a developer should know of, such as `reconnected`, `desync`, `hook` or `crashed`. */
export interface Notice {
  kind: string;
  message: string;
}

export interface Poses {
  /** The index of each visible node. */
  nodes: Uint32Array;
  /** For each, the position's x, y and z, the rotation's x, y, z and w, and the scale's x, y and z. */
  poses: Float32Array;
}

/** What is held down, for the game's own `controls` to read. */
export interface Devices {
  /** As `KeyboardEvent.code` has them. The main mouse button is `Mouse0`. */
  keys?: string[];
  /** Of the standard gamepad. */
  buttons?: boolean[];
  axes?: number[];
  /** The point of the scene that the mouse is over. */
  pointer?: [number, number, number] | null;
  /** The gamepads of the other local players. */
  more_pads?: [buttons: boolean[], axes: number[]][];
}
