//! The HTTP client for a lobby, a webhook or an allocator.

use std::time::Duration;

use ureq::tls::{Certificate, RootCerts, TlsConfig};

/// Whether `url` starts with `http://` or `https://`, and names a host.
pub fn is_url(url: &str) -> bool {
    let uri = url.parse::<ureq::http::Uri>();
    uri.is_ok_and(|uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.host().is_some())
}

/// The system's authorities, for a private one, and Mozilla's, for a container that has none.
/// `warn` hears of each part of the system's store that cannot be read.
pub fn trusted_roots(warn: impl FnMut(String)) -> RootCerts {
    let system = rustls_native_certs::load_native_certs();
    system.errors.iter().map(ToString::to_string).for_each(warn);
    let roots = system.certs.iter().chain(webpki_root_certs::TLS_SERVER_ROOT_CERTS);
    roots.map(|root| Certificate::from_der(root).to_owned()).into()
}

/// A client that gives every answer back, whatever its status.
pub fn agent(
    roots: RootCerts,
    own: Option<ureq::tls::ClientCert>,
    timeout: Duration,
) -> ureq::Agent {
    let tls = TlsConfig::builder()
        .root_certs(roots)
        .client_cert(own)
        .unversioned_rustls_crypto_provider(crate::tls_provider().into());
    // A redirect would turn a POST into a GET, whose answer could pass for a success.
    let config = ureq::Agent::config_builder()
        .timeout_global(Some(timeout))
        .max_redirects(0)
        .http_status_as_error(false)
        .proxy(None)
        .tls_config(tls.build());
    config.build().into()
}
