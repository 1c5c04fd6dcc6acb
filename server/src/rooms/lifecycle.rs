//! A room's thread: it makes or recovers the room, runs it, and ends it whatever goes wrong.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tickseal::{Cause, Game, Tick, World};
use tickseal_netcode::records::Header;
use tickseal_netcode::room::{Room, RoomSettings};
use tickseal_storage::{Disposal, RecoveryError, RecoveryHost};
use tickseal_world::engine::{GameRevisions, SecretKey, StartWorld};

use super::runner::{Runner, Stop};
use super::supervisor::Thread;
use super::{Ending, RoomHandle, end, fail, keep};
use crate::shell::random_bytes;
use crate::state::ServerState;
use crate::{lock, unix_seconds};

const RETRY_DISK_EVERY: Duration = Duration::from_millis(250);
/// A log that the disk has failed to give for this long is set aside.
const MAX_DISK_TROUBLE: Duration = Duration::from_secs(60);
const MAX_TURN_WAIT: Duration = Duration::from_secs(60);

pub(super) enum Beginning {
    New {
        timeout_seconds: u32,
    },
    /// One that is not listed was over when the last server stopped, but may still owe events and its replay.
    Recovered {
        header: Box<Header>,
        is_listed: bool,
    },
}

pub(super) fn spawn(
    server: &Arc<ServerState>,
    handle: &Arc<RoomHandle>,
    beginning: Beginning,
) -> std::io::Result<()> {
    let (server, handle) = (server.clone(), handle.clone());
    let thread = std::thread::Builder::new().name("tickseal-room".into()).stack_size(8 << 20);
    thread.spawn(move || run_room(&server, &handle, &beginning)).map(drop)
}

fn run_room(server: &ServerState, handle: &RoomHandle, beginning: &Beginning) {
    handle.thread.get_or_init(Thread::current);
    let outcome = catch_unwind(AssertUnwindSafe(|| match beginning {
        Beginning::New { timeout_seconds } => create(server, handle, *timeout_seconds)?.run(),
        Beginning::Recovered { header, is_listed } => {
            recover_and_run(server, handle, header, *is_listed)
        }
    }));
    match outcome.unwrap_or_else(|_| Err(anyhow!("it crashed"))) {
        Ok(Stop::Kept) => keep(server, handle),
        Ok(Stop::Ended(ending)) => end(server, handle, ending, Disposal::Remove),
        Err(error) => fail(server, handle, format!("the room has failed: {error:#}")),
    }
}

fn new_room(server: &ServerState, handle: &RoomHandle, game: &Game) -> Result<Room> {
    let settings =
        RoomSettings { secret_key: SecretKey(random_bytes()), ..server.config.room_settings() };
    let world = World::watched(game, handle.info.seed, handle.watch.clone())
        .context("its level does not start")?;
    let mut room = Room::new(world, handle.info, settings, server.now());
    let jobs = server.snapshot_jobs.clone();
    room.set_snapshot_runner(move |job| drop(jobs.send(job)));
    Ok(room)
}

fn create<'r>(
    server: &'r ServerState,
    handle: &'r RoomHandle,
    timeout_seconds: u32,
) -> Result<Runner<'r>> {
    let header = Header::new(&server.game, handle.info, &handle.name, unix_seconds());
    let log = server.data.storage.create_log(&header).inspect_err(|_| server.data.note_unusable());
    let log = log.context("its log cannot be written")?;
    tracing::info!(room = handle.name, match_id = handle.info.id_text(), "a room opened");
    let game = lock(&server.newest_game).clone();
    Ok(Runner::new(server, handle, new_room(server, handle, &game)?, log, Tick(0), timeout_seconds))
}

fn recover_and_run(
    server: &ServerState,
    handle: &RoomHandle,
    header: &Header,
    is_listed: bool,
) -> Result<Stop> {
    let mut has_warned = false;
    let deadline = server.now() + MAX_DISK_TROUBLE;
    let recovered = loop {
        match server.data.storage.recover(header, &mut Recoverer { server, handle, turn: None }) {
            Ok(recovered) => break recovered,
            Err(RecoveryError::Disk(error))
                if error.kind() != std::io::ErrorKind::NotFound && server.now() < deadline =>
            {
                if !std::mem::replace(&mut has_warned, true) {
                    tracing::error!(room = handle.name, %error, "a room cannot be recovered yet, and is tried again");
                }
                if server.is_draining() {
                    return Ok(Stop::Kept);
                }
                handle.heartbeat.fetch_add(1, Relaxed);
                std::thread::sleep(RETRY_DISK_EVERY);
            }
            Err(error) => return Err(error).context("it cannot be recovered"),
        }
    };
    // First, or the lobby could give a newcomer the name, and so the seat, of a player who is coming back.
    lock(&handle.attendance).note(&recovered.room, &[], server.now());
    handle.set_recovering(false);
    let (tick, checkpoint) = (recovered.room.world().tick().0, recovered.started_from.0);
    tracing::info!(room = handle.name, tick, checkpoint, "a room was recovered");
    if recovered.has_ended || !is_listed {
        return Ok(Stop::Ended(Ending::new(
            "interrupted",
            Cause::RoomEnded,
            "it was over before the restart",
        )));
    }
    let timeout_seconds = match recovered.room.world().can_be_configured() {
        // Its backend has opened it, and its first player is still to come.
        true => server.config.unjoined_room_seconds,
        false => server.config.empty_room_seconds,
    };
    Runner::new(
        server,
        handle,
        recovered.room,
        recovered.log,
        recovered.started_from,
        timeout_seconds,
    )
    .run()
}

struct Recoverer<'r> {
    server: &'r ServerState,
    handle: &'r RoomHandle,
    turn: Option<MutexGuard<'static, ()>>,
}

impl RecoveryHost for Recoverer<'_> {
    fn new_room(&mut self, header: &Header) -> Result<Room, String> {
        let newest = lock(&self.server.newest_game).clone();
        let game = newest.adopt(&header.identity, "its log", "this server")?;
        new_room(self.server, self.handle, &game).map_err(|error| format!("{error:#}"))
    }

    fn now(&mut self) -> Duration {
        self.handle.heartbeat.fetch_add(1, Relaxed);
        self.server.now()
    }

    fn run_alone(&mut self) {
        // It is the process that dies, so this is for all of its servers.
        static SUSPECT_RUNS: Mutex<()> = Mutex::new(());
        // One that is stuck never gives up its turn, but has not killed the process either.
        let deadline = self.now() + MAX_TURN_WAIT;
        while self.turn.is_none() && self.now() < deadline {
            match SUSPECT_RUNS.try_lock() {
                Ok(turn) => self.turn = Some(turn),
                Err(TryLockError::Poisoned(turn)) => self.turn = Some(turn.into_inner()),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
            }
        }
    }
}
