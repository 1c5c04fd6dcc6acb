//! Carries Tickseal's packets over QUIC: datagrams as datagrams, and messages on one stream.
//!
//! Games use it through the `tickseal` crate; this API may change in any release.

mod certificate;
mod connector;
mod link;
mod listener;
mod tuning;

pub use certificate::{Certificate, CertificateError, Fingerprint};
pub use connector::Connector;
pub use link::{Link, LinkReader};
pub use listener::{Knock, Listener};
pub use tuning::tls_provider;
