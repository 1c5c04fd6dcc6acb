//! `host`: a server, and a player in the same process.

use std::time::Duration;

use tickseal::GameBuilder;
use tickseal_netcode::wire::Hello;
use tickseal_server::shell::{Failure, Serve};

use super::{Keepsakes, parse_seconds};
use crate::lineup::LineupFlags;
use crate::output::Output;
use crate::swarm::{Entrant, Swarm, Until};

#[derive(clap::Args)]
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
    lineup: LineupFlags,
    #[command(flatten)]
    keepsakes: Keepsakes,
    #[command(flatten)]
    serve: Serve,
}

impl Host {
    pub fn run(self, game: GameBuilder, output: Output) -> Result<(), Failure> {
        let mut hello =
            Hello { room: self.room, player: self.name, local_players: 1, ..Hello::default() };
        hello.check_limits().map_err(anyhow::Error::msg)?;
        let (game, server) = self.serve.start_for_host(game)?;
        let lineup = self.lineup.read(&game)?;
        hello.join_data = lineup.join_data_of(0);
        if let Some(settings) = lineup.settings {
            server.open_room_with(&hello.room, settings)?;
        }
        let until = Until::Elapsed(self.seconds.unwrap_or(Duration::MAX));
        let mut swarm =
            Swarm::new(&game, server.local_route(), vec![Entrant::Client(hello)], until);
        swarm.keepsakes = self.keepsakes;
        let swarm = swarm.leave_on_signal()?;
        server.announce(output.json);
        let report = swarm.play(&indicatif::ProgressBar::hidden())?;
        drop(server);
        output.report(&report, || report.for_people());
        report.outcome()
    }
}
