//! A server's certificate, and the fingerprint by which clients know it.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::{fmt, fs, str::FromStr};

use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use rustls::sign::CertifiedKey;
use tickseal_netcode::wire::mesh::Key;

/// The SHA-256 of a server's or a peer's certificate. It displays as, and parses from, 64 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint([u8; 32]);

impl Fingerprint {
    pub(crate) fn from_key(key: Key) -> Self {
        Fingerprint(key.0)
    }

    pub(crate) fn of(certificate: &CertificateDer<'_>) -> Self {
        let mut bytes = [0; 32];
        bytes.copy_from_slice(ring::digest::digest(&ring::digest::SHA256, certificate).as_ref());
        Fingerprint(bytes)
    }
}

/// A fingerprint as the netcode knows it.
#[easy_ext::ext(FingerprintKey)]
#[allow(missing_docs)]
impl Fingerprint {
    pub fn key(self) -> Key {
        Key(self.0)
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for Fingerprint {
    type Err = String;

    /// Also takes the colons and capitals that `openssl` prints.
    fn from_str(text: &str) -> Result<Self, String> {
        let mut bytes = [0; 32];
        hex::decode_to_slice(text.trim().replace(':', ""), &mut bytes).map_err(|_| {
            "a fingerprint is 64 hex digits, as `serve` and `identity` print it".to_owned()
        })?;
        Ok(Fingerprint(bytes))
    }
}

/// Why a certificate cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct CertificateError(pub(crate) String);

/// A certificate chain and its key.
pub struct Certificate {
    pub(crate) chain: Vec<CertificateDer<'static>>,
    pub(crate) key: PrivateKeyDer<'static>,
}

impl Certificate {
    /// Reads PEM files, which may be the same one.
    pub fn load(chain_file: &Path, key_file: &Path) -> Result<Self, CertificateError> {
        let failed = |what, path, why: String| {
            CertificateError(format!("cannot read a {what} from {path:?}: {why}"))
        };
        let read = |what, path: &Path| {
            match fs::metadata(path) {
                Ok(file) if file.is_file() && file.len() < 1 << 20 => {
                    fs::read(path).map_err(|e| e.to_string())
                }
                Ok(_) => Err("it is not a file of under 1 MiB".into()),
                Err(error) => Err(error.to_string()),
            }
            .map(|bytes| bytes.strip_prefix(b"\xef\xbb\xbf").map_or(bytes.clone(), Vec::from))
            .map_err(|why| failed(what, path.to_owned(), why))
        };
        let chain: Vec<_> = CertificateDer::pem_slice_iter(&read("certificate", chain_file)?)
            .collect::<Result<_, _>>()
            .map_err(|error| failed("certificate", chain_file.into(), error.to_string()))?;
        if chain.is_empty() {
            return Err(failed(
                "certificate",
                chain_file.into(),
                "it holds none in PEM form".into(),
            ));
        }
        let key = PrivateKeyDer::from_pem_slice(&read("private key", key_file)?)
            .map_err(|error| failed("private key", key_file.into(), error.to_string()))?;
        Ok(Certificate { chain, key })
    }

    pub(crate) fn from_pem(pem: &str) -> Result<Self, rustls::pki_types::pem::Error> {
        let chain = vec![CertificateDer::from_pem_slice(pem.as_bytes())?];
        Ok(Certificate { chain, key: PrivateKeyDer::from_pem_slice(pem.as_bytes())? })
    }

    /// Reads the self-signed certificate in `file`, after making one if there is none.
    pub fn load_or_create(file: &Path) -> Result<Self, CertificateError> {
        if !file.exists() {
            new_pem()
                .and_then(|pem| write_private(file, pem.as_bytes()))
                .map_err(|error| CertificateError(format!("cannot create {file:?}: {error}")))?;
        }
        Certificate::load(file, file)
    }

    /// What clients pin.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.chain[0])
    }

    /// The chain and its key, checked against each other, for a TLS server.
    pub fn certified_key(&self) -> Result<Arc<CertifiedKey>, CertificateError> {
        CertifiedKey::from_der(self.chain.clone(), self.key.clone_key(), &crate::tls_provider())
            .map(Arc::new)
            .map_err(CertificateError::unusable)
    }
}

/// A self-signed certificate and its key. P-256's handshake is four times cheaper than P-384's.
pub(crate) fn new_pem() -> io::Result<String> {
    new_pem_with(|_| {})
}

pub(crate) fn new_pem_with(
    adjust: impl FnOnce(&mut rcgen::CertificateParams),
) -> io::Result<String> {
    let made = rcgen::KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256).and_then(|key| {
        let mut parameters = rcgen::CertificateParams::new(["tickseal".to_owned()])?;
        adjust(&mut parameters);
        Ok(parameters.self_signed(&key)?.pem() + &key.serialize_pem())
    });
    made.map_err(io::Error::other)
}

/// A file that only its owner can read.
pub(crate) fn create_private(file: &Path, overwrite: bool) -> io::Result<fs::File> {
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(true).create_new(!overwrite).open(file)
}

/// Writes all of `file` or none of it, for its owner alone to read.
pub fn write_private(file: &Path, contents: &[u8]) -> io::Result<()> {
    let draft = file.with_extension("tmp");
    let mut out = create_private(&draft, true)?;
    out.write_all(contents).and_then(|()| out.sync_all())?;
    // Some file systems of Windows rename no file that is open.
    drop(out);
    fs::rename(draft, file)
}

impl CertificateError {
    pub(crate) fn unusable(error: impl fmt::Display) -> Self {
        CertificateError(format!("the certificate cannot be used: {error}"))
    }

    pub(crate) fn cannot_listen(error: std::io::Error) -> Self {
        CertificateError(format!("cannot listen: {error}"))
    }
}
