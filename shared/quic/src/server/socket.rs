//! Reads packets from a socket in batches, and sends them without waiting.

use std::collections::VecDeque;
use std::io::{ErrorKind, IoSliceMut};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};

use bytes::BytesMut;
use quinn::udp::{self, BATCH_SIZE, RecvMeta};
use quinn::{AsyncUdpSocket, UdpPoller};
use quinn_proto::Transmit;

/// The largest that an Ethernet frame holds.
const MAX_PACKET_BYTES: usize = 1472;
/// Packets that may wait for a full socket. More are lost, as in any router.
const MAX_WAITING_PACKETS: usize = 1024;

pub(super) struct Receiver {
    socket: Arc<dyn AsyncUdpSocket>,
    buffer: Vec<u8>,
}

impl Receiver {
    pub fn new(socket: Arc<dyn AsyncUdpSocket>) -> Self {
        // The kernel may join several packets from one sender.
        let buffer = vec![0; MAX_PACKET_BYTES * socket.max_receive_segments() * BATCH_SIZE];
        Receiver { socket, buffer }
    }

    /// Reads one batch. If more may be there, the task is woken again, after the others have had a turn.
    pub fn receive(
        &mut self,
        context: &mut Context<'_>,
        mut take: impl FnMut(&RecvMeta, BytesMut),
    ) {
        let share = self.buffer.len() / BATCH_SIZE;
        let mut shares = self.buffer.chunks_mut(share);
        let mut buffers: [_; BATCH_SIZE] =
            std::array::from_fn(|_| IoSliceMut::new(shares.next().unwrap_or_default()));
        let mut metas = [RecvMeta::default(); BATCH_SIZE];
        let Poll::Ready(count) = self.socket.poll_recv(context, &mut buffers, &mut metas) else {
            return;
        };
        // An error concerns one packet, as when Windows reports that an earlier one was refused.
        for (meta, buffer) in metas.iter().zip(&buffers).take(count.unwrap_or(0)) {
            let packets = buffer[..meta.len.min(share)].chunks(meta.stride.max(1));
            packets.for_each(|packet| take(meta, packet.into()));
        }
        context.waker().wake_by_ref();
    }
}

pub(super) struct Sender {
    socket: Arc<dyn AsyncUdpSocket>,
    poller: Pin<Box<dyn UdpPoller>>,
    /// Only then must a packet name its source, which costs the kernel a search.
    has_many_addresses: bool,
    buffer: Vec<u8>,
    waiting: VecDeque<(Transmit, Vec<u8>)>,
}

impl Sender {
    pub fn new(socket: Arc<dyn AsyncUdpSocket>) -> Self {
        let (poller, buffer) =
            (socket.clone().create_io_poller(), Vec::with_capacity(MAX_PACKET_BYTES));
        let has_many_addresses = socket.local_addr().map_or(true, |own| own.ip().is_unspecified());
        Sender { socket, poller, has_many_addresses, buffer, waiting: VecDeque::new() }
    }

    /// Where to write the next packet.
    pub fn buffer(&mut self) -> &mut Vec<u8> {
        self.buffer.clear();
        &mut self.buffer
    }

    /// Sends what was written to the buffer.
    pub fn send(&mut self, transmit: Transmit) {
        let is_done = self.waiting.is_empty() && self.try_send(&transmit, &self.buffer);
        if !is_done && self.waiting.len() < MAX_WAITING_PACKETS {
            self.waiting.push_back((transmit, self.buffer.clone()));
        }
    }

    /// The same for one who has no connection, whose answer never takes a player's place.
    pub fn send_stateless(&mut self, transmit: &Transmit) {
        self.try_send(transmit, &self.buffer);
    }

    pub fn send_waiting(&mut self, context: &mut Context<'_>) {
        while let Some((transmit, bytes)) = self.waiting.front() {
            if self.poller.as_mut().poll_writable(context).is_pending() {
                return;
            }
            if !self.try_send(transmit, bytes) {
                return context.waker().wake_by_ref();
            }
            self.waiting.pop_front();
        }
    }

    /// Gives false if the socket is full. Any other failure is a lost packet.
    fn try_send(&self, transmit: &Transmit, bytes: &[u8]) -> bool {
        let sent = self.socket.try_send(&udp::Transmit {
            destination: transmit.destination,
            // A fixed window heeds no mark of congestion, so it must not ask for any.
            ecn: None,
            contents: &bytes[..transmit.size],
            segment_size: None,
            src_ip: transmit.src_ip.filter(|_| self.has_many_addresses),
        });
        !sent.is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
    }
}
