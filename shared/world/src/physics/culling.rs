//! A small engine for a prediction, with only the bodies that are near a player.

use rapier3d::parry::query::PointQuery;
use rapier3d::prelude as engine;

use super::{BodyMotion, Physics, entity_of, motion_of};
use crate::{EntityId, Pose, State, Vec3};

/// How squarely a contact must point down for the body there to bear weight.
const MIN_SUPPORT: f32 = 0.3;

/// A body that a prediction leaves out, as it was confirmed.
#[derive(State)]
pub(super) struct Culled {
    id: EntityId,
    motion: BodyMotion,
    mass: f32,
    is_kinematic: bool,
}

impl Physics {
    /// For each body, whether it reaches within `radius` of a center, or is needed by one that does.
    pub fn nearness(&self, centers: &[Vec3], radius: f32) -> Vec<bool> {
        let Some(engine) = &self.engine else { return Vec::new() };
        let body_at = |index: usize| {
            let (index, generation) = self.index.bodies[index].1;
            engine.bodies.get(engine::RigidBodyHandle::from_raw_parts(index, generation))
        };
        let is_near = |body: &engine::RigidBody| {
            // A near body may fly on to fixed ones further out.
            let radius = if body.is_fixed() { radius * 2.0 } else { radius };
            let reaches = |bounds: engine::Aabb| {
                centers.iter().any(|center| {
                    bounds.distance_to_local_point(center.to_engine(), true) <= radius
                })
            };
            reaches(engine::Aabb::new(body.translation(), body.translation()))
                || body
                    .colliders()
                    .iter()
                    .any(|&collider| reaches(engine.colliders[collider].compute_aabb()))
        };
        let mut near: Vec<_> =
            (0..self.index.bodies.len()).map(|index| body_at(index).is_some_and(is_near)).collect();
        let mut links: Vec<_> =
            self.index.joints.ends().flat_map(|[a, b]| [(a, b), (b, a)]).collect();
        links.sort_unstable();
        let mut waiting: Vec<_> = (0..near.len()).filter(|&index| near[index]).collect();
        while let Some(index) = waiting.pop() {
            let (id, Some(body)) =
                (self.index.bodies[index].0, body_at(index).filter(|body| !body.is_fixed()))
            else {
                continue;
            };
            let joined = links[links.partition_point(|link| link.0 < id)..]
                .iter()
                .take_while(|link| link.0 == id)
                .map(|link| link.1);
            for needed in joined.chain(supports(engine, body)) {
                if let Ok(index) = self.index.bodies.binary_search_by_key(&needed, |body| body.0)
                    && !std::mem::replace(&mut near[index], true)
                {
                    waiting.push(index);
                }
            }
        }
        near
    }

    pub fn copy_near(&mut self, source: &Physics, near: &[bool]) {
        let Some(whole) = &source.engine else { return self.copy_from(source) };
        let mut small = engine::PhysicsWorld::new();
        (small.gravity, small.integration_parameters) =
            (whole.gravity, whole.integration_parameters);
        self.copy_own_state(source);
        self.index.bodies.clear();
        self.index.removed_bodies.clear();
        self.culled.clear();
        for (&(id, (index, generation)), &is_near) in source.index.bodies.iter().zip(near) {
            let Some(body) =
                whole.bodies.get(engine::RigidBodyHandle::from_raw_parts(index, generation))
            else {
                continue;
            };
            if !is_near {
                self.culled.push(Culled {
                    id,
                    motion: motion_of(body),
                    mass: body.mass(),
                    is_kinematic: body.is_kinematic(),
                });
                continue;
            }
            let handle = small.insert_body(body.clone());
            for collider in body.colliders().iter().map(|&collider| &whole.colliders[collider]) {
                let copy = small.insert_collider(collider.clone(), Some(handle));
                // Or the first tick's casts and characters would meet nothing.
                small.broad_phase.set_aabb(
                    &small.integration_parameters,
                    copy,
                    collider.compute_aabb(),
                );
            }
            small.bodies[handle].recompute_mass_properties_from_colliders(&small.colliders);
            self.index.bodies.push((id, handle.into_raw_parts()));
        }
        self.index.joints.start_over();
        self.index.touches.start_over(|_| true);
        self.engine = Some(small.into());
    }

    pub fn culled_entities(&self) -> impl Iterator<Item = EntityId> {
        self.culled.iter().map(|culled| culled.id)
    }

    fn find_culled(&self, id: EntityId) -> Option<&Culled> {
        self.culled
            .binary_search_by_key(&id, |culled| culled.id)
            .ok()
            .map(|index| &self.culled[index])
    }

    pub(super) fn culled_motion(&self, id: EntityId) -> Option<&BodyMotion> {
        self.find_culled(id).map(|culled| &culled.motion)
    }

    /// Makes a body that reads like a culled one, and whose changes are lost. An error would end the hook that asks.
    pub(super) fn make_stand_in(&mut self, id: EntityId) -> Option<engine::RigidBodyHandle> {
        let &Culled {
            motion: BodyMotion { position, rotation, velocity, spin },
            mass,
            is_kinematic,
            ..
        } = self.find_culled(id)?;
        let body = if is_kinematic {
            engine::RigidBodyBuilder::kinematic_position_based()
        } else {
            engine::RigidBodyBuilder::dynamic()
        };
        let mut body = body
            .pose(Pose { position, rotation }.to_engine())
            .linvel(velocity.to_engine())
            .angvel(spin.to_engine())
            .additional_mass(mass)
            .build();
        body.recompute_mass_properties_from_colliders(&engine::ColliderSet::new());
        self.stand_in = engine::RigidBodySet::new();
        Some(self.stand_in.insert(body))
    }
}

/// What a body rests on: whatever it touches that is fixed, or that pushes it against gravity.
fn supports<'e>(
    engine: &'e engine::PhysicsWorld,
    body: &'e engine::RigidBody,
) -> impl Iterator<Item = EntityId> + 'e {
    let down = engine.gravity.normalize_or_zero();
    body.colliders().iter().flat_map(move |&own| {
        engine.contact_pairs_with(own).filter_map(move |pair| {
            let (other, sign) =
                if pair.collider1 == own { (pair.collider2, 1.0) } else { (pair.collider1, -1.0) };
            let other = engine.colliders.get(other)?;
            let is_below = pair
                .solver_manifolds()
                .iter()
                .any(|manifold| manifold.data.normal.dot(down) * sign > MIN_SUPPORT);
            (is_below || engine.bodies.get(other.parent()?)?.is_fixed()).then(|| entity_of(other))
        })
    })
}
