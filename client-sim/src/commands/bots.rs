//! `bots`: clients for a server that is running elsewhere.

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use tickseal::{Fingerprint, Game, Tick};
use tickseal_netcode::wire::Hello;
use tickseal_server::shell::Failure;

use super::{numbered, parse_chance, parse_milliseconds, parse_seconds};
use crate::output::Output;
use crate::relay::{Impairment, Relay};
use crate::swarm::{Swarm, Until};

const MAX_BOTS: usize = 10_000;

#[derive(clap::Args)]
pub(crate) struct Bots {
    /// The server's UDP address, as HOST:PORT
    #[arg(long, value_name = "ADDR", value_parser = parse_address)]
    server: SocketAddr,
    /// The fingerprint that the server printed
    #[arg(long, value_name = "HEX")]
    fingerprint: Fingerprint,
    /// The room to join. With --rooms, they are ROOM-0, ROOM-1 and so on
    #[arg(long)]
    room: String,
    /// One bot is called NAME; several, NAME-0, NAME-1 and so on
    #[arg(long, default_value = "bot")]
    name: String,
    /// How many bots join each room
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    players: u16,
    /// How long each plays
    #[arg(long, default_value = "10", value_parser = parse_seconds)]
    seconds: Duration,
    /// A token is for one player, so give this once for each bot
    #[arg(long)]
    token: Vec<String>,
    /// Watch, and take no seat
    #[arg(long)]
    spectate: bool,
    /// Write each bot's checksums to DIR/NAME.txt
    #[arg(long, value_name = "DIR")]
    hashes: Option<PathBuf>,
    /// Alter one field of the first bot's confirmed world at this tick, to try the desync report
    #[arg(long, value_name = "TICK", conflicts_with = "thin")]
    corrupt_at: Option<u64>,
    /// Write desync reports to DIR, as JSON
    #[arg(long, value_name = "DIR")]
    reports: Option<PathBuf>,
    /// How many rooms to fill
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    rooms: u16,
    /// Send noise as input, and simulate nothing, for a load test
    #[arg(long, conflicts_with = "hashes")]
    thin: bool,
    /// Add this round trip to the real one
    #[arg(long, default_value = "0", value_parser = parse_milliseconds)]
    rtt_ms: Duration,
    /// Add this jitter
    #[arg(long, default_value = "0", value_parser = parse_milliseconds)]
    jitter_ms: Duration,
    /// Add this chance of loss
    #[arg(long, default_value = "0", value_parser = parse_chance)]
    loss: f32,
    /// Add this chance that a packet arrives twice
    #[arg(long, default_value = "0", value_parser = parse_chance)]
    duplicates: f32,
}

/// IPv4 goes first, since that is where a server listens by default.
fn parse_address(text: &str) -> Result<SocketAddr, String> {
    let addresses =
        text.to_socket_addrs().map_err(|error| format!("expected HOST:PORT: {error}"))?;
    addresses.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| "the name has no address".into())
}

impl Bots {
    fn greetings(&self) -> Result<Vec<Hello>> {
        let (rooms, players) = (usize::from(self.rooms), usize::from(self.players));
        let (count, tokens) = (rooms * players, self.token.len());
        ensure!(count <= MAX_BOTS, "one process runs at most {MAX_BOTS} bots, not {count}");
        ensure!(
            tokens == 0 || tokens == count,
            "a token is for one player: {count} bots need {count} of --token, not {tokens}"
        );
        let greeting = |index| Hello {
            room: numbered(&self.room, index / players, rooms),
            player: numbered(&self.name, index, count),
            token: self.token.get(index).map(|token: &String| token.trim().into()),
            local_players: u8::from(!self.spectate),
            ..Hello::default()
        };
        Ok((0..count).map(greeting).collect())
    }

    pub fn run(self, game: &Game, output: Output) -> Result<(), Failure> {
        let impairment = Impairment {
            round_trip: self.rtt_ms,
            jitter: self.jitter_ms,
            loss: self.loss,
            duplicates: self.duplicates,
        };
        let seed = tickseal::__private::xxh3_64(self.name.as_bytes());
        let relay = (impairment != Impairment::default())
            .then(|| Relay::start(self.server, impairment, seed))
            .transpose()?;
        let swarm = Swarm {
            game: game.clone(),
            server: relay.as_ref().map_or(self.server, Relay::address),
            fingerprint: self.fingerprint,
            greetings: self.greetings()?,
            until: Until::Elapsed(self.seconds),
            hashes: self.hashes,
            reports: self.reports,
            corrupt_at: self.corrupt_at.map(Tick),
            thin: self.thin,
        };
        let report = swarm.play(&output.progress(swarm.ticks(), "ticks"))?;
        output.report(&report, || report.for_people());
        report.outcome()
    }
}
