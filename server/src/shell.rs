//! What both command lines share: exit codes, logs, output, and loading the game.

use std::ffi::OsString;
use std::io::{IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use tickseal::engine::StartWatch;
use tickseal::{FileError, Game, GameBuilder, GameFolder, Watchdog};
use tickseal_world::engine::BuildWatched;

pub use crate::http::Port;

pub use crate::builder::WatchFolder;
pub use crate::cli::{HostFlags, Serve};
pub use crate::server::EmbeddedServer;

/// The exit code of a check that failed.
pub const CHECK_FAILED: u8 = 1;
/// The exit code of bad usage, a bad file or a busy port.
pub const BAD_INPUT: u8 = 2;
/// The exit code of a client that could not connect, was refused, or lost its room.
pub const NO_ROOM: u8 = 3;

/// Why a command fails. Any error converts to one, as bad input.
#[derive(Debug)]
pub struct Failure(pub u8, pub String);

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Failure(BAD_INPUT, format!("{:#}", error.into()))
    }
}

/// Parses the arguments and runs the command. Says why it failed, if it did, and gives its exit code.
pub fn run<C: clap::Parser>(
    args: impl IntoIterator<Item: Into<OsString>>,
    command: impl FnOnce(C) -> Result<(), Failure>,
) -> ExitCode {
    match C::try_parse_from(args.into_iter().map(Into::into)).map(command) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(Failure(code, message))) => {
            writeln!(std::io::stderr(), "error: {message}").ok();
            ExitCode::from(code)
        }
        // The help and the version come this way too.
        Err(usage) => {
            usage.print().ok();
            ExitCode::from(usage.exit_code() as u8)
        }
    }
}

/// Prints a line. Unlike `println!`, it does not panic when the reader has gone.
pub fn say(line: impl std::fmt::Display) {
    writeln!(std::io::stdout(), "{line}").ok();
}

/// Sends logs to standard error, unless the game has set up its own.
pub fn start_logs(level: tracing::Level, as_json: bool) {
    let logs = tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_max_level(level)
        .with_target(false);
    let logs = logs.log_internal_errors(false);
    if as_json { logs.json().flatten_event(true).try_init() } else { logs.try_init() }.ok();
}

/// Whether a person is watching standard error.
pub fn is_attended() -> bool {
    std::io::stderr().is_terminal()
}

/// Builds the game, with the level of `folder` if one is given.
pub fn load_game(mut game: GameBuilder, folder: Option<&Path>) -> Result<Game, Failure> {
    if let Some(folder) = folder {
        game = game.folder(folder)?;
    }
    let game = game.build_watched(Some(Watchdog::default().start()))?;
    log_warnings(&game, &[]);
    Ok(game)
}

/// Logs those of the game's warnings that are not `known` already.
pub fn log_warnings(game: &Game, known: &[FileError]) {
    for warning in game.warnings().iter().filter(|warning| !known.contains(warning)) {
        tracing::warn!("{warning}");
    }
}

/// Random bytes from the system.
pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system gives random numbers");
    bytes
}

/// Why a port could not be opened.
pub fn bind_error(
    port: &str,
    address: std::net::SocketAddr,
    error: &std::io::Error,
) -> anyhow::Error {
    match error.kind() {
        std::io::ErrorKind::AddrInUse => {
            anyhow::anyhow!("the {port} port is busy: {address} is already in use")
        }
        _ => anyhow::anyhow!("cannot open the {port} port on {address}: {error}"),
    }
}

/// Hears each request to stop, which from now on no longer ends the process. It needs a tokio runtime.
///
/// On Unix those are SIGTERM and Ctrl-C. On Windows they are Ctrl-C, Ctrl-Break, the closing of the
/// console and a shutdown. After the last two, Windows ends the process within seconds anyway.
pub fn on_stop_signal(hear: impl Fn() + Clone + Send + 'static) -> std::io::Result<()> {
    macro_rules! listen {
        ($($signal:expr),*) => {$({
            let (mut signal, hear) = ($signal?, hear.clone());
            tokio::spawn(async move {
                while signal.recv().await.is_some() {
                    hear();
                }
            });
        })*};
    }
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        listen!(signal(SignalKind::terminate()), signal(SignalKind::interrupt()));
    }
    #[cfg(windows)]
    {
        use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
        listen!(ctrl_c(), ctrl_break(), ctrl_close(), ctrl_shutdown());
    }
    Ok(())
}
