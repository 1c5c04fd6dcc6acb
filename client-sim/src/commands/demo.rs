//! `demo`: a server and bots in one process, over real QUIC and a bad network.

use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

use serde::Serialize;
use tickseal::Game;
use tickseal_netcode::wire::Hello;
use tickseal_quic::{Address, Destination};
use tickseal_server::shell::{EmbeddedServer, Failure, say};
use tickseal_server::{OutboxEvent, Server};

use super::{numbered, parse_chance, parse_milliseconds, parse_seconds, ticks_in};
use crate::bots::{BotGroup, BotGroupReport, BotSettings, Until};
use crate::output::Output;
use crate::relay::{Impairment, Relay};
use crate::setup::MatchSetupFlags;

const MAX_LISTED_EVENTS: usize = 10_000;

#[derive(clap::Args)]
pub(crate) struct Demo {
    /// How many bots play
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=128))]
    players: u8,
    /// How long the match lasts
    #[arg(long, default_value = "10", value_parser = parse_seconds)]
    seconds: Duration,
    /// The round trip
    #[arg(long, default_value = "100", value_parser = parse_milliseconds)]
    rtt_ms: Duration,
    /// Up to this much is added to, or taken from, each direction's delay
    #[arg(long, default_value = "10", value_parser = parse_milliseconds)]
    jitter_ms: Duration,
    /// The chance that a packet is lost, in each direction
    #[arg(long, default_value = "0.05", value_parser = parse_chance)]
    loss: f32,
    /// The chance that a packet arrives twice
    #[arg(long, default_value = "0", value_parser = parse_chance)]
    duplicates: f32,
    #[command(flatten)]
    setup: MatchSetupFlags,
    /// Write each client's checksums to DIR/NAME.txt
    #[arg(long, value_name = "DIR")]
    hashes: Option<PathBuf>,
    /// Write each client's replay to DIR/NAME-MATCH.replay
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// Keep the server's data, and with it the match's replay, in DIR
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

#[derive(Serialize)]
struct DemoReport<'r> {
    #[serde(flatten)]
    bot_group: &'r BotGroupReport,
    /// What the server's outbox got.
    events: Vec<OutboxEvent>,
}

impl Demo {
    pub fn run(self, game: &Game, output: Output) -> Result<(), Failure> {
        let end = ticks_in(self.seconds);
        let (progress, (keep, events)) =
            (output.progress(end.0, "ticks"), mpsc::sync_channel(MAX_LISTED_EVENTS));
        let bar = progress.clone();
        let outbox = move |event: &OutboxEvent| {
            if event.tick <= end && keep.try_send(event.clone()).is_ok() && !output.json {
                bar.suspend(|| {
                    say(format!("tick {:>5}  {} {}", event.tick.0, event.name, event.payload))
                });
            }
            Ok(())
        };
        // The bots share the cores with the server, so its load says little.
        let config = format!("seats = {}\nmax_load_percent = 0", self.players);
        let mut server = Server::builder(game).config(&config).outbox(outbox);
        if let Some(folder) = self.data {
            server = server.data(folder);
        }
        let (server, setup) = (server.start()?, self.setup.read(game)?);
        if let Some(settings) = setup.settings.clone() {
            server.open_room_with("demo", settings)?;
        }
        let impairment = Impairment {
            round_trip: self.rtt_ms,
            jitter: self.jitter_ms,
            loss: self.loss,
            duplicates: self.duplicates,
        };
        let (relay, count) = (
            Relay::start(server.address(), impairment, 0)?,
            usize::from(self.players.min(game.seats())),
        );
        let greeting = |index| Hello {
            room: "demo".into(),
            player: numbered("bot", index, count),
            local_players: 1,
            join_data: setup.join_data_of(index),
            from_start: true,
            ..Hello::default()
        };
        let destination =
            Destination::to_server(None, Address::Udp(relay.address()), server.fingerprint())?;
        let settings_of_bots = (0..count).map(greeting).map(BotSettings::Client).collect();
        let mut bot_group = BotGroup::new(game, destination, settings_of_bots, Until::Tick(end));
        bot_group.output_files.hashes = self.hashes;
        bot_group.output_files.replays = self.replays;
        let report = bot_group.play(&progress)?;
        drop(server);
        output.report(
            &DemoReport { bot_group: &report, events: events.try_iter().collect() },
            || report.for_people(),
        );
        report.outcome()
    }
}
