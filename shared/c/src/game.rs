//! Games, and the library as a whole.

// The header's first comment says what every pointer must be.
#![allow(clippy::missing_safety_doc)]

use std::ffi::c_char;
use std::time::Duration;

use tickseal::{Checksum, GameBuilder, Tick};

use crate::arguments::{array, optional_text, output};
use crate::handles::{GAMES, TicksealGame};
use crate::result::{TicksealResult, call};

/// The hash of the confirmed world after a tick. It is the same on every machine.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TicksealChecksum {
    /// The tick.
    pub tick: u64,
    /// The hash, which the tools print as 16 hexadecimal digits.
    pub checksum: u64,
}

impl From<(Tick, Checksum)> for TicksealChecksum {
    fn from((tick, checksum): (Tick, Checksum)) -> Self {
        TicksealChecksum { tick: tick.0, checksum: checksum.0 }
    }
}

// `export!` defines it. This declaration is what puts it in the header.
#[allow(dead_code)]
unsafe extern "C" {
    /// Loads the library's game, with the game folder at `folder`, or with none if that is null. It must be the game
    /// that the server runs. This reads files and compiles scripts, so call it while you load, and not on a frame.
    pub fn tickseal_game_open(folder: *const c_char, game: *mut TicksealGame) -> TicksealResult;
}

/// The body of `tickseal_game_open`.
pub unsafe fn open_game(
    builder: fn() -> GameBuilder,
    folder: *const c_char,
    game: *mut TicksealGame,
) -> TicksealResult {
    call(|| {
        let folder = unsafe { optional_text(folder, "folder") }?;
        let game = unsafe { output(game, "game") }?;
        let built = tickseal_binding::open_game(builder(), folder);
        game.write(GAMES.insert(built.map_err(|error| TicksealResult::Invalid.because(error))?));
        Ok(())
    })
}

/// Frees a game. Its clients go on.
#[unsafe(no_mangle)]
pub extern "C" fn tickseal_game_close(game: TicksealGame) -> TicksealResult {
    call(|| GAMES.remove(game).map(drop))
}

/// Runs the replay in `bytes` to its end, checks each of its ticks, and gives the last. It takes as long as those ticks do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_game_verify_replay(
    game: TicksealGame,
    bytes: *const u8,
    length: usize,
    last: *mut TicksealChecksum,
) -> TicksealResult {
    call(|| {
        let bytes = unsafe { array(bytes, length, "bytes") }?;
        let last = unsafe { output(last, "last") }?;
        let verified = tickseal_binding::verify_replay(&GAMES.get(game)?, bytes);
        last.write(verified.map_err(|error| TicksealResult::Invalid.because(error))?.into());
        Ok(())
    })
}

/// Waits until the library has no thread left, and gives whether that was within the time. Its threads end by themselves once
/// the last client is closed and has said goodbye. Call this before you unload the library.
#[unsafe(no_mangle)]
pub extern "C" fn tickseal_wait_for_threads(milliseconds: u32) -> bool {
    tickseal_binding::wait_for_threads(Duration::from_millis(milliseconds.into()))
}
