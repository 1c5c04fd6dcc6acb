//! Exports a game's client to C, and so to C#, C++ and any language that can call C.
//!
//! Name the game once with [`export!`], in a crate whose `crate-type` is `cdylib`. The header
//! `include/tickseal.h` documents the functions.

#![cfg(not(target_family = "wasm"))]
#![allow(unsafe_code)]

mod arguments;
mod changes;
mod client;
mod game;
mod handles;
mod result;
mod status;
mod world;

/// Names the game that the library plays. It takes an expression that gives a
/// [`GameBuilder`](tickseal::GameBuilder).
///
/// ```
/// pub fn game() -> tickseal::GameBuilder {
///     tickseal::Game::builder("my game")
/// }
///
/// tickseal_c::export!(game());
/// ```
#[macro_export]
macro_rules! export {
    ($game:expr) => {
        const _: () = {
            #[cfg(not(panic = "unwind"))]
            compile_error!("a panic must not end the host's process; remove `panic = \"abort\"` from the profile");

            fn exported_game() -> $crate::__private::GameBuilder {
                $game
            }

            #[allow(unsafe_code)]
            #[unsafe(no_mangle)]
            unsafe extern "C" fn tickseal_game_open(
                folder: *const ::std::ffi::c_char,
                game: *mut $crate::__private::TicksealGame,
            ) -> $crate::__private::TicksealResult {
                $crate::__private::silence_panics();
                // SAFETY: the header asks the same of the caller.
                unsafe { $crate::__private::open_game(exported_game, folder, game) }
            }
        };
    };
}

#[doc(hidden)]
pub mod __private {
    pub use tickseal::GameBuilder;
    pub use tickseal_binding::silence_panics;

    pub use crate::changes::*;
    pub use crate::client::*;
    pub use crate::game::*;
    pub use crate::handles::{TicksealClient, TicksealGame, with_facade};
    pub use crate::result::{TicksealResult, tickseal_last_error};
    pub use crate::status::*;
    pub use crate::world::*;
}
