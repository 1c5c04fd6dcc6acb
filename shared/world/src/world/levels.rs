//! Starts a world, and changes its level.

use std::sync::Arc;

use super::World;
use crate::game::{CodeSet, SimVersion};
use crate::watch::Watch;
use crate::{EntityId, Error, Game, LevelLoaded, Random, Result, State};

/// An entity that a level could not create.
pub(crate) struct StartFailure {
    pub class: usize,
    /// Its place among the level's spawns, unless the game's code asked for it.
    pub spawn: Option<usize>,
    pub error: Error,
}

#[derive(State)]
pub(crate) struct NextLevel {
    level: u32,
    kept: Vec<EntityId>,
}

impl World {
    /// The game's first level at tick 0, with the default room settings. It fails if a hook refuses
    /// to create one of its entities.
    pub fn new(game: &Game, seed: u64) -> Result<World> {
        World::watched(game, seed, None)
    }

    /// Like [`World::new`], with these room settings.
    pub fn with_settings<S: State>(game: &Game, seed: u64, settings: &S) -> Result<World> {
        let bytes = game.room_settings().bytes_of(settings).map_err(Error::invalid)?;
        World::configured(game, seed, &bytes, None)
    }

    /// Like [`World::new`], with hooks watched from the first.
    #[doc(hidden)]
    pub fn watched(game: &Game, seed: u64, watch: impl Into<Option<Arc<Watch>>>) -> Result<World> {
        World::start(game, seed, None, 0, watch.into()).map_err(|failure| failure.error)
    }

    /// The same, with the bytes of its room settings.
    #[doc(hidden)]
    pub fn configured(
        game: &Game,
        seed: u64,
        settings: &[u8],
        watch: Option<Arc<Watch>>,
    ) -> Result<World> {
        game.room_settings().check(settings).map_err(Error::invalid)?;
        World::start(game, seed, Some(settings), 0, watch).map_err(|failure| failure.error)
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
        (world.core.seed, world.core.random) = (seed, Random::new(seed));
        world.core.settings = settings.unwrap_or(&game.room_settings().default).into();
        let failure = world.populate(level);
        world.settle();
        failure.map_or(Ok(world), Err)
    }

    /// Starts again with other room settings. That they come as a sealed command keeps the world a
    /// function of its ticks, and that nobody has played yet makes it harmless.
    pub(super) fn configure(&mut self, game: &Game, settings: &[u8]) {
        let (seed, watch) = (self.core.seed, self.run.watch.clone());
        if self.can_be_configured()
            && let Ok(mut fresh) = World::configured(game, seed, settings, watch)
        {
            fresh.core.tick = self.core.tick;
            fresh.core.inputs = std::mem::take(&mut self.core.inputs);
            fresh.set_hold(super::Holder::App, self.core.holds.contains(&super::Holder::App));
            *self = fresh;
        }
    }

    /// Starts again with the code that the match was played with, unless that is its own.
    #[doc(hidden)]
    pub fn begin_with(&mut self, code: &CodeSet) {
        if let Some(game) =
            self.game.with_code(code).ok().filter(|game| game.code != self.game.code)
        {
            self.configure(&game, &self.core.settings.clone());
        }
    }

    /// Whether nobody has ever taken a seat.
    #[doc(hidden)]
    pub fn can_be_configured(&self) -> bool {
        self.core.seats.is_empty() && self.core.outcome.is_none()
    }

    /// The name of the level that it is in. The first is called `start`.
    pub fn level(&self) -> &str {
        &self.game.levels[self.core.level as usize].name
    }

    /// Creates a level's entities, after those that the game starts with and the world lacks.
    /// Gives the first that failed.
    fn populate(&mut self, level: usize) -> Option<StartFailure> {
        let (game, mut first_failure) = (self.game.clone(), None);
        self.core.level = level as u32;
        if game.rules_version == SimVersion::V1 {
            crate::nav::v1::start_level(self);
        }
        let mut carried: Vec<_> = self.entities().filter_map(|id| self.class_of(id).ok()).collect();
        for &class in &game.starters {
            if let Some(index) = carried.iter().position(|&carried| carried == class) {
                carried.swap_remove(index);
            } else if let Err(error) = self.create(class, 0, |_, _| Ok(())) {
                first_failure.get_or_insert(StartFailure { class, spawn: None, error });
            }
        }
        for (index, spawn) in game.levels[level].spawns.iter().enumerate() {
            let created = self.create(spawn.class, 0, |world, id| {
                world.apply_presets(id, &spawn.presets)?;
                world.set_pose(id, spawn.pose)
            });
            if let Err(error) = created {
                first_failure.get_or_insert(StartFailure {
                    class: spawn.class,
                    spawn: Some(index),
                    error,
                });
            }
        }
        self.run.gathers_obstacles = false;
        first_failure
    }

    pub(crate) fn ask_for_level(&mut self, name: &str, kept: &[EntityId]) -> Result {
        self.must_be_confirmed()?;
        let level = self.game.level_named(name)? as u32;
        self.core.next_level = Some(NextLevel { level, kept: kept.into() });
        Ok(())
    }

    /// No hook may be running.
    pub(super) fn load_next_level(&mut self) {
        let Some(NextLevel { level, mut kept }) = self.core.next_level.take() else { return };
        self.run.diverged = true;
        kept.sort_unstable();
        let is_kept = |id: EntityId| self.lineage(id).any(|id| kept.binary_search(&id).is_ok());
        let (staying, going): (Vec<_>, Vec<_>) = self.entities().partition(|&id| is_kept(id));
        for &id in &staying {
            if self
                .parent_of(id)
                .is_ok_and(|parent| parent.is_some_and(|p| staying.binary_search(&p).is_err()))
            {
                self.set_parent(id, None).ok();
            }
        }
        going.into_iter().for_each(|id| drop(self.destroy(id)));
        // What those that went spawned as they did belongs to the old level too.
        let strays: Vec<_> =
            self.entities().filter(|id| staying.binary_search(id).is_err()).collect();
        strays.into_iter().for_each(|id| drop(self.destroy(id)));
        self.physics.forget_histories();
        self.core.has_failed |= self.populate(level as usize).is_some();
        let seats: Vec<_> = self.players().map(|(seat, _)| seat).collect();
        for seat in seats {
            if self.player_entity(seat).is_none() {
                self.spawn_player(seat).ok();
            }
        }
        self.queue_notice(&LevelLoaded { level: self.level().into() });
    }

    pub(super) fn has_known_levels(&self) -> bool {
        let next = self.core.next_level.as_ref().map_or(0, |next| next.level);
        (self.core.level.max(next) as usize) < self.game.levels.len()
    }
}

impl Game {
    /// A sealed command cannot be refused, so settings are tried before they are sealed.
    #[doc(hidden)]
    pub fn try_settings(
        &self,
        seed: u64,
        settings: &[u8],
        watch: Option<Arc<Watch>>,
    ) -> Result<(), String> {
        let started = World::configured(self, seed, settings, watch);
        started
            .map(drop)
            .map_err(|error| format!("the level does not start with these settings: {error}"))
    }
}
