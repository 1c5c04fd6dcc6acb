//! What a game may set in an entity before its hooks run.

use std::marker::PhantomData;

use crate::class::Includes;
use crate::columns::Site;
use crate::names::unknown_name;
use crate::physics::check_pose;
use crate::rules::SharedField;
use crate::run::lifecycle;
use crate::{Behavior, Class, EntityId, Error, Pose, Result, Seat, State, Value, World, poses};

/// An entity that is about to be created, whose defaults can still be changed.
pub struct Spawn<'w, C> {
    world: &'w mut World,
    id: EntityId,
    pose: Option<Pose>,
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
        self.pose = Some(pose.into());
        self
    }

    /// Makes it an entity of `seat`, whose input it then reads.
    pub fn seat(&mut self, seat: Seat) -> &mut Self {
        self.world.entities.set_seat(self.id, seat);
        self
    }

    /// Makes it the own entity of `seat`, as after a respawn. It goes when the player leaves.
    pub fn player(&mut self, seat: Seat) -> &mut Self {
        self.replaced.push((seat, self.world.seats.set_entity(seat, Some(self.id))));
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
        Ok(&mut self.world.columns[column].states_mut().get_mut::<Vec<B>>()[row])
    }

    /// The props of `B`, or an error if the class does not have it.
    pub fn try_props<B: Behavior>(&mut self) -> Result<&mut B::Props> {
        let Site { column, row } = self.site::<B>(B::NAME)?;
        Ok(&mut self.world.columns[column].props_mut().get_mut::<Vec<B::Props>>()[row])
    }

    /// The shared field `F`, or an error if none of the class's behaviors declares it.
    pub fn try_shared<F: State>(&mut self) -> Result<&mut F> {
        let Site { column, row } = self.site::<SharedField<F>>(F::TYPE_NAME)?;
        Ok(&mut self.world.columns[column].states_mut().get_mut::<Vec<F>>()[row])
    }

    #[inline]
    fn site<T: 'static>(&self, name: &str) -> Result<Site> {
        self.world.find::<T>(self.id).ok_or_else(|| {
            let class = self.world.name(self.id).unwrap_or_default();
            Error::Unknown(format!("the class `{class}` has no `{name}`").into())
        })
    }
}

/// Setting up a new entity from a script.
#[easy_ext::ext(SpawnByName)]
impl<C> Spawn<'_, C> {
    /// Lays `value` over the props or the state of the behavior, or shared field, of this name.
    pub fn assign(&mut self, behavior: &str, is_props: bool, value: &Value) -> Result {
        let (game, class) = (self.world.game.clone(), self.world.entities.class_of(self.id)?);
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
        let row = self.world.columns.site_in(column, self.id)?.row;
        self.world.columns[column]
            .values_mut(is_props)
            .assign_row(row, value)
            .map_err(|error| Error::invalid(format!("in `{behavior}`, {error}")))
    }
}

pub(crate) fn spawn_typed<C: Class>(
    world: &mut World,
    spawner_key: u64,
    prepare: impl FnOnce(&mut Spawn<'_, C>),
) -> Result<EntityId> {
    let class =
        world.game.class_types.get::<C>().map_or_else(|| world.game.class_named(C::NAME), Ok)?;
    spawn_class(world, class, spawner_key, |spawn| {
        prepare(spawn);
        Ok(())
    })
}

pub(crate) fn spawn_named<C>(
    world: &mut World,
    class: &str,
    spawner_key: u64,
    prepare: impl FnOnce(&mut Spawn<'_, C>) -> Result,
) -> Result<EntityId> {
    spawn_class(world, world.game.class_named(class)?, spawner_key, prepare)
}

fn spawn_class<C>(
    world: &mut World,
    class: usize,
    spawner_key: u64,
    prepare: impl FnOnce(&mut Spawn<'_, C>) -> Result,
) -> Result<EntityId> {
    let mut replaced = Vec::new();
    let created = lifecycle::create(world, class, spawner_key, |world, id| {
        let mut spawn = Spawn {
            world,
            id,
            pose: None,
            parent: None,
            replaced: &mut replaced,
            class: PhantomData,
        };
        prepare(&mut spawn)?;
        let Spawn { world, pose, parent, .. } = spawn;
        if pose.is_none() && parent.is_none() {
            return Ok(());
        }
        if parent.is_some() {
            poses::set_parent(&mut world.entities, &mut world.physics, id, parent)?;
        }
        world.entities.set_local_pose(id, check_pose(pose.unwrap_or_default())?)
    });
    for (seat, entity) in replaced.into_iter().rev().filter(|_| created.is_err()) {
        world.seats.set_entity(seat, entity);
    }
    created
}
