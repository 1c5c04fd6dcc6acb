//! Gives friction to bodies that are locked into a plane.
//!
//! The engine solves for friction in two directions at once, and finds none if a body cannot give
//! way in one of them. So during a step such a body is free to leave its plane, while nothing pushes it out.

use glamx::DVec3;
use rapier3d::prelude::{self as engine, LockedAxes, RigidBodyHandle, Vector};

use super::controls::show_to_queries;
use super::convex::{Bounds, Convex, parts_near};
use super::{RawHandle, axes};

/// A contact whose normal has less than this within the plane is with something beside the plane.
const MIN_SHARE_IN_PLANE: f32 = 0.05;

/// A body as it was before the step.
struct Freed {
    handle: RigidBodyHandle,
    locks: LockedAxes,
    /// The index of the axis across its plane.
    axis: usize,
    depth: f32,
    force: Vector,
}

/// Sorted by handle.
#[derive(Default)]
pub(super) struct PlanarBodies(Vec<Freed>);

impl PlanarBodies {
    pub fn free(engine: &mut engine::PhysicsWorld) -> Self {
        let mut freed = Vec::new();
        for (handle, body) in engine.bodies.iter().filter(|(_, body)| !body.is_sleeping()) {
            let locks = body.locked_axes();
            if let Some(axis) = axes::across_plane(locks).filter(|_| body.is_dynamic())
                && !meets_a_freer_body(engine, handle, axis)
            {
                let (depth, force) = (body.translation()[axis], body.user_force());
                freed.push(Freed { handle, locks, axis, depth, force });
            }
        }
        for &Freed { handle, locks, axis, force, .. } in &freed {
            let body = &mut engine.bodies[handle];
            body.set_locked_axes(locks - axes::along(axis), false);
            let weight = engine.gravity[axis] * body.mass() * body.gravity_scale();
            body.add_force(Vector::AXES[axis] * -(force[axis] + weight), false);
        }
        PlanarBodies(freed)
    }

    /// Turns a contact's normal into the plane, if one of its bodies is freed.
    pub fn flatten(&self, context: &mut engine::ContactModificationContext<'_>) {
        let find = |body: RigidBodyHandle| {
            let key = |freed: &Freed| -> RawHandle { freed.handle.into_raw_parts() };
            self.0.binary_search_by_key(&body.into_raw_parts(), key).ok()
        };
        let found = [context.rigid_body1, context.rigid_body2].into_iter().flatten().find_map(find);
        let pair = [context.collider1, context.collider2].map(|handle| &context.colliders[handle]);
        let Some((index, manifold)) = found.zip(context.rigid_mut()) else { return };
        let mut normal = *manifold.normal;
        normal[self.0[index].axis] = 0.0;
        let share = normal.length();
        if share < MIN_SHARE_IN_PLANE {
            let anchors =
                manifold.solver_contacts.first().map(|first| [first.anchor1, first.anchor2]);
            let Some((normal, depth)) =
                anchors.and_then(|anchors| way_apart(pair, anchors, self.0[index].axis))
            else {
                return manifold.solver_contacts.clear();
            };
            *manifold.normal = normal.as_vec3();
            manifold.solver_contacts.iter_mut().for_each(|contact| contact.dist = -depth as f32);
        } else if normal != *manifold.normal {
            *manifold.normal = normal / share;
            manifold.solver_contacts.iter_mut().for_each(|contact| contact.dist /= share);
        }
    }

    pub fn lock(self, engine: &mut engine::PhysicsWorld) {
        for Freed { handle, locks, axis, depth, force } in self.0 {
            let body = &mut engine.bodies[handle];
            body.set_locked_axes(locks, false);
            body.set_linvel(axes::free_velocity(locks, body.linvel()), false);
            body.reset_forces(false);
            body.add_force(force, false);
            // Moving a body wakes it, so one that is coming to rest keeps what rounding has added.
            let mut position = body.translation();
            let drift = (std::mem::replace(&mut position[axis], depth) - depth).abs();
            if drift > if body.activation().time_since_can_sleep == 0.0 { 0.0 } else { 1e-6 } {
                body.set_translation(position, false);
                show_to_queries(engine, handle);
            }
        }
    }
}

/// The engine parts shallow bodies across the plane. This is the shortest way to part them within it,
/// out of the first, and its length. There is none if one is only beside the other, as a backdrop is.
fn way_apart(
    pair: [&engine::Collider; 2],
    anchors: [Vector; 2],
    axis: usize,
) -> Option<(DVec3, f64)> {
    let [first, second] = [0, 1].map(|side| {
        let (point, mut found) = (anchors[side].as_dvec3(), None::<Convex<'_>>);
        let around = Bounds { low: point, high: point }.grown(DVec3::splat(1e-3));
        parts_near(pair[side].shape(), pair[side].position(), &around, &mut |part| {
            found = Some(part)
        });
        found
    });
    let (first, second, across) = (first?, second?, DVec3::AXES[axis]);
    let holds_middle_of = |outer: Convex<'_>, inner: Convex<'_>| {
        let [outer, inner] = [outer, inner].map(|shape| shape.bounds());
        let middle = (inner.low[axis] + inner.high[axis]) / 2.0;
        outer.low[axis] < middle && middle < outer.high[axis]
    };
    let normals = first.face_normals().chain(second.face_normals().map(|normal| -normal));
    normals
        .filter(|normal| normal.dot(across).abs() < 0.9)
        .map(|normal| normal.reject_from_normalized(across).normalize())
        .map(|normal| (normal, first.extent(normal) + second.extent(-normal)))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .filter(|_| holds_middle_of(first, second) || holds_middle_of(second, first))
}

/// Whether it is near or joined to a dynamic body that can move along the axis, and so must not give way.
fn meets_a_freer_body(engine: &engine::PhysicsWorld, body: RigidBodyHandle, axis: usize) -> bool {
    let colliders = engine.bodies[body].colliders().iter();
    let near = colliders
        .flat_map(|&own| engine.contact_pairs_with(own))
        .flat_map(|pair| [pair.collider1, pair.collider2])
        .filter_map(|collider| engine.colliders.get(collider)?.parent());
    let joined = engine.impulse_joints.attached_joints(body).flat_map(|(a, b, ..)| [a, b]);
    near.chain(joined)
        .filter_map(|other| engine.bodies.get(other))
        .any(|other| other.is_dynamic() && !other.locked_axes().contains(axes::along(axis)))
}
