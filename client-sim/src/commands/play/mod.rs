//! `play`: a seat in a local match with bots, or on a server, in a web page.

mod local;
mod read_once;
mod remote;
mod replays;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use local::LocalMatch;
use remote::{LobbyRoom, ServerRoom};
use replays::Replays;
use tickseal::{Client, ClientBuilder, Fingerprint, Game};
use tickseal_server::shell::Failure;
use tickseal_world::engine::GameRules;

use super::lobby::LobbyFlags;
use super::{parse_address, parse_chance, parse_milliseconds};
use crate::inspector::{Live, MatchSource, Page, REPLAY_SECONDS};
use crate::output::Output;
use crate::setup::{MatchSetup, MatchSetupFlags};

#[derive(clap::Args)]
#[command(mut_arg("lobby", |flag| flag.conflicts_with_all(["server", "bots", "rtt_ms", "jitter_ms", "loss", "data", "settings", "from"])))]
pub(crate) struct PlayFlags {
    /// Join the server at HOST:PORT, in place of a local match
    #[arg(long, value_name = "ADDR", value_parser = parse_address, requires_all = ["fingerprint", "room"],
        conflicts_with_all = ["bots", "rtt_ms", "jitter_ms", "loss", "data", "settings", "from"])]
    server: Option<SocketAddr>,
    /// The fingerprint that the server printed
    #[arg(long, value_name = "HEX", requires = "server")]
    fingerprint: Option<Fingerprint>,
    /// The room to join there
    #[arg(long, requires = "server")]
    room: Option<String>,
    /// The token, for a server that asks for one
    #[arg(long, requires = "server")]
    token: Option<String>,
    #[command(flatten)]
    lobby: LobbyFlags,
    /// The code of the room to join there [default: open a room on its server, and print the code]
    #[arg(long, requires = "lobby")]
    code: Option<String>,
    /// Run the room that it opens there on this machine
    #[arg(long, requires = "lobby", conflicts_with = "code")]
    host: bool,
    /// Your name
    #[arg(long, default_value = "player")]
    name: String,
    /// How many players share this machine. The first has WASD, the second the arrows, and each a gamepad
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=8))]
    local_players: u8,
    /// Watch, and take no seat
    #[arg(long, conflicts_with_all = ["local_players", "host"])]
    spectate: bool,
    /// How many bots play in a local match, if the game has the seats
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(0..=127))]
    bots: u8,
    /// The round trip that a local match starts with
    #[arg(long, default_value = "100", value_parser = parse_milliseconds)]
    rtt_ms: Duration,
    /// Its jitter
    #[arg(long, default_value = "10", value_parser = parse_milliseconds)]
    jitter_ms: Duration,
    /// Its chance that a packet is lost, in each direction
    #[arg(long, default_value = "0.02", value_parser = parse_chance)]
    loss: f32,
    #[command(flatten)]
    setup: MatchSetupFlags,
    /// Let a local match go on from this portable save
    #[arg(long, value_name = "FILE", conflicts_with = "settings")]
    from: Option<PathBuf>,
    /// Keep a local match's data, and with it its replay, in DIR
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Write your replay to DIR [default: the system's temporary folder, unless --data keeps one]
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// Write desync reports to DIR, as JSON
    #[arg(long, value_name = "DIR")]
    reports: Option<PathBuf>,
    #[command(flatten)]
    page: Page,
}

impl PlayFlags {
    pub fn run(self, game: &Game, folder: Option<&Path>, output: Output) -> Result<(), Failure> {
        let setup = self.setup.read(game)?;
        let replays = Replays::new(self.replays.as_deref(), self.data.as_deref())?;
        let player = Player { flags: &self, game, setup: &setup, replays: &replays };
        let shown = self.source(player, folder, output).and_then(|source| {
            self.page.show(&mut Live::join(game, source, self.spectate)?, output)
        });
        // The client and a local server have gone by now, so their files are whole.
        for path in replays.finish() {
            let event = serde_json::json!({"event": "replay", "path": path.to_string_lossy()});
            let needs = if folder.is_some() {
                " with the same --game, until you change its level, bot or settings"
            } else {
                ""
            };
            output.report(&event, || {
                format!("The match's replay is {}\n`inspect` shows it{needs}.", path.display())
            });
        }
        shown
    }

    fn source<'p>(
        &'p self,
        player: Player<'p>,
        folder: Option<&Path>,
        output: Output,
    ) -> Result<Box<dyn MatchSource + 'p>, Failure> {
        Ok(match (&self.lobby.lobby, self.server, self.fingerprint, &self.room) {
            (Some(url), ..) => Box::new(LobbyRoom::new(player, url, output)?),
            (None, Some(address), Some(fingerprint), Some(room)) => {
                Box::new(ServerRoom { player, address, fingerprint, room })
            }
            _ => Box::new(LocalMatch::start(player, folder)?),
        })
    }
}

/// What each client of this command is made from, wherever its match is.
#[derive(Clone, Copy)]
struct Player<'p> {
    flags: &'p PlayFlags,
    game: &'p Game,
    setup: &'p MatchSetup,
    replays: &'p Replays,
}

impl Player<'_> {
    /// `last` is the client that it replaces, whose seat may still be held.
    fn builder(self, room: &str, last: Option<&Client>) -> Result<ClientBuilder, Failure> {
        let Player { flags, game, .. } = self;
        let mut client = Client::builder(game, room, &flags.name).keep_seconds(REPLAY_SECONDS);
        client = match flags.spectate {
            true => client.spectate(),
            false => client.local_players(flags.local_players),
        };
        if let Some(data) = self.setup.join_data_of(0) {
            client = client.join_data_value(&game.join_data().value_of(&data));
        }
        if let Some(token) = &flags.token {
            client = client.token(token);
        }
        if let Some(folder) = &flags.reports {
            client = client.desync_reports(folder);
        }
        if let Some(last) = last {
            client = client.resume_secret(last.resume_secret());
        }
        if let Some(path) = self.replays.next_path()? {
            client = client.record(path);
        }
        Ok(client)
    }
}
