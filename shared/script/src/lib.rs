//! Behaviors in Rhai. Games use them through the `tickseal` crate, whose guide has the reference.

// The macros name the crate that games import.
extern crate tickseal_world as tickseal;

mod api;
mod arithmetic;
mod bot;
mod convert;
mod engine;
mod interpreter;
mod lint;
mod load;
mod run;
mod stack;
mod standard;
mod tokens;
mod warnings;
mod world_scope;

use tickseal::{FileError, GameBuilder};
use tickseal_world::engine::{BuilderSources, DeclareGame};

/// Adds Rhai scripts to a game.
pub trait GameScripts {
    /// Adds the behavior `name`, which a level's classes may then list.
    #[must_use]
    fn script(self, name: &str, source: impl Into<Vec<u8>>) -> Self;
}

impl GameScripts for GameBuilder {
    fn script(self, name: &str, source: impl Into<Vec<u8>>) -> Self {
        self.script_with(load::load, name, source.into())
    }
}

/// Makes a game folder's `bot.rhai` the game's bot.
pub fn add_bot(
    game: GameBuilder,
    file_name: &str,
    source: &[u8],
) -> Result<GameBuilder, FileError> {
    game.scripted_bot(file_name, source, bot::load)
}
