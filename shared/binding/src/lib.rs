//! What the bindings to C and to Godot have in common, beside the [`Facade`](tickseal::Facade).
//!
//! Games use it through those bindings; this API may change in any release.

#![cfg(not(target_family = "wasm"))]

mod entities;
mod float_mode;
mod guard;
mod numbers;
mod options;

use std::io::Cursor;
use std::path::Path;

pub use entities::DescribeEntities;
pub use guard::{guarded, silence_panics};
pub use numbers::Numbers;
pub use options::open_client;
use tickseal::{Checksum, Game, GameBuilder, GameError, GameFolder, Replay, ReplayError, Tick};
pub use tickseal_quic::wait_for_threads;

/// Builds a game as a server does that is given `--game FOLDER`, or no folder if the name is empty.
pub fn open_game(builder: GameBuilder, folder: &str) -> Result<Game, GameError> {
    match folder {
        "" => builder.build(),
        _ => builder.folder(Path::new(folder))?.build(),
    }
}

/// Runs a replay to its end, and gives its last tick and checksum.
pub fn verify_replay(game: &Game, bytes: &[u8]) -> Result<(Tick, Checksum), ReplayError> {
    let mut replay = Replay::open(game, Cursor::new(bytes))?;
    while replay.step()? {}
    Ok((replay.world().tick(), replay.checksum()))
}
