//! Starts a world, and starts it again with what its room says.

use std::sync::Arc;

use crate::holds::Holder;
use crate::run::levels;
use crate::sealed::CodeSet;
use crate::watch::Watch;
use crate::world::{GameRevisions, GameRules, WorldDetails};
use crate::{Error, Game, Result, State, World};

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
    pub(super) fn configure(&mut self, game: &Game, settings: &[u8]) {
        let (seed, watch) = (self.start.seed, self.watch());
        if self.can_be_configured()
            && let Ok(mut fresh) = World::configured(game, seed, settings, watch)
        {
            fresh.clock.tick = self.clock.tick;
            fresh.seats.set_inputs(self.seats.inputs());
            fresh.holds.set(Holder::App, self.holds.is_held_by(Holder::App));
            *self = fresh;
        }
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
            self.configure(&game, &self.start.settings.clone());
        }
    }

    /// Whether nobody has ever taken a seat.
    pub fn can_be_configured(&self) -> bool {
        self.seats.was_never_taken() && self.outcome().is_none()
    }
}

/// Checking a room's settings.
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
}
