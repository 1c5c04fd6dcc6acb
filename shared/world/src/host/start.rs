//! Starts a world, and starts it again with what its room says.

use std::sync::Arc;

use super::portable;
use crate::holds::Holder;
use crate::run::{levels, players};
use crate::sealed::CodeSet;
use crate::watch::Watch;
use crate::world::{EmptyWorld, GameRevisions, GameRules, WorldDetails};
use crate::{Error, Game, Result, Seat, State, Tick, World};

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

    /// Starts again with other room settings. That they come as a sealed command keeps the world a
    /// function of its ticks, and that nobody has played yet makes it harmless.
    pub(super) fn configure(&mut self, settings: &[u8]) {
        let mut empty = World::empty(&self.game);
        // The room keeps its key, so a handle that was used before would give a value that has been seen.
        empty.secrets = self.secrets.continued();
        self.start_again_in(empty, settings);
    }

    fn start_again_in(&mut self, mut empty: World, settings: &[u8]) {
        empty.set_watch(self.watch());
        if self.can_be_configured()
            && empty.game.room_settings().check(settings).is_ok()
            && let Ok(mut fresh) = levels::start_in(empty, self.start.seed, Some(settings), 0)
        {
            fresh.clock.tick = self.clock.tick;
            self.start_over_as(fresh);
        }
    }

    /// Goes on from a portable save, which its room has checked and migrated. Its players are away until they join.
    pub(super) fn resume(&mut self, tick: Tick, save: &[u8]) {
        if let Ok(mut fresh) = portable::open(&self.game, save, false, self.watch()) {
            for seat in (0..fresh.seats.end()).map(Seat) {
                players::set_away(&mut fresh, seat, true).ok();
            }
            self.start_over_as(fresh);
        }
        self.clock.tick = tick;
    }

    fn start_over_as(&mut self, mut fresh: World) {
        fresh.seats.set_inputs(self.seats.inputs());
        fresh.holds.set(Holder::App, self.holds.is_held_by(Holder::App));
        fresh.known_secrets = self.known_secrets.clone();
        *self = fresh;
    }
}

/// Starting a world as a room or a replay does.
#[easy_ext::ext(StartWorld)]
impl World {
    /// Like [`World::new`], with hooks watched from the first.
    pub fn watched(game: &Game, seed: u64, watch: impl Into<Option<Arc<Watch>>>) -> Result<World> {
        levels::start(game, seed, None, 0, watch.into()).map_err(|failure| failure.error)
    }

    /// The same, with the bytes of its room settings.
    pub fn configured(
        game: &Game,
        seed: u64,
        settings: &[u8],
        watch: Option<Arc<Watch>>,
    ) -> Result<World> {
        game.room_settings().check(settings).map_err(Error::invalid)?;
        levels::start(game, seed, Some(settings), 0, watch).map_err(|failure| failure.error)
    }

    /// Starts again with the code that the match was played with, unless that is its own.
    pub fn begin_with(&mut self, code: &CodeSet) {
        if let Some(game) =
            self.game.with_code(code).ok().filter(|game| game.code != self.game.code)
        {
            self.start_again_in(World::empty(&game), &self.start.settings.clone());
        }
    }

    /// Whether nobody has ever taken a seat.
    pub fn can_be_configured(&self) -> bool {
        self.seats.was_never_taken() && self.outcome().is_none()
    }
}

/// Checking what a room is to start with.
#[easy_ext::ext(TrySettings)]
impl Game {
    /// A sealed command cannot be refused, so settings are tried before they are sealed.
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

    /// Tries a portable save in the same way. Gives its tick, and the save as this game writes it.
    pub fn try_save(
        &self,
        save: &[u8],
        watch: Option<Arc<Watch>>,
    ) -> Result<(Tick, Vec<u8>), String> {
        let world = portable::open(self, save, true, watch).map_err(|error| error.to_string())?;
        world.secrets.check_no_key_is_needed().map_err(|error| error.to_string())?;
        Ok((world.tick(), world.save_portable().map_err(|error| error.to_string())?))
    }
}
