//! One bot: a real client whose input comes from the game's bot.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;
use tickseal::files::Recorder;
use tickseal::{Cause, Checksum, ClientError, Notice, Outcome, Seat, Tick, World};
use tickseal_netcode::Core;
use tickseal_netcode::client::ClientCore;
use tickseal_netcode::mesh::PeerCore;
use tickseal_netcode::wire::Secret;
use tickseal_quic::Connector;
use tickseal_server::OutboxEvent;
use tickseal_server::shell::{Failure, random_bytes};

use super::ledger::Ledger;
use super::{Entrant, Swarm, Tally, Until};
use crate::autoplay::Autoplay;
use crate::hashes::Hashes;

/// Bots dial this far apart, to stay within a server's rate of handshakes.
const DIAL_EVERY: Duration = Duration::from_millis(6);

#[derive(Serialize)]
pub(super) struct BotReport {
    pub name: String,
    pub seat: Option<Seat>,
    pub first_tick: Tick,
    pub confirmed_tick: Tick,
    pub checksum: Option<Checksum>,
    pub rollbacks: u64,
    pub max_depth: u64,
    pub stalled_frames: u64,
    pub late_inputs: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prediction_limit: Option<u8>,
    pub desyncs: u64,
    pub reconnects: u64,
    pub bytes_up: u64,
    pub bytes_down: u64,
    pub hook_failures: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_bad_tick: Option<Tick>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// A peer's outbox events.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub events: Option<Vec<OutboxEvent>>,
    #[serde(skip)]
    pub is_stopped_by_desync: bool,
}

pub(super) struct Bot {
    pub core: Core,
    until: Until,
    thin: bool,
    pub wake_at: Duration,
    pub is_done: bool,
    connector: Connector,
    ledger: Ledger,
    autoplay: Autoplay,
    reports: Option<PathBuf>,
    joined_at: Option<Duration>,
    hook_failures: u64,
    first_bad_tick: Option<Tick>,
    error: Option<ClientError>,
}

fn new_core(swarm: &Swarm, index: usize, now: Duration) -> Result<Core, ClientError> {
    let mut hello = match &swarm.entrants[index] {
        Entrant::Client(hello) => hello.clone(),
        Entrant::Peer(settings) => {
            return Ok(Core::Peer(PeerCore::new(&swarm.game, settings.clone(), now)?.into()));
        }
    };
    (hello.secret, hello.session.0) = (Secret(random_bytes()), u64::from_le_bytes(random_bytes()));
    hello.from_start |= swarm.keepsakes.replays.is_some();
    let mut core = ClientCore::new(&swarm.game, hello, now)?;
    (core.thin, core.is_punctual) = (swarm.thin, true);
    Ok(Core::Client(core.into()))
}

impl Bot {
    pub fn new(swarm: &Swarm, index: usize, tally: &Arc<Tally>) -> Result<Self, Failure> {
        let (wake_at, keepsakes) = (DIAL_EVERY * index as u32, &swarm.keepsakes);
        let core = new_core(swarm, index, wake_at)?;
        let ((room, player), recorder) =
            (core.names(), keepsakes.replays.as_deref().map(Recorder::to_folder));
        let ledger = Ledger {
            hashes: Hashes::create(keepsakes.hashes.as_deref(), player)?,
            recorder: recorder.transpose().map_err(anyhow::Error::msg)?.unwrap_or_default(),
            room: room.into(),
            tally: tally.clone(),
            end: if let Until::Tick(end) = swarm.until { Some(end) } else { None },
            corrupt_at: swarm.corrupt_at.filter(|_| index == 0).map(Tick),
            ..Ledger::default()
        };
        let seed = match &swarm.entrants[index] {
            Entrant::Client(hello) => hello.player.as_bytes(),
            // Peers may well share a name.
            Entrant::Peer(settings) => &settings.key.0,
        };
        Ok(Bot {
            core,
            until: swarm.until,
            thin: swarm.thin,
            wake_at,
            is_done: false,
            connector: Connector::new(swarm.route.clone())?,
            ledger,
            autoplay: Autoplay::new(&swarm.game, tickseal::__private::xxh3_64(seed)),
            reports: keepsakes.reports.clone(),
            joined_at: None,
            hook_failures: 0,
            first_bad_tick: None,
            error: None,
        })
    }

    pub fn ticks_played(&self) -> u64 {
        self.ledger.first.map_or(0, |first| self.core.received().since(first))
    }

    pub fn advance(&mut self, now: Duration, must_leave: bool) {
        self.connector.deliver(&mut self.core, now);
        self.ledger.recorder.open(&self.core);
        self.ledger.own_match = self.core.info().filter(|_| matches!(self.core, Core::Peer(_)));
        let inputs = &mut |world: Option<&World>, local, seat, input: &mut [u8]| {
            self.autoplay.play(world, local, seat, input)
        };
        self.core.advance(now, inputs, &mut self.ledger);
        for (local, name, payload) in self.autoplay.wishes.drain(..) {
            self.core.command(local, name, payload).ok();
        }
        if self.thin && self.core.received() > Tick(0) {
            self.ledger.first.get_or_insert(self.core.received());
        }
        self.joined_at = self.joined_at.or(self.ledger.first.map(|_| now));
        self.core.take_notices().into_iter().for_each(|notice| self.tell(&notice));
        // A thin bot has no world to see the end in.
        let is_the_end = |error: &ClientError| match error {
            ClientError::Dismissed { cause: Cause::MatchOver, .. } => {
                self.thin && self.joined_at.is_some()
            }
            other => *other == ClientError::MatchOver,
        };
        self.error = self.core.failure().filter(|error| !is_the_end(error)).cloned();
        if must_leave || self.core.failure().is_some() || self.has_played_enough(now) {
            self.is_done = true;
            self.core.leave();
        }
        self.connector.serve(&mut self.core);
        self.wake_at = self.core.next_deadline(now);
    }

    /// A bot that is between links, or between a desync and its report, plays on until that is settled.
    fn has_played_enough(&self, now: Duration) -> bool {
        let is_settled = self.core.is_connected(now)
            && (self.core.quality().desyncs == 0 || self.first_bad_tick.is_some());
        match self.until {
            Until::Elapsed(time) => {
                is_settled && self.joined_at.is_some_and(|joined| now - joined >= time)
            }

            Until::Tick(end) => self.ledger.is_past_the_end() && self.core.agreed() >= end,
        }
    }

    fn tell(&mut self, notice: &Notice) {
        let client = self.core.names().1;
        match notice {
            Notice::Desync(report) => {
                self.first_bad_tick.get_or_insert(report.tick);
                tracing::warn!("{report}");
                match self
                    .reports
                    .as_ref()
                    .map(|folder| tickseal::files::write_report(folder, report))
                {
                    Some(Ok(path)) => tracing::warn!(?path, "wrote a desync report"),
                    Some(Err(error)) => tracing::error!(%error, "cannot write the desync report"),
                    None => {}
                }
            }
            Notice::Hook(report) => {
                self.hook_failures += u64::from(report.phase != tickseal::Phase::Budget);
                tracing::warn!(client, "{report}");
            }
            Notice::PeerLeft { seat, player, tick, fault: Some(fault), .. } => {
                tracing::warn!("peer {seat} ({player:?}) is out from tick {tick}: {fault}")
            }
            Notice::Stranger(text) => tracing::warn!("{text}"),
            Notice::HistoryLost => {
                tracing::warn!(client, "the server lost ticks that this client had confirmed")
            }
            _ => {}
        }
    }

    pub fn finish(&mut self, deadline: Instant) -> anyhow::Result<BotReport> {
        self.connector.linger(deadline.saturating_duration_since(Instant::now()));
        self.ledger.hashes.finish()?;
        self.ledger.recorder.finish();
        if let Some(problem) = self.ledger.recorder.problem.take() {
            tracing::warn!(client = self.core.names().1, "the replay ends early: {problem}");
        }
        let (quality, (bytes_up, bytes_down)) = (self.core.quality(), self.connector.bytes());
        Ok(BotReport {
            name: self.core.names().1.into(),
            seat: self.core.seats().first().copied(),
            first_tick: self.ledger.first.unwrap_or_default(),
            confirmed_tick: self.ledger.last.map_or(self.core.received(), |(tick, _)| tick),
            checksum: self.ledger.last.map(|(_, checksum)| checksum),
            rollbacks: quality.rollbacks,
            max_depth: quality.max_depth,
            stalled_frames: quality.stalled_frames,
            late_inputs: quality.late_inputs,
            prediction_limit: quality.prediction_limit,
            desyncs: quality.desyncs,
            reconnects: quality.reconnects,
            bytes_up,
            bytes_down,
            hook_failures: self.hook_failures,
            first_bad_tick: self.first_bad_tick,
            error: self.error.as_ref().map(ToString::to_string),
            replay: self.ledger.recorder.path.as_ref().map(|path| path.display().to_string()),
            events: self.ledger.own_match.map(|_| std::mem::take(&mut self.ledger.events)),
            outcome: self.core.confirmed().and_then(|(world, _)| world.outcome().cloned()),
            is_stopped_by_desync: matches!(self.error, Some(ClientError::Desynced(_))),
        })
    }
}
