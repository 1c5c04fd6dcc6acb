//! Starts a world, and changes its level.

use std::sync::Arc;

use super::{emit, lifecycle, players};
use crate::progress::{NextLevel, Start};
use crate::watch::Watch;
use crate::world::{EmptyWorld, GameRules, WorldDetails};
use crate::{EntityId, Error, Game, LevelLoaded, Random, World, poses};

/// An entity that a level could not create.
pub(crate) struct StartFailure {
    pub class: usize,
    /// Its place among the level's spawns, unless the game's code asked for it.
    pub spawn: Option<usize>,
    pub error: Error,
}

pub(crate) fn start(
    game: &Game,
    seed: u64,
    settings: Option<&[u8]>,
    level: usize,
    watch: Option<Arc<Watch>>,
) -> Result<World, StartFailure> {
    let mut world = World::empty(game);
    world.set_watch(watch);
    start_in(world, seed, settings, level)
}

/// Starts a world that has nothing in it.
pub(crate) fn start_in(
    mut world: World,
    seed: u64,
    settings: Option<&[u8]>,
    level: usize,
) -> Result<World, StartFailure> {
    let game = world.game.clone();
    world.random = Random::new(seed);
    world.start =
        Start { seed, settings: settings.unwrap_or(&game.room_settings().default).into() };
    let failure = populate(&mut world, level);
    world.settle();
    failure.map_or(Ok(world), Err)
}

/// Creates a level's entities, after those that the game starts with and the world lacks.
/// Gives the first that failed.
fn populate(world: &mut World, level: usize) -> Option<StartFailure> {
    let (game, mut first_failure) = (world.game.clone(), None);
    world.progress.enter_level(level);
    world.physics.start_level(|id| world.entities.contains(id), game.has_agents);
    let mut carried: Vec<_> = world.entities.iter().map(|entity| entity.class as usize).collect();
    for &class in &game.starters {
        if let Some(index) = carried.iter().position(|&carried| carried == class) {
            carried.swap_remove(index);
        } else if let Err(error) = lifecycle::create(world, class, 0, |_, _| Ok(())) {
            first_failure.get_or_insert(StartFailure { class, spawn: None, error });
        }
    }
    for (index, spawn) in game.levels[level].spawns.iter().enumerate() {
        let created = lifecycle::create(world, spawn.class, 0, |world, id| {
            lifecycle::apply_presets(&mut world.columns, id, &spawn.presets)?;
            poses::set_pose(&mut world.entities, &mut world.physics, id, spawn.pose)
        });
        if let Err(error) = created {
            first_failure.get_or_insert(StartFailure {
                class: spawn.class,
                spawn: Some(index),
                error,
            });
        }
    }
    world.physics.finish_level();
    first_failure
}

/// No hook may be running.
pub(crate) fn load(world: &mut World, NextLevel { level, mut kept }: NextLevel) {
    kept.sort_unstable();
    let is_kept =
        |id: EntityId| world.entities.lineage(id).any(|id| kept.binary_search(&id).is_ok());
    let (staying, going): (Vec<_>, Vec<_>) = world.entities().partition(|&id| is_kept(id));
    let is_going = |id: &EntityId| staying.binary_search(id).is_err();
    for &id in &staying {
        if world.entities.parent_of(id).is_some_and(|parent| is_going(&parent)) {
            poses::set_parent(&mut world.entities, &mut world.physics, id, None).ok();
        }
    }
    going.into_iter().for_each(|id| drop(lifecycle::destroy(world, id)));
    // What those that went spawned as they did belongs to the old level too.
    let strays: Vec<_> = world.entities().filter(is_going).collect();
    strays.into_iter().for_each(|id| drop(lifecycle::destroy(world, id)));
    world.physics.forget_histories();
    if populate(world, level as usize).is_some() {
        world.failures.taint_match();
    }
    let seats: Vec<_> = world.players().map(|(seat, _)| seat).collect();
    for seat in seats {
        if world.player_entity(seat).is_none() {
            players::spawn(world, seat).ok();
        }
    }
    emit::notice(world, &LevelLoaded { level: world.level().into() });
}
