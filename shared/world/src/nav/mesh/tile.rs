//! One square of a navigation mesh. It knows nothing of its neighbors, so it is baked and kept alone.

use std::ops::Range;

use glamx::DVec2;

use super::floors::Piece;
use super::index::Index;
use super::joins::{Join, MEETING};
use super::polygon::{Edge, Linear, Rectangle};

pub(super) struct Poly {
    corners: Range<u32>,
    portals: Range<u32>,
    pub height: Linear,
    /// Polygons of one region can reach each other within the tile.
    pub region: u32,
}

/// A stretch of an edge that leads on.
#[derive(Clone, Copy)]
pub(super) struct Portal {
    edge: u32,
    shares: [f32; 2],
    pub beyond: Beyond,
}

#[derive(Clone, Copy)]
pub(super) enum Beyond {
    Poly(u32),
    /// The next tile, by the number that [`Rectangle::sides`] gives that side.
    Border(u8),
}

/// A polygon's edge on the tile's border, with the range that it covers along that.
pub(super) struct BorderEdge {
    pub poly: u32,
    pub span: [f64; 2],
}

pub(super) struct Tile {
    pub polys: Vec<Poly>,
    corners: Vec<DVec2>,
    portals: Vec<Portal>,
    pub borders: [Vec<BorderEdge>; 4],
    pub index: Index,
}

fn wide(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

/// Where a point is along a border.
pub(super) fn along_border(side: u8, point: DVec2) -> f64 {
    if side < 2 { point.y } else { point.x }
}

impl Tile {
    pub fn new(pieces: &[Piece], mut joins: &[Join], square: Rectangle) -> Self {
        let bounds: Vec<_> =
            pieces.iter().map(|piece| piece.outline.bounds().grown(MEETING)).collect();
        let mut tile = Tile {
            polys: Vec::with_capacity(pieces.len()),
            corners: Vec::new(),
            portals: Vec::new(),
            borders: Default::default(),
            index: Index::new(square, &bounds),
        };
        for (poly, Piece { outline, height }) in pieces.iter().enumerate() {
            let (first_corner, first_portal) =
                (tile.corners.len() as u32, tile.portals.len() as u32);
            tile.corners.extend(outline.corners());
            let count = joins.iter().take_while(|join| join.piece == poly).count();
            tile.portals.extend(joins.split_off(..count).unwrap_or_default().iter().map(|join| {
                Portal {
                    edge: join.edge as u32,
                    shares: join.shares.map(|share| share as f32),
                    beyond: Beyond::Poly(join.other as u32),
                }
            }));
            for edge in 0..outline.0.len() {
                let ends = outline.edge(edge);
                let is_on =
                    |side: &Linear| ends.iter().all(|&end| side.at(end).abs() < MEETING / 10.0);
                if let Some(side) = square
                    .sides()
                    .iter()
                    .position(is_on)
                    .filter(|_| outline.0[edge].1 != Edge::Wall)
                {
                    let [a, b] = ends.map(|end| along_border(side as u8, end));
                    tile.borders[side]
                        .push(BorderEdge { poly: poly as u32, span: [a.min(b), a.max(b)] });
                    tile.portals.push(Portal {
                        edge: edge as u32,
                        shares: [0.0, 1.0],
                        beyond: Beyond::Border(side as u8),
                    });
                }
            }
            tile.polys.push(Poly {
                corners: first_corner..tile.corners.len() as u32,
                portals: first_portal..tile.portals.len() as u32,
                height: *height,
                region: u32::MAX,
            });
        }
        tile.corners.shrink_to_fit();
        tile.portals.shrink_to_fit();
        tile.number_regions();
        tile
    }

    /// A region's number is that of its first polygon.
    fn number_regions(&mut self) {
        for first in 0..self.polys.len() as u32 {
            let mut waiting = vec![first];
            while let Some(index) = waiting.pop() {
                let poly = &mut self.polys[index as usize];
                if poly.region == u32::MAX {
                    poly.region = first;
                    waiting.extend(self.portals[wide(&poly.portals)].iter().filter_map(|portal| {
                        match portal.beyond {
                            Beyond::Poly(other) => Some(other),
                            Beyond::Border(_) => None,
                        }
                    }));
                }
            }
        }
    }

    pub fn corners_of(&self, poly: u32) -> &[DVec2] {
        &self.corners[wide(&self.polys[poly as usize].corners)]
    }

    /// Each with its ends: the right one and the left one, for a walker that leaves through it.
    pub fn portals_of(&self, poly: u32) -> impl Iterator<Item = (Beyond, [DVec2; 2])> {
        let corners = self.corners_of(poly);
        self.portals[wide(&self.polys[poly as usize].portals)].iter().map(move |portal| {
            let [a, b] = [0, 1].map(|next| corners[(portal.edge as usize + next) % corners.len()]);
            (portal.beyond, portal.shares.map(|share| a.lerp(b, share.into())))
        })
    }
}
