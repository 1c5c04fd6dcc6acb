//! `bots`: clients for a room that is running elsewhere.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tickseal::{Fingerprint, Game};
use tickseal_netcode::wire::Hello;
use tickseal_quic::{Address, Destination, HostChoices, LobbyRequest};
use tickseal_server::shell::Failure;

use super::lobby::LobbyFlags;
use super::{ImpairmentFlags, OutputFiles, numbered, parse_address, parse_seconds};
use crate::bots::{BotGroup, BotSettings, Entrance, LobbyEntrance, Until};
use crate::output::Output;
use crate::relay::Relay;
use crate::setup::{MatchSetup, join_data_from_json};

const MAX_BOTS: usize = 10_000;

#[derive(clap::Args)]
pub(crate) struct Bots {
    /// The server's UDP address, as HOST:PORT
    #[arg(long, value_name = "ADDR", value_parser = parse_address, requires_all = ["fingerprint", "room"],
        required_unless_present = "lobby", conflicts_with = "lobby")]
    server: Option<SocketAddr>,
    /// The fingerprint that the server printed
    #[arg(long, value_name = "HEX", requires = "server")]
    fingerprint: Option<Fingerprint>,
    /// The room to join. With --rooms, they are ROOM-0, ROOM-1 and so on
    #[arg(long, requires = "server")]
    room: Option<String>,
    #[command(flatten)]
    lobby: LobbyFlags,
    /// The code of the room to join there, whether a server, a host or a mesh runs it
    #[arg(long, requires = "lobby", conflicts_with_all = ["quick_match", "rooms"])]
    code: Option<String>,
    /// Be matched with strangers who ask for this mode
    #[arg(long, value_name = "MODE", requires = "lobby", conflicts_with_all = ["rooms", "spectate"])]
    quick_match: Option<String>,
    /// The seats in each room of the quick match [default: as many as the server gives a room]
    #[arg(long, value_name = "N", requires = "quick_match", conflicts_with_all = ["code", "server"])]
    room_size: Option<u8>,
    /// One bot is called NAME; several, NAME-0, NAME-1 and so on
    #[arg(long, default_value = "bot")]
    name: String,
    /// How many bots join each room, if the game has the seats
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    players: u16,
    /// How long each plays
    #[arg(long, default_value = "10", value_parser = parse_seconds)]
    seconds: Duration,
    /// A token is for one player, so give this once for each bot
    #[arg(long, conflicts_with = "lobby")]
    token: Vec<String>,
    /// A bot's join data, for a server that asks for no token. The bots take each in turn
    #[arg(long, value_name = "JSON", conflicts_with = "token")]
    join_data: Vec<String>,
    /// Watch, and take no seat
    #[arg(long)]
    spectate: bool,
    #[command(flatten)]
    output_files: OutputFiles,
    /// Alter one field of the first bot's confirmed world at this tick, to try the desync report
    #[arg(long, value_name = "TICK", conflicts_with = "thin")]
    corrupt_at: Option<u64>,
    /// How many rooms to fill
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    rooms: u16,
    /// Send noise as input, and simulate nothing, for a load test
    #[arg(long, conflicts_with_all = ["hashes", "replays"])]
    thin: bool,
    #[command(flatten)]
    impairment: ImpairmentFlags,
}

impl Bots {
    fn greetings(&self, game: &Game) -> Result<Vec<BotSettings>> {
        let (rooms, players) = (usize::from(self.rooms), usize::from(self.players));
        let (count, tokens) = (rooms * players, self.token.len());
        ensure!(count <= MAX_BOTS, "one process runs at most {MAX_BOTS} bots, not {count}");
        ensure!(
            tokens == 0 || tokens == count,
            "a token is for one player: {count} bots need {count} of --token, not {tokens}"
        );
        let setup =
            MatchSetup { settings: None, join_data: join_data_from_json(game, &self.join_data)? };
        let greeting = |index| Hello {
            room: numbered(self.room.as_deref().unwrap_or_default(), index / players, rooms),
            player: numbered(&self.name, index, count),
            token: self.token.get(index).map(|token: &String| token.trim().into()),
            local_players: u8::from(!self.spectate),
            join_data: setup.join_data_of(index),
            ..Hello::default()
        };
        let seats =
            if self.spectate || self.quick_match.is_some() { players } else { game.seats().into() };
        if players > seats {
            tracing::warn!("the game has {seats} seat(s), so each room gets that many bots");
        }
        Ok((0..count)
            .filter(|index| index % players < seats)
            .map(greeting)
            .map(BotSettings::Client)
            .collect())
    }

    fn lobby_entrance(&self, output: Output) -> Result<LobbyEntrance> {
        let request = match (self.code.clone(), self.quick_match.clone()) {
            (Some(code), _) => LobbyRequest::Join { code },
            (None, Some(mode)) => LobbyRequest::QuickMatch { mode, players: self.room_size },
            (None, None) => bail!("with --lobby, give --code or --quick-match"),
        };
        let mut settings = self.lobby.settings().context("give --server or --lobby")?;
        self.impairment.impair(&mut settings, &self.name);
        Ok(LobbyEntrance { settings, request, choices: HostChoices::default(), output })
    }

    pub fn run(self, game: &Game, output: Output) -> Result<(), Failure> {
        let relay = self.server.map(|server| self.impairment.relay(server, &self.name));
        let relay = relay.transpose()?.flatten();
        let destination: Entrance = match self.server.zip(self.fingerprint) {
            Some((server, fingerprint)) => {
                let address = Address::Udp(relay.as_ref().map_or(server, Relay::address));
                Destination::to_server(None, address, fingerprint)?.into()
            }
            None => self.lobby_entrance(output)?.into(),
        };
        let mut bot_group =
            BotGroup::new(game, destination, self.greetings(game)?, Until::Elapsed(self.seconds));
        (bot_group.output_files, bot_group.corrupt_at, bot_group.thin) =
            (self.output_files, self.corrupt_at, self.thin);
        bot_group.play_and_report(output)
    }
}
