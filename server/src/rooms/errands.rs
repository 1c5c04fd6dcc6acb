//! What the backend has asked of a room. It is answered only once the room's log has the outcome.

use tickseal::Tick;
use tickseal_netcode::room::{BackendError, Room};
use tokio::sync::oneshot;

pub(crate) enum Errand {
    Configure(Vec<u8>),
    Command { key: String, name: String, payload: Vec<u8> },
}

/// The tick that did it, and whether it had been asked before.
pub(crate) type Done = Result<(Tick, bool), BackendError>;

#[derive(Default)]
pub(super) struct Errands(Vec<(Option<String>, bool, oneshot::Sender<Done>)>);

impl Errands {
    pub fn take(&mut self, room: &mut Room, errand: Errand, answer: oneshot::Sender<Done>) {
        let taken = match errand {
            Errand::Configure(settings) => room.configure(settings).map(|()| (None, false)),
            Errand::Command { key, name, payload } => {
                room.command(&key, &name, payload).map(|is_repeat| (Some(key), is_repeat))
            }
        };
        match taken {
            Ok((key, is_repeat)) => self.0.push((key, is_repeat, answer)),
            Err(error) => drop(answer.send(Err(error))),
        }
    }

    pub fn answer_those_done(&mut self, room: &Room) {
        for (key, is_repeat, answer) in std::mem::take(&mut self.0) {
            match key.as_ref().map_or(Some(Ok(room.world().tick())), |key| room.fate_of(key)) {
                Some(fate) => drop(answer.send(fate.map(|tick| (tick, is_repeat)))),
                None => self.0.push((key, is_repeat, answer)),
            }
        }
    }
}
