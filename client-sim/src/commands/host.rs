//! `host`: a server, and a player in the same process.

use std::time::Duration;

use tickseal::GameBuilder;
use tickseal_netcode::relay::RoomPlan;
use tickseal_netcode::wire::Hello;
use tickseal_quic::{HostChoices, LobbyRequest};
use tickseal_server::shell::{EmbeddedServer, Failure, HostFlags, Serve};

use super::lobby::LobbyFlags;
use super::{OutputFiles, parse_seconds};
use crate::bots::{BotGroup, BotSettings, LobbyEntrance, Until};
use crate::output::Output;
use crate::setup::MatchSetupFlags;

#[derive(clap::Args)]
#[command(mut_arg("keep_rooms", |flag| flag.hide(true)))]
pub(crate) struct Host {
    /// The room that the local player opens, and that guests join
    #[arg(long, default_value = "main", conflicts_with = "lobby")]
    room: String,
    /// The local player's name
    #[arg(long, default_value = "host")]
    name: String,
    /// How long the local player plays before it quits [default: until SIGTERM or Ctrl-C]
    #[arg(long, value_parser = parse_seconds)]
    seconds: Option<Duration>,
    #[command(flatten)]
    lobby: LobbyFlags,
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
        let until = Until::Elapsed(self.seconds.unwrap_or(Duration::MAX));
        if let Some(mut settings) = self.lobby.settings() {
            let (game, HostFlags { mut limits, listen, data }) = self.serve.read_for_lobby(game)?;
            let setup = self.setup.read(&game)?;
            hello.join_data = setup.join_data_of(0);
            settings.listen = listen;
            limits.seats = limits.seats.min(game.seats().into());
            let request = LobbyRequest::Open(Some(RoomPlan::Hosted { seats: limits.seats as u8 }));
            let choices = HostChoices { limits, settings: setup.settings, start_watch: None };
            let entrance = LobbyEntrance { settings, request, choices, output };
            let mut bot_group =
                BotGroup::new(&game, entrance, vec![BotSettings::Client(hello)], until);
            let replays = self.output_files.replays.or(data.map(|data| data.join("replays")));
            bot_group.output_files = OutputFiles { replays, ..self.output_files };
            let report = bot_group.leave_on_signal()?.play(&indicatif::ProgressBar::hidden())?;
            output.report(&report, || report.for_people());
            return report.outcome();
        }
        let (game, server) = self.serve.start_for_host(game)?;
        let setup = self.setup.read(&game)?;
        hello.join_data = setup.join_data_of(0);
        if let Some(settings) = setup.settings {
            server.open_room_with(&hello.room, settings)?;
        }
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
