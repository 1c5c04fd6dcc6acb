//! The arena's bot.

use tickseal::prelude::*;

use crate::{Ball, Controls, Team};

const GOAL_LINE_X: f32 = 15.0;
/// At 60 ticks a second, it changes its mind about six times a second.
const CHANGE_CHANCE: f32 = 0.1;
/// It aims for where the ball will be this many seconds on.
const LEAD_SECONDS: f32 = 0.2;

/// Gets behind the ball, and then runs through it toward the goal.
pub(crate) fn chase_the_ball(
    world: &World,
    seat: Seat,
    last: Controls,
    noise: &mut Random,
) -> Controls {
    if !noise.chance(CHANGE_CHANCE) {
        return last;
    }
    let wobble = Vec3::new(noise.between(-1.0..1.0), 0.0, noise.between(-1.0..1.0));
    // In a level with no ball, or with no players, it wanders.
    let (heading, can_shoot) = plan(world, seat).unwrap_or((Vec3::ZERO, true));
    let stick = (heading + wobble * 0.15).normalize_or_zero() * 127.0;
    Controls {
        x: stick.x as i8,
        z: stick.z as i8,
        dash: can_shoot && noise.chance(0.6),
        jump: noise.chance(0.02),
    }
}

fn plan(world: &World, seat: Seat) -> Option<(Vec3, bool)> {
    let flat = |point: Vec3| Vec3 { y: 0.0, ..point };
    let ball = world.iter::<Ball>().next()?.0.id();
    let ball = flat(world.pose(ball).ok()?.position + world.velocity(ball).ok()? * LEAD_SECONDS);
    let own = flat(world.pose(world.player_entity(seat)?).ok()?.position);
    let shot = (Vec3::X * (Team::of(seat).forward() * GOAL_LINE_X) - ball).normalize_or_zero();
    let to_ball = (ball - own).normalize_or_zero();
    let is_lined_up = to_ball.dot(shot) > 0.7;
    // From in front of the ball, it goes round and not through.
    let beside = shot.cross(Vec3::Y);
    let detour = if to_ball.dot(shot) < -0.3 {
        beside * (own - ball).dot(beside).signum() * 1.8
    } else {
        Vec3::ZERO
    };
    let target = ball - shot * if is_lined_up { 0.7 } else { 2.0 } + detour;
    Some(((target - own).normalize_or_zero(), is_lined_up && (ball - own).length() < 4.0))
}
