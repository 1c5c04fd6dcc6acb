// Downloads a web client's compiled game.
import { Client, type JoinOptions } from "./client.js";
import { messageOf, TicksealError } from "./error.js";
import { type Compiled, Runtime } from "./runtime.js";
import { browserProblem } from "./support.js";
import type { Ticket } from "./types.js";

const FORMAT = 1;

interface Manifest {
  format: number;
  wasm_bytes: number;
  folder_bytes: number | null;
}

export interface LoadOptions {
  /** Hears how much has come, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

async function download(url: URL, onBytes: (count: number) => void): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url.pathname} gave ${response.status}`);
  const [reader, chunks] = [response.body.getReader(), [] as BlobPart[]];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onBytes(read.value.length);
  }
  return new Blob(chunks);
}

async function compile(base: URL, { onProgress }: LoadOptions): Promise<Compiled> {
  const manifest: Manifest = JSON.parse(
    await (await download(new URL("client.json", base), () => {})).text(),
  );
  if (manifest.format !== FORMAT) {
    throw new Error(`it has format ${manifest.format}, and this package reads format ${FORMAT}`);
  }
  let loaded = 0;
  const bytesOf = async (name: string): Promise<Uint8Array<ArrayBuffer>> => {
    const blob = await download(new URL(name, base), (count) => {
      loaded += count;
      onProgress?.(Math.min(loaded / (manifest.wasm_bytes + (manifest.folder_bytes ?? 0)), 1));
    });
    return new Uint8Array(await blob.arrayBuffer());
  };
  const [module, bindings, folder] = await Promise.all([
    bytesOf("game.wasm").then((bytes) => WebAssembly.compile(bytes)),
    import(/* @vite-ignore */ /* webpackIgnore: true */ new URL("game.js", base).href),
    manifest.folder_bytes === null ? undefined : bytesOf("folder.bin"),
  ]);
  return { module, newBindings: bindings.default, folder };
}

/** A game's rules, ready to play. */
export class Game {
  readonly name: string;
  /** The game's own words on its controls, if it maps any. */
  readonly controlsHelp: string | null;
  /** The instance that read the game, until a client takes it. */
  private spare: Runtime | null;

  private constructor(
    private readonly compiled: Compiled,
    runtime: Runtime,
  ) {
    this.name = runtime.rules.name();
    this.controlsHelp = runtime.rules.controls_help() ?? null;
    this.spare = runtime;
  }

  /** Loads the folder that `tickseal-sim web` wrote, by its URL. */
  static async load(folder: string | URL, options: LoadOptions = {}): Promise<Game> {
    const base = new URL(folder, location.href);
    base.pathname = base.pathname.replace(/\/?$/, "/");
    try {
      const compiled = await compile(base, options);
      return new Game(compiled, await Runtime.start(compiled));
    } catch (thrown) {
      throw new TicksealError(`the game cannot be loaded: ${messageOf(thrown)}`);
    }
  }

  /** Makes a client, which starts to dial at once. Its `status` tells how that goes. */
  async join(ticket: Ticket, options: JoinOptions = {}): Promise<Client> {
    const problem = browserProblem();
    if (problem) throw new TicksealError(problem);
    return new Client(await this.newRuntime(), () => this.newRuntime(), ticket, options);
  }

  /** Runs a replay to its end, and gives its last tick and checksum. It throws if any tick differs. */
  async verifyReplay(bytes: Uint8Array): Promise<{ tick: number; checksum: string }> {
    const runtime = await this.newRuntime();
    const [tick, checksum = ""] = runtime.call(() => runtime.rules.verify_replay(bytes)).split(" ");
    this.spare = runtime;
    return { tick: Number(tick), checksum };
  }

  /** Each client has an instance of its own, so that a crash stays its own and its memory goes with it. */
  private async newRuntime(): Promise<Runtime> {
    const spare = this.spare;
    this.spare = null;
    return spare ?? Runtime.start(this.compiled);
  }
}
