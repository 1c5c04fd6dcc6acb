//! A server's UDP port.

use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;

use quinn::crypto::rustls::QuicServerConfig;
use tickseal_netcode::wire::MAX_CLIENT_MESSAGE_BYTES;

use crate::{Certificate, CertificateError, Link, LinkReader, tuning};

/// First packets that may wait to be looked at, and the bytes that all of them may hold.
const MAX_WAITING_KNOCKS: usize = 1024;
const MAX_WAITING_BYTES: u64 = 4 << 20;

/// Accepts connections. It must be made, and used, on a tokio runtime.
pub struct Listener(quinn::Endpoint);

impl Listener {
    /// Serves `certificate` on `socket`.
    pub fn new(socket: UdpSocket, certificate: Certificate) -> Result<Self, CertificateError> {
        let unusable = |error: &dyn std::error::Error| {
            CertificateError(format!("the certificate cannot be used: {error}"))
        };
        let mut tls = rustls::ServerConfig::builder_with_provider(tuning::crypto())
            .with_protocol_versions(&[&rustls::version::TLS13])
            .and_then(|tls| {
                tls.with_no_client_auth().with_single_cert(certificate.chain, certificate.key)
            })
            .map_err(|error| unusable(&error))?;
        (tls.alpn_protocols, tls.send_tls13_tickets) = (vec![tuning::ALPN.into()], 0);
        let crypto = QuicServerConfig::try_from(tls).map_err(|error| unusable(&error))?;
        let mut config = quinn::ServerConfig::with_crypto(Arc::new(crypto));
        config
            .transport_config(tuning::transport(1))
            .max_incoming(MAX_WAITING_KNOCKS)
            .incoming_buffer_size_total(MAX_WAITING_BYTES);
        let runtime = Arc::new(quinn::TokioRuntime);
        let endpoint =
            quinn::Endpoint::new(quinn::EndpointConfig::default(), Some(config), socket, runtime);
        endpoint
            .map(Listener)
            .map_err(|error| CertificateError(format!("the socket cannot be used: {error}")))
    }

    /// The next client that has shown that it receives at the address that it claims.
    pub async fn accept(&self) -> Option<Knock> {
        loop {
            let incoming = self.0.accept().await?;
            if incoming.remote_address_validated() {
                return Some(Knock(incoming));
            }
            incoming.retry().ok();
        }
    }

    /// Waits until every connection has closed.
    pub async fn wait_idle(&self) {
        self.0.wait_idle().await;
    }
}

/// A client that has cost no handshake yet. Dropping it refuses it.
pub struct Knock(quinn::Incoming);

impl Knock {
    /// Where it is now. That may change, so it is fit for limits and not for identity.
    pub fn address(&self) -> SocketAddr {
        self.0.remote_address()
    }

    /// Does the handshake, and waits for the client's stream.
    pub async fn answer(self) -> Result<(Link, LinkReader), String> {
        let connection = self.0.await.map_err(|error| error.to_string())?;
        let streams = connection.accept_bi().await.map_err(|error| error.to_string())?;
        Ok(Link::start(connection, streams, MAX_CLIENT_MESSAGE_BYTES))
    }
}
