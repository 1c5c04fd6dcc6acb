//! Physics in a portable save: each body as a game would describe it, and none of the engine's bytes.
//!
//! It is built again through the checks that a game's own bodies pass, so it may come from anyone.

use std::collections::BTreeSet;

use rapier3d::prelude as engine;

use super::joints::Joints;
use super::touches::Touches;
use super::{Axis, Combine, Physics, axes, check_pose, tags};
use crate::state::duplicate;
use crate::{Body, Collider, EntityId, Error, Label, Motion, Pose, Result, Shape, State, Vec3};

#[derive(State)]
struct SavedCollider {
    shape: Shape,
    offset: Pose,
    mass: f32,
    friction: (f32, Combine),
    restitution: (f32, Combine),
    is_trigger: bool,
    is_one_way: bool,
    name: Label,
    layers: u32,
    collides_with: u32,
}

#[derive(State)]
struct SavedBody {
    entity: EntityId,
    motion: Motion,
    pose: Pose,
    velocity: Vec3,
    spin: Vec3,
    force: Vec3,
    torque: Vec3,
    locked: Vec<Axis>,
    is_upright: bool,
    damping: [f32; 2],
    gravity_scale: f32,
    is_obstacle: bool,
    is_continuous: bool,
    has_history: bool,
    colliders: Vec<SavedCollider>,
}

#[derive(State)]
pub(crate) struct SavedPhysics {
    bodies: Vec<SavedBody>,
    joints: Joints,
    /// So that what touched before the save does not start to touch again after it.
    touches: Touches,
}

impl SavedPhysics {
    pub fn remove_bodies(&mut self, of: &BTreeSet<EntityId>) {
        self.bodies.retain(|body| !of.contains(&body.entity));
    }
}

impl SavedCollider {
    fn collider(&self) -> Collider {
        Collider::new(self.shape.clone())
            .offset(self.offset)
            .mass(self.mass)
            .friction(self.friction.0)
            .friction_combine(self.friction.1)
            .restitution(self.restitution.0)
            .restitution_combine(self.restitution.1)
            .trigger(self.is_trigger)
            .one_way(self.is_one_way)
            .name(self.name.as_str())
            .layers(self.layers)
            .collides_with(self.collides_with)
    }
}

impl SavedBody {
    fn body(&self) -> Body {
        let body = Body::new(self.motion)
            .velocity(self.velocity)
            .spin(self.spin)
            .force(self.force)
            .torque(self.torque)
            .locked(&self.locked)
            .upright(self.is_upright)
            .damping(self.damping[0], self.damping[1])
            .gravity_scale(self.gravity_scale)
            .obstacle(self.is_obstacle)
            .continuous(self.is_continuous)
            .history(self.has_history);
        self.colliders.iter().map(SavedCollider::collider).fold(body, Body::collider)
    }
}

impl Physics {
    pub fn save_portable(&self) -> SavedPhysics {
        let bodies = self.index.bodies.iter().filter_map(|&(id, _)| self.save_body(id)).collect();
        SavedPhysics {
            bodies,
            joints: duplicate(&self.index.joints),
            touches: duplicate(&self.index.touches),
        }
    }

    fn save_body(&self, entity: EntityId) -> Option<SavedBody> {
        let (body, engine) = self.body(entity).zip(self.engine.as_ref())?;
        let drive = self.controls.drives.get(&entity).map(duplicate).unwrap_or_default();
        // A kinematic body's own velocity is that of its last move, which must not go on by itself.
        let own =
            |velocity| if body.is_dynamic() { Vec3::from_engine(velocity) } else { Vec3::ZERO };
        Some(SavedBody {
            entity,
            motion: Motion::of(body),
            pose: Pose::from_engine(body.position()),
            velocity: drive.velocity.unwrap_or(own(body.linvel())),
            spin: drive.spin.unwrap_or(own(body.angvel())),
            force: drive.force,
            torque: drive.torque,
            locked: axes::listed(body.locked_axes()),
            is_upright: body.locked_axes().contains(engine::LockedAxes::ROTATION_LOCKED),
            damping: [body.linear_damping(), body.angular_damping()],
            gravity_scale: body.gravity_scale(),
            is_obstacle: self.controls.moving_obstacles.contains(&entity),
            is_continuous: self.controls.continuous.contains(&entity),
            has_history: self
                .index
                .histories
                .binary_search_by_key(&entity, |history| history.0)
                .is_ok(),
            colliders: body
                .colliders()
                .iter()
                .map(|&handle| self.save_collider(&engine.colliders[handle]))
                .collect(),
        })
    }

    fn save_collider(&self, collider: &engine::Collider) -> SavedCollider {
        SavedCollider {
            shape: Shape::of(collider, &self.setup),
            offset: collider.position_wrt_parent().map(Pose::from_engine).unwrap_or_default(),
            mass: collider.mass(),
            friction: (collider.friction(), Combine::from_engine(collider.friction_combine_rule())),
            restitution: (
                collider.restitution(),
                Combine::from_engine(collider.restitution_combine_rule()),
            ),
            is_trigger: collider.is_sensor(),
            is_one_way: tags::is_one_way(collider),
            name: self.index.names.of(collider),
            layers: collider.collision_groups().memberships.bits(),
            collides_with: collider.collision_groups().filter.bits(),
        }
    }

    /// `hears_collisions` gives `None` for an entity that a migration has removed.
    pub fn restore_portable(
        &mut self,
        saved: SavedPhysics,
        hears_collisions: impl Fn(EntityId) -> Option<bool>,
    ) -> Result {
        let SavedPhysics { bodies, mut joints, mut touches } = saved;
        for body in &bodies {
            let Some(hears) = hears_collisions(body.entity) else { continue };
            check_pose(body.pose)
                .and_then(|pose| self.add_body(body.entity, pose, &body.body(), hears))
                .map_err(|error| {
                    Error::invalid(format!("in the body of entity {}, {error}", body.entity))
                })?;
            // The next step then ends each overlap that the engine does not report again.
            self.controls.reshaped.insert(body.entity);
        }
        let has_body = |id| self.has_body(id);
        joints.carry_over(has_body)?;
        touches.carry_over(has_body)?;
        (self.index.joints, self.index.touches) = (joints, touches);
        Ok(())
    }
}
