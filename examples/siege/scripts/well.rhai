// What the creeps are after. It is confirmed-only, so its water never flickers back.

const CONFIRMED_ONLY = true;
const EVENTS = ["creep:drank"];

fn defaults() { #{ water: 100 } }

fn on_event(ctx, event) {
    this.water -= 1;
    if this.water == 0 { ctx.emit("well:dry"); }
}
