//! Remembers why clients and matches ended, for a client that was cut off at that moment.

use std::collections::VecDeque;

use crate::wire::{Cause, Dismissal, Hello, MatchInfo, ServerCause};

/// A client tries to come back for 30 s. This many outlast that on any server that is not being flooded.
const REMEMBERED: usize = 4096;

/// The newest dismissals, each under the key of whom it is for.
struct RecentDismissals<K>(VecDeque<(K, Dismissal)>);

impl<K> Default for RecentDismissals<K> {
    fn default() -> Self {
        RecentDismissals(VecDeque::new())
    }
}

impl<K> RecentDismissals<K> {
    fn note(&mut self, key: K, dismissal: Dismissal) {
        if self.0.len() == REMEMBERED {
            self.0.pop_front();
        }
        self.0.push_back((key, dismissal));
    }

    fn find(&self, is_it: impl Fn(&K) -> bool) -> Option<&Dismissal> {
        self.0.iter().find(|(key, _)| is_it(key)).map(|(_, dismissal)| dismissal)
    }
}

/// The clients that a room has put out. Each is known by its run, so that its player can start a new client.
#[derive(Default)]
pub(super) struct DepartedClients(RecentDismissals<(u64, String)>);

impl DepartedClients {
    pub fn note(&mut self, run: u64, player: &str, dismissal: Dismissal) {
        self.0.note((run, player.into()), dismissal);
    }

    pub fn check(&self, hello: &Hello) -> Result<(), Dismissal> {
        let known = self.0.find(|(run, player)| *run == hello.session.0 && *player == hello.player);
        known.cloned().map_or(Ok(()), Err)
    }
}

/// The matches that have ended on a server.
#[derive(Default)]
pub struct EndedMatches(RecentDismissals<[u8; 16]>);

impl EndedMatches {
    /// Notes what a match's clients were told at its end.
    pub fn note(&mut self, info: MatchInfo, dismissal: Dismissal) {
        self.0.note(info.id, dismissal);
    }

    /// Refuses a client that returns to one of these matches, with the reason that it missed.
    pub fn check(&self, hello: &Hello) -> Result<(), Dismissal> {
        let known = hello.resume.and_then(|resume| self.0.find(|id| *id == resume.match_id));
        known.cloned().map_or(Ok(()), Err)
    }

    /// The refusal of a client that returns to a match of which nothing is known.
    pub fn unknown_match() -> Dismissal {
        Cause::RoomEnded.because("the match that this client was in has ended")
    }
}
