//! What a game's backend does to a room: its settings or its save, reloads, and commands that apply once however often they come.

use tickseal_world::engine::{
    Code, CodeSet, Command, GameRevisions, StartWorld, TrySettings, WorldDetails, xxh3_64,
    xxh3_64_with_seed,
};
use tickseal_world::{Origin, Tick};

use super::Room;
use crate::room_log::Note;
use crate::sequencer::Receipt;

/// The most keys that a match remembers, and so the most commands that its backend can send.
const MAX_KEYS: usize = 65_536;
/// The most bytes in a save that a room starts from, which leaves its first second within a block of a replay.
pub const MAX_SAVE_BYTES: usize = 2 << 20;
const MAX_WAITING_RELOADS: usize = 16;

/// Why a room does not do as its backend asks.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BackendError {
    /// It contradicts what the room was told before.
    #[error("{0}")]
    Conflict(&'static str),
    /// The game cannot use it.
    #[error("{0}")]
    Unfit(String),
    /// It is past a limit.
    #[error("{0}")]
    Full(&'static str),
}

/// What is remembered of a keyed command.
pub(super) struct Keyed {
    pub contents: u64,
    pub sealed_at: Option<Tick>,
}

const MATCH_IS_OVER: BackendError = BackendError::Conflict("the match is over");

impl Room {
    /// Starts the room with these settings, which have been checked, from the next tick.
    pub fn configure(&mut self, settings: Vec<u8>) -> Result<(), BackendError> {
        let pending = self.sequencer.pending_settings();
        if settings == pending.unwrap_or(self.world.settings_bytes()) {
            return Ok(());
        }
        // Starting again would undo what the backend's commands have done.
        let is_untouched =
            self.players() == 0 && self.keys.is_empty() && self.world.can_be_configured();
        if self.is_configured || !is_untouched {
            return Err(BackendError::Conflict("the room is open with other settings"));
        }
        let (game, watch) = (self.world.game(), self.world.watch());
        game.try_settings(self.info.seed, &settings, watch).map_err(BackendError::Unfit)?;
        self.is_configured = true;
        self.sequencer.configure(settings);
        Ok(())
    }

    /// Lets a room that has yet to seal its first tick go on from a portable save. Its players'
    /// seats are kept for them. Asking again with the same save changes nothing.
    pub fn resume(&mut self, save: &[u8]) -> Result<(), BackendError> {
        let hash = xxh3_64(save);
        if self.resumed_from == Some(hash) {
            return Ok(());
        } else if self.world.tick() > Tick(0) || self.is_configured || !self.members.is_empty() {
            return Err(BackendError::Conflict(
                "the room is open already, and only a new one can start from a save",
            ));
        }
        let (tick, save) =
            self.world.game().try_save(save, self.world.watch()).map_err(BackendError::Unfit)?;
        if save.len() > MAX_SAVE_BYTES {
            return Err(BackendError::Unfit(
                "a room can start from a save of at most 2 MiB".into(),
            ));
        }
        (self.is_configured, self.resumed_from) = (true, Some(hash));
        self.notes.push(Note::Resumed(hash));
        self.sequencer.resume(tick, save);
        Ok(())
    }

    /// Queues a reload, less the scripts that the room has already. Gives the behaviors that it changes.
    pub fn reload(&mut self, mut code: CodeSet) -> Result<Vec<String>, BackendError> {
        let game = self.upcoming.as_ref().unwrap_or(self.world.game());
        code.retain(|name, new| {
            matches!(new, Code::Linked(_)) || game.code().get(name) != Some(new)
        });
        let names: Vec<_> = code.keys().cloned().collect();
        if self.world.outcome().is_some() {
            return Err(MATCH_IS_OVER);
        } else if self.sequencer.waiting_reloads() == MAX_WAITING_RELOADS {
            return Err(BackendError::Full("too many reloads wait in this room"));
        } else if !names.is_empty() {
            self.upcoming =
                Some(game.reloaded(&code).map_err(|error| BackendError::Unfit(error.to_string()))?);
            self.sequencer.reload(code);
        }
        Ok(names)
    }

    /// Whether a reload has yet to be sealed.
    pub fn is_reloading(&self) -> bool {
        self.upcoming.is_some()
    }

    /// Queues a command that has been checked, unless its key is known. Gives whether it was.
    pub fn command(
        &mut self,
        key: &str,
        name: &str,
        payload: Vec<u8>,
    ) -> Result<bool, BackendError> {
        let contents = xxh3_64_with_seed(&payload, xxh3_64(name.as_bytes()));
        match self.keys.get(key) {
            Some(known) if known.contents == contents => return Ok(true),
            Some(_) => return Err(BackendError::Conflict("the key was used for another command")),
            None if self.world.outcome().is_some() => return Err(MATCH_IS_OVER),
            None if self.keys.len() == MAX_KEYS => {
                return Err(BackendError::Full("a match takes 65,536 commands from its backend"));
            }
            None => {}
        }
        let command = Command::Event { origin: Origin::Server, name: name.into(), payload };
        if !self.sequencer.command(command, Receipt::Backend(key.into())) {
            return Err(BackendError::Full("too many commands wait in this room"));
        }
        self.keys.insert(key.into(), Keyed { contents, sealed_at: None });
        Ok(false)
    }

    /// The tick on which the command with this key ran, once that is known.
    pub fn fate_of(&self, key: &str) -> Option<Result<Tick, BackendError>> {
        let (sealed_at, outcome) = (self.keys.get(key)?.sealed_at, self.world.outcome());
        match sealed_at.filter(|&tick| outcome.is_none_or(|outcome| tick <= outcome.tick)) {
            Some(tick) => Some(Ok(tick)),
            None => outcome.map(|_| Err(MATCH_IS_OVER)),
        }
    }
}
