//! An outbox that POSTs each event, signed, to a URL.

use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use ring::hmac;
use tickseal_quic::https;
use tickseal_storage::{Outbox, OutboxEvent, RetryAfter};

use crate::http::trusted_roots;
use crate::unix_seconds;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_ANSWER_BYTES: u64 = 64 << 10;

pub(crate) struct Webhook {
    url: String,
    key: hmac::Key,
    agent: ureq::Agent,
}

impl Webhook {
    pub fn new(url: &str, secret: &[u8]) -> Result<Self> {
        ensure!(
            https::is_url(url),
            "the webhook's URL must start with http:// or https://, and name a host"
        );
        Ok(Webhook {
            url: url.into(),
            key: hmac::Key::new(hmac::HMAC_SHA256, secret),
            agent: https::agent(trusted_roots(), None, REQUEST_TIMEOUT),
        })
    }
}

impl Outbox for Webhook {
    fn deliver(&mut self, event: &OutboxEvent) -> Result<(), Box<dyn std::error::Error>> {
        let (body, timestamp) = (serde_json::to_string(event)?, unix_seconds());
        let signature = hmac::sign(&self.key, format!("{timestamp}.{body}").as_bytes());
        let mut response = (self.agent.post(&self.url))
            .content_type("application/json")
            .header("Tickseal-Id", &event.id)
            .header("Tickseal-Timestamp", timestamp)
            .header("Tickseal-Signature", hex::encode(signature))
            .send(&body)?;
        // Only a connection whose answer has been read can carry the next event.
        response.body_mut().with_config().limit(MAX_ANSWER_BYTES).read_to_vec().ok();
        if response.status().is_success() {
            return Ok(());
        }
        let problem = format!("the backend answered {}", response.status());
        match response.headers().get("retry-after").and_then(|value| pause_in(value.to_str().ok()?))
        {
            Some(pause) => Err(RetryAfter(problem, pause).into()),
            None => Err(problem.into()),
        }
    }
}

/// `Retry-After` holds a number of seconds, or a date.
fn pause_in(retry_after: &str) -> Option<Duration> {
    let until_date =
        || httpdate::parse_http_date(retry_after).ok()?.duration_since(SystemTime::now()).ok();
    retry_after.trim().parse().ok().map(Duration::from_secs).or_else(until_date)
}
