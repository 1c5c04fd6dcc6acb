//! A peer's socket, which can send each packet several times.
//!
//! A peer that is dropped must free its port at once, for a rematch, and so cannot wait to send a lost
//! goodbye again. Copies make that loss unlikely instead. QUIC ignores all but the first to arrive.

use std::io::{self, IoSliceMut};
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::{Context, Poll};

use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, UdpPoller};

const EXTRA_COPIES: usize = 3;

#[derive(Debug)]
pub(super) struct PeerSocket {
    pub inner: Arc<dyn AsyncUdpSocket>,
    pub is_repeating: AtomicBool,
}

impl AsyncUdpSocket for PeerSocket {
    fn try_send(&self, transmit: &Transmit<'_>) -> io::Result<()> {
        self.inner.try_send(transmit)?;
        if self.is_repeating.load(Relaxed) {
            (0..EXTRA_COPIES).for_each(|_| drop(self.inner.try_send(transmit)));
        }
        Ok(())
    }

    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        self.inner.clone().create_io_poller()
    }

    fn poll_recv(
        &self,
        context: &mut Context<'_>,
        buffers: &mut [IoSliceMut<'_>],
        metas: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        self.inner.poll_recv(context, buffers, metas)
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.inner.local_addr()
    }

    fn max_receive_segments(&self) -> usize {
        self.inner.max_receive_segments()
    }

    fn may_fragment(&self) -> bool {
        self.inner.may_fragment()
    }
}
