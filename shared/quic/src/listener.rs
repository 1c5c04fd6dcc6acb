//! Accepts a peer's links, on the endpoint that it also dials from.

use std::sync::Weak;
use std::time::Duration;

use quinn::Incoming;
use tickseal_netcode::wire::MAX_PEER_MESSAGE_BYTES;

use crate::{Carrier, Certificate, CertificateError, Link, LinkReader, Transport, tls};

/// It must be made, and used, on a tokio runtime.
#[derive(Clone)]
pub(crate) struct Listener {
    pub endpoint: quinn::Endpoint,
    socket: Weak<dyn quinn::AsyncUdpSocket>,
}

impl Listener {
    pub fn new(carrier: Carrier, own: &Certificate) -> Result<Self, CertificateError> {
        let config = tls::server_config(own, true)?;
        let (endpoint, socket) =
            carrier.endpoint(Some(config)).map_err(CertificateError::cannot_listen)?;
        Ok(Listener { endpoint, socket })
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

    /// Frees the port now, for a rematch, and not only when every connection has drained.
    pub fn let_go(&self) {
        // Twice, as the endpoint keeps the socket before its latest.
        for _ in 0..2 {
            let nowhere = Transport::new(1500, |_, _| {}).take_socket();
            nowhere.and_then(|nowhere| self.endpoint.rebind_abstract(nowhere)).ok();
        }
        self.endpoint.close(0_u8.into(), b"");
        for _ in (0..100).take_while(|_| self.socket.strong_count() > 0) {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}
