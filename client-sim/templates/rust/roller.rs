//! A player's ball. It rolls with the stick, dashes, and comes back after a fall.

use tickseal::prelude::*;

use crate::score::Knockout;

const SPEED: f32 = 6.0;
/// How quickly a ball follows the stick. With less, the island is more like ice.
const GRIP: f32 = 1.8;
const DASH_SPEED: f32 = 15.0;
const DASH_EVERY_TICKS: u64 = 70;

/// A player's input. It is all that travels over the network, so it is small.
#[derive(State, Clone, Copy)]
pub struct Pad {
    x: i8,
    z: i8,
    dash: bool,
}

impl Input for Pad {}

impl Pad {
    pub fn new(stick: Vec3, dash: bool) -> Self {
        Pad { x: (stick.x * 127.0) as i8, z: (stick.z * 127.0) as i8, dash }
    }

    fn stick(self) -> Vec3 {
        (Vec3::new(self.x.into(), 0.0, self.z.into()) / 127.0).clamp_length(1.0)
    }
}

/// What each ball remembers.
#[derive(State)]
pub struct Roller {
    dashes_at: Tick,
    pushed_by: Option<Seat>,
}

#[behavior]
impl Roller {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        ctx.set_pose(start(ctx.seat()))
    }

    fn update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        let pad = ctx.input::<Pad>();
        let velocity = ctx.body()?.velocity();
        let falling = Vec3::Y * velocity.y;
        ctx.body()?.set_velocity(velocity.lerp(pad.stick() * SPEED + falling, GRIP * dt))?;

        if pad.dash && ctx.tick() >= ctx.state().dashes_at && pad.stick() != Vec3::ZERO {
            ctx.state().dashes_at = ctx.tick() + DASH_EVERY_TICKS;
            ctx.body()?.set_velocity(pad.stick().normalize_or_zero() * DASH_SPEED + falling)?;
        }

        if ctx.pose()?.position.y < -6.0 {
            let pushed_by = ctx.state().pushed_by.take();
            if let Some(pusher) = pushed_by.and_then(|seat| ctx.player_entity(seat)) {
                ctx.emit_to(pusher, Knockout)?;
            }
            ctx.set_pose(start(ctx.seat()))?;
            ctx.body()?.set_velocity(Vec3::ZERO)?;
        }
        Ok(())
    }

    fn on_collision(ctx: &mut Ctx<Self>, collision: Collision) -> Result {
        if let Some(seat) = ctx.seat_of(collision.other)? {
            ctx.state().pushed_by = Some(seat);
        }
        Ok(())
    }
}

/// Each seat drops in at its own place on a circle.
fn start(seat: Option<Seat>) -> Vec3 {
    let angle = f32::from(seat.unwrap_or_default().0) * 2.4;
    Vec3::new(5.0 * angle.sin(), 3.0, 5.0 * angle.cos())
}
