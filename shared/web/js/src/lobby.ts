// Asks a server's lobby for tickets.
import { TicksealError } from "./error.js";
import type { Ticket } from "./types.js";

const TIMEOUT_MS = 10_000;

/** The HTTP port that `serve --lobby` opens. A refusal is thrown, with the lobby's reason. */
export class Lobby {
  private readonly url: URL;
  private readonly headers: Record<string, string> = { "Content-Type": "application/json" };

  /** By default it is where the page came from. `accountToken` is for a lobby that asks for one. */
  constructor(
    url: string | URL = new URL(".", location.href),
    { accountToken }: { accountToken?: string } = {},
  ) {
    if (accountToken !== undefined) this.headers.Authorization = `Bearer ${accountToken}`;
    this.url = new URL(url, location.href);
    this.url.pathname = this.url.pathname.replace(/\/?$/, "/");
  }

  /** Opens a room with a new code. */
  openRoom(player: string): Promise<Ticket> {
    return this.ask("v1/rooms", { player });
  }

  /** Joins the room with this code. Letter case, spaces and dashes do not matter. */
  joinRoom(code: string, player: string): Promise<Ticket> {
    return this.ask(`v1/rooms/${encodeURIComponent(code)}/join`, { player });
  }

  /** Joins the room that is filling for this mode and size, or opens one. By default it has the server's seats. */
  quickMatch(player: string, mode = "", players?: number): Promise<Ticket> {
    return this.ask("v1/quick-match", { player, mode, players });
  }

  private async ask(route: string, body: object): Promise<Ticket> {
    const response = await fetch(new URL(route, this.url), {
      method: "POST",
      headers: this.headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => {
      throw new TicksealError(`the lobby at ${this.url} does not answer`);
    });
    const answer = await response.json().catch(() => null);
    if (!response.ok || typeof answer?.addr !== "string") {
      throw new TicksealError(
        answer?.error ?? `there is no lobby at ${this.url}: it answered ${response.status}`,
      );
    }
    return { ...answer, lobby: this.url.href };
  }
}
