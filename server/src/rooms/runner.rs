//! A room's thread. Each tick it reads its mail, seals, logs, and only then sends.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tickseal::{Cause, Game, TICKS_PER_SECOND, Tick, World};
use tickseal_netcode::records::Header;
use tickseal_netcode::room::{Notice, Output, Room, RoomSettings, RoomStats};
use tickseal_netcode::wire::Dismissal;
use tickseal_quic::SendBatch;

use super::errands::Errands;
use super::handle::Status;
use super::{Mail, RoomHandle, end, supervisor::Thread};
use crate::hub::Hub;
use crate::storage::RoomLog;
use crate::{OutboxEvent, lock, unix_seconds};

/// While the server drains, how long a room waits for players who have all lost their links.
const DRAINING_PATIENCE_SECONDS: u32 = 3;

pub(super) enum Beginning {
    New {
        patience_seconds: u32,
    },
    Recovered,
    /// It was over when the last server stopped, but may still owe outbox events and its replay.
    Ended,
}

fn ticks(seconds: u32) -> u64 {
    u64::from(seconds) * u64::from(TICKS_PER_SECOND)
}

pub(super) fn spawn(
    hub: &Arc<Hub>,
    handle: &Arc<RoomHandle>,
    beginning: Beginning,
) -> std::io::Result<()> {
    let (hub, handle) = (hub.clone(), handle.clone());
    let thread = std::thread::Builder::new().name("tickseal-room".into()).stack_size(8 << 20);
    thread.spawn(move || live(&hub, &handle, &beginning)).map(drop)
}

fn live(hub: &Hub, handle: &RoomHandle, beginning: &Beginning) {
    handle.thread.get_or_init(Thread::current);
    let mut is_recovering = !matches!(beginning, Beginning::New { .. });
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        let mut runner = match *beginning {
            Beginning::New { patience_seconds } => Runner::create(hub, handle, patience_seconds)?,
            Beginning::Recovered | Beginning::Ended => {
                Runner::recover(hub, handle).context("it cannot be recovered")?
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
    end(hub, handle, &dismissal, || match is_recovering {
        // That may pass, so the log stays for the next start.
        true if is_disk_trouble => {}
        true => hub.storage.set_aside(handle.info),
        false => hub.storage.finish(handle.info),
    });
}

struct Runner<'r> {
    hub: &'r Hub,
    handle: &'r RoomHandle,
    room: Room,
    log: RoomLog,
    /// The tick at which it ends unless a player has a seat by then.
    empty_deadline: Tick,
    last_linked_at: Tick,
    counted: RoomStats,
    errands: Errands,
    batch: SendBatch,
}

fn new_room(hub: &Hub, handle: &RoomHandle, game: &Game) -> Result<Room> {
    let config = &hub.config;
    let settings = RoomSettings {
        seats: config.seats,
        spectators: config.spectators,
        spectator_delay_ticks: ticks(config.spectator_delay_seconds),
        seat_grace_ticks: ticks(config.seat_grace_seconds),
        commands_per_second: config.commands_per_second,
    };
    let world = World::watched(game, handle.info.seed, handle.watch.clone())
        .context("its level does not start")?;
    Ok(Room::new(world, handle.info, settings, hub.now()))
}

impl<'r> Runner<'r> {
    fn new(
        hub: &'r Hub,
        handle: &'r RoomHandle,
        room: Room,
        log: RoomLog,
        patience_seconds: u32,
    ) -> Self {
        let now = room.world().tick();
        let empty_deadline = now + ticks(patience_seconds.max(1));
        Runner {
            hub,
            handle,
            room,
            log,
            empty_deadline,
            last_linked_at: now,
            counted: RoomStats::default(),
            errands: Errands::default(),
            batch: SendBatch::default(),
        }
    }

    fn create(hub: &'r Hub, handle: &'r RoomHandle, patience_seconds: u32) -> Result<Self> {
        let header = Header::new(&hub.game, handle.info, &handle.name, unix_seconds());
        let log = hub.storage.create_log(&header).context("its log cannot be written")?;
        tracing::info!(room = handle.name, match_id = handle.info.id_text(), "a room opened");
        let game = lock(&hub.newest_game).clone();
        Ok(Runner::new(hub, handle, new_room(hub, handle, &game)?, log, patience_seconds))
    }

    fn recover(hub: &'r Hub, handle: &'r RoomHandle) -> Result<Self> {
        let (mut recovery, header) = hub.storage.reopen_log(handle.info)?;
        let newest = lock(&hub.newest_game).clone();
        let game =
            newest.adopt(&header.identity, "its log", "this server").map_err(anyhow::Error::msg)?;
        let mut room = new_room(hub, handle, &game)?;
        while let Some(entry) = recovery.next_entry()? {
            room.recall(entry, hub.now()).map_err(anyhow::Error::msg)?;
            recovery.release(OutboxEvent::all_of(room.world(), &handle.name, handle.info));
            handle.beat.fetch_add(1, Relaxed);
        }
        // These were reported when they first happened.
        room.take_notices();
        tracing::info!(room = handle.name, tick = room.world().tick().0, "a room was recovered");
        Ok(Runner::new(hub, handle, room, recovery.finish()?, hub.config.empty_room_seconds))
    }

    /// Gives why the room ended.
    fn run(&mut self) -> Result<Dismissal> {
        let mut mail = Vec::new();
        loop {
            let due = self.room.next_seal();
            std::thread::sleep(due.saturating_sub(self.hub.now()));
            let started = self.hub.now();
            self.handle.take_mail(&mut mail);
            let is_closed =
                mail.drain(..).fold(false, |is_closed, mail| self.read(mail) | is_closed);
            self.tick(started)?;
            self.account(due, started);
            self.errands.answer_those_done(&self.room, &self.log);
            let closed = is_closed.then(|| Cause::RoomEnded.because("an operator closed the room"));
            if let Some(dismissal) = closed.or(self.room.ending()).or(self.reason_to_end()) {
                self.room.end(&dismissal);
                self.flush();
                return Ok(dismissal);
            }
        }
    }

    /// Gives whether the mail closes the room.
    fn read(&mut self, mail: Mail) -> bool {
        match mail {
            Mail::Join(link, joiner) => match &joiner.refusal_if_new {
                Some(refusal) if !self.room.knows(&joiner.hello, joiner.ticket) => {
                    self.hub.metrics.refused(refusal.cause.label(), 1);
                    self.handle.dismiss(link, refusal);
                }
                _ => self.room.join(link, &joiner.hello, joiner.ticket),
            },
            Mail::Packet(link, packet, at) => self.room.receive(link, &packet, at),
            Mail::Closed(link) => self.room.link_closed(link),
            Mail::Kick(player, answer) => drop(answer.send(self.room.kick(&player))),
            Mail::Hold(held) => self.room.hold(held),
            Mail::Errand(errand, answer) => {
                self.errands.take(&mut self.room, &self.handle.name, errand, answer)
            }
            Mail::Saved(code) => self.errands.take_saved(&mut self.room, &self.handle.name, code),
            Mail::End => return true,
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
            let config = &self.hub.config;
            let delay = if self.room.spectators() > 0 { config.spectator_delay_seconds } else { 0 };
            self.empty_deadline = now + 1 + ticks(config.empty_room_seconds.max(delay));
        }
        if self.room.linked_players() > 0 {
            self.last_linked_at = now;
        }
        let is_deserted =
            !has_players || now.since(self.last_linked_at) > ticks(DRAINING_PATIENCE_SECONDS);
        if self.hub.stopping.load(Relaxed) || (self.hub.is_draining() && is_deserted) {
            self.room
                .hosts_farewell()
                .or(Some(Cause::RoomEnded.because("the server is shutting down")))
        } else {
            let is_empty = now >= self.empty_deadline && self.room.hosts_farewell().is_none();
            is_empty.then(|| Cause::RoomEnded.because("the room is empty"))
        }
    }

    fn account(&mut self, due: Duration, started: Duration) {
        let (metrics, world) = (&self.hub.metrics, self.room.world());
        let (tick, players, spectators) =
            (world.tick().0, self.room.players(), self.room.spectators());
        *lock(&self.handle.status) = Status {
            tick,
            players,
            spectators,
            held: world.is_held(),
            over: world.outcome().is_some(),
        };
        self.handle.beat.fetch_add(1, Relaxed);
        let (stats, took) = (self.room.stats(), self.hub.now() - started);
        let before = std::mem::replace(&mut self.counted, stats);
        self.hub.load.note_tick(took);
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
        self.room.take_notices().into_iter().for_each(|notice| self.log_notice(notice));
    }

    fn log_notice(&self, notice: Notice) {
        let (room, metrics) = (self.handle.name.as_str(), &self.hub.metrics);
        match notice {
            Notice::Joined { player, seats, returned } => {
                let seats: Vec<_> = seats.iter().map(|seat| seat.0).collect();
                tracing::info!(room, player, ?seats, returned, "a client joined");
            }
            Notice::Left { player } => tracing::info!(room, player, "a client left"),
            Notice::Dismissed { player, dismissal } => {
                metrics.refused(dismissal.cause.label(), 1);
                tracing::info!(
                    room,
                    player,
                    cause = dismissal.cause.label(),
                    detail = dismissal.detail,
                    "dismissed a client"
                );
            }
            Notice::Desync { player, tick } => {
                metrics.desyncs.inc();
                tracing::warn!(room, player, tick = tick.0, "a client desynced");
            }
            Notice::Hook(report) => {
                metrics.hook_reports.inc();
                let tickseal::Report { tick, behavior, entity, phase, disabled, message, .. } =
                    report;
                tracing::warn!(room, tick = tick.0, behavior, %entity, %phase, disabled, error = message, "script-error");
            }
        }
    }
}
