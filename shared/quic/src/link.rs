//! A link that any thread can send on without waiting: over QUIC, or within one process.

use std::sync::Arc;
use std::time::Duration;

use quinn::{Connection, RecvStream, SendStream};
use tickseal_netcode::wire::Packet;

use crate::switchboard::{self, LineId, Order, Orders};
use crate::{local_link, quic_link};

/// A link whose other end leaves this much unread is closed.
pub(crate) const MAX_UNSENT_BYTES: usize = 16 << 20;
pub(crate) const UNREAD: &str = "its messages were not being read";
/// How long a closing link waits for each of its last messages to be taken.
pub(crate) const LINGER: Duration = Duration::from_secs(2);

/// The sending half. Dropping it delivers the messages so far, and then closes the link.
pub struct Link(Half<quic_link::Writer, switchboard::Writer, local_link::Writer>);

/// The receiving half.
pub struct LinkReader(Half<quic_link::Reader, switchboard::Reader, local_link::Reader>);

enum Half<Q, S, L> {
    /// A client's or a peer's.
    Quic(Q),
    /// A server's.
    Switched(S),
    Local(L),
}

/// Packets for many links of one switchboard, which cross to the network's thread together. Sent one
/// by one, each would wake that thread.
#[derive(Default)]
pub struct SendBatch {
    waiting: Vec<(LineId, Order)>,
    orders: Option<Arc<Orders>>,
}

impl SendBatch {
    /// On any other link, the packet goes at once.
    pub fn add(&mut self, link: &Link, packet: Packet) {
        let Half::Switched(writer) = &link.0 else { return link.send(packet) };
        self.orders.get_or_insert_with(|| writer.orders.clone());
        self.waiting.push(writer.order_for(packet));
    }

    /// Sends them all. Do so before dropping one of their links.
    pub fn send(&mut self) {
        if let Some(orders) = self.orders.as_ref().filter(|_| !self.waiting.is_empty()) {
            orders.give(self.waiting.drain(..));
        }
    }
}

impl Link {
    /// Must run on the runtime that drives `connection`.
    pub(crate) fn start(
        connection: Connection,
        streams: (SendStream, RecvStream),
        max_message_bytes: usize,
    ) -> (Link, LinkReader) {
        let (writer, reader) = quic_link::start(connection, streams, max_message_bytes);
        (Link(Half::Quic(writer)), LinkReader(Half::Quic(reader)))
    }

    pub(crate) fn switched(
        writer: switchboard::Writer,
        reader: switchboard::Reader,
    ) -> (Link, LinkReader) {
        (Link(Half::Switched(writer)), LinkReader(Half::Switched(reader)))
    }

    /// Both ends of a link within this process.
    pub(crate) fn local_pair() -> [(Link, LinkReader); 2] {
        let [(near_writer, far_reader), (far_writer, near_reader)] =
            [(); 2].map(|()| local_link::one_way());
        [(near_writer, near_reader), (far_writer, far_reader)]
            .map(|(writer, reader)| (Link(Half::Local(writer)), LinkReader(Half::Local(reader))))
    }

    pub(crate) fn connection(&self) -> Option<&Connection> {
        match &self.0 {
            Half::Quic(writer) => Some(&writer.connection),
            Half::Switched(_) | Half::Local(_) => None,
        }
    }

    /// Sends a packet. If the link is gone, its reader says so.
    pub fn send(&self, packet: Packet) {
        match &self.0 {
            Half::Quic(writer) => writer.send(packet),
            Half::Switched(writer) => writer.orders.give([writer.order_for(packet)]),
            Half::Local(writer) => writer.send(packet),
        }
    }

    /// QUIC's estimate of the round trip.
    pub fn round_trip(&self) -> Duration {
        match &self.0 {
            Half::Quic(writer) => writer.connection.rtt(),
            Half::Switched(writer) => writer.round_trip(),
            Half::Local(_) => Duration::ZERO,
        }
    }
}

impl LinkReader {
    /// The next packet, or why the link ended. It is safe to cancel.
    pub async fn next(&mut self) -> Result<Packet, String> {
        match &mut self.0 {
            Half::Quic(reader) => reader.next().await,
            Half::Switched(reader) => reader.next().await,
            Half::Local(reader) => reader.next().await,
        }
    }

    /// Waits until nothing more can be sent either.
    pub(crate) async fn closed(self) {
        if let Half::Quic(reader) = self.0 {
            reader.connection.closed().await;
        }
    }
}
