//! A set of a mesh's seats.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::MAX_PEERS;

/// A bit for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seats(pub(super) u8);

impl Seats {
    /// The empty set.
    pub const NONE: Seats = Seats(0);

    /// The set of `seat` alone.
    pub fn one(seat: usize) -> Self {
        Seats(1 << seat)
    }

    /// Whether `seat`, which may be any number, is in it.
    pub fn has(self, seat: usize) -> bool {
        seat < MAX_PEERS && self.0 >> seat & 1 == 1
    }

    /// How many are in it.
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The lowest.
    pub fn first(self) -> Option<usize> {
        self.iter().next()
    }

    /// From the lowest.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..MAX_PEERS).filter(move |&seat| self.has(seat))
    }
}

impl FromIterator<usize> for Seats {
    fn from_iter<I: IntoIterator<Item = usize>>(seats: I) -> Self {
        seats.into_iter().map(Seats::one).fold(Seats::NONE, Seats::bitor)
    }
}

impl BitOr for Seats {
    type Output = Seats;

    fn bitor(self, other: Seats) -> Seats {
        Seats(self.0 | other.0)
    }
}

impl BitAnd for Seats {
    type Output = Seats;

    fn bitand(self, other: Seats) -> Seats {
        Seats(self.0 & other.0)
    }
}

impl Sub for Seats {
    type Output = Seats;

    fn sub(self, other: Seats) -> Seats {
        Seats(self.0 & !other.0)
    }
}
