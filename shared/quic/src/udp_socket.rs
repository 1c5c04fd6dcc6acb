//! A UDP socket for QUIC, also under Wine and Proton, which refuse socket options that quinn insists on.

use std::io::{self, IoSliceMut};
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use quinn::udp::{RecvMeta, Transmit, UdpSocketState};
use quinn::{AsyncUdpSocket, Runtime, TokioRuntime};
use tokio::io::ReadBuf;

use crate::carrier::{AlwaysWritable, endpoint_on};

/// An endpoint that only dials, on a new socket. It must run on the runtime that is to drive it.
pub fn client_endpoint(local: SocketAddr) -> io::Result<quinn::Endpoint> {
    endpoint_on(udp_socket(std::net::UdpSocket::bind(local)?)?, None)
}

/// Must run on the runtime that is to drive it.
pub(crate) fn udp_socket(socket: std::net::UdpSocket) -> io::Result<Arc<dyn AsyncUdpSocket>> {
    if cfg!(windows) && UdpSocketState::new((&socket).into()).is_err() {
        let sender = socket.try_clone()?;
        sender.set_nonblocking(true)?;
        socket.set_nonblocking(true)?;
        let receiver = tokio::net::UdpSocket::from_std(socket)?;
        return Ok(Arc::new(PlainSocket { receiver, sender }));
    }
    TokioRuntime.wrap_udp_socket(socket)
}

/// Does without congestion marks, and without choosing which of the machine's addresses answers.
#[derive(Debug)]
struct PlainSocket {
    receiver: tokio::net::UdpSocket,
    /// The same socket. tokio would refuse to send until it had polled it.
    sender: std::net::UdpSocket,
}

impl AsyncUdpSocket for PlainSocket {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn quinn::UdpPoller>> {
        Box::pin(AlwaysWritable)
    }

    fn try_send(&self, transmit: &Transmit<'_>) -> io::Result<()> {
        // To QUIC a failure is a lost packet.
        self.sender.send_to(transmit.contents, transmit.destination).ok();
        Ok(())
    }

    fn poll_recv(
        &self,
        context: &mut Context<'_>,
        buffers: &mut [IoSliceMut<'_>],
        metas: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let mut buffer = ReadBuf::new(&mut buffers[0]);
        // An error tells of one datagram, which was too long or found no port. It must not close the endpoint.
        let Ok(from) = ready!(self.receiver.poll_recv_from(context, &mut buffer)) else {
            context.waker().wake_by_ref();
            return Poll::Pending;
        };
        let (meta, len) = (&mut metas[0], buffer.filled().len());
        *meta = RecvMeta::default();
        (meta.addr, meta.len, meta.stride) = (from, len, len.max(1));
        Poll::Ready(Ok(1))
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.sender.local_addr()
    }
}
