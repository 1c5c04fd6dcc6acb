//! What a behavior and an operation are, and the traits that check their use when compiling.

use std::any::{Any, TypeId};
use std::fmt;
use std::marker::PhantomData;

use crate::state::{AssignError, DecodeError, Reader, Schema};
use crate::{EntityId, Error, Result, State, Value};

/// A piece of game logic. The type is its slice of an entity's state.
///
/// Implement it with [`#[behavior]`](macro@crate::behavior).
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a behavior",
    note = "add `#[behavior] impl {Self} {{}}`"
)]
pub trait Behavior: State {
    /// Its name in levels and reports.
    const NAME: &'static str;
    /// Whether it runs on confirmed ticks alone.
    const CONFIRMED_ONLY: bool;
    /// Its read-only settings for each instance.
    type Props: State;

    #[doc(hidden)]
    const OPS: &'static [OpId<'static>];
    #[doc(hidden)]
    const REQUIRES: &'static [&'static [OpId<'static>]];
    #[doc(hidden)]
    const PHASE: UpdatePhase;
    #[doc(hidden)]
    const ON_FAILURE: OnFailure;
    /// Adds its hooks to a declaration, whose type is erased because that names the world.
    #[doc(hidden)]
    fn declare(declaration: &mut dyn Any);
}

/// A call that one behavior makes on another. Declare one with [`op!`](crate::op).
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an operation",
    note = "declare it with `op!(pub {Self}(u32) -> bool = \"its_name\");`"
)]
pub trait Op: State {
    /// Its name, which no other operation of a class may share.
    const NAME: &'static str;
    /// What the call answers.
    type Output: State;
}

/// Declares an operation: its type, what it answers, and its name.
///
/// `op!(pub Draw(u32) -> u32 = "draw");` has one argument, `op!(pub Fire = "fire");` has none and
/// answers nothing, and `op!(pub Aim { yaw: f32, pitch: f32 } = "aim");` has named ones.
#[macro_export]
macro_rules! op {
    ($(#[$meta:meta])* $vis:vis $name:ident $(($($item:ty),* $(,)?))?
     $({ $($(#[$doc:meta])* $field:ident: $type:ty),* $(,)? })? $(-> $output:ty)? = $text:literal) => {
        $crate::__message!($(#[$meta])* $vis $name $(($($item),*))? $({ $($(#[$doc])* $field: $type),* })?);
        impl $crate::Op for $name {
            const NAME: &'static str = $text;
            #[allow(unused_parens)]
            type Output = ($($output)?);
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __message {
    ($(#[$meta:meta])* $vis:vis $name:ident $(($($item:ty),*))?) => {
        #[derive($crate::State)]
        $(#[$meta])*
        $vis struct $name $(($(pub $item),*))?;
    };
    ($(#[$meta:meta])* $vis:vis $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty),* }) => {
        #[derive($crate::State)]
        $(#[$meta])*
        $vis struct $name { $($(#[$doc])* pub $field: $type),* }
    };
}

/// What an event handler wants done with the event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flow {
    /// The entity's later behaviors hear it too.
    Continue,
    /// No later behavior of this entity hears it. Other entities still do.
    Consume,
}

impl From<()> for Flow {
    fn from((): ()) -> Self {
        Flow::Continue
    }
}

/// Why `dispose` runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The behavior is being detached, or its entity or the whole level is going.
    Detach,
    /// The behavior is about to get other code. Its state stays, and `init` follows.
    Reload,
}

/// Lets a hook go on after it calls a confirmed-only behavior on a predicted tick.
pub trait IfConfirmed<T> {
    /// Turns [`Error::Unconfirmed`] into `Ok(None)`.
    fn if_confirmed(self) -> Result<Option<T>>;
}

impl<T> IfConfirmed<T> for Result<T> {
    fn if_confirmed(self) -> Result<Option<T>> {
        match self {
            Err(Error::Unconfirmed) => Ok(None),
            other => other.map(Some),
        }
    }
}

/// An operation, in a form that constants can compare.
#[derive(Clone, Copy)]
pub struct OpId<'n> {
    pub(crate) name: &'n str,
    /// A script's has none.
    pub(crate) type_id: Option<TypeId>,
}

impl OpId<'_> {
    /// The id of `O`.
    pub const fn of<O: Op>() -> Self {
        OpId { name: O::NAME, type_id: Some(TypeId::of::<O>()) }
    }
}

/// When in a tick a behavior's update runs.
#[derive(State, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum UpdatePhase {
    Early,
    #[default]
    Normal,
    Late,
}

impl UpdatePhase {
    pub(crate) const ALL: [UpdatePhase; 3] =
        [UpdatePhase::Early, UpdatePhase::Normal, UpdatePhase::Late];
}

/// What a behavior's failure does, beside disabling the instance.
#[derive(State, Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub enum OnFailure {
    #[default]
    Disable,
    Despawn,
    EndMatch,
}

/// The behavior runs on confirmed ticks alone.
#[diagnostic::on_unimplemented(
    message = "the behavior `{Self}` is not confirmed-only, so it may not change the level, end the match or handle secrets",
    note = "a prediction could be wrong, and none of these can be taken back: use `#[behavior(confirmed_only)]`"
)]
pub trait ConfirmedOnly {}

/// The behavior has a method for `O`.
#[diagnostic::on_unimplemented(
    message = "the behavior `{Self}` has no method for the operation `{O}`",
    note = "add `#[op] fn name(ctx: &mut Ctx<Self>, op: {O}) -> Result<…>` to its `#[behavior]` block"
)]
pub trait Exposes<O> {}

/// The behavior may call `O` on its siblings. `Via` tells apart the ways to declare that.
#[diagnostic::on_unimplemented(
    message = "the behavior `{Self}` calls the operation `{O}` but does not require it",
    note = "to call a sibling, add `requires({O})` to its `#[behavior(…)]`",
    note = "to call another entity, `narrow` it and use `call_on`"
)]
pub trait Requires<O, Via> {}

/// The behavior may use the shared field `F`.
#[diagnostic::on_unimplemented(
    message = "the behavior `{Self}` may not write `{F}`",
    note = "to share a field with siblings, add `shared({F})` to the `#[behavior(…)]` of each",
    note = "another behavior's state is read-only: `narrow` to it and `read` it, or call its operations"
)]
pub trait Shares<F> {}

// Given a single implementation, the compiler infers the operation from it and reports
// "mismatched types" in place of the messages above.
pub enum Decoy<const N: u8> {}

macro_rules! decoys {
    ($($number:literal)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<B> Exposes<Decoy<$number>> for B {}
        #[diagnostic::do_not_recommend]
        impl<B> Requires<Decoy<$number>, Decoy<$number>> for B {}
    )*};
}

decoys!(0 1);

/// Compiles only if `B` has a method for `O`.
pub const fn assert_exposes<B: Exposes<O>, O>() {}

/// A handle that has been narrowed to the behavior `B`.
#[diagnostic::on_unimplemented(
    message = "this needs a `Has<{B}>`, and `{Self}` is not one",
    note = "narrow the entity first: `if let Some(handle) = ctx.narrow::<{B}>(id)? {{ … }}`"
)]
pub trait Narrowed<B>: Copy {
    /// The handle itself.
    fn handle(self) -> Has<B>;
}

#[diagnostic::do_not_recommend]
impl<B> Narrowed<B> for Has<B> {
    fn handle(self) -> Has<B> {
        self
    }
}

/// A handle to an entity that is known to have the behavior `B`. It can be kept in state.
///
/// If the behavior has been detached since, using it gives [`Error::Despawned`].
pub struct Has<B>(pub(crate) EntityId, PhantomData<fn() -> B>);

impl<B> Has<B> {
    pub(crate) fn new(id: EntityId) -> Self {
        Has(id, PhantomData)
    }

    /// The entity.
    pub fn id(self) -> EntityId {
        self.0
    }
}

impl<B> Clone for Has<B> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<B> Copy for Has<B> {}

impl<B> Default for Has<B> {
    fn default() -> Self {
        Has::new(EntityId::default())
    }
}

impl<B> PartialEq for Has<B> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<B> Eq for Has<B> {}

impl<B> fmt::Debug for Has<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Has({})", self.0)
    }
}

impl<B: Behavior> State for Has<B> {
    const TYPE_NAME: &'static str = "Has";

    fn copy_from(&mut self, other: &Self) {
        *self = *other;
    }

    fn write(&self, out: &mut Vec<u8>) {
        self.0.write(out);
    }

    fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        self.0.read(input)
    }

    fn describe(&self) -> Value {
        self.0.describe()
    }

    fn assign(&mut self, value: &Value) -> Result<(), AssignError> {
        self.0.assign(value)
    }

    fn schema(schema: &mut Schema) {
        schema.member(B::NAME, EntityId::schema);
    }
}
