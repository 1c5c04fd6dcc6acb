//! Serves the page on loopback, to this machine's browser alone.

use std::net::SocketAddr;
use std::sync::mpsc::SyncSender;

use anyhow::{Result, ensure};
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use tickseal_server::shell::{Port, bind_error, on_stop_signal};
use tokio::sync::oneshot;

use super::{Call, Question};

const MAX_QUESTION_BYTES: usize = 8 << 10;
const POLICY: &str = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'";
const FILES: [(&str, &str, &str); 7] = [
    ("/", "text/html; charset=utf-8", include_str!("../../page/index.html")),
    ("/page.css", "text/css", include_str!("../../page/page.css")),
    ("/page.js", "text/javascript", include_str!("../../page/dist/page.js")),
    ("/plot.css", "text/css", include_str!("../../page/dist/plot.css")),
    ("/plot.js", "text/javascript", include_str!("../../page/dist/plot.js")),
    ("/vendor.js", "text/javascript", include_str!("../../page/dist/vendor.js")),
    ("/licences.txt", "text/plain; charset=utf-8", include_str!("../../page/dist/licences.txt")),
];

/// Gives the address that it listens on.
pub(super) fn start(address: SocketAddr, caller: SyncSender<Call>) -> Result<SocketAddr> {
    ensure!(
        address.ip().is_loopback(),
        "the page asks for no password, so --http must be on loopback, not {address}"
    );
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let socket = runtime
        .block_on(tokio::net::TcpListener::bind(address))
        .map_err(|error| bind_error("page's", address, &error))?;
    let address = socket.local_addr()?;
    let stopper = caller.clone();
    runtime.block_on(async { on_stop_signal(move || drop(stopper.send(Call::Stop))) })?;
    let files = FILES.into_iter().fold(Router::new(), |router, (path, kind, text)| {
        router.route(path, get(move || async move { ([(header::CONTENT_TYPE, kind)], text) }))
    });
    let router = files
        .route("/ask", post(ask))
        .with_state(caller)
        .layer(DefaultBodyLimit::max(MAX_QUESTION_BYTES));
    let router = router.layer(middleware::from_fn_with_state(address, guard));
    let serve = move || runtime.block_on(async { axum::serve(Port::new(socket), router).await });
    std::thread::Builder::new().name("tickseal-page".into()).spawn(serve)?;
    Ok(address)
}

async fn ask(State(caller): State<SyncSender<Call>>, Json(question): Json<Question>) -> Response {
    let (reply, answer) = oneshot::channel();
    caller.try_send(Call::Ask(question, reply)).ok();
    match answer.await {
        Ok(Ok(answer)) => Json(answer).into_response(),
        Ok(Err(problem)) => (StatusCode::UNPROCESSABLE_ENTITY, problem).into_response(),
        Err(_) => {
            (StatusCode::SERVICE_UNAVAILABLE, "too many questions are waiting").into_response()
        }
    }
}

/// Another site can send a browser here, also under a name of its own that resolves to loopback.
/// Any port will do, as a tunnel may change it.
fn is_from_own_page(headers: &HeaderMap, address: SocketAddr) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else {
        return false;
    };
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |(name, _)| name);
    let is_own = ["localhost", "127.0.0.1", "[::1]", &address.ip().to_string()].contains(&name);
    is_own && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
}

async fn guard(State(address): State<SocketAddr>, request: Request, next: Next) -> Response {
    let mut response = match is_from_own_page(request.headers(), address) {
        true => next.run(request).await,
        false => (StatusCode::FORBIDDEN, "this page answers only to its own Host and Origin")
            .into_response(),
    };
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
