//! Each command's flags, and what it prints.

pub(crate) mod bots;
pub(crate) mod checks;
pub(crate) mod demo;
pub(crate) mod host;
pub(crate) mod inspect;
mod lobby;
pub(crate) mod new;
pub(crate) mod peer;
pub(crate) mod play;
pub(crate) mod replay;
pub(crate) mod run;
pub(crate) mod web;

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::time::Duration;

use tickseal::{TICKS_PER_SECOND, Tick};

use crate::relay::{Impairment, Relay};

// What each bot writes.
#[derive(clap::Args, Default)]
pub(crate) struct OutputFiles {
    /// Write each player's checksums to DIR/NAME.txt
    #[arg(long, value_name = "DIR")]
    pub hashes: Option<PathBuf>,
    /// Write each player's replay to DIR/NAME-MATCH.replay. Without it only `peer` writes one, in `replays`
    #[arg(long, value_name = "DIR")]
    pub replays: Option<PathBuf>,
    /// Write desync reports to DIR, as JSON
    #[arg(long, value_name = "DIR")]
    pub reports: Option<PathBuf>,
}

// A worse network, on top of the real one.
#[derive(clap::Args, Clone, Copy)]
struct ImpairmentFlags {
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

impl ImpairmentFlags {
    fn impairment(&self) -> Impairment {
        let ImpairmentFlags { rtt_ms, jitter_ms, loss, duplicates } = *self;
        Impairment { round_trip: rtt_ms, jitter: jitter_ms, loss, duplicates }
    }

    /// A relay to `address`, unless nothing is to be added.
    fn relay(&self, address: SocketAddr, name: &str) -> std::io::Result<Option<Relay>> {
        let impairment = self.impairment();
        let seed =
            tickseal_world::engine::xxh3_64_with_seed(name.as_bytes(), address.port().into());
        (impairment != Impairment::default())
            .then(|| Relay::start(address, impairment, seed))
            .transpose()
    }
}

/// IPv4 goes first, since that is where a server listens by default.
fn parse_address(text: &str) -> Result<SocketAddr, String> {
    let addresses =
        text.to_socket_addrs().map_err(|error| format!("expected HOST:PORT: {error}"))?;
    addresses.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| "the name has no address".into())
}

pub(crate) fn ticks_in(time: Duration) -> Tick {
    Tick((time.as_secs_f64() * f64::from(TICKS_PER_SECOND)).round() as u64)
}

fn number_within(text: &str, most: f64, expected: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|number| (0.0..=most).contains(number))
        .ok_or_else(|| format!("expected {expected}"))
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    number_within(text, 1e7, "from 0 to 10,000,000 seconds").map(Duration::from_secs_f64)
}

fn parse_milliseconds(text: &str) -> Result<Duration, String> {
    number_within(text, 2000.0, "from 0 to 2000 milliseconds")
        .map(|ms| Duration::from_secs_f64(ms / 1000.0))
}

fn parse_chance(text: &str) -> Result<f32, String> {
    number_within(text, 1.0, "a chance from 0 to 1, such as 0.05 for 5%")
        .map(|chance| chance as f32)
}

/// One is called `name`; several, `name-0`, `name-1` and so on.
fn numbered(name: &str, index: usize, count: usize) -> String {
    if count == 1 { name.into() } else { format!("{name}-{index}") }
}
