//! The context's reach to other entities: finding, calling, attaching to, parenting, freezing and enabling them.

use super::without_panic_text;
use crate::behavior::{Exposes, Narrowed};
use crate::run::{attach, calls};
use crate::{Behavior, Ctx, EntityId, Has, Op, Result, poses};

impl<B: Behavior> Ctx<'_, B> {
    /// A handle to an entity's behavior `T`, or `None` if it has no such behavior.
    #[inline(always)]
    pub fn narrow<T: Behavior>(&self, id: EntityId) -> Result<Option<Has<T>>> {
        self.reach(id)?;
        self.world.entities.must_live(id)?;
        Ok(self.world.narrow(id))
    }

    /// Another behavior's state, to read. It takes the handle that [`narrow`](Self::narrow) gives.
    #[inline(always)]
    pub fn read<T: Behavior>(&self, handle: impl Narrowed<T>) -> Result<&T> {
        let handle = handle.handle();
        self.reach(handle.id())?;
        self.world.read(handle)
    }

    /// Narrows and reads at once. It is an error if the entity has no such behavior.
    #[inline(always)]
    pub fn state_of<T: Behavior>(&self, id: EntityId) -> Result<&T> {
        self.reach(id)?;
        self.world.state_of(id)
    }

    /// Every instance of `T`, in spawn order.
    pub fn iter<T: Behavior>(&self) -> Result<impl Iterator<Item = (Has<T>, &T)>> {
        Ok(self.reach_all()?.iter())
    }

    /// The one instance of `T`. It is an error if there is none, or more than one.
    pub fn singleton<T: Behavior>(&self) -> Result<(Has<T>, &T)> {
        self.reach_all()?.singleton()
    }

    /// Calls one of another behavior's operations.
    #[inline(always)]
    pub fn call_on<T: Behavior + Exposes<O>, O: Op>(
        &mut self,
        handle: Has<T>,
        op: O,
    ) -> Result<O::Output> {
        self.reach(handle.id())?;
        self.nest(|world| calls::call_at(world, world.site_of::<T>(handle.id())?, op))
    }

    /// Calls the first of an entity's behaviors that provides the operation. Gives `None` if none does.
    #[inline(always)]
    pub fn try_call<O: Op>(&mut self, id: EntityId, op: O) -> Result<Option<O::Output>> {
        self.reach(id)?;
        self.nest(|world| calls::call_any(world, id, op))
    }

    /// Adds a behavior to an entity, after those that it has. Its `on_create` and `init` run at once, and its
    /// first update is in the next round of updates to begin.
    ///
    /// Gives false, and changes nothing, if the entity has it already. It is an error if the entity
    /// cannot meet its requirements. The game must know the behavior, from a class or from
    /// [`GameBuilder::behavior`](crate::GameBuilder::behavior).
    pub fn attach<T: Behavior>(&mut self, id: EntityId, state: T) -> Result<bool> {
        self.reach_all()?;
        self.nest(|world| attach::attach_typed(world, id, state, None)).map_err(without_panic_text)
    }

    /// Like [`attach`](Self::attach), with its props.
    pub fn attach_with<T: Behavior>(
        &mut self,
        id: EntityId,
        state: T,
        props: T::Props,
    ) -> Result<bool> {
        self.reach_all()?;
        self.nest(|world| attach::attach_typed(world, id, state, Some(props)))
            .map_err(without_panic_text)
    }

    /// Runs a behavior's `dispose`, and takes it off an entity with its timers and its hold. It may be
    /// one of the class's own, or the caller.
    ///
    /// Gives false if the entity does not have it. It is an error, and changes nothing, if a sibling
    /// requires one of its operations.
    pub fn detach<T: Behavior>(&mut self, id: EntityId) -> Result<bool> {
        let column = self.reach_all()?.game.attachable::<T>()?;
        self.nest(|world| attach::detach(world, id, column)).map_err(without_panic_text)
    }

    /// An entity's parent, if it has one.
    pub fn parent_of(&self, id: EntityId) -> Result<Option<EntityId>> {
        self.reach(id)?;
        self.world.parent_of(id)
    }

    /// An entity's children, in spawn order.
    pub fn children_of(&self, id: EntityId) -> Result<Vec<EntityId>> {
        Ok(self.reach_all()?.children_of(id).collect())
    }

    /// Gives an entity a parent, or none, and leaves it where it is.
    ///
    /// A child is despawned with its parent. If it has no body, it also moves with its parent. An
    /// entity has at most 16 ancestors.
    pub fn set_parent(&mut self, child: EntityId, parent: Option<EntityId>) -> Result {
        self.reach_all()?;
        let world = self.change();
        poses::set_parent(&mut world.entities, &mut world.physics, child, parent)
    }

    /// Freezes an entity for the next `ticks` ticks, in place of any freeze that it is in.
    ///
    /// It is then held on its own: `paused_update` runs in place of its updates, and its body stands
    /// still and keeps its velocity. Events, contacts and calls still reach it.
    pub fn freeze(&mut self, id: EntityId, ticks: u32) -> Result {
        self.reach(id)?;
        self.change().entities.must_live(id)?;
        self.world.freezes.set(id, ticks);
        Ok(())
    }

    /// Whether an entity is frozen on this tick.
    pub fn is_frozen(&self, id: EntityId) -> Result<bool> {
        self.reach(id)?;
        self.world.is_frozen(id)
    }

    /// Whether a failure has disabled an instance.
    pub fn is_disabled<T: Behavior>(&self, handle: Has<T>) -> Result<bool> {
        self.reach(handle.id())?;
        self.world.is_disabled(handle)
    }

    /// Lets a disabled instance run again, with its state as the failure left it.
    pub fn enable<T: Behavior>(&mut self, handle: Has<T>) -> Result {
        self.reach(handle.id())?;
        let site = self.change().site_of::<T>(handle.id())?;
        self.world.columns[site.column].enable(site.row);
        Ok(())
    }
}
