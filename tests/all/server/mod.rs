//! The server, with real sockets on loopback.

mod access;
mod agones;
mod c_interface;
mod client;
mod durability;
mod facade;
mod fairness;
mod fleet;
mod guest;
mod hosting;
mod instant_replays;
mod leaving;
mod links;
mod lobby;
mod matchmaking;
mod operations;
mod outbox;
mod player_rooms;
mod restarts;
mod saves;
mod secrets;
mod transports;
mod webtransport;

use std::time::Instant;

use tickseal::{Client, ClientBuilder, ClientError, Game};
use tickseal_server::Server;

use crate::support::process::*;
use crate::support::*;

const SECRET: &str = "0123456789abcdef0123456789abcdef";

/// A folder that holds `secret`, saved as an editor on Windows would.
fn with_secret() -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("secret");
    std::fs::write(&path, format!("\u{feff}{SECRET}\r\n")).unwrap();
    (folder, text(&path).into())
}

fn embedded(game: &Game, config: &str) -> Server {
    Server::builder(game).config(&format!("max_load_percent = 0\n{config}")).start().unwrap()
}

fn connect(client: ClientBuilder, server: &Server) -> Client {
    client.connect(server.address(), server.fingerprint()).unwrap()
}

/// Runs the client's frames until `is_done`, or until it fails.
#[track_caller]
fn play_until(
    client: &mut Client,
    mut is_done: impl FnMut(&mut Client) -> bool,
) -> Result<(), ClientError> {
    let mut last_frame = Instant::now();
    wait_for("a client", || {
        match client.advance(std::mem::replace(&mut last_frame, Instant::now()).elapsed()) {
            Ok(()) => is_done(client).then_some(Ok(())),
            Err(error) => Some(Err(error)),
        }
    })
}

#[track_caller]
fn play_ticks(client: &mut Client, ticks: u64) -> Result<(), ClientError> {
    let mut end = None;
    play_until(client, |client| {
        client
            .confirmed()
            .is_some_and(|world| world.tick() >= *end.get_or_insert(world.tick() + ticks))
    })
}

#[track_caller]
fn joined(client: ClientBuilder, server: &Server) -> Result<Client, ClientError> {
    let mut client = connect(client, server);
    play_ticks(&mut client, 3).map(|()| client)
}
