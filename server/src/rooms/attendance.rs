//! Who is in a room, and who has lately come, for the lobby that promises its seats.

use std::collections::VecDeque;
use std::time::Duration;

use tickseal_netcode::room::{Room, RoomEvent};

/// A ticket whose use has been forgotten only holds its seat until it expires.
const REMEMBERED_JOINS: usize = 256;

#[derive(Clone, Default)]
pub(crate) struct Attendance {
    /// The name of each client that has a place, and its count of seats.
    pub clients: Vec<(String, usize)>,
    /// The most seats that were ever taken at once.
    pub peak: usize,
    joins: VecDeque<(String, Duration)>,
}

impl Attendance {
    pub(super) fn note(&mut self, room: &Room, events: &[RoomEvent], now: Duration) {
        self.clients = room.clients().map(|(player, seats)| (player.into(), seats)).collect();
        self.peak = self.peak.max(room.players());
        for event in events {
            if let RoomEvent::Joined { player, .. } = event {
                self.joins.push_back((player.clone(), now));
            }
        }
        self.joins.drain(..self.joins.len().saturating_sub(REMEMBERED_JOINS));
    }

    pub fn has(&self, player: &str) -> bool {
        self.clients.iter().any(|(name, _)| name == player)
    }

    pub fn has_joined_since(&self, player: &str, time: Duration) -> bool {
        self.joins.iter().any(|(name, at)| name == player && *at >= time)
    }
}
