//! The Tickseal server, for a game's own rules.
//!
//! This is all that a game needs for the whole `tickseal-server` command line:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     tickseal_server::main(tickseal::Game::builder("my game"))
//! }
//! ```
//!
//! [`Server`] runs the same inside another program, such as a test, or a game whose player is the
//! [host](Server::join).

#![cfg(not(target_family = "wasm"))]

mod absent_clients;
mod admin;
mod admission;
mod agones;
mod builder;
mod cli;
mod config;
mod data_folder;
mod http;
mod limits;
mod lobby;
mod metrics;
mod outbox;
mod rooms;
mod secrets;
mod server;
#[doc(hidden)]
pub mod shell;
mod state;
mod token;
mod watcher;

pub use builder::{ServerBuilder, ServerError};
pub use cli::{main, main_with_args, main_with_outbox, main_with_outbox_and_args};
pub use server::Server;
pub use tickseal_storage::{Outbox, OutboxEvent};
pub use token::Token;

/// Takes a lock that a panicking room may have held. None of them guards an invariant that spans a panic.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

fn unix_seconds() -> u64 {
    std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}
