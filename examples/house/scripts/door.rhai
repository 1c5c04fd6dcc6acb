// Slides open while a visitor is near.

fn defaults() { #{ shut_at: () } }

fn init(ctx) { this.shut_at = ctx.position; }

fn update(ctx, dt) {
    let goal = this.shut_at;
    for visitor in ctx.all("visitor") {
        if ctx.position_of(visitor).distance(this.shut_at) < 3.0 { goal.x = this.shut_at.x + 1.0; }
    }
    ctx.body.velocity = vec3(clamp((goal.x - ctx.position.x) / dt, -2.0, 2.0), 0, 0);
}
