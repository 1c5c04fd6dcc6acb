// A player: a ball that rolls with the stick, and dashes once a second.

fn defaults() { #{ dashes_at: 0 } }

fn init(ctx) {
    ctx.position = vec3(ctx.seat * 2.0 - 7.0, 0.6, 6.0);
}

fn update(ctx, dt) {
    let stick = vec3(ctx.input.x, 0, ctx.input.z).clamp_length(1.0);
    let velocity = ctx.body.velocity;
    let wanted = stick * 7.0 + vec3(0, velocity.y, 0);
    ctx.body.velocity = velocity.lerp(wanted, 5.0 * dt);
    if ctx.input.dash && ctx.tick >= this.dashes_at {
        this.dashes_at = ctx.tick + 60;
        ctx.body.velocity = stick * 18.0;
    }
    if ctx.position.y < -10.0 { init(ctx); }
}
