//! The key by which other peers know one.

use std::io::{self, Write};
use std::path::Path;

use crate::certificate::{create_private, new_pem};
use crate::{Certificate, Fingerprint};

/// A peer's private key. A roster lists each peer's [`fingerprint`](Self::fingerprint).
pub struct PeerKey {
    pub(crate) certificate: Certificate,
}

impl PeerKey {
    /// A new key that is stored nowhere, for one match or one run of the game.
    pub fn generate() -> io::Result<Self> {
        PeerKey::from_pem(&new_pem()?)
    }

    /// A new key, stored in a new file that only its owner can read. No file is ever overwritten.
    pub fn create(file: impl AsRef<Path>) -> io::Result<Self> {
        let (pem, mut out) = (new_pem()?, create_private(file.as_ref(), false)?);
        out.write_all(pem.as_bytes()).and_then(|()| out.sync_all())?;
        PeerKey::from_pem(&pem)
    }

    /// The key that [`create`](Self::create) stored.
    pub fn load(file: impl AsRef<Path>) -> io::Result<Self> {
        let certificate = Certificate::load(file.as_ref(), file.as_ref());
        Ok(PeerKey { certificate: certificate.map_err(io::Error::other)? })
    }

    fn from_pem(pem: &str) -> io::Result<Self> {
        Ok(PeerKey { certificate: Certificate::from_pem(pem).map_err(io::Error::other)? })
    }

    /// What the other peers put in their rosters. It is no secret.
    pub fn fingerprint(&self) -> Fingerprint {
        self.certificate.fingerprint()
    }
}
