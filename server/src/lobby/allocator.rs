//! Gets rooms from a fleet, through the REST form of Agones's allocation service.

use std::collections::BTreeMap;
use std::net::Ipv6Addr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use tickseal::Fingerprint;
use tickseal_quic::https;
use tokio::sync::Semaphore;
use ureq::tls::{Certificate, ClientCert, PemItem, PrivateKey};

use crate::config::{Config, read_small};

const TIMEOUT: Duration = Duration::from_secs(8);
/// Each takes a thread. More are refused at once.
pub(super) const MAX_REQUESTS: usize = 32;
const MAX_ANSWER_BYTES: u64 = 1 << 20;
/// What the service answers when no server matches, and when it has lost a race for one.
const NONE_MATCHES: u16 = 429;
const CONTENTION: u16 = 409;
const TRIES: usize = 3;

/// Where a room's players are sent.
#[derive(Clone)]
pub(super) struct Allocation {
    pub address: String,
    pub fingerprint: Fingerprint,
    pub certificate_hashes: Vec<String>,
}

#[derive(Deserialize)]
struct Response {
    address: String,
    ports: Vec<Port>,
    metadata: Metadata,
}

#[derive(Deserialize)]
struct Port {
    #[serde(default)]
    name: String,
    port: u16,
}

#[derive(Deserialize)]
struct Metadata {
    annotations: BTreeMap<String, String>,
}

#[derive(Clone)]
pub(super) struct Allocator {
    url: String,
    namespace: String,
    fleet: String,
    agent: ureq::Agent,
    places: Arc<Semaphore>,
}

fn certificates(pem: &[u8]) -> Result<Vec<Certificate<'static>>> {
    let items = ureq::tls::parse_pem(pem).collect::<Result<Vec<_>, _>>()?.into_iter();
    let found =
        items.filter_map(|item| if let PemItem::Certificate(it) = item { Some(it) } else { None });
    let found: Vec<_> = found.collect();
    ensure!(!found.is_empty(), "it holds no certificate in PEM form");
    Ok(found)
}

impl Allocator {
    pub fn new(url: &str, config: &Config) -> Result<Self> {
        ensure!(
            https::is_url(url),
            "--allocator must start with http:// or https://, and name a host"
        );
        let roots = match &config.allocator_ca_file {
            Some(path) => read_small(path)
                .and_then(|pem| certificates(&pem))
                .with_context(|| format!("cannot use {path:?}"))?
                .into(),
            None => crate::http::trusted_roots(),
        };
        let own = config.allocator_cert_file.as_ref().map(|path| {
            let key_file = config.allocator_key_file.as_ref().unwrap_or(path);
            let chain = read_small(path).and_then(|pem| certificates(&pem));
            let key = read_small(key_file).and_then(|pem| Ok(PrivateKey::from_pem(&pem)?));
            anyhow::Ok(ClientCert::new_with_certs(
                &chain.with_context(|| format!("cannot use {path:?}"))?,
                key.with_context(|| format!("cannot read a private key from {key_file:?}"))?,
            ))
        });
        Ok(Allocator {
            url: format!("{}/gameserverallocation", url.trim_end_matches('/')),
            namespace: config.allocator_namespace.clone(),
            fleet: config.allocator_fleet.clone(),
            agent: https::agent(roots, own.transpose()?, TIMEOUT),
            places: Arc::new(Semaphore::new(MAX_REQUESTS)),
        })
    }

    /// Has a server open the room: one that has rooms and a place for another, or else an empty one.
    pub async fn allocate(&self, room: String) -> Result<Option<Allocation>> {
        let has_place = json!({"rooms": {"minAvailable": 1}});
        let selectors = json!([
            {
                "gameServerState": "ALLOCATED",
                "matchLabels": {"agones.dev/fleet": self.fleet, "tickseal/drain": "false"},
                "lists": has_place,
            },
            {
                "gameServerState": "READY",
                "matchLabels": {"agones.dev/fleet": self.fleet},
                "lists": has_place,
            },
        ]);
        let lists = json!({"rooms": {"addValues": [room]}});
        self.ask(json!({"gameServerSelectors": selectors, "lists": lists})).await
    }

    /// The server that has the room, if one still does.
    pub async fn find(&self, room: String) -> Result<Option<Allocation>> {
        let selector = json!({
            "gameServerState": "ALLOCATED",
            "matchLabels": {"agones.dev/fleet": self.fleet},
            "lists": {"rooms": {"containsValue": room}},
        });
        self.ask(json!({"gameServerSelectors": [selector]})).await
    }

    async fn ask(&self, mut request: Value) -> Result<Option<Allocation>> {
        request["namespace"] = self.namespace.as_str().into();
        request["scheduling"] = "Packed".into();
        let (allocator, place) = (self.clone(), self.places.clone().try_acquire_owned());
        let answer = async {
            let place = place.context("too many requests are on their way")?;
            tokio::task::spawn_blocking(move || (allocator.send(&request), drop(place)).0).await?
        };
        answer.await.inspect_err(|error| {
            tracing::error!(error = format!("{error:#}"), "an allocation failed")
        })
    }

    fn send(&self, request: &Value) -> Result<Option<Allocation>> {
        for _ in 0..TRIES {
            let post = self.agent.post(&self.url).content_type("application/json");
            let mut response = post.send(request.to_string())?;
            let body =
                response.body_mut().with_config().limit(MAX_ANSWER_BYTES).read_to_string()?;
            match response.status().as_u16() {
                200 => return serde_json::from_str::<Response>(&body)?.allocation().map(Some),
                NONE_MATCHES => return Ok(None),
                CONTENTION => {}
                status => bail!("the allocator answered {status}: {body:.500}"),
            }
        }
        bail!("the allocator lost {TRIES} races for a server in a row")
    }
}

impl Response {
    fn allocation(&self) -> Result<Allocation> {
        let port = self.ports.iter().find(|port| port.name == "game").or(self.ports.first());
        let port = port.context("the server has no port")?.port;
        let annotation = |name| self.metadata.annotations.get(&format!("agones.dev/sdk-{name}"));
        let fingerprint = annotation("fingerprint")
            .context("the server has published no fingerprint; start it with --agones")?;
        let hashes = annotation("certificates").into_iter().flat_map(|all| all.split(','));
        Ok(Allocation {
            address: match self.address.parse::<Ipv6Addr>() {
                Ok(address) => format!("[{address}]:{port}"),
                Err(_) => format!("{}:{port}", self.address),
            },
            fingerprint: fingerprint.parse().map_err(anyhow::Error::msg)?,
            certificate_hashes: hashes.map(String::from).collect(),
        })
    }
}
