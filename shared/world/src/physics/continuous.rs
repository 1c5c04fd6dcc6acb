//! Completes the engine's sweeps of fast bodies.
//!
//! The engine sweeps a fast body against fixed ones. Its sweep against other bodies takes them to
//! stand still, and skips a pair that are both continuous, so that one is done here. Also, a
//! continuous kinematic body hears of what it passed through, and a fast body that slides is freed
//! from the seams at which the engine stops it.

use std::collections::{BTreeMap, BTreeSet};

use glamx::DVec3;
use rapier3d::parry::bounding_volume::BoundingVolume;
use rapier3d::parry::partitioning::{Bvh, BvhBuildStrategy};
use rapier3d::prelude::{self as engine, ColliderHandle, RigidBodyHandle};

use super::controls::{Controls, show_to_queries};
use super::convex::{Contact, Convex, parts_near};
use super::touches::{Crossings, Touch, touch_between};
use super::{PhysicsIndex, RawHandle, entity_of, tags};
use crate::physics::Setup;
use crate::sim_version::SimVersion;
use crate::{EntityId, Vec3};

/// Bodies are stopped this far apart, where the next step finds them in contact.
const GAP: f64 = 0.001;

/// A body that goes less far in a step is never fast.
const SLOW: f32 = 0.01;
/// In meters a second. A slower body sinks only a few millimeters into what it hits.
const VERY_FAST: f32 = 30.0;
const MAX_BACK_OFF: f64 = 0.1;
/// A sliding body is lifted this far off the ground to see whether anything is really in its way.
const LIFT: f64 = 0.012;

/// A body that may be fast, as it was before a step.
struct Start {
    handle: RigidBodyHandle,
    position: engine::Vector,
    velocity: engine::Vector,
}

pub(super) struct Sweeps(Vec<Start>);

/// How far each fast body went.
type Ways = BTreeMap<RawHandle, DVec3>;

struct Impact {
    share: f64,
    /// The fast one, and the one that it met.
    colliders: [ColliderHandle; 2],
    contact: Contact,
}

impl Sweeps {
    pub fn start(engine: &engine::PhysicsWorld, setup: &Setup, controls: &Controls) -> Self {
        let bodies =
            (setup.version != SimVersion::V1).then(|| engine.bodies.iter()).into_iter().flatten();
        let may_be_fast = |body: &engine::RigidBody| match controls.continuous.is_empty() {
            true => {
                body.is_dynamic()
                    && body.linvel().length() * engine.integration_parameters.dt > SLOW
            }
            false => !body.is_fixed() && !body.is_sleeping(),
        };
        let start = |(handle, body): (_, &engine::RigidBody)| Start {
            handle,
            position: body.translation(),
            velocity: body.linvel(),
        };
        Sweeps(bodies.filter(|(_, body)| may_be_fast(body)).map(start).collect())
    }

    pub fn finish(
        self,
        engine: &mut engine::PhysicsWorld,
        index: &PhysicsIndex,
        controls: &Controls,
        crossings: &Crossings,
        touches: &mut Vec<Touch>,
    ) {
        for start in &self.0 {
            slide_on(engine, start).or_else(|| back_off(engine, start));
        }
        if controls.continuous.is_empty() {
            return;
        }
        let fast_way = |&Start { handle, position: start, .. }: &Start| {
            let body = &engine.bodies[handle];
            let way = body.translation() - start;
            let mut colliders =
                body.colliders().iter().map(|&collider| &engine.colliders[collider]);
            let is_fast = |own: &engine::Collider| {
                way.length() > own.shape().ccd_thickness() / 2.0
                    && !controls.characters.contains_key(&entity_of(own))
            };
            colliders.any(is_fast).then_some((handle.into_raw_parts(), way.as_dvec3()))
        };
        let ways: Ways = self.0.iter().filter_map(fast_way).collect();
        if ways.is_empty() {
            return;
        }
        let mut impacts = find_impacts(engine, index, &ways, &controls.continuous);
        impacts.sort_by(|a, b| a.share.total_cmp(&b.share));
        let mut stopped = Vec::new();
        for Impact { share, colliders: handles, contact } in impacts {
            let pair = handles.map(|handle| &engine.colliders[handle]);
            let bodies = pair.map(|collider| collider.parent().unwrap_or_default());
            let [is_first_dynamic, is_second_dynamic] =
                bodies.map(|body| engine.bodies[body].is_dynamic());
            if bodies.iter().any(|body| stopped.contains(body)) {
                continue;
            }
            if pair[0].is_sensor() || pair[1].is_sensor() {
                let volume = usize::from(pair[1].is_sensor());
                crossings.pass_through(handles[volume], handles[1 - volume]);
            } else if is_first_dynamic || is_second_dynamic {
                stopped.extend(stop_at(engine, &ways, bodies, share));
            } else {
                let [point, normal] = [contact.point, contact.normal]
                    .map(|vector| Vec3::from_engine(vector.as_vec3()));
                touches.extend(touch_between(&index.names, pair, point, normal));
            }
        }
    }
}

/// The engine's sweep stops a fast body at the rim of each triangle or tile that it slides onto. If
/// it was held back so, and nothing stands on the ground ahead, this takes it the rest of its way.
fn slide_on(engine: &mut engine::PhysicsWorld, start: &Start) -> Option<()> {
    let body = Some(&engine.bodies[start.handle])
        .filter(|body| body.is_dynamic() && body.is_ccd_active())?;
    let heading = body.linvel().try_normalize()?;
    let speed = body.linvel().length().min(start.velocity.dot(heading));
    let due = speed * engine.integration_parameters.dt;
    let lacking = Some(due - (body.translation() - start.position).dot(heading))
        .filter(|&lacking| lacking > 0.01 * due.abs())?;
    let mut away = engine::Vector::ZERO;
    for (&own, pair) in body
        .colliders()
        .iter()
        .flat_map(|own| engine.contact_pairs_with(*own).map(move |pair| (own, pair)))
    {
        let touching = pair
            .solver_manifolds()
            .iter()
            .filter(|manifold| !manifold.data.solver_contacts.is_empty());
        away += touching.map(|manifold| manifold.data.normal).sum::<engine::Vector>()
            * if pair.collider1 == own { -1.0 } else { 1.0 };
    }
    let (lift, way) = (away.try_normalize()?.as_dvec3() * LIFT, (heading * lacking).as_dvec3());
    let mut is_blocked = false;
    for own in body
        .colliders()
        .iter()
        .map(|&handle| &engine.colliders[handle])
        .filter(|own| !own.is_sensor())
    {
        let mut shape = Convex::of(own.shape(), own.position());
        shape.position += lift;
        let path = shape.bounds().swept(way);
        let filter = engine::QueryFilter::new()
            .exclude_sensors()
            .exclude_rigid_body(start.handle)
            .groups(own.collision_groups());
        for (_, other) in engine.intersect_aabb_conservative(path.to_engine(), filter) {
            parts_near(other.shape(), other.position(), &path, &mut |part| {
                is_blocked = is_blocked
                    || shape.contact(&part).is_none()
                    || shape.sweep(way, &part, GAP).is_some();
            });
        }
    }
    (!is_blocked).then(|| shift(engine, start.handle, way.as_vec3()))
}

/// The engine's sweep leaves a body a few millimeters inside what it hits. A contact that overlaps is
/// soft, and a very fast body would sink through it. So this takes one that is in flight back out.
fn back_off(engine: &mut engine::PhysicsWorld, start: &Start) -> Option<()> {
    let body = Some(&engine.bodies[start.handle])
        .filter(|body| body.is_dynamic() && body.linvel().length() > VERY_FAST)?;
    let way = (body.translation() - start.position).as_dvec3().clamp_length_max(MAX_BACK_OFF);
    let mut share = 1.0_f64;
    for &handle in body.colliders().iter().filter(|&&own| !engine.colliders[own].is_sensor()) {
        if engine.contact_pairs_with(handle).any(|pair| pair.has_any_active_contact()) {
            return None;
        }
        let own = &engine.colliders[handle];
        let mut shape = Convex::of(own.shape(), own.position());
        shape.position -= way;
        let path = shape.bounds().swept(way);
        let filter =
            engine::QueryFilter::only_fixed().exclude_sensors().groups(own.collision_groups());
        for (_, other) in engine.intersect_aabb_conservative(path.to_engine(), filter) {
            parts_near(other.shape(), other.position(), &path, &mut |part| {
                let hit = shape.sweep(way, &part, GAP);
                if let Some((at, _)) =
                    hit.filter(|(_, contact)| !lets_through(other, contact.normal))
                {
                    share = share.min(at);
                }
            });
        }
    }
    (share < 1.0).then(|| shift(engine, start.handle, (way * (share - 1.0)).as_vec3()))
}

/// Whether it is a one-way platform, and `normal` is not out of its top.
fn lets_through(platform: &engine::Collider, normal: DVec3) -> bool {
    tags::is_one_way(platform)
        && normal.as_vec3().dot(platform.rotation() * engine::Vector::Y) < 0.7
}

fn shift(engine: &mut engine::PhysicsWorld, handle: RigidBodyHandle, by: engine::Vector) {
    let body = &mut engine.bodies[handle];
    body.set_translation(body.translation() + by, true);
    show_to_queries(engine, handle);
}

fn way_of(ways: &Ways, body: Option<RigidBodyHandle>) -> DVec3 {
    body.and_then(|body| ways.get(&body.into_raw_parts())).copied().unwrap_or_default()
}

fn find_impacts(
    engine: &engine::PhysicsWorld,
    index: &PhysicsIndex,
    ways: &Ways,
    continuous: &BTreeSet<EntityId>,
) -> Vec<Impact> {
    let path_of = |handle: ColliderHandle| {
        let collider = &engine.colliders[handle];
        let end = collider.compute_aabb();
        end.merged(&end.translated(-way_of(ways, collider.parent()).as_vec3()))
    };
    let bodies = continuous.iter().filter_map(|&id| index.handle(id));
    let targets: Vec<_> =
        bodies.flat_map(|body| engine.bodies[body].colliders()).copied().collect();
    let paths: Vec<_> = targets.iter().map(|&target| path_of(target)).collect();
    let tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &paths);
    let mut impacts = Vec::new();
    for &(index, generation) in ways.keys() {
        let body = &engine.bodies[RigidBodyHandle::from_raw_parts(index, generation)];
        for &own in body.colliders() {
            let path = path_of(own);
            let mut near: Vec<_> =
                tree.intersect_aabb(&path).map(|leaf| targets[leaf as usize]).collect();
            if continuous.contains(&entity_of(&engine.colliders[own])) {
                near.extend(
                    engine
                        .intersect_aabb_conservative(path, Default::default())
                        .map(|(handle, _)| handle),
                );
            }
            near.sort_unstable_by_key(|handle| handle.into_raw_parts());
            near.dedup();
            impacts.extend(near.into_iter().filter_map(|other| impact(engine, ways, [own, other])));
        }
    }
    impacts
}

fn impact(
    engine: &engine::PhysicsWorld,
    ways: &Ways,
    handles: [ColliderHandle; 2],
) -> Option<Impact> {
    let [own, other] = handles.map(|handle| &engine.colliders[handle]);
    let (own_body, other_body) = (own.parent()?, other.parent()?);
    let is_joined = engine
        .impulse_joints
        .joints_between(own_body, other_body)
        .any(|(_, joint)| !joint.data.contacts_enabled());
    let was_touching = engine
        .contact_pair(handles[0], handles[1])
        .is_some_and(|pair| pair.has_any_active_contact());
    let is_engines_own =
        engine.bodies[own_body].is_dynamic() && engine.bodies[other_body].is_fixed();
    if own_body == other_body
        || is_joined
        || was_touching
        || is_engines_own
        || (own.is_sensor() && other.is_sensor())
        || !own.collision_groups().test(other.collision_groups())
    {
        return None;
    }
    // As the other sees it, from where that ends the step.
    let way = way_of(ways, Some(own_body)) - way_of(ways, Some(other_body));
    let end = Convex::of(own.shape(), own.position());
    let mut start = end;
    start.position -= way;
    let (mut first, mut overlaps_at_an_end) = (None::<(f64, Contact)>, false);
    parts_near(other.shape(), other.position(), &start.bounds().swept(way), &mut |part| {
        let overlaps =
            |shape: Convex<'_>| shape.contact(&part).is_none_or(|contact| contact.distance <= 0.0);
        overlaps_at_an_end |=
            overlaps(start) || (overlaps(end) && (own.is_sensor() || other.is_sensor()));
        let hit = start.sweep(way, &part, GAP);
        first = first.into_iter().chain(hit).min_by(|a, b| a.0.total_cmp(&b.0));
    });
    let (share, contact) = first.filter(|_| !overlaps_at_an_end)?;

    (!lets_through(other, contact.normal) && !lets_through(own, -contact.normal))
        .then_some(Impact { share, colliders: handles, contact })
}

/// Puts the dynamic ones where they met, with the velocities that they have. Gives those that it moved.
fn stop_at(
    engine: &mut engine::PhysicsWorld,
    ways: &Ways,
    bodies: [RigidBodyHandle; 2],
    share: f64,
) -> Vec<RigidBodyHandle> {
    let rest_of_way = |body: RigidBodyHandle| way_of(ways, Some(body)) * (1.0 - share);
    // Nothing stops a kinematic body, so it takes the other along.
    let carried: DVec3 =
        bodies.into_iter().filter(|&body| !engine.bodies[body].is_dynamic()).map(rest_of_way).sum();
    let mut moved = Vec::new();
    for handle in bodies {
        let by = (carried - rest_of_way(handle)).as_vec3();
        if engine.bodies[handle].is_dynamic() && by != engine::Vector::ZERO {
            shift(engine, handle, by);
            moved.push(handle);
        }
    }
    moved
}
