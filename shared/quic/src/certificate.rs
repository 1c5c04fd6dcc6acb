//! A server's certificate, and the fingerprint by which clients know it.

use std::io::Write;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::{fmt, fs, str::FromStr};

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::WebPkiSupportedAlgorithms;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime, pem::PemObject};
use rustls::{DigitallySignedStruct, SignatureScheme};

/// The SHA-256 of a server's certificate. It displays as, and parses from, 64 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint([u8; 32]);

impl Fingerprint {
    fn of(certificate: &CertificateDer<'_>) -> Self {
        let mut bytes = [0; 32];
        bytes.copy_from_slice(ring::digest::digest(&ring::digest::SHA256, certificate).as_ref());
        Fingerprint(bytes)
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
        hex::decode_to_slice(text.trim().replace(':', ""), &mut bytes)
            .map_err(|_| "a fingerprint is 64 hex digits, as the server prints it".to_owned())?;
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

    /// Reads the self-signed certificate in `file`, after making one if there is none.
    pub fn load_or_create(file: &Path) -> Result<Self, CertificateError> {
        if !file.exists() {
            create(file)
                .map_err(|error| CertificateError(format!("cannot create {file:?}: {error}")))?;
        }
        Certificate::load(file, file)
    }

    /// What clients pin.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.chain[0])
    }
}

/// P-256, whose handshake is four times cheaper than P-384's.
fn create(file: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let key = rcgen::KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)?;
    let certificate = rcgen::CertificateParams::new(["tickseal".to_owned()])?.self_signed(&key)?;
    let (draft, mut options) = (file.with_extension("tmp"), fs::OpenOptions::new());
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut out = options.write(true).create(true).truncate(true).open(&draft)?;
    write!(out, "{}{}", certificate.pem(), key.serialize_pem())?;
    out.sync_all()?;
    Ok(fs::rename(draft, file)?)
}

/// Accepts one certificate, whoever signed it and whatever it names.
#[derive(Debug)]
pub(crate) struct Pinned {
    pub expected: Fingerprint,
    /// The fingerprint of another certificate that a server showed.
    pub impostor: Arc<OnceLock<Fingerprint>>,
    pub algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Pinned {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let found = Fingerprint::of(certificate);
        if found == self.expected {
            return Ok(ServerCertVerified::assertion());
        }
        self.impostor.get_or_init(|| found);
        Err(rustls::CertificateError::ApplicationVerificationFailure.into())
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer<'_>,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        Err(rustls::PeerIncompatible::Tls13RequiredForQuic.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        rustls::crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
