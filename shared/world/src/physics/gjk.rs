//! The nearest points of two convex shapes, by the GJK algorithm in 64-bit floats.
//!
//! The engine's own works in 32 bits, and is off by centimeters beside a floor of a few dozen meters.

use glamx::DVec3;

const MAX_ITERATIONS: usize = 48;
/// In meters.
const PRECISION: f64 = 1e-8;
/// Nearer than this, the shapes overlap.
const TOUCHING: f64 = 1e-7;

/// A point of the Minkowski difference, with the point of the second shape that gave it.
#[derive(Clone, Copy, Default)]
struct Vertex {
    difference: DVec3,
    on_second: DVec3,
}

#[derive(Clone, Copy, Default)]
struct Simplex {
    vertices: [Vertex; 4],
    count: usize,
    /// Its point that is nearest to the origin.
    nearest: Vertex,
}

/// Each shape is given by its furthest point in a direction. Gives the nearest point of the second,
/// and the way from there to the first. There is none if they overlap.
pub(super) fn separation(
    first: impl Fn(DVec3) -> DVec3,
    second: impl Fn(DVec3) -> DVec3,
    guess: DVec3,
) -> Option<(DVec3, DVec3)> {
    let support = |away: DVec3| {
        let on_second = second(away);
        Vertex { difference: first(-away) - on_second, on_second }
    };
    let mut simplex = Simplex::of(&[support(guess)])?;
    for _ in 0..MAX_ITERATIONS {
        let way = simplex.nearest.difference;
        let distance = way.length();
        if distance < TOUCHING {
            return None;
        }
        let vertex = support(way);
        if way.dot(way - vertex.difference) <= PRECISION * distance {
            break;
        }
        match simplex.with(vertex) {
            Some(nearer) if nearer.nearest.difference.length() < distance => simplex = nearer,
            _ => break,
        }
    }
    let Vertex { difference, on_second } = simplex.nearest;
    (difference.length() >= TOUCHING).then_some((on_second, difference))
}

impl Simplex {
    /// The face that has `newest` and comes nearest to the origin.
    fn with(&self, newest: Vertex) -> Option<Simplex> {
        let face = |members: usize| {
            let (mut vertices, mut count) = ([newest; 4], 1);
            for index in (0..self.count).filter(|index| members >> index & 1 == 1) {
                vertices[count] = self.vertices[index];
                count += 1;
            }
            Simplex::of(&vertices[..count])
        };
        let distance = |simplex: &Simplex| simplex.nearest.difference.length_squared();
        (0..1 << self.count).filter_map(face).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// There is none if the nearest point is on its boundary, since a smaller face then has it.
    fn of(vertices: &[Vertex]) -> Option<Simplex> {
        let start = vertices[0].difference;
        let edge = |index: usize| vertices[index].difference - start;
        let (weights, difference) = match vertices.len() {
            1 => ([0.0; 3], start),
            2 => {
                let along = -start.dot(edge(1)) / edge(1).length_squared();
                ([along, 0.0, 0.0], start + edge(1) * along)
            }
            3 => {
                let normal = edge(1).cross(edge(2));
                let per_area = normal / normal.length_squared();
                let weights =
                    [edge(2).cross(start).dot(per_area), start.cross(edge(1)).dot(per_area), 0.0];
                (weights, normal * start.dot(per_area))
            }
            _ => {
                let volume = edge(1).dot(edge(2).cross(edge(3)));
                let weight = |[a, b]: [usize; 2]| -start.dot(edge(a).cross(edge(b))) / volume;
                ([[2, 3], [3, 1], [1, 2]].map(weight), DVec3::ZERO)
            }
        };
        // A flat simplex gives NaNs, which fail this too.
        if !(weights.iter().all(|&weight| weight >= 0.0) && weights.iter().sum::<f64>() <= 1.0) {
            return None;
        }
        let mut simplex = Simplex { count: vertices.len(), ..Simplex::default() };
        simplex.vertices[..vertices.len()].copy_from_slice(vertices);
        let base = vertices[0].on_second;
        let offsets = vertices[1..]
            .iter()
            .zip(weights)
            .map(|(vertex, weight)| (vertex.on_second - base) * weight);
        simplex.nearest = Vertex { difference, on_second: base + offsets.sum::<DVec3>() };
        Some(simplex)
    }
}
