//! The first stage of a bake: the floors on which a walker with no width could stand.
//!
//! Each is a face that is not too steep, less what another floor covers and what lacks headroom.

use glamx::{DVec2, DVec3};

use super::Size;
use super::index::Index;
use super::polygon::{Edge, Linear, Polygon, Rectangle, from_above, hull_sides, subtract};
use super::scene::Solid;

/// A wall of no thickness takes this much from each side, so that it parts the floor.
const WALL_MARGIN: f64 = 0.001;
/// Of two floors that are this near in height, the earlier counts.
const COPLANAR: f64 = 1e-4;

/// A convex part of a floor.
pub(super) struct Piece {
    pub outline: Polygon,
    pub height: Linear,
}

/// A solid, with what is worked out once for all the floors near it.
struct Blocker {
    solid: Solid,
    bounds: Rectangle,
    /// Its walkable faces.
    tops: Vec<Piece>,
    /// The sides of its shadow, for a triangle of a mesh that is walkable. Most of a terrain is settled by these alone.
    shadow: Vec<Linear>,
}

pub(super) struct Blockers {
    all: Vec<Blocker>,
    index: Index,
    size: Size,
}

fn walkable(face: &[DVec3], is_two_sided: bool, size: &Size) -> Option<Piece> {
    let fan = face[1..].iter().zip(&face[2..]).map(|(&a, &b)| (a - face[0]).cross(b - face[0]));
    let normal = fan.sum::<DVec3>().try_normalize()?;
    let upwardness = if is_two_sided { normal.y.abs() } else { normal.y };
    (upwardness >= size.min_upwardness).then(|| {
        let mut outline =
            Polygon(face.iter().map(|&corner| (from_above(corner), Edge::Rim)).collect());
        // Z points down the page when X points right, so the order turns round.
        if normal.y > 0.0 {
            outline.0.reverse();
        }
        Piece {
            outline,
            height: Linear::through(from_above(face[0]), -from_above(normal) / normal.y)
                .plus(face[0].y),
        }
    })
}

impl Blockers {
    pub fn new(solids: Vec<Solid>, area: Rectangle, size: Size) -> Self {
        let blocker = |solid: Solid| {
            let is_triangle = solid.faces.len() == 1;
            let tops: Vec<_> =
                solid.faces.iter().filter_map(|face| walkable(face, is_triangle, &size)).collect();
            let shadow = tops
                .first()
                .filter(|_| is_triangle)
                .map_or(Vec::new(), |top| top.outline.sides().collect());
            let bounds = Rectangle::around(solid.faces.iter().flatten().copied().map(from_above))
                .grown(WALL_MARGIN);
            Blocker { solid, bounds, tops, shadow }
        };
        let all: Vec<_> = solids.into_iter().map(blocker).collect();
        let index = Index::new(area, &all.iter().map(|blocker| blocker.bounds).collect::<Vec<_>>());
        Blockers { all, index, size }
    }

    pub fn floors(&self, area: Rectangle) -> Vec<Piece> {
        let mut floors = Vec::new();
        for (own, blocker) in self.all.iter().enumerate() {
            for top in &blocker.tops {
                let Some(outline) = top.outline.clone().within(&area.sides(), Edge::Cut) else {
                    continue;
                };
                let near = self.over(&outline);
                let mut pieces = vec![outline];
                for &other in near.iter().filter(|&&other| other != own) {
                    let least_rise = if other < own { -COPLANAR } else { COPLANAR };
                    for cover in &self.all[other].tops {
                        remove_overlap(
                            &mut pieces,
                            top.height,
                            cover,
                            [least_rise, self.size.step],
                        );
                    }
                    self.remove_blocked(&mut pieces, top.height, other);
                }
                floors.extend(
                    pieces.into_iter().map(|outline| Piece { outline, height: top.height }),
                );
            }
        }
        floors
    }

    /// The parts of `outline` that have headroom at this height.
    pub fn clear_parts(&self, outline: Polygon, height: Linear) -> Vec<Polygon> {
        let near = self.over(&outline);
        let mut pieces = vec![outline];
        near.into_iter().for_each(|other| self.remove_blocked(&mut pieces, height, other));
        pieces
    }

    /// Those that may be above or below some of `outline`.
    fn over(&self, outline: &Polygon) -> Vec<usize> {
        let (bounds, sides): (_, Vec<_>) = (outline.bounds(), outline.sides().collect());
        let overlaps = |&other: &usize| {
            let other = &self.all[other];
            let is_parted = || {
                other.shadow.iter().any(|side| outline.is_beyond(side))
                    || sides.iter().any(|side| other.tops[0].outline.is_beyond(side))
            };
            other.bounds.meets(&bounds) && (other.shadow.is_empty() || !is_parted())
        };
        let mut near: Vec<_> = self.index.near(&bounds).filter(overlaps).collect();
        near.sort_unstable();
        near.dedup();
        near
    }

    /// Takes out the shadow of what a solid has between a step above the floor and the walker's head.
    fn remove_blocked(&self, pieces: &mut Vec<Polygon>, floor: Linear, blocker: usize) {
        let Size { step, headroom, .. } = self.size;
        let rise = |point: DVec3| point.y - floor.at(from_above(point));
        let faces = &self.all[blocker].solid.faces;
        let corners = || faces.iter().flatten().map(|&corner| rise(corner));
        if pieces.is_empty()
            || corners().all(|rise| rise <= step)
            || corners().all(|rise| rise >= headroom)
        {
            return;
        }
        let mut shadow: Vec<DVec2> = Vec::new();
        for face in faces {
            for (&a, &b) in face.iter().zip(face.iter().cycle().skip(1)) {
                let shares = super::polygon::shares_within([rise(a), rise(b)], [step, headroom]);
                shadow
                    .extend(shares.into_iter().flatten().map(|share| from_above(a.lerp(b, share))));
            }
        }
        // A walkable triangle goes on as a floor below the step, and must meet that with no gap.
        let margin =
            if self.all[blocker].shadow.is_empty() { WALL_MARGIN } else { WALL_MARGIN / 100.0 };
        if !shadow.is_empty() {
            subtract(pieces, &hull_sides(shadow, margin), Edge::Wall);
        }
    }
}

/// Takes out the part of `other` that is from `least` to `most` above `floor`.
pub(super) fn remove_overlap(
    pieces: &mut Vec<Polygon>,
    floor: Linear,
    other: &Piece,
    [least, most]: [f64; 2],
) {
    let rise = other.height.minus(floor);
    let mut lines = Vec::new();
    for excess in [rise.plus(-most), Linear::default().minus(rise).plus(least)] {
        if other.outline.corners().all(|corner| excess.at(corner) > 0.0) {
            return;
        }
        if other.outline.corners().any(|corner| excess.at(corner) > 0.0) {
            // As a distance in meters, like the sides.
            let steepness = excess.gradient.length();
            lines.push(Linear {
                gradient: excess.gradient / steepness,
                at_origin: excess.at_origin / steepness,
            });
        }
    }
    lines.splice(..0, other.outline.sides());
    subtract(pieces, &lines, Edge::Rim);
}
