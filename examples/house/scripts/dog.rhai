// Follows the first visitor, and waits at heel.

fn update(ctx, dt) {
    let visitors = ctx.all("visitor");
    if visitors.is_empty() { return; }
    let master = ctx.position_of(visitors[0]);
    if master.distance(ctx.position) > 1.5 { ctx.nav.go_to(master); } else { ctx.nav.stop(); }
}
