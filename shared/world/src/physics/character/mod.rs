//! The character controller: its settings, its answer, and what it keeps from tick to tick.
//!
//! A move is worked out at once, among the other bodies as they are now, and so does not depend on
//! whether a platform has had its update yet. The platform's share is added in the physics step.

mod footing;
mod mover;
mod riding;
mod surroundings;
mod v1;

use glamx::DVec3;
use rapier3d::prelude as engine;

use super::touches::{Touch, touch_between};
use super::{Physics, check_not_negative, check_vector, entity_of, tags};
use crate::{EntityId, Error, Hit, Label, Pose, Result, State, Vec3};
use mover::{Mover, Outcome};
use surroundings::{Moment, ONE_WAY_SLACK, SKIN};

/// What a character can walk over, for [`Ctx::move_character`](crate::Ctx::move_character).
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Character {
    pub(super) max_slope: f32,
    pub(super) step_height: f32,
    push_force: f32,
    drops_through: bool,
}

impl Default for Character {
    fn default() -> Self {
        Character {
            max_slope: std::f32::consts::FRAC_PI_4,
            step_height: 0.3,
            push_force: 400.0,
            drops_through: false,
        }
    }
}

impl Character {
    /// The steepest slope that it climbs, in radians. The default is 45°.
    pub fn max_slope(self, max_slope: f32) -> Self {
        Character { max_slope, ..self }
    }

    /// The highest step that it takes, up or down, in meters. The default is 0.3.
    pub fn step_height(self, step_height: f32) -> Self {
        Character { step_height, ..self }
    }

    /// How hard it pushes a dynamic body, in newtons. The default of 400 slides about 80 kg.
    pub fn push_force(self, push_force: f32) -> Self {
        Character { push_force, ..self }
    }

    /// Whether this move falls through [one-way](crate::Collider::one_way) platforms.
    pub fn drop_through(self, drops_through: bool) -> Self {
        Character { drops_through, ..self }
    }
}

/// How a character's move came out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Movement {
    /// How far it moves by itself. A platform that it stands on adds its own move to that.
    pub translation: Vec3,
    /// Whether it then stands on something.
    pub grounded: bool,
    /// What it stands on.
    pub ground: Option<Ground>,
    /// The first wall, ceiling or steep slope that was in its way. The distance is how far it had come.
    pub hit: Option<Hit>,
}

/// What a character stands on.
#[derive(State, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ground {
    /// The entity whose collider it is.
    pub entity: EntityId,
    /// That collider's name.
    pub collider: Label,
    /// Where the character touches it.
    pub point: Vec3,
    /// The direction out of its surface there.
    pub normal: Vec3,
    /// How fast that point moved on the last step. Add it to a jump, to keep a platform's speed.
    pub velocity: Vec3,
}

#[derive(State)]
pub(super) struct CharacterState {
    max_slope: f32,
    step_height: f32,
    /// With the pose that the ground's body had when the character was last placed on it.
    ground: Option<(Ground, Pose)>,
    /// How far its shape reached below its origin then.
    leg_length: f32,
    /// These two are about the current tick.
    pub has_moved: bool,
    touches: Vec<Touch>,
}

fn narrow(vector: DVec3) -> Vec3 {
    Vec3::from_engine(vector.as_vec3())
}

fn widen(vector: Vec3) -> DVec3 {
    vector.to_engine().as_dvec3()
}

impl Physics {
    pub fn move_character(
        &mut self,
        id: EntityId,
        character: &Character,
        wanted: Vec3,
        dt: f32,
    ) -> Result<Movement> {
        let Character { max_slope, step_height, push_force, .. } = *character;
        check_not_negative(
            "a character's slope, step and push",
            &[max_slope, step_height, push_force],
        )?;
        if self.is_v1() {
            return v1::move_character(self, id, character, wanted, dt);
        }
        let wanted = check_vector("a move", wanted)?.as_dvec3();
        if self.body(id).is_some_and(|body| !body.is_kinematic()) {
            return Err(Error::invalid("only a kinematic body can be moved as a character"));
        }
        let mover = Mover::new(self, id, character, Moment::Now);
        let mut mover =
            mover.ok_or_else(|| Error::invalid("a character needs a body with a collider"))?;
        mover.ride();
        // One move takes it below the platform's top, so that a button need not be held.
        let sinks = character.drops_through && self.stands_on_one_way(id);
        mover.travel(if sinks {
            wanted.with_y(wanted.y.min(-2.0 * SKIN - ONE_WAY_SLACK))
        } else {
            wanted
        });
        let outcome = mover.finish();
        self.push_bodies(&outcome, wanted.with_y(0.0) / f64::from(dt), push_force * dt);
        self.controls.stop_driving(id);
        let translation = self.place_character(id, &outcome);
        let state = self.controls.characters.entry(id).or_default();
        (state.max_slope, state.step_height, state.has_moved) = (max_slope, step_height, true);
        let ground = outcome.ground.map(|(ground, _)| ground);
        let hit = outcome.blocks.first().map(|block| block.hit);
        Ok(Movement { translation, grounded: ground.is_some(), ground, hit })
    }

    fn stands_on_one_way(&self, id: EntityId) -> bool {
        let ground = self.controls.characters.get(&id).and_then(|state| state.ground);
        let body = ground.and_then(|(ground, _)| self.body(ground.entity));
        body.zip(self.engine.as_ref()).is_some_and(|(body, engine)| {
            body.colliders().iter().any(|&handle| tags::is_one_way(&engine.colliders[handle]))
        })
    }

    /// Sends the body to where the move ended, and gives how far that is from where it was heading.
    fn place_character(&mut self, id: EntityId, outcome: &Outcome) -> Vec3 {
        let Some((handle, engine)) = self.handle(id).zip(self.engine.as_mut()) else {
            return Vec3::ZERO;
        };
        let body = &mut engine.bodies[handle];
        let before = body.next_position().translation;
        let translation = (before.as_dvec3() + outcome.translation).as_vec3();
        let mut next = engine::Pose::from_parts(translation, body.next_position().rotation);
        if outcome.turn != 0.0 {
            next.rotation =
                (engine::Rotation::from_rotation_y(outcome.turn) * next.rotation).normalize();
        }
        body.set_next_kinematic_position(next);
        self.controls.longest_move =
            self.controls.longest_move.max(translation.distance(body.translation()));

        let own = &engine.colliders[engine.bodies[handle].colliders()[0]];
        let walls =
            outcome.blocks.iter().map(|block| (block.collider, block.hit.point, block.hit.normal));
        let floor = outcome
            .ground
            .zip(outcome.ground_collider)
            .map(|((ground, _), collider)| (collider, ground.point, ground.normal));
        let state = self.controls.characters.entry(id).or_default();
        (state.ground, state.leg_length) = (outcome.ground, outcome.leg_length);
        for (other, point, normal) in walls.chain(floor) {
            let touch =
                touch_between(&self.index.names, [own, &engine.colliders[other]], point, normal);
            let is_new = |(entity, new): &Touch| {
                !state.touches.iter().any(|(known, old)| (known, old.other) == (entity, new.other))
            };
            if let Some(touch) = touch.filter(is_new) {
                state.touches.push(touch);
            }
        }
        Vec3::from_engine(translation - before)
    }

    /// Brings each dynamic body that was in the way up to the character's speed, as far as `most` newton seconds can.
    fn push_bodies(&mut self, outcome: &Outcome, velocity: DVec3, most: f32) {
        let Some(engine) = &mut self.engine else { return };
        for block in &outcome.blocks {
            let collider = &engine.colliders[block.collider];
            let is_ground =
                outcome.ground.is_some_and(|(ground, _)| ground.entity == entity_of(collider));
            let Some(handle) =
                collider.parent().filter(|&body| engine.bodies[body].is_dynamic() && !is_ground)
            else {
                continue;
            };
            let body = &engine.bodies[handle];
            let direction = -block.hit.normal.to_engine().with_y(0.0).normalize_or_zero();
            // Level with its center of mass, so that a crate slides and does not tip over.
            let point = block.hit.point.to_engine().with_y(body.center_of_mass().y);
            let lacking = (velocity.as_vec3() - body.velocity_at_point(point)).dot(direction);
            if lacking > 0.0 {
                let impulse = (lacking * super::effective_mass(body, point, direction)).min(most);
                engine.bodies[handle].apply_impulse_at_point(direction * impulse, point, true);
            }
        }
    }
}
