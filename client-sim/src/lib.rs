//! Tickseal's test tools, for a game's own rules.
//!
//! This is all that a game needs for the whole `tickseal-sim` command line:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     tickseal_sim::main(tickseal::Game::builder("my game"))
//! }
//! ```
//!
//! [`synctest()`] and [`Netsim`] run the same checks from a game's own tests.

#![cfg(not(target_family = "wasm"))]

mod autoplay;
mod bots;
mod cli;
mod commands;
mod hashes;
mod inspector;
mod netsim;
mod new_game;
mod output;
mod relay;
mod setup;
mod synctest;
mod web;

pub use cli::{main, main_with_args};
pub use netsim::{Mode, Netsim, NetsimFailure};
pub use synctest::{Synctest, SynctestFailure, synctest};

/// What Tickseal's own tests need. None of it is public API.
#[doc(hidden)]
pub mod testing {
    pub use crate::netsim::{
        Conditions, Passage, VirtualClient, VirtualHostedMatch, VirtualMachine, VirtualMatch,
        VirtualMesh, VirtualPeer,
    };
    pub use crate::relay::{Impairment, Relay};
}
