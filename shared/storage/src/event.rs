//! Outbox events, and their ids.

use serde::{Deserialize, Serialize};
use serde_json::json;
use tickseal_netcode::wire::MatchInfo;
use tickseal_world::engine::{WorldDetails, xxh3_64};
use tickseal_world::{Event, Outcome, Tick, World};

pub(crate) const FORMAT: u32 = 1;
const ABORTED: &str = "match:aborted";

/// A confirmed event. As JSON, it is the body of the webhook.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OutboxEvent {
    /// The version of this layout.
    pub format: u32,
    /// It never names another event. It is `MATCH-TICK-INDEX`, the same on every machine and after a
    /// restart. It has a fourth part in `match:aborted`, and once a match has gone on from a damaged log.
    pub id: String,
    /// The match's random id.
    pub match_id: String,
    /// The room's name.
    pub room: String,
    /// The tick on which it was delivered.
    pub tick: Tick,
    /// Its place among all of that tick's events.
    pub index: u32,
    /// Its name.
    pub name: String,
    /// Its fields.
    pub payload: serde_json::Value,
}

/// The events of the tick that `world` has just run.
pub fn outbox_events(world: &World, room: &str, info: MatchInfo) -> Vec<OutboxEvent> {
    let tick = world.tick();
    let event = |(index, name, payload): (u32, &str, tickseal_world::Value)| OutboxEvent {
        format: FORMAT,
        id: format!("{}-{tick}-{index}", info.id_text()),
        match_id: info.id_text(),
        room: room.into(),
        tick,
        index,
        name: name.into(),
        payload: serde_json::to_value(payload).unwrap_or_default(),
    };
    world.outbox_events().map(event).collect()
}

pub(crate) fn is_outcome(event: &OutboxEvent) -> bool {
    event.name == Outcome::NAME
}

/// Whether it is the last event of a room that failed while it ran.
pub(crate) fn is_failure(event: &OutboxEvent) -> bool {
    event.name == ABORTED && event.payload["reason"] == Abort::FAILED
}

/// Why a room has ended. It becomes the match's last event, unless the game had ended the match.
#[derive(Clone, Debug)]
pub struct Abort {
    /// One word, for a program.
    pub reason: &'static str,
    /// The same for a person.
    pub detail: String,
}

impl Abort {
    /// The reason of a room that failed while it ran. Its log ends where its last event says.
    pub const FAILED: &str = "failed";
    /// The reason of a room that did not come back after a restart.
    pub const UNRECOVERABLE: &str = "unrecoverable";

    /// It comes on the tick after the match's last.
    pub(crate) fn event(&self, room: &str, info: MatchInfo, last_tick: Tick) -> OutboxEvent {
        let payload = json!({"tick": last_tick, "reason": self.reason, "detail": self.detail});
        let tick = last_tick + 1;
        // No replay has this event, so its id comes from its contents.
        let hash = xxh3_64(format!("{room}{payload}").as_bytes());
        OutboxEvent {
            format: FORMAT,
            id: format!("{}-{tick}-0-{hash:016x}", info.id_text()),
            match_id: info.id_text(),
            room: room.into(),
            tick,
            index: 0,
            name: ABORTED.into(),
            payload,
        }
    }
}

/// Where a match has gone on from a damaged log.
///
/// The ticks that were lost are played again, and may come out otherwise. Their old events may have
/// been delivered, so the new ones get a random number in their ids.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Epochs {
    format: u32,
    /// Each with the last tick before it, in order.
    epochs: Vec<(Tick, u64)>,
}

impl Epochs {
    pub fn is_empty(&self) -> bool {
        self.epochs.is_empty()
    }

    pub fn begin_after(&mut self, tick: Tick, number: u64) {
        self.format = FORMAT;
        self.epochs.retain(|(after, _)| *after < tick);
        self.epochs.push((tick, number));
    }

    pub fn events_of(&self, world: &World, room: &str, info: MatchInfo) -> Vec<OutboxEvent> {
        let mut events = outbox_events(world, room, info);
        if let Some((_, number)) = self.epochs.iter().rfind(|(after, _)| *after < world.tick()) {
            events.iter_mut().for_each(|event| event.id = format!("{}-{number:016x}", event.id));
        }
        events
    }
}
