//! `host`: a server, and a player in the same process.

use std::time::Duration;

use tickseal::GameBuilder;
use tickseal_netcode::wire::Hello;
use tickseal_server::shell::{EmbeddedServer, Failure, Serve};

use super::{OutputFiles, parse_seconds};
use crate::bots::{BotGroup, BotSettings, Until};
use crate::output::Output;
use crate::setup::MatchSetupFlags;

#[derive(clap::Args)]
#[command(mut_arg("keep_rooms", |flag| flag.hide(true)))]
pub(crate) struct Host {
    /// The room that the local player opens, and that guests join
    #[arg(long, default_value = "main")]
    room: String,
    /// The local player's name
    #[arg(long, default_value = "host")]
    name: String,
    /// How long the local player plays before it quits [default: until SIGTERM or Ctrl-C]
    #[arg(long, value_parser = parse_seconds)]
    seconds: Option<Duration>,
    #[command(flatten)]
    setup: MatchSetupFlags,
    #[command(flatten)]
    output_files: OutputFiles,
    #[command(flatten)]
    serve: Serve,
}

impl Host {
    pub fn run(self, game: GameBuilder, output: Output) -> Result<(), Failure> {
        let mut hello =
            Hello { room: self.room, player: self.name, local_players: 1, ..Hello::default() };
        hello.check_limits().map_err(anyhow::Error::msg)?;
        let (game, server) = self.serve.start_for_host(game)?;
        let setup = self.setup.read(&game)?;
        hello.join_data = setup.join_data_of(0);
        if let Some(settings) = setup.settings {
            server.open_room_with(&hello.room, settings)?;
        }
        let until = Until::Elapsed(self.seconds.unwrap_or(Duration::MAX));
        let mut bot_group = BotGroup::new(
            &game,
            server.local_destination(),
            vec![BotSettings::Client(hello)],
            until,
        );
        bot_group.output_files = self.output_files;
        let bot_group = bot_group.leave_on_signal()?;
        server.announce(output.json);
        let report = bot_group.play(&indicatif::ProgressBar::hidden())?;
        drop(server);
        output.report(&report, || report.for_people());
        report.outcome()
    }
}
