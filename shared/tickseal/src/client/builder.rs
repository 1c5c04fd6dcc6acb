//! A client's settings.

use std::fs::File;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use tickseal_netcode::client::ClientCore;
use tickseal_netcode::wire::{Hello, Secret};
use tickseal_quic::Connector;

use super::{Audience, Client, GatheredInput, Recorder};
use crate::{ClientError, Fingerprint, Game, Views, Watchdog};

/// Builds a [`Client`].
#[must_use]
pub struct ClientBuilder {
    game: Game,
    hello: Hello,
    secret: Option<[u8; 16]>,
    views: Views,
    replay: Option<PathBuf>,
    reports: Option<PathBuf>,
    watchdog: Option<Watchdog>,
}

impl ClientBuilder {
    pub(super) fn new(game: &Game, room: &str, player: &str) -> Self {
        let hello = Hello {
            room: room.into(),
            player: player.into(),
            local_players: 1,
            ..Hello::default()
        };
        let (views, watchdog) = (Views::new(), Some(Watchdog::default()));
        ClientBuilder {
            game: game.clone(),
            hello,
            secret: None,
            views,
            replay: None,
            reports: None,
            watchdog,
        }
    }

    /// The token that the game's backend minted. The player's name is then the token's.
    pub fn token(mut self, token: &str) -> Self {
        self.hello.token = Some(token.trim().into());
        self
    }

    /// How many players share this client, from the default of 1 to 8. Each takes a seat.
    pub fn local_players(mut self, count: u8) -> Self {
        self.hello.local_players = count;
        self
    }

    /// Watches, and takes no seat.
    pub fn spectate(self) -> Self {
        self.local_players(0)
    }

    /// The [secret](Client::resume_secret) of an earlier client, whose seat this one takes over.
    pub fn resume_secret(mut self, secret: [u8; 16]) -> Self {
        self.secret = Some(secret);
        self
    }

    /// The views that it keeps up to date.
    pub fn views(mut self, views: Views) -> Self {
        self.views = views;
        self
    }

    /// Writes the match's replay to `path`. A client that joins more than 30 s into the match
    /// cannot, and says so with a notice.
    pub fn record(mut self, path: impl Into<PathBuf>) -> Self {
        self.replay = Some(path.into());
        self.hello.from_start = true;
        self
    }

    /// Writes each desync report into `folder`, as JSON. The app gets it as a notice either way.
    pub fn desync_reports(mut self, folder: impl Into<PathBuf>) -> Self {
        self.reports = Some(folder.into());
        self
    }

    /// Its watchdog, or `None` for a client that may hang but never ends the process.
    pub fn watchdog(mut self, watchdog: Option<Watchdog>) -> Self {
        self.watchdog = watchdog;
        self
    }

    /// Makes the client, which dials `server` on its first [`advance`](Client::advance).
    pub fn connect(
        mut self,
        server: SocketAddr,
        fingerprint: Fingerprint,
    ) -> Result<Client, ClientError> {
        let mut random = [[0; 16]; 2];
        getrandom::fill(random.as_flattened_mut()).map_err(|error| {
            ClientError::Invalid(format!("the system gives no random numbers: {error}"))
        })?;
        self.hello.secret = Secret(self.secret.unwrap_or(random[0]));
        self.hello.session.0 = u128::from_le_bytes(random[1]) as u64;
        let neutral = self.game.input().neutral();
        let inputs = (0..self.hello.local_players).map(|_| GatheredInput::new(neutral)).collect();
        let mut core = ClientCore::new(&self.game, self.hello, Duration::ZERO)?;
        core.watch = self.watchdog.map(Watchdog::start);
        let create = |path| {
            File::create(&path)
                .map_err(|e| ClientError::Invalid(format!("cannot create {path:?}: {e}")))
        };
        let audience = Audience {
            views: self.views,
            recorder: Recorder::new(self.replay.map(create).transpose()?),
        };
        Ok(Client {
            core,
            connector: Connector::new(server, fingerprint)?,
            now: Duration::ZERO,
            inputs,
            audience,
            reports: self.reports,
            notices: Vec::new(),
        })
    }
}
