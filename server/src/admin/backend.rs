//! The routes by which a game's backend opens a room with its settings, sends it commands, and reloads its code.

use std::collections::BTreeMap;

use axum::Json;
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
use crate::rooms::{self, BackendAnswer, BackendRequest, Opener, RoomMessage, Taken};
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
    let (settings, (answer, answered)) =
        (settings.transpose().map_err(unusable)?, oneshot::channel());
    let message = settings
        .map(|settings| RoomMessage::BackendRequest(BackendRequest::Configure(settings), answer));
    let has_settings = message.is_some();
    let is_new = server.rooms.get(&name).is_none();
    let room = rooms::open_with(&server, &name, Opener::Backend, message)
        .map_err(|refusal| Refusal(StatusCode::SERVICE_UNAVAILABLE, refusal.detail))?;
    if has_settings {
        outcome(&server, answered).await.inspect_err(|refusal| {
            // Or it would run with the defaults.
            if is_new && refusal.0 == StatusCode::UNPROCESSABLE_ENTITY {
                room.send(RoomMessage::End(oneshot::channel().0));
            }
        })?;
    } else {
        super::synced(&room).await.map_err(|_| super::room_is_gone(&server))?;
    }
    Ok(Json(describe(&room)))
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
