//! Finds where a walker can pass from one piece of floor to another, and where it cannot.

use glamx::DVec2;

use super::floors::Piece;
use super::index::Index;
use super::polygon::{Edge, Linear, Rectangle, shares_within};

/// Edges this near each other meet, and a stretch that is shorter is ignored.
pub(super) const MEETING: f64 = 1e-4;

/// A stretch of a piece's edge beyond which another piece lies, no more than a step away.
#[derive(Clone, Copy)]
pub(super) struct Join {
    pub piece: usize,
    pub edge: usize,
    /// Where it starts and ends along the edge, from 0 to 1.
    pub shares: [f64; 2],
    pub other: usize,
}

/// A stretch of an edge with nothing to walk on beyond it.
pub(super) struct Boundary {
    pub ends: [DVec2; 2],
    pub height: Linear,
    pub kind: Edge,
}

#[derive(Clone, Copy)]
struct Side {
    piece: usize,
    edge: usize,
    ends: [DVec2; 2],
}

/// Sorted by piece, edge and start.
pub(super) fn find_joins(pieces: &[Piece], area: Rectangle, step: f64) -> Vec<Join> {
    let mut sides = Vec::new();
    for (piece, Piece { outline, .. }) in pieces.iter().enumerate() {
        let edges = (0..outline.0.len()).filter(|&edge| outline.0[edge].1 != Edge::Cut);
        sides.extend(edges.map(|edge| Side { piece, edge, ends: outline.edge(edge) }));
    }
    // Most edges of a mesh have a twin with the very same ends, which sorting puts next to them.
    let key = |side: &Side| {
        let [a, b] = side.ends.map(|end| (end.x.to_bits(), end.y.to_bits()));
        (a.min(b), a.max(b))
    };
    sides.sort_by_cached_key(key);
    let (mut joins, mut single) = (Vec::new(), Vec::new());
    for twins in sides.chunk_by(|a, b| key(a) == key(b)) {
        let whole = |own, other| {
            join(pieces, own, other, step)
                .filter(|join| join.shares[1] - join.shares[0] > 0.999_999)
        };
        if let [a, b] = twins
            && let Some(both) = whole(a, b).zip(whole(b, a))
        {
            joins.extend(<[Join; 2]>::from(both));
        } else {
            single.extend(twins);
        }
    }
    let bounds: Vec<_> =
        single.iter().map(|side: &Side| Rectangle::around(side.ends).grown(MEETING)).collect();
    let index = Index::new(area, &bounds);
    for (own, bounds) in single.iter().zip(&bounds) {
        joins.extend(
            index
                .sorted_near(bounds)
                .into_iter()
                .filter_map(|other| join(pieces, own, &single[other], step)),
        );
    }
    joins.sort_by(|a, b| {
        (a.piece, a.edge).cmp(&(b.piece, b.edge)).then(a.shares[0].total_cmp(&b.shares[0]))
    });
    joins
}

fn join(pieces: &[Piece], own: &Side, other: &Side, step: f64) -> Option<Join> {
    let ([a, b], [c, d]) = (own.ends, other.ends);
    let (along, back) = (b - a, d - c);
    if own.piece == other.piece
        || along.dot(back) >= 0.0
        || along.perp_dot(back).abs() > -0.1 * along.dot(back)
    {
        return None;
    }
    let share = |point: DVec2| (point - a).dot(along) / along.length_squared();
    let overlap = [share(d).max(0.0), share(c).min(1.0)];
    let ends = overlap.map(|share| a.lerp(b, share));
    let line = Linear::beyond(c, d);
    if overlap[0] >= overlap[1] || ends.iter().any(|&end| line.at(end).abs() > MEETING) {
        return None;
    }
    let rise = pieces[other.piece].height.minus(pieces[own.piece].height);
    let level = shares_within(ends.map(|end| rise.at(end)), [-step - MEETING, step + MEETING])?;
    let shares = level.map(|share| overlap[0] + (overlap[1] - overlap[0]) * share);
    ((shares[1] - shares[0]) * along.length() > MEETING / 10.0).then_some(Join {
        piece: own.piece,
        edge: own.edge,
        shares,
        other: other.piece,
    })
}

pub(super) fn find_boundaries(pieces: &[Piece], mut joins: &[Join]) -> Vec<Boundary> {
    let mut boundaries = Vec::new();
    for (piece, &Piece { ref outline, height }) in pieces.iter().enumerate() {
        for (edge, &(_, kind)) in
            outline.0.iter().enumerate().filter(|(_, corner)| corner.1 != Edge::Cut)
        {
            let count =
                joins.iter().take_while(|join| (join.piece, join.edge) == (piece, edge)).count();
            let ([a, b], mut reached) = (outline.edge(edge), 0.0_f64);
            let own = joins.split_off(..count).unwrap_or_default();
            for [start, end] in own.iter().map(|join| join.shares).chain([[1.0; 2]]) {
                // Cutting leaves specks of edge unjoined in the middle of a floor, and those are no walls.
                if (start - reached) * a.distance(b) > 5.0 * MEETING {
                    boundaries.push(Boundary {
                        ends: [reached, start].map(|share| a.lerp(b, share)),
                        height,
                        kind,
                    });
                }
                reached = reached.max(end);
            }
        }
    }
    boundaries
}
