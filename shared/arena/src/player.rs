//! A player's body: running, jumping and the dash.

use tickseal::prelude::*;

use crate::Team;
use crate::referee::Kickoff;

const RUN_SPEED: f32 = 8.0;
const BOOSTED_SPEED: f32 = 12.0;
/// The share of the gap to the wanted velocity that is closed each second.
const GRIP: f32 = 7.0;
const JUMP_SPEED: f32 = 5.5;
const DASH_SPEED: f32 = 17.0;
const DASH_COOLDOWN_SECONDS: f64 = 1.5;

/// A player's input, in 4 bytes.
#[derive(State, Clone, Copy, Debug, PartialEq)]
pub struct Controls {
    /// The stick along X, from -127 to 127.
    pub x: i8,
    /// The stick along Z.
    pub z: i8,
    /// The dash button.
    pub dash: bool,
    /// The jump button.
    pub jump: bool,
}

impl Input for Controls {}

impl Controls {
    fn direction(self) -> Vec3 {
        let stick = Vec3::new(self.x.into(), 0.0, self.z.into()) / 127.0;
        if stick.length() > 1.0 { stick.normalize_or_zero() } else { stick }
    }
}

op!(pub(crate) Boost { seconds: f64 } = "boost");

/// Runs and jumps as its seat's input says.
#[derive(State)]
pub struct Runner {
    /// The time at which a pickup's speed wears off.
    pub boosted_until: f64,
}

#[behavior(requires(Rename))]
impl Runner {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        Runner::line_up(ctx)
    }

    fn init(ctx: &mut Ctx<Self>) -> Result {
        let seat = ctx.seat();
        let name =
            ctx.players().find(|&(taken, _)| Some(taken) == seat).map(|(_, name)| name.to_owned());
        ctx.call(Rename(name.unwrap_or_default()))
    }

    fn update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        let (controls, now) = (ctx.input::<Controls>(), ctx.time());
        let speed = if now < ctx.state().boosted_until { BOOSTED_SPEED } else { RUN_SPEED };
        let jumps = controls.jump && ctx.cast_ray(ctx.pose()?.position, -Vec3::Y, 0.7)?.is_some();
        let mut body = ctx.body()?;
        let velocity = body.velocity();
        let steered = velocity.lerp(controls.direction() * speed, GRIP * dt);
        body.set_velocity(Vec3 { y: if jumps { JUMP_SPEED } else { velocity.y }, ..steered })
    }

    #[op]
    fn boost(ctx: &mut Ctx<Self>, boost: Boost) -> Result {
        ctx.state().boosted_until = ctx.time() + boost.seconds;
        Ok(())
    }

    #[on]
    fn kickoff(ctx: &mut Ctx<Self>, _: Kickoff) -> Result {
        Runner::line_up(ctx)
    }
}

impl Runner {
    /// Puts the player in its own half, in rows of eight.
    fn line_up(ctx: &mut Ctx<Self>) -> Result {
        let seat = ctx.seat().unwrap_or_default();
        let (row, place) = (f32::from(seat.0 / 16), seat.0 / 2 % 8);
        let side = if place.is_multiple_of(2) { 1.0 } else { -1.0 };
        let x = -Team::of(seat).forward() * (4.0 + 1.25 * row);
        ctx.set_pose(Vec3::new(x, 0.6, side * (0.7 + 1.3 * f32::from(place / 2))))?;
        ctx.body()?.set_velocity(Vec3::ZERO)
    }
}

/// A burst of speed, with a cooldown.
#[derive(State)]
pub struct Dash {
    /// The time from which it can be used again.
    pub ready_at: f64,
}

#[behavior(requires(Play))]
impl Dash {
    fn update(ctx: &mut Ctx<Self>, _dt: f32) -> Result {
        let (controls, now) = (ctx.input::<Controls>(), ctx.time());
        let direction = controls.direction().normalize_or_zero();
        if !controls.dash || direction == Vec3::ZERO || now < ctx.state().ready_at {
            return Ok(());
        }
        ctx.state().ready_at = now + DASH_COOLDOWN_SECONDS;
        ctx.body()?.set_velocity(direction * DASH_SPEED)?;
        ctx.call(Play("dash".into()))
    }
}
