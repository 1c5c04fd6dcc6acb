//! A link that any thread can send on without waiting: over QUIC, or within one process.

use std::sync::Arc;
use std::time::Duration;

use quinn::{Connection, RecvStream, SendStream};
use tickseal_netcode::transport::CloseReason;
use tickseal_netcode::wire::Packet;

use crate::client::connection;
use crate::local_link;
use crate::server::{self, Command, CommandQueue, ConnectionId};

/// The sending half. Dropping it delivers the messages so far, and then closes the link.
pub struct Link(Half<connection::Writer, server::Writer, local_link::Writer>);

/// The receiving half.
pub struct LinkReader(Half<connection::Reader, server::Reader, local_link::Reader>);

enum Half<Q, S, L> {
    /// A client's or a peer's.
    Quic(Q),
    /// A server's.
    Server(S),
    Local(L),
}

/// Packets for many links of one endpoint, which cross to the network's thread together. Sent one
/// by one, each would wake that thread.
#[derive(Default)]
pub struct SendBatch {
    waiting: Vec<(ConnectionId, Command)>,
    commands: Option<Arc<CommandQueue>>,
}

impl SendBatch {
    /// On any other link, the packet goes at once.
    pub fn add(&mut self, link: &Link, packet: Packet) {
        let Half::Server(writer) = &link.0 else { return link.send(packet) };
        self.commands.get_or_insert_with(|| writer.commands.clone());
        self.waiting.push(writer.command_for(packet));
    }

    /// Sends them all. Do so before dropping one of their links.
    pub fn send(&mut self) {
        if let Some(commands) = self.commands.as_ref().filter(|_| !self.waiting.is_empty()) {
            commands.give(self.waiting.drain(..));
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
        let (writer, reader) = connection::start(connection, streams, max_message_bytes);
        (Link(Half::Quic(writer)), LinkReader(Half::Quic(reader)))
    }

    pub(crate) fn of_server(writer: server::Writer, reader: server::Reader) -> (Link, LinkReader) {
        (Link(Half::Server(writer)), LinkReader(Half::Server(reader)))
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
            Half::Server(_) | Half::Local(_) => None,
        }
    }

    /// Sends a packet. If the link is gone, its reader says so.
    pub fn send(&self, packet: Packet) {
        match &self.0 {
            Half::Quic(writer) => writer.send(packet),
            Half::Server(writer) => writer.commands.give([writer.command_for(packet)]),
            Half::Local(writer) => writer.send(packet),
        }
    }

    /// QUIC's estimate of the round trip.
    pub fn round_trip(&self) -> Duration {
        match &self.0 {
            Half::Quic(writer) => writer.connection.rtt(),
            Half::Server(writer) => writer.round_trip(),
            Half::Local(_) => Duration::ZERO,
        }
    }
}

impl LinkReader {
    /// The next packet, or why the link ended. It is safe to cancel.
    pub async fn next(&mut self) -> Result<Packet, CloseReason> {
        match &mut self.0 {
            Half::Quic(reader) => reader.next().await,
            Half::Server(reader) => reader.next().await,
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
