//! Tells the app of each event once when it is predicted, and once when its fate is known.

use tickseal::{AnyEvent, EntityId, Event, Game, Origin, Tick, Value, World};
use tickseal_netcode::observer::LastTick;
use tickseal_world::engine::{GameRules, RawEvent, from_bytes, xxh3_64_with_seed};

use crate::Change;
use crate::occurrences::{Key, MAX_MOVE_TICKS, Occurrences, Pending};

/// Names an event on this client. It holds when a rollback shifts entity ids, or moves the event by up to 8 ticks.
/// An event that has moved must have the same emitter, name, target and payload, apart from its floats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EventKey(Key);

/// How sure an event is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventStatus {
    /// It happened on a predicted tick. Exactly one of the other statuses will follow.
    Predicted,
    /// It is final.
    Confirmed,
    /// It was predicted, and did not happen in this client's match. When that ends, as by a kick,
    /// all that was predicted past its last tick is cancelled.
    Cancelled,
    /// It was predicted, and this client cannot learn whether it happened: the client has skipped a
    /// [gap](Change::Gap) there, or has stopped without getting its last ticks.
    Unknown,
}

/// An event, as the app hears it.
#[derive(Clone, Debug, PartialEq)]
pub struct FeedEvent {
    /// The same each time that this event is heard.
    pub key: EventKey,
    /// How sure it is.
    pub status: EventStatus,
    /// Whether this is the first that the app hears of it. Start effects when it is.
    pub is_first: bool,
    /// The tick on which it was delivered. That of a confirmed event is the final one.
    pub tick: Tick,
    /// Its name.
    pub name: String,
    /// Who emitted it.
    pub origin: Origin,
    /// The one entity that it was sent to, if it was not sent to all.
    pub target: Option<EntityId>,
    /// Its payload as plain data, in a game with scripts.
    pub value: Value,
    /// A script's event may have no other form.
    payload: Option<Vec<u8>>,
}

impl FeedEvent {
    /// Its payload, if it is an `E`. That of a confirmed event is the final one.
    pub fn get<E: Event>(&self) -> Option<E> {
        match &self.payload {
            _ if self.name != E::NAME => None,
            Some(bytes) => from_bytes(bytes).ok(),
            None => self.value.to().ok(),
        }
    }
}

/// An event's payload as plain data, also in a game with no scripts.
pub fn payload_of(event: &FeedEvent, game: &Game) -> Value {
    match &event.payload {
        Some(bytes) if event.value == Value::None => game.describe_event(&event.name, bytes),
        _ => event.value.clone(),
    }
}

struct Prediction {
    event: FeedEvent,
    /// It may be on a tick that this client never runs, so its absence from the others proves nothing.
    may_have_happened: bool,
}

#[derive(Default)]
pub(crate) struct Feed {
    pub confirmed_only: bool,
    /// An event stays here even if a rollback drops it, since a later one may bring it back.
    predictions: Occurrences<Prediction>,
    /// The newest tick whose events are all known.
    confirmed: Option<Tick>,
}

impl Feed {
    pub fn hear(&mut self, world: &World, changes: &mut Vec<Change>) {
        let (tick, is_predicted) = (world.tick(), world.is_predicted());
        if is_predicted && self.confirmed_only {
            return;
        }
        self.predictions.begin_tick(tick, is_predicted);
        for event in world.events() {
            let (key, is_first) = self.predictions.hear(
                xxh3_64_with_seed(event.name().as_bytes(), event.source_key()),
                |known| is_alike(&known.event, event, world.game()),
                |key| Prediction {
                    event: heard(world, event, key, true),
                    may_have_happened: false,
                },
            );
            if is_first || !is_predicted {
                changes.push(Change::Event(heard(world, event, key, is_first)));
            }
        }
        if !is_predicted {
            self.confirmed = Some(tick);
            resolve(self.predictions.end_confirmed_tick(), changes);
        }
    }

    /// The confirmed world goes on from a snapshot of `tick`.
    pub fn restart(&mut self, tick: Tick, changes: &mut Vec<Change>) {
        let Some(before) = self.confirmed.replace(tick).filter(|&before| before < tick) else {
            return;
        };
        changes.push(Change::Gap { first: before + 1, last: tick });
        for pending in self.predictions.pending_mut() {
            pending.details.may_have_happened |= pending.tick <= tick + MAX_MOVE_TICKS;
        }
        resolve(self.predictions.take_if(|pending| pending.tick <= tick), changes);
    }

    /// No tick follows.
    pub fn stop(&mut self, last_tick: LastTick, changes: &mut Vec<Change>) {
        for pending in self.predictions.pending_mut() {
            pending.details.may_have_happened |= last_tick == LastTick::Missed;
        }
        resolve(self.predictions.take_if(|_| true), changes);
    }
}

/// An event that moves takes its floats along, such as a position. Anything else says what happened.
fn is_alike(known: &FeedEvent, event: AnyEvent<'_>, game: &Game) -> bool {
    known.target == event.target()
        && match &known.payload {
            Some(bytes) if bytes == event.payload() => true,
            Some(bytes) => {
                let [ours, theirs] =
                    [bytes, event.payload()].map(|bytes| game.describe_event(&known.name, bytes));
                ours != Value::None && differ_only_in_floats(&ours, &theirs)
            }
            None => differ_only_in_floats(&known.value, &event.value()),
        }
}

fn differ_only_in_floats(ours: &Value, theirs: &Value) -> bool {
    match (ours, theirs) {
        (Value::Float(_), Value::Float(_)) | (Value::Vector(_), Value::Vector(_)) => true,
        (Value::List(ours), Value::List(theirs)) => {
            ours.len() == theirs.len()
                && ours.iter().zip(theirs).all(|(ours, theirs)| differ_only_in_floats(ours, theirs))
        }
        (Value::Fields(ours), Value::Fields(theirs)) => {
            ours.len() == theirs.len()
                && ours.iter().zip(theirs).all(|(ours, theirs)| {
                    ours.0 == theirs.0 && differ_only_in_floats(&ours.1, &theirs.1)
                })
        }
        _ => ours == theirs,
    }
}

fn heard(world: &World, event: AnyEvent<'_>, key: Key, is_first: bool) -> FeedEvent {
    FeedEvent {
        key: EventKey(key),
        status: if world.is_predicted() { EventStatus::Predicted } else { EventStatus::Confirmed },
        is_first,
        tick: world.tick(),
        name: event.name().into(),
        origin: event.origin(),
        target: event.target(),
        value: event.value(),
        payload: (!event.is_untyped()).then(|| event.payload().to_vec()),
    }
}

/// Tells the app of predictions that no confirmed tick has had.
fn resolve(unconfirmed: Vec<Pending<Prediction>>, changes: &mut Vec<Change>) {
    changes.extend(unconfirmed.into_iter().map(|Pending { details, .. }| {
        let status =
            if details.may_have_happened { EventStatus::Unknown } else { EventStatus::Cancelled };
        Change::Event(FeedEvent { status, is_first: false, ..details.event })
    }));
}
