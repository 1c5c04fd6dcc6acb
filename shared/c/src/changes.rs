//! What a frame has changed, as an array of flat records.

// The header's first comment says what every pointer must be.
#![allow(clippy::missing_safety_doc)]

use std::ffi::{CString, c_char};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use serde_json::json;
use tickseal::{Change, Client, EntityId, EventStatus, Facade, FeedEvent, Origin, Value};

use crate::arguments::output;
use crate::handles::{TicksealClient, call_on};
use crate::result::{TicksealResult, c_text};

/// What a change is, and so which of its fields mean something. Skip a kind that you do not know.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TicksealChangeKind {
    /// Show `node`, for `entity` of `seat`. `name` is the entity's class, and `text` the name of its mesh.
    NodeShown = 0,
    /// Hide `node`. Its number may come again, for another entity.
    NodeHidden = 1,
    /// Start the clip `name` on `entity`, by `volume`, `is_looping` and `offset_seconds`. `key` names this playing of it.
    SoundStarted = 2,
    /// Stop the sound with this `key`, if it still plays.
    SoundStopped = 3,
    /// The event `name` of `tick` has a new `status`. It came from `entity` or `seat`, went to `target`, and `text` is its
    /// payload as JSON. Start effects when `is_first`. It has the same `key` each time.
    Event = 4,
    /// The client has skipped from `tick` to `last_tick`, and the events between are not told.
    Gap = 5,
    /// Something that is worth a line in a log. `name` is its kind, such as `reconnected` or `hook`, and `text` says it in words.
    Notice = 6,
}

/// How sure an event is.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TicksealEventStatus {
    /// It happened on a predicted tick. Exactly one of the others follows.
    Predicted = 0,
    /// It is final.
    Confirmed = 1,
    /// It was predicted, and did not happen.
    Cancelled = 2,
    /// It was predicted, and this client cannot learn whether it happened.
    Unknown = 3,
}

/// One thing to do to the scene, the audio or the interface. Its kind says which fields it uses.
///
/// A `seat` of -1 and an entity of 0 mean none. No text is null.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct TicksealChange {
    pub kind: TicksealChangeKind,
    pub status: TicksealEventStatus,
    pub node: u32,
    pub seat: i32,
    pub entity: u64,
    pub target: u64,
    pub key: u64,
    pub tick: u64,
    pub last_tick: u64,
    pub offset_seconds: f64,
    pub volume: f32,
    pub is_first: bool,
    pub is_looping: bool,
    pub name: *const c_char,
    pub text: *const c_char,
}

impl TicksealChange {
    fn of(kind: TicksealChangeKind) -> Self {
        TicksealChange {
            kind,
            status: TicksealEventStatus::Confirmed,
            node: 0,
            seat: -1,
            entity: 0,
            target: 0,
            key: 0,
            tick: 0,
            last_tick: 0,
            offset_seconds: 0.0,
            volume: 0.0,
            is_first: false,
            is_looping: false,
            name: c"".as_ptr(),
            text: c"".as_ptr(),
        }
    }
}

#[derive(Default)]
pub(crate) struct FrameChanges {
    records: Vec<TicksealChange>,
    texts: Vec<CString>,
}

// SAFETY: the records point only at constants, and into `texts`, which moves with them.
unsafe impl Send for FrameChanges {}

fn key_of(id: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(id)
}

impl FrameChanges {
    pub fn gather(&mut self, facade: &mut Facade) {
        self.records.clear();
        self.texts.clear();
        for change in facade.client().views().changes() {
            let record = self.record(change, facade.client());
            self.records.extend(record);
        }
        for notice in facade.take_notices() {
            if let [Some(Value::Text(kind)), Some(Value::Text(message))] =
                ["kind", "message"].map(|field| notice.get(field))
            {
                let record = self.with_texts(TicksealChangeKind::Notice, kind, message);
                self.records.push(record);
            }
        }
    }

    fn with_texts(&mut self, kind: TicksealChangeKind, name: &str, text: &str) -> TicksealChange {
        let [name, text] = [name, text].map(|text| {
            self.texts.push(c_text(text));
            self.texts[self.texts.len() - 1].as_ptr()
        });
        TicksealChange { name, text, ..TicksealChange::of(kind) }
    }

    fn record(&mut self, change: &Change, client: &Client) -> Option<TicksealChange> {
        use TicksealChangeKind as Kind;
        Some(match change {
            Change::NodeShown(id) => {
                let (node, world) = client.views().node(*id).zip(client.predicted())?;
                let seat = world.seat_of(node.entity()).ok().flatten();
                let class = world.name(node.entity()).unwrap_or_default();
                TicksealChange {
                    node: id.index() as u32,
                    entity: node.entity().number(),
                    seat: seat.map_or(-1, |seat| seat.0.into()),
                    ..self.with_texts(Kind::NodeShown, class, node.mesh_name())
                }
            }
            Change::NodeHidden(id) => {
                TicksealChange { node: id.index() as u32, ..TicksealChange::of(Kind::NodeHidden) }
            }
            Change::SoundStarted(voice) => TicksealChange {
                key: key_of(voice.id),
                entity: voice.entity.number(),
                volume: voice.volume,
                is_looping: voice.looping,
                offset_seconds: voice.offset.as_secs_f64(),
                ..self.with_texts(Kind::SoundStarted, &voice.clip, "")
            },
            Change::SoundStopped(id) => {
                TicksealChange { key: key_of(id), ..TicksealChange::of(Kind::SoundStopped) }
            }
            Change::Event(event) => {
                self.event(event, &tickseal_view::payload_of(event, client.confirmed()?.game()))
            }
            Change::Gap { first, last, .. } => {
                TicksealChange { tick: first.0, last_tick: last.0, ..TicksealChange::of(Kind::Gap) }
            }
            Change::Failed(entity, error) => TicksealChange {
                entity: entity.number(),
                ..self.with_texts(Kind::Notice, "failed", &error.to_string())
            },
            _ => return None,
        })
    }

    fn event(&mut self, event: &FeedEvent, payload: &Value) -> TicksealChange {
        TicksealChange {
            status: match event.status {
                EventStatus::Predicted => TicksealEventStatus::Predicted,
                EventStatus::Confirmed => TicksealEventStatus::Confirmed,
                EventStatus::Cancelled => TicksealEventStatus::Cancelled,
                _ => TicksealEventStatus::Unknown,
            },
            seat: if let Origin::Seat(seat) = event.origin { seat.0.into() } else { -1 },
            entity: if let Origin::Entity(entity) = event.origin { entity.number() } else { 0 },
            target: event.target.map_or(0, EntityId::number),
            key: key_of(event.key),
            tick: event.tick.0,
            is_first: event.is_first,
            ..self.with_texts(TicksealChangeKind::Event, &event.name, &json!(payload).to_string())
        }
    }
}

/// Gives what the last frame has changed, in order. The array and its texts last until the next frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_changes(
    client: TicksealClient,
    changes: *mut *const TicksealChange,
    count: *mut usize,
) -> TicksealResult {
    call_on(client, |client| {
        let changes = unsafe { output(changes, "changes") }?;
        let count = unsafe { output(count, "count") }?;
        changes.write(client.changes.records.as_ptr());
        count.write(client.changes.records.len());
        Ok(())
    })
}
