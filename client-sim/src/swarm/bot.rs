//! One bot: a real client whose input comes from the game's bot.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;
use tickseal::{Checksum, Notice, Random, Seat, Tick, World};
use tickseal_netcode::client::ClientCore;
use tickseal_netcode::timeline::Observer;
use tickseal_netcode::wire::Secret;
use tickseal_quic::Connector;
use tickseal_server::shell::{Failure, random_bytes};

use super::{Swarm, Tally, Until};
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
    pub desyncs: u64,
    pub reconnects: u64,
    pub bytes_up: u64,
    pub bytes_down: u64,
    pub hook_failures: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_bad_tick: Option<Tick>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

/// Follows the bot's confirmed world.
struct Ledger {
    room: String,
    tally: Arc<Tally>,
    hashes: Hashes,
    first: Option<Tick>,
    last: Option<(Tick, Checksum)>,
    until: Until,
    corrupt_at: Option<Tick>,
}

impl Ledger {
    fn note(&mut self, tick: Tick, checksum: Checksum) {
        let is_past_the_end = matches!(self.until, Until::Tick(end) if self.last.is_some_and(|(last, _)| last >= end));
        if !is_past_the_end && self.last.replace((tick, checksum)) != Some((tick, checksum)) {
            self.first.get_or_insert(tick);
            self.hashes.write(tick, checksum);
            self.tally.note(&self.room, tick, checksum);
        }
    }
}

impl Observer for Ledger {
    fn loaded(&mut self, world: &World) {
        self.note(world.tick(), world.checksum());
    }

    fn confirmed(&mut self, world: &World, checksum: Checksum, _: &[u8]) {
        self.note(world.tick(), checksum);
    }

    fn tamper(&mut self, world: &mut World) {
        if self.corrupt_at.take_if(|tick| world.tick() >= *tick).is_some() && !world.corrupt() {
            tracing::warn!("--corrupt-at found no number or flag in any behavior's state");
        }
    }
}

pub(super) struct Bot {
    pub core: ClientCore,
    pub wake_at: Duration,
    pub is_done: bool,
    connector: Connector,
    ledger: Ledger,
    noise: Random,
    reports: Option<PathBuf>,
    joined_at: Option<Duration>,
    hook_failures: u64,
    first_bad_tick: Option<Tick>,
    error: Option<String>,
}

impl Bot {
    pub fn new(swarm: &Swarm, index: usize, tally: &Arc<Tally>) -> Result<Self, Failure> {
        let mut hello = swarm.greetings[index].clone();
        (hello.secret, hello.session.0) =
            (Secret(random_bytes()), u64::from_le_bytes(random_bytes()));
        let wake_at = DIAL_EVERY * index as u32;
        let mut core = ClientCore::new(&swarm.game, hello.clone(), wake_at)?;
        (core.thin, core.is_punctual) = (swarm.thin, true);
        let ledger = Ledger {
            hashes: Hashes::create(swarm.hashes.as_deref(), &hello.player)?,
            room: hello.room,
            tally: tally.clone(),
            first: None,
            last: None,
            until: swarm.until,
            corrupt_at: swarm.corrupt_at.filter(|_| index == 0),
        };
        Ok(Bot {
            core,
            wake_at,
            is_done: false,
            connector: Connector::new(swarm.server, swarm.fingerprint)?,
            ledger,
            noise: Random::new(tickseal::__private::xxh3_64(hello.player.as_bytes())),
            reports: swarm.reports.clone(),
            joined_at: None,
            hook_failures: 0,
            first_bad_tick: None,
            error: None,
        })
    }

    pub fn ticks_played(&self) -> u64 {
        self.ledger.first.map_or(0, |first| self.core.received().since(first))
    }

    pub fn advance(&mut self, now: Duration) {
        self.connector.deliver(&mut self.core, now);
        let game = self.core.game().clone();
        let inputs = &mut |world: Option<&World>, _, seat, input: &mut [u8]| match world {
            Some(world) => game.input().bot(world, seat, input, &mut self.noise),
            None => game.input().noise(input, &mut self.noise),
        };
        self.core.advance(now, inputs, &mut self.ledger);
        if self.core.thin && self.core.received() > Tick(0) {
            self.ledger.first.get_or_insert(self.core.received());
        }
        self.joined_at = self.joined_at.or(self.ledger.first.map(|_| now));
        self.core.take_notices().into_iter().for_each(|notice| self.tell(&notice));
        self.error = self.core.failure().map(ToString::to_string);
        if self.error.is_some() || self.has_played_enough(now) {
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
        match self.ledger.until {
            Until::Elapsed(time) => {
                is_settled && self.joined_at.is_some_and(|joined| now >= joined + time)
            }
            Until::Tick(end) => self.ledger.last.is_some_and(|(tick, _)| tick >= end),
        }
    }

    fn tell(&mut self, notice: &Notice) {
        let client = self.core.hello().player.as_str();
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
            Notice::HistoryLost => {
                tracing::warn!(client, "the server lost ticks that this client had confirmed")
            }
            _ => {}
        }
    }

    pub fn finish(&mut self, deadline: Instant) -> anyhow::Result<BotReport> {
        self.connector.linger(deadline.saturating_duration_since(Instant::now()));
        self.ledger.hashes.finish()?;
        let (quality, (bytes_up, bytes_down)) = (self.core.quality(), self.connector.bytes());
        Ok(BotReport {
            name: self.core.hello().player.clone(),
            seat: self.core.seats().first().copied(),
            first_tick: self.ledger.first.unwrap_or_default(),
            confirmed_tick: self.ledger.last.map_or(self.core.received(), |(tick, _)| tick),
            checksum: self.ledger.last.map(|(_, checksum)| checksum),
            rollbacks: quality.rollbacks,
            max_depth: quality.max_depth,
            stalled_frames: quality.stalled_frames,
            late_inputs: quality.late_inputs,
            desyncs: quality.desyncs,
            reconnects: quality.reconnects,
            bytes_up,
            bytes_down,
            hook_failures: self.hook_failures,
            first_bad_tick: self.first_bad_tick,
            error: self.error.take(),
        })
    }
}
