//! Finds which of many rectangles are near a place.

use glamx::DVec2;

use super::polygon::Rectangle;

const MAX_CELLS_ACROSS: f64 = 256.0;

/// A grid over an area, whose cells list the rectangles that reach into them.
pub(super) struct Index {
    origin: DVec2,
    cells_per_meter: f64,
    across: usize,
    /// Where each cell's list starts in `items`.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Index {
    pub fn new(area: Rectangle, rectangles: &[Rectangle]) -> Self {
        let across =
            (rectangles.len() as f64 / 3.0).sqrt().ceil().clamp(1.0, MAX_CELLS_ACROSS) as usize;
        let cells_per_meter = across as f64 / (area.high - area.low).max_element();
        let mut index = Index {
            origin: area.low,
            cells_per_meter,
            across,
            starts: vec![0; across * across + 1],
            items: Vec::new(),
        };
        for cell in
            rectangles.iter().flat_map(|rectangle| index.cells(rectangle)).collect::<Vec<_>>()
        {
            index.starts[cell] += 1;
        }
        let mut total = 0;
        for start in &mut index.starts {
            total += *start;
            *start = total;
        }
        index.items = vec![0; total as usize];
        for (item, rectangle) in rectangles.iter().enumerate().rev() {
            for cell in index.cells(rectangle) {
                index.starts[cell] -= 1;
                index.items[index.starts[cell] as usize] = item as u32;
            }
        }
        index
    }

    fn cells(&self, rectangle: &Rectangle) -> impl Iterator<Item = usize> + use<> {
        let across = self.across;
        let place = |point: DVec2| {
            ((point - self.origin) * self.cells_per_meter)
                .to_array()
                .map(|at| (at as usize).min(across - 1))
        };
        let ([left, near], [right, far]) = (place(rectangle.low), place(rectangle.high));
        (near..=far).flat_map(move |row| (left..=right).map(move |column| row * across + column))
    }

    /// Those that may meet `rectangle`, some of them more than once.
    pub fn near(&self, rectangle: &Rectangle) -> impl Iterator<Item = usize> {
        let lists = self.cells(rectangle).flat_map(|cell| {
            &self.items[self.starts[cell] as usize..self.starts[cell + 1] as usize]
        });
        lists.map(|&item| item as usize)
    }

    /// The same, each once and in order.
    pub fn sorted_near(&self, rectangle: &Rectangle) -> Vec<usize> {
        let mut near: Vec<_> = self.near(rectangle).collect();
        near.sort_unstable();
        near.dedup();
        near
    }
}
