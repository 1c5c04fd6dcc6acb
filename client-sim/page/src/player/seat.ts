// What the page remembers: a tab's seat, so that a reload gets it back, and the player's name.
import type { Ticket } from "../../../../shared/web/js/src/index.js";

export interface Seat {
  ticket: Ticket;
  resumeSecret?: string;
}

/** A browser may forbid storage, as in a frame on another site. The page then remembers nothing. */
function tryStorage<T>(action: () => T): T | null {
  try {
    return action();
  } catch {
    return null;
  }
}

export function codeInAddress(): string {
  return location.hash.slice(1);
}

export function keepSeat(seat: Seat): void {
  history.replaceState(null, "", `#${seat.ticket.code}`);
  tryStorage(() => sessionStorage.setItem("tickseal-seat", JSON.stringify(seat)));
}

export function keptSeat(): Seat | null {
  const seat: Seat | null = tryStorage(() => JSON.parse(sessionStorage.getItem("tickseal-seat") ?? "null"));
  return seat?.ticket.code === codeInAddress() ? seat : null;
}

export function forgetSeat(): void {
  tryStorage(() => sessionStorage.removeItem("tickseal-seat"));
}

export function keptName(): string {
  return tryStorage(() => localStorage.getItem("tickseal-name")) ?? "";
}

export function keepName(name: string): void {
  tryStorage(() => localStorage.setItem("tickseal-name", name));
}
