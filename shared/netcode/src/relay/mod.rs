//! How players behind routers reach each other, and agree on a host.
//!
//! A lobby makes each player a *member* of a room on its [`Relay`], and gives it [`Credentials`].
//! From then on the member's [`RelayClient`] reports to the relay several times a second. Those reports
//! keep its router's mapping open, fetch the roster, and carry its votes when the host is lost.
//!
//! Members address each other by number. A packet goes through the relay until a probe has shown that
//! a direct path works, and again whenever that path stops answering. What it holds is QUIC, which
//! neither notices the change nor can be read on the way.

mod client;
mod direct;
mod election;
mod room;
mod server;
mod wire;

use std::net::SocketAddr;

pub use client::{Received, RelayClient};
pub use room::{Applicant, MAX_MEMBERS, RoomFull, RoomPlan};
use serde::{Deserialize, Serialize};
pub use server::{Dropped, Relay};
use tickseal_world::Tick;
pub use wire::{MAX_FRAME_BYTES, sign_report};

use crate::wire::mesh::Key;

/// Names a member within its room. No number is used twice.
pub type MemberId = u32;

/// What a member shows to the relay. The lobby's ticket holds it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Credentials {
    /// Its room's number.
    pub room: u64,
    /// The member's number.
    pub member: MemberId,
    /// A name for the member that nobody can guess, which each of its packets bears.
    pub handle: u64,
    /// Signs its reports and the relay's answers. It never travels over UDP.
    pub key: [u8; 16],
}

/// What a room on players' machines is doing. Each election begins a new *term*.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Phase {
    /// A mesh waits for its peers.
    Gathering,
    /// A mesh has its peers, and its roster is final.
    Mesh,
    Hosted {
        term: u32,
        host: MemberId,
    },
    Electing {
        term: u32,
    },
    /// The game has ended the match, and its host has gone.
    Over,
}

impl Phase {
    /// Its term, in a hosted room.
    pub fn term(self) -> Option<u32> {
        match self {
            Phase::Hosted { term, .. } | Phase::Electing { term } => Some(term),
            Phase::Gathering | Phase::Mesh | Phase::Over => None,
        }
    }
}

/// A tick, and the term in which it was sealed. The later of two is the newer, as in Raft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Position {
    pub term: u32,
    pub tick: Tick,
}

/// What a member's session says of itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vote {
    /// The newest term that it has heard of. It takes no more ticks from an earlier host.
    pub term: u32,
    /// The newest tick that it could take over from.
    pub position: Option<Position>,
    /// Whether it has lost the host.
    pub suspects_host: bool,
    /// Whether it has seen the game end the match.
    pub is_over: bool,
}

/// Another member, as the relay introduces it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RosterEntry {
    /// Its number.
    pub member: MemberId,
    /// Its player's name, which is unique in the room.
    pub player: String,
    /// The key that it proves in a QUIC handshake.
    pub key: Key,
    /// The seats that it may take.
    pub seats: u8,
    /// Where to try it directly: outside its router, and inside if both are behind the same one.
    addresses: [Option<SocketAddr>; 2],
    /// What marks a direct packet to it, and one from it.
    tag_to: u64,
    tag_from: u64,
}
