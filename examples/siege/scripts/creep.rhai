// Walks to the well, and drinks from it.

const OPS = ["strike"];
const EVENTS = ["nav:*"];

fn defaults() { #{ health: 1 } }

fn init(ctx) {
    ctx.nav.go_to(ctx.position_of(ctx.singleton("well")));
}

fn on_event(ctx, event) {
    if event.name == "nav:arrived" { ctx.emit("creep:drank"); }
    ctx.despawn(ctx.id);
}

fn strike(ctx, damage) {
    this.health -= damage;
    if this.health <= 0 {
        ctx.emit("creep:slain");
        ctx.despawn(ctx.id);
    }
}
