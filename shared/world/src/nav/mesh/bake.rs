//! Bakes one tile. It finds the floors, bridges their cracks, and cuts back every boundary by the
//! walker's radius. All of that is exact geometry and not a grid, so a door's width alone decides.

use std::f64::consts::TAU;

use glamx::DVec2;

use super::Size;
use super::floors::{Blockers, Piece, remove_overlap};
use super::index::Index;
use super::joins::{Boundary, find_boundaries, find_joins};
use super::polygon::{Edge, Linear, Polygon, Rectangle, shares_within, subtract};
use super::scene::Scene;
use super::tile::Tile;

/// Every rim gets a strip of floor this wide, so a crack of twice that is walked over.
const APRON: f64 = 0.05;

/// All that can affect a tile is in here.
pub(super) fn surroundings(square: Rectangle, size: &Size) -> Rectangle {
    square.grown(size.radius + 4.0 * APRON)
}

pub(super) fn bake(scene: &Scene, square: Rectangle, size: Size) -> Tile {
    let area = surroundings(square, &size);
    let blockers = Blockers::new(scene.solids(&area), area, size);
    let mut pieces = blockers.floors(area);
    let boundaries_of =
        |pieces: &[Piece]| find_boundaries(pieces, &find_joins(pieces, area, size.step));
    let mut boundaries = boundaries_of(&pieces);
    if boundaries.iter().any(|boundary| boundary.kind == Edge::Rim) {
        add_aprons(&mut pieces, &boundaries, &blockers, area, size.step);
        boundaries = boundaries_of(&pieces);
    }
    let pieces = erode(pieces, &boundaries, square, &size);
    Tile::new(&pieces, &find_joins(&pieces, square, size.step), square)
}

fn add_aprons(
    pieces: &mut Vec<Piece>,
    boundaries: &[Boundary],
    blockers: &Blockers,
    area: Rectangle,
    step: f64,
) {
    let rims: Vec<_> = boundaries.iter().filter(|boundary| boundary.kind == Edge::Rim).collect();
    let strip = |rim: &&Boundary| {
        let [a, b] = rim.ends;
        let along = (b - a).normalize() * APRON;
        let outward = -along.perp();
        let (start, end) = (a - along, b + along);
        Polygon(vec![
            (end, Edge::Rim),
            (start, Edge::Rim),
            (start + outward, Edge::Apron),
            (end + outward, Edge::Rim),
        ])
    };
    let strips: Vec<_> = rims.iter().map(strip).collect();
    let floor_index =
        Index::new(area, &pieces.iter().map(|piece| piece.outline.bounds()).collect::<Vec<_>>());
    let strip_index = Index::new(area, &strips.iter().map(Polygon::bounds).collect::<Vec<_>>());
    let mut made: Vec<std::ops::Range<usize>> = Vec::new();
    for (strip, rim) in strips.into_iter().zip(rims) {
        let bounds = strip.bounds();
        let mut parts = strip
            .within(&area.sides(), Edge::Cut)
            .map_or(Vec::new(), |strip| blockers.clear_parts(strip, rim.height));
        let earlier = strip_index
            .sorted_near(&bounds)
            .into_iter()
            .filter_map(|other| made.get(other).cloned())
            .flatten();
        for other in
            floor_index.sorted_near(&bounds).into_iter().chain(earlier).map(|other| &pieces[other])
        {
            if other.outline.bounds().meets(&bounds) {
                remove_overlap(&mut parts, rim.height, other, [-step, step]);
            }
        }
        made.push(pieces.len()..pieces.len() + parts.len());
        pieces.extend(parts.into_iter().map(|outline| Piece { outline, height: rim.height }));
    }
}

/// Leaves the parts of `square` that are the walker's radius from every boundary on their own level.
fn erode(
    pieces: Vec<Piece>,
    boundaries: &[Boundary],
    square: Rectangle,
    size: &Size,
) -> Vec<Piece> {
    let clearance =
        |boundary: &Boundary| size.radius + if boundary.kind == Edge::Apron { APRON } else { 0.0 };
    let reaches: Vec<_> = boundaries
        .iter()
        .map(|boundary| Rectangle::around(boundary.ends).grown(clearance(boundary) * 1.1))
        .collect();
    let (index, directions) = (Index::new(square, &reaches), directions_for(size.radius));
    let mut kept = Vec::new();
    for Piece { outline, height } in pieces {
        let Some(outline) = outline.within(&square.sides(), Edge::Cut) else { continue };
        let (bounds, mut parts) = (outline.bounds(), vec![outline]);
        let mut near = index.sorted_near(&bounds);
        near.retain(|&other| reaches[other].meets(&bounds));
        // Long ones first, as they leave less for the rest to cut up.
        let length =
            |&other: &usize| boundaries[other].ends[0].distance_squared(boundaries[other].ends[1]);
        near.sort_by(|a, b| length(b).total_cmp(&length(a)));
        for boundary in near.into_iter().map(|other| &boundaries[other]) {
            // A wall that stands further up the stairs is still in the way of a body.
            let highest = if boundary.kind == Edge::Wall { size.headroom / 2.0 } else { size.step };
            let ([a, b], rise) = (boundary.ends, boundary.height.minus(height));
            if let Some(shares) = shares_within([rise.at(a), rise.at(b)], [-size.step, highest]) {
                let ends = shares.map(|share| a.lerp(b, share));
                subtract(
                    &mut parts,
                    &around(ends, (b - a).normalize(), clearance(boundary), &directions),
                    Edge::Wall,
                );
            }
        }
        kept.extend(parts.into_iter().map(|outline| Piece { outline, height }));
    }
    kept
}

/// Those of the sides of a polygon that is within 3 cm of a circle, or 4 cm of the largest. The
/// two that are across the first axis come first.
fn directions_for(radius: f64) -> Vec<DVec2> {
    let count = [(0.31, 8), (0.85, 12)]
        .into_iter()
        .find(|&(most, _)| radius <= most)
        .map_or(20, |(_, count)| count);
    let direction = |index: usize| {
        let (sine, cosine) = libm::sincos(index as f64 / count as f64 * TAU);
        DVec2::new(sine, cosine)
    };
    let order = [0, count / 2].into_iter().chain((1..count).filter(|&index| index != count / 2));
    order.map(direction).collect()
}

/// The sides of a polygon that has every point within `clearance` of a stretch.
fn around(ends: [DVec2; 2], along: DVec2, clearance: f64, directions: &[DVec2]) -> Vec<Linear> {
    let side = |&direction: &DVec2| {
        Linear::through(ends[usize::from(direction.x > 0.0)], along.rotate(direction))
            .plus(-clearance)
    };
    directions.iter().map(side).collect()
}
