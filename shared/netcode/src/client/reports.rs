//! What a client tells its app.

use std::time::Duration;

use serde::Serialize;
use tickseal_world::{Difference, Report, Tick};

use crate::wire::Cause;

/// Why a client has stopped for good.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ClientError {
    /// No server answered, at the start or after the link was lost.
    #[error("{0}")]
    Unreachable(String),
    /// The server is not the one whose fingerprint was given, or it broke the protocol.
    #[error("{0}")]
    BadServer(String),
    /// The server refused or dropped this client, or the match ended.
    #[error("the server says: {}", detail.escape_debug().to_string().replace("\\\"", "\"").replace("\\'", "'"))]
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
}

/// The fields in which a client's confirmed world first differed from the server's.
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
    /// The first tick whose checksum was not the server's.
    pub tick: Tick,
    /// `ours` is the client's value, and `theirs` the server's. It is empty if the server no
    /// longer had that tick.
    pub differences: Vec<Difference>,
}

impl std::fmt::Display for DesyncReport {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?} desynced: its first bad tick is {}", self.client, self.tick)?;
        self.differences
            .iter()
            .take(10)
            .try_for_each(|difference| write!(f, "\n  {difference} on the server"))
    }
}

/// Something that the app may want to show or log.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Notice {
    /// The client lost its link, and has another.
    Reconnected,
    /// The server lost ticks that this client had confirmed, so it starts again from a snapshot.
    HistoryLost,
    /// The confirmed world went wrong. The client has loaded the server's, and plays on.
    Desync(DesyncReport),
    /// The server did not take a command, for this reason.
    CommandRefused(String),
    /// A replay or a desync report could not be written, or not in full.
    NotWritten(String),
    /// A hook failed or keeps running slowly.
    Hook(Report),
}

/// How the connection is doing. The counts are since the client started.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Quality {
    /// The smoothed round trip.
    pub round_trip: Duration,
    /// The share of its datagrams that the server does not get, from 0 to 1.
    pub loss: f32,
    /// The ticks by which its own input is delayed.
    pub input_delay: u8,
    /// How often a prediction of inputs was wrong.
    pub rollbacks: u64,
    /// The most ticks that one rollback ran again.
    pub max_depth: u64,
    /// Frames that could not advance, because the prediction was at its limit.
    pub stalled_frames: u64,
    /// Ticks that the server sealed without this client's input.
    pub late_inputs: u64,
    /// How often the confirmed world went wrong.
    pub desyncs: u64,
    /// How often it has replaced its link.
    pub reconnects: u64,
    /// The UDP payload that it has sent.
    pub bytes_up: u64,
    /// The UDP payload that it has received.
    pub bytes_down: u64,
}
