// A player's ball. It rolls with the stick, dashes, and comes back after a fall.

// Settings. Change one and save, and the running match has it.
fn props() { #{ speed: 6.0, grip: 1.8, dash_speed: 15.0, dash_every: 70 } }

// What each ball remembers. In a hook it is `this`.
fn defaults() { #{ dashes_at: 0, pushed_by: () } }

fn on_create(ctx) {
    ctx.position = start(ctx.seat);
}

fn update(ctx, dt) {
    let stick = vec3(ctx.input.x, 0, ctx.input.z).clamp_length(1.0);
    let velocity = ctx.body.velocity;
    let wanted = stick * ctx.props.speed + vec3(0, velocity.y, 0);
    ctx.body.velocity = velocity.lerp(wanted, ctx.props.grip * dt);

    if ctx.input.dash && ctx.tick >= this.dashes_at && stick.length() > 0.0 {
        this.dashes_at = ctx.tick + ctx.props.dash_every;
        ctx.body.velocity = stick.normalized() * ctx.props.dash_speed + vec3(0, velocity.y, 0);
    }

    if ctx.position.y < -6.0 {
        if ctx.exists(this.pushed_by) { ctx.emit_to(this.pushed_by, "knockout", #{}); }
        this.pushed_by = ();
        ctx.position = start(ctx.seat);
        ctx.body.velocity = vec3(0, 0, 0);
    }
}

fn on_collision(ctx, collision) {
    if ctx.has(collision.other, "roller") { this.pushed_by = collision.other; }
}

// Each seat drops in at its own place on a circle.
fn start(seat) {
    let angle = seat * 2.4;
    vec3(5.0 * sin(angle), 3, 5.0 * cos(angle))
}
