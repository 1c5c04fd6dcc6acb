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
        self.locate(point, self.size.radius + TARGET_REACH)
    }

    pub fn locate_walker(&self, feet: Vec3) -> Option<Spot> {
        self.locate(feet, self.size.radius + WALKER_REACH)
    }

    fn locate(&self, point: Vec3, reach: f64) -> Option<Spot> {
        // A floor below is likelier to be meant than one as far above, or to the side.
        let weigh = |rise: f64| {
            (-REACH_DOWN..=REACH_UP)
                .contains(&rise)
                .then(|| rise * if rise < 0.0 { 0.4 } else { 1.5 })
        };
        let here = self.best_within(point, 0.002, weigh);
        match here.map(|(cost, _)| cost) {
            Some(cost) if cost < 0.01 => here,
            cost => self.best_within(point, cost.unwrap_or(reach).min(reach), weigh),
        }
        .map(|(_, spot)| spot)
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

    /// The nearest spot that is within `reach` to the side, and its distance. `weigh` says what a
    /// floor's height above the point counts for, or rules that floor out.
    fn best_within(
        &self,
        point: Vec3,
        reach: f64,
        weigh: impl Fn(f64) -> Option<f64>,
    ) -> Option<(f64, Spot)> {
        let center = ground_point(point);
        let (area, mut best) = (Rectangle::around([center]).grown(reach), None::<(f64, Spot)>);
        for index in self.tiles_in(area) {
            let tile = self.tile(index);
            for poly in tile.index.near(&area).map(|poly| poly as u32) {
                let at = nearest_in(tile.corners_of(poly), center);
                if at.distance_squared(center) > reach * reach {
                    continue;
                }
                let spot = self.spot(PolyId { tile: index, poly }, at);
                if let Some(rise) = weigh(spot.height - f64::from(point.y)) {
                    let cost = (at.distance_squared(center) + rise * rise).sqrt();
                    best = best.filter(|best| best.0 <= cost).or(Some((cost, spot)));
                }
            }
        }
        best
    }
}
