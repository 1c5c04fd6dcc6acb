//! The world: the parts that a match's data is kept in, and the game that they belong to.

mod game;
mod read;
mod revisions;
mod secrets;

pub use game::GameRules;
pub use read::WorldDetails;
pub use revisions::GameRevisions;
pub use secrets::WorldSecrets;
use std::any::TypeId;
use std::sync::Arc;

use crate::call_stack::CallStack;
use crate::clock::Clock;
use crate::columns::{Columns, Owner, Site, Storage};
use crate::compositions::Compositions;
use crate::entities::Entities;
use crate::events::Events;
use crate::failures::{Failures, Reports};
use crate::holds::{Freezes, Holds};
use crate::hook_timer::HookTimer;
use crate::id_index::Slack;
use crate::meter::Meter;
use crate::nav::SceneSlot;
use crate::nav::mesh::NavMesh;
use crate::physics::Physics;
use crate::progress::{Progress, Start};
use crate::rules::{ClassInfo, Rules};
use crate::schedule::Schedule;
use crate::seats::Seats;
use crate::secrets::{KnownSecrets, Secrets};
use crate::timers::Timers;
use crate::{AgentSize, EntityId, Error, Random, Result, State};

/// What reports call the game's bot.
pub(crate) const BOT_NAME: &str = "bot";

/// A game's classes, input, level and limits. It is cheap to clone.
#[derive(Clone)]
pub struct Game(pub(crate) Arc<Rules<World>>);

/// Everything that a match is at one tick: entities, their state, events and physics.
///
/// [`clone_from`](Clone::clone_from) copies one world into another and reuses its memory.
pub struct World {
    pub(crate) game: Game,

    // State, which is copied, saved and hashed.
    pub(crate) clock: Clock,
    pub(crate) random: Random,
    pub(crate) start: Start,
    pub(crate) progress: Progress,
    pub(crate) seats: Seats,
    pub(crate) entities: Entities,
    pub(crate) compositions: Compositions<World>,
    pub(crate) columns: Columns,
    pub(crate) timers: Timers,
    pub(crate) secrets: Secrets,
    pub(crate) events: Events,
    pub(crate) holds: Holds,
    pub(crate) freezes: Freezes,
    pub(crate) failures: Failures,
    pub(crate) physics: Physics,
    pub(crate) predicted: bool,

    // What follows from that, and is only copied.
    pub(crate) schedule: Schedule,
    nav_scene: SceneSlot,

    /// What this machine may know, which is only copied.
    pub(crate) known_secrets: KnownSecrets,

    // What matters only while hooks run, or only to this machine.
    pub(crate) calls: CallStack,
    pub(crate) meter: Meter,
    pub(crate) timer: HookTimer,
    pub(crate) reports: Reports,
    /// Whether this tick did something that a predicted run of it would not have.
    pub(crate) diverged: bool,
}

impl World {
    /// A living entity's instance of the behavior, or shared field, of this type.
    #[inline(always)]
    pub(crate) fn find<T: 'static>(&self, id: EntityId) -> Option<Site> {
        self.columns.find(self.game.column_of::<T>()?, id)
    }

    #[inline]
    pub(crate) fn site_of<T: 'static>(&self, id: EntityId) -> Result<Site> {
        match self.find::<T>(id) {
            Some(site) => Ok(site),
            None => Err(Error::Despawned(id)),
        }
    }

    /// The behaviors that an entity has now: those of its class, unless some were attached or detached.
    #[inline]
    pub(crate) fn info_of(&self, id: EntityId) -> Result<&ClassInfo<World>> {
        Ok(self.compositions.info(id, &self.game.classes[self.entities.class_of(id)?]))
    }

    /// With the one that is running, which the clock counts only after its commands, as they may hold the world.
    pub(crate) fn ticks_of_play(&self) -> u64 {
        self.clock.played_ticks + u64::from(self.calls.is_tick_uncounted)
    }

    /// Bots take the empty ones among this many seats.
    pub(crate) fn filled_seats(&self) -> u8 {
        self.seats.filled.unwrap_or(self.game.settings.filled_seats).min(self.game.seats())
    }

    pub(crate) fn nav_mesh(&self, size: &AgentSize) -> Arc<NavMesh> {
        self.nav_scene.mesh(&self.game.nav_cache, &self.physics, size)
    }

    pub(crate) fn must_be_confirmed(&self) -> Result {
        if self.predicted { Err(Error::Unconfirmed) } else { Ok(()) }
    }

    /// Notes that an instance did something beyond its own state, which a prediction may have left out.
    #[inline]
    pub(crate) fn note_effect_of(&mut self, site: Site) {
        self.diverged |= self.columns[site.column].is_confirmed_only();
    }

    #[inline]
    pub(crate) fn times_each_hook(&self) -> bool {
        !self.predicted && self.timer.times_each_hook()
    }

    /// Makes it fit to copy or save, and compacts what has many despawned rows. No hook may be running.
    pub(crate) fn settle(&mut self) {
        let slack = if self.predicted { Slack::Half } else { Slack::Eighth };
        self.columns.settle(slack);
        if self.entities.settle(slack) {
            self.schedule.rebuild(&self.entities, &self.game.classes);
        }
    }

    pub(crate) fn copy_all_but_physics(&mut self, source: &Self) {
        if !self.game.same_as(&source.game) {
            let (timer, reports) =
                (std::mem::take(&mut self.timer), std::mem::take(&mut self.reports));
            *self = World { timer, reports, ..World::empty(&source.game) };
        }
        self.clock.copy_from(&source.clock);
        self.random.copy_from(&source.random);
        self.start.copy_from(&source.start);
        self.progress.copy_from(&source.progress);
        self.seats.copy_from(&source.seats);
        self.entities.copy_from(&source.entities);
        self.compositions.copy_from(&source.compositions);
        self.columns.copy_from(&source.columns);
        self.timers.copy_from(&source.timers);
        self.secrets.copy_from(&source.secrets);
        // A bot in the simulation may copy the world to look ahead, and must learn nothing by that.
        self.known_secrets = match source.calls.depth {
            0 => source.known_secrets.clone(),
            _ => KnownSecrets::Told(Default::default()),
        };
        self.events.copy_from(&source.events);
        self.holds.copy_from(&source.holds);
        self.freezes.copy_from(&source.freezes);
        self.failures.copy_from(&source.failures);
        self.predicted = source.predicted;
        self.schedule.copy_from(&source.schedule);
        self.nav_scene.copy_from(&source.nav_scene);
    }
}

/// A world to restore into.
#[easy_ext::ext(EmptyWorld)]
impl World {
    /// A world with nothing in it, not even its level.
    pub fn empty(game: &Game) -> World {
        World {
            game: game.clone(),
            clock: Clock::default(),
            random: Random::default(),
            start: Start::default(),
            progress: Progress::default(),
            seats: Seats::default(),
            entities: Entities::default(),
            columns: Columns::new(game.kinds.iter().map(|kind| kind.new_column()).collect()),
            compositions: Compositions::default(),
            timers: Timers::default(),
            secrets: Secrets::default(),
            known_secrets: KnownSecrets::default(),
            events: Events::new(game.settings.queued_events),
            holds: Holds::default(),
            freezes: Freezes::default(),
            failures: Failures::default(),
            physics: Physics::new(game.physics_setup()),
            predicted: false,
            schedule: Schedule::default(),
            nav_scene: SceneSlot::default(),
            calls: CallStack::default(),
            meter: Meter::new(game.settings.context_calls),
            timer: HookTimer::default(),
            reports: Reports::default(),
            diverged: false,
        }
    }
}

/// A scan of a world visits the states of the instances that are enabled.
impl Owner for World {
    fn types(&self) -> impl Iterator<Item = TypeId> {
        self.columns.iter().map(|column| column.states().held_type())
    }

    #[inline]
    fn row_of(&self, column: usize, id: EntityId, guess: usize) -> Option<usize> {
        self.columns[column].find_enabled(id, guess)
    }

    #[inline]
    fn column(&mut self, column: usize) -> (&Vec<EntityId>, &mut Storage) {
        self.columns[column].for_scan()
    }

    /// An update in a loop is about to change the world, so it now needs a guard's bookkeeping.
    #[inline]
    fn take_over(&mut self, column: usize, row: usize, fuel: u32) {
        self.meter.start_with(fuel);
        self.calls.looped = Some((Site { column, row }, self.events.waiting.len()));
    }
}

impl Clone for World {
    fn clone(&self) -> Self {
        let mut copy = World::empty(&self.game);
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.copy_all_but_physics(source);
        self.physics.copy_from(&source.physics);
    }
}

impl std::fmt::Debug for World {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (game, entities) = (self.game.name(), self.entities.count());
        write!(f, "World({game:?}, tick {}, {entities} entities)", self.tick())
    }
}
