//! Does for a client what it asks of its transport, from any thread and without waiting.

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use quinn::crypto::rustls::QuicClientConfig;
use tickseal_netcode::client::{ClientCore, ClientError, Request};
use tickseal_netcode::wire::{LinkId, MAX_SERVER_MESSAGE_BYTES, Packet};
use tokio::{runtime::Handle, sync::mpsc, task::AbortHandle};

use crate::certificate::Pinned;
use crate::{Fingerprint, Link, LinkReader, tuning};

const MAX_WAITING_ARRIVALS: usize = 1024;

enum Arrival {
    Up(Link),
    Packet(Packet, Instant),
    Closed(String),
}

type Arrivals = mpsc::Sender<(LinkId, Arrival)>;

enum Slot {
    /// With the messages that wait for it.
    Dialing(AbortHandle, Vec<Packet>),
    Up(Link),
}

/// One thread drives the sockets of every client in the process.
fn runtime() -> std::io::Result<&'static Handle> {
    static RUNTIME: OnceLock<std::io::Result<Handle>> = OnceLock::new();
    let started = RUNTIME.get_or_init(|| {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let handle = runtime.handle().clone();
        let thread = std::thread::Builder::new().name("tickseal-quic".into());
        thread.spawn(move || runtime.block_on(std::future::pending::<()>())).map(|_| handle)
    });
    started.as_ref().map_err(|error| std::io::Error::new(error.kind(), error.to_string()))
}

/// A client's links to one server.
pub struct Connector {
    runtime: &'static Handle,
    server: SocketAddr,
    config: quinn::ClientConfig,
    expected: Fingerprint,
    impostor: Arc<OnceLock<Fingerprint>>,
    links: BTreeMap<LinkId, Slot>,
    arrivals: (Arrivals, mpsc::Receiver<(LinkId, Arrival)>),
    open_connections: Arc<AtomicUsize>,
    closed_links_bytes: (u64, u64),
}

impl Connector {
    /// Will accept only a server whose certificate has the fingerprint `expected`.
    pub fn new(server: SocketAddr, expected: Fingerprint) -> Result<Self, ClientError> {
        let failed = |error: &dyn std::error::Error| {
            ClientError::Invalid(format!("cannot set up QUIC: {error}"))
        };
        let (crypto, impostor) = (tuning::crypto(), Arc::default());
        let pinned = Pinned {
            expected,
            impostor: Arc::clone(&impostor),
            algorithms: crypto.signature_verification_algorithms,
        };
        let mut tls = rustls::ClientConfig::builder_with_provider(crypto)
            .with_protocol_versions(&[&rustls::version::TLS13])
            .map_err(|error| failed(&error))?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(pinned))
            .with_no_client_auth();
        tls.alpn_protocols = vec![tuning::ALPN.into()];
        let mut config = quinn::ClientConfig::new(Arc::new(
            QuicClientConfig::try_from(tls).map_err(|e| failed(&e))?,
        ));
        config.transport_config(tuning::transport(0));
        Ok(Connector {
            runtime: runtime().map_err(|error| failed(&error))?,
            server,
            config,
            expected,
            impostor,
            links: BTreeMap::new(),
            arrivals: mpsc::channel(MAX_WAITING_ARRIVALS),
            open_connections: Arc::default(),
            closed_links_bytes: (0, 0),
        })
    }

    /// Gives `client` all that has arrived. `now` is the client's own time.
    pub fn deliver(&mut self, client: &mut ClientCore, now: Duration) {
        for _ in 0..MAX_WAITING_ARRIVALS {
            let Ok((id, arrival)) = self.arrivals.1.try_recv() else { break };
            match (arrival, self.links.get_mut(&id)) {
                (Arrival::Packet(packet, at), _) => {
                    client.receive(id, &packet, now.saturating_sub(at.elapsed()))
                }
                (Arrival::Closed(reason), _) => client.link_closed(id, &reason),
                (Arrival::Up(link), Some(Slot::Dialing(_, waiting))) => {
                    waiting.drain(..).for_each(|packet| link.send(packet));
                    self.links.insert(id, Slot::Up(link));
                }
                (Arrival::Up(_), _) => {}
            }
        }
        if let Some(found) = self.impostor.get() {
            let (server, expected) = (self.server, self.expected);
            let problem =
                format!("wrong fingerprint: the server at {server} has {found}, not {expected}");
            client.give_up(ClientError::BadServer(problem));
        }
    }

    /// Does what `client` has asked for.
    pub fn serve(&mut self, client: &mut ClientCore) {
        for request in client.take_requests() {
            match request {
                Request::Dial(id) => self.dial(id),
                Request::Send(id, packet) => match self.links.get_mut(&id) {
                    Some(Slot::Up(link)) => link.send(packet),
                    Some(Slot::Dialing(_, waiting)) => waiting.push(packet),
                    None => {}
                },
                Request::Close(id) => match self.links.remove(&id) {
                    Some(Slot::Up(link)) => {
                        self.closed_links_bytes = with_bytes(self.closed_links_bytes, &link)
                    }
                    Some(Slot::Dialing(task, _)) => task.abort(),
                    None => {}
                },
            }
        }
    }

    /// The UDP payload sent and received so far.
    pub fn bytes(&self) -> (u64, u64) {
        self.links.values().fold(self.closed_links_bytes, |sum, slot| match slot {
            Slot::Up(link) => with_bytes(sum, link),
            Slot::Dialing(..) => sum,
        })
    }

    /// Waits, for `patience` at most, until the links that were closed have delivered their last words.
    pub fn linger(&mut self, patience: Duration) {
        self.arrivals.1.close();
        while self.arrivals.1.try_recv().is_ok() {}
        let deadline = Instant::now() + patience;
        while self.open_connections.load(Relaxed) > 0 && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    fn dial(&mut self, id: LinkId) {
        let (server, config, arrivals) =
            (self.server, self.config.clone(), self.arrivals.0.clone());
        let open_connections = self.open_connections.clone();
        let task = self.runtime.spawn(async move {
            match connect(server, config).await {
                // A task of its own, so that abandoning the dial cannot skip the count.
                Ok(halves) => drop(tokio::spawn(read(id, halves, arrivals, open_connections))),
                Err(error) => drop(arrivals.send((id, Arrival::Closed(error.to_string()))).await),
            }
        });
        self.links.insert(id, Slot::Dialing(task.abort_handle(), Vec::new()));
    }
}

fn with_bytes((up, down): (u64, u64), link: &Link) -> (u64, u64) {
    let stats = link.connection.stats();
    (up + stats.udp_tx.bytes, down + stats.udp_rx.bytes)
}

/// Each link has a new socket, in case the old one's network is what went away.
async fn connect(
    server: SocketAddr,
    config: quinn::ClientConfig,
) -> Result<(Link, LinkReader), Box<dyn std::error::Error + Send + Sync>> {
    let local = match server {
        _ if server.ip().is_loopback() => server.ip(),
        SocketAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        SocketAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    let connection = quinn::Endpoint::client((local, 0).into())?
        .connect_with(config, server, "tickseal")?
        .await?;
    let streams = connection.open_bi().await?;
    Ok(Link::start(connection, streams, MAX_SERVER_MESSAGE_BYTES))
}

async fn read(
    id: LinkId,
    (link, mut reader): (Link, LinkReader),
    arrivals: Arrivals,
    open_connections: Arc<AtomicUsize>,
) {
    open_connections.fetch_add(1, Relaxed);
    arrivals.send((id, Arrival::Up(link))).await.ok();
    let reason = loop {
        match reader.next().await {
            // When the app is not taking them, datagrams are lost and messages wait.
            Ok(packet @ Packet::Datagram(_)) => {
                drop(arrivals.try_send((id, Arrival::Packet(packet, Instant::now()))))
            }
            Ok(packet) => drop(arrivals.send((id, Arrival::Packet(packet, Instant::now()))).await),
            Err(reason) => break reason,
        }
    };
    open_connections.fetch_sub(1, Relaxed);
    arrivals.send((id, Arrival::Closed(reason))).await.ok();
}
