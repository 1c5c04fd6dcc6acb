//! The world: all of a match's data, and the ways to read it.

mod calls;
mod contacts;
mod culling;
mod describe;
mod events;
mod failures;
mod family;
mod guard;
mod holds;
mod host;
mod levels;
mod outcome;
mod reload;
mod schedule;
mod seats;
mod snapshot;
mod spawn;
mod step;

pub use describe::Difference;
pub(crate) use guard::Halt;
use holds::Holder;
pub(crate) use levels::StartFailure;
pub use outcome::Outcome;
pub use snapshot::SnapshotError;
pub use spawn::{ByName, Spawn};

use crate::column::{Column, Status};
use crate::event::Queue;
use crate::hooks::{SharedField, Site};
use crate::physics::Physics;

use crate::tracked::Tracked;

use crate::{AnyEvent, Behavior, EntityId, Error, Game, Has, Pose, Random, Result, Seat};
use crate::{State, TICKS_PER_SECOND, Tick, Value, Vec3};

/// Everything that a match is at one tick: entities, their state, events and physics.
///
/// [`clone_from`](Clone::clone_from) copies one world into another and reuses its memory.
pub struct World {
    game: Game,
    pub(crate) core: Core,
    pub(crate) queue: Queue,
    /// In spawn order, which is also the order of ids.
    pub(crate) entities: Tracked<Vec<Entity>>,
    /// Each entity's pose, which counts while it has no body. A child's is relative to its parent.
    pub(crate) poses: Tracked<Vec<Pose>>,
    /// Sorted pairs of parent and child. They follow from the entities, so they are not saved.
    children: Tracked<Vec<(EntityId, EntityId)>>,
    pub(crate) columns: Vec<Column>,
    pub(crate) physics: Physics,
    pub(crate) nav_scene: crate::nav::SceneSlot,
    predicted: bool,
    pub(crate) run: guard::Run,
    scratch: step::Scratch,
}

/// The state that belongs to no entity.
#[derive(State)]
pub(crate) struct Core {
    pub tick: Tick,
    /// The ticks on which the world was not held.
    pub played_ticks: u64,
    pub dt: f32,
    pub random: Random,
    pub last_id: u64,
    pub seats: Vec<Option<seats::Occupant>>,
    pub inputs: Vec<u8>,
    pub holds: Vec<Holder>,
    /// This tick's spawns by spawner and class, sorted. They number the keys of views.
    pub spawn_counts: Vec<((u64, u32), u32)>,
    pub seed: u64,
    pub settings: Vec<u8>,
    /// Sorted entities, each with the ticks that it has yet to be frozen for.
    pub freezes: Vec<(EntityId, u32)>,
    /// Entities that a failure is about to despawn.
    pub doomed: Vec<EntityId>,
    pub has_failed: bool,
    pub level: u32,
    pub next_level: Option<levels::NextLevel>,
    /// The result with which this tick ends the match.
    pub ending: Option<Value>,
    pub outcome: Option<Outcome>,
}

#[derive(State, Clone, Copy)]
pub(crate) struct Entity {
    pub id: EntityId,
    pub class: u32,
    /// From its spawner, tick, ordinal and class, so it holds when a rollback only shifts ids.
    pub key: u64,
    pub seat: Option<Seat>,
    pub life: Life,
    pub parent: Option<EntityId>,
    pub is_frozen: bool,
}

#[derive(State, Clone, Copy, PartialEq)]
pub(crate) enum Life {
    #[default]
    Alive,
    Disposing,
    Gone,
}

impl World {
    /// A world with nothing in it, not even its level.
    #[doc(hidden)]
    pub fn empty(game: &Game) -> World {
        World {
            game: game.clone(),
            core: Core { dt: 1.0 / TICKS_PER_SECOND as f32, ..Core::default() },
            queue: Queue::default(),
            entities: Tracked::default(),
            poses: Tracked::default(),
            children: Tracked::default(),
            columns: game.kinds.iter().map(|kind| Column::new(kind)).collect(),
            physics: Physics::new(game),
            nav_scene: Default::default(),
            predicted: false,
            run: guard::Run::default(),
            scratch: step::Scratch::default(),
        }
    }

    /// The game that this world belongs to.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many times the world has been stepped.
    pub fn tick(&self) -> Tick {
        self.core.tick
    }

    /// The seconds of play. They stand still while the world is held.
    pub fn time(&self) -> f64 {
        self.core.played_ticks as f64 * f64::from(self.core.dt)
    }

    /// Whether this world, or one that it was copied from, has run a predicted tick.
    pub fn is_predicted(&self) -> bool {
        self.predicted
    }

    /// Every entity, in spawn order.
    pub fn entities(&self) -> impl Iterator<Item = EntityId> {
        self.entities.iter().filter(|entity| entity.life != Life::Gone).map(|entity| entity.id)
    }

    /// Whether `id` names a living entity.
    pub fn contains(&self, id: EntityId) -> bool {
        self.index_of(id).is_ok()
    }

    /// The name of the entity's class.
    pub fn name(&self, id: EntityId) -> Result<&str> {
        Ok(&self.game.classes[self.entity(id)?.class as usize].name)
    }

    /// The seat that the entity was spawned for, if any.
    pub fn seat_of(&self, id: EntityId) -> Result<Option<Seat>> {
        Ok(self.entity(id)?.seat)
    }

    /// The velocity of the entity's body, or zero if it has none.
    pub fn velocity(&self, id: EntityId) -> Result<Vec3> {
        self.index_of(id).map(|_| self.physics.velocity(id))
    }

    /// A handle to the entity's behavior `B`, if it lives and has one.
    pub fn narrow<B: Behavior>(&self, id: EntityId) -> Option<Has<B>> {
        self.site_of::<B>(id).ok().map(|_| Has::new(id))
    }

    /// A behavior's state.
    pub fn read<B: Behavior>(&self, handle: Has<B>) -> Result<&B> {
        let Site { column, row } = self.site_of::<B>(handle.id())?;
        Ok(&self.columns[column].states.typed()[row])
    }

    /// Narrows and reads at once. It is an error if the entity has no such behavior.
    pub fn state_of<B: Behavior>(&self, id: EntityId) -> Result<&B> {
        let class = self.name(id)?;
        let missing = || Error::Unknown(format!("the `{class}` {id} has no `{}`", B::NAME).into());
        self.read(self.narrow(id).ok_or_else(missing)?)
    }

    /// A behavior's props.
    pub fn props<B: Behavior>(&self, handle: Has<B>) -> Result<&B::Props> {
        let Site { column, row } = self.site_of::<B>(handle.id())?;
        Ok(&self.columns[column].props.typed()[row])
    }

    /// The entity's shared field `F`, if it lives and has one.
    pub fn shared<F: State>(&self, id: EntityId) -> Option<&F> {
        let Site { column, row } = self.site_of::<SharedField<F>>(id).ok()?;
        Some(&self.columns[column].states.typed()[row])
    }

    /// Whether a failure has disabled this instance.
    pub fn is_disabled<B: Behavior>(&self, handle: Has<B>) -> Result<bool> {
        let Site { column, row } = self.site_of::<B>(handle.id())?;
        Ok(self.columns[column].status(row) == Status::Disabled)
    }

    /// Every instance of `B`, in spawn order.
    pub fn iter<B: Behavior>(&self) -> impl Iterator<Item = (Has<B>, &B)> {
        let column = self.game.column_of::<B>().map(|column| &self.columns[column]);
        column.into_iter().flat_map(|column| {
            let states = column.states.typed::<B>();
            column.in_order().map(move |row| (Has::new(column.rows.ids[row]), &states[row]))
        })
    }

    /// The one instance of `B`. It is an error if there is none, or more than one.
    pub fn singleton<B: Behavior>(&self) -> Result<(Has<B>, &B)> {
        let mut instances = self.iter();
        instances.next().filter(|_| instances.next().is_none()).ok_or_else(|| {
            let (name, count) = (B::NAME, self.iter::<B>().count());
            Error::invalid(format!("`{name}` is no singleton: the world has {count} of it"))
        })
    }

    /// The events that the last step delivered, in order. A copy starts with none.
    pub fn events(&self) -> impl Iterator<Item = AnyEvent<'_>> {
        self.scratch.delivered.iter()
    }

    /// Names the entity in a way that survives a rollback which only shifts ids.
    #[doc(hidden)]
    pub fn key_of(&self, id: EntityId) -> Result<u64> {
        Ok(self.entity(id)?.key)
    }

    pub(crate) fn index_of(&self, id: EntityId) -> Result<usize> {
        let index = self.entities.binary_search_by_key(&id, |entity| entity.id).ok();
        index.filter(|&index| self.entities[index].life != Life::Gone).ok_or(Error::Despawned(id))
    }

    pub(crate) fn entity(&self, id: EntityId) -> Result<&Entity> {
        Ok(&self.entities[self.index_of(id)?])
    }

    pub(crate) fn class_of(&self, id: EntityId) -> Result<usize> {
        Ok(self.entity(id)?.class as usize)
    }

    #[inline]
    pub(crate) fn id_at(&self, site: Site) -> EntityId {
        self.columns[site.column].rows.ids[site.row]
    }

    pub(crate) fn site_in(&self, column: usize, id: EntityId) -> Result<Site> {
        let row = self.columns[column].find(id).ok_or(Error::Despawned(id))?;
        Ok(Site { column, row })
    }

    pub(crate) fn site_of<T: 'static>(&self, id: EntityId) -> Result<Site> {
        self.site_in(self.game.column_of::<T>().ok_or(Error::Despawned(id))?, id)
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

impl World {
    fn copy_all_but_physics(&mut self, source: &Self) {
        if !self.game.same_as(&source.game) {
            let run = std::mem::take(&mut self.run);
            *self = World { run, ..World::empty(&source.game) };
        }
        self.core.copy_from(&source.core);
        self.queue.copy_from(&source.queue);
        self.entities.copy_from(&source.entities);
        self.poses.copy_from(&source.poses);
        self.children.copy_from(&source.children);
        self.columns
            .iter_mut()
            .zip(&source.columns)
            .for_each(|(ours, theirs)| ours.copy_from(theirs));
        self.nav_scene.copy_from(&source.nav_scene);
        self.predicted = source.predicted;
        self.scratch.delivered.truncate(0);
    }
}

impl std::fmt::Debug for World {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "World({:?}, tick {}, {} entities)",
            self.game.name(),
            self.tick(),
            self.entities.len()
        )
    }
}
