//! The outbox: confirmed events on their way to a game's backend, each at least once.

mod sender;
mod webhook;

use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex};

pub(crate) use sender::OutboxSender;
use serde::{Deserialize, Serialize};
use tickseal::{Tick, World};
use tickseal_netcode::wire::MatchInfo;
use tickseal_world::engine::WorldDetails;
pub(crate) use webhook::Webhook;

use crate::lock;
use crate::storage::write_durably;

const FORMAT: u32 = 1;

/// Takes the events that a game lists with [`GameBuilder::outbox`](tickseal::GameBuilder::outbox).
///
/// It is called on a thread of its own, once an event's tick is safe on the disk. After an error
/// or a restart an event comes again, so drop the [`id`](OutboxEvent::id)s that you have seen.
pub trait Outbox: Send + 'static {
    /// Hands over one event. `Ok` means that it need never come again.
    fn deliver(&mut self, event: &OutboxEvent) -> Result<(), Box<dyn std::error::Error>>;
}

impl<F: FnMut(&OutboxEvent) -> Result<(), Box<dyn std::error::Error>> + Send + 'static> Outbox
    for F
{
    fn deliver(&mut self, event: &OutboxEvent) -> Result<(), Box<dyn std::error::Error>> {
        self(event)
    }
}

/// A confirmed event. As JSON, it is the body of the webhook.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OutboxEvent {
    /// The version of this layout.
    pub format: u32,
    /// `MATCH-TICK-INDEX`, the same on every machine and after a restart.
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

/// Reading a world's outbox events.
#[easy_ext::ext(OutboxEventsOf)]
impl OutboxEvent {
    /// Those of the tick that `world` has just run.
    pub fn all_of(world: &World, room: &str, info: MatchInfo) -> Vec<OutboxEvent> {
        let tick = world.tick();
        let event = |(index, name, payload): (u32, &str, tickseal::Value)| OutboxEvent {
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
}

/// The folder in which events wait, a file each, until they have been delivered.
#[derive(Clone)]
pub(crate) struct Spool {
    pub folder: PathBuf,
    /// Counts what was put, and wakes the sender.
    arrivals: Arc<(Mutex<u64>, Condvar)>,
}

impl Spool {
    pub fn new(folder: PathBuf) -> Self {
        Spool { folder, arrivals: Arc::default() }
    }

    pub fn put(&self, event: &OutboxEvent) -> anyhow::Result<()> {
        // The names of a match's events sort in their order.
        let name = format!("{}-{:012}-{:06}.json", event.match_id, event.tick.0, event.index);
        write_durably(&self.folder.join(name), |mut file| {
            Ok(std::io::Write::write_all(&mut file, &serde_json::to_vec(event)?)?)
        })?;
        self.ring();
        Ok(())
    }

    fn ring(&self) {
        *lock(&self.arrivals.0) += 1;
        self.arrivals.1.notify_all();
    }
}
