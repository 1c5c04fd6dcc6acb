//! The context: a hook's one way into the world.

mod batch;
mod by_name;
mod game;
mod others;
mod physics;
mod secrets;
mod timers;

pub use batch::Batch;

use crate::behavior::{Requires, Shares};
use crate::columns::{Focus, Site, Status};
use crate::holds::Holder;
use crate::rules::SharedField;
use crate::run::{calls, emit, lifecycle};
use crate::spawn::{spawn_named, spawn_typed};
use crate::{Behavior, ByName, Class, EntityId, Error, Event, Input, Op, Origin, Pose};
use crate::{Random, Result, Seat, Spawn, State, Tick, World, meter, poses};

/// What a hook of `B` can reach.
///
/// Whatever it hands out is a borrow of the context, and every call that can run another hook takes
/// `&mut self`. So calls may re-enter, and no hook ever holds stale state.
pub struct Ctx<'w, B> {
    world: Focus<'w, World, B>,
    site: Site,
}

impl<'w, B: Behavior> Ctx<'w, B> {
    #[inline]
    pub(crate) fn new(world: &'w mut World, site: Site) -> Self {
        Ctx::focused(Focus::without_shortcut(world), site)
    }

    #[inline(always)]
    pub(crate) fn focused(world: Focus<'w, World, B>, site: Site) -> Self {
        Ctx { world, site }
    }

    /// An update in a loop keeps its own count until it first changes the world.
    #[inline(always)]
    fn burn(&self) {
        // Two calls and not one pointer to either, so that a local count needs no address.
        match self.world.count() {
            Some(fuel) => meter::burn(fuel),
            None => meter::burn(self.world.meter.fuel()),
        }
    }

    /// Counts work of many calls' worth.
    pub(crate) fn charge(&self, calls: u32) {
        meter::charge(self.world.count().unwrap_or(self.world.meter.fuel()), calls);
    }

    #[inline(always)]
    fn look(&self) -> &World {
        self.burn();
        &self.world
    }

    /// The world, to change something beyond this behavior's own state.
    #[inline(always)]
    fn change(&mut self) -> &mut World {
        self.burn();
        self.world.note_effect_of(self.site);
        &mut self.world
    }

    /// For the engine's own behaviors.
    pub(crate) fn world_and_column(&mut self) -> (&mut World, usize) {
        let column = self.site.column;
        (self.change(), column)
    }

    /// It takes no fuel, so that asking changes nothing in a world of an earlier version.
    pub(crate) fn sim_version(&self) -> crate::sim_version::SimVersion {
        self.world.game().rules_version
    }

    /// Does something that may run other hooks. If those used up the fuel, this hook stops too.
    #[inline(always)]
    pub(crate) fn nest<T>(&mut self, action: impl FnOnce(&mut World) -> T) -> T {
        let outcome = action(self.change());
        self.burn();
        outcome
    }

    #[inline(always)]
    fn reach(&self, id: EntityId) -> Result {
        match self.look().calls.creating {
            Some(own) if own != id => Err(Error::DuringCreate),
            _ => Ok(()),
        }
    }

    #[inline(always)]
    pub(crate) fn reach_all(&self) -> Result<&World> {
        self.reach(EntityId::default()).map(|()| &*self.world)
    }

    /// This behavior's state.
    #[inline(always)]
    pub fn state(&mut self) -> &mut B {
        self.burn();
        let Site { column, row } = self.site;
        self.world
            .item_or_else(|world| &mut world.columns[column].states_mut().get_mut::<Vec<B>>()[row])
    }

    /// This behavior's props.
    #[inline(always)]
    pub fn props(&self) -> &B::Props {
        &self.look().columns[self.site.column].props().get::<Vec<B::Props>>()[self.site.row]
    }

    /// The state and the props at once.
    #[inline(always)]
    pub fn split(&mut self) -> (&mut B, &B::Props) {
        self.burn();
        let Site { column, row } = self.site;
        let (state, props) = self.world.split_or_else(
            |world| world.columns[column].props(),
            |world| {
                let (states, props, _) = world.columns[column].split();
                (&mut states.get_mut::<Vec<B>>()[row], props)
            },
        );
        (state, &props.get::<Vec<B::Props>>()[row])
    }

    /// A field that this behavior shares with its siblings.
    pub fn shared<F: State>(&mut self) -> &mut F
    where
        B: Shares<F>,
    {
        let id = self.id();
        let world = self.change();
        let column = world.game().column_of::<SharedField<F>>().expect("the behavior declared it");
        let column = &mut world.columns[column];
        let row = column.find_even_gone(id).expect("its class has each shared field");
        &mut column.states_mut().get_mut::<Vec<F>>()[row]
    }

    /// This entity.
    #[inline(always)]
    pub fn id(&self) -> EntityId {
        self.look().columns.id_at(self.site)
    }

    /// The name of an entity's class.
    pub fn name(&self, id: EntityId) -> Result<&str> {
        self.reach(id)?;
        self.world.name(id)
    }

    /// The tick that this step leads to: 1 during the first step.
    #[inline(always)]
    pub fn tick(&self) -> Tick {
        self.look().tick()
    }

    /// The seconds of play. They stand still while the world is held.
    pub fn time(&self) -> f64 {
        self.look().time()
    }

    /// The world's seeded random generator.
    #[inline(always)]
    pub fn random(&mut self) -> &mut Random {
        &mut self.change().random
    }

    /// The seat that this entity was spawned for, if any.
    #[inline(always)]
    pub fn seat(&self) -> Option<Seat> {
        self.world.seat_of(self.id()).ok().flatten()
    }

    /// The seat that any entity was spawned for, if any.
    pub fn seat_of(&self, id: EntityId) -> Result<Option<Seat>> {
        self.reach(id)?;
        self.world.seat_of(id)
    }

    /// The taken seats, in order, each with its player's id.
    pub fn players(&self) -> impl Iterator<Item = (Seat, &str)> {
        self.look().players()
    }

    /// The seat's own entity, while it lives: the one that it got on joining, or the last that was
    /// spawned as [its player](Spawn::player).
    pub fn player_entity(&self, seat: Seat) -> Option<EntityId> {
        self.look().player_entity(seat)
    }

    /// This tick's input of the entity's own seat. It is neutral if the entity has none.
    #[track_caller]
    pub fn input<I: Input>(&self) -> I {
        self.input_of(self.seat().unwrap_or(Seat(u8::MAX)))
    }

    /// This tick's input of any seat. An empty seat's is neutral.
    #[track_caller]
    pub fn input_of<I: Input>(&self, seat: Seat) -> I {
        self.look().input(seat)
    }

    /// Calls whichever sibling provides the operation.
    #[inline(always)]
    pub fn call<O: Op, Via>(&mut self, op: O) -> Result<O::Output>
    where
        B: Requires<O, Via>,
    {
        let id = self.id();
        let answer = self.nest(|world| calls::call_any(world, id, op))?;
        // Only a behavior that has been detached, or a reload, can be left with no provider.
        answer.ok_or(Error::Despawned(id))
    }

    /// Queues an event for everyone.
    #[inline(always)]
    pub fn emit<E: Event>(&mut self, event: E) -> Result {
        let origin = Origin::Entity(self.id());
        emit::event(self.change(), origin, None, &event)
    }

    /// Queues an event for one entity.
    #[inline(always)]
    pub fn emit_to<E: Event>(&mut self, target: EntityId, event: E) -> Result {
        self.reach(target)?;
        let origin = Origin::Entity(self.id());
        emit::event(self.change(), origin, Some(target), &event)
    }

    /// Who emitted the event that is being delivered, if one is.
    pub fn origin(&self) -> Option<Origin> {
        self.look().calls.origin
    }

    /// Switches this instance's `#[listener]` for `E` on or off.
    pub fn listen<E: Event>(&mut self, on: bool) -> Result {
        self.listen_to(E::NAME, on)
    }

    /// Switches this instance's `#[listener("pattern")]` on or off.
    pub fn listen_to(&mut self, pattern: &str, on: bool) -> Result {
        let Site { column, row } = self.site;
        let world = self.change();
        let subscriptions = world.game().kinds[column].subscriptions.iter();
        let bits: u64 =
            subscriptions.filter(|s| s.pattern == pattern).filter_map(|s| s.switch).sum();
        if bits == 0 {
            return Err(Error::Unknown(
                format!("`{}` has no listener for {pattern:?}", world.game().kinds[column].name)
                    .into(),
            ));
        }
        let listeners = world.columns[column].flags(row).listeners;
        world.columns[column]
            .set_listeners(row, if on { listeners | bits } else { listeners & !bits });
        Ok(())
    }

    /// Holds the world from the next tick on, or lets go. It goes on when the last holder lets go,
    /// which a despawned or disabled one does by itself.
    pub fn hold(&mut self, held: bool) -> Result {
        let (site, world) = (self.site, self.change());
        let entity = world.entities.get(world.columns.id_at(site))?.id;
        // A hook can go on after a call of its own has disabled it.
        let held = held && world.columns.status_at(site) == Status::Enabled;
        world.holds.set(Holder::Behavior { entity, column: site.column as u32 }, held);
        Ok(())
    }

    /// Whether anything holds the world.
    pub fn is_held(&self) -> bool {
        self.look().is_held()
    }

    /// Spawns an entity with its class's defaults. Its first update is in the next round of
    /// updates to begin.
    #[inline(always)]
    pub fn spawn<C: Class>(&mut self, class: C) -> Result<EntityId> {
        self.spawn_with(class, |_| {})
    }

    /// Spawns an entity, after `prepare` has set its props, state, pose or seat.
    #[inline(always)]
    pub fn spawn_with<C: Class>(
        &mut self,
        _class: C,
        prepare: impl FnOnce(&mut Spawn<'_, C>),
    ) -> Result<EntityId> {
        let key = self.reach_all()?.entities.last_key_of(self.id());
        self.nest(|world| spawn_typed(world, key, prepare)).map_err(without_panic_text)
    }

    /// Spawns an entity of the class called `class`, after `prepare` has run.
    pub fn spawn_named(
        &mut self,
        class: &str,
        prepare: impl FnOnce(&mut Spawn<'_, ByName>) -> Result,
    ) -> Result<EntityId> {
        let key = self.reach_all()?.entities.last_key_of(self.id());
        self.nest(|world| spawn_named(world, class, key, prepare)).map_err(without_panic_text)
    }

    /// Runs an entity's `dispose` hooks and removes it, and its children with it. It is gone even if one of them fails.
    #[inline(always)]
    pub fn despawn(&mut self, id: EntityId) -> Result {
        self.reach_all()?;
        self.nest(|world| lifecycle::destroy(world, id)).map_err(without_panic_text)
    }

    /// Where this entity is.
    #[inline(always)]
    pub fn pose(&self) -> Result<Pose> {
        self.world.pose(self.id())
    }

    /// Where any entity is.
    #[inline(always)]
    pub fn pose_of(&self, id: EntityId) -> Result<Pose> {
        self.reach(id)?;
        self.world.pose(id)
    }

    /// Puts this entity, and its body if it has one, at a [`Pose`] or a position.
    #[inline(always)]
    pub fn set_pose(&mut self, pose: impl Into<Pose>) -> Result {
        let id = self.id();
        let world = self.change();
        poses::set_pose(&mut world.entities, &mut world.physics, id, pose.into())
    }
}

/// A panic's text can differ between builds, so no hook may see it. The host has had its report.
fn without_panic_text(error: Error) -> Error {
    match error {
        Error::Panicked(_) => Error::Panicked("in another entity's hook".into()),
        other => other,
    }
}
