//! A room's loop. Each tick it reads its messages, seals, logs, and only then sends.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, Result};
use tickseal::{Cause, TICKS_PER_SECOND, Tick};
use tickseal_netcode::duration_of;
use tickseal_netcode::room::{Output, Room, RoomEvent, RoomStats};
use tickseal_netcode::wire::{Dismissal, ServerCause};
use tickseal_quic::SendBatch;
use tickseal_storage::RoomLog;
use tickseal_world::engine::{KnownSecrets, WorldSecrets};
use tokio::sync::oneshot;

use super::backend_requests::BackendRequests;
use super::handle::Status;
use super::{ABSENT_CLIENT_WAIT, Ending, RoomHandle, RoomMessage, restarting};
use crate::lock;
use crate::state::ServerState;

/// While the server drains, how long a room waits for players who have all lost their links.
const DRAINING_TIMEOUT_SECONDS: u32 = 3;
const CHECKPOINT_EVERY_SECONDS: u32 = 10;
/// A costly game gets a checkpoint sooner, once running its ticks again would take this long.
const MAX_RECOVERY_TIME: Duration = Duration::from_millis(1500);

/// Why a room's loop has stopped.
pub(super) enum Stop {
    Ended(Ending),
    /// Its match stays on the disk, for the next start.
    Kept,
}

pub(super) fn ticks(seconds: u32) -> u64 {
    u64::from(seconds) * u64::from(TICKS_PER_SECOND)
}

pub(super) struct Runner<'r> {
    server: &'r ServerState,
    handle: &'r RoomHandle,
    room: Room,
    log: RoomLog,
    checkpoint_at: Tick,
    work_since_checkpoint: Duration,
    /// The tick at which it ends unless a player has a seat by then.
    empty_deadline: Tick,
    last_linked_at: Tick,
    draining_since: Option<Duration>,
    counted: RoomStats,
    backend_requests: BackendRequests,
    waiting_for_sync: Vec<oneshot::Sender<()>>,
    batch: SendBatch,
}

impl<'r> Runner<'r> {
    /// `checkpoint_at` is the tick of the room's newest checkpoint, or 0.
    pub fn new(
        server: &'r ServerState,
        handle: &'r RoomHandle,
        room: Room,
        log: RoomLog,
        checkpoint_at: Tick,
        timeout_seconds: u32,
    ) -> Self {
        let now = room.world().tick();
        let empty_deadline = now + ticks(timeout_seconds.max(1));
        Runner {
            server,
            handle,
            room,
            log,
            checkpoint_at,
            work_since_checkpoint: Duration::ZERO,
            empty_deadline,
            last_linked_at: now,
            draining_since: None,
            counted: RoomStats::default(),
            backend_requests: BackendRequests::default(),
            waiting_for_sync: Vec::new(),
            batch: SendBatch::default(),
        }
    }

    pub fn run(&mut self) -> Result<Stop> {
        let mut messages = Vec::new();
        loop {
            let due = self.room.next_seal();
            std::thread::sleep(due.saturating_sub(self.server.now()));
            let started = self.server.now();
            self.handle.take_messages(&mut messages);
            let closed =
                messages.drain(..).fold(None, |closed, message| self.read(message).or(closed));
            let is_kept = self.server.is_restarting();
            if self.server.is_draining() && !is_kept && !self.server.stopping.load(Relaxed) {
                self.warn_of_shutdown(started);
            }
            self.tick(started, is_kept)?;
            self.account(due, started);
            self.backend_requests.answer_those_done(&self.room, &self.log);
            let ending = closed.or(self.room.ending().map(ending_of));
            if ending.is_none() && is_kept {
                self.room.end(&restarting());
                self.flush();
                return Ok(Stop::Kept);
            }
            if let Some(ending) = ending.or_else(|| self.reason_to_end()) {
                self.room.end(&ending.dismissal);
                lock(&self.server.ended_matches).note_departed(&self.room);
                self.flush();
                return Ok(Stop::Ended(ending));
            }
        }
    }

    fn warn_of_shutdown(&mut self, now: Duration) {
        let waited = now - *self.draining_since.get_or_insert(now);
        let grace = self.server.config.shutdown_grace_seconds;
        self.room.warn_of_shutdown(grace.saturating_sub(waited.as_secs() as u32));
    }

    /// Gives the room's ending, if the message ends it.
    fn read(&mut self, message: RoomMessage) -> Option<Ending> {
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
                *lock(&self.handle.reload_error) =
                    self.backend_requests.take_saved(&mut self.room, &self.handle.name, code).err();
            }
            RoomMessage::CopyWorld(answer) => {
                let mut copy = Box::new(self.room.world().clone());
                // Its secrets follow from the room's key, and not from its seed.
                copy.set_known_secrets(KnownSecrets::Told(Default::default()));
                answer.send(copy).ok();
            }
            RoomMessage::Sync(answer) => self.waiting_for_sync.push(answer),
            RoomMessage::End(ending, answer) => {
                self.log.once_ended(|| _ = answer.send(()));
                return Some(ending);
            }
        }
        None
    }

    fn tick(&mut self, now: Duration, is_last: bool) -> Result<()> {
        let due = self.room.world().tick() + 1;
        let entry = self.room.seal(now);
        // A match that goes on from a save skips to that save's tick.
        let skipped = self.room.world().tick().since(due);
        self.empty_deadline = self.empty_deadline + skipped;
        self.last_linked_at = self.last_linked_at + skipped;
        self.work_since_checkpoint += self.server.now() - now;
        // The supervisor may have given up on this thread, and its log is then no longer its own.
        anyhow::ensure!(!self.handle.is_closed(), "it was stuck");
        self.log.append(&entry, &self.room).context("its log cannot be written")?;
        self.flush();
        for answer in self.waiting_for_sync.drain(..) {
            self.log.once_synced(|| _ = answer.send(()));
        }
        if is_last || self.is_checkpoint_due() {
            self.log.checkpoint(&self.room);
            self.checkpoint_at = self.room.world().tick();
            self.work_since_checkpoint = Duration::ZERO;
        }
        Ok(())
    }

    /// Only on a whole second, when the room copies its world anyway.
    fn is_checkpoint_due(&self) -> bool {
        let now = self.room.world().tick();
        let is_old = now.since(self.checkpoint_at) >= ticks(CHECKPOINT_EVERY_SECONDS);
        now.0.is_multiple_of(ticks(1))
            && (is_old || self.work_since_checkpoint >= MAX_RECOVERY_TIME)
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

    fn reason_to_end(&mut self) -> Option<Ending> {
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
            (is_stopping && has_waited)
                .then(|| Ending::new("match_over", Cause::MatchOver, "the match is over"))
        } else if is_stopping {
            let shutdown = Ending { reason: "shutdown", dismissal: Dismissal::shutdown() };
            Some(self.room.host_left_dismissal().map_or(shutdown, ending_of))
        } else {
            let is_empty = now >= self.empty_deadline && self.room.host_left_dismissal().is_none();
            is_empty.then(|| Ending::new("empty", Cause::RoomEnded, "the room is empty"))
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
        let events = self.room.take_events();
        if !events.is_empty() {
            lock(&self.handle.attendance).note(&self.room, &events, self.server.now());
        }
        events.into_iter().for_each(|event| self.log_event(event));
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

/// For an end that the room has come to by itself.
fn ending_of(dismissal: Dismissal) -> Ending {
    Ending { reason: dismissal.cause.label(), dismissal }
}
