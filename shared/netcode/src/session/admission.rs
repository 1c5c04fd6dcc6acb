//! A session whose room a lobby finds: it waits, and then becomes a client, a guest or a peer.

use std::ops::RangeInclusive;
use std::time::Duration;

use tickseal_world::Game;

use super::{Admission, Authority, ClientError, LobbyLink, PeerSettings, Role, Session};
use crate::wire::Hello;

/// What a session needs beside its greeting, should its room turn out to be a mesh.
pub struct MeshChoices {
    /// The room's settings, which every peer must give alike.
    pub settings: Option<Vec<u8>>,
    /// Its random share of the match's seed.
    pub nonce: [u8; 16],
}

#[derive(Default)]
pub(super) struct LobbyState {
    /// Until the lobby has answered: its join data, and what else a peer needs.
    waiting: Option<(Option<Vec<u8>>, MeshChoices)>,
    code: Option<String>,
    pub is_relayed: bool,
    /// What the app has set, for the peer that it may become.
    pub input_delay: Option<RangeInclusive<u8>>,
    pub frame_budget: Option<Duration>,
}

impl Session {
    /// A session for a transport that has a [`LobbyLink`], which names its room and its player.
    pub fn through_lobby(
        game: &Game,
        hello: Hello,
        choices: MeshChoices,
        now: Duration,
    ) -> Result<Self, ClientError> {
        let waiting = Some((hello.join_data.clone(), choices));
        let mut session = Session::client(game, Hello { room: "lobby".into(), ..hello }, now)?;
        session.lobby.waiting = waiting;
        Ok(session)
    }

    /// Its room's code, once a lobby has given it.
    pub fn code(&self) -> Option<&str> {
        self.lobby.code.as_deref()
    }

    /// Whether it runs its room, which it has opened through a lobby or has taken over.
    pub fn is_host(&self) -> bool {
        matches!(&self.role, Role::Client(client) if client.is_host())
    }

    pub(super) fn is_waiting_for_lobby(&self) -> bool {
        self.lobby.waiting.is_some()
    }

    pub(super) fn ask_lobby(&mut self, lobby: &mut dyn LobbyLink) {
        if self.failure().is_some() {
            return;
        }
        self.lobby.is_relayed = lobby.is_relayed();
        if !self.is_waiting_for_lobby() {
            return;
        }
        let answer = lobby.take_admission();
        self.lobby.code = lobby.code().map(String::from);
        if let Some(Err(error)) = answer.map(|answer| self.enter(answer?))
            && let Role::Client(client) = &mut self.role
        {
            client.fail(error);
        }
    }

    fn enter(
        &mut self,
        Admission { room, player, authority }: Admission,
    ) -> Result<(), ClientError> {
        let (Role::Client(client), Some((join_data, choices))) =
            (&mut self.role, self.lobby.waiting.take())
        else {
            return Ok(());
        };
        match authority {
            Authority::Server { token } => client.admit(room, player, Some(token), self.now),
            Authority::Host => client.admit(room, player, None, self.now),
            Authority::Mesh { key, roster } => {
                let MeshChoices { settings, nonce } = choices;
                let settings =
                    PeerSettings { room, player, join_data, settings, key, roster, nonce };
                let watch = client.watch.clone();
                self.role = Session::peer(client.game(), settings, self.now)?.role;
                self.set_watch(watch);
                self.lobby
                    .input_delay
                    .take()
                    .into_iter()
                    .for_each(|ticks| self.set_input_delay(ticks));
                self.lobby
                    .frame_budget
                    .into_iter()
                    .for_each(|budget| self.set_frame_budget(budget));
            }
        }
        Ok(())
    }

    pub(super) fn tell_lobby(&self, lobby: &mut dyn LobbyLink) {
        if let Role::Client(client) = &self.role
            && let Some(vote) = client.vote(self.now)
        {
            lobby.vote(vote);
        }
        if self.failure().is_some() {
            lobby.leave();
        }
    }
}
