//! The public HTTP port, which gives players their tickets and serves the web client.

mod code;
mod files;
mod tickets;

use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::Result;
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::{Method, header};
use axum::middleware;
use axum::routing::{get, post};
use axum::serve::{Listener, ListenerExt};
use tickseal::Fingerprint;
use tickseal_quic::Certificate;
use tower_http::cors::{Any, CorsLayer};

use crate::http::{Port, TlsPort, explain_in_json};
use crate::limits::AddressRates;
use crate::state::ServerState;

const MAX_BODY_BYTES: usize = 4 << 10;
const TICKETS_PER_SECOND: u32 = 400;
const TICKETS_PER_SECOND_PER_ADDRESS: u32 = 50;
const LOOK_EVERY: Duration = Duration::from_millis(50);
/// The threads that read the web client's files.
const FILE_THREADS: usize = 4;

/// What the lobby's routes share.
pub(crate) struct Lobby {
    server: Arc<ServerState>,
    udp_address: SocketAddr,
    fingerprint: Fingerprint,
    requests: Mutex<AddressRates>,
}

impl Lobby {
    pub fn new(
        server: &Arc<ServerState>,
        udp_address: SocketAddr,
        fingerprint: Fingerprint,
    ) -> Self {
        let requests = AddressRates::new(TICKETS_PER_SECOND, TICKETS_PER_SECOND_PER_ADDRESS).into();
        Lobby { server: server.clone(), udp_address, fingerprint, requests }
    }

    /// Gives what serves `socket` until the server has stopped, with HTTPS if there is a `certificate`.
    /// That runs on a thread of its own, so that no download or handshake delays a match's packets.
    pub fn prepare(
        self,
        socket: TcpListener,
        certificate: Option<&Certificate>,
    ) -> Result<impl FnOnce() -> std::io::Result<JoinHandle<()>> + use<>> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(FILE_THREADS)
            .build()?;
        socket.set_nonblocking(true)?;
        let socket = {
            let _entered = runtime.enter();
            tokio::net::TcpListener::from_std(socket)?
        };
        let server = self.server.clone();
        let (port, routes) = (Port::public(socket), self.routes()?);
        match certificate {
            Some(certificate) => runtime.spawn(serve(TlsPort::new(port, certificate)?, routes)),
            None => runtime.spawn(serve(port, routes)),
        };
        let until_stopped = async move {
            while !server.is_stopped() {
                tokio::time::sleep(LOOK_EVERY).await;
            }
        };
        let thread = std::thread::Builder::new().name("tickseal-lobby".into());
        Ok(move || thread.spawn(move || runtime.block_on(until_stopped)))
    }

    fn routes(self) -> Result<Router> {
        // A game's page may be hosted anywhere. No route knows a cookie, so another site gains nothing.
        let from_any_page = CorsLayer::new()
            .allow_origin(Any)
            .allow_methods([Method::GET, Method::POST])
            .allow_headers([header::CONTENT_TYPE]);
        let routes = Router::new()
            .route("/v1/rooms", post(tickets::open))
            .route("/v1/rooms/{code}/join", post(tickets::join))
            .route("/v1/certificates", get(tickets::certificates));
        let routes = match &self.server.config.web {
            Some(folder) => routes.fallback_service(files::serve(folder, &self.server.config)?),
            None => routes,
        };
        Ok(routes
            .layer(middleware::map_response(explain_in_json))
            .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
            .layer(from_any_page)
            .with_state(Arc::new(self)))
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
