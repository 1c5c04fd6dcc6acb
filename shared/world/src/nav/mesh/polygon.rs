//! Convex polygons on the ground plane, and cutting them. A point's `y` is the world's Z.

use glamx::{DVec2, DVec3};

/// A corner this near a cut is on it, so no piece is thinner.
const ON_LINE: f64 = 1e-6;

pub(super) fn from_above(point: DVec3) -> DVec2 {
    DVec2::new(point.x, point.z)
}

/// A function that rises evenly across the plane: a floor's height, or the distance beyond a line.
#[derive(Clone, Copy, Default)]
pub(super) struct Linear {
    pub gradient: DVec2,
    pub at_origin: f64,
}

impl Linear {
    /// Zero at `point`.
    pub fn through(point: DVec2, gradient: DVec2) -> Self {
        Linear { gradient, at_origin: -gradient.dot(point) }
    }

    /// The distance to the right of the way from `a` to `b`, which is out of a polygon with that edge.
    pub fn beyond(a: DVec2, b: DVec2) -> Self {
        Linear::through(a, (a - b).perp().normalize_or_zero())
    }

    pub fn at(&self, point: DVec2) -> f64 {
        self.gradient.dot(point) + self.at_origin
    }

    pub fn plus(self, amount: f64) -> Self {
        Linear { at_origin: self.at_origin + amount, ..self }
    }

    pub fn minus(self, other: Linear) -> Self {
        Linear {
            gradient: self.gradient - other.gradient,
            at_origin: self.at_origin - other.at_origin,
        }
    }
}

/// The shares of the way from `first` to `last` for which a value that runs evenly between them is in `range`.
pub(super) fn shares_within([first, last]: [f64; 2], [low, high]: [f64; 2]) -> Option<[f64; 2]> {
    if (last - first).abs() < 1e-12 {
        return (low..=high).contains(&first).then_some([0.0, 1.0]);
    }
    let [a, b] = [low, high].map(|limit| (limit - first) / (last - first));
    // CPUs differ on the sign of a zero that `max` gives, and adding zero drops it.
    Some([a.min(b).max(0.0) + 0.0, a.max(b).min(1.0)]).filter(|[start, end]| start < end)
}

#[derive(Clone, Copy)]
pub(super) struct Rectangle {
    pub low: DVec2,
    pub high: DVec2,
}

impl Rectangle {
    pub fn around(points: impl IntoIterator<Item = DVec2>) -> Self {
        let nothing = Rectangle { low: DVec2::INFINITY, high: DVec2::NEG_INFINITY };
        points.into_iter().fold(nothing, |all, point| Rectangle {
            low: all.low.min(point),
            high: all.high.max(point),
        })
    }

    pub fn grown(self, margin: f64) -> Self {
        Rectangle { low: self.low - margin, high: self.high + margin }
    }

    pub fn meets(&self, other: &Rectangle) -> bool {
        self.low.cmple(other.high).all() && other.low.cmple(self.high).all()
    }

    /// Toward -X, +X, -Z and +Z.
    pub fn sides(&self) -> [Linear; 4] {
        [
            (self.low, DVec2::NEG_X),
            (self.high, DVec2::X),
            (self.low, DVec2::NEG_Y),
            (self.high, DVec2::Y),
        ]
        .map(|(point, outward)| Linear::through(point, outward))
    }
}

/// What made an edge, which says what is beyond it if no floor is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edge {
    /// The floor ends, or another takes over.
    Rim,
    /// Something stands in the way.
    Wall,
    /// The far side of a strip that was added to bridge cracks.
    Apron,
    /// The area that is being worked on ends.
    Cut,
}

/// Counter-clockwise corners, each with the edge that leaves it.
#[derive(Clone)]
pub(super) struct Polygon(pub Vec<(DVec2, Edge)>);

impl Polygon {
    pub fn corners(&self) -> impl Iterator<Item = DVec2> + Clone {
        self.0.iter().map(|corner| corner.0)
    }

    pub fn edge(&self, index: usize) -> [DVec2; 2] {
        [self.0[index].0, self.0[(index + 1) % self.0.len()].0]
    }

    pub fn bounds(&self) -> Rectangle {
        Rectangle::around(self.corners())
    }

    /// The polygon is where all of these are below zero.
    pub fn sides(&self) -> impl Iterator<Item = Linear> {
        let edges = (0..self.0.len()).map(|index| self.edge(index));
        edges
            .filter(|[a, b]| a.distance_squared(*b) > ON_LINE * ON_LINE)
            .map(|[a, b]| Linear::beyond(a, b))
    }

    pub fn is_beyond(&self, line: &Linear) -> bool {
        self.corners().all(|corner| line.at(corner) >= -ON_LINE)
    }

    /// The parts where `line` is below zero, and above.
    fn split(self, line: &Linear, cut: Edge) -> [Option<Polygon>; 2] {
        if self.is_beyond(line) {
            return [None, Some(self)];
        }
        if self.corners().all(|corner| line.at(corner) <= ON_LINE) {
            return [Some(self), None];
        }
        [1.0, -1.0].map(|sign| {
            let mut part = Vec::with_capacity(self.0.len() + 1);
            for (index, &(_, edge)) in self.0.iter().enumerate() {
                let [a, b] = self.edge(index);
                let [at_a, at_b] = [a, b].map(|end| line.at(end) * sign);
                let crossing = || a.lerp(b, at_a / (at_a - at_b));
                if at_a < -ON_LINE {
                    part.push((a, edge));
                    part.extend((at_b > ON_LINE).then(|| (crossing(), cut)));
                } else if at_a <= ON_LINE {
                    part.push((a, if at_b > ON_LINE { cut } else { edge }));
                } else if at_b < -ON_LINE {
                    part.push((crossing(), edge));
                }
            }
            (part.len() >= 3).then_some(Polygon(part))
        })
    }

    /// The part where all of `lines` are below zero.
    pub fn within(self, lines: &[Linear], cut: Edge) -> Option<Polygon> {
        lines.iter().try_fold(self, |rest, line| {
            let [inside, _] = rest.split(line, cut);
            inside
        })
    }
}

/// Takes the area where all of `lines` are below zero out of each piece.
pub(super) fn subtract(pieces: &mut Vec<Polygon>, lines: &[Linear], cut: Edge) {
    for index in (0..pieces.len()).rev() {
        if lines.iter().any(|line| pieces[index].is_beyond(line)) {
            continue;
        }
        let mut outside = Vec::new();
        let inside = lines.iter().try_fold(pieces[index].clone(), |rest, line| {
            let [inside, beyond] = rest.split(line, cut);
            outside.extend(beyond);
            inside
        });
        if inside.is_some() {
            pieces.swap_remove(index);
            pieces.append(&mut outside);
        }
    }
}

/// The sides of the convex hull of some points, `margin` further out. Points on one line give a strip.
pub(super) fn hull_sides(mut points: Vec<DVec2>, margin: f64) -> Vec<Linear> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull: Vec<DVec2> = Vec::new();
    for _ in 0..2 {
        let start = hull.len();
        for &point in &points {
            while hull.len() >= start + 2
                && (hull[hull.len() - 1] - hull[hull.len() - 2])
                    .perp_dot(point - hull[hull.len() - 2])
                    <= 0.0
            {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull.dedup_by(|a, b| a.distance(*b) < 1e-5);
    while hull.len() > 1 && hull[0].distance(hull[hull.len() - 1]) < 1e-5 {
        hull.pop();
    }
    if hull.len() < 2 {
        return Rectangle::around(points).grown(margin).sides().into();
    }
    let corner = |index: usize| hull[index % hull.len()];
    let mut sides: Vec<_> =
        (0..hull.len()).map(|index| Linear::beyond(corner(index), corner(index + 1))).collect();
    for index in 0..hull.len() {
        let [before, after] =
            [index, index + 2].map(|other| (corner(index + 1) - corner(other)).normalize());
        // Moved out, the sides of a sharp corner would meet far away.
        if before.dot(after) > 0.1 {
            sides.push(Linear::through(corner(index + 1), (before + after).normalize()));
        }
    }
    sides.into_iter().map(|side| side.plus(-margin)).collect()
}
