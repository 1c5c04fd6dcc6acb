//! Matches that run elsewhere: in a server's room, or in one that a lobby finds.

use std::net::SocketAddr;
use std::time::Duration;

use tickseal::{Cause, Client, ClientError, Fingerprint, Lobby};
use tickseal_server::shell::{BAD_INPUT, Failure, NO_ROOM};

use super::Player;
use crate::inspector::{LastMatch, MatchSource};
use crate::output::Output;

pub(super) struct ServerRoom<'p> {
    pub player: Player<'p>,
    pub address: SocketAddr,
    pub fingerprint: Fingerprint,
    pub room: &'p str,
}

impl MatchSource for ServerRoom<'_> {
    fn join(&mut self, last: Option<LastMatch<'_>>) -> Result<Client, Failure> {
        let client = self.player.builder(self.room, last.map(|last| last.client))?;
        Ok(client.connect(self.address, self.fingerprint)?)
    }

    fn title(&self) -> String {
        format!("room {} on {}", self.room, self.address)
    }

    fn fingerprint_mut(&mut self) -> Option<&mut Fingerprint> {
        Some(&mut self.fingerprint)
    }
}

pub(super) struct LobbyRoom<'p> {
    player: Player<'p>,
    lobby: Lobby,
    /// That of the room which it has opened or was given.
    code: Option<String>,
    output: Output,
}

impl<'p> LobbyRoom<'p> {
    pub fn new(player: Player<'p>, url: &str, output: Output) -> Result<Self, Failure> {
        let flags = player.flags;
        if flags.spectate && flags.code.is_none() {
            return Err(Failure(
                BAD_INPUT,
                "--spectate needs the --code of a room to watch".into(),
            ));
        }
        let mut lobby = Lobby::new(url);
        if let Some(token) = &flags.lobby.account_token {
            lobby = lobby.account_token(token);
        }
        if flags.lobby.relay_only {
            lobby = lobby.relay_only();
        }
        Ok(LobbyRoom { player, lobby, code: flags.code.clone(), output })
    }

    /// A player who opened the room opens another with the next join.
    fn forget_room_if_gone(&mut self, error: &ClientError) {
        if let ClientError::MatchOver
        | ClientError::Dismissed { cause: Cause::RoomEnded | Cause::MatchOver, .. } = error
        {
            self.code.clone_from(&self.player.flags.code);
        }
    }

    /// Waits for the lobby's answer, so that a wrong code is said in the terminal before any page opens.
    fn ask_lobby(&mut self, last: Option<&Client>) -> Result<Client, Failure> {
        const FRAME: Duration = Duration::from_millis(5);
        let client = self.player.builder("play", last)?;
        let mut client = match &self.code {
            Some(code) => client.join_room(&self.lobby, code),
            None if self.player.flags.host => client.host_room(&self.lobby),
            None => client.open_room(&self.lobby),
        }?;
        let code = loop {
            std::thread::sleep(FRAME);
            if let Err(error) = client.advance(FRAME) {
                self.forget_room_if_gone(&error);
                return Err(Failure(NO_ROOM, error.to_string()));
            }
            if let Some(code) = client.code() {
                break code.to_owned();
            }
        };
        if self.code.replace(code.clone()).is_none() {
            let event = serde_json::json!({"event": "room", "code": code});
            self.output.report(&event, || format!("code  {code}"));
        }
        Ok(client)
    }
}

impl MatchSource for LobbyRoom<'_> {
    fn join(&mut self, last: Option<LastMatch<'_>>) -> Result<Client, Failure> {
        if let Some(ending) = last.and_then(|last| last.ending) {
            self.forget_room_if_gone(ending);
        }
        self.ask_lobby(last.map(|last| last.client))
    }

    fn title(&self) -> String {
        format!("room code {}", self.code.as_deref().unwrap_or_default())
    }
}
