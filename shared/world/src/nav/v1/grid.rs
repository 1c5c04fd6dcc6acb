//! Walkable space: cells in columns, each linked to those that an agent can step to.

use std::collections::VecDeque;

use crate::Vec3;

pub(crate) type Cell = u32;
const NONE: Cell = u32::MAX;
/// Along +X, +Z, -X and -Z.
const STEPS: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
/// A region is the cells of a square of this many columns a side that reach each other within it.
const REGION_COLUMNS: i32 = 8;
/// How far below and above a point its ground may be.
const REACH_DOWN: f32 = 2.5;
const REACH_UP: f32 = 1.0;

/// Where the columns are.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub origin: [f32; 2],
    pub size: [i32; 2],
    pub cell: f32,
}

/// A surface in one column.
#[derive(Clone, Copy)]
pub(crate) struct Ground {
    pub height: f32,
    /// The most that it may differ from the next column's: a step, or what its slope makes over one cell.
    pub climb: f32,
}

impl Frame {
    pub fn columns(&self) -> usize {
        (self.size[0] * self.size[1]) as usize
    }

    pub fn place_of(&self, x: f32, z: f32) -> [i32; 2] {
        let place = |axis: usize, at: f32| {
            ((at - self.origin[axis]) / self.cell).floor().clamp(-1e6, 1e6) as i32
        };
        [place(0, x), place(1, z)]
    }

    pub fn column_at(&self, [x, z]: [i32; 2]) -> Option<usize> {
        ((0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&z))
            .then(|| (z * self.size[0] + x) as usize)
    }

    pub fn center_of(&self, place: [i32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| self.origin[axis] + (place[axis] as f32 + 0.5) * self.cell)
    }
}

pub(crate) struct Spot {
    pub place: [i32; 2],
    pub height: f32,
    climb: f32,
    links: [Cell; 4],
    pub region: u32,
}

#[derive(Default)]
pub(crate) struct Region {
    pub middle: [i32; 2],
    pub neighbors: Vec<u32>,
    /// Regions with the same number reach each other.
    pub island: u32,
}

pub(crate) struct Grid {
    pub(crate) frame: Frame,
    /// In the order of their columns.
    pub(crate) spots: Vec<Spot>,
    /// Where each column's spots start.
    starts: Vec<Cell>,
    pub(crate) regions: Vec<Region>,
    margin: u32,
}

impl Grid {
    /// `margin` is how many cells an agent keeps from every edge.
    pub(crate) fn new(frame: Frame, mut heights: Vec<Vec<Ground>>, margin: u32) -> Self {
        let mut grid = Grid::linked(frame, &heights, margin);
        for _ in 0..margin {
            for (column, heights) in heights.iter_mut().enumerate() {
                let mut cells = grid.starts[column]..;
                heights.retain(|_| cells.next().is_some_and(|cell| grid.is_inland(cell)));
            }
            grid = Grid::linked(frame, &heights, margin);
        }
        grid.find_regions();
        grid.find_islands();
        grid
    }

    fn linked(frame: Frame, heights: &[Vec<Ground>], margin: u32) -> Self {
        let mut grid =
            Grid { frame, spots: Vec::new(), starts: vec![0], regions: Vec::new(), margin };
        for (column, heights) in (0..).zip(heights) {
            let place = [column % frame.size[0], column / frame.size[0]];
            grid.spots.extend(heights.iter().map(|&Ground { height, climb }| Spot {
                place,
                height,
                climb,
                links: [NONE; 4],
                region: NONE,
            }));
            grid.starts.push(grid.spots.len() as Cell);
        }
        for index in 0..grid.spots.len() {
            let Spot { place, height, climb, .. } = grid.spots[index];
            grid.spots[index].links = STEPS.map(|[x, z]| {
                let mut beside = grid.cells_at([place[0] + x, place[1] + z]);
                beside
                    .find(|&cell| {
                        (grid.spot(cell).height - height).abs() <= climb.max(grid.spot(cell).climb)
                    })
                    .unwrap_or(NONE)
            });
        }
        grid
    }

    pub(crate) fn spot(&self, cell: Cell) -> &Spot {
        &self.spots[cell as usize]
    }

    fn cells_at(&self, place: [i32; 2]) -> std::ops::Range<Cell> {
        self.frame
            .column_at(place)
            .map_or(0..0, |column| self.starts[column]..self.starts[column + 1])
    }

    pub(crate) fn beside(&self, cell: Cell, direction: usize) -> Option<Cell> {
        Some(self.spot(cell).links[direction % 4]).filter(|&next| next != NONE)
    }

    /// The cell between this direction and the next, if both ways round lead to it.
    pub(crate) fn across(&self, cell: Cell, direction: usize) -> Option<Cell> {
        let round = |first, second| self.beside(self.beside(cell, first)?, second);
        round(direction, direction + 1)
            .filter(|&corner| round(direction + 1, direction) == Some(corner))
    }

    fn is_inland(&self, cell: Cell) -> bool {
        (0..4).all(|direction| self.across(cell, direction).is_some())
    }

    fn find_regions(&mut self) {
        let square = |spot: &Spot| spot.place.map(|at| at / REGION_COLUMNS);
        for first in 0..self.spots.len() as Cell {
            if self.spot(first).region != NONE {
                continue;
            }
            let (region, mut members, mut seen) = (self.regions.len() as u32, vec![first], 0);
            self.spots[first as usize].region = region;
            while let Some(&cell) = members.get(seen) {
                seen += 1;
                for next in self.spot(cell).links.into_iter().filter(|&next| next != NONE) {
                    if self.spot(next).region == NONE
                        && square(self.spot(next)) == square(self.spot(first))
                    {
                        self.spots[next as usize].region = region;
                        members.push(next);
                    }
                }
            }
            let middle = [0, 1].map(|axis| {
                members.iter().map(|&cell| self.spot(cell).place[axis]).sum::<i32>()
                    / members.len() as i32
            });
            self.regions.push(Region { middle, neighbors: Vec::new(), island: NONE });
        }
        for spot in &self.spots {
            for other in
                spot.links.iter().filter_map(|&next| Some(self.spots.get(next as usize)?.region))
            {
                let neighbors = &mut self.regions[spot.region as usize].neighbors;
                neighbors
                    .extend((other != spot.region && !neighbors.contains(&other)).then_some(other));
            }
        }
    }

    fn find_islands(&mut self) {
        for island in 0..self.regions.len() as u32 {
            let mut waiting = VecDeque::from([island]);
            while let Some(region) =
                waiting.pop_front().map(|index| &mut self.regions[index as usize])
            {
                if region.island == NONE {
                    region.island = island;
                    waiting.extend(&region.neighbors);
                }
            }
        }
    }

    pub(crate) fn center(&self, cell: Cell) -> Vec3 {
        let ([x, z], y) = (self.frame.center_of(self.spot(cell).place), self.spot(cell).height);
        Vec3 { x, y, z }
    }

    /// The ground under a point, or else the nearest that is within an agent's margin and a little.
    /// Beside it comes the point itself, or the middle of that cell.
    pub(crate) fn locate(&self, point: Vec3) -> Option<(Cell, Vec3)> {
        let [x, z] = self.frame.place_of(point.x, point.z);
        let is_in_reach =
            |&cell: &Cell| (-REACH_DOWN..=REACH_UP).contains(&(self.spot(cell).height - point.y));
        let nearest = |cells: &mut dyn Iterator<Item = Cell>| {
            let distance = |&cell: &Cell| (self.center(cell) - point).length();
            cells.filter(is_in_reach).min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        if let Some(cell) = nearest(&mut self.cells_at([x, z])) {
            return Some((cell, Vec3 { y: self.spot(cell).height, ..point }));
        }
        let around = -(self.margin as i32 + 2)..=self.margin as i32 + 2;
        let places = around.clone().flat_map(|dz| around.clone().map(move |dx| [x + dx, z + dz]));
        nearest(&mut places.flat_map(|place| self.cells_at(place)))
            .map(|cell| (cell, self.center(cell)))
    }

    /// The cell in which a straight walk from `from`, which is in `cell`, ends, unless something is in the way.
    pub(crate) fn walk(&self, mut cell: Cell, from: Vec3, to: Vec3) -> Option<Cell> {
        let (end, way) = (self.frame.place_of(to.x, to.z), [to.x - from.x, to.z - from.z]);
        loop {
            let place = self.spot(cell).place;
            let center = self.frame.center_of(place);
            // The share of the way at which it leaves this cell along an axis.
            let exit = |axis: usize| {
                let edge = center[axis]
                    + (end[axis] - place[axis]).signum() as f32 * self.frame.cell / 2.0;
                (edge - [from.x, from.z][axis]).abs() / way[axis].abs().max(1e-9)
            };
            let axis = match [0, 1].map(|axis| place[axis] != end[axis]) {
                [false, false] => return Some(cell),
                [true, true] => usize::from(exit(1) < exit(0)),
                [along_x, _] => usize::from(!along_x),
            };
            cell = self.beside(cell, axis + 2 * usize::from(end[axis] < place[axis]))?;
        }
    }
}
