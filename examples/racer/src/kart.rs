//! A kart: its body, its driving, its way round the track, and the bot that can drive it.

use tickseal::prelude::*;
use tickseal::{Drive, TimerId, Vehicle};

use crate::items::{Boost, Pocket, Spin};
use crate::race::{LapDone, Race};
use crate::track::{self, WAYPOINTS};

/// A waypoint counts from this near.
const REACH: f32 = 7.0;
/// A kart that reaches no waypoint for this long is put back on the road.
const RESCUE_TICKS: u32 = 240;

/// A driver's controls.
#[derive(State, Clone, Copy, Debug, PartialEq)]
pub struct Wheel {
    /// From -127, which is left, to 127.
    pub steer: i8,
    /// From -127, which brakes and then backs up, to 127.
    pub throttle: i8,
    /// Uses the item in the pocket.
    pub item: bool,
}

impl Input for Wheel {}

op!(Rescue = "rescue");

/// Drives its kart as its seat says, and counts its way round the track.
#[derive(State)]
pub struct Driver {
    /// The waypoints that it has reached, in all laps.
    pub waypoints: u32,
    /// Whether its player has touched the throttle.
    pub is_ready: bool,
    rescue: TimerId,
}

#[behavior(requires(Drive))]
impl Driver {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        // Players take the first seats, and start from the back of the grid.
        let seat = ctx.seat().unwrap_or_default().0;
        let across = if seat.is_multiple_of(2) { -1.8 } else { 1.8 };
        ctx.set_pose(track::place(-1.8 + 0.6 * f32::from(seat / 2), across, 0.8))?;
        let hull = Collider::new(Shape::Box(Vec3::new(1.4, 0.5, 2.2))).mass(150.0).friction(0.1);
        let head = Collider::new(Shape::Ball(0.35)).offset(Vec3::new(0.0, 0.5, -0.5)).mass(0.0);
        ctx.add_body(&Body::new(Motion::Dynamic).damping(0.1, 1.5).collider(hull).collider(head))
    }

    fn update(ctx: &mut Ctx<Self>, _dt: f32) -> Result {
        let (wheel, id) = (ctx.input::<Wheel>(), ctx.id());
        ctx.state().is_ready |= wheel.throttle != 0;
        if !ctx.singleton::<Race>()?.1.is_started {
            return ctx.call(Drive { throttle: 0.0, steer: 0.0, brake: 1.0 });
        }
        let [steer, throttle] =
            [wheel.steer, wheel.throttle].map(|axis| f32::from(axis.max(-127)) / 127.0);
        let speed = ctx.state_of::<Vehicle>(id)?.speed;
        let is_spinning = ctx.narrow::<Spin>(id)?.is_some();
        ctx.call(Drive {
            throttle: if is_spinning { 0.0 } else { throttle },
            // Less lock at speed, since a key is all or nothing.
            steer: steer / (1.0 + speed.abs() * 0.08),
            brake: f32::from(throttle * speed < -1.0),
        })?;
        Driver::follow_track(ctx)
    }

    #[op]
    fn rescue(ctx: &mut Ctx<Self>, _: Rescue) -> Result {
        let (id, pose) = (ctx.id(), track::place(ctx.state().waypoints as f32, 0.0, 1.5));
        ctx.detach::<Boost>(id)?;
        let mut body = ctx.body()?;
        body.teleport(pose)?;
        body.set_spin(Vec3::ZERO)?;
        body.set_velocity(Vec3::ZERO)
    }
}

impl Driver {
    fn follow_track(ctx: &mut Ctx<Self>) -> Result {
        let Driver { waypoints, rescue, .. } = *ctx.state();
        let (next, at) = (track::place((waypoints + 1) as f32, 0.0, 0.0), ctx.pose()?.position);
        let has_passed = at.distance(next.position) < REACH
            && (at - next.position).dot(next.rotation * Vec3::Z) > 0.0;
        if has_passed {
            ctx.cancel(rescue);
            ctx.state().waypoints += 1;
            if (waypoints + 1).is_multiple_of(WAYPOINTS) {
                ctx.emit(LapDone {
                    seat: ctx.seat().unwrap_or_default(),
                    laps: (waypoints + 1) / WAYPOINTS,
                })?;
            }
        }
        if ctx.ticks_left(rescue).is_none() {
            ctx.state().rescue = ctx.call_after(RESCUE_TICKS, Rescue)?;
        }
        Ok(())
    }
}

/// Aims down the road, in a lane of its own. It cannot see its item, so it uses that at some moment.
pub(crate) fn bot(world: &World, seat: Seat, _last: Wheel, noise: &mut Random) -> Wheel {
    let drive = |kart| {
        let (pose, waypoints) =
            (world.pose(kart).ok()?, world.state_of::<Driver>(kart).ok()?.waypoints);
        let lane = f32::from(seat.0 % 3) * 1.8 - 1.8;
        let target = track::place(waypoints as f32 + 2.0, lane, 0.0).position;
        let turn = (pose.rotation * Vec3::Z).signed_angle(target - pose.position, Vec3::Y);
        let top_speed = 13.5 - f32::from(seat.0) * 0.3 - turn.abs() * 6.0;
        let is_too_fast = world.state_of::<Vehicle>(kart).ok()?.speed > top_speed.max(5.0);
        Some(Wheel {
            steer: ((-turn * 2.5).clamp(-1.0, 1.0) * 127.0) as i8,
            throttle: if is_too_fast { 0 } else { 127 },
            item: world.state_of::<Pocket>(kart).ok()?.item.is_some() && noise.chance(0.01),
        })
    };
    world.player_entity(seat).and_then(drive).unwrap_or_default()
}
