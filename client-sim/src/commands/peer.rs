//! `identity` and `peer`: play in a mesh, with no server.

use std::net::{SocketAddr, UdpSocket};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, anyhow};
use serde_json::json;
use tickseal::{Fingerprint, Game, PeerKey};
use tickseal_netcode::session::PeerSettings;
use tickseal_quic::{Address, Carrier, Destination, FingerprintKey};
use tickseal_server::shell::{Failure, bind_error, random_bytes};

use super::{ImpairmentFlags, OutputFiles, parse_address, parse_seconds, ticks_in};
use crate::bots::{BotGroup, BotSettings, Until};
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
    #[arg(long, value_name = "FILE")]
    identity: PathBuf,
    /// The UDP address at which the other peers reach this one
    #[arg(long, value_name = "ADDR", value_parser = parse_address)]
    listen: SocketAddr,
    /// Every peer in the order of their seats, this one included
    #[arg(long, required = true, value_name = "FINGERPRINT@ADDR,…", value_delimiter = ',', value_parser = parse_place)]
    roster: Vec<(Fingerprint, SocketAddr)>,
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
        let key = PeerKey::load(&self.identity).context("the identity cannot be used")?;
        let socket =
            UdpSocket::bind(self.listen).map_err(|error| bind_error("UDP", self.listen, &error))?;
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
            player: self.name,
            join_data: setup.join_data_of(0),
            settings: setup.settings,
            key: key.fingerprint().key(),
            roster: self.roster.iter().map(|(key, at)| (key.key(), at.to_string())).collect(),
            nonce: random_bytes(),
        };
        self.output_files.replays.get_or_insert("replays".into());
        let until = Until::Tick(ticks_in(self.seconds));
        let mut bot_group =
            BotGroup::new(game, destination, vec![BotSettings::Peer(settings)], until);
        (bot_group.output_files, bot_group.corrupt_at) = (self.output_files, self.corrupt_at);
        bot_group.leave_on_signal()?.play_and_report(output)
    }
}
