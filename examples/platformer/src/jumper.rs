//! A player's running and jumping, the wings that add a jump, and the bot.

use tickseal::prelude::*;

use crate::stage::{self, Coin};

const RUN_SPEED: f32 = 8.0;
const RUN_ACCELERATION: f32 = 70.0;
const JUMP_SPEED: f32 = 15.5;
const GRAVITY: f32 = 34.0;
/// A jump still works this long after running off an edge, and one pressed this early works on landing.
const GRACE_TICKS: u8 = 6;
const WINGS_TICKS: u32 = 600;

/// A player's controls.
#[derive(State, Clone, Copy, Debug, PartialEq)]
pub struct Pad {
    /// From -127, which is left, to 127.
    pub x: i8,
    /// Held longer, it jumps higher.
    pub jump: bool,
    /// Falls through a one-way platform.
    pub drop: bool,
}

impl Input for Pad {}

op!(Flap -> bool = "flap");
op!(Land = "land");
op!(Expire = "expire");

/// Runs and jumps as its seat says.
#[derive(State)]
pub struct Jumper {
    /// In meters a second.
    pub velocity: Vec3,
    /// Above 0 while it stands, or has only just stopped standing.
    pub footing_ticks: u8,
    wish_ticks: u8,
    was_jump_held: bool,
}

#[behavior]
impl Jumper {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        ctx.set_pose(stage::start(ctx.seat().unwrap_or_default()))?;
        // Players pass through each other.
        let shape =
            Collider::new(Shape::Capsule { radius: 0.35, height: 1.2 }).layers(2).collides_with(1);
        ctx.add_body(&Body::new(Motion::Kinematic).collider(shape))
    }

    fn update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        let (pad, id) = (ctx.input::<Pad>(), ctx.id());
        let this = ctx.state();
        let is_pressed = pad.jump && !std::mem::replace(&mut this.was_jump_held, true);
        this.was_jump_held = pad.jump;
        this.wish_ticks = if is_pressed { GRACE_TICKS } else { this.wish_ticks.saturating_sub(1) };
        let can_jump = this.wish_ticks > 0 && this.footing_ticks > 0;
        if can_jump || (is_pressed && ctx.try_call(id, Flap)? == Some(true)) {
            let this = ctx.state();
            (this.velocity.y, this.footing_ticks, this.wish_ticks) = (JUMP_SPEED, 0, 0);
        }

        let velocity = &mut ctx.state().velocity;
        let run = Vec3 { x: f32::from(pad.x) / 127.0 * RUN_SPEED, ..*velocity };
        let gravity = if velocity.y > 0.0 && !pad.jump { GRAVITY * 2.5 } else { GRAVITY };
        *velocity = velocity.move_towards(run, RUN_ACCELERATION * dt) - Vec3::Y * gravity * dt;
        let step = *velocity * dt;
        let moved = ctx.move_character(&Character::default().drop_through(pad.drop), step)?;

        let this = ctx.state();
        if let Some(hit) = moved.hit.filter(|hit| hit.normal.dot(this.velocity) < 0.0) {
            this.velocity = this.velocity.project_on_plane(hit.normal);
        }
        this.footing_ticks = this.footing_ticks.saturating_sub(1);
        if moved.grounded && this.velocity.y <= 0.0 {
            (this.velocity.y, this.footing_ticks) = (0.0, GRACE_TICKS);
            ctx.try_call(id, Land)?;
        }
        if ctx.pose()?.position.y < -4.0 {
            ctx.state().velocity = Vec3::ZERO;
            ctx.set_pose(stage::start(ctx.seat().unwrap_or_default()))?;
        }
        Ok(())
    }
}

/// A power-up: one more jump in the air, for ten seconds.
#[derive(State)]
pub(crate) struct Wings {
    has_flapped: bool,
}

#[behavior]
impl Wings {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        ctx.call_after(WINGS_TICKS, Expire).map(drop)
    }

    #[op]
    fn flap(ctx: &mut Ctx<Self>, _: Flap) -> Result<bool> {
        Ok(!std::mem::replace(&mut ctx.state().has_flapped, true))
    }

    #[op]
    fn land(ctx: &mut Ctx<Self>, _: Land) -> Result {
        ctx.state().has_flapped = false;
        Ok(())
    }

    #[op]
    fn expire(ctx: &mut Ctx<Self>, _: Expire) -> Result {
        ctx.detach::<Self>(ctx.id()).map(drop)
    }
}

/// Heads for a coin that is near and not far above. Now and then it tries another, in case that one is out of reach.
pub(crate) fn bot(world: &World, seat: Seat, last: Pad, noise: &mut Random) -> Pad {
    let mut chase = |player| {
        let (at, this) =
            (world.pose(player).ok()?.position, world.state_of::<Jumper>(player).ok()?);
        let way_to = |coin: EntityId| Some(world.pose(coin).ok()?.position - at);
        let mut ways: Vec<_> =
            world.iter::<Coin>().filter_map(|(coin, _)| way_to(coin.id())).collect();
        let effort = |way: &Vec3| way.length() + (way.y - 3.5).max(0.0) * 8.0;
        ways.sort_by(|a, b| effort(a).total_cmp(&effort(b)));
        let is_roaming = (world.tick().0 / 150 + u64::from(seat.0)).is_multiple_of(4);
        let way = *if is_roaming { ways.last() } else { ways.first() }?;

        let is_off_an_edge = this.footing_ticks < GRACE_TICKS && way.x.abs() > 1.5;
        let is_blocked = last.x.unsigned_abs() > 50 && this.velocity.x.abs() < 0.1;
        let wants_up = is_off_an_edge || is_blocked || (way.y > 1.0 && noise.chance(0.04));
        Some(Pad {
            x: (way.x.clamp(-1.0, 1.0) * 110.0) as i8,
            jump: (this.footing_ticks > 0 && !last.jump && wants_up) || this.velocity.y > 0.0,
            drop: way.y < -1.0 && way.x.abs() < 2.0,
        })
    };
    world.player_entity(seat).and_then(&mut chase).unwrap_or_default()
}
