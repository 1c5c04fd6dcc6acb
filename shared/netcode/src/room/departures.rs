//! Remembers why clients and matches ended, for a client that was cut off at that moment.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Room;
use crate::wire::{Cause, Dismissal, Hello, MatchInfo, ServerCause};

/// A client tries to come back for 30 s. This many outlast that on any server that is not being flooded.
const REMEMBERED: usize = 4096;

/// The newest dismissals, each under the key of whom it is for.
#[derive(Clone, Serialize, Deserialize)]
struct RecentDismissals<K>(VecDeque<(K, Dismissal)>);

impl<K> Default for RecentDismissals<K> {
    fn default() -> Self {
        RecentDismissals(VecDeque::new())
    }
}

impl<K: PartialEq> RecentDismissals<K> {
    fn note(&mut self, key: K, dismissal: Dismissal) {
        if self.0.len() == REMEMBERED {
            self.0.pop_front();
        }
        self.0.push_back((key, dismissal));
    }

    fn check(&self, wanted: &K) -> Result<(), Dismissal> {
        let known = self.0.iter().find(|(key, _)| key == wanted);
        known.map_or(Ok(()), |(_, dismissal)| Err(dismissal.clone()))
    }
}

/// The clients that are out of a room for good. Each is known by its run, so that its player can start a new client.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct DepartedClients(RecentDismissals<(u64, String)>);

impl DepartedClients {
    pub fn note(&mut self, run: u64, player: &str, dismissal: Dismissal) {
        self.0.note((run, player.into()), dismissal);
    }

    pub fn check(&self, hello: &Hello) -> Result<(), Dismissal> {
        self.0.check(&(hello.session.0, hello.player.clone()))
    }
}

/// The matches that have ended on a server.
#[derive(Default)]
pub struct EndedMatches {
    matches: RecentDismissals<[u8; 16]>,
    /// Those who were kicked or replaced before the end, by their match and their run.
    clients: RecentDismissals<([u8; 16], u64)>,
}

impl EndedMatches {
    /// Notes what a match's clients were told at its end.
    pub fn note(&mut self, info: MatchInfo, dismissal: Dismissal) {
        self.matches.note(info.id, dismissal);
    }

    /// Takes over the reasons of the clients that an ending room had dismissed earlier.
    pub fn note_departed(&mut self, room: &Room) {
        for ((run, _), dismissal) in &room.departed.0.0 {
            if dismissal.cause != Cause::SeatLost {
                self.clients.note((room.info.id, *run), dismissal.clone());
            }
        }
    }

    /// Refuses a client that returns to one of these matches, with the reason that it missed.
    pub fn check(&self, hello: &Hello) -> Result<(), Dismissal> {
        let Some(resume) = hello.resume else { return Ok(()) };
        self.clients.check(&(resume.match_id, hello.session.0))?;
        self.matches.check(&resume.match_id)
    }

    /// The refusal of a client that returns to a match of which nothing is known.
    pub fn unknown_match() -> Dismissal {
        Cause::RoomEnded.because("the match that this client was in has ended")
    }
}
