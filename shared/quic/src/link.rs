//! A link that any thread can send on without waiting: over QUIC, or within one process.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use quinn::{Connection, RecvStream, SendStream};
use tickseal_netcode::wire::Packet;

use crate::{local_link, quic_link};

/// A link whose other end leaves this much unread is closed.
pub(crate) const MAX_UNSENT_BYTES: usize = 16 << 20;

/// The sending half. Dropping it delivers the messages so far, and then closes the link.
pub struct Link(Half<quic_link::Writer, local_link::Writer>);

/// The receiving half.
pub struct LinkReader(Half<quic_link::Reader, local_link::Reader>);

type Datagrams = Vec<(Arc<Connection>, Vec<u8>)>;

/// Datagrams for many links, which cross to the network's thread together. Sent one by one, each
/// would wake that thread, and compete with it for the connection's lock.
#[derive(Default)]
pub struct SendBatch {
    datagrams: Datagrams,
    handed_over: Arc<Mutex<Option<Datagrams>>>,
    runtime: Option<tokio::runtime::Handle>,
}

impl SendBatch {
    /// Any other packet goes at once. All links must be of one listener.
    pub fn add(&mut self, link: &Link, packet: Packet) {
        match (&link.0, packet) {
            (Half::Quic(writer), Packet::Datagram(bytes)) => {
                self.runtime.get_or_insert_with(|| writer.runtime.clone());
                self.datagrams.push((writer.connection.clone(), bytes));
            }
            (_, packet) => link.send(packet),
        }
    }

    /// Sends them all. If the network's thread has not taken the last batch yet, this one replaces it.
    pub fn send(&mut self) {
        let Some(runtime) = self.runtime.as_ref().filter(|_| !self.datagrams.is_empty()) else {
            return;
        };
        let (slot, datagrams) = (self.handed_over.clone(), std::mem::take(&mut self.datagrams));
        if slot.lock().unwrap_or_else(PoisonError::into_inner).replace(datagrams).is_some() {
            return;
        }
        runtime.spawn(async move {
            let datagrams = slot.lock().unwrap_or_else(PoisonError::into_inner).take();
            for (connection, bytes) in datagrams.into_iter().flatten() {
                connection.send_datagram(bytes.into()).ok();
            }
        });
    }
}

enum Half<Q, L> {
    Quic(Q),
    Local(L),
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
            Half::Local(_) => None,
        }
    }

    /// Sends a packet. If the link is gone, its reader says so.
    pub fn send(&self, packet: Packet) {
        match &self.0 {
            Half::Quic(writer) => writer.send(packet),
            Half::Local(writer) => writer.send(packet),
        }
    }

    /// QUIC's estimate of the round trip.
    pub fn round_trip(&self) -> Duration {
        self.connection().map_or(Duration::ZERO, Connection::rtt)
    }
}

impl LinkReader {
    /// The next packet, or why the link ended. It is safe to cancel.
    pub async fn next(&mut self) -> Result<Packet, String> {
        match &mut self.0 {
            Half::Quic(reader) => reader.next().await,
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
