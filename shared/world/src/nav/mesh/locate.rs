//! Finds where a point is on the mesh.

use glamx::DVec2;

use super::polygon::Rectangle;
use super::{NavMesh, PolyId, Spot, ground_point};
use crate::Vec3;

/// How far below and above a point its floor may be. A target is often the middle of a body.
const REACH_DOWN: f64 = 2.5;
const REACH_UP: f64 = 1.0;
/// How far beyond the walker's radius a target may be from the mesh.
const TARGET_REACH: f64 = 1.0;
/// The same for the walker itself, which an obstacle may have been put on.
const WALKER_REACH: f64 = 4.0;
/// A target this far above a floor can be reached for from that floor.
const FURNITURE_HEIGHT: f64 = 1.2;
const MAX_CANDIDATES: usize = 32;
const MAX_SECOND_BESTS: usize = 3;

pub(super) fn nearest_on_segment([a, b]: [DVec2; 2], point: DVec2) -> DVec2 {
    a.lerp(b, ((point - a).dot(b - a) / a.distance_squared(b).max(1e-30)).clamp(0.0, 1.0))
}

pub(super) fn edges(corners: &[DVec2]) -> impl Iterator<Item = [DVec2; 2]> {
    corners.iter().zip(corners[1..].iter().chain(&corners[..1])).map(|(&a, &b)| [a, b])
}

fn nearest_in(corners: &[DVec2], point: DVec2) -> DVec2 {
    let beyond = edges(corners).filter(|&[a, b]| (b - a).perp_dot(point - a) < 0.0);
    let on_edges = beyond.map(|edge| nearest_on_segment(edge, point));
    on_edges
        .min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))
        .unwrap_or(point)
}

impl NavMesh {
    pub fn locate_target(&self, point: Vec3) -> Option<Spot> {
        self.directly_under(point).or_else(|| self.around_target(point).first().copied())
    }

    /// Where else a walker could go, if the best spot is one that it cannot reach, such as a table's top.
    pub(super) fn second_bests(&self, point: Vec3) -> Vec<Spot> {
        let mut spots = if self.directly_under(point).is_some() {
            Vec::new()
        } else {
            self.around_target(point)
        };
        let mut regions = Vec::new();
        spots.retain(|spot| {
            let is_new = !regions.contains(&self.region_of(spot.poly));
            regions.push(self.region_of(spot.poly));
            is_new && regions.len() > 1 && f64::from(point.y) - spot.height <= FURNITURE_HEIGHT
        });
        spots.truncate(MAX_SECOND_BESTS);
        spots
    }

    pub fn locate_walker(&self, feet: Vec3) -> Option<Spot> {
        let within = |reach| {
            self.best_within(feet, reach, floor_cost)
                .filter(|&(cost, _)| cost <= reach)
                .map(|(_, spot)| spot)
        };
        let furthest =
            || Some(self.best_within(feet, self.size.radius + WALKER_REACH, floor_cost)?.1);
        self.directly_under(feet).or_else(|| within(1.0)).or_else(furthest)
    }

    /// It adds the polygons that it looks at to `work`.
    pub fn nearest(&self, point: Vec3, work: &mut u32) -> Option<Spot> {
        let within = |reach: f64| {
            let tiles = self.tiles_in(Rectangle::around([ground_point(point)]).grown(reach));
            *work += tiles.map(|tile| self.tile(tile).polys.len() as u32).sum::<u32>();
            self.best_within(point, reach, Some).filter(|&(distance, _)| distance <= reach)
        };
        [1.0, 4.0, 16.0, 64.0].into_iter().find_map(within).map(|(_, spot)| spot)
    }

    /// The floor that a point is on, or that a body with its middle there would stand on.
    fn directly_under(&self, point: Vec3) -> Option<Spot> {
        let is_near =
            |rise: f64| floor_cost(rise).filter(|_| (-FURNITURE_HEIGHT..0.1).contains(&rise));
        self.best_within(point, 0.002, is_near).map(|(_, spot)| spot)
    }

    /// The spots near a target, from the best. Those behind a wall count only if all are.
    fn around_target(&self, point: Vec3) -> Vec<Spot> {
        let mut spots = Vec::new();
        self.visit_within(point, self.size.radius + TARGET_REACH, floor_cost, |cost, spot| {
            spots.push((cost, spot))
        });
        spots.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.poly.cmp(&b.1.poly)));
        spots.dedup_by_key(|(_, spot)| spot.poly);
        let mut spots: Vec<_> =
            spots.into_iter().map(|(_, spot)| spot).take(MAX_CANDIDATES).collect();
        let is_in_sight = |spot: &Spot| {
            let y = (point.y + 0.05).max((spot.height + self.size.step + 0.05) as f32);
            !self.scene.is_between(Vec3 { y, ..point }, Vec3 { y, ..spot.point() })
        };
        if spots.iter().any(is_in_sight) {
            spots.retain(is_in_sight);
        }
        spots
    }

    fn best_within(
        &self,
        point: Vec3,
        reach: f64,
        weigh: impl Fn(f64) -> Option<f64>,
    ) -> Option<(f64, Spot)> {
        let mut best = None::<(f64, Spot)>;
        self.visit_within(point, reach, weigh, |cost, spot| {
            best = best.filter(|best| best.0 <= cost).or(Some((cost, spot)))
        });
        best
    }

    /// Gives `visit` the nearest spot of each polygon that is within `reach` to the side, and its
    /// distance. `weigh` says what a floor's height above the point counts for, or rules that floor out.
    fn visit_within(
        &self,
        point: Vec3,
        reach: f64,
        weigh: impl Fn(f64) -> Option<f64>,
        mut visit: impl FnMut(f64, Spot),
    ) {
        let center = ground_point(point);
        let area = Rectangle::around([center]).grown(reach);
        for index in self.tiles_in(area) {
            let tile = self.tile(index);
            for poly in tile.index.near(&area).map(|poly| poly as u32) {
                let at = nearest_in(tile.corners_of(poly), center);
                if at.distance_squared(center) > reach * reach {
                    continue;
                }
                let spot = self.spot(PolyId { tile: index, poly }, at);
                if let Some(rise) = weigh(spot.height - f64::from(point.y)) {
                    visit((at.distance_squared(center) + rise * rise).sqrt(), spot);
                }
            }
        }
    }
}

/// A floor below a point is likelier to be meant than one as far above it, or to the side.
fn floor_cost(rise: f64) -> Option<f64> {
    (-REACH_DOWN..=REACH_UP).contains(&rise).then_some(rise * if rise < 0.0 { 0.4 } else { 1.5 })
}
