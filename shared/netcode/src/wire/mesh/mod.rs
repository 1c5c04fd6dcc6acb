//! What travels between the peers of a mesh. Nothing in it names its sender's seat: the link's key does.

mod datagram;
mod seats;

use std::fmt;

pub use datagram::{PeerDatagram, PeerInput, PeerInputs};
pub use seats::Seats;
use serde::{Deserialize, Serialize};
use tickseal_world::engine::{GameRules, Identity, decode, encode};
use tickseal_world::{Game, Seat, Tick};

use super::{PROTOCOL, check_name};

/// The most peers in a mesh.
pub const MAX_PEERS: usize = 8;
/// How far a peer's input may be past the ticks that it can seal: the window, the longest input delay and a little.
pub const MAX_LEAD_TICKS: u64 = 48;

/// The fingerprint of a peer's key. The transport proves that the other end of a link holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Key(pub [u8; 32]);

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// A peer's first message on a link. All of the greetings together make the match's id and seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Greeting {
    pub identity: Identity,
    pub roster: Vec<Key>,
    pub player: String,
    pub join_data: Vec<u8>,
    pub settings: Vec<u8>,
    /// A hash of each script. A peer takes no code from another.
    pub scripts: Vec<(String, u64)>,
    pub nonce: [u8; 16],
}

impl Greeting {
    /// The message that carries it.
    pub fn to_message(&self) -> PeerMessage {
        let mut body = Vec::new();
        encode(self, &mut body);
        PeerMessage::Greeting { protocol: PROTOCOL, body }
    }

    /// Reads a greeting, and checks that it is for the same match as `own`.
    pub fn accept(
        protocol: u16,
        body: &[u8],
        own: &Greeting,
        game: &Game,
    ) -> Result<Greeting, String> {
        if protocol != PROTOCOL {
            return Err(format!(
                "the protocol version differs: it has {protocol}, this peer has {PROTOCOL}"
            ));
        }
        let greeting: Greeting = decode(body).map_err(|_| "its greeting is malformed")?;
        if let Some(mismatch) = greeting.identity.mismatch("it", &own.identity, "this peer") {
            return Err(mismatch);
        }
        let (theirs, ours) = (&greeting.roster, &own.roster);
        if let Some(seat) = (0..=MAX_PEERS).find(|&seat| theirs.get(seat) != ours.get(seat)) {
            let [theirs, ours] =
                [theirs, ours].map(|keys| keys.get(seat).map_or("nobody".into(), Key::to_string));
            return Err(format!(
                "the roster differs: in seat {seat} it has {theirs}, this peer has {ours}"
            ));
        }
        if greeting.settings != own.settings {
            let [theirs, ours] =
                [&greeting, own].map(|side| game.room_settings().value_of(&side.settings));
            return Err(format!("the room settings differ: it has {theirs}, this peer has {ours}"));
        }
        if let Some((name, _)) =
            own.scripts.iter().find(|script| !greeting.scripts.contains(script))
        {
            return Err(format!("the script `{name}` differs"));
        }
        game.join_data().check(&greeting.join_data)?;
        check_name("player", &greeting.player).map(|()| greeting)
    }
}

/// The peers that one takes nothing more from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Suspects {
    /// All of them.
    pub lost: Seats,
    /// Those who left properly.
    pub left: Seats,
}

/// One peer's report in a round of removal, or the round's view change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SuspicionReport {
    /// How many rounds were decided before.
    pub round: u8,
    /// Who is to go.
    pub suspects: Suspects,
    /// The last tick of each seat's unbroken run of inputs.
    pub held: [Tick; MAX_PEERS],
}

impl SuspicionReport {
    /// The last tick that all who are to go had an input in.
    pub fn last_common_tick(&self) -> Tick {
        self.suspects.lost.iter().map(|seat| self.held[seat]).min().unwrap_or_default()
    }
}

/// A running hash of all of a peer's confirmed ticks and their checksums.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct RunningHash {
    pub tick: Tick,
    pub chain: u32,
}

/// One confirmed tick: its checksum, and a hash of each seat's input.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct TickHash {
    pub tick: Tick,
    pub checksum: u64,
    pub peer_inputs: [u32; MAX_PEERS],
}

/// A reliable message. The first two keep their places and layouts, so that any version can refuse any other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum PeerMessage {
    /// The match cannot begin, or not with the receiver.
    Refused(String),
    Greeting {
        protocol: u16,
        body: Vec<u8>,
    },
    Ready {
        match_id: [u8; 16],
        has_begun: bool,
    },
    /// The sender's inputs that no longer fit in a datagram.
    Own(PeerInputs),
    /// A suspected seat's inputs.
    PassedOn {
        suspects: Suspects,
        seat: Seat,
        peer_inputs: PeerInputs,
    },
    Report(SuspicionReport),
    ViewChange(SuspicionReport),
    /// The sender has stopped for good, by choice or for this fault.
    Goodbye {
        suspects: Suspects,
        running_hash: RunningHash,
        fault: Option<String>,
    },
    /// The sender has seen a desync. These are its ticks that not all have agreed on.
    TickHashes(Vec<TickHash>),
    /// A part of its world of the first bad tick.
    StateDump {
        tick: Tick,
        part: Vec<u8>,
        is_last: bool,
    },
}
