//! The `tickseal-sim` command line.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tickseal::GameBuilder;
use tickseal_server::shell::{self, Failure};

use crate::commands::{bots, checks, demo, host, inspect, new, peer, play, replay, run, web};
use crate::output::Output;

/// Bots, determinism checks and replays for a Tickseal game.
#[derive(Parser)]
#[command(name = "tickseal-sim", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// A game folder, whose levels and scripts replace the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    game: Option<PathBuf>,
    /// Print JSON, one object a line; the last is the report
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Write a small game to start from, in Rust or in scripts
    New(new::New),
    /// Play a match between a server and bots on loopback, over a bad network
    Demo(demo::Demo),
    /// Take a seat, in a web page: in a local match with bots, or on a server
    Play(play::PlayFlags),
    /// Study a replay or a desync report, in a web page
    Inspect(inspect::Inspect),
    /// Send bots to a server, or to a room that a lobby finds
    Bots(bots::Bots),
    /// Make a key for a peer, and print its fingerprint
    Identity(peer::Identity),
    /// Play as one peer of a mesh, with no server
    Peer(peer::Peer),
    /// Run a server, and play in it without a socket
    Host(Box<host::Host>),
    /// Step a world offline, with no players
    Run(run::Run),
    /// Run each tick many times and in many ways, and name any field that differs
    Synctest(checks::SynctestFlags),
    /// Play seeded matches in a virtual network full of faults
    Netsim(checks::NetsimFlags),
    /// Check, describe or compare replays
    #[command(subcommand)]
    Replay(replay::ReplayCommand),
    /// Build a web client of the game, for `serve --web`
    Web(web::Web),
}

/// Runs the `tickseal-sim` command line for `game`.
pub fn main(game: GameBuilder) -> ExitCode {
    main_with_args(game, std::env::args_os())
}

/// Like [`main`], with these arguments in place of the process's own, so that it can be a subcommand of
/// a game's binary. The first is the program's name, as the help shows it.
///
/// `synctest` starts the binary again with the process's own arguments, which must lead to this call again.
pub fn main_with_args(
    game: GameBuilder,
    args: impl IntoIterator<Item: Into<OsString>>,
) -> ExitCode {
    shell::run(args, |cli: Cli| {
        // A host's settings say how much it logs.
        if !matches!(cli.command, Command::Host(_)) {
            shell::start_logs(tracing::Level::WARN, cli.json);
        }
        dispatch(cli, game)
    })
}

fn dispatch(cli: Cli, builder: GameBuilder) -> Result<(), Failure> {
    let (output, folder) = (Output { json: cli.json }, cli.game.as_deref());
    let game = |builder| {
        warn_of_unused_folder(folder);
        shell::load_game(builder, folder)
    };
    match cli.command {
        Command::New(flags) => flags.run(output),
        Command::Demo(flags) => flags.run(&game(builder)?, output),
        Command::Play(flags) => flags.run(&game(builder)?, folder, output),
        Command::Inspect(flags) => flags.run(|| game(builder), output),
        Command::Bots(flags) => flags.run(&game(builder)?, output),
        Command::Identity(flags) => flags.run(output),
        Command::Peer(flags) => flags.run(&game(builder)?, output),
        Command::Host(flags) => flags.run(builder, output),
        Command::Run(flags) => flags.run(&game(builder)?, output),
        Command::Synctest(flags) => flags.run(&game(builder)?, output),
        Command::Netsim(flags) => flags.run(&game(builder)?, folder, output),
        Command::Web(flags) => flags.run(builder, folder, output),
        Command::Replay(command) => command.run(|| game(builder), output),
    }
}

/// Someone who forgets `--game` in their game's folder would take the arena's pass for their own.
fn warn_of_unused_folder(folder: Option<&Path>) {
    if folder.is_none() && web::is_stock_binary() && Path::new("game.toml").is_file() {
        tracing::warn!("this runs the built-in arena; add `--game .` for the game in this folder");
    }
}
