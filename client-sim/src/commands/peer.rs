//! `identity` and `peer`: play in a mesh, with no server.

use std::net::{SocketAddr, UdpSocket};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, anyhow};
use serde_json::json;
use tickseal::{Fingerprint, Game, PeerKey};
use tickseal_netcode::relay::RoomPlan;
use tickseal_netcode::session::PeerSettings;
use tickseal_netcode::wire::Hello;
use tickseal_quic::{Address, Carrier, Destination, FingerprintKey, HostChoices, LobbyRequest};
use tickseal_server::shell::{Failure, bind_error, random_bytes};

use super::lobby::LobbyFlags;
use super::{ImpairmentFlags, OutputFiles, parse_address, parse_seconds, ticks_in};
use crate::bots::{BotGroup, BotSettings, Entrance, LobbyEntrance, Until};
use crate::output::Output;
use crate::setup::MatchSetupFlags;

#[derive(clap::Args)]
pub(crate) struct Identity {
    /// The new file for the private key
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

impl Identity {
    pub fn run(self, output: Output) -> Result<(), Failure> {
        let key = PeerKey::create(&self.out).map_err(|error| match error.kind() {
            std::io::ErrorKind::AlreadyExists => {
                anyhow!("{:?} exists already, and a key is never overwritten", self.out)
            }
            _ => anyhow!("cannot create {:?}: {error}", self.out),
        })?;
        let fingerprint = key.fingerprint().to_string();
        output.report(&json!({"ok": true, "fingerprint": fingerprint}), || fingerprint.clone());
        Ok(())
    }
}

#[derive(clap::Args)]
pub(crate) struct Peer {
    /// The key that `identity` made
    #[arg(long, value_name = "FILE", required_unless_present = "lobby", conflicts_with = "lobby")]
    identity: Option<PathBuf>,
    /// The UDP address at which the other peers reach this one
    #[arg(long, value_name = "ADDR", value_parser = parse_address, required_unless_present = "lobby")]
    listen: Option<SocketAddr>,
    /// Every peer in the order of their seats, this one included
    #[arg(long, required_unless_present = "lobby", conflicts_with = "lobby", value_name = "FINGERPRINT@ADDR,…", value_delimiter = ',', value_parser = parse_place)]
    roster: Vec<(Fingerprint, SocketAddr)>,
    #[command(flatten)]
    lobby: LobbyFlags,
    /// How many peers the mesh that it opens there has, this one included
    #[arg(long, value_name = "N", requires = "lobby", value_parser = clap::value_parser!(u8).range(2..=8))]
    players: Option<u8>,
    /// The code of the mesh to join there
    #[arg(long, requires = "lobby")]
    code: Option<String>,
    /// The player's name
    #[arg(long, default_value = "peer")]
    name: String,
    /// How long it plays, from tick 0
    #[arg(long, default_value = "10", value_parser = parse_seconds)]
    seconds: Duration,
    #[command(flatten)]
    setup: MatchSetupFlags,
    #[command(flatten)]
    output_files: OutputFiles,
    /// Alter one field of the confirmed world at this tick, to try the desync report
    #[arg(long, value_name = "TICK")]
    corrupt_at: Option<u64>,
    #[command(flatten)]
    impairment: ImpairmentFlags,
}

fn parse_place(text: &str) -> Result<(Fingerprint, SocketAddr), String> {
    let (key, address) = text.trim().split_once('@').ok_or("expected FINGERPRINT@HOST:PORT")?;
    Ok((key.parse()?, parse_address(address)?))
}

impl Peer {
    pub fn run(mut self, game: &Game, output: Output) -> Result<(), Failure> {
        let Some((identity, listen)) = self.identity.take().zip(self.listen) else {
            return self.run_through_lobby(game, output);
        };
        let key = PeerKey::load(identity).context("the identity cannot be used")?;
        let socket = UdpSocket::bind(listen).map_err(|error| bind_error("UDP", listen, &error))?;
        // Each link is dialed by one end alone, so it passes one relay, in both directions.
        let relays =
            self.roster.iter().map(|&(_, address)| self.impairment.relay(address, &self.name));
        let relays = relays.collect::<Result<Vec<_>, _>>()?;
        let roster = self.roster.iter().zip(&relays).map(|(&(key, address), relay)| {
            (key, Address::Udp(relay.as_ref().map_or(address, |relay| relay.address())))
        });
        let destination = Destination::to_peers(Carrier::Udp(socket), &key, roster.collect())?;
        let setup = self.setup.read(game)?;
        let settings = PeerSettings {
            room: "mesh".into(),
            player: self.name.clone(),
            join_data: setup.join_data_of(0),
            settings: setup.settings,
            key: key.fingerprint().key(),
            roster: self.roster.iter().map(|(key, at)| (key.key(), at.to_string())).collect(),
            nonce: random_bytes(),
        };
        self.play(game, destination.into(), BotSettings::Peer(settings), output)
    }

    fn run_through_lobby(self, game: &Game, output: Output) -> Result<(), Failure> {
        let request = match (self.code.clone(), self.players) {
            (Some(code), peers) => LobbyRequest::JoinMesh { code, peers },
            (None, Some(peers)) => LobbyRequest::Open(Some(RoomPlan::Mesh { peers })),
            (None, None) => {
                Err(anyhow!("with --lobby, give --players to open a mesh, or --code to join one"))?
            }
        };
        let mut settings = self.lobby.settings().context("give --roster or --lobby")?;
        settings.listen = self.listen;
        self.impairment.impair(&mut settings, &self.name);
        let setup = self.setup.read(game)?;
        let (player, join_data) = (self.name.clone(), setup.join_data_of(0));
        let hello = Hello { player, join_data, local_players: 1, ..Hello::default() };
        let choices = HostChoices { settings: setup.settings, ..HostChoices::default() };
        if !output.json {
            eprintln!("The match begins when every peer has joined.");
        }
        let entrance = LobbyEntrance { settings, request, choices, output };
        self.play(game, entrance.into(), BotSettings::Client(hello), output)
    }

    fn play(
        mut self,
        game: &Game,
        entrance: Entrance,
        settings: BotSettings,
        output: Output,
    ) -> Result<(), Failure> {
        self.output_files.replays.get_or_insert("replays".into());
        let until = Until::Tick(ticks_in(self.seconds));
        let mut bot_group = BotGroup::new(game, entrance, vec![settings], until);
        (bot_group.output_files, bot_group.corrupt_at) = (self.output_files, self.corrupt_at);
        bot_group.leave_on_signal()?.play_and_report(output)
    }
}
