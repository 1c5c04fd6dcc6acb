// Carries a session's links over WebTransport.
import { messageOf } from "./error.js";
import type { Carrier } from "./runtime.js";
import type { Ticket } from "./types.js";

/** An input that has waited this long is late anyway, and the next datagram repeats it. */
const MAX_DATAGRAM_AGE_MS = 100;
/** By default Chromium keeps one, and drops the rest of a burst. */
const WAITING_DATAGRAMS = 64;
/** How long a closing link waits for the server to close its side. */
const LINGER_MS = 2000;
const LOBBY_TIMEOUT_MS = 2000;
/** While the lobby is silent, how often the server is dialed all the same. */
const BLIND_DIAL_EVERY_MS = 6000;

export interface Receiver {
  datagram(link: number, bytes: Uint8Array): void;
  chunk(link: number, bytes: Uint8Array): void;
  /** With no problem, the server has closed it in good order. */
  ended(link: number, problem?: string): void;
}

type Writer = WritableStreamDefaultWriter<Uint8Array>;

interface Link {
  transport?: WebTransport;
  datagrams?: Writer;
  stream?: Writer;
  /** What was written before the stream was open. */
  unsent: Uint8Array[];
}

export function bytesOfHex(hex: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

/** A link's end is reported by the loop that reads its stream, so nothing else needs to say so. */
function ignore(): void {}

async function readAll(stream: ReadableStream<Uint8Array>, take: (bytes: Uint8Array) => void): Promise<void> {
  const reader = stream.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) take(read.value);
}

/** Safari has only the newer way to write datagrams, and older browsers only the first. */
function datagramWriter({ datagrams }: WebTransport): Writer {
  const newer = datagrams as { createWritable?: () => WritableStream<Uint8Array> };
  return (newer.createWritable?.() ?? datagrams.writable).getWriter();
}

export class Links implements Carrier {
  private readonly open = new Map<number, Link>();
  private hashes: string[];
  private dialedAt: number | null = null;

  constructor(
    private readonly ticket: Ticket,
    private readonly receiver: Receiver,
  ) {
    this.hashes = ticket.certificate_hashes ?? [];
  }

  dial(id: number): void {
    const link: Link = { unsent: [] };
    this.open.set(id, link);
    const end = (problem?: string): void => {
      if (this.open.delete(id)) this.receiver.ended(id, problem);
      link.transport?.close();
    };
    this.run(id, link).then(
      () => end(),
      (thrown) => end(messageOf(thrown)),
    );
  }

  sendDatagram(id: number, bytes: Uint8Array): void {
    this.open.get(id)?.datagrams?.write(bytes).catch(ignore);
  }

  write(id: number, bytes: Uint8Array): void {
    const link = this.open.get(id);
    if (link?.stream) link.stream.write(bytes).catch(ignore);
    else link?.unsent.push(bytes);
  }

  /** Closing the session would drop the last messages. So the stream ends, and the server answers in kind. */
  close(id: number): void {
    const link = this.open.get(id);
    this.open.delete(id);
    link?.stream?.close().catch(ignore);
    if (link?.transport) setTimeout(() => link.transport?.close(), link.stream ? LINGER_MS : 0);
  }

  /** Ends every link with no goodbye, so that the server keeps the seat. */
  closeAll(): void {
    for (const id of [...this.open.keys()]) this.close(id);
  }

  private async run(id: number, link: Link): Promise<void> {
    await this.waitForTurn();
    if (!this.open.has(id)) return;
    const pins = this.hashes.map((hash) => ({ algorithm: "sha-256", value: bytesOfHex(hash) }));
    const options = pins.length > 0 ? { serverCertificateHashes: pins } : {};
    const transport = new WebTransport(`https://${this.ticket.addr}/tickseal`, options);
    link.transport = transport;
    transport.closed.catch(ignore);
    await transport.ready.catch((thrown) => {
      const causes = "a firewall may block UDP, or this device's clock may be days off";
      throw new Error(`WebTransport to ${this.ticket.addr} failed: ${causes}. ${messageOf(thrown)}`);
    });
    Object.assign(transport.datagrams, {
      outgoingMaxAge: MAX_DATAGRAM_AGE_MS,
      incomingHighWaterMark: WAITING_DATAGRAMS,
      incomingMaxBufferedDatagrams: WAITING_DATAGRAMS,
    });
    link.datagrams = datagramWriter(transport);
    const { readable, writable } = await transport.createBidirectionalStream();
    link.stream = writable.getWriter();
    for (const bytes of link.unsent.splice(0)) this.write(id, bytes);
    const whileOpen = (take: Receiver["chunk"]) => (bytes: Uint8Array) => {
      if (this.open.has(id)) take(id, bytes);
    };
    readAll(transport.datagrams.readable, whileOpen(this.receiver.datagram)).catch(ignore);
    await readAll(readable, whileOpen(this.receiver.chunk));
  }

  /**
   * Chromium delays each WebTransport handshake of a page for longer after each that has failed. So a
   * client first asks the lobby whether the server is back, and gets the current hashes with that.
   */
  private async waitForTurn(): Promise<void> {
    if (this.dialedAt !== null && this.ticket.lobby) {
      const signal = AbortSignal.timeout(LOBBY_TIMEOUT_MS);
      const answer = await fetch(new URL("v1/certificates", this.ticket.lobby), { signal, cache: "no-store" })
        .then((response) => response.json())
        .catch(() => null);
      if (Array.isArray(answer?.certificate_hashes)) this.hashes = answer.certificate_hashes;
      else if (answer?.certificate_hashes !== null && performance.now() < this.dialedAt + BLIND_DIAL_EVERY_MS)
        throw new Error("the lobby is silent too");
    }
    this.dialedAt = performance.now();
  }
}
