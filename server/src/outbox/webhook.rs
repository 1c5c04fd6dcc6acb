//! An outbox that POSTs each event, signed, to a URL.

use std::time::Duration;

use anyhow::{Result, ensure};
use ring::hmac;

use super::{Outbox, OutboxEvent};
use crate::unix_seconds;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) struct Webhook {
    url: String,
    key: hmac::Key,
    agent: ureq::Agent,
}

impl Webhook {
    pub fn new(url: &str, secret: &[u8]) -> Result<Self> {
        let is_usable = |uri: ureq::http::Uri| {
            matches!(uri.scheme_str(), Some("http" | "https")) && uri.host().is_some()
        };
        ensure!(
            url.parse().is_ok_and(is_usable),
            "the webhook's URL must start with http:// or https://, and name a host"
        );
        let tls = ureq::tls::TlsConfig::builder()
            .unversioned_rustls_crypto_provider(tickseal_quic::tls_provider().into());
        // A redirect would turn the POST into a GET, which could pass for a delivery.
        let config = ureq::Agent::config_builder()
            .timeout_global(Some(REQUEST_TIMEOUT))
            .max_redirects(0)
            .proxy(None)
            .tls_config(tls.build());
        Ok(Webhook {
            url: url.into(),
            key: hmac::Key::new(hmac::HMAC_SHA256, secret),
            agent: config.build().into(),
        })
    }
}

impl Outbox for Webhook {
    fn deliver(&mut self, event: &OutboxEvent) -> Result<(), Box<dyn std::error::Error>> {
        let (body, timestamp) = (serde_json::to_string(event)?, unix_seconds());
        let signature = hmac::sign(&self.key, format!("{timestamp}.{body}").as_bytes());
        let response = (self.agent.post(&self.url))
            .content_type("application/json")
            .header("Tickseal-Id", &event.id)
            .header("Tickseal-Timestamp", timestamp)
            .header("Tickseal-Signature", hex::encode(signature))
            .send(&body)?;
        match response.status() {
            status if status.is_success() => Ok(()),
            status => Err(format!("the backend answered {status}").into()),
        }
    }
}
