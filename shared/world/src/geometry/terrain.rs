//! Heightfields and tile maps, as a level or a game's code describes them.

use super::Geometry;
use crate::{Mesh, Plane, State, Vec3};

const MAX_SAMPLES: usize = 1025 * 1025;
const MAX_TILES: usize = 1 << 20;
const SIZES: std::ops::RangeInclusive<f32> = 0.001..=10_000.0;

/// Ground that is given as a grid of heights, centered on its body.
#[derive(State)]
pub(crate) struct Heightfield {
    /// Rows along X, from the lowest Z to the highest.
    pub heights: Vec<Vec<f32>>,
    /// A picture, in place of `heights`. Black is 0 and white is 1.
    pub file: Option<String>,
    /// The meters between two samples.
    #[default(1.0)]
    pub spacing: f32,
    /// What each height is multiplied by.
    #[default(1.0)]
    pub scale: f32,
}

impl Heightfield {
    pub(crate) fn build(
        self,
        read_file: impl FnOnce(&str) -> Result<Mesh, String>,
    ) -> Result<Geometry, String> {
        if !SIZES.contains(&self.spacing) {
            return Err(format!(
                "its `spacing` must be from 0.001 to 10,000, not {}",
                self.spacing
            ));
        }
        let mut mesh = match &self.file {
            Some(file) if self.heights.is_empty() => read_file(file)?,
            Some(_) => return Err("give it `heights` or a `file`, not both".into()),
            None => Mesh::from_heights(&self.heights)?,
        };
        for Vec3 { x, y, z } in &mut mesh.vertices {
            (*x, *y, *z) = (*x * self.spacing, *y * self.scale, *z * self.spacing);
        }
        Ok(Geometry::Mesh(mesh))
    }
}

/// Making a mesh from a grid of heights.
#[easy_ext::ext(HeightGrid)]
impl Mesh {
    /// Refuses a grid of heights that is too small or too large.
    pub fn check_grid(columns: usize, rows: usize) -> Result<(), String> {
        match columns.min(rows) >= 2 && columns.saturating_mul(rows) <= MAX_SAMPLES {
            true => Ok(()),
            false => Err(format!(
                "a heightfield has from 2 by 2 to 1,025 by 1,025 samples, not {columns} by {rows}"
            )),
        }
    }

    /// Ground with these rows of heights, a meter apart and centered on the origin.
    pub fn from_heights(rows: &[Vec<f32>]) -> Result<Mesh, String> {
        let (width, depth) = (rows.first().map_or(0, Vec::len), rows.len());
        Mesh::check_grid(width, depth)?;
        if let Some(index) = rows.iter().position(|row| row.len() != width) {
            let (number, count) = (index + 1, rows[index].len());
            return Err(format!("its row {number} has {count} heights, and its first has {width}"));
        }
        let centered = |index: usize, count: usize| index as f32 - (count - 1) as f32 / 2.0;
        let mut mesh = Mesh::default();
        for (z, row) in rows.iter().enumerate() {
            for (x, &height) in row.iter().enumerate() {
                let (here, below) = ((z * width + x) as u32, ((z + 1) * width + x) as u32);
                mesh.vertices.push(Vec3::new(centered(x, width), height, centered(z, depth)));
                if x + 1 < width && z + 1 < depth {
                    mesh.triangles.extend([[here, below, here + 1], [here + 1, below, below + 1]]);
                }
            }
        }
        Ok(mesh)
    }
}

/// Solid tiles, drawn as text. Its body's origin is the corner with the lowest coordinates.
#[derive(State)]
pub(crate) struct TileMap {
    /// A line for each row.
    pub rows: String,
    /// The characters that are solid. By default, all but spaces and dots are.
    pub solid: Option<String>,
    /// A tile's size.
    #[default(Vec3::ONE)]
    pub tile: Vec3,
    pub plane: Plane,
}

impl TileMap {
    pub(crate) fn build(self) -> Result<Geometry, String> {
        if !<[f32; 3]>::from(self.tile).iter().all(|size| SIZES.contains(size)) {
            return Err("each side of its `tile` must be from 0.001 to 10,000".into());
        }
        if self.rows.len() > MAX_TILES {
            return Err("a tile map's rows may take 1 MiB".into());
        }
        let is_solid = |tile: char| match &self.solid {
            Some(solid) => solid.contains(tile),
            None => !tile.is_whitespace() && tile != '.',
        };
        let lines = self.rows.trim_end_matches([' ', '\t']).lines();
        let mut rows: Vec<Vec<_>> =
            lines.map(|line| line.chars().map(is_solid).collect()).collect();
        // Seen from the side, the first row is the highest.
        if self.plane != Plane::XZ {
            rows.reverse();
        }
        let boxes: Vec<_> = rectangles(rows).into_iter().map(|ends| self.place(ends)).collect();
        if boxes.is_empty() {
            Err("it has no solid tile".into())
        } else {
            Ok(Geometry::Boxes(boxes))
        }
    }

    fn place(&self, [low, high]: [[usize; 2]; 2]) -> [Vec3; 2] {
        [(low, 0.0), (high, 1.0)].map(|([column, row], side): (_, f32)| {
            let (across, along) = (column as f32, row as f32);
            let [x, y, z] = match self.plane {
                Plane::XY => [across, along, side - 0.5],
                Plane::XZ => [across, side, along],
                Plane::YZ => [side - 0.5, along, across],
            };
            Vec3::new(x * self.tile.x, y * self.tile.y, z * self.tile.z)
        })
    }
}

/// Each row's runs of tiles, joined with the same run in the rows after it. So a level stretch
/// of ground, seen from the side, is always one box.
fn rectangles(rows: Vec<Vec<bool>>) -> Vec<[[usize; 2]; 2]> {
    let mut found: Vec<[[usize; 2]; 2]> = Vec::new();
    let mut open = std::collections::BTreeMap::new();
    for (row, tiles) in rows.iter().enumerate() {
        let (before, mut end) = (std::mem::take(&mut open), 0);
        for run in tiles.chunk_by(|a, b| a == b) {
            let start = end;
            end += run.len();
            if run[0] {
                let index = before.get(&(start, end)).copied().unwrap_or_else(|| {
                    found.push([[start, row], [end, row]]);
                    found.len() - 1
                });
                found[index][1][1] = row + 1;
                open.insert((start, end), index);
            }
        }
    }
    found
}
