// Keeps a client's changes until the app asks for them.
import type { Change } from "./types.js";

/** Past this many, the older events give way to a gap. */
const MAX_EVENTS = 4096;

/** The node or the voice that a change starts or stops. */
function subjectOf(change: Change): string | null {
  if ("node" in change) return `node ${change.node}`;
  return "voice" in change ? `voice ${change.voice}` : null;
}

/** A hidden tab plays on for hours while its app takes nothing, so what waits must not grow with time. */
export class ChangeQueue {
  /** In the order in which they happened. */
  private readonly waiting = new Set<Change>();
  /** For each node that is shown and each voice that plays, the change that started it. */
  private readonly started = new Map<string, Change>();

  add(changes: Change[]): void {
    for (const change of changes) {
      const subject = subjectOf(change);
      const start = subject === null ? undefined : this.started.get(subject);
      const isStop = change.kind === "node_hidden" || change.kind === "sound_stopped";
      if (subject !== null && isStop) this.started.delete(subject);
      else if (subject !== null) this.started.set(subject, change);
      // What has come and gone before the app heard of it need not be heard of at all.
      if (!(isStop && start && this.waiting.delete(start))) this.waiting.add(change);
    }
    if (this.waiting.size > 2 * (MAX_EVENTS + this.started.size)) this.dropOldEvents();
  }

  /** Hides every node and stops every sound, as when the client starts again with nothing. */
  stopAll(): void {
    const stops = [...this.started.values()].flatMap((start): Change[] => {
      if (start.kind === "node_shown") return [{ kind: "node_hidden", node: start.node }];
      return start.kind === "sound_started" ? [{ kind: "sound_stopped", voice: start.voice }] : [];
    });
    this.add(stops);
  }

  take(): Change[] {
    const taken = [...this.waiting];
    this.waiting.clear();
    return taken;
  }

  private dropOldEvents(): void {
    const all = this.take();
    const dropped = new Set(all.filter((change) => subjectOf(change) === null).slice(0, -MAX_EVENTS));
    let [first, last] = [Number.POSITIVE_INFINITY, 0];
    for (const change of dropped) {
      if (change.kind === "event")
        [first, last] = [Math.min(first, change.tick), Math.max(last, change.tick)];
      if (change.kind === "gap") [first, last] = [Math.min(first, change.first), Math.max(last, change.last)];
    }
    if (first <= last) this.waiting.add({ kind: "gap", first, last });
    for (const change of all) if (!dropped.has(change)) this.waiting.add(change);
  }
}
