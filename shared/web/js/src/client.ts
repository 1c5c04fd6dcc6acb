// A seat in a match: the wasm's session, its links, and what keeps it going when the page does not.
import { ChangeQueue } from "./changes.js";
import { messageOf, TicksealError } from "./error.js";
import { bytesOfHex, Links } from "./links.js";
import type { Runtime, Session } from "./runtime.js";
import type { Change, Devices, Notice, Poses, Quality, Status, Ticket, Value, WorldKind } from "./types.js";

/** The numbers in one pose of `Poses`. */
export const FLOATS_PER_POSE = 10;

/** Once the app has run no frame for this long, the client advances itself. */
const IDLE_AFTER_MS = 100;
const IDLE_FRAME_MS = 15;
/** For when no packet comes to wake it. In a hidden tab the browser stretches this to a second or more. */
const IDLE_TIMER_MS = 100;
/** A client that crashes this often within the window stops. */
const MAX_CRASHES = 5;
const CRASH_WINDOW_MS = 30_000;
/** A snapshot may be from before the tick that crashed, so each try waits this much longer than the last. */
const RESTART_DELAY_MS = 400;
const MAX_NOTICES = 1024;

export interface JoinOptions {
  /** How many players share this client, from the default of 1 to 8. With 0 it only watches. A lobby's ticket is for one. */
  localPlayers?: number;
  /** The `resumeSecret` of an earlier client, whose seat this one takes over, as after a reload. */
  resumeSecret?: string;
  /** Its own word on its join data. A server that asks for tokens believes only the token. */
  joinData?: Value;
}

/** What lasts as long as one instance of the wasm does. */
interface Run {
  runtime: Runtime;
  session: Session;
  links: Links;
}

/** The wasm would take anything else for a string too, and crash on it. */
function requireStrings(named: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(named)) {
    if (typeof value !== "string")
      throw new TicksealError(`\`${name}\` must be a string, not ${typeof value}`);
  }
}

function randomHex(bytes: number): string {
  const digits = (byte: number) => byte.toString(16).padStart(2, "0");
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), digits).join("");
}

/**
 * A player's connection to a room. On each frame, set the input, call `advance`, and draw the `poses`.
 *
 * It reconnects by itself, and plays on with a neutral input while its tab is hidden. If the game's
 * wasm crashes, as when a hook panics, it starts again from the server's world. Until it is back,
 * inputs are ignored and it has no entities.
 */
export class Client {
  /** Keep it in `sessionStorage` with the ticket, and a reloaded page can have its seat back. */
  readonly resumeSecret: string;
  private run: Run | null;
  /** It stands while there is no run. */
  private lastStatus: Status;
  private readonly changes = new ChangeQueue();
  private notices: Notice[] = [];
  private crashTimes: number[] = [];
  /** The last tick that was confirmed before a crash, until the client is past it again. */
  private missedAfter: number | null = null;
  private framedAt = performance.now();
  private advancedAt = performance.now();
  private isNeutral = false;
  private readonly timer: number;

  /** @internal */
  constructor(
    runtime: Runtime,
    private readonly newRuntime: () => Promise<Runtime>,
    private readonly ticket: Ticket,
    private readonly options: JoinOptions,
  ) {
    this.resumeSecret = options.resumeSecret ?? randomHex(16);
    this.run = this.start(runtime);
    this.lastStatus = this.run.session.status();
    this.timer = setInterval(() => this.advanceIfIdle(), IDLE_TIMER_MS);
    this.step();
  }

  /** Runs the ticks that are due by now. Gives what has changed since the last call. */
  advance(): Change[] {
    this.framedAt = performance.now();
    this.isNeutral = false;
    this.step();
    return this.changes.take();
  }

  /**
   * Sets one field of a local player's input, which holds until it is set again or the tab is hidden.
   * `field` is a name, or a path such as `stick.x`. An empty one is the whole input.
   */
  setInput(field: string, value: Value, localPlayer = 0): void {
    requireStrings({ field });
    this.call((session) => session.set_input(localPlayer, field, value));
  }

  /** Sets a local player's whole input by the game's own `controls`. */
  setDevices(devices: Devices, localPlayer = 0): void {
    const json = JSON.stringify(devices ?? {});
    this.call((session) => session.set_devices(localPlayer, json));
  }

  /** The neutral input, which shows the fields that an input has. */
  neutralInput(): Value {
    return this.call((session) => session.neutral_input()) ?? null;
  }

  /** Sends a command that the game lists. It throws unless the client has its seats. */
  send(name: string, payload: Value = null, localPlayer = 0): void {
    requireStrings({ name });
    this.call((session) => session.send(localPlayer, name, payload));
    if (!this.run) throw new TicksealError("the command was not sent, because the game has crashed");
  }

  /** Where the client stood after it last advanced. */
  status(): Status {
    return this.lastStatus;
  }

  /** How the connection is doing. It is `null` while the client starts again. */
  quality(): Quality | null {
    return this.call((session) => session.quality()) ?? null;
  }

  /** Where to draw each visible node in this frame. */
  poses(): Poses {
    const [nodes, poses] = this.call((session) => session.poses()) ?? [new Uint32Array(), new Float32Array()];
    return { nodes, poses };
  }

  /** The entities that have a behavior. There are none until the client has joined. */
  entitiesWith(behavior: string, world: WorldKind = "predicted"): number[] {
    requireStrings({ behavior });
    return this.read((session) => session.entities_with(world === "confirmed", behavior)) ?? [];
  }

  /** The entity that the player in `seat` controls, by default the first local player's. */
  playerEntity(seat = this.lastStatus.seats[0], world: WorldKind = "predicted"): number | null {
    if (seat === undefined) return null;
    return this.read((session) => session.player_entity(world === "confirmed", seat)) ?? null;
  }

  /** The state of an entity's behavior, field by field. It is `null` until the client has joined. */
  state(entity: number, behavior: string, world: WorldKind = "predicted"): Value {
    requireStrings({ behavior });
    return this.read((session) => session.state(world === "confirmed", entity, behavior)) ?? null;
  }

  /** The value of a secret that a local player may know, by the number that state holds for it. */
  peek(secret: number): number | null {
    return this.read((session) => session.peek(secret)) ?? null;
  }

  /** Takes what has happened since the last call. At most 1,024 notices wait. */
  takeNotices(): Notice[] {
    return this.notices.splice(0);
  }

  /** Takes the checksum of each tick that was confirmed since the last call, for up to a minute. */
  takeChecksums(): [tick: number, checksum: string][] {
    return this.call((session) => session.take_checksums()) ?? [];
  }

  /** Gives up its seats, and stops. A page that is only closed keeps them for the server's grace period. */
  leave(): void {
    this.call((session) => session.leave());
    this.step();
    if (!this.run) this.stop("this client has left the match");
  }

  /** @internal The world as plain shapes in JSON, for Tickseal's own page. */
  sketch(): string | undefined {
    return this.call((session) => session.sketch());
  }

  /** @internal */
  sketchMesh(key: string): Float32Array | undefined {
    return this.call((session) => session.sketch_mesh(key));
  }

  private start(runtime: Runtime): Run {
    const receive = (action: (session: Session) => void): void => {
      this.call(action);
      this.advanceIfIdle();
    };
    const links = new Links(this.ticket, {
      datagram: (link, bytes) => receive((session) => session.receive_datagram(link, bytes)),
      chunk: (link, bytes) => receive((session) => session.receive_chunk(link, bytes)),
      ended: (link, problem) => receive((session) => session.link_ended(link, problem)),
    });
    const { addr, room, player, token } = this.ticket;
    requireStrings({ addr, room, player, token: token ?? "" });
    const { joinData, localPlayers = 1 } = this.options;
    const secret = bytesOfHex(this.resumeSecret);
    const { bindings, rules } = runtime;
    const session = runtime.call(
      () => new bindings.Session(rules, links, room, player, token, joinData, localPlayers, secret),
    );
    this.advancedAt = performance.now();
    return { runtime, session, links };
  }

  /** Gives nothing if the wasm crashes, or has crashed. Its own errors are thrown. */
  private call<T>(action: (session: Session) => T): T | undefined {
    const run = this.run;
    try {
      return run?.runtime.call(() => action(run.session));
    } catch (thrown) {
      if (!run?.runtime.crash) throw thrown;
      this.restart(run, run.runtime.crash);
      return undefined;
    }
  }

  private read<T>(action: (session: Session) => T): T | undefined {
    return this.lastStatus.confirmed_tick === null ? undefined : this.call(action);
  }

  private step(): void {
    const now = performance.now();
    this.call((session) => {
      const changes = session.advance(now - this.advancedAt);
      this.noteStatus(session.status());
      this.changes.add(changes);
      this.notify(session.take_notices());
    });
    this.advancedAt = now;
  }

  private noteStatus(status: Status): void {
    const [missedAfter, tick] = [this.missedAfter, status.confirmed_tick];
    if (missedAfter !== null && tick !== null) {
      if (tick > missedAfter) this.changes.add([{ kind: "gap", first: missedAfter + 1, last: tick }]);
      this.missedAfter = null;
    }
    const isComingBack = status.phase === "joining" && this.missedAfter !== null;
    this.lastStatus = isComingBack ? { ...status, phase: "reconnecting" } : status;
    if (status.phase === "over" || status.phase === "lost") clearInterval(this.timer);
  }

  private notify(notices: Notice[]): void {
    this.notices.push(...notices.slice(0, MAX_NOTICES - this.notices.length));
  }

  /** A hidden tab gets no animation frames and few timers, but it still gets its packets. */
  private advanceIfIdle(): void {
    const now = performance.now();
    if (now - this.framedAt < IDLE_AFTER_MS || now - this.advancedAt < IDLE_FRAME_MS) return;
    if (globalThis.document?.hidden && !this.isNeutral) {
      this.isNeutral = true;
      const players = this.options.localPlayers ?? 1;
      for (let player = 0; player < players; player += 1) this.setInput("", this.neutralInput(), player);
    }
    this.step();
  }

  /** The server has caught what the wasm could not, so its snapshot is the way back. */
  private restart(run: Run, crash: string): void {
    const now = performance.now();
    this.run = null;
    run.links.closeAll();
    this.changes.stopAll();
    this.missedAfter ??= this.lastStatus.confirmed_tick;
    this.crashTimes = [...this.crashTimes.filter((time) => now - time < CRASH_WINDOW_MS), now];
    const lostCommands =
      "The client starts again from the server's world, and may have lost its last commands";
    this.notify([{ kind: "crashed", message: `the game crashed: ${crash}. ${lostCommands}` }]);
    if (this.crashTimes.length >= MAX_CRASHES) {
      this.stop(`the game keeps crashing in this browser: ${crash}`);
      return;
    }
    if (this.lastStatus.phase === "over" || this.lastStatus.phase === "lost") return;
    this.lastStatus = { ...this.lastStatus, phase: "reconnecting" };
    const startAgain = async (): Promise<void> => {
      const runtime = await this.newRuntime();
      if (this.lastStatus.phase === "lost") return;
      this.run = this.start(runtime);
      this.step();
    };
    const giveUp = (thrown: unknown) => this.stop(`the game cannot start again: ${messageOf(thrown)}`);
    setTimeout(() => startAgain().catch(giveUp), this.crashTimes.length * RESTART_DELAY_MS);
  }

  private stop(message: string): void {
    this.noteStatus({ ...this.lastStatus, phase: "lost", message });
  }
}
