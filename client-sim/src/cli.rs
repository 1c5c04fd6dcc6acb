//! The `tickseal-sim` command line.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tickseal::GameBuilder;
use tickseal_server::shell::{self, Failure};

use crate::commands::{bots, checks, demo, replay, run};
use crate::output::Output;

/// Bots, determinism checks and replays for a Tickseal game.
#[derive(Parser)]
#[command(name = "tickseal-sim", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// A game folder, whose level replaces the built-in one
    #[arg(long, global = true, value_name = "DIR")]
    game: Option<PathBuf>,
    /// Print JSON, one object a line; the last is the report
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Play a match between a server and bots on loopback, over a bad network
    Demo(demo::Demo),
    /// Send bots to a server
    Bots(bots::Bots),
    /// Step a world offline, with no players
    Run(run::Run),
    /// Run each tick many times and in many ways, and name any field that differs
    Synctest(checks::SynctestFlags),
    /// Play seeded matches in a virtual network full of faults
    Netsim(checks::NetsimFlags),
    /// Check, describe or compare replays
    #[command(subcommand)]
    Replay(replay::ReplayCommand),
}

/// Runs the `tickseal-sim` command line for `game`.
pub fn main(game: GameBuilder) -> ExitCode {
    let cli = Cli::parse();
    shell::start_logs(tracing::Level::WARN, cli.json);
    shell::exit(dispatch(cli, game))
}

fn dispatch(cli: Cli, game: GameBuilder) -> Result<(), Failure> {
    let (output, folder) = (Output { json: cli.json }, cli.game.as_deref());
    let game = || shell::load_game(game, folder);
    match cli.command {
        Command::Demo(flags) => flags.run(&game()?, output),
        Command::Bots(flags) => flags.run(&game()?, output),
        Command::Run(flags) => flags.run(&game()?, output),
        Command::Synctest(flags) => flags.run(&game()?, output),
        Command::Netsim(flags) => flags.run(&game()?, folder, output),
        Command::Replay(command) => command.run(game, output),
    }
}
