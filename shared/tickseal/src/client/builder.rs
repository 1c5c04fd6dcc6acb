//! A client's settings, and the ways into a match.

use std::net::{SocketAddr, UdpSocket};
use std::path::PathBuf;
use std::time::Duration;

use tickseal_netcode::Core;
use tickseal_netcode::client::ClientCore;
use tickseal_netcode::mesh::{PeerCore, PeerSettings};
use tickseal_netcode::wire::{Hello, Secret};
use tickseal_quic::{Address, Carrier, Connector, Route};

use super::{Audience, Client, GatheredInput};
use crate::files::Recorder;
use crate::{ClientError, Fingerprint, Game, PeerKey, State, Transport, Views, Watchdog};

/// Builds a [`Client`], of a server or in a mesh of peers.
#[must_use]
pub struct ClientBuilder {
    game: Game,
    hello: Hello,
    secret: Option<[u8; 16]>,
    settings: Option<Vec<u8>>,
    mistake: Option<String>,
    views: Views,
    replay: Option<PathBuf>,
    reports: Option<PathBuf>,
    watchdog: Option<Watchdog>,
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

    #[doc(hidden)]
    pub fn join_data_bytes(mut self, bytes: Option<Vec<u8>>) -> Self {
        self.hello.join_data = bytes;
        self
    }

    /// The room settings of a [mesh](Self::mesh), which every peer must give alike.
    pub fn mesh_settings<S: State>(mut self, settings: &S) -> Self {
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
        self,
        server: SocketAddr,
        fingerprint: Fingerprint,
    ) -> Result<Client, ClientError> {
        self.connect_by(Route::to_server(None, Address::Udp(server), fingerprint)?)
    }

    /// Like [`connect`](Self::connect), over the game's own transport.
    pub fn connect_over(
        self,
        transport: &Transport,
        server: u64,
        fingerprint: Fingerprint,
    ) -> Result<Client, ClientError> {
        let carrier = Some(Carrier::Own(transport.clone()));
        self.connect_by(Route::to_server(carrier, Address::Own(server), fingerprint)?)
    }

    #[doc(hidden)]
    pub fn connect_by(mut self, route: Route) -> Result<Client, ClientError> {
        if self.settings.is_some() {
            return Err(ClientError::Invalid(
                "a room on a server gets its settings from whoever opens it there".into(),
            ));
        }
        self.hello.secret = Secret(self.secret.map_or_else(random_bytes, Ok)?);
        self.hello.session.0 = u128::from_le_bytes(random_bytes()?) as u64;
        let core = ClientCore::new(&self.game, self.hello.clone(), Duration::ZERO)?;
        self.finish(Core::Client(core.into()), route)
    }

    /// Makes a peer of a mesh, which needs no server.
    ///
    /// `roster` has 2 to 8 peers, this one among them, and a peer's seat is its place there. All must
    /// give the same keys in the same order. The match begins when all have come, within 60 s.
    pub fn mesh(
        self,
        key: &PeerKey,
        socket: UdpSocket,
        roster: &[(Fingerprint, SocketAddr)],
    ) -> Result<Client, ClientError> {
        let roster = roster.iter().map(|&(key, address)| (key, Address::Udp(address)));
        self.mesh_by(key, Carrier::Udp(socket), roster.collect())
    }

    /// Like [`mesh`](Self::mesh), over the game's own transport.
    pub fn mesh_over(
        self,
        key: &PeerKey,
        transport: &Transport,
        roster: &[(Fingerprint, u64)],
    ) -> Result<Client, ClientError> {
        let roster = roster.iter().map(|&(key, address)| (key, Address::Own(address)));
        self.mesh_by(key, Carrier::Own(transport.clone()), roster.collect())
    }

    fn mesh_by(
        self,
        key: &PeerKey,
        carrier: Carrier,
        roster: Vec<(Fingerprint, Address)>,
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
            key: key.fingerprint().key(),
            roster: roster.iter().map(|(key, address)| (key.key(), address.to_string())).collect(),
            nonce: random_bytes()?,
        };
        let core = PeerCore::new(&self.game, settings, Duration::ZERO)?;

        self.finish(Core::Peer(core.into()), Route::to_peers(carrier, key, roster)?)
    }

    fn finish(self, mut core: Core, route: Route) -> Result<Client, ClientError> {
        self.mistake.map_or(Ok(()), |problem| Err(ClientError::Invalid(problem)))?;
        core.set_watch(self.watchdog.map(Watchdog::start));
        let neutral = self.game.input().neutral();
        let recorder = self.replay.map(Recorder::to_file).transpose();
        let recorder = recorder.map_err(ClientError::Invalid)?.unwrap_or_default();
        Ok(Client {
            core,
            connector: Connector::new(route)?,
            now: Duration::ZERO,
            inputs: (0..self.hello.local_players).map(|_| GatheredInput::new(neutral)).collect(),
            audience: Audience { views: self.views, recorder, started: std::time::Instant::now() },
            secret: self.hello.secret.0,
            reports: self.reports,
            notices: Vec::new(),
        })
    }
}
