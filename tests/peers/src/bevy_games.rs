//! The crowd and the skirmish, written for bevy_ggrs. Each entity has all of its state in one
//! component, which is the least that bevy_ggrs can have to look up.

use std::hash::Hasher;

use bevy::prelude::*;
use bevy_ggrs::checksum_hasher;
use bevy_ggrs::prelude::*;
use tickseal_tests::crowd::Motes;
use tickseal_tests::frames::DT;
use tickseal_tests::skirmish::{
    Ending, FLIGHT_TICKS, Mover, RELOAD_TICKS, WARM_UP_TICKS, start_of,
};

use crate::with_bevy::WithBevy;

/// The entities that the game began with, in their order.
#[derive(Resource)]
struct Spawned(Vec<Entity>);

fn in_order<C: Component>(world: &World) -> impl Iterator<Item = &C> {
    world.resource::<Spawned>().0.iter().map(|&entity| world.get(entity).unwrap())
}

#[derive(Component, Clone, Copy)]
#[require(Rollback)]
struct Mote(Motes);

fn checksum(mote: &Mote) -> u64 {
    let mut hasher = checksum_hasher();
    mote.0.numbers().into_iter().for_each(|number| hasher.write_u32(number.to_bits()));
    hasher.finish()
}

pub fn crowd(count: usize, takes_checksums: bool) -> WithBevy {
    WithBevy::new(0, |app| {
        let advance = |mut motes: Query<&mut Mote>| {
            motes.iter_mut().for_each(|mut mote| mote.bypass_change_detection().0.advance(DT));
        };
        app.rollback_component_with_copy::<Mote>().add_systems(GgrsSchedule, advance);
        if takes_checksums {
            app.checksum_component::<Mote>(checksum);
        }
        let motes =
            (0..count).map(|index| app.world_mut().spawn(Mote(Motes::nth(index))).id()).collect();
        app.insert_resource(Spawned(motes));
    })
}

pub fn motes(bevy: &mut WithBevy) -> Vec<Motes> {
    in_order(bevy.world()).map(|mote: &Mote| mote.0).collect()
}

#[derive(Component, Clone, Copy)]
#[require(Rollback)]
struct Unit {
    mover: Mover,
    target: Entity,
    cooldown: u32,
    points: i32,
}

#[derive(Component, Clone, Copy)]
#[require(Rollback)]
struct Shot {
    position: tickseal::Vec3,
    target: Entity,
    ticks_left: u32,
}

#[derive(Resource, Clone, Copy)]
struct Damage(i64);

/// bevy_ggrs has two ways to despawn, and either may be the faster.
#[derive(Resource, Clone, Copy)]
pub enum Despawn {
    AtOnce,
    OnceConfirmed,
}

fn run_units(mut commands: Commands, mut units: Query<&mut Unit>) {
    units.iter_mut().for_each(|mut unit| {
        let unit = unit.bypass_change_detection();
        unit.mover.advance(DT);
        if unit.cooldown > 0 {
            unit.cooldown -= 1;
        } else {
            unit.cooldown = RELOAD_TICKS - 1;
            commands.spawn(Shot {
                position: unit.mover.position,
                target: unit.target,
                ticks_left: FLIGHT_TICKS,
            });
        }
        unit.points = (unit.points + 1).min(1000);
    });
}

fn run_shots(
    mut commands: Commands,
    mut shots: Query<(Entity, &mut Shot)>,
    mut units: Query<&mut Unit>,
    mut damage: ResMut<Damage>,
    despawn: Res<Despawn>,
) {
    shots.iter_mut().for_each(|(entity, mut shot)| {
        let shot = shot.bypass_change_detection();
        let mut target = units.get_mut(shot.target).unwrap();
        shot.position += (target.mover.position - shot.position) * 0.1;
        shot.ticks_left -= 1;
        if shot.ticks_left == 0 {
            target.points -= 40;
            damage.0 += 40;
            match *despawn {
                Despawn::AtOnce => commands.entity(entity).despawn(),
                Despawn::OnceConfirmed => commands.entity(entity).despawn_rollback(),
            }
        }
    });
}

/// It takes no checksum, though Tickseal's side does.
pub fn skirmish(units: usize, despawn: Despawn) -> WithBevy {
    WithBevy::new(WARM_UP_TICKS, |app| {
        app.rollback_component_with_copy::<Unit>()
            .rollback_component_with_copy::<Shot>()
            .rollback_resource_with_copy::<Damage>()
            .insert_resource(Damage(0))
            .insert_resource(despawn)
            // A new shot flies from the next tick on.
            .add_systems(GgrsSchedule, (run_units, run_shots).chain_ignore_deferred());
        let mut spawned = Vec::new();
        for index in 0..units {
            let (mover, target, cooldown) = start_of(index);
            let (target, cooldown) = spawned
                .get(target)
                .map_or((Entity::PLACEHOLDER, u32::MAX), |&target| (target, cooldown));
            spawned
                .push(app.world_mut().spawn(Unit { mover, target, cooldown, points: 1000 }).id());
        }
        app.insert_resource(Spawned(spawned));
    })
}

pub fn ending(bevy: &mut WithBevy) -> Ending {
    let world = bevy.world();
    let mut shots = world.query::<&Shot>();
    Ending::new(
        in_order(world).map(|unit: &Unit| unit.points),
        shots.iter(world).map(|shot| shot.position),
    )
}
