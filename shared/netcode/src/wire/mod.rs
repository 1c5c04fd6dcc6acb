//! What travels between a client and a room, or between peers. No decoder here trusts its bytes.

mod datagram;
mod delta;
pub mod framing;
pub mod mesh;
mod message;
mod snapshot;

pub use datagram::{Echo, InputDatagram, TickDatagram};
pub use delta::Delta;
pub use message::{
    Cause, ClientMessage, Dismissal, Hello, MatchInfo, Resume, Secret, ServerCause, ServerMessage,
    Start, Welcome,
};
pub use snapshot::{SnapshotAssembler, snapshot_messages};

/// Rises whenever anything in this module changes.
pub const PROTOCOL: u16 = 2;
/// The most bytes in a datagram. That leaves room for QUIC within any path's 1,200, and is under the
/// 1,024 from which Firefox drops a datagram without a word.
pub const MAX_DATAGRAM_BYTES: usize = 1000;
/// The most bytes in a client's reliable message.
pub const MAX_CLIENT_MESSAGE_BYTES: usize = 8 << 10;
/// The most bytes in a room's reliable message. The largest possible tick fits.
pub const MAX_SERVER_MESSAGE_BYTES: usize = 2 << 20;
/// The most bytes in a peer's reliable message.
pub const MAX_PEER_MESSAGE_BYTES: usize = 128 << 10;
/// The most bytes in a command's name and payload together.
pub const MAX_COMMAND_BYTES: usize = 1024;
/// The most commands that a client has on their way.
pub const MAX_UNSEALED_COMMANDS: usize = 256;
/// The most bytes in the name of a room or a player.
pub const MAX_NAME_BYTES: usize = 64;
/// The most bytes of past ticks that a hosted room keeps for the replays of late guests.
pub const MAX_ARCHIVE_BYTES: usize = 4 << 20;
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

/// Checks the length of a room's or a player's name.
pub fn check_name(what: &str, name: &str) -> Result<(), String> {
    match name.len() {
        1..=MAX_NAME_BYTES => Ok(()),
        length => Err(format!("a {what} name takes 1 to {MAX_NAME_BYTES} bytes, not {length}")),
    }
}

/// `wanted`, with a number after it if that name is taken.
pub fn unique_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2_u64..).map(|number| {
        let suffix = format!(" {number}");
        format!("{}{suffix}", &wanted[..wanted.floor_char_boundary(MAX_NAME_BYTES - suffix.len())])
    });
    let mut names = std::iter::once(wanted.into()).chain(numbered);
    names.find(|name| !is_taken(name)).expect("the numbers never run out")
}

/// Another machine's words, cut short and with whatever could steer a terminal spelled out.
pub fn quoted(text: &str) -> String {
    let spell = |c: char| if "\"'\\".contains(c) { c.into() } else { c.escape_debug().to_string() };
    text.chars().take(2000).map(spell).collect()
}

/// Checks a command against [`MAX_COMMAND_BYTES`].
pub fn check_command_size(name: &str, payload: &[u8]) -> Result<(), String> {
    match name.len() + payload.len() {
        0..=MAX_COMMAND_BYTES => Ok(()),
        _ => Err(format!("a command may take {MAX_COMMAND_BYTES} bytes")),
    }
}
