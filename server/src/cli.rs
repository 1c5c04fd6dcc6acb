//! The `tickseal-server` command line.

use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use clap::Parser;
use tickseal::{Game, GameBuilder, Value};
use tickseal_netcode::room::RoomSettings;
use tickseal_netcode::wire::Hello;
use tickseal_world::engine::BuilderSources;

use crate::builder::Embedding;
use crate::config::{Config, LobbyOverrides, Overrides};
use crate::secrets::read_secret;
use crate::server::EmbeddedServer;
use crate::shell::{self, Failure};
use crate::{Outbox, Server, Token};

/// A deterministic rollback game server.
#[derive(Parser)]
#[command(name = "tickseal-server", version)]
enum Command {
    /// Run rooms until SIGTERM.
    Serve {
        #[command(flatten)]
        flags: Box<Serve>,
        #[command(flatten)]
        lobby: Box<LobbyOverrides>,
    },
    /// Print a token that lets one player into one room.
    Token(Mint),
}

#[derive(clap::Args)]
#[allow(missing_docs)] // A doc comment here would become the help of the command.
pub struct Serve {
    /// A TOML file of these settings, with `_` for `-`. The environment and flags override it.
    #[arg(long, value_name = "FILE", env = "TICKSEAL_CONFIG")]
    config: Option<PathBuf>,
    /// Print the `listening` event, and write logs, as JSON.
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    overrides: Overrides,
}

#[derive(clap::Args)]
struct Mint {
    /// The secret that the server also has.
    #[arg(long, value_name = "FILE", env = "TICKSEAL_SECRET_FILE")]
    secret_file: PathBuf,
    /// The room's name.
    #[arg(long)]
    room: String,
    /// The player's name.
    #[arg(long, value_name = "NAME")]
    player: String,
    /// Let the player watch, and not take a seat.
    #[arg(long)]
    spectator: bool,
    /// How many seats the player's client may take.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=8), conflicts_with = "spectator")]
    seats: u8,
    /// How long the token is good for.
    #[arg(long, value_name = "SECONDS", default_value_t = 3600)]
    ttl: u64,
    /// The player's join data, such as a team or a loadout.
    #[arg(long, value_name = "JSON")]
    join_data: Option<String>,
    /// Make it good for this match alone, and not for a later one in a room of the same name.
    #[arg(long, value_name = "ID")]
    match_id: Option<String>,
    /// The audience, for a server that has --token-audience.
    #[arg(long, value_name = "TEXT", env = "TICKSEAL_TOKEN_AUDIENCE")]
    audience: Option<String>,
}

/// Runs the `tickseal-server` command line for `game`.
pub fn main(game: GameBuilder) -> ExitCode {
    main_with_args(game, std::env::args_os())
}

/// Like [`main`], with these arguments in place of the process's own, so that it can be a subcommand of
/// a game's binary. The first is the program's name, as the help shows it.
///
/// ```no_run
/// # fn game() -> tickseal::GameBuilder { tickseal::Game::builder("my game") }
/// # fn play() -> std::process::ExitCode { unimplemented!() }
/// fn main() -> std::process::ExitCode {
///     match std::env::args().nth(1).as_deref() {
///         // `mygame server serve --listen …`
///         Some("server") => tickseal_server::main_with_args(game(), std::env::args_os().skip(1)),
///         _ => play(),
///     }
/// }
/// ```
pub fn main_with_args(
    game: GameBuilder,
    args: impl IntoIterator<Item: Into<OsString>>,
) -> ExitCode {
    run(game, None, args)
}

/// Like [`main`], with the game's own outbox in place of a webhook.
pub fn main_with_outbox(game: GameBuilder, outbox: impl Outbox) -> ExitCode {
    main_with_outbox_and_args(game, outbox, std::env::args_os())
}

/// Both [`main_with_outbox`] and [`main_with_args`].
pub fn main_with_outbox_and_args(
    game: GameBuilder,
    outbox: impl Outbox,
    args: impl IntoIterator<Item: Into<OsString>>,
) -> ExitCode {
    run(game, Some(Box::new(outbox)), args)
}

fn run(
    game: GameBuilder,
    outbox: Option<Box<dyn Outbox>>,
    args: impl IntoIterator<Item: Into<OsString>>,
) -> ExitCode {
    shell::run(args, |command| match command {
        Command::Serve { flags, lobby } => serve(*flags, *lobby, game, outbox),
        Command::Token(arguments) => mint(arguments, game),
    })
}

fn mint(arguments: Mint, game: GameBuilder) -> Result<(), Failure> {
    let Mint { secret_file, room, player, spectator, seats, ttl, join_data, match_id, audience } =
        arguments;
    shell::start_logs(tracing::Level::WARN, false);
    let mut token = Token::new(&room, &player).seats(if spectator { 0 } else { seats });
    if let Some(json) = join_data {
        let data: Value = serde_json::from_str(&json).context("--join-data is not JSON")?;
        game.check_join_data(&data).map_err(anyhow::Error::msg)?;
        token = token.join_data(&data);
    }
    if let Some(match_id) = match_id {
        token = token.match_id(&match_id);
    }
    if let Some(audience) = audience {
        token = token.audience(&audience);
    }
    Hello { room, player, ..Hello::default() }.check_limits().map_err(anyhow::Error::msg)?;
    shell::say(token.ttl(Duration::from_secs(ttl)).sign(&read_secret(&secret_file)?));
    Ok(())
}

fn serve(
    arguments: Serve,
    lobby: LobbyOverrides,
    game: GameBuilder,
    outbox: Option<Box<dyn Outbox>>,
) -> Result<(), Failure> {
    #[cfg(unix)]
    allow_more_open_files();
    let as_json = arguments.json;
    let (_, server) = arguments.start(
        lobby,
        game,
        Embedding { outbox, hears_signals: true, ..Embedding::default() },
    )?;
    server.announce(as_json);
    server.wait();
    Ok(())
}

/// Rooms and the lobby's downloads can take more files than the 1,024, or on macOS 256, that a shell allows by default.
#[cfg(unix)]
fn allow_more_open_files() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    const MOST_ON_MACOS: u64 = 10_240;
    let limit = getrlimit(Resource::Nofile);
    let wanted = limit.maximum.unwrap_or(u64::MAX).min(MOST_ON_MACOS);
    if limit.current.is_some_and(|current| current < wanted) {
        setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), ..limit }).ok();
    }
}

impl Serve {
    /// Starts a server that lasts until it is dropped.
    pub fn start_for_host(self, game: GameBuilder) -> Result<(Game, Server), Failure> {
        self.start(
            LobbyOverrides::default(),
            game,
            Embedding { is_for_host: true, ..Embedding::default() },
        )
    }

    /// Reads the flags of a host whose room a lobby opens. Any guest may take that room over, so it has no server.
    pub fn read_for_lobby(self, game: GameBuilder) -> Result<(Game, HostFlags), Failure> {
        let (as_json, has_listen) = (self.json, self.overrides.has_listen());
        let mut config = self.into_config()?;
        let needs_a_server = [
            ("--secret-file", config.secret_file.is_some()),
            ("--cert-file", config.cert_file.is_some()),
            ("--webhook-url", config.webhook_url.is_some()),
            ("--watch", config.watch),
            ("--agones", config.agones),
            ("--keep-rooms", config.keep_rooms),
        ];
        if let Some((flag, _)) = needs_a_server.iter().find(|(_, is_given)| *is_given) {
            let problem =
                format!("{flag} does not go with --lobby, since any guest may take the room over");
            return Err(Failure(shell::BAD_INPUT, problem));
        }
        // The lobby says who may join.
        config.open = true;
        config.check()?;
        let listen = Some(config.listen).filter(|&at| has_listen || at != Config::default().listen);
        let flags = HostFlags { limits: config.room_settings(), listen, data: config.data.clone() };
        let game = start_game(&config, game, as_json)?;
        if config.admin != Config::default().admin || config.admin_secret_file.is_some() {
            tracing::warn!(
                "with --lobby a host has no admin port, since any guest may take the room over"
            );
        }
        Ok((game, flags))
    }

    fn into_config(self) -> anyhow::Result<Config> {
        let mut config = self.config.as_deref().map(Config::load).transpose()?.unwrap_or_default();
        self.overrides.apply_to(&mut config);
        Ok(config)
    }

    fn start(
        self,
        lobby: LobbyOverrides,
        game: GameBuilder,
        embedding: Embedding,
    ) -> Result<(Game, Server), Failure> {
        let as_json = self.json;
        let mut config = self.into_config()?;
        lobby.apply_to(&mut config);
        if embedding.is_for_host && config.lobby.is_some() {
            return Err(
                anyhow::anyhow!("a host runs no lobby, so its config takes no `lobby`").into()
            );
        }
        if embedding.is_for_host && config.keep_rooms {
            return Err(anyhow::anyhow!(
                "a host's match ends with its host, so it takes no --keep-rooms"
            )
            .into());
        }
        let game = start_game(&config, game, as_json)?;
        if config.data.is_none() {
            tracing::warn!(
                "without --data, the certificate, rooms and replays are lost when the server stops"
            );
        }
        Ok((game.clone(), Server::start(game, config, embedding)?))
    }
}

/// What `serve`'s flags mean to a host whose room a lobby opens.
#[allow(missing_docs)]
pub struct HostFlags {
    pub limits: RoomSettings,
    pub listen: Option<SocketAddr>,
    pub data: Option<PathBuf>,
}

/// Starts the logs, and loads the game.
fn start_game(config: &Config, game: GameBuilder, as_json: bool) -> Result<Game, Failure> {
    let level = config.log.parse();
    let level =
        level.map_err(|_| anyhow::anyhow!("`log` must be error, warn, info, debug or trace"))?;
    shell::start_logs(level, as_json);
    shell::load_game(game, config.game.as_deref())
}
