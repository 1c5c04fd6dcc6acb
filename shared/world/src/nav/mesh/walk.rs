//! Straight lines across the mesh.

use glamx::DVec2;

use super::locate::{edges, nearest_on_segment};
use super::polygon::Rectangle;
use super::{NavMesh, PolyId, Spot, ground_point};
use crate::Vec3;

/// A line may stray this far from the mesh. A path runs along its very edge, and is stored in 32 bits.
const TOLERANCE: f64 = 1e-3;
/// The polygons round one point among which a line's next is looked for.
const MAX_FAN: usize = 48;
/// How far from a point's height a line may end, and be on that point's floor.
const SAME_FLOOR: f64 = 0.5;

/// Where a line ends.
struct End {
    spot: Spot,
    /// The direction of the edge that stopped it, if one did.
    wall: Option<DVec2>,
}

impl NavMesh {
    /// Whether a straight walk leads to `to`. Only the first `range` meters are looked at.
    pub fn sees(&self, from: Spot, to: Vec3, range: f64, work: &mut u32) -> bool {
        let way = ground_point(to) - from.at;
        let End { spot, wall } = self.trace(from, way.clamp_length_max(range), work);
        wall.is_none()
            && (way.length() > range || (spot.height - f64::from(to.y)).abs() < SAME_FLOOR)
    }

    /// Takes a step, and slides along whatever is in its way.
    pub fn step(&self, mut from: Spot, step: Vec3) -> Spot {
        let mut way = ground_point(step);
        for _ in 0..3 {
            let End { spot, wall } = self.trace(from, way, &mut 0);
            let Some(wall) = wall else { return spot };
            way = wall * wall.dot(from.at + way - spot.at);
            from = spot;
        }
        from
    }

    fn trace(&self, from: Spot, way: DVec2, work: &mut u32) -> End {
        let mut poly = from.poly;
        let (mut share, mut wall) = self.exit(poly, from.at, way);
        while share < 1.0 {
            *work += 1;
            match self.onward(poly, from.at, way, share) {
                Some(next) => (poly, (share, wall)) = next,
                None => {
                    // Back from the tolerance, so that steps along a wall do not creep into it.
                    let at = nearest_on_segment(wall, from.at + way * share.max(0.0));
                    return End {
                        spot: self.spot(poly, at),
                        wall: Some((wall[1] - wall[0]).normalize_or_zero()),
                    };
                }
            }
        }
        End { spot: self.spot(poly, from.at + way), wall: None }
    }

    /// The share of `way` at which a line leaves a polygon, and the edge that it leaves through.
    fn exit(&self, poly: PolyId, start: DVec2, way: DVec2) -> (f64, [DVec2; 2]) {
        let corners = self.tile(poly.tile).corners_of(poly.poly);
        let mut exit = (f64::INFINITY, [start; 2]);
        for [a, b] in edges(corners) {
            let outward = (a - b).perp();
            let (speed, room) =
                (way.dot(outward), (a - start).dot(outward) + TOLERANCE * outward.length());
            if speed > 0.0 && room < exit.0 * speed {
                exit = (room / speed, [a, b]);
            }
        }
        // With the tolerance on each side, the tip of a sliver would reach far beyond itself.
        for side in Rectangle::around(corners.iter().copied()).grown(2.0 * TOLERANCE).sides() {
            let speed = way.dot(side.gradient);
            if speed > 0.0 {
                exit.0 = exit.0.min(-side.at(start) / speed);
            }
        }
        exit
    }

    /// A polygon in which the line goes on from `share`. It is mostly the next, but at a corner may be several further round.
    fn onward(
        &self,
        poly: PolyId,
        start: DVec2,
        way: DVec2,
        share: f64,
    ) -> Option<(PolyId, (f64, [DVec2; 2]))> {
        let point = start + way * share.max(0.0);
        let is_near = |ends| {
            nearest_on_segment(ends, point).distance_squared(point) < 25.0 * TOLERANCE * TOLERANCE
        };
        let has_point = |poly: PolyId| {
            let is_within = |[a, b]: [DVec2; 2]| {
                (b - a).perp_dot(point - a) >= -1.01 * TOLERANCE * a.distance(b)
            };
            edges(self.tile(poly.tile).corners_of(poly.poly)).all(is_within)
        };
        let (mut fan, mut count) = ([poly; MAX_FAN], 1);
        for index in 0..MAX_FAN {
            let next = *fan[..count].get(index)?;
            if index > 0 && has_point(next) {
                let exit = self.exit(next, start, way);
                if exit.0 > share + 1e-12 {
                    return Some((next, exit));
                }
            }
            self.neighbors(next, is_near, |neighbor, ends| {
                if count < MAX_FAN && is_near(ends) && !fan[..count].contains(&neighbor) {
                    fan[count] = neighbor;
                    count += 1;
                }
            });
        }
        None
    }
}
