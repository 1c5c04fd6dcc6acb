//! The routes by which a game's backend opens a room with its settings, and sends it commands.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use tickseal::Tick;
use tickseal_netcode::room::BackendError;
use tickseal_netcode::wire::{check_command_size, check_name};
use tokio::sync::oneshot;

use super::{Body, Refusal, Shared, describe, find};
use crate::rooms::{self, Done, Errand, Mail};

const MAX_KEY_BYTES: usize = 128;

fn unusable(problem: String) -> Refusal {
    Refusal(StatusCode::UNPROCESSABLE_ENTITY, problem)
}

async fn outcome(answer: oneshot::Receiver<Done>) -> Result<(Tick, bool), Refusal> {
    let (status, problem) = match answer.await {
        Ok(Ok(done)) => return Ok(done),
        Ok(Err(BackendError::Conflict(problem))) => (StatusCode::CONFLICT, problem),
        Ok(Err(BackendError::Unfit(problem))) => return Err(unusable(problem)),
        Ok(Err(BackendError::Full(problem))) => (StatusCode::TOO_MANY_REQUESTS, problem),
        Err(_) => (StatusCode::GONE, "the room ended before it could answer"),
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
pub(super) async fn open(State(hub): Shared, body: Body<Opening>) -> Result<Json<Value>, Refusal> {
    let Opening { name, settings } = body?.0;
    check_name("room", &name).map_err(unusable)?;
    let settings = settings.map(|settings| hub.game.room_settings().bytes_from(&settings));
    let (settings, (answer, answered)) =
        (settings.transpose().map_err(unusable)?, oneshot::channel());
    let mail = settings.map(|settings| Mail::Errand(Errand::Configure(settings), answer));
    let has_settings = mail.is_some();
    let room = rooms::open_with(&hub, &name, hub.config.unjoined_room_seconds, mail)
        .map_err(|refusal| Refusal(StatusCode::SERVICE_UNAVAILABLE, refusal.detail))?;
    if has_settings {
        outcome(answered).await?;
    }
    Ok(Json(describe(&room)))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Command {
    key: String,
    name: String,
    #[serde(default)]
    payload: tickseal::Value,
}

pub(super) async fn command(
    State(hub): Shared,
    Path(room): Path<String>,
    body: Body<Command>,
) -> Result<Json<Value>, Refusal> {
    let Command { key, name, payload } = body?.0;
    if !(1..=MAX_KEY_BYTES).contains(&key.len()) {
        return Err(unusable(format!("a command's key takes 1 to {MAX_KEY_BYTES} bytes")));
    }
    let payload = hub.game.backend_command(&name).and_then(|listed| listed.bytes_from(&payload));
    let (payload, (answer, answered)) = (payload.map_err(unusable)?, oneshot::channel());
    check_command_size(&name, &payload).map_err(unusable)?;
    find(&hub, &room)?.post(Mail::Errand(Errand::Command { key, name, payload }, answer));
    let (tick, repeated) = outcome(answered).await?;
    Ok(Json(json!({"tick": tick, "repeated": repeated})))
}
