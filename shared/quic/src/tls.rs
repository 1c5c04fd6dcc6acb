//! TLS without authorities: a key is known by its certificate's fingerprint.

use std::sync::{Arc, OnceLock};

use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::WebPkiSupportedAlgorithms;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::danger::{ClientCertVerified, ClientCertVerifier};
use rustls::{DigitallySignedStruct, DistinguishedName, SignatureScheme};

use crate::{Certificate, CertificateError, Fingerprint, tuning};

/// First packets that may wait to be looked at, and the bytes that all of them may hold.
const MAX_INCOMING: usize = 1024;
const MAX_WAITING_BYTES: u64 = 4 << 20;

pub(crate) type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Checks that the other end holds the key of the certificate that it shows, whoever signed that.
#[derive(Debug)]
pub(crate) struct Verifier {
    /// The one certificate that will do. A peer takes any, and then looks it up in its roster.
    expected: Option<Fingerprint>,
    /// The fingerprint of another that was shown.
    pub wrong_fingerprint: OnceLock<Fingerprint>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    pub fn new(expected: Option<Fingerprint>) -> Arc<Self> {
        let algorithms = tuning::crypto().signature_verification_algorithms;
        Arc::new(Verifier { expected, wrong_fingerprint: OnceLock::new(), algorithms })
    }
}

/// A peer and a server refuse each other in the handshake.
fn protocols(is_mesh: bool) -> Vec<Vec<u8>> {
    vec![if is_mesh { b"tickseal-mesh".into() } else { b"tickseal".into() }]
}

/// For a peer, with its `own` certificate.
pub(crate) fn client_config(
    verifier: Arc<Verifier>,
    own: Option<&Certificate>,
) -> Result<quinn::ClientConfig, Failure> {
    let tls = rustls::ClientConfig::builder_with_provider(tuning::crypto())
        .with_protocol_versions(&[&rustls::version::TLS13])?
        .dangerous()
        .with_custom_certificate_verifier(verifier);
    let mut tls = match own {
        Some(own) => tls.with_client_auth_cert(own.chain.clone(), own.key.clone_key())?,
        None => tls.with_no_client_auth(),
    };
    tls.alpn_protocols = protocols(own.is_some());
    let mut config = quinn::ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls)?));
    config.transport_config(tuning::transport(0));
    Ok(config)
}

pub(crate) fn server_config(
    own: &Certificate,
    is_mesh: bool,
) -> Result<quinn::ServerConfig, CertificateError> {
    try_server_config(own, is_mesh)
        .map_err(|error| CertificateError(format!("the certificate cannot be used: {error}")))
}

fn try_server_config(own: &Certificate, is_mesh: bool) -> Result<quinn::ServerConfig, Failure> {
    let tls = rustls::ServerConfig::builder_with_provider(tuning::crypto())
        .with_protocol_versions(&[&rustls::version::TLS13])?;
    let tls = match is_mesh {
        true => tls.with_client_cert_verifier(Verifier::new(None)),
        false => tls.with_no_client_auth(),
    };
    let mut tls = tls.with_single_cert(own.chain.clone(), own.key.clone_key())?;
    (tls.alpn_protocols, tls.send_tls13_tickets) = (protocols(is_mesh), 0);
    let mut config = quinn::ServerConfig::with_crypto(Arc::new(QuicServerConfig::try_from(tls)?));
    config
        .transport_config(tuning::transport(1))
        .max_incoming(MAX_INCOMING)
        .incoming_buffer_size_total(MAX_WAITING_BYTES);
    Ok(config)
}

/// The fingerprint of the key that the other end has proved to hold.
pub(crate) fn proven_key(connection: &quinn::Connection) -> Option<Fingerprint> {
    let chain = connection.peer_identity()?.downcast::<Vec<CertificateDer<'static>>>().ok()?;
    chain.first().map(Fingerprint::of)
}

macro_rules! signatures {
    () => {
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
            rustls::crypto::verify_tls13_signature(
                message,
                certificate,
                signature,
                &self.algorithms,
            )
        }

        fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
            self.algorithms.supported_schemes()
        }
    };
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let found = Fingerprint::of(certificate);
        if self.expected.is_none_or(|expected| expected == found) {
            return Ok(ServerCertVerified::assertion());
        }
        self.wrong_fingerprint.get_or_init(|| found);
        Err(rustls::CertificateError::ApplicationVerificationFailure.into())
    }

    signatures!();
}

impl ClientCertVerifier for Verifier {
    fn root_hint_subjects(&self) -> &[DistinguishedName] {
        &[]
    }

    fn verify_client_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: UnixTime,
    ) -> Result<ClientCertVerified, rustls::Error> {
        Ok(ClientCertVerified::assertion())
    }

    signatures!();
}
