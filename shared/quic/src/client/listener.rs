//! Accepts a peer's links, on the endpoint that it also dials from.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use quinn::Incoming;
use tickseal_netcode::wire::MAX_PEER_MESSAGE_BYTES;
use tokio::runtime::Handle;

use super::peer_socket::PeerSocket;
use crate::carrier::endpoint_on;
use crate::{Carrier, Certificate, CertificateError, Link, LinkReader, Transport, tls};

/// Enough for the tasks of a link to pass a message on to its socket.
const FLUSH_YIELDS: usize = 8;
/// The network's thread frees a port within microseconds, unless the machine does not let it run.
const RELEASE_TIMEOUT: Duration = Duration::from_millis(100);

/// It must be made, and used, on a tokio runtime.
#[derive(Clone)]
pub(super) struct Listener {
    pub endpoint: quinn::Endpoint,
    socket: Weak<PeerSocket>,
    /// The port that it holds, which a game's own transport does not have.
    port: Option<Weak<dyn quinn::AsyncUdpSocket>>,
}

impl Listener {
    pub fn new(carrier: Carrier, own: &Certificate) -> Result<Self, CertificateError> {
        let config = tls::peer_config(own)?;
        let is_udp = matches!(carrier, Carrier::Udp(_));
        let inner = carrier.into_socket().map_err(CertificateError::cannot_listen)?;
        let port = is_udp.then(|| Arc::downgrade(&inner));
        let socket = Arc::new(PeerSocket { inner, is_repeating: false.into() });
        let endpoint =
            endpoint_on(socket.clone(), Some(config)).map_err(CertificateError::cannot_listen)?;
        Ok(Listener { endpoint, socket: Arc::downgrade(&socket), port })
    }

    /// The next caller that has shown that it receives at the address that it claims. Dropping it refuses it.
    pub async fn accept(&self) -> Option<Incoming> {
        loop {
            let incoming = self.endpoint.accept().await?;
            if incoming.remote_address_validated() {
                return Some(incoming);
            }
            incoming.retry().ok();
        }
    }

    /// Does the handshake, and waits for the caller's stream.
    pub async fn answer(incoming: Incoming) -> Result<(Link, LinkReader), quinn::ConnectionError> {
        let connection = incoming.await?;
        let streams = connection.accept_bi().await?;
        Ok(Link::start(connection, streams, MAX_PEER_MESSAGE_BYTES))
    }

    /// Sends each packet several times from now on.
    pub fn repeat_packets(&self) {
        self.socket.upgrade().inspect(|socket| socket.is_repeating.store(true, Relaxed));
    }

    /// Sends what is queued and then frees the port, without waiting for any answer.
    pub fn release_port(&self, runtime: &Handle) {
        let Some(port) = &self.port else { return };
        let endpoint = self.endpoint.clone();
        runtime.spawn(async move {
            for _ in 0..FLUSH_YIELDS {
                tokio::task::yield_now().await;
            }
            // Twice, as the endpoint keeps the socket before its latest.
            for _ in 0..2 {
                let nowhere = Transport::new(1500, |_, _| {}).take_socket();
                nowhere.and_then(|nowhere| endpoint.rebind_abstract(nowhere)).ok();
            }
            endpoint.close(0_u8.into(), b"");
        });
        let deadline = Instant::now() + RELEASE_TIMEOUT;
        while port.strong_count() > 0 && Instant::now() < deadline {
            std::thread::sleep(Duration::from_micros(100));
        }
    }
}
