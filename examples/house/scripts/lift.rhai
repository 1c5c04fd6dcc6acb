// Goes up and down, and waits at each end.

fn props() { #{ top: 3.0 } }

fn update(ctx, dt) {
    let goal = if ctx.tick / 300 % 2 == 0 { 0.0 } else { ctx.props.top };
    ctx.body.velocity = vec3(0, clamp((goal - ctx.position.y) / dt, -1.0, 1.0), 0);
}
