//! The context's timers.

use crate::event::{Payload, check_event_name};
use crate::run::timers::{self, Repeat};
use crate::state::to_bytes;
use crate::timers::Action;
use crate::{Behavior, Ctx, Event, Op, Result, TimerId, Value};

impl<B: Behavior> Ctx<'_, B> {
    /// Calls an operation of this behavior, or else of a sibling, `ticks` ticks from now. It runs
    /// before that tick's updates. With 0 ticks, as with 1, that is the next tick.
    ///
    /// The timer is state. It waits while the world is held or the entity is frozen, and goes when this
    /// behavior does. If the operation fails, that disables it as a failure in any hook does.
    pub fn call_after<O: Op>(&mut self, ticks: u32, op: O) -> Result<TimerId> {
        self.start_call(ticks, Repeat::Never, O::NAME, &op.describe())
    }

    /// Like [`call_after`](Self::call_after), again every `ticks` ticks until it is cancelled.
    pub fn call_every<O: Op>(&mut self, ticks: u32, op: O) -> Result<TimerId> {
        self.start_call(ticks, Repeat::Always, O::NAME, &op.describe())
    }

    /// Emits an event for everyone, who hear it `ticks` ticks from now. The timer is like that of
    /// [`call_after`](Self::call_after).
    pub fn emit_after<E: Event>(&mut self, ticks: u32, event: E) -> Result<TimerId> {
        self.start_emit(ticks, Repeat::Never, &event)
    }

    /// Like [`emit_after`](Self::emit_after), again every `ticks` ticks until it is cancelled.
    pub fn emit_every<E: Event>(&mut self, ticks: u32, event: E) -> Result<TimerId> {
        self.start_emit(ticks, Repeat::Always, &event)
    }

    /// Stops a timer. Gives false if it had fired or was stopped already.
    pub fn cancel(&mut self, timer: TimerId) -> bool {
        self.change().timers.cancel(timer)
    }

    /// In how many ticks of play a timer fires, if it is waiting.
    pub fn ticks_left(&self, timer: TimerId) -> Option<u32> {
        self.look().ticks_left(timer)
    }

    pub(super) fn start_call(
        &mut self,
        ticks: u32,
        repeat: Repeat,
        op: &str,
        argument: &Value,
    ) -> Result<TimerId> {
        let (site, world) = (self.site, self.change());
        let action = timers::call(world, site, op, argument)?;
        timers::start(world, site, ticks, repeat, action)
    }

    fn start_emit<E: Event>(&mut self, ticks: u32, repeat: Repeat, event: &E) -> Result<TimerId> {
        check_event_name(E::NAME)?;
        let (site, world) = (self.site, self.change());
        world.game.emitted_types.note::<E>(E::NAME);
        let payload = Payload { typed: Some(to_bytes(event)), value: event.describe() };
        timers::start(world, site, ticks, repeat, Action::Emit { name: E::NAME.into(), payload })
    }
}
