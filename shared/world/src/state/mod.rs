//! The `State` trait: what a value must offer to live in the world.

mod assign;
mod bytes;
mod collections;
mod digest;
mod dynamic;
mod random;
mod scalars;
mod schema;
mod shared_map;
mod value;

pub use assign::{AssignError, assign_fields, assign_items, assign_variant};
pub(crate) use assign::{is_lenient, leniently};
pub use bytes::{DecodeError, Reader, from_bytes, to_bytes, write_additions, write_varint};
pub(crate) use digest::digest;
pub use dynamic::MAX_VALUE_DEPTH;
pub use dynamic::TidyValue;
pub use random::Random;
pub(crate) use scalars::f32_bytes;
pub use schema::Schema;
pub(crate) use shared_map::SharedMap;
pub use value::{Value, describe_fields};

/// A value that is copied, saved, hashed and compared in the same way on every machine.
///
/// Implement it with `#[derive(State)]`; its methods are not public API. Fields may be `bool`,
/// sized integers, floats, `String`, `Option`, `Vec`, `VecDeque`, `Box`, arrays, tuples,
/// `BTreeMap`, `BTreeSet`, Tickseal's handles and math types, and other derived types. Do not
/// nest lists and boxes more than 100 deep, or a save may not be restored.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be kept in state",
    label = "not the same on every machine, or not derived",
    note = "for a type of your own, add `#[derive(State)]`",
    note = "use `BTreeMap` for `HashMap`, `BTreeSet` for `HashSet`, `u32` or `u64` for `usize`, \
            `Tick` for `Instant`, and a plain field for `Cell` or `RefCell`"
)]
pub trait State: Default + Send + Sync + 'static {
    #[doc(hidden)]
    const TYPE_NAME: &'static str;

    /// The fields that `sim_version` 1 did not have, in one of the engine's own types.
    #[doc(hidden)]
    const ADDED_FIELDS: &'static [&'static str] = &[];

    /// Becomes equal to `other`, reusing memory.
    #[doc(hidden)]
    fn copy_from(&mut self, other: &Self);

    /// Appends the bytes that are both saved and hashed.
    #[doc(hidden)]
    fn write(&self, out: &mut Vec<u8>);

    #[doc(hidden)]
    fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError>;

    #[doc(hidden)]
    fn describe(&self) -> Value;

    /// Overwrites the parts that `value` names.
    #[doc(hidden)]
    fn assign(&mut self, value: &Value) -> Result<(), AssignError>;

    #[doc(hidden)]
    fn schema(schema: &mut Schema);

    /// Folds in a later input, keeping any button that was down in either.
    #[doc(hidden)]
    fn merge(&mut self, newer: &Self) {
        self.copy_from(newer);
    }

    /// Becomes seeded noise, for the input of a bot.
    #[doc(hidden)]
    fn scramble(&mut self, _random: &mut Random) {}
}

pub(crate) fn duplicate<T: State>(value: &T) -> T {
    let mut copy = T::default();
    copy.copy_from(value);
    copy
}
