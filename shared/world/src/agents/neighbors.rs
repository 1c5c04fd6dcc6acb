//! Finds the agents that are near a point. Both versions of the simulation depend on its order.

use crate::Vec3;

/// In each of the three strips around a point, which bounds the work in a heap of agents.
const MAX_NEIGHBORS: usize = 24;

/// Agents' indices, sorted into squares so large that only those in adjoining ones can meet.
pub(super) struct Neighbors {
    side: f32,
    squares: Vec<([i32; 2], usize)>,
}

impl Neighbors {
    pub fn new(side: f32, places: impl Iterator<Item = Vec3>) -> Self {
        let mut squares: Vec<_> = places.map(|place| square(place, side)).zip(0..).collect();
        squares.sort_unstable();
        Neighbors { side, squares }
    }

    pub fn around(&self, place: Vec3) -> impl Iterator<Item = usize> {
        let [x, z] = square(place, self.side);
        let strip = move |x| {
            let later =
                &self.squares[self.squares.partition_point(|&(square, _)| square < [x, z - 1])..];
            later.iter().take_while(move |&&(square, _)| square <= [x, z + 1]).take(MAX_NEIGHBORS)
        };
        (x - 1..=x + 1).flat_map(strip).map(|&(_, index)| index)
    }
}

fn square(place: Vec3, side: f32) -> [i32; 2] {
    [place.x, place.z].map(|at| (at / side).floor().clamp(-1e9, 1e9) as i32)
}
