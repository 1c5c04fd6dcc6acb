//! Carries Tickseal's packets over QUIC: datagrams as datagrams, and messages on one stream.
//!
//! Games use it through the `tickseal` crate; this API may change in any release.

mod carrier;
mod certificate;
mod client;
mod closing;
mod framing;
mod link;
mod local_link;
mod peer_key;
mod send_queue;
mod server;
mod tls;
mod tuning;

pub use carrier::{Carrier, Transport};
pub use certificate::{Certificate, CertificateError, Fingerprint, FingerprintKey};
pub use client::{Address, Destination, LocalAcceptor, QuicTransport};
pub use link::{Link, LinkReader, SendBatch};
pub use peer_key::PeerKey;
pub use server::{Incoming, ServerEndpoint};
pub use tuning::{tls_provider, transport as transport_config};
