//! One client's connection: its datagrams, its one stream, and when it next needs attention.

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use quinn_proto::{
    ConnectionEvent, Dir, Endpoint, Event, ReadError, StreamEvent, StreamId, WriteError,
};
use tickseal_netcode::transport::CloseReason;
use tickseal_netcode::wire::{MAX_CLIENT_MESSAGE_BYTES, Packet};

use super::handles::{Command, ConnectionId, ConnectionShared};
use super::socket::Sender;
use super::webtransport::WebTransport;
use crate::closing::{code_and_text, failed, reason_of};
use crate::http3::{self, DATAGRAM_PREFIX, Violation};
use crate::send_queue::{SendQueue, Step};
use crate::tls;
use tickseal_netcode::wire::framing::Unframer;

/// How long acknowledgements and timers wait for the room's next datagram: a little over a tick.
const ACK_DELAY: Duration = Duration::from_millis(20);
/// For this long after a message, nothing waits, so that a snapshot is paced and resent on time.
const PROMPT_PERIOD: Duration = Duration::from_secs(1);
/// How soon it offers a message again to a reader that was full.
const RETRY: Duration = Duration::from_millis(1);

pub(super) struct Connection {
    quic: quinn_proto::Connection,
    shared: ConnectionShared,
    /// If the client is a browser.
    webtransport: Option<Box<WebTransport>>,
    stream: Option<StreamId>,
    unframer: Unframer,
    has_unread: bool,
    unsent: SendQueue,
    prompt_until: Instant,
}

impl Connection {
    pub fn new(quic: quinn_proto::Connection, shared: ConnectionShared, now: Instant) -> Self {
        Connection {
            quic,
            webtransport: None,
            stream: None,
            unframer: Unframer::new(MAX_CLIENT_MESSAGE_BYTES),
            has_unread: false,
            unsent: SendQueue::new(shared.counters.backlog.clone()),
            prompt_until: now + PROMPT_PERIOD,
            shared,
        }
    }

    pub fn is_drained(&self) -> bool {
        self.quic.is_drained()
    }

    /// Takes a packet in, and gives the time by which the connection must be served.
    pub fn receive(&mut self, packet: ConnectionEvent, now: Instant) -> Instant {
        self.quic.handle_event(packet);
        let is_routine = self.read_events(now);
        self.deliver(now);
        if is_routine { now + self.slack(now) } else { now }
    }

    pub fn execute(&mut self, id: ConnectionId, command: Command, now: Instant) {
        match command {
            _ if id != self.shared.id || self.quic.is_closed() => {}
            Command::Send(Packet::Datagram(mut bytes)) => {
                if self.webtransport.is_some() {
                    bytes.insert(0, DATAGRAM_PREFIX);
                }
                self.quic.datagrams().send(bytes.into(), true).ok();
            }
            Command::Send(Packet::Message(bytes)) => self.unsent.push(&bytes),
            Command::Close if self.stream.is_none() => self.close(CloseReason::Closed, now),
            Command::Close => self.unsent.close(now),
            Command::Abort(reason) => self.close(reason, now),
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
        self.shared.counters.round_trip_micros.store(self.quic.rtt().as_micros() as u64, Relaxed);
        let timeout = self.quic.poll_timeout().map(|timeout| timeout.max(now + self.slack(now)));
        [timeout, self.unsent.deadline(), self.has_unread.then(|| now + RETRY)]
            .into_iter()
            .flatten()
            .min()
    }

    fn report_to(&mut self, endpoint: &mut Endpoint) {
        while let Some(event) = self.quic.poll_endpoint_events() {
            if let Some(answer) = endpoint.handle_event(self.shared.id.handle, event) {
                self.quic.handle_event(answer);
            }
        }
    }

    fn slack(&self, now: Instant) -> Duration {
        if now < self.prompt_until || self.quic.is_closed() { Duration::ZERO } else { ACK_DELAY }
    }

    /// Gives whether there was nothing but datagrams.
    fn read_events(&mut self, now: Instant) -> bool {
        let mut is_routine = true;
        while let Some(event) = self.quic.poll() {
            is_routine &= matches!(event, Event::DatagramReceived);
            match event {
                Event::Connected if tls::is_http3(&self.quic) => {
                    self.webtransport = Some(Box::default());
                    if let Err(violation) = WebTransport::start(&mut self.quic) {
                        self.refuse(violation, now);
                    }
                }
                Event::Stream(StreamEvent::Opened { .. } | StreamEvent::Readable { .. }) => {
                    self.accept_streams(now);
                    self.has_unread = true;
                }
                // A browser drops what its page has not read yet when the connection closes. So it
                // is left to close first, for as long as a closing link waits.
                Event::Stream(StreamEvent::Finished { .. }) if self.webtransport.is_none() => {
                    self.close(CloseReason::Closed, now);
                }
                Event::Stream(StreamEvent::Stopped { .. }) if self.unsent.deadline().is_some() => {
                    self.close(CloseReason::Closed, now);
                }
                Event::ConnectionLost { reason } => {
                    self.unsent.clear();
                    self.note_end(reason_of(reason));
                }
                _ => {}
            }
        }
        is_routine
    }

    fn accept_streams(&mut self, now: Instant) {
        let Some(session) = &mut self.webtransport else {
            self.stream = self.stream.or_else(|| self.quic.streams().accept(Dir::Bi));
            return;
        };
        match session.read(&mut self.quic) {
            Ok(Some(stream)) => {
                self.stream = Some(stream.id);
                self.unframer.push(&stream.first_bytes);
            }
            Ok(None) => {}
            Err(violation) => self.refuse(violation, now),
        }
        if self.webtransport.as_ref().is_some_and(|session| session.has_ended) {
            self.close(CloseReason::Closed, now);
        }
    }

    /// Messages go first, so that a client's last messages are read before its close.
    fn deliver(&mut self, now: Instant) {
        if self.has_unread {
            self.has_unread = self.deliver_messages().unwrap_or_else(|reason| {
                match reason {
                    // The client may still be reading.
                    CloseReason::Closed => self.note_end(reason),
                    _ => self.close(reason, now),
                }
                self.shared.inbox = None;
                false
            });
        }
        while let Some(datagram) = self.quic.datagrams().recv() {
            let payload = match self.webtransport {
                Some(_) => datagram.strip_prefix(&[DATAGRAM_PREFIX]).map(Vec::from),
                None => Some(datagram.into()),
            };
            if let Some(payload) = payload.filter(|_| !self.shared.is_full()) {
                self.shared.hand_over(Packet::Datagram(payload));
            }
        }
        self.shared.inbox.take_if(|_| self.quic.is_closed());
    }

    /// Gives whether more may be waiting for the reader to have room.
    fn deliver_messages(&mut self) -> Result<bool, CloseReason> {
        let Some(id) = self.stream.filter(|_| self.shared.has_reader()) else { return Ok(false) };
        // What a closed connection still holds is within the stream's window, and would be lost.
        while !self.shared.is_full() || self.quic.is_closed() {
            if let Some(message) = self.unframer.take_message()? {
                self.shared.hand_over(Packet::Message(message));
                continue;
            }
            let mut stream = self.quic.recv_stream(id);
            let mut chunks = stream.read(true).map_err(|_| CloseReason::Closed)?;
            match chunks.next(Unframer::CHUNK_BYTES) {
                Ok(Some(chunk)) => self.unframer.push(&chunk.bytes),
                Err(ReadError::Blocked) => return Ok(false),
                Ok(None) | Err(ReadError::Reset(_)) => return Err(CloseReason::Closed),
            }
        }
        Ok(true)
    }

    fn write_messages(&mut self, now: Instant) {
        let Some(id) = self.stream else { return };
        loop {
            let mut stream = self.quic.send_stream(id);
            match self.unsent.next(now) {
                Step::Write(rest) => {
                    self.prompt_until = now + PROMPT_PERIOD;
                    match stream.write_chunks(std::slice::from_mut(rest)) {
                        Ok(written) if written.chunks == 0 => {}
                        Ok(_) => self.unsent.written(now),
                        Err(WriteError::Blocked) => return,
                        Err(error) => return self.close(failed(error), now),
                    }
                }
                Step::Finish => return drop(stream.finish()),
                Step::GiveUp(reason) => return self.close(reason, now),
                Step::Wait => return,
            }
        }
    }

    fn close(&mut self, reason: CloseReason, now: Instant) {
        let (code, text) = code_and_text(&reason);
        let code = match (&self.webtransport, &reason) {
            (None, _) => code,
            (Some(_), CloseReason::Closed) => http3::NO_ERROR.into(),
            (Some(_), _) => http3::GENERAL_ERROR.into(),
        };
        self.quic.close(now, code, text.into());
        self.unsent.clear();
        self.note_end(reason);
    }

    fn refuse(&mut self, violation: Violation, now: Instant) {
        self.quic.close(now, violation.code().into(), violation.to_string().into());
        self.unsent.clear();
        self.note_end(failed(violation));
    }

    fn note_end(&self, reason: CloseReason) {
        self.shared.counters.why_it_ended.get_or_init(|| reason);
    }
}
