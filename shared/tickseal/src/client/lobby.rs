//! The ways into a match through a lobby.

use std::fmt;
use std::sync::Arc;

use tickseal_netcode::relay::{MAX_MEMBERS, RoomPlan};
use tickseal_netcode::room::RoomSettings;
use tickseal_quic::{HostChoices, LobbyRequest, LobbySettings, LobbyTransport};

use super::{Client, ClientBuilder};
use crate::watchdog::StartWatch;
use crate::{ClientError, Game};

/// The lobby that `serve --lobby` opens, which finds rooms for players by a code or by a quick match.
///
/// No call that takes a lobby waits for it. Each gives a [`Client`] at once, whose
/// [`advance`](Client::advance) then gets it into the room, or gives the lobby's reason as an error.
#[derive(Clone)]
#[must_use]
pub struct Lobby(LobbySettings);

impl Lobby {
    /// The lobby at `url`, such as `https://play.example.com`.
    pub fn new(url: &str) -> Self {
        Lobby(LobbySettings { url: url.into(), ..LobbySettings::default() })
    }

    /// The token that the studio's own accounts have signed for this player, for a lobby that asks for one.
    pub fn account_token(self, token: &str) -> Self {
        Lobby(LobbySettings { account_token: Some(token.into()), ..self.0 })
    }

    /// Tries no direct path to other players, so that none of them learns this one's address.
    pub fn relay_only(self) -> Self {
        Lobby(LobbySettings { relay_only: true, ..self.0 })
    }
}

impl fmt::Debug for Lobby {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lobby").field("url", &self.0.url).finish_non_exhaustive()
    }
}

impl Client {
    /// Starts on a client of `game` whose room a [`Lobby`] will find. If another player in that room has
    /// the name `player`, this one gets a number after it.
    pub fn for_lobby(game: &Game, player: &str) -> ClientBuilder {
        ClientBuilder::new(game, "", player)
    }

    /// The code by which friends can join, once the lobby has answered.
    pub fn code(&self) -> Option<&str> {
        self.session.code()
    }

    /// Whether this machine runs the room, which it has [opened](ClientBuilder::host_room) or has taken over.
    pub fn is_host(&self) -> bool {
        self.session.is_host()
    }
}

impl ClientBuilder {
    /// Opens a room on the lobby's server, and joins it. [`Client::code`] then gives its code.
    pub fn open_room(self, lobby: &Lobby) -> Result<Client, ClientError> {
        self.apply(lobby, &LobbyRequest::Open(None))
    }

    /// Joins the room with this code, whether a server, a host or a mesh runs it. Letter case, spaces
    /// and dashes do not matter.
    pub fn join_room(self, lobby: &Lobby, code: &str) -> Result<Client, ClientError> {
        self.apply(lobby, &LobbyRequest::Join { code: code.into() })
    }

    /// Joins the room on the lobby's server that is filling with this many `players` for this `mode`,
    /// or opens one. The mode is any text of up to 64 bytes.
    pub fn quick_match(
        self,
        lobby: &Lobby,
        mode: &str,
        players: u8,
    ) -> Result<Client, ClientError> {
        self.apply(lobby, &LobbyRequest::QuickMatch { mode: mode.into(), players: Some(players) })
    }

    /// Opens a room that runs on this machine, with as many seats as the game has, up to 32. The lobby
    /// needs a relay. When this player quits or vanishes, a guest takes over.
    pub fn host_room(self, lobby: &Lobby) -> Result<Client, ClientError> {
        let seats = self.game.seats().min(MAX_MEMBERS as u8);
        self.apply(lobby, &LobbyRequest::Open(Some(RoomPlan::Hosted { seats })))
    }

    /// Opens a mesh of 2 to 8 `peers`, this one among them. The lobby needs a relay. The match begins
    /// when the others have [joined](Self::join_room), however long that takes.
    pub fn open_mesh(self, lobby: &Lobby, peers: u8) -> Result<Client, ClientError> {
        self.apply(lobby, &LobbyRequest::Open(Some(RoomPlan::Mesh { peers })))
    }

    fn apply(self, lobby: &Lobby, request: &LobbyRequest) -> Result<Client, ClientError> {
        let mut choices = HostChoices { settings: self.settings.clone(), ..HostChoices::default() };
        if let LobbyRequest::Open(Some(RoomPlan::Hosted { seats })) = *request {
            choices.limits = RoomSettings { seats: seats.into(), ..RoomSettings::default() };
        }
        if let Some(watchdog) = self.watchdog {
            choices.start_watch = Some(Arc::new(move || watchdog.start()));
        }
        if self.settings.is_some()
            && matches!(request, LobbyRequest::Open(None) | LobbyRequest::QuickMatch { .. })
        {
            let problem = "a room that a lobby opens on a server has the game's default settings";
            return Err(ClientError::Invalid(problem.into()));
        }
        let game = self.game.clone();
        self.through_lobby(|hello| {
            LobbyTransport::new(lobby.0.clone(), request, &game, hello, choices)
        })
    }
}
