//! What the backend has asked of a room. It is answered only once the outcome is on the disk.

use tickseal::{Tick, Value};
use tickseal_netcode::room::{BackendError, Room};
use tickseal_netcode::wire::check_command_size;
use tickseal_world::engine::{CodeSet, GameRules};
use tokio::sync::oneshot;

pub(crate) enum BackendRequest {
    Configure(Vec<u8>),
    /// With a portable save.
    Resume(Vec<u8>),
    /// The room reads the payload, as a reload may have changed which commands there are.
    Command {
        key: String,
        name: String,
        payload: Value,
    },
    Reload(CodeSet),
}

pub(crate) enum Taken {
    Configured,
    Command {
        key: String,
        is_repeat: bool,
    },
    /// With the behaviors that it changes.
    Reload(Vec<String>),
}

/// The tick that did it, and what was done.
pub(crate) type BackendAnswer = Result<(Tick, Taken), BackendError>;

#[derive(Default)]
pub(super) struct BackendRequests {
    waiting: Vec<(Taken, oneshot::Sender<BackendAnswer>)>,
    /// Saved scripts that the room could not take, which go again with the next that are saved.
    refused: CodeSet,
}

fn reload(room: &mut Room, name: &str, code: CodeSet) -> Result<Vec<String>, BackendError> {
    let outcome = room.reload(code);
    match &outcome {
        Ok(behaviors) if behaviors.is_empty() => {}
        Ok(behaviors) => tracing::info!(room = name, ?behaviors, "reloading"),
        Err(error) => {
            tracing::error!(room = name, %error, "a reload was refused, and the match goes on unchanged")
        }
    }
    outcome
}

fn command(
    room: &mut Room,
    key: String,
    name: &str,
    payload: &Value,
) -> Result<Taken, BackendError> {
    let bytes =
        room.world().game().backend_command(name).and_then(|listed| listed.bytes_from(payload));
    let bytes = bytes.and_then(|bytes| check_command_size(name, &bytes).map(|()| bytes));
    let is_repeat = room.command(&key, name, bytes.map_err(BackendError::Unfit)?)?;
    Ok(Taken::Command { key, is_repeat })
}

impl BackendRequests {
    pub fn take(
        &mut self,
        room: &mut Room,
        name: &str,
        request: BackendRequest,
        answer: oneshot::Sender<BackendAnswer>,
    ) {
        let taken = match request {
            BackendRequest::Configure(settings) => {
                room.configure(settings).map(|()| Taken::Configured)
            }
            BackendRequest::Resume(save) => room.resume(&save).map(|()| Taken::Configured),
            BackendRequest::Command { key, name, payload } => command(room, key, &name, &payload),
            BackendRequest::Reload(code) => reload(room, name, code).map(Taken::Reload),
        };
        match taken {
            Ok(taken) => self.waiting.push((taken, answer)),
            Err(error) => drop(answer.send(Err(error))),
        }
    }

    /// It is an error for as long as the room has refused any saved script.
    pub fn take_saved(
        &mut self,
        room: &mut Room,
        name: &str,
        code: CodeSet,
    ) -> Result<(), BackendError> {
        self.refused.extend(code.clone());
        let outcome = reload(room, name, self.refused.clone());
        if outcome.is_ok() {
            self.refused.clear();
        } else if code.len() < self.refused.len() && reload(room, name, code.clone()).is_ok() {
            self.refused.retain(|name, _| !code.contains_key(name));
        }
        outcome.map(drop)
    }

    pub fn answer_those_done(&mut self, room: &Room, log: &tickseal_storage::RoomLog) {
        let mut done = Vec::new();
        for (taken, answer) in std::mem::take(&mut self.waiting) {
            let fate = match &taken {
                Taken::Command { key, .. } => room.fate_of(key),
                Taken::Reload(_) if room.is_reloading() => None,
                Taken::Reload(_) | Taken::Configured => Some(Ok(room.world().tick())),
            };
            match fate {
                Some(fate) => done.push((answer, fate.map(|tick| (tick, taken)))),
                None => self.waiting.push((taken, answer)),
            }
        }
        if !done.is_empty() {
            log.once_synced(|| done.into_iter().for_each(|(answer, fate)| drop(answer.send(fate))));
        }
    }
}
