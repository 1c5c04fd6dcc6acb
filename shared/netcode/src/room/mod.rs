//! One match, as its server sees it: who is in it, and the clock that seals its ticks.

mod backend;
mod departures;
mod history;
mod hosted;
mod join;
mod link;
mod members;
mod message_queue;
mod presence;
mod recall;
mod receive;
mod snapshots;
mod state;
mod takeover;

use std::collections::BTreeMap;
use std::time::Duration;

pub use backend::{BackendError, MAX_SAVE_BYTES};
use departures::DepartedClients;
pub use departures::EndedMatches;
use history::History;
pub use hosted::{Guest, HostedRoom};
pub use join::Ticket;
use link::ClientLink;
use members::Member;
pub use snapshots::SnapshotJob;
use snapshots::{SnapshotSource, Snapshots};
pub(crate) use state::RoomState;
use tickseal_world::engine::{
    GameRevisions, GameRules, SealedTick, SecretKey, ShortChecksum, StepWorld, WorldSecrets,
};
use tickseal_world::{Checksum, Game, Report, Seat, Tick, World};

use crate::handover::Change;
use crate::room_log::{Entry, Note};
use crate::sequencer::{Receipt, Sequencer};
use crate::wire::ServerCause;
use crate::wire::{Cause, Delta, Dismissal, LinkId, MatchInfo, Packet, ServerMessage};
use crate::{duration_of, in_ticks, seconds};

/// A room that is later than this gives up the time, rather than seal a burst of ticks.
const MAX_CATCH_UP_TICKS: f64 = 15.0;

/// What a host may choose for a room.
#[derive(Clone, Debug)]
pub struct RoomSettings {
    /// How many players it seats, if the game has as many.
    pub seats: usize,
    /// How many may watch.
    pub spectators: usize,
    /// How far behind the players they watch.
    pub spectator_delay_ticks: u64,
    /// How long a place waits for a player or a spectator who lost the link.
    pub seat_grace_ticks: u64,
    /// How many commands a client may send each second. Twice that may come in a burst.
    pub commands_per_second: u32,
    /// What the game's secrets follow from. A server makes it random. A recovered room takes its log's.
    pub secret_key: SecretKey,
}

impl Default for RoomSettings {
    fn default() -> Self {
        RoomSettings {
            seats: 16,
            spectators: 64,
            spectator_delay_ticks: 0,
            seat_grace_ticks: seconds(30),
            commands_per_second: 20,
            secret_key: SecretKey::default(),
        }
    }
}

/// What the host should do with a link.
#[derive(Debug, PartialEq)]
pub enum Output {
    /// Send this.
    Send(Packet),
    /// Deliver the messages so far, then close it.
    Close,
}

/// Something for the host's log and metrics.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum RoomEvent {
    Joined { player: String, seats: Vec<Seat>, returned: bool },
    Left { player: String },
    Dismissed { player: String, dismissal: Dismissal },
    Desync { player: String, tick: Tick },
    Hook(Report),
}

/// Counts that only rise.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct RoomStats {
    pub inputs_due: u64,
    pub inputs_late: u64,
    pub datagrams_refused: u64,
    pub commands_refused: u64,
}

/// The authority of one match.
///
/// # Driving it
/// Give it what comes from the network with [`join`](Self::join), [`receive`](Self::receive) and
/// [`link_closed`](Self::link_closed). At [`next_seal`](Self::next_seal), call [`seal`](Self::seal),
/// store the entry that it gives, and only then call [`flush`](Self::flush). When
/// [`ending`](Self::ending) gives a reason, or the host has one of its own, call [`end`](Self::end)
/// and flush once more. After a restart, first [`restore`](Self::restore) a
/// [`checkpoint`](Self::checkpoint) if there is one, and [`recall`](Self::recall) each stored entry after it.
///
/// # What it promises
/// - Nothing leaves it but through `flush`, so no client sees a tick that a restart would lose.
/// - It seals each tick on time, and waits for no client.
/// - A client that it dismisses is told why, also if that client only comes back later.
pub struct Room {
    info: MatchInfo,
    settings: RoomSettings,
    world: World,
    checksum: Checksum,
    sequencer: Sequencer,
    history: History,
    snapshots: Snapshots,
    members: Vec<Member>,
    departed: DepartedClients,
    /// The name of the player whose process runs it, if one's does.
    host: Option<String>,
    is_configured: bool,
    /// The hash of the save that it goes on from, if it does.
    resumed_from: Option<u64>,
    /// The game as it will be after the reloads that wait, while any do.
    upcoming: Option<Game>,
    /// The backend's commands, by key.
    keys: BTreeMap<String, backend::Keyed>,
    /// A time, and the tick that was due then.
    clock: (Duration, Tick),
    sealed: SealedTick,
    notes: Vec<Note>,
    /// The last messages of links that close, which wait for the next flush like everything else.
    closing: Vec<(LinkId, Vec<Vec<u8>>)>,
    events: Vec<RoomEvent>,
    stats: RoomStats,
}

impl Room {
    /// Opens a room on `world`, which is at tick 0 of the seed in `info`.
    pub fn new(world: World, info: MatchInfo, settings: RoomSettings, now: Duration) -> Self {
        Room {
            info,
            checksum: world.checksum(),
            sequencer: Sequencer::new(
                settings.seats.min(world.game().seats().into()),
                world.game().first_command(),
            ),
            history: History::new(&world, settings.spectator_delay_ticks),
            snapshots: Snapshots::default(),
            members: Vec::new(),
            departed: DepartedClients::default(),
            host: None,
            is_configured: false,
            resumed_from: None,
            upcoming: None,
            keys: BTreeMap::new(),
            clock: (now, Tick(0)),
            sealed: SealedTick::default(),
            notes: Vec::new(),
            closing: Vec::new(),
            events: Vec::new(),
            stats: RoomStats::default(),
            settings,
            world,
        }
    }

    /// Hands the slow part of each snapshot to `runner`, which should pass it to another thread.
    /// Without this, the room does that work itself.
    pub fn set_snapshot_runner(&mut self, runner: impl Fn(SnapshotJob) + Send + 'static) {
        self.snapshots.runner = Box::new(runner);
    }

    /// The confirmed world.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// That world's checksum.
    pub fn checksum(&self) -> Checksum {
        self.checksum
    }

    /// The last tick that was sealed.
    pub fn last_sealed(&self) -> &SealedTick {
        &self.sealed
    }

    /// Its match.
    pub fn info(&self) -> MatchInfo {
        self.info
    }

    /// The seats that are taken, also by players who have lost their link for now.
    pub fn players(&self) -> usize {
        self.members.iter().map(|member| member.seats.len()).sum()
    }

    /// The name of each client that has a place, and how many seats it has.
    pub fn clients(&self) -> impl Iterator<Item = (&str, usize)> {
        self.members.iter().map(|member| (member.player.as_str(), member.seats.len()))
    }

    /// Those who watch, and have a link right now.
    pub fn spectators(&self) -> usize {
        self.members
            .iter()
            .filter(|member| member.seats.is_empty() && member.link.is_some())
            .count()
    }

    /// The players who have a link right now.
    pub fn linked_players(&self) -> usize {
        self.members.iter().filter(|member| member.link.is_some()).map(|m| m.seats.len()).sum()
    }

    /// Its counts.
    pub fn stats(&self) -> RoomStats {
        let Sequencer { inputs_due, inputs_late, .. } = self.sequencer;
        RoomStats { inputs_due, inputs_late, ..self.stats }
    }

    /// Takes what has happened since the last call.
    pub fn take_events(&mut self) -> Vec<RoomEvent> {
        self.events.extend(self.world.take_reports().into_iter().map(RoomEvent::Hook));
        std::mem::take(&mut self.events)
    }

    /// When the next tick is due.
    pub fn next_seal(&self) -> Duration {
        self.clock.0 + duration_of((self.world.tick() + 1).since(self.clock.1) as f64)
    }

    /// The room's clock at `time`: tick N is due when it reads N.
    fn position(&self, time: Duration) -> f64 {
        self.clock.1.0 as f64 + in_ticks(time) - in_ticks(self.clock.0)
    }

    /// Seals and runs the next tick, and gives what the room's log must hold for it.
    pub fn seal(&mut self, now: Duration) -> Entry {
        let tick = self.world.tick() + 1;
        if self.position(now) > tick.0 as f64 + MAX_CATCH_UP_TICKS {
            self.clock = (now, tick);
            // What was measured on the old clock would mislead the clients.
            self.members
                .iter_mut()
                .flat_map(|member| &mut member.link)
                .for_each(ClientLink::forget_timing);
        }
        self.expire_members();
        let presence = self.changes_of_presence();
        self.sequencer.add_to_next_tick(presence);
        self.sequencer.add_to_next_tick(self.world.reveals(&self.settings.secret_key));
        if tick == Tick(1) && self.world.game().has_secrets() {
            self.notes.push(Note::SecretKey(self.settings.secret_key));
        }
        let (game, before) = (self.world.game().clone(), self.sealed.inputs.clone());
        for receipt in self.sequencer.seal(game.input(), &mut self.sealed) {
            self.acknowledge(receipt, tick);
        }
        if let Some(replication) = &mut self.snapshots.replication {
            replication.follow(tick, &self.sealed.commands);
        }
        self.world.step_sealed(&self.sealed);
        self.upcoming.take_if(|_| self.sequencer.waiting_reloads() == 0);
        self.checksum = self.world.checksum();
        let mut delta = Vec::new();
        Delta::write(
            &self.sealed,
            &before,
            game.input().neutral(),
            self.checksum.short(),
            &mut delta,
        );
        self.remember_tick(delta.clone(), now);
        Entry { delta, notes: std::mem::take(&mut self.notes) }
    }

    /// A tick that goes on from a save is the one after the save's, and no client is sent it.
    fn remember_tick(&mut self, delta: Vec<u8>, now: Duration) {
        if self.sealed.resumed_from().is_none() {
            return self.history.push(&self.world, delta, self.checksum.short());
        }
        self.history = History::new(&self.world, self.settings.spectator_delay_ticks);
        self.sequencer.skip_to(self.world.tick());
        self.clock = (now, self.world.tick());
        self.is_configured = true;
    }

    fn acknowledge(&mut self, receipt: Receipt, tick: Tick) {
        match receipt {
            Receipt::Player(seat, number) => {
                self.notes.push(Note::Commanded { seat, number });
                if self.replicated_state().is_some() {
                    self.sealed.commands.push(Change::Commanded { seat, number }.into());
                }
                let sender =
                    self.members.iter_mut().find(|member| member.seats.first() == Some(&seat));
                let Some(sender) = sender else { return };
                sender.commands_sealed = number;
                if let Some(link) = &mut sender.link {
                    link.queue(ServerMessage::CommandsSealed { through: number }.to_bytes());
                }
            }
            Receipt::Backend(key) => {
                if let Some(keyed) = self.keys.get_mut(&key) {
                    keyed.sealed_at = Some(tick);
                    self.notes.push(Note::Keyed { key, contents: keyed.contents });
                }
            }
        }
    }

    /// Gives `send` all that is due on each link.
    pub fn flush(&mut self, mut send: impl FnMut(LinkId, Output)) {
        for (link, messages) in self.closing.drain(..) {
            messages
                .into_iter()
                .for_each(|message| send(link, Output::Send(Packet::Message(message))));
            send(link, Output::Close);
        }
        let mut steps_left = history::REBUILD_STEPS_PER_TICK;
        let mut snapshot_bytes_left = message_queue::SNAPSHOT_BYTES_PER_TICK;
        self.snapshots.note_tick(self.world.tick());
        let mut source = SnapshotSource {
            history: &self.history,
            current: &self.world,
            snapshots: &mut self.snapshots,
        };
        // Players' snapshots go before spectators'.
        self.members.sort_by_key(|member| member.seats.is_empty());
        for member in &mut self.members {
            let Some(link) = &mut member.link else { continue };
            let newest = self.history.newest_for(member.seats.is_empty());
            let input_stats =
                member.seats.first().map_or((0, 0), |&seat| self.sequencer.input_stats(seat));
            link.serve_snapshot(&mut source, newest, &mut steps_left);
            link.tell_secrets(&self.world, &self.settings.secret_key, &member.seats);
            let id = link.id;
            link.flush(
                &self.history,
                [self.world.tick(), newest],
                input_stats,
                &mut snapshot_bytes_left,
                |packet| send(id, Output::Send(packet)),
            );
        }
    }

    /// Holds the world, or lets go, from the next tick.
    pub fn hold(&mut self, held: bool) {
        self.sequencer.hold(held);
    }

    /// Tells each client that has not yet heard it on its link that the room ends within `seconds`.
    pub fn warn_of_shutdown(&mut self, seconds: u32) {
        let links = self.members.iter_mut().flat_map(|member| &mut member.link);
        links.for_each(|link| link.warn_of_shutdown(seconds));
    }

    /// What to tell the guests if its host quits, if it has one.
    pub fn host_left_dismissal(&self) -> Option<Dismissal> {
        let host = self.host.as_ref()?;
        Some(Cause::HostLeft.because(format!("the host, {host:?}, has quit, which ends the match")))
    }

    /// Why it should end now, if it should.
    pub fn ending(&self) -> Option<Dismissal> {
        // Each client leaves once it has seen the end, and one that is away or delayed is waited for.
        if let Some(outcome) = self.world.outcome() {
            let timeout =
                self.settings.seat_grace_ticks + self.settings.spectator_delay_ticks + seconds(2);
            let is_done =
                self.members.is_empty() || self.world.tick().since(outcome.tick) > timeout;
            return is_done.then(|| Cause::MatchOver.because("the match is over"));
        }
        let has_host = self.members.iter().any(|member| Some(&member.player) == self.host.as_ref());
        if has_host { None } else { self.host_left_dismissal() }
    }

    /// Tells everyone why the room ends, after the ticks that they lack. Flush it once more.
    pub fn end(&mut self, dismissal: &Dismissal) {
        for member in std::mem::take(&mut self.members) {
            let newest = self.history.newest_for(member.seats.is_empty());
            if let Some(link) = member.link {
                self.closing.push((link.id, link.final_messages(&self.history, newest, dismissal)));
            }
        }
    }
}
