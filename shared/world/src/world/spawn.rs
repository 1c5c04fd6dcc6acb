//! Creates and removes entities.

use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::{Entity, Holder, Life, World, guard::Fault};
use crate::class::Includes;
use crate::column::Status;
use crate::game::Preset;
use crate::hooks::{SharedField, Site};
use crate::level::unknown_name;
use crate::physics::check_pose;
use crate::tracked::digest;
use crate::{Behavior, Class, EntityId, Error, Phase, Pose, Reason, Result, Seat, State, Value};

const MAX_ENTITIES: usize = 1 << 20;

/// An entity that is about to be created, whose defaults can still be changed.
pub struct Spawn<'w, C> {
    world: &'w mut World,
    id: EntityId,
    pose: Pose,
    parent: Option<EntityId>,
    /// The entities that seats had before this one, which they get back if it fails.
    replaced: &'w mut Vec<(Seat, Option<EntityId>)>,
    class: PhantomData<C>,
}

/// Stands for a class that is known only by its name.
pub enum ByName {}

impl<C> Spawn<'_, C> {
    /// Places the entity, at a [`Pose`] or a position. A child's is relative to its parent.
    pub fn at(&mut self, pose: impl Into<Pose>) -> &mut Self {
        self.pose = pose.into();
        self
    }

    /// Makes it an entity of `seat`, whose input it then reads.
    pub fn seat(&mut self, seat: Seat) -> &mut Self {
        if let Some(entity) = self.world.entities.edit().last_mut() {
            entity.seat = Some(seat);
        }
        self
    }

    /// Makes it the own entity of `seat`, as after a respawn. It goes when the player leaves.
    pub fn player(&mut self, seat: Seat) -> &mut Self {
        if let Some(Some(occupant)) = self.world.core.seats.get_mut(seat.index()) {
            self.replaced.push((seat, occupant.entity.replace(self.id)));
        }
        self.seat(seat)
    }

    /// Makes it a child of `parent`, which it is despawned with and, if it has no body, moves with.
    pub fn child_of(&mut self, parent: EntityId) -> &mut Self {
        self.parent = Some(parent);
        self
    }

    /// The state of `B`.
    pub fn state<B: Behavior>(&mut self) -> &mut B
    where
        C: Includes<B>,
    {
        self.try_state().expect("the class has the behavior, unless a level replaced the class")
    }

    /// The props of `B`.
    pub fn props<B: Behavior>(&mut self) -> &mut B::Props
    where
        C: Includes<B>,
    {
        self.try_props::<B>()
            .expect("the class has the behavior, unless a level replaced the class")
    }

    /// The state of `B`, or an error if the class does not have it.
    pub fn try_state<B: Behavior>(&mut self) -> Result<&mut B> {
        let Site { column, row } = self.site::<B>(B::NAME)?;
        Ok(&mut self.world.columns[column].states.edit().typed_mut()[row])
    }

    /// The props of `B`, or an error if the class does not have it.
    pub fn try_props<B: Behavior>(&mut self) -> Result<&mut B::Props> {
        let Site { column, row } = self.site::<B>(B::NAME)?;
        Ok(&mut self.world.columns[column].props.edit().typed_mut()[row])
    }

    /// The shared field `F`, or an error if none of the class's behaviors declares it.
    pub fn try_shared<F: State>(&mut self) -> Result<&mut F> {
        let Site { column, row } = self.site::<SharedField<F>>(F::TYPE_NAME)?;
        Ok(&mut self.world.columns[column].states.edit().typed_mut()[row])
    }

    /// Lays `value` over the props or the state of the behavior, or shared field, of this name.
    #[doc(hidden)]
    pub fn assign(&mut self, behavior: &str, is_props: bool, value: &Value) -> Result {
        let (game, class) = (self.world.game.clone(), self.world.class_of(self.id)?);
        let columns = &game.classes[class].columns;
        let known: Vec<_> = columns.iter().map(|&column| &game.kinds[column].name).collect();
        let place = known.iter().position(|known| *known == behavior);
        let column = columns[place
            .ok_or_else(|| Error::Unknown(unknown_name("behavior", behavior, &known).into()))?];
        let is_added = |(name, _): &&(String, Value)| {
            !is_props && game.kinds[column].added_fields.contains(&name.as_str())
        };
        if let Some((name, _)) = value.fields().iter().find(is_added) {
            game.rules_version.require_v2(&format!("`{name}`"))?;
        }
        let (row, column) =
            (self.world.site_in(column, self.id)?.row, &mut self.world.columns[column]);
        let values = if is_props { column.props.edit() } else { column.states.edit() };
        values
            .assign_row(row, value)
            .map_err(|error| Error::invalid(format!("in `{behavior}`, {error}")))
    }

    fn site<T: 'static>(&self, name: &str) -> Result<Site> {
        let class = self.world.name(self.id)?;
        let missing = |_| Error::Unknown(format!("the class `{class}` has no `{name}`").into());
        self.world.site_of::<T>(self.id).map_err(missing)
    }
}

impl World {
    pub(crate) fn spawn_typed<C: Class>(
        &mut self,
        spawner_key: u64,
        prepare: impl FnOnce(&mut Spawn<'_, C>),
    ) -> Result<EntityId> {
        self.spawn_class(C::NAME, spawner_key, |spawn| {
            prepare(spawn);
            Ok(())
        })
    }

    pub(crate) fn spawn_class<C>(
        &mut self,
        name: &str,
        spawner_key: u64,
        prepare: impl FnOnce(&mut Spawn<'_, C>) -> Result,
    ) -> Result<EntityId> {
        let mut replaced = Vec::new();
        let created = self.create(self.game.class_named(name)?, spawner_key, |world, id| {
            let mut spawn = Spawn {
                world,
                id,
                pose: Pose::default(),
                parent: None,
                replaced: &mut replaced,
                class: PhantomData,
            };
            prepare(&mut spawn)?;
            let Spawn { world, pose, parent, .. } = spawn;
            if parent.is_some() {
                world.set_parent(id, parent)?;
            }
            let index = world.index_of(id)?;
            world.poses.edit()[index] = check_pose(pose)?;
            Ok(())
        });
        for (seat, entity) in replaced.into_iter().rev().filter(|_| created.is_err()) {
            self.core.seats[seat.index()].iter_mut().for_each(|occupant| occupant.entity = entity);
        }
        created
    }

    /// Wires an entity, lets `prepare` change it, and runs its `on_create` and `init` hooks.
    pub(crate) fn create(
        &mut self,
        class: usize,
        spawner_key: u64,
        prepare: impl FnOnce(&mut World, EntityId) -> Result,
    ) -> Result<EntityId> {
        let id = self.wire(class, spawner_key)?;
        let prepared = catch_unwind(AssertUnwindSafe(|| prepare(self, id)));
        let prepared = prepared.unwrap_or_else(|panic| {
            self.remove(id);
            resume_unwind(panic)
        });
        let queued_before = self.queue.len();
        if let Err(error) = prepared.and_then(|()| self.run_on_create(class, id)) {
            self.queue.truncate(queued_before);
            self.remove(id);
            return Err(error);
        }
        self.run_init(class, id);
        Ok(id)
    }

    fn wire(&mut self, class: usize, spawner_key: u64) -> Result<EntityId> {
        if self.entities.len() == MAX_ENTITIES {
            return Err(Error::Limit("entities"));
        }
        self.core.last_id += 1;
        let id = EntityId(self.core.last_id);
        let key = self.next_key(spawner_key, class as u32);
        self.entities.edit().push(Entity { id, class: class as u32, key, ..Entity::default() });
        self.poses.edit().push(Pose::default());
        let game = self.game.clone();
        for &column in &game.classes[class].columns {
            self.columns[column].push(id);
        }
        self.apply_presets(id, &game.classes[class].presets).inspect_err(|_| self.remove(id))?;
        Ok(id)
    }

    fn next_key(&mut self, spawner_key: u64, class: u32) -> u64 {
        let (counts, source) = (&mut self.core.spawn_counts, (spawner_key, class));
        let index = counts.binary_search_by_key(&source, |count| count.0).unwrap_or_else(|index| {
            counts.insert(index, (source, 0));
            index
        });
        counts[index].1 += 1;
        digest(|out| (self.core.tick, counts[index]).write(out))
    }

    pub(super) fn apply_presets(&mut self, id: EntityId, presets: &[Preset]) -> Result {
        for preset in presets {
            let Site { column, row } = self.site_in(preset.column, id)?;
            let column = &mut self.columns[column];
            let values = if preset.is_props { column.props.edit() } else { column.states.edit() };
            preset.apply(&mut **values, row).map_err(Error::invalid)?;
        }
        Ok(())
    }

    fn run_on_create(&mut self, class: usize, id: EntityId) -> Result {
        let game = self.game.clone();
        self.run.creating = Some(id);
        let outcome = game.classes[class].columns.iter().try_for_each(|&column| {
            let Some(hook) = &game.kinds[column].on_create else { return Ok(()) };
            let site = self.site_in(column, id)?;
            let outcome = self.guard(site, Phase::Create, |world| hook(world, site, ()));
            // A player's entity is spawned by a command, which has no caller to return this to.
            outcome.map_err(Fault::into_error).inspect_err(|error| {
                self.tell_host(site, Phase::Create, error.code(), false, error.to_string());
            })
        });
        self.run.creating = None;
        outcome
    }

    fn run_init(&mut self, class: usize, id: EntityId) {
        let game = self.game.clone();
        for &column in &game.classes[class].columns {
            self.init_one(&game, (id, column));
        }
    }

    pub(crate) fn destroy(&mut self, id: EntityId) -> Result {
        let index = self.index_of(id)?;
        if self.entities[index].life == Life::Disposing {
            return Ok(());
        }
        self.entities.edit()[index].life = Life::Disposing;
        let (game, mut outcome) = (self.game.clone(), Ok(()));
        for &column in &game.classes[self.entities[index].class as usize].columns {
            outcome = outcome.and(self.dispose_one(&game, (id, column), Reason::Detach));
        }
        // A child that is being despawned already finishes that by itself, as an orphan.
        for child in self.children_of(id).collect::<Vec<_>>() {
            if self.parent_of(child) == Ok(Some(id)) {
                outcome = outcome.and(self.destroy(child));
                self.set_parent(child, None).ok();
            }
        }
        self.remove(id);
        outcome
    }

    fn remove(&mut self, id: EntityId) {
        let Ok(index) = self.index_of(id) else { return };
        self.leave_parent(index);
        self.entities.edit()[index].life = Life::Gone;
        self.scratch.has_gone_entities = true;
        for &column in &self.game.classes[self.entities[index].class as usize].columns {
            if let Some(row) = self.columns[column].find(id) {
                self.columns[column].set_status(row, Status::Gone);
            }
            self.run.slow_calls.forget((id, column));
        }
        self.core
            .holds
            .retain(|hold| !matches!(*hold, Holder::Behavior { entity, .. } if entity == id));
        self.physics.remove_body(id);
    }
}
