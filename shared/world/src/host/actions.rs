//! What a test or an offline app does to a world between its steps.

use crate::behavior::Exposes;
use crate::holds::Holder;
use crate::run::{attach, calls, emit, lifecycle, players, reload};
use crate::sealed::Code;
use crate::spawn::{spawn_named, spawn_typed};
use crate::state::to_bytes;
use crate::world::{GameRevisions, GameRules};
use crate::{
    Behavior, BodyMut, ByName, Class, EntityId, Error, Event, FileError, Game, Has, Input, Op,
};
use crate::{Origin, Report, Result, Seat, Spawn, State, Value, World};

impl World {
    /// Does something that may run hooks, and leaves the world fit to copy or save.
    fn act<T>(&mut self, action: impl FnOnce(&mut World) -> T) -> T {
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
        self.act(|world| spawn_typed(world, 0, prepare))
    }

    /// Spawns an entity of the class called `class`, after `prepare` has run.
    pub fn spawn_named(
        &mut self,
        class: &str,
        prepare: impl FnOnce(&mut Spawn<'_, ByName>) -> Result,
    ) -> Result<EntityId> {
        self.act(|world| spawn_named(world, class, 0, prepare))
    }

    /// Runs the entity's `dispose` hooks and removes it. It is gone even if one of them fails.
    pub fn despawn(&mut self, id: EntityId) -> Result {
        self.act(|world| lifecycle::destroy(world, id))
    }

    /// Despawns every entity, in spawn order, and gives the first failure of a `dispose`.
    pub fn clear_level(&mut self) -> Result {
        let ids: Vec<_> = self.entities().collect();
        self.act(|world| {
            let destroy = |first: Result, id| match world.contains(id) {
                true => first.and(lifecycle::destroy(world, id)),
                false => first,
            };
            ids.into_iter().fold(Ok(()), destroy)
        })
    }

    /// Attaches a behavior to an entity, as [`Ctx::attach`](crate::Ctx::attach) does.
    pub fn attach<B: Behavior>(&mut self, id: EntityId, state: B) -> Result<bool> {
        self.act(|world| attach::attach_typed(world, id, state, None))
    }

    /// Detaches a behavior from an entity, as [`Ctx::detach`](crate::Ctx::detach) does.
    pub fn detach<B: Behavior>(&mut self, id: EntityId) -> Result<bool> {
        self.act(|world| attach::detach(world, id, world.game.attachable::<B>()?))
    }

    /// Calls one of a behavior's operations.
    pub fn call_on<B: Behavior + Exposes<O>, O: Op>(
        &mut self,
        handle: Has<B>,
        op: O,
    ) -> Result<O::Output> {
        self.act(|world| calls::call_at(world, world.site_of::<B>(handle.id())?, op))
    }

    /// Calls the first of an entity's behaviors that provides the operation. Gives `None` if none does.
    pub fn try_call<O: Op>(&mut self, id: EntityId, op: O) -> Result<Option<O::Output>> {
        self.act(|world| calls::call_any(world, id, op))
    }

    /// Lets a disabled instance run again, with its state as the failure left it.
    pub fn enable<B: Behavior>(&mut self, handle: Has<B>) -> Result {
        let site = self.site_of::<B>(handle.id())?;
        self.act(|world| world.columns[site.column].enable(site.row));
        Ok(())
    }

    /// Queues an event for everyone.
    pub fn emit<E: Event>(&mut self, event: E) -> Result {
        emit::event(self, Origin::Server, None, &event)
    }

    /// Queues an event for everyone, as a command from the player in `seat` would.
    pub fn emit_from<E: Event>(&mut self, seat: Seat, event: E) -> Result {
        emit::event(self, Origin::Seat(seat), None, &event)
    }

    /// Like [`emit`](Self::emit), for an event that only scripts know.
    pub fn emit_value(&mut self, name: &str, payload: &Value) -> Result {
        emit::value(self, Origin::Server, None, name, payload)
    }

    /// Queues an event for one entity.
    pub fn emit_to<E: Event>(&mut self, target: EntityId, event: E) -> Result {
        emit::event(self, Origin::Server, Some(target), &event)
    }

    /// The entity's physics body.
    pub fn body(&mut self, id: EntityId) -> Result<BodyMut<'_>> {
        self.entities.must_live(id)?;
        self.physics.body_mut(id)
    }

    /// Sets the input of `seat` for the steps to come.
    ///
    /// # Panics
    /// If `I` is not the game's input type.
    #[track_caller]
    pub fn set_input<I: Input>(&mut self, seat: Seat, input: I) {
        self.game.input.assert_is::<I>();
        self.seats.set_input(&self.game.input, seat, &to_bytes(&input));
    }

    /// Sets the seconds that one step of an offline world takes.
    pub fn set_dt(&mut self, dt: f32) -> Result {
        self.clock.set_dt(dt)
    }

    /// Takes the reports of failing and slow hooks. At most 1,024 wait; predicted ticks make none.
    pub fn take_reports(&mut self) -> Vec<Report> {
        self.reports.take()
    }

    /// Holds the world from its next step on, or lets go. Behaviors' own holds stay.
    pub fn hold(&mut self, held: bool) {
        self.holds.set(Holder::App, held);
    }

    /// Seats a player in the first seat that is empty or a bot's.
    pub fn join(&mut self, player: &str) -> Result<Seat> {
        self.join_anywhere(player, &self.game.join_data().default_bytes())
    }

    /// Like [`join`](Self::join), with join data.
    pub fn join_with<J: State>(&mut self, player: &str, data: &J) -> Result<Seat> {
        self.join_anywhere(player, &self.game.join_data().bytes_of(data).map_err(Error::invalid)?)
    }

    fn join_anywhere(&mut self, player: &str, data: &[u8]) -> Result<Seat> {
        let empty = (0..self.game.seats())
            .map(Seat)
            .find(|&seat| self.seats.occupant(seat).is_none_or(|occupant| occupant.is_bot));
        let seat = empty.ok_or(Error::Limit("seats"))?;
        self.act(|world| players::join(world, seat, player, data)).map(|()| seat)
    }

    /// Empties a seat, and despawns its player's entity.
    pub fn leave(&mut self, seat: Seat) -> Result {
        self.act(|world| players::leave(world, seat))
    }

    /// Says that a seat's player has lost the link, or has it again, as a server would.
    pub fn set_away(&mut self, seat: Seat, is_away: bool) -> Result {
        players::set_away(self, seat, is_away)
    }

    /// Gives a script new source: `dispose` runs with [`Reason::Reload`](crate::Reason::Reload), state is kept by field name,
    /// disabled instances are enabled, and `init` runs. A script that does not load changes nothing.
    pub fn reload_script(&mut self, name: &str, source: impl AsRef<[u8]>) -> Result<(), FileError> {
        let code = Game::script_code(name, source.as_ref())?;
        self.act(|world| reload::reload(world, &[(name.into(), code)].into()))
    }

    /// The same for a Rust behavior, which becomes one of its [variants](crate::GameBuilder::variant).
    /// The one that the game was built with is `""`.
    pub fn reload_linked(&mut self, name: &str, variant: &str) -> Result<(), FileError> {
        self.act(|world| {
            reload::reload(world, &[(name.into(), Code::Linked(variant.into()))].into())
        })
    }
}
