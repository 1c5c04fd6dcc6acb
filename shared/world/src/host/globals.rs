//! The state that belongs to no entity, in the order that saves and checksums have it.

use crate::state::{DecodeError, Reader};
use crate::{State, Value, World};

/// Leaves counters so far from their end that none can overflow.
const MAX_COUNT: u64 = 1 << 48;

/// Runs `$body` on each part. One that is a single field has its name, and the others name their own fields.
macro_rules! each_part {
    ($world:ident, [$($borrow:tt)+], |$name:pat_param, $part:ident| $body:expr) => {
        each_part!(@ $name, $part, $body;
            None, $($borrow)+ $world.clock;
            Some("random"), $($borrow)+ $world.random;
            Some("last_id"), $($borrow)+ $world.entities.last_id;
            None, $($borrow)+ $world.seats;
            None, $($borrow)+ $world.holds;
            Some("spawn_counts"), $($borrow)+ $world.entities.spawn_counts;
            None, $($borrow)+ $world.start;
            None, $($borrow)+ $world.freezes;
            None, $($borrow)+ $world.failures;
            None, $($borrow)+ $world.progress;
        )
    };
    (@ $name:pat_param, $part:ident, $body:expr; $($label:expr, $place:expr;)*) => {{
        $(let ($name, $part): (Option<&str>, _) = ($label, $place); $body;)*
    }};
}

pub(super) fn write(world: &World, out: &mut Vec<u8>) {
    each_part!(world, [&], |_, part| part.write(out));
    world.events.waiting.write(out);
}

pub(super) fn read(world: &mut World, input: &mut Reader<'_>) -> Result<(), DecodeError> {
    each_part!(world, [&mut], |_, part| part.read(input)?);
    world.events.waiting.read(input)?;
    check(world)
}

pub(super) fn check(world: &World) -> Result<(), DecodeError> {
    let counters = [world.clock.tick.0, world.clock.played_ticks, world.entities.last_id];
    let is_sound = counters.iter().all(|&counter| counter < MAX_COUNT)
        && world.clock.is_sound()
        && world.seats.is_sound()
        && world.progress.is_within(world.game.levels.len())
        && world.events.waiting.is_whole();
    is_sound.then_some(()).ok_or(DecodeError::Invalid("clock, seat, level or event"))
}

/// Without the events.
pub(super) fn describe(world: &World) -> Value {
    let mut fields = Vec::new();
    each_part!(world, [&], |name, part| match name {
        Some(name) => fields.push((name.to_owned(), part.describe())),
        None => fields.extend_from_slice(part.describe().fields()),
    });
    Value::Fields(fields)
}
