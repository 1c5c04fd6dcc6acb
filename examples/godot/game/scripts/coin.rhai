// Goes to whoever touches it, and turns up somewhere else.

fn on_trigger_enter(ctx, other) {
    if ctx.has(other, "purse") {
        ctx.emit_to(other, "coin:taken", #{ at: ctx.position });
        ctx.position = vec3(ctx.random(-8, 8), 0.6, ctx.random(-8, 8));
    }
}
