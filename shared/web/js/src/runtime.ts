// One instance of a game's wasm, and what it exports.
import { messageOf, TicksealError } from "./error.js";
import type { Change, Notice, Quality, Status, Value } from "./types.js";

/** What the wasm calls to move its links' bytes. */
export interface Carrier {
  dial(link: number): void;
  sendDatagram(link: number, bytes: Uint8Array): void;
  write(link: number, bytes: Uint8Array): void;
  close(link: number): void;
}

export interface Rules {
  name(): string;
  controls_help(): string | undefined;
  verify_replay(bytes: Uint8Array): string;
}

export interface Session {
  receive_datagram(link: number, bytes: Uint8Array): void;
  receive_chunk(link: number, bytes: Uint8Array): void;
  link_ended(link: number, problem: string | undefined): void;
  advance(milliseconds: number): Change[];
  leave(): void;
  neutral_input(): Value;
  set_input(localPlayer: number, field: string, value: Value): void;
  set_devices(localPlayer: number, json: string): void;
  send(localPlayer: number, name: string, payload: Value): void;
  status(): Status;
  quality(): Quality;
  take_notices(): Notice[];
  take_checksums(): [number, string][];
  poses(): [Uint32Array, Float32Array];
  entities_with(isConfirmed: boolean, behavior: string): number[];
  player_entity(isConfirmed: boolean, seat: number): number | undefined;
  state(isConfirmed: boolean, entity: number, behavior: string): Value;
  peek(secret: number): number | undefined;
  sketch(): string | undefined;
  sketch_mesh(key: string): Float32Array;
}

interface Bindings {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  tickseal_rules(folder: Uint8Array | undefined, onPanic: (message: string) => void): Rules;
  Session: new (
    rules: Rules,
    carrier: Carrier,
    room: string,
    player: string,
    token: string | undefined,
    joinData: Value | undefined,
    localPlayers: number,
    resumeSecret: Uint8Array,
  ) => Session;
}

/** All that was downloaded of a game. */
export interface Compiled {
  module: WebAssembly.Module;
  newBindings: () => Bindings;
  folder: Uint8Array | undefined;
}

export class Runtime {
  /** Why the instance has trapped, if it has. Its memory is then in no known state. */
  crash: string | null = null;
  readonly rules: Rules;

  private constructor(
    readonly bindings: Bindings,
    folder: Uint8Array | undefined,
  ) {
    const onPanic = (message: string): void => {
      this.crash = message;
    };
    this.rules = this.call(() => bindings.tickseal_rules(folder, onPanic));
  }

  static async start({ module, newBindings, folder }: Compiled): Promise<Runtime> {
    const bindings = newBindings();
    await bindings({ module_or_path: module });
    return new Runtime(bindings, folder);
  }

  /** The wasm throws its own errors as strings. Anything else has cut it short: a panic, or the end of the stack. */
  call<T>(action: () => T): T {
    try {
      if (this.crash === null) return action();
    } catch (thrown) {
      if (typeof thrown === "string") throw new TicksealError(thrown);
      this.crash ??= messageOf(thrown);
    }
    throw new TicksealError(`the game has crashed: ${this.crash}`);
  }
}
