// The one kind of error that the package throws.

/** Its message names the cause, in words that a player can be shown. */
export class TicksealError extends Error {
  override readonly name = "TicksealError";
}

/** @internal */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
