//! The settings of a server that runs inside another program.

use std::path::PathBuf;

use tickseal::{Game, Transport};

use crate::config::Config;
use crate::{Outbox, Server};

/// Why a server could not start, or could not open a room.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ServerError(pub(crate) String);

/// What a program chooses for its server beside the config.
#[derive(Default)]
pub(crate) struct Embedding {
    pub outbox: Option<Box<dyn Outbox>>,
    pub transport: Option<Transport>,
    pub has_no_admin_port: bool,
    pub hears_signals: bool,
    pub is_for_host: bool,
}

/// Builds a [`Server`].
#[must_use]
pub struct ServerBuilder {
    game: Game,
    config: anyhow::Result<Config>,
    data: Option<PathBuf>,
    watched: Option<PathBuf>,
    embedding: Embedding,
}

impl ServerBuilder {
    pub(crate) fn new(game: &Game) -> Self {
        let (config, embedding) = (Ok(Config::default()), Embedding::default());
        ServerBuilder { game: game.clone(), config, data: None, watched: None, embedding }
            .config("")
    }

    /// Any settings, as the text of a config file. Unless it says otherwise, both ports are free
    /// ones on loopback.
    pub fn config(mut self, toml: &str) -> Self {
        self.config = Config::parse(toml).map(|mut config| {
            let given = toml.parse::<toml::Table>().unwrap_or_default();
            for (key, address) in [("listen", &mut config.listen), ("admin", &mut config.admin)] {
                if !given.contains_key(key) {
                    address.set_port(0);
                }
            }
            config
        });
        self
    }

    /// Where the certificate, running rooms, replays and the outbox are kept. Without it, they go
    /// in a temporary folder that is deleted with the server.
    pub fn data(mut self, folder: impl Into<PathBuf>) -> Self {
        self.data = Some(folder.into());
        self
    }

    /// What gets the events that the game lists for its outbox.
    pub fn outbox(mut self, outbox: impl Outbox) -> Self {
        self.embedding.outbox = Some(Box::new(outbox));
        self
    }

    /// Serves players over the game's own transport, and opens no UDP port. Unless the config
    /// asks for tokens, anyone who can reach the transport may join.
    pub fn transport(mut self, transport: &Transport) -> Self {
        self.embedding.transport = Some(transport.clone());
        self
    }

    /// Opens no admin port, as suits a server on a player's machine.
    pub fn without_admin_port(mut self) -> Self {
        self.embedding.has_no_admin_port = true;
        self
    }

    /// Binds the ports, recovers the rooms in the data folder, and serves on threads of its own.
    pub fn start(self) -> Result<Server, ServerError> {
        let started = self.config.and_then(|mut config| {
            config.data = self.data.or(config.data);
            config.watch |= self.watched.is_some();
            config.game = self.watched.or(config.game);
            Server::start(self.game, config, self.embedding)
        });
        started.map_err(|error| ServerError(format!("{error:#}")))
    }
}

/// The settings `game` and `watch`, for a path that a config's text may not be able to hold.
#[easy_ext::ext(WatchFolder)]
impl ServerBuilder {
    /// Reloads the scripts of this game folder when they are saved.
    pub fn watch(mut self, folder: &std::path::Path) -> Self {
        self.watched = Some(folder.into());
        self
    }
}
