//! The running rooms. Each has a thread, so one that is slow, stuck or crashing holds up no other.

mod errands;
mod handle;
mod load;
mod runner;
mod supervisor;

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use anyhow::Result;
pub(crate) use errands::{Done, Errand, Taken};
pub(crate) use handle::{Joiner, Mail, RoomHandle};
pub(crate) use load::Load;
use runner::Beginning;
pub(crate) use supervisor::supervise;
use tickseal::Cause;
use tickseal_netcode::wire::{Dismissal, MatchInfo};

use crate::hub::Hub;
use crate::lock;
use crate::shell::random_bytes;

#[derive(Default)]
pub(crate) struct Rooms(Mutex<BTreeMap<String, Arc<RoomHandle>>>);

impl Rooms {
    pub fn get(&self, name: &str) -> Option<Arc<RoomHandle>> {
        lock(&self.0).get(name).cloned()
    }

    /// In the order of their names.
    pub fn all(&self) -> Vec<Arc<RoomHandle>> {
        lock(&self.0).values().cloned().collect()
    }

    pub fn count(&self) -> usize {
        lock(&self.0).len()
    }
}

/// Gives the room called `name`, after opening it if need be. A new one ends unless a player
/// joins within `patience_seconds`.
pub(crate) fn open(
    hub: &Arc<Hub>,
    name: &str,
    patience_seconds: u32,
) -> Result<Arc<RoomHandle>, Dismissal> {
    open_with(hub, name, patience_seconds, None)
}

/// Like [`open`], with mail that a new room reads before its first tick.
pub(crate) fn open_with(
    hub: &Arc<Hub>,
    name: &str,
    patience_seconds: u32,
    mail: Option<Mail>,
) -> Result<Arc<RoomHandle>, Dismissal> {
    let mut rooms = lock(&hub.rooms.0);
    if let Some(room) = rooms.get(name) {
        mail.map(|mail| room.post(mail));
        return Ok(room.clone());
    }
    if hub.is_draining() || hub.retiring.load(Relaxed) {
        return Err(Cause::Busy.because("the server is shutting down, and opens no more rooms"));
    }
    if rooms.len() >= hub.config.max_rooms {
        return Err(Cause::Busy
            .because(format!("the server is at its limit of {} rooms", hub.config.max_rooms)));
    }
    hub.load.admit_room(hub)?;
    let info = MatchInfo { id: random_bytes(), seed: u64::from_le_bytes(random_bytes()) };
    let room = Arc::new(RoomHandle::new(hub, name, info));
    mail.map(|mail| room.post(mail));
    runner::spawn(hub, &room, Beginning::New { patience_seconds })
        .map_err(|error| Cause::Busy.because(format!("the server cannot start a room: {error}")))?;
    rooms.insert(name.into(), room.clone());
    Ok(room)
}

/// Starts a thread for each room that was running when the last server on this data stopped.
pub(crate) fn recover_all(hub: &Arc<Hub>) -> Result<()> {
    let mut rooms = lock(&hub.rooms.0);
    for header in hub.storage.unfinished_matches()? {
        let room = Arc::new(RoomHandle::new(hub, &header.room, header.info));
        // The newest match of a name comes first, so an older one has ended, marked or not.
        if hub.storage.has_ended(header.info) || rooms.contains_key(&header.room) {
            runner::spawn(hub, &room, Beginning::Ended)?;
        } else {
            runner::spawn(hub, &room, Beginning::Recovered)?;
            rooms.insert(header.room, room);
        }
    }
    Ok(())
}

/// Ends a room, once, from its own thread or from the supervisor's. `store` deals with its files.
fn end(hub: &Hub, room: &RoomHandle, dismissal: &Dismissal, store: impl FnOnce()) {
    if !room.close(dismissal) {
        return;
    }
    let (name, tick, detail) = (room.name.as_str(), room.status().tick, dismissal.detail.as_str());
    if dismissal.cause == Cause::RoomFailed {
        tracing::error!(room = name, tick, detail, "a room failed");
        hub.metrics.rooms_failed.inc();
    } else {
        tracing::info!(room = name, tick, detail, "a room ended");
    }
    // Before the room goes from the list, since a stopping server waits on that list.
    store();
    let mut rooms = lock(&hub.rooms.0);
    if rooms.get(name).is_some_and(|listed| listed.info == room.info) {
        rooms.remove(name);
    }
}
