//! A world's obstacles as flat faces, which is all that baking knows of them.

use std::f64::consts::{PI, TAU};

use glamx::{DVec2, DVec3};
use rapier3d::parry::partitioning::{Bvh, BvhBuildStrategy};
use rapier3d::prelude::{self as engine, TypedShape};

use super::polygon::{Rectangle, from_above};
use crate::physics::Obstacle;
use crate::physics::Setup;
use crate::state::digest;
use crate::{State, Vec3};

/// How far the faces that stand for a round shape may be from it, in meters.
const ROUNDNESS: f64 = 0.01;
const FAR: f32 = 1e10;

/// A convex solid, or one triangle of a mesh. A face's corners are counter-clockwise from outside.
pub(super) struct Solid {
    pub faces: Vec<Vec<DVec3>>,
}

struct Placed {
    shape: engine::SharedShape,
    pose: engine::Pose,
    digest: u64,
}

pub(crate) struct Scene {
    obstacles: Vec<Placed>,
    tree: Bvh,
    pub(super) bounds: Rectangle,
}

fn column(area: &Rectangle, [low, high]: [f32; 2]) -> engine::Aabb {
    let corner = |point: DVec2, y| engine::Vector::new(point.x as f32, y, point.y as f32);
    engine::Aabb::new(corner(area.low, low), corner(area.high, high))
}

impl Scene {
    pub fn new(setup: &Setup, obstacles: &[Obstacle]) -> Self {
        let place = |obstacle: &Obstacle| {
            let shape = obstacle.shape.to_engine(setup).ok()?;
            let pose = crate::physics::check_pose(obstacle.pose).ok()?.to_engine();
            let digest = digest(|out| (obstacle.pose, obstacle.shape.clone()).write(out));
            Some(Placed { shape, pose, digest })
        };
        let obstacles: Vec<_> = obstacles.iter().filter_map(place).collect();
        let boxes: Vec<_> =
            obstacles.iter().map(|placed| placed.shape.compute_aabb(&placed.pose)).collect();
        let corners = boxes
            .iter()
            .flat_map(|bounds| [bounds.mins, bounds.maxs])
            .map(|corner| from_above(corner.as_dvec3()));
        let bounds = Rectangle::around(corners.chain(boxes.is_empty().then_some(DVec2::ZERO)));
        Scene { obstacles, tree: Bvh::from_leaves(BvhBuildStrategy::Binned, &boxes), bounds }
    }

    fn over(&self, area: &Rectangle) -> impl Iterator<Item = &Placed> {
        let mut near: Vec<_> = self.tree.intersect_aabb(&column(area, [-FAR, FAR])).collect();
        near.sort_unstable();
        near.into_iter().map(|index| &self.obstacles[index as usize])
    }

    /// Whether an obstacle is between two points, other than one that the first is inside.
    pub(super) fn is_between(&self, from: Vec3, to: Vec3) -> bool {
        let ray = engine::Ray::new(from.to_engine(), (to - from).to_engine());
        let bounds = engine::Aabb::from_points([from.to_engine(), to.to_engine()]);
        let blocks = |placed: &Placed| {
            placed.shape.cast_ray(&placed.pose, &ray, 1.0, true).is_some_and(|share| share > 0.0)
        };
        from != to
            && self
                .tree
                .intersect_aabb(&bounds)
                .any(|index| blocks(&self.obstacles[index as usize]))
    }

    /// Two areas with the same one have the same solids.
    pub(super) fn digest_of(&self, area: &Rectangle) -> u64 {
        digest(|out| self.over(area).for_each(|placed| placed.digest.write(out)))
    }

    pub(super) fn solids(&self, area: &Rectangle) -> Vec<Solid> {
        let mut solids = Vec::new();
        self.over(area)
            .for_each(|placed| add_solids(&*placed.shape, &placed.pose, area, &mut solids));
        solids
    }
}

fn add_solids(
    shape: &dyn engine::Shape,
    pose: &engine::Pose,
    area: &Rectangle,
    solids: &mut Vec<Solid>,
) {
    let (position, rotation) = (pose.translation.as_dvec3(), pose.rotation.as_dquat().normalize());
    let parts_of = |tree: &Bvh| {
        let whole = shape.compute_aabb(pose);
        let local =
            column(area, [whole.mins.y - 1.0, whole.maxs.y + 1.0]).transform_by(&pose.inverse());
        let mut parts: Vec<_> = tree.intersect_aabb(&local).collect();
        parts.sort_unstable();
        parts
    };
    let mut add = |mut faces: Vec<Vec<DVec3>>| {
        faces.iter_mut().flatten().for_each(|corner| *corner = position + rotation * *corner);
        if Rectangle::around(faces.iter().flatten().copied().map(from_above)).meets(area) {
            solids.push(Solid { faces });
        }
    };
    match shape.as_typed_shape() {
        TypedShape::TriMesh(mesh) => {
            for triangle in parts_of(mesh.bvh()).into_iter().map(|index| mesh.triangle(index)) {
                add(vec![triangle.vertices().map(|corner| corner.as_dvec3()).into()]);
            }
        }
        TypedShape::Compound(compound) => {
            for (offset, part) in
                parts_of(compound.bvh()).into_iter().map(|index| &compound.shapes()[index as usize])
            {
                add_solids(&**part, &(pose * offset), area, solids);
            }
        }
        TypedShape::ConvexPolyhedron(hull) => {
            let (points, triangles) = hull.to_trimesh();
            add(triangles
                .iter()
                .map(|corners| corners.map(|index| points[index as usize].as_dvec3()).into())
                .collect());
        }
        TypedShape::Cylinder(cylinder) => {
            let (radius, half) = (f64::from(cylinder.radius), f64::from(cylinder.half_height));
            add(turned(&[(radius, -half), (radius, half)], sides_for(radius)));
        }
        TypedShape::Ball(ball) => add(capsule(ball.radius.into(), 0.0)),
        TypedShape::Capsule(shape) => add(capsule(shape.radius.into(), shape.half_height().into())),
        _ => {
            let half = shape.compute_local_aabb().half_extents().as_dvec3();
            let ring = |y| {
                [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)]
                    .map(|(x, z)| half * DVec3::new(x, y, z))
                    .into()
            };
            add(between_rings(&[ring(-1.0), ring(1.0)]));
        }
    }
}

/// A multiple of four, with which a polygon round a circle stays within `ROUNDNESS` of it.
fn sides_for(radius: f64) -> usize {
    ((PI * (radius / (2.0 * ROUNDNESS)).sqrt() / 4.0).ceil() as usize).clamp(2, 24) * 4
}

fn capsule(radius: f64, half_height: f64) -> Vec<Vec<DVec3>> {
    let sides = sides_for(radius);
    let bands = (sides / 4).min(6);
    let upper = (0..bands).map(|band| {
        let (sine, cosine) = libm::sincos(band as f64 / (bands as f64 - 0.5) * PI / 2.0);
        (radius * cosine, half_height + radius * sine)
    });
    let lower = upper.clone().rev().map(|(radius, y)| (radius, -y));
    turned(&lower.chain(upper).collect::<Vec<_>>(), sides)
}

/// The faces of a profile of radii and heights, from the bottom, turned about Y.
fn turned(profile: &[(f64, f64)], sides: usize) -> Vec<Vec<DVec3>> {
    let ring = |&(radius, y): &(f64, f64)| {
        let corner = |index: usize| {
            let (sine, cosine) = libm::sincos((index as f64 + 0.5) / sides as f64 * TAU);
            (DVec3::new(sine, 0.0, cosine) * radius / libm::cos(PI / sides as f64)).with_y(y)
        };
        (0..sides).map(corner).collect()
    };
    between_rings(&profile.iter().map(ring).collect::<Vec<_>>())
}

/// The rings go upward, and each is counter-clockwise from above.
fn between_rings(rings: &[Vec<DVec3>]) -> Vec<Vec<DVec3>> {
    let mut faces = vec![rings[0].iter().rev().copied().collect(), rings[rings.len() - 1].clone()];
    for (below, above) in rings.iter().zip(&rings[1..]) {
        let side = |index: usize| {
            let next = (index + 1) % below.len();
            vec![below[index], below[next], above[next], above[index]]
        };
        faces.extend((0..below.len()).map(side));
    }
    faces
}
