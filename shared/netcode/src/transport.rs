//! What a session needs of a network: links that carry datagrams and messages.

use std::collections::VecDeque;
use std::time::Duration;

use tickseal_world::Seat;

use crate::wire::mesh::Key;
use crate::wire::{LinkId, Packet, quoted};

/// Carries a session's packets. No method may wait for the network.
///
/// The session names each link that it dials, and never uses a name twice. The transport names the
/// links that other peers dial, from [`FIRST_ACCEPTED_LINK`] up. A link ends when the session closes
/// it, or when the transport reports [`LinkEvent::Closed`]. The session closes it in that case too.
pub trait LinkTransport {
    /// Starts to open a link. Messages that are sent meanwhile must leave as soon as it is up,
    /// without waiting for the next call.
    fn dial(&mut self, link: LinkId, remote: Remote);

    /// Sends a packet. One for a link that has ended is dropped.
    fn send(&mut self, link: LinkId, packet: Packet);

    /// Delivers the link's messages so far, and then closes it.
    fn close(&mut self, link: LinkId);

    /// The next thing that has happened, if anything has.
    fn poll(&mut self) -> Option<LinkEvent>;

    /// The session has stopped. Only its last messages and the closing of its links follow.
    fn prepare_to_close(&mut self) {}

    /// What all of its links have carried so far.
    fn traffic(&self) -> Traffic {
        Traffic::default()
    }

    /// Its link to the lobby that finds its room, if one does.
    #[cfg(feature = "client")]
    fn lobby(&mut self) -> Option<&mut dyn crate::session::LobbyLink> {
        None
    }
}

/// The first id of a link that the session did not dial.
pub const FIRST_ACCEPTED_LINK: u64 = 1 << 62;

/// The other end of a link that is dialed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remote {
    /// The server.
    Server,
    /// The peer that the roster has in this seat.
    Peer(Seat),
}

/// Counts of UDP payload.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Traffic {
    pub bytes_up: u64,
    pub bytes_down: u64,
}

/// What a transport tells its session.
#[derive(Debug, PartialEq)]
#[allow(missing_docs)]
pub enum LinkEvent {
    /// A link of a mesh is up, and its other end has proved that it holds `key`.
    PeerConnected { link: LinkId, key: Key, address: String },
    /// A packet arrived, `age` ago.
    Received { link: LinkId, packet: Packet, age: Duration },
    /// The link has ended, or never came up. All of its messages were reported before this.
    Closed { link: LinkId, reason: CloseReason },
}

/// Why a link ended.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs)]
pub enum CloseReason {
    /// One side closed it, and the other side knows that.
    #[error("the link was closed")]
    Closed,
    /// The other side is there, and takes no new connection.
    #[error("the connection was refused")]
    Refused,
    /// The other side has stopped answering.
    #[error("the link timed out")]
    TimedOut,
    /// Too many messages were waiting for the other side.
    #[error("its messages were not being read")]
    Backlog,
    #[error("a message of {length} bytes is past the limit of {limit}")]
    MessageTooLong { length: usize, limit: usize },
    /// No later link can work either.
    #[error("wrong fingerprint: the server at {address} has {found}, not {expected}")]
    WrongFingerprint { address: String, found: Key, expected: Key },
    #[error("its key is not in the roster")]
    UnknownKey,
    /// The other side gave the link up, and says this.
    #[error("the other side closed the link: {}", quoted(.0))]
    Aborted(String),
    /// The system or the protocol underneath failed.
    #[error("{}", quoted(.0))]
    Failed(String),
}

/// One call that a session makes on its transport.
#[derive(Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Request {
    Dial(LinkId, Remote),
    Send(LinkId, Packet),
    Close(LinkId),
}

/// A transport that only holds queues. Its owner moves the packets, as a simulated network does.
#[derive(Default)]
pub struct QueueTransport {
    /// What the session will be told.
    pub events: VecDeque<LinkEvent>,
    /// What the session has asked for.
    pub requests: Vec<Request>,
}

impl QueueTransport {
    /// Queues a packet that has just arrived.
    pub fn deliver(&mut self, link: LinkId, packet: Packet) {
        self.events.push_back(LinkEvent::Received { link, packet, age: Duration::ZERO });
    }
}

impl LinkTransport for QueueTransport {
    fn dial(&mut self, link: LinkId, remote: Remote) {
        self.requests.push(Request::Dial(link, remote));
    }

    fn send(&mut self, link: LinkId, packet: Packet) {
        self.requests.push(Request::Send(link, packet));
    }

    fn close(&mut self, link: LinkId) {
        self.requests.push(Request::Close(link));
    }

    fn poll(&mut self) -> Option<LinkEvent> {
        self.events.pop_front()
    }
}
