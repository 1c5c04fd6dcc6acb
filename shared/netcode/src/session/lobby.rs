//! What a session needs of a lobby: a place in a room, and word of who hosts it.

use super::ClientError;
use crate::handover::Handover;
use crate::relay::Vote;
use crate::wire::mesh::Key;

/// The place that a lobby has found for a player.
pub struct Admission {
    /// The room's name.
    pub room: String,
    /// The name that the player goes by there.
    pub player: String,
    /// Who seals its ticks.
    pub authority: Authority,
}

/// Who seals the ticks of a room that a lobby has opened.
#[allow(missing_docs)]
pub enum Authority {
    Server {
        token: String,
    },
    Host,
    /// This peer's key, and each seat's key with its address in words.
    Mesh {
        key: Key,
        roster: Vec<(Key, String)>,
    },
}

/// Who hosts a room, as far as this machine knows.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Leadership {
    Electing {
        term: u32,
    },
    Host {
        term: u32,
        player: String,
        is_own: bool,
    },
    /// The match has ended, and its host has gone.
    Over,
    /// This machine was cut off for so long that the room has gone on without it.
    LeftBehind,
}

/// The part of a transport that speaks with a lobby. No method may wait for the network.
pub trait LobbyLink {
    /// The room's code, once the lobby has answered.
    fn code(&self) -> Option<&str>;

    /// Gives the player's place, or why there is none, once. Links can be dialed from then on.
    fn take_admission(&mut self) -> Option<Result<Admission, ClientError>>;

    /// Who hosts the room. Links that are dialed from now on go to the host that it names.
    fn leadership(&mut self) -> Option<Leadership>;

    /// Takes what the session says of itself, on each frame.
    fn vote(&mut self, vote: Vote);

    /// Starts the room of `term` on this machine: from `handover`, or in term 0 afresh.
    fn host(&mut self, term: u32, handover: Option<Handover>);

    /// The session has stopped, and its goodbyes have been given to the transport.
    fn leave(&mut self);

    /// Whether any of its packets come through the relay.
    fn is_relayed(&self) -> bool;
}
