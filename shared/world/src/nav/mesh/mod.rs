//! The navigation mesh: convex polygons on which the middle of a walker of one size can be.
//!
//! It is cut into square tiles. Each is baked when it is first needed, from the obstacles that reach
//! it. So a door that shuts costs one tile, and a level's size changes no result.

mod bake;
mod floors;
mod funnel;
mod index;
mod joins;
mod locate;
mod polygon;
mod regions;
mod scene;
mod search;
mod tile;
mod walk;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use glamx::DVec2;
pub(crate) use scene::Scene;
pub(crate) use search::{Corner, Jump};

use super::AgentSize;
use crate::Vec3;
use joins::MEETING;
use polygon::Rectangle;
use tile::{Beyond, Tile, along_border};

const SMALLEST_TILE: f64 = 16.0;
/// A larger level gets larger tiles.
const MAX_TILES: f64 = 16_384.0;
/// Keeps the tiles' borders off the round numbers at which people put walls.
const TILE_OFFSET: f64 = 0.371_3;
/// The arrangements of obstacles for which one tile is kept, such as a door open and shut.
const VARIANTS_OF_A_TILE: usize = 8;
/// The cache is emptied at this many, which take a few hundred megabytes. A tile counts as a few more than it has.
const MAX_CACHED_POLYGONS: usize = 2_000_000;

/// An [`AgentSize`] in the terms of a bake, rounded so that agents that are nearly alike share a mesh.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Size {
    radius: f64,
    headroom: f64,
    step: f64,
    /// The cosine of the steepest slope.
    min_upwardness: f64,
}

impl Size {
    pub fn of(size: &AgentSize) -> Self {
        let centimeters = |meters: f32| f64::from(meters) * 100.0;
        let height = (centimeters(size.height) - 0.01).ceil() / 100.0;
        // A step, a ceiling or a ramp of just the size that was set is passed, whatever the rounding.
        Size {
            radius: ((centimeters(size.radius) - 0.01).ceil() / 100.0).max(0.01),
            headroom: height - 0.002,
            step: (centimeters(size.step_height).round() / 100.0).min(height / 2.0) + 0.002,
            min_upwardness: libm::cos(
                (f64::from(size.max_slope).to_degrees() * 2.0).round().to_radians() / 2.0 + 0.002,
            ),
        }
    }
}

/// The size of walker and the tile's corners, as bits.
type TilePlace = [u64; 7];

#[derive(Default)]
pub(crate) struct TileCache(Mutex<CachedTiles>);

#[derive(Default)]
struct CachedTiles {
    /// From the newest, each with the digest of the obstacles that it was made from.
    variants: BTreeMap<TilePlace, Vec<(u64, Arc<Tile>)>>,
    polygons: usize,
}

impl TileCache {
    fn find_or_bake(
        &self,
        place: TilePlace,
        digest: u64,
        bake: impl FnOnce() -> Tile,
    ) -> Arc<Tile> {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = lock()
            .variants
            .get(&place)
            .and_then(|kept| kept.iter().find(|kept| kept.0 == digest).cloned());
        known.map(|known| known.1).unwrap_or_else(|| {
            let (tile, weight) = (Arc::new(bake()), |tile: &Tile| tile.polys.len() + 8);
            let mut cache = lock();
            if cache.polygons > MAX_CACHED_POLYGONS {
                *cache = CachedTiles::default();
            }
            let kept = cache.variants.entry(place).or_default();
            kept.insert(0, (digest, tile.clone()));
            let dropped: usize =
                kept.drain(kept.len().min(VARIANTS_OF_A_TILE)..).map(|old| weight(&old.1)).sum();
            cache.polygons = cache.polygons + weight(&tile) - dropped;
            tile
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PolyId {
    tile: u32,
    poly: u32,
}

/// A point on the mesh.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    poly: PolyId,
    at: DVec2,
    height: f64,
}

impl Spot {
    pub fn point(&self) -> Vec3 {
        Vec3::new(self.at.x as f32, self.height as f32, self.at.y as f32)
    }
}

fn ground_point(point: Vec3) -> DVec2 {
    DVec2::new(point.x.into(), point.z.into())
}

pub(crate) struct NavMesh {
    scene: Arc<Scene>,
    pub size: Size,
    cache: Arc<TileCache>,
    tile_side: f64,
    /// The column and row of the first tile, counted from the world's origin.
    first: DVec2,
    counts: [usize; 2],
    tiles: Vec<OnceLock<Arc<Tile>>>,
}

impl NavMesh {
    pub fn new(scene: Arc<Scene>, size: Size, cache: Arc<TileCache>) -> Self {
        let mut tile_side = SMALLEST_TILE;
        let (first, counts) = loop {
            let [first, last] = [scene.bounds.low, scene.bounds.high]
                .map(|corner| ((corner - TILE_OFFSET) / tile_side).floor());
            let counts = last - first + 1.0;
            if counts.element_product() <= MAX_TILES || !counts.is_finite() {
                break (
                    first,
                    counts.to_array().map(|count| (count as usize).clamp(1, MAX_TILES as usize)),
                );
            }
            tile_side *= 2.0;
        };
        let tiles = (0..counts[0] * counts[1]).map(|_| OnceLock::new()).collect();
        NavMesh { scene, size, cache, tile_side, first, counts, tiles }
    }

    pub fn bake_all(&self) {
        (0..self.tiles.len() as u32).for_each(|index| _ = self.tile(index));
    }

    fn place_of(&self, tile: u32) -> [usize; 2] {
        [tile as usize % self.counts[0], tile as usize / self.counts[0]]
    }

    fn tile_at(&self, [column, row]: [usize; 2]) -> Option<u32> {
        (column < self.counts[0] && row < self.counts[1])
            .then(|| (row * self.counts[0] + column) as u32)
    }

    fn square(&self, tile: u32) -> Rectangle {
        let place = self.first + DVec2::from(self.place_of(tile).map(|index| index as f64));
        Rectangle {
            low: place * self.tile_side + TILE_OFFSET,
            high: (place + 1.0) * self.tile_side + TILE_OFFSET,
        }
    }

    fn tiles_in(&self, area: Rectangle) -> impl Iterator<Item = u32> {
        let place = |corner: DVec2| ((corner - TILE_OFFSET) / self.tile_side).floor() - self.first;
        let low = place(area.low).max(DVec2::ZERO).to_array().map(|index| index as usize);
        let high = (place(area.high) + 1.0).to_array().map(|index| index as usize);
        let columns = low[0]..high[0].min(self.counts[0]);
        let rows = low[1]..high[1].min(self.counts[1]);
        rows.flat_map(move |row| {
            columns.clone().filter_map(move |column| self.tile_at([column, row]))
        })
    }

    fn tile(&self, index: u32) -> &Tile {
        self.tiles[index as usize].get_or_init(|| {
            let (square, Size { radius, headroom, step, min_upwardness }) =
                (self.square(index), self.size);
            let place = [
                radius,
                headroom,
                step,
                min_upwardness,
                square.low.x,
                square.low.y,
                self.tile_side,
            ]
            .map(f64::to_bits);
            let digest = self.scene.digest_of(&bake::surroundings(square, &self.size));
            self.cache.find_or_bake(place, digest, || bake::bake(&self.scene, square, self.size))
        })
    }

    fn spot(&self, poly: PolyId, at: DVec2) -> Spot {
        Spot { poly, at, height: self.tile(poly.tile).polys[poly.poly as usize].height.at(at) }
    }

    /// Gives `visit` each polygon that `from` leads to, with the right and the left end of the way there.
    /// The next tile is not looked at, and so not baked, for a portal that `matters` refuses.
    fn neighbors(
        &self,
        from: PolyId,
        matters: impl Fn([DVec2; 2]) -> bool,
        mut visit: impl FnMut(PolyId, [DVec2; 2]),
    ) {
        for (beyond, ends) in
            self.tile(from.tile).portals_of(from.poly).filter(|&(_, ends)| matters(ends))
        {
            match beyond {
                Beyond::Poly(poly) => visit(PolyId { poly, ..from }, ends),
                Beyond::Border(side) => self.across_border(from, side, ends, &mut visit),
            }
        }
    }

    fn across_border(
        &self,
        from: PolyId,
        side: u8,
        [right, left]: [DVec2; 2],
        visit: &mut impl FnMut(PolyId, [DVec2; 2]),
    ) {
        let mut place = self.place_of(from.tile);
        let axis = usize::from(side / 2);
        place[axis] = place[axis].wrapping_add_signed(if side % 2 == 1 { 1 } else { -1 });
        let Some(tile) = self.tile_at(place) else { return };
        let [start, end] = [right, left].map(|end| along_border(side, end));
        for edge in &self.tile(tile).borders[usize::from(side ^ 1)] {
            let shared = [start, end].map(|end| end.clamp(edge.span[0], edge.span[1]));
            if (shared[0] - shared[1]).abs() > MEETING / 10.0 {
                let (to, ends) = (
                    PolyId { tile, poly: edge.poly },
                    shared.map(|at| right.lerp(left, (at - start) / (end - start))),
                );
                let middle = ends[0].midpoint(ends[1]);
                if (self.spot(to, middle).height - self.spot(from, middle).height).abs()
                    <= self.size.step + MEETING
                {
                    visit(to, ends);
                }
            }
        }
    }
}
