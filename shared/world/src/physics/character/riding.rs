//! What the rest of the world does to characters during a step: platforms carry them, and kinematic
//! bodies push them aside.

use glamx::{DQuat, DVec3};
use rapier3d::parry::bounding_volume::BoundingVolume;
use rapier3d::prelude as engine;

use super::mover::Mover;
use super::surroundings::{Moment, SKIN};
use super::{Character, widen};
use crate::EntityId;
use crate::physics::touches::Touch;
use crate::physics::{Physics, entity_of};

/// Ground that was teleported further than this leaves its rider behind.
const MAX_TELEPORT: f64 = 1.0;
/// A character presses on a dynamic body with no more than this many times that body's own weight,
/// as the engine's solver would shake a lighter one.
const MAX_WEIGHT_RATIO: f32 = 10.0;

impl Mover<'_> {
    /// Follows its ground by however far that has gone since the character was last placed on it.
    pub(super) fn ride(&mut self) {
        let physics = self.around.physics;
        let Some((ground, before)) =
            physics.controls.characters.get(&self.around.id).and_then(|state| state.ground)
        else {
            return;
        };
        let Some(body) = physics.body(ground.entity) else { return };
        let (before, now) = (before.to_engine(), self.around.pose_of(ground.entity, body));
        if before == now {
            return;
        }
        let exact = |pose: &engine::Pose| pose.rotation.as_dquat().normalize();
        let turn: DQuat = exact(&now) * exact(&before).conjugate();
        let follow = |point: DVec3| {
            now.translation.as_dvec3() + turn * (point - before.translation.as_dvec3())
        };
        let feet = self.shape.position.with_y(self.feet());
        let way = follow(feet) - feet;
        if self.around.moment == Moment::Now && way.length() > MAX_TELEPORT {
            return;
        }
        self.gather(way);
        // What moves may be a part of the same vehicle. If it is in the way after all, it pushes later.
        let colliders = &self.around.engine.colliders;
        self.slide(way, |part| {
            !part.is_moving && entity_of(&colliders[part.collider]) != ground.entity
        });
        self.turn += (2.0 * libm::atan2(turn.y * turn.w.signum(), turn.w.abs())) as f32;
        if let Some(footing) = &mut self.footing {
            footing.point = follow(widen(ground.point));
        }
    }
}

impl Physics {
    /// Gives what the characters have touched on this tick. Every kinematic body must have its next pose by now.
    pub(in crate::physics) fn carry_characters(
        &mut self,
        dt: f32,
        frozen: &[EntityId],
    ) -> Vec<Touch> {
        if self.controls.characters.is_empty() {
            return Vec::new();
        }
        let (paths, reach) = self.kinematic_paths(dt);
        let ids: Vec<_> =
            self.controls.characters.keys().copied().filter(|id| !frozen.contains(id)).collect();
        for id in ids {
            if self.is_disturbed(id, &paths) {
                self.carry(id, reach);
            }
            self.press_on_ground(id);
        }
        self.controls.longest_move = 0.0;
        let mut touches = Vec::new();
        for state in self.controls.characters.values_mut() {
            state.has_moved = false;
            touches.append(&mut state.touches);
        }
        touches
    }

    /// The bounds of each kinematic collider that is about to move, and the furthest that a character's ground or one of those goes.
    fn kinematic_paths(&self, dt: f32) -> (Vec<engine::Aabb>, f32) {
        let Some(engine) = &self.engine else { return Default::default() };
        let grounds = self.controls.characters.values().filter_map(|state| state.ground);
        let mut reach =
            grounds.fold(0.0_f32, |most, (ground, _)| most.max(ground.velocity.length() * dt));
        let mut paths = Vec::new();
        for (_, body) in engine
            .bodies
            .iter()
            .filter(|(_, body)| body.is_kinematic() && body.next_position() != body.position())
        {
            for collider in body.colliders().iter().map(|&handle| &engine.colliders[handle]) {
                if !collider.is_sensor()
                    && !self.controls.characters.contains_key(&entity_of(collider))
                {
                    let next = body.next_position()
                        * collider.position_wrt_parent().copied().unwrap_or_default();
                    let (before, after) =
                        (collider.compute_aabb(), collider.shape().compute_aabb(&next));
                    reach = reach.max(
                        (after.maxs - before.maxs).max(before.mins - after.mins).max_element(),
                    );
                    paths.push(after);
                }
            }
        }
        (paths, reach)
    }

    fn is_disturbed(&self, id: EntityId, paths: &[engine::Aabb]) -> bool {
        let Some((body, engine)) = self.body(id).zip(self.engine.as_ref()) else { return false };
        let has_moving_ground =
            self.controls.characters[&id].ground.is_some_and(|(ground, pose)| {
                self.body(ground.entity).is_some_and(|body| {
                    *body.next_position() != pose.to_engine()
                        || (body.is_dynamic() && !body.is_sleeping())
                })
            });
        let Some(own) = body.colliders().first().map(|&handle| &engine.colliders[handle]) else {
            return false;
        };
        let next = body.next_position() * own.position_wrt_parent().copied().unwrap_or_default();
        let bounds = own.shape().compute_aabb(&next).loosened(2.0 * SKIN as f32);
        has_moving_ground || paths.iter().any(|path| path.intersects(&bounds))
    }

    fn carry(&mut self, id: EntityId, reach: f32) {
        let state = &self.controls.characters[&id];
        let character =
            Character::default().max_slope(state.max_slope).step_height(state.step_height);
        let Some(mut mover) = Mover::new(self, id, &character, Moment::AfterStep { reach }) else {
            return;
        };
        mover.ride();
        mover.gather(DVec3::ZERO);
        mover.push_out(DVec3::ZERO);
        // Toward the edge that it stood on, so that it keeps a stair which it is climbing.
        let heading =
            mover.footing.map(|footing| (footing.point - mover.shape.position).with_y(0.0) * 1e-3);
        if heading.is_some_and(|heading| !mover.snap_down(heading, 5.0 * SKIN)) {
            mover.footing = None;
        }
        let outcome = mover.finish();
        self.place_character(id, &outcome);
    }

    fn press_on_ground(&mut self, id: EntityId) -> Option<()> {
        let (ground, _) = self.controls.characters[&id].ground?;
        let carrier = self.body(ground.entity).filter(|body| body.is_dynamic())?;
        let mass = self.body(id)?.mass().min(carrier.mass() * MAX_WEIGHT_RATIO);
        let weight = self.setup.gravity * mass;
        self.body_mut(ground.entity).ok()?.apply_force_at(weight, ground.point).ok()
    }
}
