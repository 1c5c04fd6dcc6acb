//! `play`: a seat in a local match with bots, or on a server, in a web page.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::ProgressBar;
use tickseal::{Client, ClientBuilder, Fingerprint, Game, Lobby, Tick};
use tickseal_netcode::wire::Hello;
use tickseal_quic::{Address, Destination};
use tickseal_server::Server;
use tickseal_server::shell::{EmbeddedServer, Failure, NO_ROOM};
use tickseal_world::engine::GameRules;

use super::lobby::LobbyFlags;
use super::{parse_address, parse_chance, parse_milliseconds};
use crate::bots::{BotGroup, BotSettings, Until};
use crate::inspector::{Live, Page, REPLAY_SECONDS};
use crate::output::Output;
use crate::relay::{Impairment, Relay};
use crate::setup::{MatchSetup, MatchSetupFlags, read_save};

const LOCAL_ROOM: &str = "play";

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
    /// Write desync reports to DIR, as JSON
    #[arg(long, value_name = "DIR")]
    reports: Option<PathBuf>,
    #[command(flatten)]
    page: Page,
}

impl PlayFlags {
    pub fn run(self, game: &Game, output: Output) -> Result<(), Failure> {
        let setup = self.setup.read(game)?;
        let mut client =
            Client::builder(game, self.room.as_deref().unwrap_or(LOCAL_ROOM), &self.name)
                .local_players(self.local_players)
                .keep_seconds(REPLAY_SECONDS);
        if let Some(data) = setup.join_data_of(0) {
            client = client.join_data_value(&game.join_data().value_of(&data));
        }
        if let Some(token) = &self.token {
            client = client.token(token);
        }
        if let Some(folder) = &self.reports {
            client = client.desync_reports(folder);
        }
        if let Some(url) = &self.lobby.lobby {
            return self.play_through_lobby(game, client, url, output);
        }
        let (Some(address), Some(fingerprint), Some(room)) =
            (self.server, self.fingerprint, &self.room)
        else {
            return self.play_locally(game, client, &setup, output);
        };
        let client = client.connect(address, fingerprint)?;
        self.page
            .show(&mut Live::new(game, client, format!("room {room} on {address}"), None), output)
    }

    fn play_through_lobby(
        &self,
        game: &Game,
        client: ClientBuilder,
        url: &str,
        output: Output,
    ) -> Result<(), Failure> {
        let mut lobby = Lobby::new(url);
        if let Some(token) = &self.lobby.account_token {
            lobby = lobby.account_token(token);
        }
        if self.lobby.relay_only {
            lobby = lobby.relay_only();
        }
        let mut client = match &self.code {
            Some(code) => client.join_room(&lobby, code),
            None if self.host => client.host_room(&lobby),
            None => client.open_room(&lobby),
        }?;
        // A wrong code should be said in the terminal, before any page opens.
        let code = loop {
            const FRAME: Duration = Duration::from_millis(5);
            std::thread::sleep(FRAME);
            client.advance(FRAME).map_err(|error| Failure(NO_ROOM, error.to_string()))?;
            if let Some(code) = client.code() {
                break code.to_owned();
            }
        };
        if self.code.is_none() {
            output.report(&serde_json::json!({"event": "room", "code": code}), || {
                format!("code  {code}")
            });
        }
        self.page.show(&mut Live::new(game, client, format!("room code {code}"), None), output)
    }

    fn play_locally(
        &self,
        game: &Game,
        client: ClientBuilder,
        setup: &MatchSetup,
        output: Output,
    ) -> Result<(), Failure> {
        let bots = self.bots.min(game.seats().saturating_sub(self.local_players));
        // The bots and the browser share the cores with the server, so its load says little.
        let config = format!(
            "seats = {}\nmax_load_percent = 0\nshutdown_grace_seconds = 0",
            bots + self.local_players
        );
        let mut server = Server::builder(game).config(&config).without_admin_port();
        if let Some(folder) = &self.data {
            server = server.data(folder);
        }
        let server = server.start()?;
        if let Some(settings) = setup.settings.clone() {
            server.open_room_with(LOCAL_ROOM, settings)?;
        }
        if let Some(path) = &self.from {
            server.open_room_from(LOCAL_ROOM, &read_save(path)?)?;
        }
        let impairment = Impairment {
            round_trip: self.rtt_ms,
            jitter: self.jitter_ms,
            loss: self.loss,
            duplicates: 0.0,
        };
        let relay = Relay::start(server.address(), impairment, 0)?;
        let client = client.connect(relay.address(), server.fingerprint())?;
        let greeting = |index: u8| Hello {
            room: LOCAL_ROOM.into(),
            player: format!("bot-{index}"),
            local_players: 1,
            join_data: setup.join_data_of(index.into()),
            ..Hello::default()
        };
        let destination =
            Destination::to_server(None, Address::Udp(relay.address()), server.fingerprint())?;
        let bot_group = BotGroup::new(
            game,
            destination,
            (1..=bots).map(greeting).map(BotSettings::Client).collect(),
            Until::Tick(Tick(u64::MAX)),
        );
        if bots > 0 {
            // They play until the process ends.
            std::thread::spawn(move || bot_group.play(&ProgressBar::hidden()).map(drop).ok());
        }
        let shown = self
            .page
            .show(&mut Live::new(game, client, "local match".into(), Some(&relay)), output);
        // Before the relay, or it would wait in vain for the bots to take its goodbye.
        drop(server);
        shown
    }
}
