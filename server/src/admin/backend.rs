//! The routes by which a game's backend opens a room with its settings or a save, saves it, sends it commands, and reloads its code.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use tickseal::{Game, Tick};
use tickseal_netcode::room::BackendError;
use tickseal_netcode::wire::check_name;
use tickseal_world::engine::{Code, GameRevisions, GameRules};
use tokio::sync::oneshot;

use super::{Body, Refusal, Shared, describe, find};
use crate::rooms::{self, BackendAnswer, BackendRequest, Ending, Opener, RoomMessage, Taken};
use crate::state::ServerState;

const MAX_KEY_BYTES: usize = 128;

fn unusable(problem: String) -> Refusal {
    Refusal(StatusCode::UNPROCESSABLE_ENTITY, problem)
}

async fn outcome(
    server: &ServerState,
    answer: oneshot::Receiver<BackendAnswer>,
) -> Result<(Tick, Taken), Refusal> {
    let (status, problem) = match answer.await {
        Ok(Ok(done)) => return Ok(done),
        Ok(Err(BackendError::Conflict(problem))) => (StatusCode::CONFLICT, problem),
        Ok(Err(BackendError::Unfit(problem))) => return Err(unusable(problem)),
        Ok(Err(BackendError::Full(problem))) => (StatusCode::TOO_MANY_REQUESTS, problem),
        Err(_) => return Err(super::room_is_gone(server)),
    };
    Err(Refusal(status, problem.into()))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Opening {
    name: String,
    settings: Option<tickseal::Value>,
}

/// Opening a room that is open with the same settings changes nothing, so a backend may retry.
pub(super) async fn open(
    State(server): Shared,
    body: Body<Opening>,
) -> Result<Json<Value>, Refusal> {
    let Opening { name, settings } = body?.0;
    check_name("room", &name).map_err(unusable)?;
    let settings = settings.map(|settings| server.game.room_settings().bytes_from(&settings));
    open_with(
        &server,
        &name,
        settings.transpose().map_err(unusable)?.map(BackendRequest::Configure),
    )
    .await
}

/// Opens a room that goes on from the portable save in the body. The same save again changes nothing.
pub(super) async fn resume(
    State(server): Shared,
    Path(name): Path<String>,
    save: Bytes,
) -> Result<Json<Value>, Refusal> {
    check_name("room", &name).map_err(unusable)?;
    open_with(&server, &name, Some(BackendRequest::Resume(save.into()))).await
}

async fn open_with(
    server: &Arc<ServerState>,
    name: &str,
    start: Option<BackendRequest>,
) -> Result<Json<Value>, Refusal> {
    let (has_start, (answer, answered)) = (start.is_some(), oneshot::channel());
    let message = start.map(|start| RoomMessage::BackendRequest(start, answer));
    let is_new = server.rooms.get(name).is_none();
    let room = rooms::open_with(server, name, Opener::Backend, message)
        .map_err(|refusal| Refusal(StatusCode::SERVICE_UNAVAILABLE, refusal.detail))?;
    if !has_start {
        super::synced(&room).await.map_err(|_| super::room_is_gone(server))?;
    } else if let Err(refusal) = outcome(server, answered).await {
        // Or it would run with the defaults. Once it has ended, the backend can try its name again.
        if is_new && refusal.0 == StatusCode::UNPROCESSABLE_ENTITY {
            let (answer, ended) = oneshot::channel();
            room.send(RoomMessage::End(Ending::refused(&refusal.1), answer));
            ended.await.ok();
        }
        return Err(refusal);
    }
    Ok(Json(describe(&room)))
}

/// Gives a portable save of the room's newest tick.
pub(super) async fn save(
    State(server): Shared,
    Path(name): Path<String>,
) -> Result<Vec<u8>, Refusal> {
    let (answer, copied) = oneshot::channel();
    find(&server, &name)?.send(RoomMessage::CopyWorld(answer));
    let world = copied.await.map_err(|_| super::room_is_gone(&server))?;
    let saved = tokio::task::spawn_blocking(move || world.save_portable()).await;
    saved.map_err(|_| super::room_is_gone(&server))?.map_err(|error| unusable(error.to_string()))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Command {
    key: String,
    match_id: Option<String>,
    name: String,
    #[serde(default)]
    payload: tickseal::Value,
}

pub(super) async fn command(
    State(server): Shared,
    Path(room): Path<String>,
    body: Body<Command>,
) -> Result<Json<Value>, Refusal> {
    let Command { key, match_id, name, payload } = body?.0;
    if !(1..=MAX_KEY_BYTES).contains(&key.len()) {
        return Err(unusable(format!("a command's key takes 1 to {MAX_KEY_BYTES} bytes")));
    }
    let (answer, answered) = oneshot::channel();
    let room = find(&server, &room)?;
    if match_id.is_some_and(|id| id != room.info.id_text()) {
        return Err(Refusal(
            StatusCode::CONFLICT,
            "that match is over, and the room has another".into(),
        ));
    }
    room.send(RoomMessage::BackendRequest(BackendRequest::Command { key, name, payload }, answer));
    let (tick, taken) = outcome(&server, answered).await?;
    Ok(Json(
        json!({"tick": tick, "repeated": matches!(taken, Taken::Command { is_repeat: true, .. })}),
    ))
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Reload {
    /// Sources, by name.
    scripts: BTreeMap<String, String>,
    /// Variants, by the name of their Rust behavior.
    linked: BTreeMap<String, String>,
}

pub(super) async fn reload(
    State(server): Shared,
    Path(room): Path<String>,
    body: Body<Reload>,
) -> Result<Json<Value>, Refusal> {
    let Reload { scripts, linked } = body?.0;
    let mut code: BTreeMap<_, _> =
        linked.into_iter().map(|(name, variant)| (name, Code::Linked(variant))).collect();
    for (name, source) in scripts {
        let source = Game::script_code(&name, source.as_bytes())
            .map_err(|error| unusable(error.to_string()))?;
        code.insert(name, source);
    }
    if code.is_empty() {
        return Err(unusable(
            "give `scripts` with their sources, or `linked` with their variants".into(),
        ));
    }
    let (answer, answered) = oneshot::channel();
    find(&server, &room)?.send(RoomMessage::BackendRequest(BackendRequest::Reload(code), answer));
    let (tick, taken) = outcome(&server, answered).await?;
    let reloaded = if let Taken::Reload(behaviors) = taken { behaviors } else { Vec::new() };
    Ok(Json(json!({"tick": tick, "reloaded": reloaded})))
}
