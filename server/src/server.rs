//! Starts a server's threads, and stops them in order.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, UdpSocket};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use tickseal::engine::ConnectWith;
use tickseal::{Client, ClientBuilder, ClientError, Fingerprint, Game, State, Transport};
use tickseal_netcode::room::BackendError;
use tickseal_netcode::room::SnapshotJob;
use tickseal_netcode::wire::check_name;
use tickseal_quic::{
    Carrier, Certificate, Destination, LocalAcceptor, QuicTransport, ServerEndpoint,
};
use tickseal_world::engine::GameRules;
use tokio::sync::oneshot::{self, error::TryRecvError};

use crate::builder::Embedding;
use crate::config::Config;
use crate::data_folder::DataFolder;
use crate::lobby::{Lobby, RelayPort};
use crate::outbox::{LastTries, OutboxSender, Webhook};
use crate::rooms::{BackendRequest, Ending, Opener, RoomMessage};
use crate::secrets::{read_secret, read_secrets};
use crate::shell::{bind_error, on_stop_signal, say};
use crate::state::ServerState;
use crate::{Outbox, ServerBuilder, ServerError, admin, admission, agones, lock, rooms};

const NO_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 0);
const LOOK_EVERY: Duration = Duration::from_millis(50);
/// How long a stopping server waits for its clients' acknowledgements.
const LAST_WAIT: Duration = Duration::from_secs(2);
/// The same with `keep_rooms`. A client that misses the message dials again all the same.
const LAST_WAIT_OF_A_RESTART: Duration = Duration::from_millis(200);

/// A running server. Dropping it ends its rooms, writes their replays, and waits for that.
///
/// If a client's link is cut at that moment, it also waits up to 8 s for that client to come back, so
/// that the client learns why its match has ended. With the setting `keep_rooms`, it ends no match and
/// leaves them all for the next start.
pub struct Server {
    server: Arc<ServerState>,
    address: SocketAddr,
    admin_address: SocketAddr,
    lobby_url: Option<String>,
    relay_address: Option<SocketAddr>,
    fingerprint: Fingerprint,
    local_acceptor: LocalAcceptor,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    /// Starts on a server for `game`.
    pub fn builder(game: &Game) -> ServerBuilder {
        ServerBuilder::new(game)
    }

    /// Makes a client that plays in this server with no socket between, and needs no token.
    ///
    /// Its player is the host of its room. Guests join that room as on any server, and when the host
    /// leaves, the room ends and they are told so.
    pub fn join(&self, client: ClientBuilder) -> Result<Client, ClientError> {
        client.connect_with(QuicTransport::new(self.local_destination())?)
    }

    /// Opens a room with these settings, as the admin route does. It waits for the room's first tick.
    pub fn open_room<S: State>(&self, name: &str, settings: &S) -> Result<(), ServerError> {
        self.open_room_with(
            name,
            self.server.game.room_settings().bytes_of(settings).map_err(ServerError)?,
        )
    }

    /// Opens a room that goes on from a [portable save](tickseal::World::save_portable) of up to 2 MiB, at that save's
    /// tick. Its players are away, and each gets its seat back by joining under the same name.
    pub fn open_room_from(&self, name: &str, save: &[u8]) -> Result<(), ServerError> {
        self.open_room_by(name, BackendRequest::Resume(save.into()))
    }

    fn open_room_by(&self, name: &str, start: BackendRequest) -> Result<(), ServerError> {
        check_name("room", name).map_err(ServerError)?;
        let (answer, answered) = oneshot::channel();
        let is_new = self.server.rooms.get(name).is_none();
        let room = rooms::open_with(
            &self.server,
            name,
            Opener::Backend,
            Some(RoomMessage::BackendRequest(start, answer)),
        )
        .map_err(|refusal| ServerError(refusal.detail))?;
        let outcome =
            wait_for(answered).ok_or_else(|| ServerError("the room ended at once".into()))?;
        // Or it would run with the defaults.
        if is_new && let Err(BackendError::Unfit(problem)) = &outcome {
            let (answer, ended) = oneshot::channel();
            room.send(RoomMessage::End(Ending::refused(problem), answer));
            wait_for(ended);
        }
        outcome.map(drop).map_err(|error| ServerError(error.to_string()))
    }

    /// The UDP address for players. Over a game's own transport it is `0.0.0.0:0`.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The HTTP address for health, metrics and rooms. Without an admin port it is `0.0.0.0:0`.
    pub fn admin_address(&self) -> SocketAddr {
        self.admin_address
    }

    /// The URL of its lobby, if the setting `lobby` gives it one.
    pub fn lobby_url(&self) -> Option<&str> {
        self.lobby_url.as_deref()
    }

    /// What clients know its certificate by.
    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    /// Does what SIGTERM does: opens no more rooms, and waits while the running ones finish.
    pub fn shut_down(self) {
        self.server.draining.store(true, Relaxed);
        self.wait();
    }

    pub(crate) fn wait(mut self) {
        self.thread.take().map(JoinHandle::join);
    }

    pub(crate) fn start(game: Game, config: Config, embedding: Embedding) -> Result<Server> {
        config.check()?;
        let Embedding { outbox, transport, has_no_admin_port, hears_signals, .. } = embedding;
        let (carrier, address) = open_carrier(&config, transport)?;
        let admin_socket =
            (!has_no_admin_port).then(|| TcpListener::bind(config.admin)).transpose();
        let admin_socket =
            admin_socket.map_err(|error| bind_error("admin", config.admin, &error))?;
        let admin_address =
            admin_socket.as_ref().map_or(Ok(NO_ADDRESS), TcpListener::local_addr)?;
        let lobby_socket = config.lobby.map(|address| {
            TcpListener::bind(address).map_err(|error| bind_error("lobby", address, &error))
        });
        let lobby_socket = lobby_socket.transpose()?;
        let scheme = if config.cert_file.is_some() { "https" } else { "http" };
        let lobby_url = lobby_socket.as_ref().map(TcpListener::local_addr).transpose()?;
        let lobby_url = lobby_url.map(|address| format!("{scheme}://{address}"));
        let relay = config.relay.map(|address| RelayPort::bind(address, &config)).transpose()?;
        let relay_address = relay.as_ref().map(|relay| relay.address);
        let outbox = choose_outbox(&config, outbox)?;
        let mut token_secrets = read_secrets([&config.secret_file, &config.previous_secret_file])?;
        let admin_secrets =
            read_secrets([&config.admin_secret_file, &config.previous_admin_secret_file])?;
        let agones_port = config.agones.then(agones::sidecar_port).transpose()?;
        let metrics = crate::metrics::Metrics::default();
        let data = DataFolder::open(&config, outbox.is_some(), &metrics)?;
        let certificate = match &config.cert_file {
            Some(chain) => Certificate::load(chain, config.key_file.as_ref().unwrap_or(chain))?,
            None => data.certificate()?,
        };
        let fingerprint = certificate.fingerprint();
        let operators_certificate = Some(&certificate).filter(|_| config.cert_file.is_some());
        let browser_certificates = data.browser_certificates(operators_certificate)?;
        if config.asks_for_tokens() && config.secret_file.is_none() {
            token_secrets.insert(0, data.secret()?);
        }
        let runtime = network_runtime(&metrics)?;
        let entered = runtime.enter();
        let endpoint = ServerEndpoint::new(carrier, &certificate, browser_certificates.clone())?;
        let for_tokio = |socket: TcpListener| {
            socket.set_nonblocking(true).and_then(|()| tokio::net::TcpListener::from_std(socket))
        };
        let admin_socket = admin_socket.map(for_tokio).transpose()?;
        let (local_acceptor, local_links) = tokio::sync::mpsc::channel(16);
        let sender = outbox
            .map(|outbox| OutboxSender::start(outbox, &data.storage, &metrics))
            .transpose()?;
        let [retiring, draining, stopping, stopped] = Default::default();
        let (rooms, load, started) = (Default::default(), Default::default(), Instant::now());
        let server = ServerState {
            newest_game: game.clone().into(),
            script_error: Default::default(),
            game,
            config,
            token_secrets,
            admin_secrets,
            data,
            browser_certificates,
            snapshot_jobs: start_snapshot_thread()?,
            metrics,
            rooms,
            ended_matches: Default::default(),
            absent_clients: Default::default(),
            load,
            started,
            retiring,
            draining,
            stopping,
            stopped,
        };
        let server = Arc::new(server);
        let lobby = lobby_socket.map(|socket| {
            Lobby::new(&server, address, fingerprint, relay)?.prepare(socket, operators_certificate)
        });
        let start_lobby = lobby.transpose()?;
        if hears_signals {
            hear_signals(&server).context("cannot listen for signals")?;
        }
        if let Some(folder) = server.config.game.as_ref().filter(|_| server.config.watch) {
            crate::watcher::watch(&server, folder.join("scripts"))?;
        }
        rooms::recover_all(&server)?;
        rooms::supervise(&server, runtime.metrics())?;
        let agones =
            agones_port.map(|port| agones::start(&server, port, fingerprint)).transpose()?;
        drop(entered);
        let lobby = start_lobby.map(|start| start()).transpose()?.unwrap_or_default();
        let served = server.clone();
        let thread = std::thread::Builder::new().name("tickseal-io".into()).spawn(move || {
            runtime.block_on(serve(&served, endpoint, local_links, admin_socket));
            served.data.close();
            sender.inspect(|sender| sender.finish(last_tries(&served.config)));
            served.stopped.store(true, Relaxed);
            agones.into_iter().chain(lobby).for_each(|thread| drop(thread.join()));
            served.data.release();
        })?;
        Ok(Server {
            server,
            address,
            admin_address,
            lobby_url,
            relay_address,
            fingerprint,
            local_acceptor,
            thread: Some(thread),
        })
    }
}

/// What the tools need of a server that runs in their process.
#[easy_ext::ext(EmbeddedServer)]
#[allow(missing_docs)]
impl Server {
    pub fn open_room_with(&self, name: &str, settings: Vec<u8>) -> Result<(), ServerError> {
        self.open_room_by(name, BackendRequest::Configure(settings))
    }

    /// Ends the room if there is one, and waits until its end is on the disk.
    pub fn close_room(&self, name: &str) {
        let Some(room) = self.server.rooms.get(name) else { return };
        let (answer, ended) = oneshot::channel();
        room.send(RoomMessage::End(Ending::closed(), answer));
        wait_for(ended);
    }

    /// With `watch`, why a script on the disk does not load.
    pub fn script_error(&self) -> Option<String> {
        lock(&self.server.script_error).clone()
    }

    /// With `watch`, why the room has refused a script that loads.
    pub fn reload_error(&self, room: &str) -> Option<String> {
        let room = self.server.rooms.get(room)?;
        lock(&room.reload_error).as_ref().map(ToString::to_string)
    }

    pub fn local_destination(&self) -> Destination {
        Destination::local(self.local_acceptor.clone())
    }

    /// Prints where it listens.
    pub fn announce(&self, as_json: bool) {
        let (addr, admin, fingerprint) =
            (self.address, self.admin_address, self.fingerprint.to_string());
        let mut event =
            json!({"event": "listening", "addr": addr, "admin": admin, "fingerprint": fingerprint});
        let mut text =
            format!("listening    {addr}\nadmin        http://{admin}\nfingerprint  {fingerprint}");
        if let Some(url) = &self.lobby_url {
            event["lobby"] = url.as_str().into();
            text += &format!("\nlobby        {url}");
        }
        if let Some(relay) = self.relay_address {
            event["relay"] = json!(relay);
            text += &format!("\nrelay        {relay}");
        }
        say(if as_json { event.to_string() } else { text });
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.server.draining.store(true, Relaxed);
        self.server.stopping.store(true, Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}

/// Waking for each datagram costs more than reading it. So with many clients the thread naps
/// whenever it runs out of work, and then takes all that has come.
fn network_runtime(metrics: &crate::metrics::Metrics) -> std::io::Result<tokio::runtime::Runtime> {
    const MANY_CONNECTIONS: i64 = 32;
    const NAP: Duration = Duration::from_millis(1);
    let connections = metrics.connections.clone();
    let nap = move || {
        if connections.get() >= MANY_CONNECTIONS {
            std::thread::sleep(NAP);
        }
    };
    tokio::runtime::Builder::new_current_thread().enable_all().on_thread_park(nap).build()
}

/// It ends when the server and its rooms are gone.
fn start_snapshot_thread() -> std::io::Result<std::sync::mpsc::Sender<SnapshotJob>> {
    let (jobs, waiting) = std::sync::mpsc::channel();
    let work = move || {
        // One room's panic must not keep the others' clients from joining.
        waiting
            .into_iter()
            .for_each(|job: SnapshotJob| drop(catch_unwind(AssertUnwindSafe(|| job.run()))));
    };
    std::thread::Builder::new().name("tickseal-snapshots".into()).spawn(work).map(|_| jobs)
}

fn last_tries(config: &Config) -> LastTries {
    match config {
        Config { keep_rooms: true, .. } => LastTries::None,
        Config { agones: true, .. } => LastTries::UntilDelivered,
        _ => LastTries::One,
    }
}

fn open_carrier(config: &Config, transport: Option<Transport>) -> Result<(Carrier, SocketAddr)> {
    if let Some(transport) = transport {
        return Ok((Carrier::Own(transport), NO_ADDRESS));
    }
    let socket =
        UdpSocket::bind(config.listen).map_err(|error| bind_error("UDP", config.listen, &error))?;
    let address = socket.local_addr()?;
    Ok((Carrier::Udp(socket), address))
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

async fn serve(
    server: &Arc<ServerState>,
    endpoint: ServerEndpoint,
    local_links: admission::LocalLinks,
    admin_socket: Option<tokio::net::TcpListener>,
) {
    let (open, closing) = tokio::sync::oneshot::channel::<()>();
    let mut network =
        tokio::spawn(endpoint.run(admission::accept_handler(server.clone()), closing));
    tokio::select! {
        failure = &mut network => {
            tracing::error!(?failure, "the network has stopped, so every room ends");
            [&server.draining, &server.stopping].iter().for_each(|flag| flag.store(true, Relaxed));
            return drained(server).await;
        }
        () = admission::serve_hosts(server, local_links) => {}
        () = admin::serve(server, admin_socket) => {}
        () = drained_and_all_told(server) => {}
    }
    drop(open);
    let wait = if server.is_restarting() { LAST_WAIT_OF_A_RESTART } else { LAST_WAIT };
    tokio::time::timeout(wait, network).await.ok();
}

/// A client whose link is cut can learn why its match ended only while the server still answers.
async fn drained_and_all_told(server: &ServerState) {
    drained(server).await;
    if server.is_restarting() {
        return;
    }
    let deadline = server.now() + rooms::ABSENT_CLIENT_WAIT;
    while server.now() < deadline && server.absent_clients.any_may_return(server.now()) {
        tokio::time::sleep(LOOK_EVERY / 10).await;
    }
}

async fn drained(server: &ServerState) {
    while !server.is_draining() {
        tokio::time::sleep(LOOK_EVERY).await;
    }
    let deadline =
        Instant::now() + Duration::from_secs(server.config.shutdown_grace_seconds.into());
    while server.rooms.count() > 0 {
        server.stopping.fetch_or(Instant::now() >= deadline, Relaxed);
        tokio::time::sleep(LOOK_EVERY).await;
    }
}

/// The first signal drains the server, and the second ends its rooms at once.
fn hear_signals(server: &Arc<ServerState>) -> std::io::Result<()> {
    let server = server.clone();
    on_stop_signal(move || {
        server.stopping.fetch_or(server.draining.swap(true, Relaxed), Relaxed);
        let (rooms, grace_seconds) = (server.rooms.count(), server.config.shutdown_grace_seconds);
        match server.config.keep_rooms {
            true => tracing::info!(rooms, "stopping, and keeping the rooms for the next start"),
            false => tracing::info!(
                rooms,
                grace_seconds,
                "shutting down; a second signal ends the rooms at once"
            ),
        }
    })
}

/// Not `blocking_recv`, which panics if the caller is async.
fn wait_for<T>(mut answer: oneshot::Receiver<T>) -> Option<T> {
    loop {
        match answer.try_recv() {
            Err(TryRecvError::Empty) => std::thread::sleep(Duration::from_millis(2)),
            settled => return settled.ok(),
        }
    }
}
