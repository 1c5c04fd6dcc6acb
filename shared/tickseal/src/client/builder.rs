//! A client's settings.

use std::path::PathBuf;
use std::time::Duration;

use tickseal_netcode::session::{PeerSettings, Session};
use tickseal_netcode::transport::LinkTransport;
use tickseal_netcode::wire::mesh::Key;
use tickseal_netcode::wire::{Hello, Secret};
use tickseal_world::engine::GameRules;

use super::{Client, RecentTicks, Stopwatch};
use crate::files::Recorder;
use crate::watchdog::StartWatch;
use crate::{ClientError, Game, State, Value, Views, Watchdog};

const MAX_KEPT_SECONDS: u32 = 600;

/// Builds a [`Client`], of a server or in a mesh of peers.
#[must_use]
pub struct ClientBuilder {
    pub(super) game: Game,
    hello: Hello,
    secret: Option<[u8; 16]>,
    pub(super) settings: Option<Vec<u8>>,
    mistake: Option<String>,
    views: Views,
    replay: Option<PathBuf>,
    kept_seconds: u32,
    reports: Option<PathBuf>,
    pub(super) watchdog: Option<Watchdog>,
}

fn random_bytes() -> Result<[u8; 16], ClientError> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| {
        ClientError::Invalid(format!("the system gives no random numbers: {error}"))
    })?;
    Ok(bytes)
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
            settings: None,
            mistake: None,
            views,
            replay: None,
            kept_seconds: 0,
            reports: None,
            watchdog,
        }
    }

    /// The token that the game's backend minted. The player's name is then the token's.
    pub fn token(mut self, token: &str) -> Self {
        self.hello.token = Some(token.trim().into());
        self
    }

    /// Its own word on its join data. A server that asks for tokens believes only the token.
    pub fn join_data<J: State>(mut self, data: &J) -> Self {
        let bytes = self.game.join_data().bytes_of(data);
        self.hello.join_data = bytes.map_err(|problem| self.mistake = Some(problem)).ok();
        self
    }

    /// Like [`join_data`](Self::join_data), as plain data. A field that it leaves out has its default.
    pub fn join_data_value(mut self, data: &Value) -> Self {
        let bytes = self.game.join_data().bytes_from(data);
        self.hello.join_data = bytes.map_err(|problem| self.mistake = Some(problem)).ok();
        self
    }

    /// The room settings of a [mesh](Self::mesh), which every peer must give alike.
    pub fn mesh_settings<S: State>(self, settings: &S) -> Self {
        self.room_settings(settings)
    }

    /// The settings of a room that this player [hosts](Self::host_room), or of a mesh, where every peer
    /// must give them alike.
    pub fn room_settings<S: State>(mut self, settings: &S) -> Self {
        let bytes = self.game.room_settings().bytes_of(settings);
        self.settings = bytes.map_err(|problem| self.mistake = Some(problem)).ok();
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

    /// Writes the match's replay to `path`. A client that joins a dedicated server more than
    /// 30 s into the match cannot, and says so with a notice.
    pub fn record(mut self, path: impl Into<PathBuf>) -> Self {
        self.replay = Some(path.into());
        self.hello.from_start = true;
        self
    }

    /// Keeps the last `seconds` of the match, up to 600, for [instant replays](Client::instant_replay).
    /// Each second takes one copy of the world. By default it keeps none.
    pub fn keep_seconds(mut self, seconds: u32) -> Self {
        if seconds > MAX_KEPT_SECONDS {
            self.mistake =
                Some(format!("a client keeps at most {MAX_KEPT_SECONDS} seconds, not {seconds}"));
        }
        ClientBuilder { kept_seconds: seconds, ..self }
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

    fn choose_secret(&mut self) -> Result<(), ClientError> {
        self.hello.secret = Secret(self.secret.map_or_else(random_bytes, Ok)?);
        self.hello.session.0 = u128::from_le_bytes(random_bytes()?) as u64;
        Ok(())
    }

    /// `ask` sends the request, so it comes after every check.
    #[cfg(all(feature = "net", not(target_family = "wasm")))]
    pub(super) fn through_lobby(
        mut self,
        ask: impl FnOnce(&Hello) -> Result<tickseal_quic::LobbyTransport, ClientError>,
    ) -> Result<Client, ClientError> {
        if self.hello.token.is_some() {
            self.mistake = Some(
                "the lobby gives the token; a studio's own goes in `Lobby::account_token`".into(),
            );
        }
        self.mistake.take().map_or(Ok(()), |problem| Err(ClientError::Invalid(problem)))?;
        self.choose_secret()?;
        let choices = tickseal_netcode::session::MeshChoices {
            settings: self.settings.clone(),
            nonce: random_bytes()?,
        };
        let session =
            Session::through_lobby(&self.game, self.hello.clone(), choices, Duration::ZERO)?;
        let transport = ask(&self.hello)?;
        self.finish(session, transport)
    }

    fn finish(
        self,
        mut session: Session,
        transport: impl LinkTransport + Send + Sync + 'static,
    ) -> Result<Client, ClientError> {
        self.mistake.map_or(Ok(()), |problem| Err(ClientError::Invalid(problem)))?;
        session.set_watch(self.watchdog.map(Watchdog::start));
        let recorder = self.replay.map(Recorder::to_file).transpose();
        Ok(Client {
            session,
            transport: Box::new(transport),
            secret: self.hello.secret.0,
            now: Duration::ZERO,
            views: self.views,
            recorder: recorder.map_err(ClientError::Invalid)?.unwrap_or_default(),
            recent: RecentTicks::keeping(self.kept_seconds),
            checksums: None,
            stopwatch: Stopwatch::default(),
            reports: self.reports,
            notices: Vec::new(),
        })
    }
}

/// Makes a client over any transport.
#[easy_ext::ext(ConnectWith)]
impl ClientBuilder {
    /// Makes a client of the server that `transport` leads to.
    pub fn connect_with(
        mut self,
        transport: impl LinkTransport + Send + Sync + 'static,
    ) -> Result<Client, ClientError> {
        if self.settings.is_some() {
            return Err(ClientError::Invalid(
                "a room on a server gets its settings from whoever opens it there".into(),
            ));
        }
        self.choose_secret()?;
        let session = Session::client(&self.game, self.hello.clone(), Duration::ZERO)?;
        self.finish(session, transport)
    }

    /// Makes the peer that holds `key`. `roster` has each seat's key, and its address in words.
    pub fn mesh_with(
        self,
        key: Key,
        roster: Vec<(Key, String)>,
        transport: impl LinkTransport + Send + Sync + 'static,
    ) -> Result<Client, ClientError> {
        if self.hello.local_players != 1 || self.hello.token.is_some() {
            let problem = "a peer has exactly one player, and its key stands in for a token";
            return Err(ClientError::Invalid(problem.into()));
        }
        let settings = PeerSettings {
            room: self.hello.room.clone(),
            player: self.hello.player.clone(),
            join_data: self.hello.join_data.clone(),
            settings: self.settings.clone(),
            key,
            roster,
            nonce: random_bytes()?,
        };
        let session = Session::peer(&self.game, settings, Duration::ZERO)?;
        self.finish(session, transport)
    }
}
