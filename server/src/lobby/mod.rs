//! The public HTTP port, which gives players their tickets and serves the web client.

mod allocator;
mod applicant;
mod code;
mod directory;
mod files;
mod player_rooms;
mod relay;
mod reservations;
mod server_rooms;
mod tickets;

use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

use allocator::Allocator;
use anyhow::{Result, ensure};
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Method, header};
use axum::middleware;
use axum::response::Response;
use axum::routing::{get, post};
use axum::serve::{Listener, ListenerExt};
use directory::Directory;
pub(crate) use relay::RelayPort;
use tickseal::Fingerprint;
use tickseal_quic::{Certificate, LOBBY_HEADER};
use tower_http::cors::{Any, CorsLayer};

use crate::http::{Port, TlsPort, TrustedProxies, explain_in_json};
use crate::limits::{AddressRates, WrongGuesses};
use crate::lock;
use crate::secrets::read_secrets;
use crate::state::ServerState;

const MAX_BODY_BYTES: usize = 4 << 10;
const TICKETS_PER_SECOND: u32 = 400;
const TICKETS_PER_SECOND_PER_ADDRESS: u32 = 50;
const LOOK_EVERY: Duration = Duration::from_millis(50);
const SWEEP_EVERY: Duration = Duration::from_secs(1);
/// The threads that read the web client's files.
const FILE_THREADS: usize = 4;

/// What the lobby's routes share. Its locks are taken in the order in which they stand here.
pub(crate) struct Lobby {
    server: Arc<ServerState>,
    udp_address: SocketAddr,
    fingerprint: Fingerprint,
    proxies: TrustedProxies,
    /// With none, no account is asked for.
    account_secrets: Vec<Vec<u8>>,
    allocator: Option<Allocator>,
    requests: Mutex<AddressRates>,
    guesses: Mutex<WrongGuesses>,
    directory: Mutex<Directory>,
    relay: Option<Arc<RelayPort>>,
}

impl Lobby {
    pub fn new(
        server: &Arc<ServerState>,
        udp_address: SocketAddr,
        fingerprint: Fingerprint,
        relay: Option<RelayPort>,
    ) -> Result<Self> {
        let config = &server.config;
        let account_secrets =
            read_secrets([&config.account_secret_file, &config.previous_account_secret_file])?;
        ensure!(
            !account_secrets.iter().any(|secret| server.token_secrets.contains(secret)),
            "the accounts' secret must not be that of --secret-file, or each ticket would pass for an account"
        );
        Ok(Lobby {
            server: server.clone(),
            udp_address,
            fingerprint,
            proxies: TrustedProxies::parse(&config.trusted_proxies)?,
            account_secrets,
            allocator: config
                .allocator
                .as_ref()
                .map(|url| Allocator::new(url, config))
                .transpose()?,
            requests: AddressRates::new(TICKETS_PER_SECOND, TICKETS_PER_SECOND_PER_ADDRESS).into(),
            guesses: Mutex::default(),
            directory: Mutex::default(),
            relay: relay.map(Arc::new),
        })
    }

    /// Gives what serves `socket` until the server has stopped, with HTTPS if there is a `certificate`.
    /// That runs on a thread of its own, so that no download or handshake delays a match's packets.
    pub fn prepare(
        self,
        socket: TcpListener,
        certificate: Option<&Certificate>,
    ) -> Result<impl FnOnce() -> std::io::Result<Vec<JoinHandle<()>>> + use<>> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(FILE_THREADS + allocator::MAX_REQUESTS)
            .build()?;
        socket.set_nonblocking(true)?;
        let socket = {
            let _entered = runtime.enter();
            tokio::net::TcpListener::from_std(socket)?
        };
        let lobby = Arc::new(self);
        let (port, routes) = (Port::public(socket, lobby.proxies.clone()), lobby.routes()?);
        match certificate {
            Some(certificate) => runtime.spawn(serve(TlsPort::new(port, certificate)?, routes)),
            None => runtime.spawn(serve(port, routes)),
        };
        let (swept, checked) = (lobby.clone(), lobby.clone());
        runtime.spawn(async move {
            loop {
                tokio::time::sleep(SWEEP_EVERY).await;
                swept.sweep();
            }
        });
        runtime.spawn(async move {
            while checked.allocator.is_some() {
                tokio::time::sleep(SWEEP_EVERY).await;
                checked.check_some_rooms().await;
            }
        });
        let (server, relay) = (lobby.server.clone(), lobby.relay.clone());
        let until_stopped = async move {
            while !lobby.server.is_stopped() {
                tokio::time::sleep(LOOK_EVERY).await;
            }
        };
        let run = move || {
            runtime.block_on(until_stopped);
            // An allocation that is still on its way is of no use to anyone.
            runtime.shutdown_background();
        };
        let named = |name: &str| std::thread::Builder::new().name(name.into());
        Ok(move || {
            let relay = relay.map(|port| named("tickseal-relay").spawn(move || port.run(&server)));
            relay.into_iter().chain([named("tickseal-lobby").spawn(run)]).collect()
        })
    }

    fn sweep(&self) {
        let (server, metrics) = (&self.server, &self.server.metrics);
        lock(&self.guesses).sweep();
        if let Some(port) = &self.relay {
            let mut relay = lock(&port.relay);
            relay.expire(server.now());
            metrics.relay_rooms.set(relay.rooms() as i64);
        }
        let is_relayed = |code: code::Code| {
            self.relay.iter().any(|port| lock(&port.relay).plan(code.number()).is_some())
        };
        let mut directory = lock(&self.directory);
        directory.sweep(server, is_relayed);
        metrics.lobby_rooms.set(directory.count() as i64);
    }

    /// Where a player reaches the UDP port that is bound to `own`. A server behind a NAT or in a container
    /// does not know its own address, but the player has just used it. A false `Host` misleads only whoever sent it.
    fn address_for(&self, headers: &HeaderMap, own: SocketAddr) -> Authority {
        let asked =
            headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let public = self.server.config.public_address.as_ref();
        let address = match (public.and_then(|public| public.parse::<Authority>().ok()), asked) {
            (Some(public), _) if own == self.udp_address => public.to_string(),
            (Some(public), _) => format!("{}:{}", public.host(), own.port()),
            // A browser takes `localhost` to mean `::1` first, and does not try again over IPv4.
            (None, _) if own.ip().is_loopback() => own.to_string(),
            (None, Some(asked)) if asked.host() == "localhost" && own.is_ipv4() => {
                match own.ip().is_unspecified() {
                    true => format!("127.0.0.1:{}", own.port()),
                    false => own.to_string(),
                }
            }
            (None, Some(asked)) => format!("{}:{}", asked.host(), own.port()),
            (None, None) => own.to_string(),
        };
        address.parse().unwrap_or(Authority::from_static("unknown:0"))
    }

    fn routes(self: &Arc<Self>) -> Result<Router> {
        // A game's page may be hosted anywhere. No route knows a cookie, so another site gains nothing.
        let from_any_page = CorsLayer::new()
            .allow_origin(Any)
            .allow_methods([Method::GET, Method::POST])
            .allow_headers([header::CONTENT_TYPE, header::AUTHORIZATION]);
        let routes = Router::new()
            .route("/v1/rooms", post(tickets::open))
            .route("/v1/rooms/{code}/join", post(tickets::join))
            .route("/v1/quick-match", post(tickets::quick_match))
            .route("/v1/certificates", get(tickets::certificates));
        let routes = match &self.server.config.web {
            Some(folder) => routes.fallback_service(files::serve(folder, &self.server.config)?),
            None => routes.route("/", get("This is a Tickseal lobby. It has no page, since it was started without --web.\n")),
        };
        Ok(routes
            .layer(middleware::map_response(explain_in_json))
            .layer(middleware::map_response(async |answer: Response| {
                ([(LOBBY_HEADER, "1")], answer)
            }))
            .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
            .layer(from_any_page)
            .with_state(self.clone()))
    }
}

async fn serve(port: impl Listener<Addr = SocketAddr>, routes: Router) {
    // axum tells a route the client's address only for its own listeners, of which this makes one.
    let port = port.tap_io(|_| {});
    let service = routes.into_make_service_with_connect_info::<SocketAddr>();
    if let Err(error) = axum::serve(port, service).await {
        tracing::error!(%error, "the lobby has stopped");
    }
}
