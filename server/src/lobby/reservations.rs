//! The seats and names that a lobby has promised in a room on a server.

use std::collections::BTreeSet;
use std::time::Duration;

use tickseal_netcode::wire::unique_name;

use super::applicant::Applicant;
use crate::rooms::Attendance;

/// It bounds the names that a room keeps from players who join and leave at once.
const MAX_TICKETS: usize = 512;

/// What the lobby knows of who is in a room.
pub(super) enum Occupancy {
    Known(Attendance),
    /// The room is on another machine, which refuses a player that it has no seat for.
    Unknown,
    /// The same, for a quick match, which has to assume that every ticket gets used.
    Assumed,
}

/// A room knows a player by name, and a token gives its name's seat to whoever shows it. So no name
/// is given out again while a player may have it or a token for it is still good.
#[derive(Default)]
pub(super) struct Reservations(Vec<Reservation>);

struct Reservation {
    player: String,
    identity: Option<String>,
    seats: usize,
    issued_at: Duration,
    expires_at: Duration,
    is_used: bool,
}

impl Reservations {
    pub fn has_live_ticket(&self, now: Duration) -> bool {
        self.0.last().is_some_and(|newest| newest.expires_at > now)
    }

    /// The seats of all the tickets that it remembers.
    pub fn promised_seats(&self) -> usize {
        self.0.iter().map(|ticket| ticket.seats).sum()
    }

    /// Holds the applicant's seats until `expires_at`, and gives the name that the player goes by.
    /// If too few of the room's `seats` are free, it gives how many are.
    pub fn reserve(
        &mut self,
        applicant: &Applicant,
        (occupancy, seats): (&Occupancy, usize),
        now: Duration,
        expires_at: Duration,
    ) -> Result<String, usize> {
        self.forget_old_tickets(occupancy, now);
        let present = match occupancy {
            Occupancy::Known(attendance) => &attendance.clients[..],
            Occupancy::Unknown | Occupancy::Assumed => &[],
        };
        let player = self.name_for(applicant, present);
        let holds_a_seat = |ticket: &&Reservation| match occupancy {
            Occupancy::Known(_) => !ticket.is_used,
            Occupancy::Unknown => false,
            Occupancy::Assumed => true,
        };
        let promised = self.0.iter().filter(holds_a_seat).map(|held| (&held.player, held.seats));
        let all = present.iter().map(|(name, seats)| (name, *seats)).chain(promised);
        let taken: usize = all.filter(|(name, _)| **name != player).map(|(_, seats)| seats).sum();
        let (free, wanted) = (seats.saturating_sub(taken), usize::from(applicant.seats));
        if wanted > free || self.0.len() >= MAX_TICKETS {
            return Err(free);
        }
        self.0.retain(|ticket| ticket.player != player);
        self.0.push(Reservation {
            player: player.clone(),
            identity: applicant.identity.clone(),
            seats: wanted,
            issued_at: now,
            expires_at,
            is_used: false,
        });
        Ok(player)
    }

    fn forget_old_tickets(&mut self, occupancy: &Occupancy, now: Duration) {
        let Occupancy::Known(attendance) = occupancy else {
            if self.0.len() >= MAX_TICKETS && self.0[0].expires_at <= now {
                self.0.remove(0);
            }
            return;
        };
        self.0.retain_mut(|ticket| {
            let is_present = attendance.has(&ticket.player);
            ticket.is_used |=
                is_present || attendance.has_joined_since(&ticket.player, ticket.issued_at);
            is_present || ticket.expires_at > now
        });
    }

    fn name_for(&self, applicant: &Applicant, present: &[(String, usize)]) -> String {
        if applicant.has_account {
            return applicant.player.clone();
        }
        let is_own = |ticket: &&Reservation| {
            ticket.identity.is_some() && ticket.identity == applicant.identity
        };
        if let Some(earlier) = self.0.iter().find(is_own) {
            return earlier.player.clone();
        }
        let names = self.0.iter().map(|ticket| &ticket.player);
        let taken: BTreeSet<&str> =
            names.chain(present.iter().map(|(name, _)| name)).map(String::as_str).collect();
        unique_name(&applicant.player, |name| taken.contains(name))
    }
}
