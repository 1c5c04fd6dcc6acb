//! Starts a server's threads, and stops them in order.

use std::net::{SocketAddr, TcpListener, UdpSocket};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use tickseal::{Fingerprint, Game};
use tickseal_quic::{Certificate, Listener};

use crate::config::{Config, read_secret};
use crate::hub::Hub;
use crate::outbox::{Courier, Webhook};
use crate::storage::Storage;
use crate::{Outbox, admin, agones, door, rooms};

const LOOK_EVERY: Duration = Duration::from_millis(50);
/// How long a stopping server waits for each of its clients' acknowledgements and its outbox.
const LAST_WAIT: Duration = Duration::from_secs(2);

/// Why a server could not start.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ServerError(String);

/// Builds a [`Server`].
#[must_use]
pub struct ServerBuilder {
    game: Game,
    config: Result<Config>,
    data: Option<PathBuf>,
    outbox: Option<Box<dyn Outbox>>,
}

impl ServerBuilder {
    /// Any settings, as the text of a config file. Unless it says otherwise, both ports are free
    /// ones on loopback.
    pub fn config(mut self, toml: &str) -> Self {
        self.config = Config::parse(toml).map(|mut config| {
            let given = toml.parse::<toml::Table>().unwrap_or_default();
            for (key, address) in [("listen", &mut config.listen), ("admin", &mut config.admin)] {
                if !given.contains_key(key) {
                    address.set_port(0);
                }
            }
            config
        });
        self
    }

    /// Where the certificate, running rooms, replays and the outbox are kept. Without it, they go
    /// in a temporary folder that is deleted with the server.
    pub fn data(mut self, folder: impl Into<PathBuf>) -> Self {
        self.data = Some(folder.into());
        self
    }

    /// What gets the events that the game lists for its outbox.
    pub fn outbox(mut self, outbox: impl Outbox) -> Self {
        self.outbox = Some(Box::new(outbox));
        self
    }

    /// Binds the ports, recovers the rooms in the data folder, and serves on threads of its own.
    pub fn start(self) -> Result<Server, ServerError> {
        let started = self.config.and_then(|mut config| {
            config.data = self.data.or(config.data);
            Server::start(self.game, config, self.outbox, false)
        });
        started.map_err(|error| ServerError(format!("{error:#}")))
    }
}

/// A running server. Dropping it ends its rooms, writes their replays, and waits for that.
pub struct Server {
    hub: Arc<Hub>,
    address: SocketAddr,
    admin_address: SocketAddr,
    fingerprint: Fingerprint,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    /// Starts on a server for `game`.
    pub fn builder(game: &Game) -> ServerBuilder {
        ServerBuilder {
            game: game.clone(),
            config: Ok(Config::default()),
            data: None,
            outbox: None,
        }
        .config("")
    }

    /// The UDP address for players.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The HTTP address for health, metrics and rooms.
    pub fn admin_address(&self) -> SocketAddr {
        self.admin_address
    }

    /// What clients know its certificate by.
    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    /// Does what SIGTERM does: opens no more rooms, and waits while the running ones finish.
    pub fn shut_down(self) {
        self.hub.draining.store(true, Relaxed);
        self.wait();
    }

    pub(crate) fn wait(mut self) {
        self.thread.take().map(JoinHandle::join);
    }

    pub(crate) fn start(
        game: Game,
        config: Config,
        outbox: Option<Box<dyn Outbox>>,
        hears_signals: bool,
    ) -> Result<Server> {
        config.check()?;
        let socket = UdpSocket::bind(config.listen)
            .map_err(|error| bind_error("UDP", config.listen, &error))?;
        let admin_socket = TcpListener::bind(config.admin)
            .map_err(|error| bind_error("admin", config.admin, &error))?;
        let (address, admin_address) = (socket.local_addr()?, admin_socket.local_addr()?);
        let outbox = choose_outbox(&config, outbox)?;
        let secret = |file: &Option<PathBuf>| file.as_deref().map(read_secret).transpose();
        let (token_secret, admin_secret) =
            (secret(&config.secret_file)?, secret(&config.admin_secret_file)?);
        let agones_port = config.agones.then(agones::sidecar_port).transpose()?;
        let metrics = crate::metrics::Metrics::default();
        let storage = Storage::open(&config, outbox.is_some())?;
        let certificate = match &config.cert_file {
            Some(chain) => Certificate::load(chain, config.key_file.as_ref().unwrap_or(chain))?,
            None => Certificate::load_or_create(&storage.certificate_file())?,
        };
        let fingerprint = certificate.fingerprint();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let entered = runtime.enter();
        let listener = Listener::new(socket, certificate)?;
        admin_socket.set_nonblocking(true)?;
        let admin_socket = tokio::net::TcpListener::from_std(admin_socket)?;
        let courier =
            outbox.map(|outbox| Courier::start(outbox, storage.spool(), &metrics)).transpose()?;
        let [retiring, draining, stopping, stopped] = Default::default();
        let (rooms, load, started) = (Default::default(), Default::default(), Instant::now());
        let hub = Hub {
            game,
            config,
            token_secret,
            admin_secret,
            storage,
            metrics,
            rooms,
            load,
            started,
            retiring,
            draining,
            stopping,
            stopped,
        };
        let hub = Arc::new(hub);
        if hears_signals {
            hear_signals(&hub).context("cannot listen for signals")?;
        }
        rooms::recover_all(&hub)?;
        rooms::supervise(&hub, runtime.metrics())?;
        let agones = agones_port.map(|port| agones::start(&hub, port, fingerprint)).transpose()?;
        drop(entered);
        let served = hub.clone();
        let thread = std::thread::Builder::new().name("tickseal-io".into()).spawn(move || {
            runtime.block_on(serve(&served, &listener, admin_socket));
            served.storage.close();
            courier.inspect(|courier| courier.finish(LAST_WAIT));
            served.stopped.store(true, Relaxed);
            agones.map(JoinHandle::join);
            served.storage.release();
        })?;
        Ok(Server { hub, address, admin_address, fingerprint, thread: Some(thread) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.hub.draining.store(true, Relaxed);
        self.hub.stopping.store(true, Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}

fn bind_error(port: &str, address: SocketAddr, error: &std::io::Error) -> anyhow::Error {
    match error.kind() {
        std::io::ErrorKind::AddrInUse => {
            anyhow!("the {port} port is busy: {address} is already in use")
        }
        _ => anyhow!("cannot open the {port} port on {address}: {error}"),
    }
}

fn choose_outbox(config: &Config, own: Option<Box<dyn Outbox>>) -> Result<Option<Box<dyn Outbox>>> {
    let Some((url, secret_file)) =
        config.webhook_url.as_ref().zip(config.webhook_secret_file.as_ref())
    else {
        return Ok(own);
    };
    ensure!(own.is_none(), "this server has an outbox of its own, so it takes no --webhook-url");
    Ok(Some(Box::new(Webhook::new(url, &read_secret(secret_file)?)?)))
}

async fn serve(hub: &Arc<Hub>, listener: &Listener, admin_socket: tokio::net::TcpListener) {
    tokio::select! {
        () = door::serve(hub, listener) => {}
        () = admin::serve(hub, admin_socket) => {}
        () = drained(hub) => {}
    }
    tokio::time::timeout(LAST_WAIT, listener.wait_idle()).await.ok();
}

async fn drained(hub: &Hub) {
    while !hub.is_draining() {
        tokio::time::sleep(LOOK_EVERY).await;
    }
    let deadline = Instant::now() + Duration::from_secs(hub.config.shutdown_grace_seconds.into());
    while hub.rooms.count() > 0 {
        hub.stopping.fetch_or(Instant::now() >= deadline, Relaxed);
        tokio::time::sleep(LOOK_EVERY).await;
    }
}

/// The first signal drains the server, and the second ends its rooms at once.
fn hear_signals(hub: &Arc<Hub>) -> std::io::Result<()> {
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        [signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?]
    };
    #[cfg(windows)]
    let signals = [tokio::signal::windows::ctrl_c()?];
    for mut signal in signals {
        let hub = hub.clone();
        tokio::spawn(async move {
            while signal.recv().await.is_some() {
                hub.stopping.fetch_or(hub.draining.swap(true, Relaxed), Relaxed);
                let (rooms, grace_seconds) = (hub.rooms.count(), hub.config.shutdown_grace_seconds);
                tracing::info!(
                    rooms,
                    grace_seconds,
                    "shutting down; a second signal ends the rooms at once"
                );
            }
        });
    }
    Ok(())
}
