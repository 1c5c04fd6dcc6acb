//! What a client tells its app.

use std::time::Duration;

use serde::Serialize;
use tickseal_world::{Difference, Game, Report, Seat, Tick};

use crate::wire::{Cause, Dismissal, MatchInfo, quoted};

/// Past this many, new notices are dropped until the app takes the old.
pub const MAX_WAITING_NOTICES: usize = 1024;

/// Why a client has stopped for good.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ClientError {
    /// The game has ended the match. This is no fault: the confirmed world has the
    /// [`outcome`](tickseal_world::World::outcome).
    #[error("the match is over")]
    MatchOver,
    /// No server answered, at the start or after the link was lost. Or a peer never came.
    #[error("{0}")]
    Unreachable(String),
    /// The server is not the one whose fingerprint was given, or it broke the protocol.
    #[error("{0}")]
    BadServer(String),
    /// The server refused or dropped this client, or the match ended.
    #[error("the server says: {}", quoted(detail))]
    #[non_exhaustive]
    Dismissed {
        /// The kind of reason.
        cause: Cause,
        /// The reason in words.
        detail: String,
    },
    /// The client's own settings or arguments cannot work.
    #[error("{0}")]
    Invalid(String),
    /// A mesh cannot begin: a peer has another key, roster or game, or has refused this one.
    #[error("{0}")]
    Mismatch(String),
    /// This peer has lost most of the others, or they have lost it. Its last ticks may not be final.
    #[error("{0}")]
    Outvoted(String),
    /// This peer's confirmed world is not another's. [`Notice::Desync`] has the report.
    #[error("{0}")]
    Desynced(String),
    /// The app has left the match.
    #[error("this client has left the match")]
    Left,
}

/// The error of a client that was told this.
pub fn dismissed(Dismissal { cause, detail }: Dismissal) -> ClientError {
    ClientError::Dismissed { cause, detail }
}

/// The fields in which a client's confirmed world first differed from the server's or a peer's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DesyncReport {
    /// The version of this report's layout as JSON.
    pub format: u32,
    /// The game's name.
    pub game: String,
    /// The room's name.
    pub room: String,
    /// The match's id, which its replay also holds.
    pub match_id: String,
    /// The player's name.
    pub client: String,
    /// Whom it was compared with: `the server`, or a peer by its seat and name.
    pub against: String,
    /// The first tick whose checksum was not the other's.
    pub tick: Tick,
    /// Set when two peers sealed different inputs, and names whose.
    pub cause: Option<String>,
    /// `ours` is the client's value, and `theirs` the other's. It is empty if the other's world of
    /// that tick could not be had.
    pub differences: Vec<Difference>,
}

impl DesyncReport {
    pub(crate) fn new(game: &Game, info: MatchInfo, tick: Tick, against: String) -> Self {
        let (room, client, cause, differences) = Default::default();
        DesyncReport {
            format: 1,
            game: game.name().into(),
            room,
            match_id: info.id_text(),
            client,
            against,
            tick,
            cause,
            differences,
        }
    }

    pub(crate) fn headline(&self) -> String {
        let DesyncReport { client, against, tick, .. } = self;
        let cause = self.cause.as_ref().map(|cause| format!(", where {cause}")).unwrap_or_default();
        format!("{client:?} desynced from {against}: its first bad tick is {tick}{cause}")
    }
}

impl std::fmt::Display for DesyncReport {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.headline())?;
        self.differences
            .iter()
            .take(10)
            .try_for_each(|difference| write!(f, "\n  {difference} on {}", self.against))
    }
}

#[derive(Default)]
pub(super) struct Notices(Vec<Notice>);

impl Notices {
    /// A desync's report is never dropped.
    pub fn push(&mut self, notice: Notice) {
        if self.0.len() < MAX_WAITING_NOTICES || matches!(notice, Notice::Desync(_)) {
            self.0.truncate(MAX_WAITING_NOTICES - 1);
            self.0.push(notice);
        }
    }

    pub fn take(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.0)
    }
}

/// Something that the app may want to show or log.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Notice {
    /// The client lost its link, and has another.
    Reconnected,
    /// The server lost ticks that this client had confirmed, so it starts again from a snapshot. So does
    /// a guest that was cut off while another took over as the host from an earlier tick.
    HistoryLost,
    /// The confirmed world went wrong. A client has loaded the server's and plays on. A peer stops.
    Desync(DesyncReport),
    /// The server did not take a command, for this reason.
    CommandRefused(String),
    /// A replay or a desync report could not be written, or not in full.
    NotWritten(String),
    /// A hook failed or keeps running slowly.
    Hook(Report),
    /// Another peer is out of the mesh.
    #[non_exhaustive]
    PeerLeft {
        /// Its seat.
        seat: Seat,
        /// Its player's name.
        player: String,
        /// The tick on which its seat is emptied, on every survivor.
        tick: Tick,
        /// Why it was removed, unless it left properly.
        fault: Option<String>,
    },
    /// A peer refused a key that is not in its roster.
    Stranger(String),
    /// The game gave an input with a number that is NaN or infinite. The field was given its neutral
    /// value instead. This comes once for each field, however often it happens.
    #[non_exhaustive]
    InvalidInput {
        /// The first local player whose input had it, counted from 0.
        local_player: usize,
        /// The field's name, after that of the input's type: `Pad.stick`.
        field: String,
    },
    /// The server is restarting, and has asked the client to wait. The match goes on with
    /// [`Reconnected`](Notice::Reconnected).
    ServerRestarting,
    /// The server is shutting down, and gives the match a while to finish.
    #[non_exhaustive]
    ServerShuttingDown {
        /// The time after which it ends the room.
        seconds: u32,
    },
    /// The room's host has gone, and the match goes on with another.
    #[non_exhaustive]
    HostChanged {
        /// The new host's name, which may be this client's own.
        player: String,
    },
}

impl std::fmt::Display for Notice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Notice::Reconnected => f.write_str("the link was lost, and is back"),
            Notice::HistoryLost => {
                f.write_str("the server lost some ticks, so the match went back")
            }
            Notice::ServerRestarting => {
                f.write_str("the server is restarting, and the match will go on")
            }
            Notice::ServerShuttingDown { seconds } => {
                write!(f, "the server is shutting down, and ends the match in {seconds} s")
            }
            Notice::HostChanged { player } => write!(f, "{player:?} has taken over as the host"),
            Notice::Desync(report) => report.fmt(f),
            Notice::CommandRefused(why) => write!(f, "a command was refused: {}", quoted(why)),
            Notice::NotWritten(text) | Notice::Stranger(text) => f.write_str(text),
            Notice::Hook(report) => report.fmt(f),
            Notice::PeerLeft { seat, player, tick, fault } => {
                write!(f, "peer {seat} ({player:?}) is out from tick {tick}")?;
                fault.iter().try_for_each(|fault| write!(f, ": {fault}"))
            }
            Notice::InvalidInput { field, .. } => {
                write!(f, "the input field `{field}` was NaN or infinite, and was made neutral")
            }
        }
    }
}

/// How the connection is doing. The counts are since the client started.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Quality {
    /// The smoothed round trip. A peer gives that of its slowest link.
    pub round_trip: Duration,
    /// The share of its datagrams that the server does not get, from 0 to 1.
    pub loss: f32,
    /// The ticks by which its own input is delayed.
    pub input_delay: u8,
    /// While this machine cannot afford its rollbacks within its frame budget: about how many ticks it
    /// predicts. It is `None` while it predicts as far as the link needs.
    pub prediction_limit: Option<u8>,
    /// The ticks by which that limit makes the picture late, on top of the input delay.
    pub added_lag: u8,
    /// The sealed ticks that are due and that it has not run yet. If this keeps rising, the machine
    /// cannot run the game even without predicting.
    pub ticks_behind: u64,
    /// How often a prediction of inputs was wrong.
    pub rollbacks: u64,
    /// The most ticks that one rollback ran again.
    pub max_depth: u64,
    /// The ticks that all rollbacks ran again.
    pub rerun_ticks: u64,
    /// Frames that could not advance, because the prediction was at its limit.
    pub stalled_frames: u64,
    /// Ticks that the server sealed without this client's input.
    pub late_inputs: u64,
    /// How often the confirmed world went wrong.
    pub desyncs: u64,
    /// The packets that a peer refused, because they broke the protocol.
    pub refused: u64,
    /// How often it has replaced its link.
    pub reconnects: u64,
    /// How often it has followed its room to another host.
    pub migrations: u64,
    /// Whether any of its packets come through a lobby's relay.
    pub is_relayed: bool,
    /// The UDP payload that it has sent.
    pub bytes_up: u64,
    /// The UDP payload that it has received.
    pub bytes_down: u64,
}
