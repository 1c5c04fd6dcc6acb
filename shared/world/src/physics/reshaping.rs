//! Brings the engine's contacts up to date after a change of shape.
//!
//! The engine keeps the contacts of a body that has not moved, although its shape has changed. So
//! such a body gets new colliders just before the next step.

use std::collections::{BTreeMap, BTreeSet};

use glamx::DVec3;
use rapier3d::prelude::{self as engine, ColliderHandle, RigidBodyHandle};

use super::controls::show_to_queries;
use super::convex::{Convex, parts_near};
use super::{PhysicsIndex, RawHandle};
use crate::EntityId;

/// The new handle of each collider that was replaced.
pub(super) type Renewed = BTreeMap<RawHandle, RawHandle>;

pub(super) fn renew_colliders(
    reshaped: BTreeSet<EntityId>,
    index: &mut PhysicsIndex,
    engine: &mut engine::PhysicsWorld,
) -> Renewed {
    let mut renewed = Renewed::new();
    let bodies: Vec<_> = reshaped.iter().filter_map(|&id| index.handle(id)).collect();
    bodies.iter().for_each(|&body| keep_resting(engine, body));
    for body in bodies {
        let handles = engine.bodies[body].colliders().to_vec().into_iter();
        let removed: Vec<_> =
            handles.filter_map(|old| Some((old, engine.remove_collider(old)?))).collect();
        for (old, mut collider) in removed {
            collider.set_position(collider.position_wrt_parent().copied().unwrap_or_default());
            renewed.insert(
                old.into_raw_parts(),
                engine.insert_collider(collider, Some(body)).into_raw_parts(),
            );
        }
        engine.bodies[body].recompute_mass_properties_from_colliders(&engine.colliders);
    }
    if !renewed.is_empty() {
        index.touches.start_over(|entity| reshaped.contains(&entity));
    }
    renewed
}

/// Lifts what has grown into its floor, and what its floor has grown into. Left to the engine, it
/// might leave by the side of a narrow floor, or drop through a one-way platform.
fn keep_resting(engine: &mut engine::PhysicsWorld, body: RigidBodyHandle) {
    let up = -engine.gravity.normalize_or_zero();
    let mut resting = Vec::new();
    for pair in
        engine.bodies[body].colliders().iter().flat_map(|&own| engine.contact_pairs_with(own))
    {
        let touching = pair
            .solver_manifolds()
            .iter()
            .filter(|manifold| !manifold.data.solver_contacts.is_empty());
        resting.extend(touching.filter_map(|manifold| match manifold.data.normal {
            normal if normal.dot(up) > 0.7 => Some(([pair.collider1, pair.collider2], normal)),
            normal if normal.dot(up) < -0.7 => Some(([pair.collider2, pair.collider1], -normal)),
            _ => None,
        }));
    }
    for (colliders, normal) in resting {
        if let Some((load, depth)) = sunk_into_floor(engine, colliders, normal.as_dvec3()) {
            let body = &mut engine.bodies[load];
            let lift = super::axes::free_velocity(body.locked_axes(), up * depth / normal.dot(up));
            body.set_translation(body.translation() + lift, true);
            show_to_queries(engine, load);
        }
    }
}

fn sunk_into_floor(
    engine: &engine::PhysicsWorld,
    [floor, load]: [ColliderHandle; 2],
    normal: DVec3,
) -> Option<(RigidBodyHandle, f32)> {
    let (floor, load) = (engine.colliders.get(floor)?, engine.colliders.get(load)?);
    let body = load.parent().filter(|&body| engine.bodies[body].is_dynamic())?;
    let (shape, mut depth) = (Convex::of(load.shape(), load.position()), 0.0_f64);
    parts_near(floor.shape(), floor.position(), &shape.bounds(), &mut |part| {
        let overlaps = shape.contact(&part).is_none_or(|contact| contact.distance < 0.0);
        // A part that reaches above its middle is a wall.
        if overlaps && part.extent(normal) <= shape.position.dot(normal) {
            depth = depth.max(part.extent(normal) + shape.extent(-normal));
        }
    });
    (depth > 0.005).then_some((body, depth as f32))
}
