//! The contacts that the engine must leave out: those under a one-way platform, and those at a seam.
//!
//! A body sinks a millimeter into a floor, and so would catch on the side of the next tile. That
//! side, or its edge, is no obstacle to a body that is level with the tile's top.

use glamx::DVec3;
use rapier3d::parry::bounding_volume::BoundingVolume;
use rapier3d::prelude::{self as engine, ActiveHooks, ColliderHandle, TypedShape};

use super::convex::{Bounds, Convex, parts_near};
use super::planar::PlanarBodies;
use super::reshaping::Renewed;
use super::{Physics, RawHandle, axes, edit_collider, materials, tags};
use crate::EntityId;

/// How far below a top face a body may reach and still count as level with it.
const SEAM_DEPTH: f64 = 0.012;
/// A larger mesh is terrain, whose rim is too small a part of it to pay for looking at each contact.
const MAX_TRIANGLES_OF_A_TILE: usize = 4096;
const ONE_WAY_SLACK: f64 = 0.03;

pub(super) struct ContactRules<'p> {
    dt: f32,
    planar: &'p PlanarBodies,
    /// Sorted.
    landed: Vec<[RawHandle; 2]>,
}

/// The pairs of a one-way platform and a collider that touched it on the last step.
pub(super) fn landed(engine: &engine::PhysicsWorld) -> Vec<[RawHandle; 2]> {
    let touching = engine.contact_pairs().filter(|pair| pair.has_any_active_contact());
    touching
        .flat_map(|pair| both_orders([pair.collider1, pair.collider2]))
        .filter(|&[platform, _]| engine.colliders.get(platform).is_some_and(tags::is_one_way))
        .map(|pair| pair.map(ColliderHandle::into_raw_parts))
        .collect()
}

impl<'p> ContactRules<'p> {
    pub fn new(
        dt: f32,
        mut landed: Vec<[RawHandle; 2]>,
        renewed: &Renewed,
        planar: &'p PlanarBodies,
    ) -> Self {
        for handle in landed.as_flattened_mut() {
            *handle = *renewed.get(handle).unwrap_or(handle);
        }
        landed.sort_unstable();
        ContactRules { dt, planar, landed }
    }

    fn is_on_top(
        &self,
        context: &engine::PairFilterContext<'_>,
        handles: [ColliderHandle; 2],
    ) -> bool {
        let [platform, other] = handles.map(|handle| &context.colliders[handle]);
        let up = (platform.rotation() * engine::Vector::Y).as_dvec3();
        let shape = Convex::of(other.shape(), other.position());
        let step = (velocity_at(context.bodies, other, shape.position)
            - velocity_at(context.bodies, platform, shape.position))
            * f64::from(self.dt);
        // What lands may sink in by a step's fall, and must still be held on the steps after that.
        let slack = match self.landed.binary_search(&handles.map(ColliderHandle::into_raw_parts)) {
            Ok(_) => f64::from(other.shape().ccd_thickness()),
            // What still rises is not held until it is clear of the top.
            Err(_) if step.dot(up) > 1e-3 => -ONE_WAY_SLACK - 0.003,
            Err(_) => -step.dot(up).min(0.0),
        };
        let reach = shape.bounds().swept(step).grown(DVec3::splat(0.1));
        let mut is_on_top = false;
        parts_near(platform.shape(), platform.position(), &reach, &mut |part| {
            is_on_top |= shape.is_above(&part, up, ONE_WAY_SLACK + slack);
        });
        is_on_top
    }
}

fn both_orders<T: Copy>([a, b]: [T; 2]) -> [[T; 2]; 2] {
    [[a, b], [b, a]]
}

fn velocity_at(bodies: &engine::RigidBodySet, collider: &engine::Collider, point: DVec3) -> DVec3 {
    let body = collider.parent().and_then(|body| bodies.get(body));
    body.map_or(DVec3::ZERO, |body| body.velocity_at_point(point.as_vec3()).as_dvec3())
}

impl engine::PhysicsHooks for ContactRules<'_> {
    fn filter_contact_pair(
        &self,
        context: &engine::PairFilterContext<'_>,
    ) -> Option<engine::SolverFlags> {
        let holds = |handles: [ColliderHandle; 2]| {
            !tags::is_one_way(&context.colliders[handles[0]]) || self.is_on_top(context, handles)
        };
        both_orders([context.collider1, context.collider2])
            .into_iter()
            .all(holds)
            .then(Default::default)
    }

    fn modify_solver_contacts(&self, context: &mut engine::ContactModificationContext<'_>) {
        materials::enforce_min(context);
        mend_contacts(context);
        self.planar.flatten(context);
    }
}

fn mend_contacts(context: &mut engine::ContactModificationContext<'_>) {
    let (bodies, mut pair) = (
        context.bodies,
        [context.collider1, context.collider2].map(|handle| &context.colliders[handle]),
    );
    let is_dynamic = |collider: &engine::Collider| {
        collider.parent().is_some_and(|body| bodies[body].is_dynamic())
    };
    let is_tile_first = match pair.map(is_dynamic) {
        [false, true] => true,
        [true, false] => false,
        _ => return,
    };
    pair.rotate_left(usize::from(!is_tile_first));
    let Some(manifold) = context.rigid_mut() else { return };
    let normal = manifold.normal.as_dvec3() * if is_tile_first { 1.0 } else { -1.0 };
    let is_on_mesh = pair[0].shape().as_trimesh().is_some();
    let has_seams = pair[0].active_hooks().contains(ActiveHooks::MODIFY_SOLVER_CONTACTS);
    manifold.solver_contacts.retain_mut(|contact| {
        let point = if is_tile_first { contact.anchor1 } else { contact.anchor2 }.as_dvec3();
        if is_on_mesh && has_rough_contacts(pair[1]) {
            let shape = Convex::of(pair[1].shape(), pair[1].position());
            contact.dist = contact.dist.max((-shape.extent(-normal) - point.dot(normal)) as f32);
            if (pair[1].compute_aabb().center().as_dvec3() - point).dot(normal) < 0.0 {
                return false;
            }
        }
        !(has_seams && is_at_seam(bodies, pair, [contact.anchor1, contact.anchor2], normal))
    });
}

/// Whether the contact is at the rim of a face that the body is level with. `normal` is out of the tile.
fn is_at_seam(
    bodies: &engine::RigidBodySet,
    [tile, body]: [&engine::Collider; 2],
    ends: [engine::Vector; 2],
    normal: DVec3,
) -> bool {
    if ends.iter().all(|&end| is_inside_a_face(tile, end, normal)) {
        return false;
    }
    let depth = SEAM_DEPTH.min(f64::from(body.shape().ccd_thickness()) / 4.0);
    let around =
        Bounds { low: ends[0].min(ends[1]).as_dvec3(), high: ends[0].max(ends[1]).as_dvec3() }
            .grown(DVec3::splat(depth));
    let any_part = |test: &mut dyn FnMut(Convex<'_>) -> bool| {
        let mut found = false;
        parts_near(tile.shape(), tile.position(), &around, &mut |part| found = found || test(part));
        found
    };
    let shape = Convex::of(body.shape(), body.position());
    let is_level_with = |face: DVec3, height: f64| {
        let tilt = normal.dot(face);
        // An edge that bears the body counts, unless the body is rolling onto the face beyond it.
        let is_in_the_way = || {
            let velocity =
                velocity_at(bodies, body, shape.position) - velocity_at(bodies, tile, around.low);
            tilt < 0.7 || velocity.dot((normal - face * tilt).normalize()) < -0.01
        };
        (-0.5..0.999_999).contains(&tilt)
            && -shape.extent(-face) >= height - depth
            && is_in_the_way()
            && !any_part(&mut |part| part.extent(face) > height + depth)
    };
    any_part(&mut |part| part.face_normals().any(|face| is_level_with(face, part.extent(face))))
}

/// Whether a contact is square on a face of a box, and far from its rim. Nearly all are, and this is quick.
fn is_inside_a_face(tile: &engine::Collider, point: engine::Vector, normal: DVec3) -> bool {
    const RIM: f32 = 0.1;
    const SQUARE: f32 = 0.999_999_7;
    let Some(cuboid) = tile.shape().as_cuboid() else { return false };
    let from_rim = cuboid.half_extents - tile.position().inverse_transform_point(point).abs();
    let facing = (tile.rotation().inverse() * normal.as_vec3()).abs();
    (0..3).all(|axis| from_rim[axis] > RIM || facing[axis] > SQUARE)
}

/// Where such a shape lies flat on a triangle, the engine now and then gives a contact that is too
/// deep, or that pulls it through from the other side.
fn has_rough_contacts(collider: &engine::Collider) -> bool {
    matches!(
        collider.shape().as_typed_shape(),
        TypedShape::Cylinder(_) | TypedShape::ConvexPolyhedron(_)
    )
}

fn can_be_tile(collider: &engine::Collider) -> bool {
    !collider.is_sensor()
        && match collider.shape().as_typed_shape() {
            TypedShape::Ball(_) | TypedShape::Capsule(_) => false,
            TypedShape::TriMesh(mesh) => mesh.num_triangles() <= MAX_TRIANGLES_OF_A_TILE,
            _ => true,
        }
}

/// Whether two colliders touch, and have faces in one plane.
fn share_a_plane(colliders: [&engine::Collider; 2]) -> bool {
    let [a, b] = colliders.map(|collider| Convex::of(collider.shape(), collider.position()));
    let is_shared = |face: DVec3| (a.extent(face) - b.extent(face)).abs() <= SEAM_DEPTH;
    let are_convex = colliders.iter().all(|collider| collider.shape().is_convex());
    a.contact(&b).is_none_or(|contact| contact.distance < 0.05)
        && (!are_convex || a.face_normals().any(is_shared))
}

impl Physics {
    /// Has the engine ask about the contacts of colliders that may need mending, and no others, as asking is slow.
    pub(super) fn watch_for_seams(&mut self, id: EntityId) {
        let Some((body, engine)) = self.body(id).zip(self.engine.as_ref()) else {
            return;
        };
        let mut tiles = Vec::new();
        let is_planar = body.is_dynamic() && axes::across_plane(body.locked_axes()).is_some();
        if is_planar {
            tiles.extend(body.colliders());
        }
        let has_min_rule = |&&handle: &&_| materials::has_min_rule(&engine.colliders[handle]);
        tiles.extend(body.colliders().iter().filter(has_min_rule));
        for &handle in
            body.colliders().iter().filter(|&&handle| can_be_tile(&engine.colliders[handle]))
        {
            let own = &engine.colliders[handle];
            if body.is_dynamic() {
                tiles.extend(
                    (has_rough_contacts(own) && !self.setup.meshes.is_empty()).then_some(handle),
                );
                continue;
            }
            let has_parts =
                own.shape().as_compound().is_some_and(|compound| compound.shapes().len() > 1);
            tiles.extend((has_parts || body.is_kinematic()).then_some(handle));
            let near = engine.intersect_aabb_conservative(
                own.compute_aabb().loosened(0.05),
                engine::QueryFilter::exclude_dynamic(),
            );
            for (other, collider) in
                near.filter(|&(other, collider)| other != handle && can_be_tile(collider))
            {
                if share_a_plane([own, collider]) {
                    tiles.extend([handle, other]);
                }
            }
        }
        self.controls.has_planar_bodies |= is_planar;
        let Some(engine) = &mut self.engine else { return };
        for handle in tiles {
            let hooks = engine.colliders[handle].active_hooks();
            if !hooks.contains(ActiveHooks::MODIFY_SOLVER_CONTACTS) {
                edit_collider(engine, handle)
                    .set_active_hooks(hooks | ActiveHooks::MODIFY_SOLVER_CONTACTS);
            }
        }
    }
}
