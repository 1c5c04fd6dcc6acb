//! What a test or an offline app does to a world between its steps.

use std::sync::Arc;

use super::{ByName, Spawn, World};
use crate::behavior::Exposes;

use crate::state::to_bytes;
use crate::watch::Watch;
use crate::{Behavior, BodyMut, Class, EntityId, Error, Event, Has, Input, Op, Origin, Report};
use crate::{Result, Seat, Value};

impl World {
    /// Does something that may run hooks, and leaves the world fit to copy or save.
    pub(super) fn act<T>(&mut self, action: impl FnOnce(&mut World) -> T) -> T {
        let outcome = action(self);
        self.settle();
        outcome
    }

    /// Spawns an entity with its class's defaults.
    pub fn spawn<C: Class>(&mut self, class: C) -> Result<EntityId> {
        self.spawn_with(class, |_| {})
    }

    /// Spawns an entity, after `prepare` has set its props, state, pose or seat.
    pub fn spawn_with<C: Class>(
        &mut self,
        _class: C,
        prepare: impl FnOnce(&mut Spawn<'_, C>),
    ) -> Result<EntityId> {
        self.act(|world| world.spawn_typed(0, prepare))
    }

    /// Spawns an entity of the class called `class`, after `prepare` has run.
    pub fn spawn_named(
        &mut self,
        class: &str,
        prepare: impl FnOnce(&mut Spawn<'_, ByName>) -> Result,
    ) -> Result<EntityId> {
        self.act(|world| world.spawn_class(class, 0, prepare))
    }

    /// Runs the entity's `dispose` hooks and removes it. It is gone even if one of them fails.
    pub fn despawn(&mut self, id: EntityId) -> Result {
        self.act(|world| world.destroy(id))
    }

    /// Despawns every entity, in spawn order, and gives the first failure of a `dispose`.
    pub fn clear_level(&mut self) -> Result {
        let ids: Vec<_> = self.entities().collect();
        self.act(|world| {
            let destroy = |first: Result, id| match world.contains(id) {
                true => first.and(world.destroy(id)),
                false => first,
            };
            ids.into_iter().fold(Ok(()), destroy)
        })
    }

    /// Calls one of a behavior's operations.
    pub fn call_on<B: Behavior + Exposes<O>, O: Op>(
        &mut self,
        handle: Has<B>,
        op: O,
    ) -> Result<O::Output> {
        self.act(|world| world.call_at(world.site_of::<B>(handle.id())?, op))
    }

    /// Calls the first of an entity's behaviors that provides the operation. Gives `None` if none does.
    pub fn try_call<O: Op>(&mut self, id: EntityId, op: O) -> Result<Option<O::Output>> {
        self.act(|world| world.call_any(id, op))
    }

    /// Lets a disabled instance run again, with its state as the failure left it.
    pub fn enable<B: Behavior>(&mut self, handle: Has<B>) -> Result {
        self.act(|world| world.enable_at(world.site_of::<B>(handle.id())?))
    }

    /// Queues an event for everyone.
    pub fn emit<E: Event>(&mut self, event: E) -> Result {
        self.queue_event(Origin::Server, None, &event)
    }

    /// Queues an event for everyone, as a command from the player in `seat` would.
    pub fn emit_from<E: Event>(&mut self, seat: Seat, event: E) -> Result {
        self.queue_event(Origin::Seat(seat), None, &event)
    }

    /// Like [`emit`](Self::emit), for an event that only scripts know.
    pub fn emit_value(&mut self, name: &str, payload: &Value) -> Result {
        self.queue_value(Origin::Server, None, name, payload)
    }

    /// Queues an event for one entity.
    pub fn emit_to<E: Event>(&mut self, target: EntityId, event: E) -> Result {
        self.queue_event(Origin::Server, Some(target), &event)
    }

    /// The entity's physics body.
    pub fn body(&mut self, id: EntityId) -> Result<BodyMut<'_>> {
        self.index_of(id)?;
        self.physics.body_mut(id)
    }

    /// Sets the input of `seat` for the steps to come.
    ///
    /// # Panics
    /// If `I` is not the game's input type.
    #[track_caller]
    pub fn set_input<I: Input>(&mut self, seat: Seat, input: I) {
        let rules = &self.game.input;
        rules.assert_is::<I>();
        let end = (seat.index() + 1) * rules.size();
        while self.core.inputs.len() < end {
            self.core.inputs.extend_from_slice(rules.neutral());
        }
        self.core.inputs[end - rules.size()..end].copy_from_slice(&to_bytes(&input));
    }

    /// Sets the seconds that one step of an offline world takes.
    pub fn set_dt(&mut self, dt: f32) -> Result {
        if !(dt.is_finite() && dt > 0.0) {
            return Err(Error::invalid(format!("dt must be above zero, not {dt}")));
        }
        self.core.dt = dt;
        Ok(())
    }

    /// Takes the reports of failing and slow hooks. At most 1,024 wait; predicted ticks make none.
    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.run.reports)
    }

    /// The last step's events that the game lists for the outbox: index, name and payload.
    #[doc(hidden)]
    pub fn outbox_events(&self) -> impl Iterator<Item = (u32, &str, Value)> {
        (0..).zip(self.events()).filter_map(|(index, event)| {
            let payload = match self.game.listed.outbox.get(event.name()) {
                Some(listed) => (listed.describe)(event.payload()).ok()?,
                None => self
                    .game
                    .scripts_list(event.name(), |facts| &facts.outbox)
                    .then(|| event.value())?,
            };
            Some((index, event.name(), payload))
        })
    }

    #[doc(hidden)]
    pub fn watch(&self) -> Option<Arc<Watch>> {
        self.run.watch.clone()
    }

    /// Lets the host time this world's hooks, and see one that is stuck. A copy does not take it.
    #[doc(hidden)]
    pub fn set_watch(&mut self, watch: Option<Arc<Watch>>) {
        self.run.watch = watch.inspect(|watch| watch.learn_names(&self.game));
    }
}
