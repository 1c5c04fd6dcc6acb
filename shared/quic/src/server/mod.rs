//! A server's end of every connection, driven by one task through `quinn-proto`.
//!
//! quinn gives each connection a task and a timer, and answers packets as they come. A server sends to
//! each client once a tick anyway, so here acknowledgements and timers wait for that packet.

mod connection;
mod handles;
mod socket;
mod webtransport;

use std::future::poll_fn;
use std::net::SocketAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::{Duration, Instant};

use bytes::BytesMut;
use quinn::udp::RecvMeta;
use quinn_proto::{ConnectionHandle, DatagramEvent, EndpointEvent};

use self::connection::Connection;
pub(crate) use self::handles::{Command, CommandQueue, ConnectionId, Reader, Writer};
use self::socket::{Receiver, Sender};
use crate::{BrowserCertificates, Carrier, Certificate, CertificateError, Link, LinkReader, tls};

/// How often it looks at connections that have no timer.
const IDLE_LOOK: Duration = Duration::from_secs(60);

/// Accepts a server's connections, and carries their packets. It must be made on a tokio runtime.
pub struct ServerEndpoint {
    receiver: Receiver,
    connections: Connections,
}

struct Connections {
    endpoint: quinn_proto::Endpoint,
    sender: Sender,
    commands: Arc<CommandQueue>,
    /// By the index of the connection's handle.
    slots: Vec<Slot>,
    next_serial: u64,
    /// No slot is due before this.
    next_due: Instant,
}

struct Slot {
    connection: Option<Box<Connection>>,
    due: Instant,
}

impl ServerEndpoint {
    /// Serves native clients with `certificate`, and browsers with theirs, through `carrier`.
    pub fn new(
        carrier: Carrier,
        certificate: &Certificate,
        for_browsers: Arc<BrowserCertificates>,
    ) -> Result<Self, CertificateError> {
        let config = Arc::new(tls::server_config(certificate, for_browsers)?);
        let socket = carrier.into_socket().map_err(CertificateError::cannot_listen)?;
        let connections = Connections {
            endpoint: quinn_proto::Endpoint::new(Arc::default(), Some(config), false, None),
            sender: Sender::new(socket.clone()),
            commands: Arc::default(),
            slots: Vec::new(),
            next_serial: 0,
            next_due: Instant::now(),
        };
        Ok(ServerEndpoint { receiver: Receiver::new(socket), connections })
    }

    /// Hands each new client to `on_incoming` until `closing` is done, and then runs until every connection has closed.
    pub async fn run(mut self, mut on_incoming: impl FnMut(Incoming<'_>), closing: impl Future) {
        let mut closing = Some(Box::pin(closing));
        let mut timer = pin!(tokio::time::sleep_until(self.connections.next_due.into()));
        let mut commands = Vec::new();
        poll_fn(|context| {
            closing.take_if(|closing| closing.as_mut().poll(context).is_ready());
            let now = Instant::now();
            self.receiver.receive(context, |from, packet| {
                let take = || {
                    let incoming = self.connections.receive(from, packet, now);
                    let incoming = Incoming {
                        connections: &mut self.connections,
                        address: from.addr,
                        incoming,
                    };
                    if incoming.incoming.is_some() && closing.is_some() {
                        on_incoming(incoming);
                    }
                };
                // No one packet may end every connection.
                catch_unwind(AssertUnwindSafe(take)).ok();
            });
            self.connections.commands.take(context, &mut commands);
            self.connections.execute(&mut commands);
            self.connections.serve_those_due();
            self.connections.sender.send_waiting(context);
            if timer.deadline() != self.connections.next_due.into() {
                timer.as_mut().reset(self.connections.next_due.into());
            }
            if timer.as_mut().poll(context).is_ready() {
                context.waker().wake_by_ref();
            }
            match closing.is_none() && self.connections.endpoint.open_connections() == 0 {
                true => Poll::Ready(()),
                false => Poll::Pending,
            }
        })
        .await;
    }
}

impl Connections {
    /// Gives a new client, once it has shown that it receives at the address that it claims.
    fn receive(
        &mut self,
        from: &RecvMeta,
        packet: BytesMut,
        now: Instant,
    ) -> Option<quinn_proto::Incoming> {
        let buffer = self.sender.buffer();
        match self.endpoint.handle(now, from.addr, from.dst_ip, None, packet, buffer)? {
            DatagramEvent::ConnectionEvent(handle, event) => {
                if let Some(due) =
                    self.with_connection(handle, |connection, _, _| connection.receive(event, now))
                {
                    self.serve_by(handle, due);
                }
            }
            DatagramEvent::NewConnection(incoming) if incoming.remote_address_validated() => {
                return Some(incoming);
            }
            DatagramEvent::NewConnection(incoming) => match self.endpoint.retry(incoming, buffer) {
                Ok(retry) => self.sender.send_stateless(&retry),
                Err(error) => self.endpoint.ignore(error.into_incoming()),
            },
            DatagramEvent::Response(response) => self.sender.send_stateless(&response),
        }
        None
    }

    /// All that one connection is told goes out together.
    fn execute(&mut self, commands: &mut Vec<(ConnectionId, Command)>) {
        let mut commands = commands.drain(..).peekable();
        while let Some(&(id, _)) = commands.peek() {
            let now = Instant::now();
            while let Some((_, command)) = commands.next_if(|(next, _)| *next == id) {
                self.with_connection(id.handle, |connection, _, _| {
                    connection.execute(id, command, now)
                });
            }
            self.serve(id.handle, now);
        }
    }

    fn serve_those_due(&mut self) {
        let now = Instant::now();
        if now < self.next_due {
            return;
        }
        self.next_due = now + IDLE_LOOK;
        for index in 0..self.slots.len() {
            if self.slots[index].due <= now {
                self.serve(ConnectionHandle(index), Instant::now());
            }
            self.next_due = self.next_due.min(self.slots[index].due);
        }
    }

    fn serve(&mut self, handle: ConnectionHandle, now: Instant) {
        self.slots[handle.0].due = now + IDLE_LOOK;
        let due = self.with_connection(handle, |connection, endpoint, sender| {
            connection.serve(endpoint, sender, now)
        });
        self.slots[handle.0].connection.take_if(|connection| connection.is_drained());
        if let Some(due) = due.flatten() {
            self.serve_by(handle, due);
        }
    }

    fn serve_by(&mut self, handle: ConnectionHandle, due: Instant) {
        let slot = &mut self.slots[handle.0];
        (slot.due, self.next_due) = (slot.due.min(due), self.next_due.min(due));
    }

    /// A fault in `quinn-proto` ends one connection, as it would if each had its own task.
    fn with_connection<T>(
        &mut self,
        handle: ConnectionHandle,
        work: impl FnOnce(&mut Connection, &mut quinn_proto::Endpoint, &mut Sender) -> T,
    ) -> Option<T> {
        let slot = self.slots.get_mut(handle.0)?;
        let connection = slot.connection.as_mut()?;
        let done = catch_unwind(AssertUnwindSafe(|| {
            work(connection, &mut self.endpoint, &mut self.sender)
        }));
        if done.is_err()
            && slot.connection.take().is_some_and(|connection| !connection.is_drained())
        {
            self.endpoint.handle_event(handle, EndpointEvent::drained());
        }
        done.ok()
    }
}

/// A client that has cost no handshake yet. Dropping it refuses it.
pub struct Incoming<'s> {
    connections: &'s mut Connections,
    address: SocketAddr,
    incoming: Option<quinn_proto::Incoming>,
}

impl Incoming<'_> {
    /// Where it is now. That may change, so it is fit for limits and not for identity.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Starts the handshake. If that fails later, the reader says so.
    pub fn answer(mut self) -> Option<(Link, LinkReader)> {
        let (incoming, connections, now) =
            (self.incoming.take()?, &mut *self.connections, Instant::now());
        let accepted =
            connections.endpoint.accept(incoming, now, connections.sender.buffer(), None);
        let (handle, connection) = accepted
            .map_err(|error| {
                error.response.map(|response| connections.sender.send_stateless(&response))
            })
            .ok()?;
        connections.next_serial += 1;
        let (shared, writer, reader) = handles::open(
            ConnectionId { handle, serial: connections.next_serial },
            &connections.commands,
        );
        let count = connections.slots.len().max(handle.0 + 1);
        connections.slots.resize_with(count, || Slot { connection: None, due: now });
        connections.slots[handle.0].connection =
            Some(Box::new(Connection::new(connection, shared, now)));
        connections.serve(handle, now);
        Some(Link::of_server(writer, reader))
    }
}

impl Drop for Incoming<'_> {
    fn drop(&mut self) {
        if let Some(incoming) = self.incoming.take() {
            let refusal =
                self.connections.endpoint.refuse(incoming, self.connections.sender.buffer());
            self.connections.sender.send_stateless(&refusal);
        }
    }
}
