//! A game's own way of sending datagrams, made to look like a UDP socket so that QUIC runs over it.

use std::collections::VecDeque;
use std::io::{self, IoSliceMut};
use std::net::{Ipv6Addr, SocketAddr};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, Waker};

use quinn::udp::{RecvMeta, Transmit};

/// QUIC's packets are never larger, since it does not probe the path.
const MAX_PACKET_BYTES: usize = 1200;
const MIN_DATAGRAM_BYTES: usize = 256;
/// A number for the packet, and the fragment's index and count in four bits each.
const HEADER_BYTES: usize = 2;
const MAX_WAITING_PACKETS: usize = 4096;
const MAX_PARTIAL_PACKETS: usize = 256;

type Send = Box<dyn Fn(u64, &[u8]) + std::marker::Send + Sync>;

/// Carries a client's, a peer's or a server's packets in place of a UDP socket: over a platform's
/// relay, say.
///
/// It need only deliver most datagrams, in any order. Encryption, keys and resending are done on top
/// of it. Each machine has an address, a number of the game's choosing. A clone is another handle to
/// the same transport, which serves one client, peer or server.
#[derive(Clone)]
pub struct Transport(Arc<Shared>);

struct Shared {
    send: Send,
    fragment_bytes: usize,
    next_number: AtomicU8,
    is_taken: AtomicBool,
    incoming: Mutex<ReceiveQueue>,
}

#[derive(Default)]
struct ReceiveQueue {
    whole: VecDeque<(u64, Vec<u8>)>,
    partial: VecDeque<Partial>,
    reader: Option<Waker>,
}

struct Partial {
    /// Its sender, its number and its count of fragments.
    name: (u64, u8, u8),
    fragments: Vec<Option<Vec<u8>>>,
}

impl Transport {
    /// `send` is given an address and a datagram of at most `max_datagram_bytes`, on Tickseal's
    /// network thread. It must not wait, and may drop the datagram.
    ///
    /// # Panics
    /// If `max_datagram_bytes` is under 256. From 1,202 on, no packet is cut into fragments.
    #[track_caller]
    pub fn new(
        max_datagram_bytes: usize,
        send: impl Fn(u64, &[u8]) + std::marker::Send + Sync + 'static,
    ) -> Self {
        assert!(
            max_datagram_bytes >= MIN_DATAGRAM_BYTES,
            "a transport must carry datagrams of {MIN_DATAGRAM_BYTES} bytes or more"
        );
        Transport(Arc::new(Shared {
            send: Box::new(send),
            fragment_bytes: max_datagram_bytes - HEADER_BYTES,
            next_number: AtomicU8::new(0),
            is_taken: AtomicBool::new(false),
            incoming: Mutex::default(),
        }))
    }

    /// Hands in a datagram that has come from the address `from`. Call it from any thread, as soon
    /// as one arrives. Any that is not Tickseal's is ignored, as are those past 4,096 that wait.
    pub fn deliver(&self, from: u64, datagram: &[u8]) {
        let Some((&[number, place], fragment)) = datagram.split_first_chunk() else { return };
        let mut incoming = self.0.incoming();
        if fragment.len() <= MAX_PACKET_BYTES
            && incoming.whole.len() < MAX_WAITING_PACKETS
            && let Some(packet) =
                incoming.assemble((from, number, place & 15), place >> 4, fragment)
        {
            incoming.whole.push_back((from, packet));
            incoming.reader.take().into_iter().for_each(Waker::wake);
        }
    }

    pub(crate) fn take_socket(&self) -> io::Result<Arc<dyn quinn::AsyncUdpSocket>> {
        match self.0.is_taken.swap(true, Relaxed) {
            true => Err(io::Error::other("the transport is already in use; make another")),
            false => Ok(self.0.clone()),
        }
    }
}

/// How QUIC sees a transport's address. Each has a /64 of its own, as limits count them.
pub(crate) fn socket_address(address: u64) -> SocketAddr {
    (Ipv6Addr::from_bits(u128::from(address) << 64 | 1), 1).into()
}

pub(crate) fn transport_address(address: SocketAddr) -> u64 {
    match address {
        SocketAddr::V6(address) => (address.ip().to_bits() >> 64) as u64,
        SocketAddr::V4(_) => 0,
    }
}

impl Shared {
    fn incoming(&self) -> std::sync::MutexGuard<'_, ReceiveQueue> {
        self.incoming.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ReceiveQueue {
    /// Fragments of two packets may meet under one name. QUIC then drops the result, as a loss.
    fn assemble(&mut self, name: (u64, u8, u8), index: u8, fragment: &[u8]) -> Option<Vec<u8>> {
        let count = usize::from(name.2);
        if count == 1 {
            return Some(fragment.into());
        }
        let place = self.partial.iter().position(|partial| partial.name == name);
        let known = place.and_then(|place| self.partial.remove(place));
        let mut partial = known.unwrap_or(Partial { name, fragments: vec![None; count] });
        *partial.fragments.get_mut(usize::from(index))? = Some(fragment.into());
        if partial.fragments.iter().all(Option::is_some) {
            return Some(partial.fragments.into_iter().flatten().flatten().collect());
        }
        // Its sender's numbers come round again, so what is half a turn old will never be whole.
        self.partial
            .retain(|old| old.name.0 != name.0 || name.1.wrapping_sub(old.name.1) / 64 != 2);
        if self.partial.len() == MAX_PARTIAL_PACKETS {
            self.partial.pop_front();
        }
        self.partial.push_back(partial);
        None
    }
}

impl std::fmt::Debug for Shared {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Transport")
    }
}

#[derive(Debug)]
pub(crate) struct AlwaysWritable;

impl quinn::UdpPoller for AlwaysWritable {
    fn poll_writable(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

impl quinn::AsyncUdpSocket for Shared {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn quinn::UdpPoller>> {
        Box::pin(AlwaysWritable)
    }

    fn try_send(&self, transmit: &Transmit<'_>) -> io::Result<()> {
        let fragments = transmit.contents.chunks(self.fragment_bytes);
        let count = fragments.len() as u8;
        let number = self.next_number.fetch_add(u8::from(count > 1), Relaxed);
        for (index, fragment) in (0_u8..).zip(fragments) {
            let datagram = [&[number, index << 4 | count], fragment].concat();
            (self.send)(transport_address(transmit.destination), &datagram);
        }
        Ok(())
    }

    fn poll_recv(
        &self,
        context: &mut Context<'_>,
        buffers: &mut [IoSliceMut<'_>],
        metas: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let (mut incoming, mut count) = (self.incoming(), 0);
        for (buffer, meta) in buffers.iter_mut().zip(metas) {
            let Some((from, packet)) = incoming.whole.pop_front() else { break };
            let len = packet.len().min(buffer.len());
            buffer[..len].copy_from_slice(&packet[..len]);
            *meta = RecvMeta::default();
            (meta.addr, meta.len, meta.stride) = (socket_address(from), len, len.max(1));
            count += 1;
        }
        if count == 0 {
            incoming.reader = Some(context.waker().clone());
            return Poll::Pending;
        }
        Poll::Ready(Ok(count))
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Ok((Ipv6Addr::UNSPECIFIED, 0).into())
    }
}

/// What an endpoint's packets go through.
pub enum Carrier {
    /// A socket that is bound.
    Udp(std::net::UdpSocket),
    /// A game's own transport.
    Own(Transport),
}

impl Carrier {
    /// Must run on the runtime that is to drive it.
    pub(crate) fn into_socket(self) -> io::Result<Arc<dyn quinn::AsyncUdpSocket>> {
        match self {
            Carrier::Udp(socket) => crate::udp_socket::udp_socket(socket),
            Carrier::Own(transport) => transport.take_socket(),
        }
    }
}

/// Must run on the runtime that is to drive it.
pub(crate) fn endpoint_on(
    socket: Arc<dyn quinn::AsyncUdpSocket>,
    server: Option<quinn::ServerConfig>,
) -> io::Result<quinn::Endpoint> {
    let config = quinn::EndpointConfig::default();
    quinn::Endpoint::new_with_abstract_socket(config, server, socket, Arc::new(quinn::TokioRuntime))
}
