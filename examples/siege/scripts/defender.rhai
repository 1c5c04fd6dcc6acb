// A player: runs with the stick, and strikes every creep nearby with a button.

const SPEED = 6.0;
const REACH = 2.0;
const RECOVERY_TICKS = 20;

fn defaults() { #{ strikes_at: 0 } }

fn init(ctx) {
    ctx.position = vec3(ctx.seat % 8 - 3.5, 0.85, ctx.seat / 8 * 0.2 + 2.5);
}

fn update(ctx, dt) {
    let input = ctx.input;
    let stick = vec3(input.x, 0, input.z).clamp_length(1.0);
    let next = ctx.position + stick * SPEED * dt;
    let on_the_ground = vec3(next.x.max(-15.0).min(15.0), next.y - dt, next.z.max(-15.0).min(15.0));
    ctx.move_character(on_the_ground - ctx.position);

    if input.strike && ctx.tick >= this.strikes_at {
        this.strikes_at = ctx.tick + RECOVERY_TICKS;
        for found in ctx.overlaps(#{ ball: REACH }, ctx.position) {
            // A wall has no such operation, and answers `()`.
            ctx.try_call(found.entity, "strike", 1);
        }
    }
}
