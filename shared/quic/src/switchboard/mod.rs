//! A server's end of every connection, driven by one task through `quinn-proto`.
//!
//! quinn gives each connection a task and a timer, and answers packets as they come. A server sends to
//! each client once a tick anyway, so here acknowledgements and timers wait for that packet.

mod ends;
mod line;
mod socket;

use std::future::poll_fn;
use std::net::SocketAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::{Duration, Instant};

use bytes::BytesMut;
use quinn::udp::RecvMeta;
use quinn_proto::{ConnectionHandle, DatagramEvent, EndpointEvent, Incoming};

pub(crate) use self::ends::{LineId, Order, Orders, Reader, Writer};
use self::line::Line;
use self::socket::{Receiver, Sender};
use crate::{Carrier, Certificate, CertificateError, Link, LinkReader, tls};

/// How often it looks at lines that have no timer.
const IDLE_LOOK: Duration = Duration::from_secs(60);

/// Accepts a server's connections, and carries their packets. It must be made on a tokio runtime.
pub struct Switchboard {
    receiver: Receiver,
    lines: Lines,
}

struct Lines {
    endpoint: quinn_proto::Endpoint,
    sender: Sender,
    orders: Arc<Orders>,
    /// By the index of the connection's handle.
    slots: Vec<Slot>,
    next_serial: u64,
    /// No slot is due before this.
    next_due: Instant,
}

struct Slot {
    line: Option<Box<Line>>,
    due: Instant,
}

impl Switchboard {
    /// Serves `certificate` through `carrier`.
    pub fn new(carrier: Carrier, certificate: &Certificate) -> Result<Self, CertificateError> {
        let config = Arc::new(tls::server_config(certificate, false)?);
        let socket = carrier.into_socket().map_err(CertificateError::cannot_listen)?;
        let lines = Lines {
            endpoint: quinn_proto::Endpoint::new(Arc::default(), Some(config), false, None),
            sender: Sender::new(socket.clone()),
            orders: Arc::default(),
            slots: Vec::new(),
            next_serial: 0,
            next_due: Instant::now(),
        };
        Ok(Switchboard { receiver: Receiver::new(socket), lines })
    }

    /// Hands each new client to `on_knock` until `closing` is done, and then runs until every connection has closed.
    pub async fn run(mut self, mut on_knock: impl FnMut(Knock<'_>), closing: impl Future) {
        let mut closing = Some(Box::pin(closing));
        let mut timer = pin!(tokio::time::sleep_until(self.lines.next_due.into()));
        let mut orders = Vec::new();
        poll_fn(|context| {
            closing.take_if(|closing| closing.as_mut().poll(context).is_ready());
            let now = Instant::now();
            self.receiver.receive(context, |from, packet| {
                let take = || {
                    let incoming = self.lines.receive(from, packet, now);
                    let knock = Knock { lines: &mut self.lines, address: from.addr, incoming };
                    if knock.incoming.is_some() && closing.is_some() {
                        on_knock(knock);
                    }
                };
                // No one packet may end every connection.
                catch_unwind(AssertUnwindSafe(take)).ok();
            });
            self.lines.orders.take(context, &mut orders);
            self.lines.obey(&mut orders);
            self.lines.serve_those_due();
            self.lines.sender.send_waiting(context);
            if timer.deadline() != self.lines.next_due.into() {
                timer.as_mut().reset(self.lines.next_due.into());
            }
            if timer.as_mut().poll(context).is_ready() {
                context.waker().wake_by_ref();
            }
            match closing.is_none() && self.lines.endpoint.open_connections() == 0 {
                true => Poll::Ready(()),
                false => Poll::Pending,
            }
        })
        .await;
    }
}

impl Lines {
    /// Gives a new client, once it has shown that it receives at the address that it claims.
    fn receive(&mut self, from: &RecvMeta, packet: BytesMut, now: Instant) -> Option<Incoming> {
        let buffer = self.sender.buffer();
        match self.endpoint.handle(now, from.addr, from.dst_ip, None, packet, buffer)? {
            DatagramEvent::ConnectionEvent(handle, event) => {
                if let Some(due) = self.with_line(handle, |line, _, _| line.receive(event, now)) {
                    self.serve_by(handle, due);
                }
            }
            DatagramEvent::NewConnection(incoming) if incoming.remote_address_validated() => {
                return Some(incoming);
            }
            DatagramEvent::NewConnection(incoming) => match self.endpoint.retry(incoming, buffer) {
                Ok(retry) => self.sender.answer_stranger(&retry),
                Err(error) => self.endpoint.ignore(error.into_incoming()),
            },
            DatagramEvent::Response(response) => self.sender.answer_stranger(&response),
        }
        None
    }

    /// All that one line is told goes out together.
    fn obey(&mut self, orders: &mut Vec<(LineId, Order)>) {
        let mut orders = orders.drain(..).peekable();
        while let Some(&(id, _)) = orders.peek() {
            let now = Instant::now();
            while let Some((_, order)) = orders.next_if(|(next, _)| *next == id) {
                self.with_line(id.handle, |line, _, _| line.obey(id, order, now));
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
        let due =
            self.with_line(handle, |line, endpoint, sender| line.serve(endpoint, sender, now));
        self.slots[handle.0].line.take_if(|line| line.is_drained());
        if let Some(due) = due.flatten() {
            self.serve_by(handle, due);
        }
    }

    fn serve_by(&mut self, handle: ConnectionHandle, due: Instant) {
        let slot = &mut self.slots[handle.0];
        (slot.due, self.next_due) = (slot.due.min(due), self.next_due.min(due));
    }

    /// A fault in `quinn-proto` ends one connection, as it would if each had its own task.
    fn with_line<T>(
        &mut self,
        handle: ConnectionHandle,
        work: impl FnOnce(&mut Line, &mut quinn_proto::Endpoint, &mut Sender) -> T,
    ) -> Option<T> {
        let slot = self.slots.get_mut(handle.0)?;
        let line = slot.line.as_mut()?;
        let done =
            catch_unwind(AssertUnwindSafe(|| work(line, &mut self.endpoint, &mut self.sender)));
        if done.is_err() && slot.line.take().is_some_and(|line| !line.is_drained()) {
            self.endpoint.handle_event(handle, EndpointEvent::drained());
        }
        done.ok()
    }
}

/// A client that has cost no handshake yet. Dropping it refuses it.
pub struct Knock<'s> {
    lines: &'s mut Lines,
    address: SocketAddr,
    incoming: Option<Incoming>,
}

impl Knock<'_> {
    /// Where it is now. That may change, so it is fit for limits and not for identity.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Starts the handshake. If that fails later, the reader says so.
    pub fn answer(mut self) -> Option<(Link, LinkReader)> {
        let (incoming, lines, now) = (self.incoming.take()?, &mut *self.lines, Instant::now());
        let accepted = lines.endpoint.accept(incoming, now, lines.sender.buffer(), None);
        let (handle, connection) = accepted
            .map_err(|error| error.response.map(|response| lines.sender.answer_stranger(&response)))
            .ok()?;
        lines.next_serial += 1;
        let (far_end, writer, reader) =
            ends::open(LineId { handle, serial: lines.next_serial }, &lines.orders);
        let count = lines.slots.len().max(handle.0 + 1);
        lines.slots.resize_with(count, || Slot { line: None, due: now });
        lines.slots[handle.0].line = Some(Box::new(Line::new(connection, far_end, now)));
        lines.serve(handle, now);
        Some(Link::switched(writer, reader))
    }
}

impl Drop for Knock<'_> {
    fn drop(&mut self) {
        if let Some(incoming) = self.incoming.take() {
            let refusal = self.lines.endpoint.refuse(incoming, self.lines.sender.buffer());
            self.lines.sender.answer_stranger(&refusal);
        }
    }
}
