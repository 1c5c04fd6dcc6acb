//! The room settings and the join data that a tool's match is played with.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use tickseal::{Game, State};
use tickseal_world::engine::{DataType, GameRules, TrySettings};

/// What a portable save may take before it is compressed.
const MAX_SAVE_FILE_BYTES: usize = 64 << 20;

/// Each as the game's own bytes. What is not given is the game's default.
#[derive(Clone, Debug, Default)]
pub struct MatchSetup {
    pub(crate) settings: Option<Vec<u8>>,
    /// The bots take these in turn.
    pub(crate) join_data: Vec<Vec<u8>>,
}

// The flags that give a setup.
#[derive(clap::Args)]
pub(crate) struct MatchSetupFlags {
    /// The room's settings
    #[arg(long, value_name = "JSON")]
    settings: Option<String>,
    /// A bot's join data. Give it several times, and the bots take each in turn
    #[arg(long, value_name = "JSON")]
    join_data: Vec<String>,
}

pub(crate) fn from_json(kind: &DataType, flag: &str, json: &str) -> Result<Vec<u8>> {
    let value = serde_json::from_str(json).with_context(|| format!("{flag} is not JSON"))?;
    kind.bytes_from(&value).map_err(|problem| anyhow!(problem))
}

pub(crate) fn read_save(path: &Path) -> Result<Vec<u8>> {
    tickseal::engine::read_at_most(path, MAX_SAVE_FILE_BYTES).map_err(anyhow::Error::msg)
}

pub(crate) fn join_data_from_json(game: &Game, all: &[String]) -> Result<Vec<Vec<u8>>> {
    all.iter().map(|json| from_json(game.join_data(), "--join-data", json)).collect()
}

impl MatchSetupFlags {
    pub fn read(&self, game: &Game) -> Result<MatchSetup> {
        let settings =
            self.settings.as_ref().map(|json| from_json(game.room_settings(), "--settings", json));
        let settings = settings.transpose()?;
        if let Some(settings) = &settings {
            game.try_settings(0, settings, None).map_err(anyhow::Error::msg)?;
        }
        Ok(MatchSetup { settings, join_data: join_data_from_json(game, &self.join_data)? })
    }
}

impl MatchSetup {
    #[track_caller]
    pub(crate) fn set_settings(&mut self, game: &Game, settings: &impl State) {
        let bytes = game.room_settings().bytes_of(settings).expect("the settings are the game's");
        game.try_settings(0, &bytes, None).expect("the settings are usable");
        self.settings = Some(bytes);
    }

    #[track_caller]
    pub(crate) fn add_join_data(&mut self, game: &Game, data: &impl State) {
        self.join_data.push(game.join_data().bytes_of(data).expect("the join data is the game's"));
    }

    pub(crate) fn join_data_of(&self, bot: usize) -> Option<Vec<u8>> {
        Some(self.join_data[bot.checked_rem(self.join_data.len())?].clone())
    }

    /// The flags that give it, for a command that repeats a run.
    pub(crate) fn as_flags(&self, game: &Game) -> String {
        let flag = |name: &str, kind: &DataType, bytes: &Vec<u8>| {
            let json = serde_json::to_string(&kind.value_of(bytes)).unwrap_or_default();
            format!(" --{name} '{}'", json.replace('\'', r"'\''"))
        };
        let settings =
            self.settings.iter().map(|bytes| flag("settings", game.room_settings(), bytes));
        settings
            .chain(self.join_data.iter().map(|bytes| flag("join-data", game.join_data(), bytes)))
            .collect()
    }
}
