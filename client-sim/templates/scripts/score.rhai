// A player's points. It runs only on confirmed ticks, so a point is never taken back.

const CONFIRMED_ONLY = true;
const EVENTS = ["knockout", "seat:joined"];

fn defaults() { #{ points: 0 } }

fn on_event(ctx, event) {
    if event.name == "knockout" {
        this.points += 1;
    } else if event.payload.seat == ctx.seat {
        // A player who takes over a bot's ball starts from nothing.
        this.points = 0;
    }
}
