//! Accepts links, for a server or a peer.

use std::net::SocketAddr;
use std::sync::Weak;
use std::time::Duration;

use tickseal_netcode::wire::{MAX_CLIENT_MESSAGE_BYTES, MAX_PEER_MESSAGE_BYTES};

use crate::{Carrier, Certificate, CertificateError, Link, LinkReader, Transport, tls};

/// Accepts connections. It must be made, and used, on a tokio runtime.
#[derive(Clone)]
pub struct Listener {
    pub(crate) endpoint: quinn::Endpoint,
    socket: Weak<dyn quinn::AsyncUdpSocket>,
    max_message_bytes: usize,
}

impl Listener {
    /// Serves `certificate` through `carrier`.
    pub fn new(carrier: Carrier, certificate: &Certificate) -> Result<Self, CertificateError> {
        Listener::open(carrier, certificate, false)
    }

    pub(crate) fn for_peer(carrier: Carrier, own: &Certificate) -> Result<Self, CertificateError> {
        Listener::open(carrier, own, true)
    }

    fn open(carrier: Carrier, own: &Certificate, is_mesh: bool) -> Result<Self, CertificateError> {
        let config = tls::server_config(own, is_mesh).map_err(|error| {
            CertificateError(format!("the certificate cannot be used: {error}"))
        })?;
        let (endpoint, socket) = (carrier.endpoint(Some(config)))
            .map_err(|error| CertificateError(format!("cannot listen: {error}")))?;
        let max_message_bytes =
            if is_mesh { MAX_PEER_MESSAGE_BYTES } else { MAX_CLIENT_MESSAGE_BYTES };
        Ok(Listener { endpoint, socket, max_message_bytes })
    }

    /// The next client that has shown that it receives at the address that it claims.
    pub async fn accept(&self) -> Option<Knock> {
        loop {
            let incoming = self.endpoint.accept().await?;
            if incoming.remote_address_validated() {
                return Some(Knock { incoming, max_message_bytes: self.max_message_bytes });
            }
            incoming.retry().ok();
        }
    }

    /// Frees the port now, for a rematch, and not only when every connection has drained.
    pub(crate) fn let_go(&self) {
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

    /// Waits until every connection has closed.
    pub async fn wait_idle(&self) {
        self.endpoint.wait_idle().await;
    }
}

/// A client that has cost no handshake yet. Dropping it refuses it.
pub struct Knock {
    incoming: quinn::Incoming,
    max_message_bytes: usize,
}

impl Knock {
    /// Where it is now. That may change, so it is fit for limits and not for identity.
    pub fn address(&self) -> SocketAddr {
        self.incoming.remote_address()
    }

    /// Does the handshake, and waits for the client's stream.
    pub async fn answer(self) -> Result<(Link, LinkReader), String> {
        let connection = self.incoming.await.map_err(|error| error.to_string())?;
        let streams = connection.accept_bi().await.map_err(|error| error.to_string())?;
        Ok(Link::start(connection, streams, self.max_message_bytes))
    }
}
