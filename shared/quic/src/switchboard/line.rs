//! One client's connection: its datagrams, its one stream, and when it next needs attention.

use std::collections::VecDeque;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use bytes::Bytes;
use quinn_proto::{
    Connection, ConnectionEvent, Dir, Endpoint, Event, ReadError, StreamEvent, StreamId, WriteError,
};
use tickseal_netcode::wire::{MAX_CLIENT_MESSAGE_BYTES, Packet};

use super::ends::{FarEnd, LineId, Order};
use super::socket::Sender;
use crate::framing::{Unframer, frame};
use crate::link::{LINGER, UNREAD};

/// How long acknowledgements and timers wait for the room's next datagram: a little over a tick.
const PATIENCE: Duration = Duration::from_millis(20);
/// For this long after a message, nothing waits, so that a snapshot is paced and resent on time.
const HURRY: Duration = Duration::from_secs(1);
/// How soon it offers a message again to a reader that was full.
const RETRY: Duration = Duration::from_millis(1);

pub(super) struct Line {
    quic: Connection,
    far_end: FarEnd,
    stream: Option<StreamId>,
    unframer: Unframer,
    has_unread: bool,
    unsent: VecDeque<(Bytes, usize)>,
    hurry_until: Instant,
    /// After a hang-up, when it stops waiting for the client to take its messages.
    close_at: Option<Instant>,
}

impl Line {
    pub fn new(quic: Connection, far_end: FarEnd, now: Instant) -> Self {
        Line {
            quic,
            far_end,
            stream: None,
            unframer: Unframer::new(MAX_CLIENT_MESSAGE_BYTES),
            has_unread: false,
            unsent: VecDeque::new(),
            hurry_until: now + HURRY,
            close_at: None,
        }
    }

    pub fn is_drained(&self) -> bool {
        self.quic.is_drained()
    }

    /// Takes a packet in, and gives the time by which the line must be served.
    pub fn receive(&mut self, packet: ConnectionEvent, now: Instant) -> Instant {
        self.quic.handle_event(packet);
        let is_routine = self.read_events(now);
        self.deliver(now);
        if is_routine { now + self.slack(now) } else { now }
    }

    pub fn obey(&mut self, id: LineId, order: Order, now: Instant) {
        match order {
            _ if id != self.far_end.id || self.quic.is_closed() => {}
            Order::Send(Packet::Datagram(bytes)) => {
                self.quic.datagrams().send(bytes.into(), true).ok();
            }
            Order::Send(Packet::Message(bytes)) => {
                self.unsent.push_back((frame(&bytes).into(), bytes.len()));
            }
            Order::HangUp if self.stream.is_none() => self.close(0, "", now),
            Order::HangUp => self.close_at = Some(now + LINGER),
            Order::GiveUp => self.close(1, UNREAD, now),
        }
    }

    /// Runs its timers and sends what it has. Gives the time by which it must be served again.
    pub fn serve(
        &mut self,
        endpoint: &mut Endpoint,
        sender: &mut Sender,
        now: Instant,
    ) -> Option<Instant> {
        if self.quic.poll_timeout().is_some_and(|timeout| timeout <= now) {
            self.quic.handle_timeout(now);
        }
        self.read_events(now);
        self.write_messages(now);
        self.deliver(now);
        self.report_to(endpoint);
        while let Some(transmit) = self.quic.poll_transmit(now, 1, sender.buffer()) {
            sender.send(transmit);
        }
        // Sending can end a connection too, as when its keys are worn out.
        self.report_to(endpoint);
        self.far_end.gauges.round_trip_micros.store(self.quic.rtt().as_micros() as u64, Relaxed);
        let timeout = self.quic.poll_timeout().map(|timeout| timeout.max(now + self.slack(now)));
        [timeout, self.close_at, self.has_unread.then(|| now + RETRY)].into_iter().flatten().min()
    }

    fn report_to(&mut self, endpoint: &mut Endpoint) {
        while let Some(event) = self.quic.poll_endpoint_events() {
            if let Some(answer) = endpoint.handle_event(self.far_end.id.handle, event) {
                self.quic.handle_event(answer);
            }
        }
    }

    fn slack(&self, now: Instant) -> Duration {
        if now < self.hurry_until || self.quic.is_closed() { Duration::ZERO } else { PATIENCE }
    }

    /// Gives whether there was nothing but datagrams.
    fn read_events(&mut self, now: Instant) -> bool {
        let mut is_routine = true;
        while let Some(event) = self.quic.poll() {
            is_routine &= matches!(event, Event::DatagramReceived);
            match event {
                Event::Stream(StreamEvent::Opened { .. } | StreamEvent::Readable { .. }) => {
                    self.stream = self.stream.or_else(|| self.quic.streams().accept(Dir::Bi));
                    self.has_unread = true;
                }
                Event::Stream(StreamEvent::Finished { .. }) => self.close(0, "", now),
                Event::Stream(StreamEvent::Stopped { .. }) => {
                    self.close_at = self.close_at.and(Some(now))
                }
                Event::ConnectionLost { reason } => self.note_end(reason.to_string()),
                _ => {}
            }
        }
        is_routine
    }

    /// Messages go first, so that a client's last words are read before its close.
    fn deliver(&mut self, now: Instant) {
        if self.has_unread {
            self.has_unread = self.deliver_messages().unwrap_or_else(|end| {
                if let End::Refused(problem) = &end {
                    self.close(1, problem, now);
                }
                self.note_end(end.into_reason());
                self.far_end.inbox = None;
                false
            });
        }
        while let Some(datagram) = self.quic.datagrams().recv() {
            if !self.far_end.is_full() {
                self.far_end.hand_over(Packet::Datagram(datagram.into()));
            }
        }
        self.far_end.inbox.take_if(|_| self.quic.is_closed());
    }

    /// Gives whether more may be waiting for the reader to have room.
    fn deliver_messages(&mut self) -> Result<bool, End> {
        let Some(id) = self.stream.filter(|_| self.far_end.has_reader()) else { return Ok(false) };
        // What a closed connection still holds is within the stream's window, and would be lost.
        while !self.far_end.is_full() || self.quic.is_closed() {
            if let Some(message) = self.unframer.take_message().map_err(End::Refused)? {
                self.far_end.hand_over(Packet::Message(message));
                continue;
            }
            let mut stream = self.quic.recv_stream(id);
            let mut chunks = stream.read(true).map_err(|_| End::Finished)?;
            match chunks.next(Unframer::CHUNK_BYTES) {
                Ok(Some(chunk)) => self.unframer.push(&chunk.bytes),
                Err(ReadError::Blocked) => return Ok(false),
                Ok(None) | Err(ReadError::Reset(_)) => return Err(End::Finished),
            }
        }
        Ok(true)
    }

    fn write_messages(&mut self, now: Instant) {
        let Some(id) = self.stream else { return };
        while let Some((rest, length)) = self.unsent.front_mut() {
            self.hurry_until = now + HURRY;
            match self.quic.send_stream(id).write_chunks(std::slice::from_mut(rest)) {
                Ok(written) if written.chunks == 0 => {}
                Ok(_) => {
                    self.far_end.gauges.unsent_bytes.fetch_sub(*length, Relaxed);
                    self.unsent.pop_front();
                    self.close_at = self.close_at.map(|_| now + LINGER);
                }
                Err(WriteError::Blocked) => break,
                Err(_) => return self.close(1, "its stream stopped", now),
            }
        }
        match self.close_at {
            Some(deadline) if deadline <= now => self.close(0, "", now),
            Some(_) if self.unsent.is_empty() => drop(self.quic.send_stream(id).finish()),
            _ => {}
        }
    }

    fn close(&mut self, code: u8, reason: &str, now: Instant) {
        self.quic.close(now, code.into(), Bytes::copy_from_slice(reason.as_bytes()));
        self.unsent.clear();
        self.close_at = None;
    }

    fn note_end(&self, reason: String) {
        self.far_end.gauges.why_it_ended.get_or_init(|| reason);
    }
}

/// Why no more messages will come.
enum End {
    Finished,
    Refused(String),
}

impl End {
    fn into_reason(self) -> String {
        match self {
            End::Finished => "the other side closed the link".into(),
            End::Refused(problem) => problem,
        }
    }
}
