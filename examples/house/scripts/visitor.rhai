// A player: walks with the stick, and jumps.

const SPEED = 4.0;
const JUMP_SPEED = 4.5;
const GRAVITY = 12.0;

fn defaults() { #{ rising: 0.0, grounded: false } }

fn init(ctx) {
    ctx.position = vec3(ctx.seat % 8 - 1.0, 1.0, ctx.seat / 8 * 0.7 + 6.0);
}

fn update(ctx, dt) {
    let input = ctx.input;
    let stick = vec3(input.x, 0, input.z) / 127;
    if stick.length() > 1.0 { stick = stick.normalized(); }
    if this.grounded && input.jump { this.rising = JUMP_SPEED; }
    this.rising -= GRAVITY * dt;

    let moved = ctx.move_character((stick * SPEED + vec3(0, this.rising, 0)) * dt);
    let hit_ceiling = moved.hit != () && moved.hit.normal.y < -0.5;
    if moved.grounded { this.rising = this.rising.max(0.0); }
    if hit_ceiling { this.rising = this.rising.min(0.0); }
    this.grounded = moved.grounded;
    if ctx.position.y < -20.0 { init(ctx); }
}
