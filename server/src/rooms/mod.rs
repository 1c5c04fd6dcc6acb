//! The running rooms. Each has a thread, so one that is slow, stuck or crashing holds up no other.

mod attendance;
mod backend_requests;
mod handle;
mod lifecycle;
mod load;
mod runner;
mod supervisor;

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
pub(crate) use attendance::Attendance;
pub(crate) use backend_requests::{BackendAnswer, BackendRequest, Taken};
pub(crate) use handle::{JoinRequest, RoomHandle, RoomMessage};
use lifecycle::Beginning;
pub(crate) use load::Load;
pub(crate) use supervisor::supervise;
use tickseal::Cause;
use tickseal_netcode::wire::{Dismissal, MatchInfo, ServerCause};
use tickseal_storage::{Abort, Disposal};

use crate::limits::Subscriber;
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

/// Who wants a room opened.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Opener {
    /// A player, by joining it. A host has no address.
    Player(Option<Subscriber>),
    Backend,
    /// Agones, which has promised the room to a backend already.
    Allocation,
}

/// Why a room ends.
pub(crate) struct Ending {
    /// The word for it in the match's last event.
    pub reason: &'static str,
    /// What its clients are told.
    pub dismissal: Dismissal,
}

impl Ending {
    fn new(reason: &'static str, cause: Cause, detail: impl Into<String>) -> Self {
        Ending { reason, dismissal: cause.because(detail) }
    }

    pub fn closed() -> Self {
        Ending::new("closed", Cause::RoomEnded, "an operator closed the room")
    }

    /// For a room that could not start with the settings or the save that it was opened with.
    pub fn refused(problem: &str) -> Self {
        Ending::new("refused", Cause::RoomEnded, problem)
    }
}

/// Tells a client to wait, because its room is on its way through a restart.
pub(crate) fn restarting() -> Dismissal {
    Cause::Recovering.because("the server is restarting")
}

/// Gives the room called `name`, after opening it if need be. A new one ends unless a player joins in time.
pub(crate) fn open(
    server: &Arc<ServerState>,
    name: &str,
    opener: Opener,
) -> Result<Arc<RoomHandle>, Dismissal> {
    open_with(server, name, opener, None)
}

/// Like [`open`], with a message that a new room reads before its first tick.
pub(crate) fn open_with(
    server: &Arc<ServerState>,
    name: &str,
    opener: Opener,
    message: Option<RoomMessage>,
) -> Result<Arc<RoomHandle>, Dismissal> {
    let mut rooms = lock(&server.rooms.0);
    if let Some(room) = rooms.get(name) {
        message.map(|message| room.send(message));
        return Ok(room.clone());
    }
    let config = &server.config;
    check_count(server, rooms.len())?;
    let (address, timeout_seconds) = match opener {
        Opener::Player(address) => (address, config.empty_room_seconds),
        Opener::Backend | Opener::Allocation => (None, config.unjoined_room_seconds),
    };
    let rooms_of_address =
        rooms.values().filter(|room| address.is_some() && room.opened_from == address).count();
    if address.is_some() && rooms_of_address >= config.rooms_per_address() {
        let detail =
            format!("this address is at its limit of {} rooms", config.rooms_per_address());
        return Err(Cause::Busy.because(detail));
    }
    if opener != Opener::Allocation {
        server.load.admit_room(server, rooms_of_address)?;
    }
    let room = Arc::new(RoomHandle::new(server, name, new_match(), address));
    message.map(|message| room.send(message));
    lifecycle::spawn(server, &room, Beginning::New { timeout_seconds })
        .map_err(|error| Cause::Busy.because(format!("the server cannot start a room: {error}")))?;
    rooms.insert(name.into(), room.clone());
    Ok(room)
}

/// Why no room could open now, if none could.
pub(crate) fn check_space(server: &ServerState) -> Result<(), Dismissal> {
    check_count(server, server.rooms.count())?;
    match server.load.has_space_for_rooms(server, 0.0) {
        true => Ok(()),
        false => Err(Cause::Busy.because("the server is at its capacity")),
    }
}

fn check_count(server: &ServerState, rooms: usize) -> Result<(), Dismissal> {
    let most = server.config.max_rooms;
    if server.is_draining() || server.retiring.load(Relaxed) {
        Err(Cause::Busy.because("the server is shutting down, and opens no more rooms"))
    } else if rooms >= most {
        Err(Cause::Busy.because(format!("the server is at its limit of {most} rooms")))
    } else {
        Ok(())
    }
}

fn new_match() -> MatchInfo {
    MatchInfo { id: random_bytes(), seed: u64::from_le_bytes(random_bytes()) }
}

/// Tells the backend, through the outbox, that a room which it was promised did not open.
pub(crate) fn report_refusal(server: &ServerState, name: &str, detail: String) {
    server.data.storage.end(
        new_match(),
        name,
        Abort { reason: "refused", detail },
        Disposal::Remove,
    );
}

/// Starts a thread for each room that was running when the last server on this data stopped.
pub(crate) fn recover_all(server: &Arc<ServerState>) -> Result<()> {
    let mut rooms = lock(&server.rooms.0);
    for unfinished in server.data.storage.unfinished_matches()? {
        let header = &unfinished.header;
        let room = Arc::new(RoomHandle::new(server, &header.room, header.info, None));
        room.set_recovering(true);
        // The newest match of a name comes first, so an older one has ended, marked or not.
        let is_listed = !unfinished.has_ended && !rooms.contains_key(&header.room);
        if is_listed {
            rooms.insert(header.room.clone(), room.clone());
        }
        lifecycle::spawn(
            server,
            &room,
            Beginning::Recovered { header: unfinished.header.into(), is_listed },
        )?;
    }
    Ok(())
}

/// Ends a room, once, from its own thread or from the supervisor's.
fn end(
    server: &ServerState,
    room: &RoomHandle,
    Ending { reason, dismissal }: Ending,
    disposal: Disposal,
) {
    if !room.close(&dismissal) {
        return;
    }
    lock(&server.ended_matches).note(room.info, dismissal.clone());
    let (name, tick, detail) = (room.name.as_str(), room.status().tick, dismissal.detail);
    if dismissal.cause == Cause::RoomFailed {
        tracing::error!(room = name, tick, detail, "a room failed");
        server.metrics.rooms_failed.inc();
    } else {
        tracing::info!(room = name, tick, detail, "a room ended");
    }
    // Before the room goes from the list, since a stopping server waits on that list.
    server.data.storage.end(room.info, name, Abort { reason, detail }, disposal);
    unlist(server, room);
}

fn fail(server: &ServerState, room: &RoomHandle, detail: String) {
    let (reason, disposal) = match room.is_recovering() {
        true => (Abort::UNRECOVERABLE, Disposal::SetAside),
        false => (Abort::FAILED, Disposal::Remove),
    };
    end(server, room, Ending::new(reason, Cause::RoomFailed, detail), disposal);
}

/// Stops a room, and leaves its match on the disk for the next start.
fn keep(server: &ServerState, room: &RoomHandle) {
    if room.close(&restarting()) {
        tracing::info!(
            room = room.name,
            tick = room.status().tick,
            "a room is kept for the next start"
        );
        unlist(server, room);
    }
}

fn unlist(server: &ServerState, room: &RoomHandle) {
    let mut rooms = lock(&server.rooms.0);
    if rooms.get(&room.name).is_some_and(|listed| listed.info == room.info) {
        rooms.remove(&room.name);
    }
}
