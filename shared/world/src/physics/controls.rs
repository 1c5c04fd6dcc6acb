//! What a game has set going in its bodies, beyond what the engine itself keeps.

use std::collections::{BTreeMap, BTreeSet};

use rapier3d::prelude as engine;

use super::character::CharacterState;
use super::shape::ALL_PAIRS;
use super::{Physics, PhysicsIndex, edit_collider, tags};
use crate::state::digest;
use crate::{EntityId, Pose, State, Vec3};

/// A world of `sim_version` 1 leaves all of this empty.
#[derive(State)]
pub(super) struct Controls {
    /// A running hash of every body's settings as they were made and changed. With it, a checksum
    /// covers them without reading them on every tick.
    settings: u64,
    pub drives: BTreeMap<EntityId, Drive>,
    /// The bodies that were given a force for the next step.
    pub forced: BTreeSet<EntityId>,
    pub characters: BTreeMap<EntityId, CharacterState>,
    /// The furthest that any character has moved on this tick.
    pub longest_move: f32,
    pub continuous: BTreeSet<EntityId>,
    pub moving_obstacles: BTreeSet<EntityId>,
    /// The bodies whose shape has changed since the last step.
    pub reshaped: BTreeSet<EntityId>,
    pub has_one_way: bool,
    pub has_planar_bodies: bool,
}

/// What goes on from step to step: a kinematic body's velocity and spin, or a steady force and torque.
#[derive(State)]
pub(super) struct Drive {
    pub velocity: Option<Vec3>,
    pub spin: Option<Vec3>,
    pub force: Vec3,
    pub torque: Vec3,
}

impl Controls {
    pub fn drive(&mut self, id: EntityId) -> &mut Drive {
        self.drives.entry(id).or_default()
    }

    pub fn stop_driving(&mut self, id: EntityId) {
        if let Some(drive) = self.drives.get_mut(&id) {
            (drive.velocity, drive.spin) = (None, None);
        }
    }

    pub fn forget(&mut self, id: EntityId) {
        self.drives.remove(&id);
        self.characters.remove(&id);
        for set in [&mut self.forced, &mut self.continuous, &mut self.moving_obstacles] {
            set.remove(&id);
        }
    }

    pub fn apply_drives(
        &mut self,
        index: &PhysicsIndex,
        engine: &mut engine::PhysicsWorld,
        dt: f32,
    ) {
        // One that does nothing was kept until now, so that a body that was stopped reads as standing.
        self.drives.retain(|_, drive| {
            [
                drive.velocity.unwrap_or_default(),
                drive.spin.unwrap_or_default(),
                drive.force,
                drive.torque,
            ] != [Vec3::ZERO; 4]
        });
        for (&id, drive) in &self.drives {
            let Some(body) = index.handle(id).and_then(|handle| engine.bodies.get_mut(handle))
            else {
                continue;
            };
            if body.is_dynamic() {
                body.add_force(drive.force.to_engine(), true);
                body.add_torque(drive.torque.to_engine(), true);
                self.forced.insert(id);
            }
            let mut next = *body.next_position();
            next.translation += drive.velocity.unwrap_or_default().to_engine() * dt;
            if let Some(spin) = drive.spin {
                let turn = engine::Rotation::from_scaled_axis(spin.to_engine() * dt);
                next.rotation = (turn * next.rotation).normalize();
            }
            body.set_next_kinematic_position(next);
        }
    }

    pub fn end_forces(&mut self, index: &PhysicsIndex, engine: &mut engine::PhysicsWorld) {
        for handle in std::mem::take(&mut self.forced).into_iter().filter_map(|id| index.handle(id))
        {
            engine.bodies[handle].reset_forces(false);
            engine.bodies[handle].reset_torques(false);
        }
    }
}

impl Physics {
    /// Lets casts and characters meet a body that was just added or moved. The engine would wait for its step.
    pub(super) fn show_to_queries(&mut self, id: EntityId) {
        if let Some((body, engine)) = self.handle(id).zip(self.engine.as_mut()) {
            show_to_queries(engine, body);
        }
    }

    /// For an entity that has gained its first behavior with a collision hook, or lost its last.
    pub fn set_hears_collisions(&mut self, id: EntityId, hears: bool) {
        let Some((body, engine)) = self.handle(id).zip(self.engine.as_mut()) else { return };
        for handle in engine.bodies[body].colliders().to_vec() {
            let collider = edit_collider(engine, handle);
            tags::set_hears_collisions(collider, hears);
            let sees_all = hears || collider.is_sensor();
            collider.set_active_collision_types(if sees_all {
                ALL_PAIRS
            } else {
                Default::default()
            });
        }
        self.note_settings(id);
    }

    /// Follows each change of how a body moves or what it is made of.
    pub(super) fn note_settings(&mut self, id: EntityId) {
        self.watch_for_seams(id);
        self.update_obstacle(id);
        let Some((body, engine)) = self.body(id).zip(self.engine.as_ref()) else { return };
        self.controls.settings = digest(|out| {
            (self.controls.settings, id, body.body_type() as u8, body.locked_axes().bits())
                .write(out);
            [body.linear_damping(), body.angular_damping(), body.gravity_scale(), body.mass()]
                .write(out);
            for collider in body.colliders().iter().map(|&handle| &engine.colliders[handle]) {
                let groups = collider.collision_groups();
                out.extend(collider.user_data.to_le_bytes());
                (groups.memberships.bits(), groups.filter.bits(), collider.is_sensor()).write(out);
                (
                    collider.friction(),
                    collider.restitution(),
                    crate::Shape::of(collider, &self.setup),
                )
                    .write(out);
                collider.position_wrt_parent().map(Pose::from_engine).write(out);
                let rules = [collider.friction_combine_rule(), collider.restitution_combine_rule()];
                if rules != [engine::CoefficientCombineRule::Average; 2] {
                    out.extend(rules.map(|rule| rule as u8));
                }
            }
        });
    }
}

pub(super) fn show_to_queries(engine: &mut engine::PhysicsWorld, body: engine::RigidBodyHandle) {
    let pose = *engine.bodies[body].position();
    for index in 0..engine.bodies[body].colliders().len() {
        let handle = engine.bodies[body].colliders()[index];
        let collider = edit_collider(engine, handle);
        collider.set_position(pose * collider.position_wrt_parent().copied().unwrap_or_default());
        let bounds = engine.colliders[handle]
            .compute_broad_phase_aabb(&engine.integration_parameters, &engine.bodies);
        engine.broad_phase.set_aabb(&engine.integration_parameters, handle, bounds);
    }
}

/// What a frozen body gets back after a step.
pub(super) struct Pin(engine::LockedAxes, engine::Vector, engine::Vector);

/// Keeps a body where it is for one step.
pub(super) fn pin(body: &mut engine::RigidBody) -> Pin {
    let pin = Pin(body.locked_axes(), body.linvel(), body.angvel());
    body.set_next_kinematic_position(*body.position());
    body.set_locked_axes(engine::LockedAxes::all(), true);
    body.set_linvel(engine::Vector::ZERO, true);
    body.set_angvel(engine::Vector::ZERO, true);
    pin
}

impl Pin {
    pub fn release(self, body: &mut engine::RigidBody) {
        body.set_locked_axes(self.0, true);
        body.set_linvel(self.1, true);
        body.set_angvel(self.2, true);
    }
}
