//! The running rooms. Each has a thread, so one that is slow, stuck or crashing holds up no other.

mod backend_requests;
mod handle;
mod load;
mod runner;
mod supervisor;

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
pub(crate) use backend_requests::{BackendAnswer, BackendRequest, Taken};
pub(crate) use handle::{JoinRequest, RoomHandle, RoomMessage};
pub(crate) use load::Load;
use runner::Beginning;
pub(crate) use supervisor::supervise;
use tickseal::Cause;
use tickseal_netcode::wire::{Dismissal, MatchInfo, ServerCause};

use crate::lock;
use crate::shell::random_bytes;
use crate::state::ServerState;

/// How long a stopping server waits for clients whose links are cut.
pub(crate) const ABSENT_CLIENT_WAIT: Duration = Duration::from_secs(8);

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
/// joins within `timeout_seconds`.
pub(crate) fn open(
    server: &Arc<ServerState>,
    name: &str,
    timeout_seconds: u32,
) -> Result<Arc<RoomHandle>, Dismissal> {
    open_with(server, name, timeout_seconds, None)
}

/// Like [`open`], with a message that a new room reads before its first tick.
pub(crate) fn open_with(
    server: &Arc<ServerState>,
    name: &str,
    timeout_seconds: u32,
    message: Option<RoomMessage>,
) -> Result<Arc<RoomHandle>, Dismissal> {
    let mut rooms = lock(&server.rooms.0);
    if let Some(room) = rooms.get(name) {
        message.map(|message| room.send(message));
        return Ok(room.clone());
    }
    if server.is_draining() || server.retiring.load(Relaxed) {
        return Err(Cause::Busy.because("the server is shutting down, and opens no more rooms"));
    }
    if rooms.len() >= server.config.max_rooms {
        return Err(Cause::Busy
            .because(format!("the server is at its limit of {} rooms", server.config.max_rooms)));
    }
    server.load.admit_room(server)?;
    let info = MatchInfo { id: random_bytes(), seed: u64::from_le_bytes(random_bytes()) };
    let room = Arc::new(RoomHandle::new(server, name, info));
    message.map(|message| room.send(message));
    runner::spawn(server, &room, Beginning::New { timeout_seconds })
        .map_err(|error| Cause::Busy.because(format!("the server cannot start a room: {error}")))?;
    rooms.insert(name.into(), room.clone());
    Ok(room)
}

/// Starts a thread for each room that was running when the last server on this data stopped.
pub(crate) fn recover_all(server: &Arc<ServerState>) -> Result<()> {
    let mut rooms = lock(&server.rooms.0);
    for header in server.storage.unfinished_matches()? {
        let room = Arc::new(RoomHandle::new(server, &header.room, header.info));
        // The newest match of a name comes first, so an older one has ended, marked or not.
        if server.storage.has_ended(header.info) || rooms.contains_key(&header.room) {
            runner::spawn(server, &room, Beginning::Ended)?;
        } else {
            runner::spawn(server, &room, Beginning::Recovered)?;
            rooms.insert(header.room, room);
        }
    }
    Ok(())
}

/// Ends a room, once, from its own thread or from the supervisor's. `store` deals with its files.
fn end(server: &ServerState, room: &RoomHandle, dismissal: &Dismissal, store: impl FnOnce()) {
    if !room.close(dismissal) {
        return;
    }
    lock(&server.ended_matches).note(room.info, dismissal.clone());
    let (name, tick, detail) = (room.name.as_str(), room.status().tick, dismissal.detail.as_str());
    if dismissal.cause == Cause::RoomFailed {
        tracing::error!(room = name, tick, detail, "a room failed");
        server.metrics.rooms_failed.inc();
    } else {
        tracing::info!(room = name, tick, detail, "a room ended");
    }
    // Before the room goes from the list, since a stopping server waits on that list.
    store();
    let mut rooms = lock(&server.rooms.0);
    if rooms.get(name).is_some_and(|listed| listed.info == room.info) {
        rooms.remove(name);
    }
}
