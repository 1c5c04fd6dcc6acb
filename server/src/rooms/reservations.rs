//! The seats and names that a lobby has promised in a room.

use std::time::Duration;

use tickseal_netcode::wire::MAX_NAME_BYTES;

/// For each seat. It bounds the names that a room keeps from players who join and leave at once.
const MAX_LIVE_TICKETS: usize = 16;

/// A room knows a player by name, and a token gives its name's seat to whoever shows it. So no name
/// is given out again while a player has it or a token for it is still good.
#[derive(Default)]
pub(crate) struct Reservations {
    /// The players in the room, each with a count of seats.
    seated: Vec<(String, usize)>,
    tickets: Vec<Reservation>,
}

struct Reservation {
    player: String,
    expires_at: Duration,
    is_used: bool,
}

impl Reservations {
    /// Call it whenever a player has joined or left.
    pub fn note_players<'p>(&mut self, players: impl Iterator<Item = (&'p str, usize)>) {
        self.seated = players.map(|(player, seats)| (player.into(), seats)).collect();
        for ticket in &mut self.tickets {
            ticket.is_used |= self.seated.iter().any(|(player, _)| *player == ticket.player);
        }
    }

    /// Holds one of the room's `seats` until `expires_at`, if one is free. Gives the name that the
    /// player goes by there: `wanted`, with a number after it if that is taken.
    pub fn reserve(
        &mut self,
        wanted: &str,
        seats: usize,
        now: Duration,
        expires_at: Duration,
    ) -> Option<String> {
        self.tickets.retain(|ticket| ticket.expires_at > now);
        let taken: usize = self.seated.iter().map(|(_, seats)| seats).sum();
        let promised = self.tickets.iter().filter(|ticket| !ticket.is_used).count();
        if taken + promised >= seats || self.tickets.len() >= MAX_LIVE_TICKETS * seats {
            return None;
        }
        let numbered = (2..).map(|number| {
            let suffix = format!(" {number}");
            format!(
                "{}{suffix}",
                &wanted[..wanted.floor_char_boundary(MAX_NAME_BYTES - suffix.len())]
            )
        });
        let player = std::iter::once(wanted.into()).chain(numbered).find(|name| !self.has(name))?;
        self.tickets.push(Reservation { player: player.clone(), expires_at, is_used: false });
        Some(player)
    }

    fn has(&self, name: &str) -> bool {
        self.seated.iter().any(|(player, _)| player == name)
            || self.tickets.iter().any(|ticket| ticket.player == name)
    }
}
