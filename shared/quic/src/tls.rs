//! TLS without authorities: a key is known by its certificate's fingerprint.

use std::sync::{Arc, OnceLock};

use quinn::crypto::rustls::{HandshakeData, QuicClientConfig, QuicServerConfig};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::WebPkiSupportedAlgorithms;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::danger::{ClientCertVerified, ClientCertVerifier};
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{
    ConfigBuilder, DigitallySignedStruct, DistinguishedName, SignatureScheme, WantsVerifier,
};

use crate::{BrowserCertificates, Certificate, CertificateError, Fingerprint, tuning};

/// First packets that may wait to be looked at, and the bytes that all of them may hold.
const MAX_INCOMING: usize = 1024;
const MAX_WAITING_BYTES: u64 = 4 << 20;

const NATIVE_PROTOCOL: &[u8] = b"tickseal";
const HTTP3_PROTOCOL: &[u8] = b"h3";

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
    vec![if is_mesh { b"tickseal-mesh".into() } else { NATIVE_PROTOCOL.into() }]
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

/// Shows a browser one certificate, and a native client another.
#[derive(Debug)]
struct CertificateByProtocol {
    native: Arc<CertifiedKey>,
    for_browsers: Arc<BrowserCertificates>,
}

impl ResolvesServerCert for CertificateByProtocol {
    fn resolve(&self, hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        let is_native = hello.alpn()?.any(|protocol| protocol == NATIVE_PROTOCOL);
        Some(match is_native {
            true => self.native.clone(),
            false => self.for_browsers.key_for(hello.server_name()),
        })
    }
}

pub(crate) fn server_config(
    own: &Certificate,
    for_browsers: Arc<BrowserCertificates>,
) -> Result<quinn::ServerConfig, CertificateError> {
    let resolver = CertificateByProtocol { native: own.certified_key()?, for_browsers };
    let mut tls = tls13_server()?.with_no_client_auth().with_cert_resolver(Arc::new(resolver));
    tls.alpn_protocols = vec![NATIVE_PROTOCOL.into(), HTTP3_PROTOCOL.into()];
    listening_config(tls, tuning::server_transport())
}

/// For a peer that other peers dial.
pub(crate) fn peer_config(own: &Certificate) -> Result<quinn::ServerConfig, CertificateError> {
    let mut tls = tls13_server()?
        .with_client_cert_verifier(Verifier::new(None))
        .with_cert_resolver(Arc::new(SingleCertAndKey::from(own.certified_key()?)));
    tls.alpn_protocols = protocols(true);
    listening_config(tls, tuning::transport(1))
}

fn tls13_server() -> Result<ConfigBuilder<rustls::ServerConfig, WantsVerifier>, CertificateError> {
    rustls::ServerConfig::builder_with_provider(tuning::crypto())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .map_err(CertificateError::unusable)
}

fn listening_config(
    mut tls: rustls::ServerConfig,
    transport: Arc<quinn::TransportConfig>,
) -> Result<quinn::ServerConfig, CertificateError> {
    tls.send_tls13_tickets = 0;
    let tls = QuicServerConfig::try_from(tls).map_err(CertificateError::unusable)?;
    let mut config = quinn::ServerConfig::with_crypto(Arc::new(tls));
    config
        .transport_config(transport)
        .max_incoming(MAX_INCOMING)
        .incoming_buffer_size_total(MAX_WAITING_BYTES);
    Ok(config)
}

/// Whether a handshake has settled on HTTP/3.
pub(crate) fn is_http3(connection: &quinn_proto::Connection) -> bool {
    let data = connection.crypto_session().handshake_data();
    let data = data.and_then(|data| data.downcast::<HandshakeData>().ok());
    data.is_some_and(|data| data.protocol.as_deref() == Some(HTTP3_PROTOCOL))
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
