//! Turns events into the bytes that the queue holds.

use crate::event::{Header, Payload, check_event_name};
use crate::events::Priority;
use crate::state::{from_bytes, to_bytes};
use crate::{EntityId, Error, Event, Game, Origin, Result, Value, World};

/// All of an event but its payload.
#[derive(Clone, Copy)]
struct Envelope<'n> {
    priority: Priority,
    origin: Origin,
    target: Option<EntityId>,
    name: &'n str,
}

pub(crate) fn event<E: Event>(
    world: &mut World,
    origin: Origin,
    target: Option<EntityId>,
    event: &E,
) -> Result {
    world.game.emitted_types.note::<E>(E::NAME);
    check_event_name(E::NAME)?;
    target.map_or(Ok(()), |target| world.entities.must_live(target))?;
    let envelope = Envelope { priority: Priority::Game, origin, target, name: E::NAME };
    enqueue(world, envelope, Some(|out: &mut _| event.write(out)), || event.describe())
}

/// Queues one of the world's own events.
pub(crate) fn notice<E: Event>(world: &mut World, event: &E) {
    notice_with(world, Priority::Notice, event);
}

pub(crate) fn notice_with<E: Event>(world: &mut World, priority: Priority, event: &E) {
    world.game.emitted_types.note::<E>(E::NAME);
    let envelope = Envelope { priority, origin: Origin::Server, target: None, name: E::NAME };
    enqueue(world, envelope, Some(|out: &mut _| event.write(out)), || event.describe()).ok();
}

/// Queues a script's event. If the game has a type of that name, a mistake is the sender's.
pub(crate) fn value(
    world: &mut World,
    origin: Origin,
    target: Option<EntityId>,
    name: &str,
    payload: &Value,
) -> Result {
    check_event_name(name)?;
    target.map_or(Ok(()), |target| world.entities.must_live(target))?;
    enqueue_value(world, Envelope { priority: Priority::Game, origin, target, name }, payload)
}

pub(crate) fn command(world: &mut World, origin: Origin, name: &str, payload: &[u8]) {
    let game = world.game().clone();
    let envelope = Envelope { priority: Priority::Command, origin, target: None, name };
    let is_typed =
        game.listed.commands.contains_key(name) || game.listed.backend_commands.contains_key(name);
    let queued = if is_typed || !game.has_scripts {
        let value =
            || game.event_type(name).map(|known| known.value_of(payload)).unwrap_or_default();
        enqueue(world, envelope, Some(|out: &mut Vec<u8>| out.extend(payload)), value)
    } else {
        enqueue_value(world, envelope, &from_bytes(payload).unwrap_or_default())
    };
    queued.ok();
}

/// Checks the payload of a script's event, as queuing it would, and keeps it for later.
pub(crate) fn prepare(game: &Game, name: &str, payload: &Value) -> Result<Payload> {
    let Some(known) = game.event_type(name) else {
        return Ok(Payload { typed: None, value: payload.clone() });
    };
    let bytes = known.bytes_from(payload).map_err(Error::invalid)?;
    Ok(Payload { value: known.value_of(&bytes), typed: Some(bytes) })
}

pub(crate) fn prepared(
    world: &mut World,
    priority: Priority,
    origin: Origin,
    target: Option<EntityId>,
    name: &str,
    payload: &Payload,
) -> Result {
    let typed = payload.typed.as_ref().map(|bytes| move |out: &mut Vec<u8>| out.extend(bytes));
    enqueue(world, Envelope { priority, origin, target, name }, typed, || payload.value.clone())
}

fn enqueue_value(world: &mut World, envelope: Envelope<'_>, payload: &Value) -> Result {
    let game = world.game().clone();
    let Some(known) = game.event_type(envelope.name) else {
        return enqueue(world, envelope, None::<fn(&mut _)>, || payload.clone());
    };
    let bytes = known.bytes_from(payload).map_err(Error::invalid)?;
    enqueue(world, envelope, Some(|out: &mut Vec<u8>| out.extend(&bytes)), || {
        known.value_of(&bytes)
    })
}

fn enqueue(
    world: &mut World,
    Envelope { priority, origin, target, name }: Envelope<'_>,
    typed: Option<impl FnOnce(&mut Vec<u8>)>,
    value: impl FnOnce() -> Value,
) -> Result {
    let source_key = match origin {
        Origin::Server => 0,
        Origin::Seat(seat) => 1 + u64::from(seat.0),
        Origin::Entity(id) => world.entities.last_key_of(id),
    };
    let value =
        if world.game().has_scripts || typed.is_none() { to_bytes(&value()) } else { Vec::new() };
    let header = Header {
        origin,
        target,
        source_key,
        value_bytes: value.len() as u32,
        is_untyped: typed.is_none(),
    };
    world.events.push(priority, header, name, |out| {
        typed.into_iter().for_each(|write| write(out));
        out.extend(value);
    })
}
