//! What travels between a client and a room. No decoder here trusts its bytes.

mod datagram;
mod delta;
mod message;
mod snapshot;

pub use datagram::{Echo, InputDatagram, TickDatagram};
pub use delta::Delta;
pub use message::{
    Cause, ClientMessage, Dismissal, Hello, MatchInfo, Resume, Secret, ServerMessage, Start,
    Welcome,
};
pub use snapshot::{SnapshotAssembler, snapshot_messages};

/// Rises whenever anything in this module changes.
pub const PROTOCOL: u16 = 1;
/// The most bytes in a datagram, which leaves room for QUIC within any path's 1,200.
pub const MAX_DATAGRAM_BYTES: usize = 1100;
/// The most bytes in a client's reliable message.
pub const MAX_CLIENT_MESSAGE_BYTES: usize = 8 << 10;
/// The most bytes in a room's reliable message. The largest possible tick fits.
pub const MAX_SERVER_MESSAGE_BYTES: usize = 128 << 10;
/// The most bytes in a command's name and payload together.
pub const MAX_COMMAND_BYTES: usize = 1024;
/// The most commands that a client has on their way.
pub const MAX_UNSEALED_COMMANDS: usize = 256;
/// The most bytes in the name of a room or a player.
pub const MAX_NAME_BYTES: usize = 64;
/// The most players that one client can bring.
pub const MAX_LOCAL_PLAYERS: u8 = 8;

/// Names one connection between a client and a room. It means nothing on the other machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub u64);

/// Bytes on a link.
#[derive(Clone, Debug, PartialEq)]
pub enum Packet {
    /// May be lost, repeated or reordered.
    Datagram(Vec<u8>),
    /// Arrives once and in order, for as long as the link lasts.
    Message(Vec<u8>),
}
