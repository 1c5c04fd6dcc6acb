//! State machines: one kind that is a behavior, and one that is a plain value.

use crate::{Behavior, Ctx, Error, Op, Result, State, Value};

/// A behavior that is a state machine. `#[machine(field)]` implements it.
pub trait Machine: Behavior {
    /// The enum of its states.
    type Mode: State + Copy + PartialEq;

    #[doc(hidden)]
    fn mode(&mut self) -> &mut Self::Mode;
    #[doc(hidden)]
    fn row(mode: Self::Mode) -> Row<Self>;
}

type RowHook<B, A> = fn(&mut Ctx<'_, B>, A) -> Result;

/// What a machine does in one of its states.
pub struct Row<B: Machine> {
    enter: RowHook<B, B::Mode>,
    exit: RowHook<B, B::Mode>,
    update: RowHook<B, f32>,
}

impl<B: Machine> Default for Row<B> {
    fn default() -> Self {
        Row { enter: |_, _| Ok(()), exit: |_, _| Ok(()), update: |_, _| Ok(()) }
    }
}

impl<B: Machine> Row<B> {
    /// A state in which nothing happens.
    pub fn new() -> Self {
        Row::default()
    }

    /// Runs on a transition into the state, and is given the state before.
    pub fn enter(self, enter: fn(&mut Ctx<'_, B>, B::Mode) -> Result) -> Self {
        Row { enter, ..self }
    }

    /// Runs on a transition out of the state, and is given the state to come.
    pub fn exit(self, exit: fn(&mut Ctx<'_, B>, B::Mode) -> Result) -> Self {
        Row { exit, ..self }
    }

    /// Runs every tick in the state, and is given `dt`.
    pub fn update(self, update: fn(&mut Ctx<'_, B>, f32) -> Result) -> Self {
        Row { update, ..self }
    }
}

/// A machine's one operation.
#[derive(State)]
pub struct TransitionTo<M>(pub M);

impl<M: State> Op for TransitionTo<M> {
    const NAME: &'static str = "transition_to";
    type Output = ();
}

impl<M: State> TransitionTo<M> {
    /// A transition to the state called `name`. An unknown name is an error.
    pub fn named(name: &str) -> Result<Self> {
        let mut mode = M::default();
        let named = mode.assign(&Value::Text(name.into()));
        named.map_err(|error| Error::Unknown(error.message.into()))?;
        Ok(TransitionTo(mode))
    }
}

impl<B: Machine> Ctx<'_, B> {
    /// Runs `exit`, changes the state, and runs `enter`. Does nothing if already in `mode`.
    pub fn transition_to(&mut self, mode: B::Mode) -> Result {
        let id = self.id();
        self.nest(|world| world.calls.enter_call(id, world.game.settings.call_depth))?;
        let outcome = transition(self, TransitionTo(mode));
        self.nest(|world| world.calls.callees.pop());
        outcome
    }
}

/// The update of a machine: that of the state which it is in.
#[inline]
pub fn update_machine<B: Machine>(ctx: &mut Ctx<'_, B>, dt: f32) -> Result {
    (B::row(*ctx.state().mode()).update)(ctx, dt)
}

/// The operation of a machine.
pub fn transition<B: Machine>(
    ctx: &mut Ctx<'_, B>,
    TransitionTo(to): TransitionTo<B::Mode>,
) -> Result {
    let from = *ctx.state().mode();
    if from == to {
        return Ok(());
    }
    (B::row(from).exit)(ctx, to)?;
    *ctx.state().mode() = to;
    (B::row(to).enter)(ctx, from)
}

/// A small machine that needs no entity, and can be kept in state.
#[derive(State, Clone, Copy, Debug, PartialEq)]
pub struct StateMachine<M> {
    current: M,
    ticks: u64,
}

/// A change of state, for the caller to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transition<M> {
    /// The state that was left.
    pub from: M,
    /// The state that was entered.
    pub to: M,
}

impl<M: Copy + PartialEq> StateMachine<M> {
    /// A machine that starts in `initial`.
    pub fn new(initial: M) -> Self {
        StateMachine { current: initial, ticks: 0 }
    }

    /// The state that it is in.
    pub fn current(&self) -> M {
        self.current
    }

    /// The calls of [`update`](Self::update) since it entered that state.
    pub fn ticks_in_state(&self) -> u64 {
        self.ticks
    }

    /// Changes the state. Gives `None`, and changes nothing, if it is already in `to`.
    pub fn transition_to(&mut self, to: M) -> Option<Transition<M>> {
        let from = self.current;
        (from != to).then(|| {
            *self = StateMachine::new(to);
            Transition { from, to }
        })
    }

    /// Counts a tick, and moves to what `next` answers for the state and the ticks spent in it.
    pub fn update(&mut self, next: impl FnOnce(M, u64) -> M) -> Option<Transition<M>> {
        self.ticks += 1;
        self.transition_to(next(self.current, self.ticks))
    }
}
