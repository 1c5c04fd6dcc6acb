//! The HTTP routes for operators and backends.

mod backend;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use subtle::ConstantTimeEq;

use tickseal_netcode::room::MAX_SAVE_BYTES;
use tokio::sync::oneshot;

use crate::http::{Body, Port, Refusal, explain_in_json};
use crate::rooms::{Ending, RoomHandle, RoomMessage};
use crate::state::ServerState;

const MAX_BODY_BYTES: usize = 64 << 10;
const MAX_RELOAD_BODY_BYTES: usize = 2 << 20;

type Shared = State<Arc<ServerState>>;

pub(crate) async fn serve(server: &Arc<ServerState>, socket: Option<tokio::net::TcpListener>) {
    let routes = Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .route("/certificates/{host}", get(certificates))
        .route("/rooms", get(list).post(backend::open))
        .route("/rooms/{room}/commands", post(backend::command))
        .route(
            "/rooms/{room}/reload",
            post(backend::reload).layer(DefaultBodyLimit::max(MAX_RELOAD_BODY_BYTES)),
        )
        .route("/rooms/{room}/save", post(backend::save))
        .route(
            "/rooms/{room}/resume",
            post(backend::resume).layer(DefaultBodyLimit::max(MAX_SAVE_BYTES)),
        )
        .route("/rooms/{room}", get(show).delete(close))
        .route("/rooms/{room}/kick", post(kick))
        .route("/rooms/{room}/hold", post(hold))
        .layer(middleware::from_fn_with_state(server.clone(), guard))
        .layer(middleware::map_response(explain_in_json))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .with_state(server.clone());
    if let Some(socket) = socket
        && let Err(error) = axum::serve(Port::new(socket), routes).await
    {
        tracing::error!(%error, "the admin port has stopped");
    }
    // The rooms go on without it.
    std::future::pending().await
}

/// Every method that can change something needs the secret.
async fn guard(State(server): Shared, request: Request, next: Next) -> Result<Response, Refusal> {
    if !request.method().is_safe() {
        if server.admin_secrets.is_empty() {
            return Err(Refusal(
                StatusCode::FORBIDDEN,
                "start the server with --admin-secret-file to use this route".into(),
            ));
        }
        let given = request
            .headers()
            .get(header::AUTHORIZATION)
            .and_then(|value| value.as_bytes().strip_prefix(b"Bearer "));
        if !given.is_some_and(|given| {
            server.admin_secrets.iter().any(|secret| given.ct_eq(secret).into())
        }) {
            server.metrics.refused("admin_secret", 1);
            return Err(Refusal(
                StatusCode::UNAUTHORIZED,
                "this route needs `Authorization: Bearer` and the admin secret".into(),
            ));
        }
    }
    Ok(next.run(request).await)
}

async fn health(State(server): Shared) -> Result<Json<Value>, Refusal> {
    match server.health_error() {
        Some(health_error) => Err(Refusal(StatusCode::SERVICE_UNAVAILABLE, health_error.into())),
        None => Ok(Json(json!({"ok": true, "draining": server.is_draining()}))),
    }
}

async fn metrics(State(server): Shared) -> impl IntoResponse {
    let statuses: Vec<_> = server.rooms.all().iter().map(|room| room.status()).collect();
    server.metrics.rooms.set(statuses.len() as i64);
    server.metrics.players.set(statuses.iter().map(|status| status.players as i64).sum());
    server.metrics.spectators.set(statuses.iter().map(|status| status.spectators as i64).sum());
    (
        [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")],
        server.metrics.encode(),
    )
}

/// For a backend that gives browsers their tickets itself.
async fn certificates(State(server): Shared, Path(host): Path<String>) -> Json<Value> {
    Json(json!({"certificate_hashes": server.certificate_hashes(Some(&host))}))
}

fn describe(room: &RoomHandle) -> Value {
    let status = room.status();
    json!({
        "name": room.name, "tick": status.tick, "players": status.players,
        "spectators": status.spectators, "held": status.held, "over": status.over, "recovering": room.is_recovering(), "match_id": room.info.id_text(),
    })
}

fn find(server: &ServerState, name: &str) -> Result<Arc<RoomHandle>, Refusal> {
    server.rooms.get(name).ok_or_else(|| {
        unless_restarting(
            server,
            Refusal(StatusCode::NOT_FOUND, format!("there is no room called {name:?}")),
        )
    })
}

/// A room that is kept for the next start has not ended, so its backend should ask again.
fn unless_restarting(server: &ServerState, refusal: Refusal) -> Refusal {
    match server.is_restarting() {
        true => {
            Refusal(StatusCode::SERVICE_UNAVAILABLE, "the server is restarting; ask again".into())
        }
        false => refusal,
    }
}

async fn list(State(server): Shared) -> Json<Value> {
    Json(server.rooms.all().iter().map(|room| describe(room)).collect())
}

async fn show(State(server): Shared, Path(name): Path<String>) -> Result<Json<Value>, Refusal> {
    find(&server, &name).map(|room| Json(describe(&room)))
}

async fn close(State(server): Shared, Path(name): Path<String>) -> Result<StatusCode, Refusal> {
    let (answer, ended) = oneshot::channel();
    find(&server, &name)?.send(RoomMessage::End(Ending::closed(), answer));
    match ended.await {
        Err(_) if server.is_restarting() => Err(room_is_gone(&server)),
        // It may have ended by itself meanwhile.
        _ => Ok(StatusCode::NO_CONTENT),
    }
}

fn room_is_gone(server: &ServerState) -> Refusal {
    unless_restarting(
        server,
        Refusal(StatusCode::GONE, "the room ended before it could answer".into()),
    )
}

/// Waits until no crash can undo what `room` has been told so far.
async fn synced(room: &RoomHandle) -> Result<(), oneshot::error::RecvError> {
    let (answer, synced) = oneshot::channel();
    room.send(RoomMessage::Sync(answer));
    synced.await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Kick {
    player: String,
}

async fn kick(
    State(server): Shared,
    Path(name): Path<String>,
    body: Body<Kick>,
) -> Result<StatusCode, Refusal> {
    let (player, (answer, was_there)) = (body?.0.player, oneshot::channel());
    let room = find(&server, &name)?;
    room.send(RoomMessage::Kick(player.clone(), answer));
    // A kick may well end the room, which leaves the player out too.
    synced(&room).await.ok();
    match was_there.await {
        Ok(true) => Ok(StatusCode::NO_CONTENT),
        _ => {
            let problem = format!("the room has no player called {player:?}");
            Err(unless_restarting(&server, Refusal(StatusCode::NOT_FOUND, problem)))
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Hold {
    held: bool,
}

async fn hold(
    State(server): Shared,
    Path(name): Path<String>,
    body: Body<Hold>,
) -> Result<StatusCode, Refusal> {
    let room = find(&server, &name)?;
    room.send(RoomMessage::Hold(body?.held));
    synced(&room).await.map_err(|_| room_is_gone(&server))?;
    Ok(StatusCode::NO_CONTENT)
}
