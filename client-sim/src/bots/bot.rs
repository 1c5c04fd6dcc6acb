//! One bot: a real session whose input comes from the game's bot.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;
use tickseal::engine::{Recorder, StartWatch, Stopwatch, write_report};
use tickseal::{Cause, Checksum, ClientError, Notice, Outcome, Seat, Tick, Watchdog};
use tickseal_netcode::observer::Observers;
use tickseal_netcode::session::{MeshChoices, Session};
use tickseal_netcode::transport::Traffic;
use tickseal_netcode::wire::Secret;
use tickseal_quic::{LobbyRequest, LobbyTransport, NetworkTransport, QuicTransport};
use tickseal_server::OutboxEvent;
use tickseal_server::shell::{Failure, random_bytes};

use super::log::BotLog;
use super::{BotGroup, BotSettings, ChecksumComparison, Entrance, Until};
use crate::autoplay::Autoplay;
use crate::hashes::Hashes;
use crate::output::Output;

/// Bots dial this far apart, to stay within one address's share of a server's handshakes.
const DIAL_EVERY: Duration = Duration::from_millis(7);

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
    pub migrations: u64,
    pub path: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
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
    /// How its session first mistook its input, if it did.
    #[serde(skip)]
    pub input_problem: Option<String>,
}

pub(super) struct Bot {
    pub session: Session,
    until: Until,
    thin: bool,
    is_beside_server: bool,
    pub wake_at: Duration,
    pub is_done: bool,
    transport: Box<dyn NetworkTransport>,
    /// Until it has printed the code of the room that it opens.
    announce_to: Option<Output>,
    stopwatch: Stopwatch,
    log: BotLog,
    autoplay: Autoplay,
    reports: Option<PathBuf>,
    joined_at: Option<Duration>,
    hook_failures: u64,
    first_bad_tick: Option<Tick>,
    error: Option<ClientError>,
}

fn new_session(
    group: &BotGroup,
    index: usize,
    now: Duration,
) -> Result<(Session, Box<dyn NetworkTransport>), ClientError> {
    let game = &group.game;
    let mut hello = match (&group.settings_of_bots[index], &group.entrance) {
        (BotSettings::Client(hello), _) => hello.clone(),
        (BotSettings::Peer(settings), Entrance::Known(peers)) => {
            let session = Session::peer(game, settings.clone(), now)?;
            return Ok((session, Box::new(QuicTransport::new(*peers.clone())?)));
        }
        (BotSettings::Peer(_), Entrance::Lobby(_)) => unreachable!("a lobby makes the roster"),
    };
    (hello.secret, hello.session.0) = (Secret(random_bytes()), u64::from_le_bytes(random_bytes()));
    hello.from_start |= group.output_files.replays.is_some();
    let (mut session, transport): (_, Box<dyn NetworkTransport>) = match &group.entrance {
        Entrance::Known(server) => {
            (Session::client(game, hello, now)?, Box::new(QuicTransport::new(*server.clone())?))
        }
        Entrance::Lobby(lobby) => {
            let mut choices = lobby.choices.clone();
            choices.start_watch = Some(Arc::new(|| Watchdog::default().start()));
            let for_mesh =
                MeshChoices { settings: choices.settings.clone(), nonce: random_bytes() };
            let session = Session::through_lobby(game, hello.clone(), for_mesh, now)?;
            let settings = lobby.settings.clone();
            (
                session,
                Box::new(LobbyTransport::new(settings, &lobby.request, game, &hello, choices)?),
            )
        }
    };
    session.set_thin(group.thin);
    session.set_punctual(true);
    Ok((session, transport))
}

impl Bot {
    pub fn new(
        group: &BotGroup,
        index: usize,
        comparison: &Arc<ChecksumComparison>,
    ) -> Result<Self, Failure> {
        let (wake_at, output_files) = (DIAL_EVERY * index as u32, &group.output_files);
        let (session, transport) = new_session(group, index, wake_at)?;
        let recorder = output_files.replays.as_deref().map(Recorder::to_folder);
        let log = BotLog {
            hashes: Hashes::create(output_files.hashes.as_deref(), session.player())?,
            recorder: recorder.transpose().map_err(anyhow::Error::msg)?.unwrap_or_default(),
            comparison: comparison.clone(),
            end: if let Until::Tick(end) = group.until { Some(end) } else { None },
            corrupt_at: group.corrupt_at.filter(|_| index == 0).map(Tick),
            ..BotLog::default()
        };
        let seed: &[u8] = match &group.settings_of_bots[index] {
            // Those that meet through a lobby may well share a name.
            BotSettings::Client(_) if matches!(group.entrance, Entrance::Lobby(_)) => {
                &random_bytes::<8>()
            }
            BotSettings::Client(hello) => hello.player.as_bytes(),
            // Peers may well share a name.
            BotSettings::Peer(settings) => &settings.key.0,
        };
        Ok(Bot {
            session,
            until: group.until,
            thin: group.thin,
            is_beside_server: group.is_beside_server,
            wake_at,
            is_done: false,
            stopwatch: Stopwatch::default(),
            transport,
            announce_to: match &group.entrance {
                Entrance::Lobby(lobby) if matches!(lobby.request, LobbyRequest::Open(_)) => {
                    Some(lobby.output)
                }
                _ => None,
            },
            log,
            autoplay: Autoplay::new(&group.game, tickseal_world::engine::xxh3_64(seed)),
            reports: output_files.reports.clone(),
            joined_at: None,
            hook_failures: 0,
            first_bad_tick: None,
            error: None,
        })
    }

    pub fn ticks_played(&self) -> u64 {
        self.log.first.map_or(0, |first| self.session.received().since(first))
    }

    pub fn advance(&mut self, now: Duration, must_leave: bool) {
        let observers = &mut Observers(&mut [&mut self.log, &mut self.stopwatch]);
        self.session.advance(now, &mut *self.transport, &mut self.autoplay, observers);
        if let Some((code, output)) = self.session.code().zip(self.announce_to) {
            output.announce_code(code);
            self.announce_to = None;
        }
        if self.thin && self.session.received() > Tick(0) {
            self.log.first.get_or_insert(self.session.received());
        }
        self.joined_at = self.joined_at.or(self.log.first.map(|_| now));
        self.session.take_notices().into_iter().for_each(|notice| self.tell(&notice));
        // A thin bot has no world to see the end in.
        let is_the_end = |error: &ClientError| match error {
            ClientError::Dismissed { cause: Cause::MatchOver, .. } => {
                self.thin && self.joined_at.is_some()
            }
            other => *other == ClientError::MatchOver,
        };
        self.error = self.session.failure().filter(|error| !is_the_end(error)).cloned();
        if must_leave || self.session.failure().is_some() || self.has_played_enough(now) {
            self.is_done = true;
            self.session.leave();
            self.session.flush(&mut *self.transport);
        }
        self.wake_at = self.session.next_deadline();
    }

    /// A bot that is between links, or between a desync and its report, plays on until that is settled.
    fn has_played_enough(&self, now: Duration) -> bool {
        let is_settled = self.session.is_connected()
            && (self.session.quality().desyncs == 0 || self.first_bad_tick.is_some());
        match self.until {
            Until::Elapsed(time) => {
                is_settled && self.joined_at.is_some_and(|joined| now - joined >= time)
            }

            Until::Tick(end) => self.log.is_past_the_end() && self.session.agreed() >= end,
        }
    }

    fn tell(&mut self, notice: &Notice) {
        match notice {
            Notice::Reconnected
            | Notice::CommandRefused(_)
            | Notice::PeerLeft { fault: None, .. } => {}
            Notice::Hook(_) if self.is_beside_server => {}
            _ => tracing::warn!(client = self.session.player(), "{notice}"),
        }
        match notice {
            Notice::Desync(report) => {
                self.first_bad_tick.get_or_insert(report.tick);
                match self.reports.as_ref().map(|folder| write_report(folder, report)) {
                    Some(Ok(path)) => tracing::warn!(?path, "wrote a desync report"),
                    Some(Err(error)) => tracing::error!(%error, "cannot write the desync report"),
                    None => {}
                }
            }
            Notice::Hook(report) => {
                self.hook_failures += u64::from(report.phase != tickseal::Phase::Budget)
            }
            _ => {}
        }
    }

    pub fn finish(&mut self, deadline: Instant) -> anyhow::Result<BotReport> {
        self.transport.close_and_wait(deadline);
        self.log.hashes.finish()?;
        self.log.recorder.finish();
        if let Some(problem) = self.log.recorder.problem.take() {
            tracing::warn!(client = self.session.player(), "the replay ends early: {problem}");
        }
        let quality = self.session.quality();
        let Traffic { bytes_up, bytes_down } = self.transport.traffic();
        Ok(BotReport {
            name: self.session.player().into(),
            seat: self.session.seats().first().copied(),
            first_tick: self.log.first.unwrap_or_default(),
            confirmed_tick: self.log.last.map_or(self.session.received(), |(tick, _)| tick),
            checksum: self.log.last.map(|(_, checksum)| checksum),
            rollbacks: quality.rollbacks,
            max_depth: quality.max_depth,
            stalled_frames: quality.stalled_frames,
            late_inputs: quality.late_inputs,
            prediction_limit: quality.prediction_limit,
            desyncs: quality.desyncs,
            reconnects: quality.reconnects,
            migrations: quality.migrations,
            path: if quality.is_relayed { "relayed" } else { "direct" },
            code: self.session.code().map(String::from),
            bytes_up,
            bytes_down,
            hook_failures: self.hook_failures,
            first_bad_tick: self.first_bad_tick,
            error: self.error.as_ref().map(ToString::to_string),
            replay: self.log.recorder.path.as_ref().map(|path| path.display().to_string()),
            events: self.log.own_match.map(|_| std::mem::take(&mut self.log.events)),
            outcome: self.session.confirmed().and_then(|(world, _)| world.outcome().cloned()),
            input_problem: self.autoplay.problem.take(),
            is_stopped_by_desync: matches!(self.error, Some(ClientError::Desynced(_))),
        })
    }
}
