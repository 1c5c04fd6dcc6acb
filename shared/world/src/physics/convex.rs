//! The convex parts of colliders, and exact contacts and sweeps between them.

use glamx::{DMat3, DQuat, DVec3};
use rapier3d::parry::shape::ConvexPolyhedron;
use rapier3d::prelude::{self as engine, TypedShape};

use super::gjk;

/// A sweep may come this much nearer than its gap without a hit. So the edge of the next floor
/// tile, which a character passes at just that gap, does not stop it.
pub(super) const GRAZE: f64 = 2e-4;
const MAX_ADVANCES: usize = 32;

/// The part of a shape that is left without its rounding.
#[derive(Clone, Copy)]
enum Core<'s> {
    /// With half of its size. A ball's is a point, and a capsule's a line.
    Box(DVec3),
    Cylinder {
        radius: f64,
        half_height: f64,
    },
    Hull(&'s ConvexPolyhedron),
    Triangle([DVec3; 3]),
}

#[derive(Clone, Copy)]
pub(super) struct Convex<'s> {
    core: Core<'s>,
    radius: f64,
    pub position: DVec3,
    rotation: DQuat,
}

/// Where a shape is nearest to another.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    /// Below zero if they overlap.
    pub distance: f64,
    /// On the other.
    pub point: DVec3,
    /// Out of the other.
    pub normal: DVec3,
}

/// A box along the world's axes.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub low: DVec3,
    pub high: DVec3,
}

impl Bounds {
    pub fn grown(self, margin: DVec3) -> Bounds {
        Bounds { low: self.low - margin, high: self.high + margin }
    }

    pub fn swept(self, way: DVec3) -> Bounds {
        Bounds { low: self.low + way.min(DVec3::ZERO), high: self.high + way.max(DVec3::ZERO) }
    }

    pub fn meets(&self, other: &Bounds) -> bool {
        self.low.cmple(other.high).all() && other.low.cmple(self.high).all()
    }

    pub fn to_engine(self) -> engine::Aabb {
        engine::Aabb::new(self.low.as_vec3(), self.high.as_vec3())
    }
}

/// Gives `visit` each convex part of a shape that may be within `bounds`.
pub(super) fn parts_near<'s>(
    shape: &'s dyn engine::Shape,
    pose: &engine::Pose,
    bounds: &Bounds,
    visit: &mut dyn FnMut(Convex<'s>),
) {
    let local = || bounds.to_engine().transform_by(&pose.inverse());
    match shape.as_typed_shape() {
        TypedShape::TriMesh(mesh) => {
            let frame = Convex::placed(Core::Box(DVec3::ZERO), 0.0, pose);
            for triangle in mesh.bvh().intersect_aabb(&local()).map(|index| mesh.triangle(index)) {
                let corners = [triangle.a, triangle.b, triangle.c]
                    .map(|corner| frame.rotation * corner.as_dvec3());
                visit(Convex { core: Core::Triangle(corners), rotation: DQuat::IDENTITY, ..frame });
            }
        }
        TypedShape::Compound(compound) => {
            for (offset, part) in compound
                .bvh()
                .intersect_aabb(&local())
                .map(|index| &compound.shapes()[index as usize])
            {
                visit(Convex::of(&**part, &(pose * offset)));
            }
        }
        _ => visit(Convex::of(shape, pose)),
    }
}

impl<'s> Convex<'s> {
    /// A shape that is not convex is taken as its bounding box.
    pub fn of(shape: &'s dyn engine::Shape, pose: &engine::Pose) -> Self {
        let (core, radius) = match shape.as_typed_shape() {
            TypedShape::Ball(ball) => (Core::Box(DVec3::ZERO), ball.radius),
            TypedShape::Capsule(capsule) => {
                (Core::Box(capsule.segment.b.abs().as_dvec3()), capsule.radius)
            }
            TypedShape::Cuboid(cuboid) => (Core::Box(cuboid.half_extents.as_dvec3()), 0.0),
            TypedShape::Cylinder(cylinder) => (
                Core::Cylinder {
                    radius: cylinder.radius.into(),
                    half_height: cylinder.half_height.into(),
                },
                0.0,
            ),
            TypedShape::ConvexPolyhedron(hull) => (Core::Hull(hull), 0.0),
            _ => {
                let bounds = shape.compute_local_aabb();
                let center = pose * engine::Pose::from_translation(bounds.center());
                return Convex::placed(Core::Box(bounds.half_extents().as_dvec3()), 0.0, &center);
            }
        };
        Convex::placed(core, radius.into(), pose)
    }

    pub fn point(position: DVec3) -> Self {
        Convex { core: Core::Box(DVec3::ZERO), radius: 0.0, position, rotation: DQuat::IDENTITY }
    }

    fn placed(core: Core<'s>, radius: f64, pose: &engine::Pose) -> Self {
        Convex {
            core,
            radius,
            position: pose.translation.as_dvec3(),
            rotation: pose.rotation.as_dquat().normalize(),
        }
    }

    fn core_support(&self, direction: DVec3) -> DVec3 {
        let is_turned = self.rotation.w.abs() != 1.0;
        let local = if is_turned { self.rotation.conjugate() * direction } else { direction };
        let signed = |size: f64, along: f64| if along < 0.0 { -size } else { size };
        let furthest = |a: DVec3, b: DVec3| if b.dot(local) > a.dot(local) { b } else { a };
        let point = match self.core {
            Core::Box(half) => DVec3::new(
                signed(half.x, local.x),
                signed(half.y, local.y),
                signed(half.z, local.z),
            ),
            Core::Cylinder { radius, half_height } => (local.with_y(0.0).normalize_or_zero()
                * radius)
                .with_y(signed(half_height, local.y)),
            Core::Hull(hull) => hull
                .points()
                .iter()
                .map(|point| point.as_dvec3())
                .reduce(furthest)
                .unwrap_or_default(),
            Core::Triangle([a, b, c]) => furthest(furthest(a, b), c),
        };
        self.position + if is_turned { self.rotation * point } else { point }
    }

    /// How far it reaches along a unit vector, from the world's origin.
    pub fn extent(&self, direction: DVec3) -> f64 {
        self.core_support(direction).dot(direction) + self.radius
    }

    pub fn bounds(&self) -> Bounds {
        if let Core::Box(half) = self.core {
            let reach = DMat3::from_quat(self.rotation).abs() * half + self.radius;
            return Bounds { low: self.position - reach, high: self.position + reach };
        }
        let [low, high] = [-1.0, 1.0]
            .map(|sign| DVec3::from(DVec3::AXES.map(|axis| self.extent(axis * sign) * sign)));
        Bounds { low, high }
    }

    /// The outward normals of its flat faces. A ball or a capsule gives its axes.
    pub fn face_normals(&self) -> impl Iterator<Item = DVec3> {
        let (axes, faces) = match self.core {
            Core::Triangle([a, b, c]) => {
                ([(b - a).cross(c - a).try_normalize(), None, None], &[][..])
            }
            Core::Hull(hull) => ([None; 3], hull.faces()),
            _ => (DVec3::AXES.map(Some), &[][..]),
        };
        let both_ways = axes.into_iter().flatten().flat_map(|axis| [axis, -axis]);
        let rotation = self.rotation;
        both_ways
            .chain(faces.iter().map(|face| face.normal.as_dvec3()))
            .map(move |normal| rotation * normal)
    }

    /// The normal of its surface at a contact. At a triangle's edge, where a mesh goes on, that is still the triangle's.
    pub fn surface_normal(&self, contact: &Contact) -> DVec3 {
        let facing = |normal: &DVec3| {
            matches!(self.core, Core::Triangle(_)) && normal.dot(contact.normal) > 0.0
        };
        self.face_normals().take(2).find(facing).unwrap_or(contact.normal)
    }

    /// There is no contact if the cores overlap.
    pub fn contact(&self, other: &Convex<'_>) -> Option<Contact> {
        if let Some(contact) = self.contact_on_face(other) {
            return Some(contact);
        }
        let (own, theirs) = (|way| self.core_support(way), |way| other.core_support(way));
        let (point, way) = gjk::separation(own, theirs, self.position - other.position)?;
        let (length, normal) = (way.length(), way.normalize());
        Some(Contact {
            distance: length - self.radius - other.radius,
            point: point + normal * other.radius,
            normal,
        })
    }

    /// The contact of a point, a ball or the end of a capsule that is over a face of a box. That is
    /// what a character has most often, and it needs no search.
    fn contact_on_face(&self, other: &Convex<'_>) -> Option<Contact> {
        let (Core::Box(own), Core::Box(half)) = (self.core, other.core) else { return None };
        if own.x != 0.0 || own.z != 0.0 {
            return None;
        }
        let into_box = other.rotation.conjugate();
        let (center, axis) =
            (into_box * (self.position - other.position), into_box * (self.rotation * own));
        let face = (center.abs() - half).max_position();
        let outward = center[face].signum();
        // Along a face, no one point of a capsule is the nearest.
        if own.y != 0.0 && axis[face].abs() < 0.01 * own.y {
            return None;
        }
        let mut end = center - axis * (axis[face].signum() * outward);
        let height = end[face] * outward - half[face];
        end[face] = half[face] * outward;
        (height > GRAZE && end.abs().cmple(half).all()).then(|| {
            let normal = other.rotation * (DVec3::AXES[face] * outward);
            let point = other.position + other.rotation * end + normal * other.radius;
            Contact { distance: height - self.radius - other.radius, point, normal }
        })
    }

    /// The shortest way to be `gap` from the other, through one of its faces or over its top, for
    /// cores that overlap. A way up counts for less by `upward_bias`, since a floor is the likeliest
    /// thing to be stuck in.
    pub fn way_out(&self, other: &Convex<'_>, gap: f64, upward_bias: f64) -> Option<Contact> {
        let contact = |normal: DVec3| {
            let distance = -self.extent(-normal) - other.extent(normal);
            Contact { distance, point: self.position, normal }
        };
        let cost = |contact: &Contact| {
            (gap - contact.distance) * (1.0 - upward_bias * contact.normal.y.max(0.0))
        };
        other
            .face_normals()
            .chain([DVec3::Y])
            .map(contact)
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    /// The share of `way` after which it is `gap` from the other, if going on would take it nearer.
    /// What it overlaps deeply does not stop it.
    ///
    /// The plane between two convex shapes keeps them apart. So it advances to that plane, and looks again.
    pub fn sweep(&self, way: DVec3, other: &Convex<'_>, gap: f64) -> Option<(f64, Contact)> {
        let mut contact = self.contact(other)?;
        let mut target = gap.min(contact.distance);
        let (mut share, mut at_gap) = (0.0, None);
        for _ in 0..MAX_ADVANCES {
            if contact.distance <= target + GRAZE / 16.0 {
                if at_gap.is_some() {
                    break;
                }
                at_gap = Some((share, contact));
                target -= GRAZE;
            }
            let closing = -way.dot(contact.normal);
            if closing <= 0.0 {
                return None;
            }
            let before = share;
            share += (contact.distance - target) / closing;
            if share > 1.0 {
                return None;
            }
            match (Convex { position: self.position + way * share, ..*self }).contact(other) {
                Some(next) => contact = next,
                None => return at_gap.or(Some((before, contact))),
            }
        }
        at_gap.or(Some((share, contact)))
    }

    /// Whether it is on top of a one-way platform, or would come down on it, give or take `slack`.
    pub fn is_above(&self, platform: &Convex<'_>, up: DVec3, slack: f64) -> bool {
        let rests = |contact: Contact| contact.distance > -slack && contact.normal.dot(up) > 0.7;
        -self.extent(-up) >= platform.extent(up) - slack
            || self.contact(platform).is_some_and(rests)
    }
}
