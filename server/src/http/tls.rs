//! HTTPS on a bounded port.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::Result;
use axum::serve::Listener;
use tickseal_quic::{Certificate, tls_provider};
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::sign::SingleCertAndKey;
use tokio_rustls::server::TlsStream;

use super::port::{Connection, Port};

pub(crate) struct TlsPort {
    port: Port,
    acceptor: TlsAcceptor,
    /// They run side by side, so a slow one holds up no other. The port bounds their number and time.
    handshakes: JoinSet<io::Result<(TlsStream<Connection>, SocketAddr)>>,
}

impl TlsPort {
    pub fn new(port: Port, certificate: &Certificate) -> Result<Self> {
        let config = ServerConfig::builder_with_provider(tls_provider().into())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_cert_resolver(Arc::new(SingleCertAndKey::from(certificate.certified_key()?)));
        Ok(TlsPort { port, acceptor: Arc::new(config).into(), handshakes: JoinSet::new() })
    }
}

impl Listener for TlsPort {
    type Io = TlsStream<Connection>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        loop {
            tokio::select! {
                (connection, address) = self.port.accept() => {
                    let handshake = self.acceptor.accept(connection);
                    self.handshakes.spawn(async move { Ok((handshake.await?, address)) });
                }
                Some(finished) = self.handshakes.join_next() => {
                    if let Ok(Ok(accepted)) = finished {
                        return accepted;
                    }
                }
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.port.local_addr()
    }
}
