//! The ways to learn a secret's value, none of which a hook has.

use super::World;
use crate::sealed::Command;
use crate::secrets::{KnownSecrets, SecretKey};
use crate::{Seat, Secret};

impl World {
    /// The value of a secret that `seat` may know, to show to that player.
    ///
    /// A client knows the secrets of its own seats, from a moment after they are drawn until they are
    /// revealed. An offline world knows those of every seat. A replay knows none, and neither does a
    /// bot that [plays inside the simulation](crate::GameBuilder::fill_seats).
    pub fn peek(&self, seat: Seat, secret: Secret) -> Option<u32> {
        if self.calls.depth > 0 || !self.secrets.is_known_to(secret, seat) {
            return None;
        }
        match &self.known_secrets {
            KnownSecrets::FromSeed => self.secrets.value(secret, &self.offline_key()),
            KnownSecrets::Told(values) => values.get(&secret).copied(),
        }
    }
}

/// What whoever keeps a match's key, or is told its secrets, needs of a world.
#[easy_ext::ext(WorldSecrets)]
impl World {
    /// The key of a match that has no server.
    pub fn offline_key(&self) -> SecretKey {
        SecretKey::from_seed(self.start.seed)
    }

    /// The commands with which the next tick reveals what behaviors have asked for.
    pub fn reveals(&self, key: &SecretKey) -> Vec<Command> {
        let due = self.secrets.due_reveals(key).filter(|_| self.outcome().is_none());
        due.map(|(secret, value)| Command::Reveal { secret, value }).collect()
    }

    /// A number that rises whenever a seat may know one more secret.
    pub fn last_grant(&self) -> u64 {
        self.secrets.last_grant()
    }

    /// The secrets that `seats` have been granted since [`last_grant`](Self::last_grant) was `after`.
    pub fn granted(&self, key: &SecretKey, seats: &[Seat], after: u64) -> Vec<(Secret, u32)> {
        let valued = |secret| Some((secret, self.secrets.value(secret, key)?));
        self.secrets.granted(seats, after).filter_map(valued).collect()
    }

    /// Whether it has been drawn, and has since been revealed or discarded.
    pub fn is_secret_over(&self, secret: Secret) -> bool {
        self.secrets.is_over(secret)
    }

    /// Sets what [`peek`](World::peek) answers from.
    pub fn set_known_secrets(&mut self, known: KnownSecrets) {
        self.known_secrets = known;
    }
}
