//! Finds a path: first among regions, then among their cells, and then pulls it straight.
//!
//! Costs are whole numbers, so no tie depends on rounding.

use pathfinding::directed::astar::astar;

use super::grid::{Cell, Grid};
use crate::Vec3;

const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;

fn distance(a: [i32; 2], b: [i32; 2]) -> u32 {
    let [x, z] = [0, 1].map(|axis| a[axis].abs_diff(b[axis]));
    STRAIGHT * x.abs_diff(z) + DIAGONAL * x.min(z)
}

impl Grid {
    pub(crate) fn is_clear(&self, (cell, from): (Cell, Vec3), (end, to): (Cell, Vec3)) -> bool {
        self.walk(cell, from, to) == Some(end)
    }

    /// The corners of the way to `target`, from the last to the first.
    pub(crate) fn path(&self, start: (Cell, Vec3), target: Vec3) -> Option<Vec<Vec3>> {
        let end = self.locate(target)?;
        if self.is_clear(start, end) {
            return Some(vec![end.1]);
        }
        let cells = self.cells_between(start.0, end.0)?;
        let points: Vec<_> =
            cells.iter().map(|&cell| (cell, self.center(cell))).chain([end]).collect();
        let (mut corners, mut anchor) = (Vec::new(), start);
        for pair in points.windows(2) {
            if !self.is_clear(anchor, pair[1]) {
                anchor = pair[0];
                corners.push(anchor.1);
            }
        }
        corners.push(end.1);
        corners.reverse();
        Some(corners)
    }

    fn cells_between(&self, start: Cell, end: Cell) -> Option<Vec<Cell>> {
        let region = |index: u32| &self.regions[index as usize];
        let [first, last] = [start, end].map(|cell| self.spot(cell).region);
        if region(first).island != region(last).island {
            return None;
        }
        let between = |a: u32, b: u32| distance(region(a).middle, region(b).middle);
        let onward =
            |&from: &u32| region(from).neighbors.iter().map(move |&to| (to, 1 + between(from, to)));
        let (mut corridor, _) = astar(&first, onward, |&at| between(at, last), |&at| at == last)?;
        corridor.sort_unstable();
        let corridor = &corridor;
        let onward = |&cell: &Cell| {
            let steps = (0..4).flat_map(move |way| {
                [(self.beside(cell, way), STRAIGHT), (self.across(cell, way), DIAGONAL)]
            });
            let steps = steps.filter_map(|(next, cost)| Some((next?, cost)));
            steps.filter(move |&(next, _)| corridor.binary_search(&self.spot(next).region).is_ok())
        };
        let remaining = |&cell: &Cell| distance(self.spot(cell).place, self.spot(end).place);
        astar(&start, onward, remaining, |&cell| cell == end).map(|(cells, _)| cells)
    }
}
