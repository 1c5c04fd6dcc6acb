//! A room's thread. Each tick it reads its messages, seals, logs, and only then sends.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tickseal::{Cause, Game, TICKS_PER_SECOND, Tick, World};
use tickseal_netcode::duration_of;
use tickseal_netcode::records::Header;
use tickseal_netcode::room::{Output, Room, RoomEvent, RoomSettings, RoomStats};
use tickseal_netcode::wire::{Dismissal, ServerCause};
use tickseal_quic::SendBatch;
use tickseal_world::engine::{GameRevisions, StartWorld};

use super::backend_requests::BackendRequests;
use super::handle::Status;
use super::{ABSENT_CLIENT_WAIT, RoomHandle, RoomMessage, end, supervisor::Thread};
use crate::outbox::OutboxEventsOf;
use crate::state::ServerState;
use crate::storage::RoomLog;
use crate::{OutboxEvent, lock, unix_seconds};

/// While the server drains, how long a room waits for players who have all lost their links.
const DRAINING_TIMEOUT_SECONDS: u32 = 3;

pub(super) enum Beginning {
    New {
        timeout_seconds: u32,
    },
    Recovered,
    /// It was over when the last server stopped, but may still owe outbox events and its replay.
    Ended,
}

fn ticks(seconds: u32) -> u64 {
    u64::from(seconds) * u64::from(TICKS_PER_SECOND)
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
    let mut is_recovering = !matches!(beginning, Beginning::New { .. });
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        let mut runner = match *beginning {
            Beginning::New { timeout_seconds } => Runner::create(server, handle, timeout_seconds)?,
            Beginning::Recovered | Beginning::Ended => {
                Runner::recover(server, handle).context("it cannot be recovered")?
            }
        };
        is_recovering = false;
        if matches!(beginning, Beginning::Ended) {
            Ok(Cause::RoomEnded.because("it was over before the restart"))
        } else {
            runner.run()
        }
    }));
    let outcome = outcome.unwrap_or_else(|_| Err(anyhow!("it crashed")));
    let is_disk_trouble = outcome.as_ref().is_err_and(|error| error.is::<std::io::Error>());
    let dismissal = match outcome {
        Ok(dismissal) => dismissal,
        Err(error) => Cause::RoomFailed.because(format!("the room has failed: {error:#}")),
    };
    end(server, handle, &dismissal, || match is_recovering {
        // That may pass, so the log stays for the next start.
        true if is_disk_trouble => {}
        true => server.storage.set_aside(handle.info),
        false => server.storage.finish(handle.info),
    });
}

struct Runner<'r> {
    server: &'r ServerState,
    handle: &'r RoomHandle,
    room: Room,
    log: RoomLog,
    /// The tick at which it ends unless a player has a seat by then.
    empty_deadline: Tick,
    last_linked_at: Tick,
    counted: RoomStats,
    backend_requests: BackendRequests,
    batch: SendBatch,
}

fn new_room(server: &ServerState, handle: &RoomHandle, game: &Game) -> Result<Room> {
    let config = &server.config;
    let settings = RoomSettings {
        seats: config.seats,
        spectators: config.spectators,
        spectator_delay_ticks: ticks(config.spectator_delay_seconds),
        seat_grace_ticks: ticks(config.seat_grace_seconds),
        commands_per_second: config.commands_per_second,
    };
    let world = World::watched(game, handle.info.seed, handle.watch.clone())
        .context("its level does not start")?;
    Ok(Room::new(world, handle.info, settings, server.now()))
}

impl<'r> Runner<'r> {
    fn new(
        server: &'r ServerState,
        handle: &'r RoomHandle,
        room: Room,
        log: RoomLog,
        timeout_seconds: u32,
    ) -> Self {
        let now = room.world().tick();
        let empty_deadline = now + ticks(timeout_seconds.max(1));
        Runner {
            server,
            handle,
            room,
            log,
            empty_deadline,
            last_linked_at: now,
            counted: RoomStats::default(),
            backend_requests: BackendRequests::default(),
            batch: SendBatch::default(),
        }
    }

    fn create(
        server: &'r ServerState,
        handle: &'r RoomHandle,
        timeout_seconds: u32,
    ) -> Result<Self> {
        let header = Header::new(&server.game, handle.info, &handle.name, unix_seconds());
        let log = server.storage.create_log(&header).context("its log cannot be written")?;
        tracing::info!(room = handle.name, match_id = handle.info.id_text(), "a room opened");
        let game = lock(&server.newest_game).clone();
        Ok(Runner::new(server, handle, new_room(server, handle, &game)?, log, timeout_seconds))
    }

    fn recover(server: &'r ServerState, handle: &'r RoomHandle) -> Result<Self> {
        let (mut recovery, header) = server.storage.reopen_log(handle.info)?;
        let newest = lock(&server.newest_game).clone();
        let game =
            newest.adopt(&header.identity, "its log", "this server").map_err(anyhow::Error::msg)?;
        let mut room = new_room(server, handle, &game)?;
        while let Some(entry) = recovery.next_entry()? {
            room.recall(entry, server.now()).map_err(anyhow::Error::msg)?;
            recovery.release(OutboxEvent::all_of(room.world(), &handle.name, handle.info));
            handle.heartbeat.fetch_add(1, Relaxed);
        }
        // These were reported when they first happened.
        room.take_events();
        tracing::info!(room = handle.name, tick = room.world().tick().0, "a room was recovered");
        Ok(Runner::new(server, handle, room, recovery.finish()?, server.config.empty_room_seconds))
    }

    /// Gives why the room ended.
    fn run(&mut self) -> Result<Dismissal> {
        let mut messages = Vec::new();
        loop {
            let due = self.room.next_seal();
            std::thread::sleep(due.saturating_sub(self.server.now()));
            let started = self.server.now();
            self.handle.take_messages(&mut messages);
            let is_closed =
                messages.drain(..).fold(false, |is_closed, message| self.read(message) | is_closed);
            self.tick(started)?;
            self.account(due, started);
            self.backend_requests.answer_those_done(&self.room, &self.log);
            let closed = is_closed.then(|| Cause::RoomEnded.because("an operator closed the room"));
            if let Some(dismissal) = closed.or(self.room.ending()).or(self.reason_to_end()) {
                self.room.end(&dismissal);
                lock(&self.server.ended_matches).note_departed(&self.room);
                self.flush();
                return Ok(dismissal);
            }
        }
    }

    /// Gives whether the message closes the room.
    fn read(&mut self, message: RoomMessage) -> bool {
        match message {
            RoomMessage::Join(link, request) => match &request.refusal_if_new {
                Some(refusal) if !self.room.knows(&request.hello, request.ticket) => {
                    self.server.metrics.refused(refusal.cause.label(), 1);
                    self.handle.dismiss(link, refusal);
                }
                _ => self.room.join(link, &request.hello, request.ticket),
            },
            RoomMessage::Packet(link, packet, at) => self.room.receive(link, &packet, at),
            RoomMessage::Closed(link) => self.room.link_closed(link),
            RoomMessage::Kick(player, answer) => drop(answer.send(self.room.kick(&player))),
            RoomMessage::Hold(held) => self.room.hold(held),
            RoomMessage::BackendRequest(request, answer) => {
                self.backend_requests.take(&mut self.room, &self.handle.name, request, answer)
            }
            RoomMessage::Saved(code) => {
                self.backend_requests.take_saved(&mut self.room, &self.handle.name, code)
            }
            RoomMessage::End => return true,
        }
        false
    }

    fn tick(&mut self, now: Duration) -> Result<()> {
        let entry = self.room.seal(now);
        // The supervisor may have given up on this thread, and its log is then no longer its own.
        anyhow::ensure!(!self.handle.is_closed(), "it was stuck");
        self.log.append(&entry).context("its log cannot be written")?;
        self.flush();
        self.log.release(OutboxEvent::all_of(
            self.room.world(),
            &self.handle.name,
            self.handle.info,
        ));
        Ok(())
    }

    fn flush(&mut self) {
        // Flushing may run hooks and compress a snapshot, and the network thread needs this lock.
        let mut outputs = Vec::new();
        self.room.flush(|id, output| outputs.push((id, output)));
        let (mut links, mut closed) = (lock(&self.handle.links), Vec::new());
        for (id, output) in outputs {
            match (output, links.get(&id)) {
                (Output::Send(packet), Some(link)) => self.batch.add(link, packet),
                _ => closed.extend(links.remove(&id)),
            }
        }
        // Under the lock, so that no dismissal overtakes these.
        self.batch.send();
    }

    fn reason_to_end(&mut self) -> Option<Dismissal> {
        let (now, has_players) = (self.room.world().tick(), self.room.players() > 0);
        if has_players {
            // Delayed spectators get to see the end.
            let config = &self.server.config;
            let delay = if self.room.spectators() > 0 { config.spectator_delay_seconds } else { 0 };
            self.empty_deadline = now + 1 + ticks(config.empty_room_seconds.max(delay));
        }
        if self.room.linked_players() > 0 {
            self.last_linked_at = now;
        }
        let is_deserted =
            !has_players || now.since(self.last_linked_at) > ticks(DRAINING_TIMEOUT_SECONDS);
        let is_stopping =
            self.server.stopping.load(Relaxed) || (self.server.is_draining() && is_deserted);
        if let Some(outcome) = self.room.world().outcome() {
            // The room ends by itself once all have seen the result. A host often quits before that.
            let has_waited = duration_of(now.since(outcome.tick) as f64) >= ABSENT_CLIENT_WAIT;
            (is_stopping && has_waited).then(|| Cause::MatchOver.because("the match is over"))
        } else if is_stopping {
            self.room
                .host_left_dismissal()
                .or(Some(Cause::RoomEnded.because("the server is shutting down")))
        } else {
            let is_empty = now >= self.empty_deadline && self.room.host_left_dismissal().is_none();
            is_empty.then(|| Cause::RoomEnded.because("the room is empty"))
        }
    }

    fn account(&mut self, due: Duration, started: Duration) {
        let (metrics, world) = (&self.server.metrics, self.room.world());
        let (tick, players, spectators) =
            (world.tick().0, self.room.players(), self.room.spectators());
        *lock(&self.handle.status) = Status {
            tick,
            players,
            spectators,
            held: world.is_held(),
            over: world.outcome().is_some(),
        };
        self.handle.heartbeat.fetch_add(1, Relaxed);
        let (stats, took) = (self.room.stats(), self.server.now() - started);
        let before = std::mem::replace(&mut self.counted, stats);
        self.server.load.note_tick(took);
        metrics.tick_seconds.observe(took.as_secs_f64());
        metrics.tick_delay_seconds.observe(started.saturating_sub(due).as_secs_f64());
        metrics.inputs.inc_by(stats.inputs_due - before.inputs_due);
        metrics.late_inputs.inc_by(stats.inputs_late - before.inputs_late);
        metrics.refused("input", stats.datagrams_refused - before.datagrams_refused);
        metrics.refused("command", stats.commands_refused - before.commands_refused);
        if tick.is_multiple_of(ticks(1)) {
            let links = lock(&self.handle.links);
            links.values().for_each(|link| {
                metrics.round_trip_seconds.observe(link.round_trip().as_secs_f64())
            });
        }
        self.room.take_events().into_iter().for_each(|event| self.log_event(event));
    }

    fn log_event(&self, event: RoomEvent) {
        let (room, metrics) = (self.handle.name.as_str(), &self.server.metrics);
        match event {
            RoomEvent::Joined { player, seats, returned } => {
                let seats: Vec<_> = seats.iter().map(|seat| seat.0).collect();
                tracing::info!(room, player, ?seats, returned, "a client joined");
            }
            RoomEvent::Left { player } => tracing::info!(room, player, "a client left"),
            RoomEvent::Dismissed { player, dismissal } => {
                metrics.refused(dismissal.cause.label(), 1);
                tracing::info!(
                    room,
                    player,
                    cause = dismissal.cause.label(),
                    detail = dismissal.detail,
                    "dismissed a client"
                );
            }
            RoomEvent::Desync { player, tick } => {
                metrics.desyncs.inc();
                tracing::warn!(room, player, tick = tick.0, "a client desynced");
            }
            RoomEvent::Hook(report) => {
                metrics.hook_reports.inc();
                let tickseal::Report { tick, behavior, entity, phase, disabled, message, .. } =
                    report;
                tracing::warn!(room, tick = tick.0, behavior, %entity, %phase, disabled, error = message, "script-error");
            }
        }
    }
}
