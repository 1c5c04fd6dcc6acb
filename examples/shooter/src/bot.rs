//! The shooter's bot.

use tickseal::prelude::*;

use crate::{Buy, Controls, EYES, Shop, Soldier};

const KEEPS_AWAY: f32 = 8.0;

/// Strafes toward the nearest enemy, and fires with a shaky hand.
pub fn fight(world: &World, seat: Seat, last: Controls, noise: &mut Random) -> Controls {
    let Some(toward) = nearest_enemy(world, seat).filter(|_| noise.chance(0.1)) else {
        return last.predict();
    };
    let mut wobble = || Vec3::from([(); 3].map(|()| noise.between(-1.0..1.0)));
    let closing =
        if toward.length() > KEEPS_AWAY { toward.normalize_or_zero() } else { Vec3::ZERO };
    let (stick, aim) = ((closing + wobble()) * 90.0, toward - EYES * 0.5 + wobble() * 0.4);
    let (jump, throw) = (noise.chance(0.05), noise.chance(0.05));
    let controls = Controls { stick: [stick.x as i8, stick.z as i8], jump, throw, ..last };
    controls.aiming(aim).firing(world.tick())
}

fn nearest_enemy(world: &World, seat: Seat) -> Option<Vec3> {
    let own = world.player_entity(seat)?;
    let (team, here) = (world.state_of::<Soldier>(own).ok()?.team, world.pose(own).ok()?.position);
    let enemies = world.iter::<Soldier>().filter(|(_, soldier)| soldier.team != team);
    let offsets =
        enemies.filter_map(|(enemy, _)| Some(world.pose(enemy.id()).ok()?.position - here));
    offsets.min_by(|a, b| a.length().total_cmp(&b.length()))
}

pub(crate) fn shop(world: &World, seat: Seat, noise: &mut Random) -> Option<Buy> {
    let (_, shop) = world.singleton::<Shop>().ok()?;
    (shop.coins_of(world.player_id(seat)?) >= 200 && noise.chance(0.02))
        .then(|| Buy("railgun".into()))
}
