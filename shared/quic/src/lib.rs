//! Carries Tickseal's packets over QUIC: datagrams as datagrams, and messages on one stream.
//!
//! Games use it through the `tickseal` crate; this API may change in any release.

mod certificate;
mod connector;
mod framing;
mod link;
mod listener;
mod local_link;
mod peer_key;
mod quic_link;
mod route;
mod switchboard;
mod tls;
mod transport;
mod tuning;

pub use certificate::{Certificate, CertificateError, Fingerprint};
pub use connector::Connector;
pub use link::{Link, LinkReader, SendBatch};
pub use peer_key::PeerKey;
pub use route::{Address, LocalDoor, Route};
pub use switchboard::{Knock, Switchboard};
pub use transport::{Carrier, Transport};
pub use tuning::{tls_provider, transport as transport_config};
