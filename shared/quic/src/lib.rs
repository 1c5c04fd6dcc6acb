//! Carries Tickseal's packets over QUIC: datagrams as datagrams, and messages on one stream.
//! A browser gets the same within a WebTransport session.
//!
//! Games use it through the `tickseal` crate; this API may change in any release.

mod browser_certificates;
mod carrier;
mod certificate;
mod client;
mod closing;
pub mod http3;
pub mod https;
mod link;
mod local_link;
mod peer_key;
mod send_queue;
mod server;
mod tls;
mod tuning;
mod udp_socket;

pub use browser_certificates::BrowserCertificates;
pub use carrier::{Carrier, Transport};
pub use certificate::{Certificate, CertificateError, Fingerprint, FingerprintKey, write_private};
pub use client::lobby::{HostChoices, LOBBY_HEADER, LobbyRequest, LobbySettings, LobbyTransport};
pub use client::{
    Address, Destination, LocalAcceptor, NetworkTransport, QuicTransport, wait_for_threads,
};
pub use link::{Link, LinkReader, SendBatch};
pub use peer_key::PeerKey;
pub use server::{Incoming, ServerEndpoint};
pub use tuning::{tls_provider, transport as transport_config};
pub use udp_socket::client_endpoint;
