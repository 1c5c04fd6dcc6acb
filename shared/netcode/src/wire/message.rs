//! The reliable messages: the handshake, commands, backlogs and snapshots.

use std::fmt;

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;
use tickseal_world::engine::{DecodeError, GameRevisions, GameRules, Identity, decode, encode};
use tickseal_world::{Game, Seat, Tick};

use super::{MAX_CLIENT_MESSAGE_BYTES, MAX_LOCAL_PLAYERS, check_name, mesh::PeerMessage};
use super::{MAX_PEER_MESSAGE_BYTES, MAX_SERVER_MESSAGE_BYTES, PROTOCOL};
use crate::handover::ReplicatedState;
use crate::relay::Position;

/// What makes one match of a game unlike another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MatchInfo {
    /// Random, and part of each outbox id.
    pub id: [u8; 16],
    /// The world's random seed.
    pub seed: u64,
}

impl MatchInfo {
    /// The id in hex.
    pub fn id_text(&self) -> String {
        format!("{:032x}", u128::from_be_bytes(self.id))
    }
}

/// Random bytes that a client picks, and shows again to get its seat back.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Secret(pub [u8; 16]);

impl PartialEq for Secret {
    fn eq(&self, other: &Secret) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// Where a returning client left off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resume {
    /// The match that it was in.
    pub match_id: [u8; 16],
    /// The last sealed tick that it holds, with that tick's check. Absent if it needs a snapshot.
    pub last: Option<(Tick, u32)>,
    /// In a room whose host may change: the newest tick that its world has or can run.
    pub position: Option<Position>,
}

/// A client's first message on a link.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Hello {
    pub identity: Identity,
    pub room: String,
    pub player: String,
    pub token: Option<String>,
    /// Its own word on its join data, which a token overrides.
    pub join_data: Option<Vec<u8>>,
    /// The seats that it wants: none for a spectator.
    pub local_players: u8,
    pub secret: Secret,
    /// Whether it would rather start from tick 0, to record the match, if that is still near.
    pub from_start: bool,
    /// Random for each run of a client, and a count of that run's links.
    pub session: (u64, u64),
    pub resume: Option<Resume>,
    /// In a room whose host may change: the term whose host it means to greet.
    pub term: u32,
}

impl Hello {
    /// Its bytes, which start with the protocol's number so that any version can refuse any other.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut out = PROTOCOL.to_le_bytes().to_vec();
        encode(self, &mut out);
        out
    }

    /// Reads a greeting, and checks that it is for this protocol and this game.
    pub fn accept(bytes: &[u8], game: &Game) -> Result<Hello, Dismissal> {
        let malformed = || Cause::BadRequest.because("the greeting is malformed");
        let (protocol, rest) = bytes.split_first_chunk().ok_or_else(malformed)?;
        let protocol = u16::from_le_bytes(*protocol);
        if protocol != PROTOCOL {
            let detail = format!(
                "the protocol version differs: the client has {protocol}, the server has {PROTOCOL}"
            );
            return Err(Cause::Mismatch.because(detail));
        }
        let hello: Hello =
            decode_within(rest, MAX_CLIENT_MESSAGE_BYTES).map_err(|_| malformed())?;
        game.adopt(&hello.identity, "the client", "the server")
            .map_err(|why| Cause::Mismatch.because(why))?;
        let join_data = hello.join_data.iter().try_for_each(|data| game.join_data().check(data));
        join_data.and(hello.check_limits()).map_err(|detail| Cause::BadRequest.because(detail))?;
        Ok(hello)
    }

    /// Checks that the client can play in a room of `game`. It names the newest `sim_version` that
    /// it will run, and adopts an older one from the room's snapshot.
    pub fn check_sim_version(&self, game: &Game) -> Result<(), Dismissal> {
        let (ours, theirs) = (game.sim_version(), self.identity.sim_version);
        if theirs >= ours {
            return Ok(());
        }
        Err(Cause::Mismatch.because(format!(
            "the engine's sim_version differs: the client has {theirs}, the server has {ours}"
        )))
    }

    /// Checks the names and the count of players.
    pub fn check_limits(&self) -> Result<(), String> {
        check_name("room", &self.room)?;
        check_name("player", &self.player)?;
        if self.local_players > MAX_LOCAL_PLAYERS {
            return Err(format!("a client has at most {MAX_LOCAL_PLAYERS} local players"));
        }
        match self.token.as_ref().map_or(0, String::len) {
            0..=4096 => Ok(()),
            length => Err(format!("a token takes at most 4096 bytes, not {length}")),
        }
    }
}

/// What a client sends after its [`Hello`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum ClientMessage {
    /// Numbers rise by one, so a command that is sent again on a new link is sealed once.
    Command {
        number: u64,
        local_player: u8,
        name: String,
        payload: Vec<u8>,
    },
    /// Its world went wrong at this tick. It wants the room's world of that tick.
    Desync {
        tick: Tick,
    },
    /// It is too far behind to step its way back.
    WantSnapshot,
    Goodbye,
}

/// What a room sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum ServerMessage {
    /// It stays first, and its layout stays, so that a client of any version can read it.
    Dismissed(Dismissal),
    Welcome(Welcome),
    /// Coded ticks, end to end, that no longer fit in a datagram.
    Ticks {
        first: Tick,
        deltas: Vec<u8>,
    },
    SnapshotStart {
        tick: Tick,
        compressed_bytes: u64,
    },
    SnapshotPart(Vec<u8>),
    CommandsSealed {
        through: u64,
    },
    CommandRefused {
        number: u64,
        reason: String,
    },
    /// A part of the coded ticks from the first to that of the snapshot on its way, for a replay.
    EarlierTicks(Vec<u8>),
    /// The values of secrets that this client's seats may know.
    Secrets(Vec<(tickseal_world::Secret, u32)>),
    /// What goes with the world of the snapshot on its way, in a room whose host may change.
    Replicated(ReplicatedState),
    /// The room ends within this time, because its server is shutting down.
    ShuttingDown {
        seconds: u32,
    },
}

/// A room's answer to a [`Hello`] that it accepts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Welcome {
    pub info: MatchInfo,
    pub seats: Vec<Seat>,
    /// The room has this player's commands up to this number.
    pub commands_received: u64,
    pub start: Start,
}

/// How a welcomed client gets to the room's tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Start {
    /// The ticks after the one that it presented follow.
    Continue,
    /// A snapshot follows.
    Snapshot,
    /// A snapshot follows, because the server lost ticks that the client had seen.
    HistoryLost,
}

fn decode_within<T: serde::de::DeserializeOwned>(
    bytes: &[u8],
    limit: usize,
) -> Result<T, DecodeError> {
    if bytes.len() > limit { Err(DecodeError::Invalid("size")) } else { decode(bytes) }
}

macro_rules! messages {
    ($($message:ident: $limit:expr;)*) => {$(
        impl $message {
            /// Its bytes.
            pub fn to_bytes(&self) -> Vec<u8> {
                let mut out = Vec::new();
                encode(self, &mut out);
                out
            }

            /// Reads one.
            pub fn read(bytes: &[u8]) -> Result<Self, DecodeError> {
                decode_within(bytes, $limit)
            }
        }
    )*};
}

messages! {
    ClientMessage: MAX_CLIENT_MESSAGE_BYTES;
    ServerMessage: MAX_SERVER_MESSAGE_BYTES;
    PeerMessage: MAX_PEER_MESSAGE_BYTES;
}

/// Why a server refused or dropped a client.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Cause {
    /// The protocol, game, version or level differs.
    Mismatch,
    /// The client broke the protocol or a limit.
    BadRequest,
    /// Its token is missing or not good.
    Unauthorized,
    /// The room has no place for it.
    RoomFull,
    /// Another player in the room has its name.
    NameTaken,
    /// The server is at its capacity, or is shutting down.
    Busy,
    /// The room was closed, or has ended.
    RoomEnded,
    /// The room crashed or got stuck.
    RoomFailed,
    /// An operator removed it.
    Kicked,
    /// The same player joined from elsewhere.
    Replaced,
    /// The link went silent, fell behind or was otherwise given up. The client dials again.
    LinkDropped,
    /// It came back after its seat was given up. A new client may join afresh.
    SeatLost,
    /// The player whose process ran the room has quit.
    HostLeft,
    /// The game ended the match before this client could join it, or follow it to its end.
    MatchOver,
    /// The server is restarting, and the match will go on. The client waits, and dials again.
    Recovering,
}

/// A cause as a server uses it.
#[easy_ext::ext(ServerCause)]
impl Cause {
    /// A dismissal for this cause.
    pub fn because(self, detail: impl Into<String>) -> Dismissal {
        Dismissal { cause: self, detail: detail.into() }
    }

    /// Its name in logs and metrics.
    pub fn label(self) -> &'static str {
        match self {
            Cause::Mismatch => "mismatch",
            Cause::BadRequest => "bad_request",
            Cause::Unauthorized => "unauthorized",
            Cause::RoomFull => "room_full",
            Cause::NameTaken => "name_taken",
            Cause::Busy => "busy",
            Cause::RoomEnded => "room_ended",
            Cause::RoomFailed => "room_failed",
            Cause::Kicked => "kicked",
            Cause::Replaced => "replaced",
            Cause::LinkDropped => "link_dropped",
            Cause::SeatLost => "seat_lost",
            Cause::HostLeft => "host_left",
            Cause::MatchOver => "match_over",
            Cause::Recovering => "recovering",
        }
    }
}

/// The last thing that a server says on a link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dismissal {
    /// Its kind.
    pub cause: Cause,
    /// The same in words.
    pub detail: String,
}

impl Dismissal {
    /// What ends a room whose server shuts down.
    pub fn shutdown() -> Self {
        Cause::RoomEnded.because("the server is shutting down")
    }
}
