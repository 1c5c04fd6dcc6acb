//! Tells the app of each event once when it is predicted, and once when its fate is known.

use std::collections::BTreeMap;

use tickseal::__private::{from_bytes, xxh3_64_with_seed};
use tickseal::{EntityId, Event, Origin, Tick, Value, World};

use crate::Change;

/// Names an event by its emitter, tick, name and ordinal. It holds when a rollback shifts entity ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EventKey(Tick, u64, u32);

/// How sure an event is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventStatus {
    /// It happened on a predicted tick. `Confirmed` or `Cancelled` will follow.
    Predicted,
    /// It is final.
    Confirmed,
    /// It was predicted, and did not happen.
    Cancelled,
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
    /// The tick on which it was delivered.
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

#[derive(Default)]
pub(crate) struct Feed {
    pub confirmed_only: bool,
    /// An event stays here until its tick is confirmed, even if a rollback drops it, since a later
    /// one may bring it back.
    undecided: BTreeMap<EventKey, FeedEvent>,
}

impl Feed {
    pub fn hear(&mut self, world: &World, changes: &mut Vec<Change>) {
        let (tick, is_predicted) = (world.tick(), world.is_predicted());
        if is_predicted && self.confirmed_only {
            return;
        }
        let mut ordinals = BTreeMap::new();
        for event in world.events() {
            let source = xxh3_64_with_seed(event.name().as_bytes(), event.source_key());
            let key = EventKey(
                tick,
                source,
                *ordinals.entry(source).and_modify(|n| *n += 1).or_default(),
            );
            if is_predicted && self.undecided.contains_key(&key) {
                continue;
            }
            let heard = FeedEvent {
                key,
                status: if is_predicted { EventStatus::Predicted } else { EventStatus::Confirmed },
                is_first: self.undecided.remove(&key).is_none(),
                tick,
                name: event.name().into(),
                origin: event.origin(),
                target: event.target(),
                value: event.value(),
                payload: (!event.is_untyped()).then(|| event.payload().to_vec()),
            };
            if is_predicted {
                self.undecided.insert(key, heard.clone());
            }
            changes.push(Change::Event(heard));
        }
        if !is_predicted {
            self.cancel_through(tick, changes);
        }
    }

    pub fn cancel_through(&mut self, tick: Tick, changes: &mut Vec<Change>) {
        for (_, event) in self.undecided.extract_if(..EventKey(tick + 1, 0, 0), |_, _| true) {
            changes.push(Change::Event(FeedEvent {
                status: EventStatus::Cancelled,
                is_first: false,
                ..event
            }));
        }
    }
}
