//! Describes bodies, and changes them during play.

use rapier3d::prelude as engine;

use super::{Physics, check_not_negative, check_numbers, check_pose, check_vector, motion_of};
use crate::{Collider, EntityId, Error, Game, Pose, Result, State, Vec3};

/// How a body moves.
#[derive(State, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motion {
    /// By gravity, impulses and contacts.
    #[default]
    Dynamic,
    /// Only where the game moves it. It pushes dynamic bodies aside.
    Kinematic,
    /// Not at all.
    Fixed,
}

/// The description of a physics body, for [`Ctx::add_body`](crate::Ctx::add_body).
#[derive(Clone, Debug)]
#[must_use]
pub struct Body {
    motion: Motion,
    colliders: Vec<Collider>,
    velocity: Vec3,
    damping: [f32; 2],
    gravity_scale: f32,
    upright: bool,
    continuous: bool,
    history: bool,
}

impl Body {
    /// A body with no collider yet.
    pub fn new(motion: Motion) -> Self {
        Body {
            motion,
            colliders: Vec::new(),
            velocity: Vec3::ZERO,
            damping: [0.0; 2],
            gravity_scale: 1.0,
            upright: false,
            continuous: false,
            history: false,
        }
    }

    /// Adds a collider.
    pub fn collider(mut self, collider: Collider) -> Self {
        self.colliders.push(collider);
        self
    }

    /// The velocity that it starts with.
    pub fn velocity(self, velocity: Vec3) -> Self {
        Body { velocity, ..self }
    }

    /// How quickly its moving and its spinning die down, per second.
    pub fn damping(self, linear: f32, angular: f32) -> Self {
        Body { damping: [linear, angular], ..self }
    }

    /// How much of the game's gravity pulls on it, 1 by default.
    pub fn gravity_scale(self, gravity_scale: f32) -> Self {
        Body { gravity_scale, ..self }
    }

    /// Whether contacts leave its rotation alone.
    pub fn upright(self, upright: bool) -> Self {
        Body { upright, ..self }
    }

    /// Whether it is swept between steps, so that at speed it cannot pass through another body.
    pub fn continuous(self, continuous: bool) -> Self {
        Body { continuous, ..self }
    }

    /// Whether its last 30 poses are kept, for [`Cast::ticks_ago`](crate::Cast::ticks_ago).
    pub fn history(self, history: bool) -> Self {
        Body { history, ..self }
    }

    /// The offset and shape of each collider that stands in the way for good.
    pub(crate) fn fixed_solids(&self) -> impl Iterator<Item = (Pose, &crate::Shape)> {
        self.colliders.iter().filter(|_| self.motion == Motion::Fixed).filter_map(Collider::solid)
    }

    fn to_engine(&self, pose: Pose) -> Result<engine::RigidBody> {
        check_not_negative("damping", &self.damping)?;
        check_numbers("a gravity scale", &[self.gravity_scale])?;
        let body = match self.motion {
            Motion::Dynamic => engine::RigidBodyBuilder::dynamic(),
            Motion::Kinematic => engine::RigidBodyBuilder::kinematic_position_based(),
            Motion::Fixed => engine::RigidBodyBuilder::fixed(),
        };
        let body = body
            .pose(pose.to_engine())
            .linvel(check_vector("a velocity", self.velocity)?)
            .linear_damping(self.damping[0])
            .angular_damping(self.damping[1])
            .gravity_scale(self.gravity_scale)
            .ccd_enabled(self.continuous);
        Ok(if self.upright { body.lock_rotations() } else { body }.build())
    }
}

impl Physics {
    pub fn add_body(
        &mut self,
        game: &Game,
        id: EntityId,
        pose: Pose,
        body: &Body,
        hears_collisions: bool,
    ) -> Result {
        let Err(place) = self.books.bodies.binary_search_by_key(&id, |body| body.0) else {
            return Err(Error::invalid(format!("entity {id} has a body already")));
        };
        let names = &mut self.books.names;
        let colliders = body.colliders.iter().map(|collider| {
            collider.to_engine(game, names.tag(id, hears_collisions, &collider.name)?)
        });
        let keeps_history = body.history;
        let (colliders, body) = (colliders.collect::<Result<Vec<_>>>()?, body.to_engine(pose)?);
        let engine = self.engine.get_or_insert_default();
        engine.gravity = self.gravity.to_engine();
        let handle = engine.insert_body(body);
        for collider in colliders {
            engine.insert_collider(collider, Some(handle));
        }
        // So that an impulse given before the first step meets the right mass.
        engine.bodies[handle].recompute_mass_properties_from_colliders(&engine.colliders);
        self.books.bodies.insert(place, (id, handle.into_raw_parts()));
        if keeps_history {
            let place = self.books.histories.partition_point(|history| history.0 < id);
            self.books.histories.insert(place, (id, [pose].into()));
        }
        Ok(())
    }

    pub fn body_mut(&mut self, id: EntityId) -> Result<BodyMut<'_>> {
        if let Some(handle) = self.make_stand_in(id) {
            return Ok(BodyMut {
                bodies: &mut self.stand_in,
                handle,
                histories: &mut self.books.histories,
                id,
            });
        }
        self.body_mut_if_any(id).ok_or_else(|| Error::invalid(format!("entity {id} has no body")))
    }

    pub fn body_mut_if_any(&mut self, id: EntityId) -> Option<BodyMut<'_>> {
        let (handle, bodies) = (self.handle(id)?, &mut self.engine.as_mut()?.bodies);
        bodies.contains(handle).then_some(BodyMut {
            bodies,
            handle,
            histories: &mut self.books.histories,
            id,
        })
    }

    pub fn has_body(&self, id: EntityId) -> bool {
        self.handle(id).is_some() || self.culled_motion(id).is_some()
    }

    pub fn velocity(&self, id: EntityId) -> Vec3 {
        let culled = || self.culled_motion(id).map(|motion| motion.velocity);
        self.body(id).map(|body| motion_of(body).velocity).or_else(culled).unwrap_or_default()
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

/// A body in the world. Every change wakes it, and refuses numbers that are not finite.
pub struct BodyMut<'w> {
    bodies: &'w mut engine::RigidBodySet,
    handle: engine::RigidBodyHandle,
    histories: &'w mut super::casts::Histories,
    id: EntityId,
}

impl BodyMut<'_> {
    fn get(&self) -> &engine::RigidBody {
        &self.bodies[self.handle]
    }

    /// The engine marks a body as changed on this alone, so reading must not come through here.
    fn edit(&mut self) -> &mut engine::RigidBody {
        &mut self.bodies[self.handle]
    }

    /// Where it is.
    pub fn pose(&self) -> Pose {
        Pose::from_engine(self.get().position())
    }

    /// Its velocity, in meters a second.
    pub fn velocity(&self) -> Vec3 {
        motion_of(self.get()).velocity
    }

    /// Its spin about each axis, in radians a second.
    pub fn spin(&self) -> Vec3 {
        motion_of(self.get()).spin
    }

    /// Its mass in kilograms.
    pub fn mass(&self) -> f32 {
        self.get().mass()
    }

    /// Whether it has come to rest, and costs next to nothing until woken.
    pub fn is_sleeping(&self) -> bool {
        self.get().is_sleeping()
    }

    /// Sets its velocity.
    pub fn set_velocity(&mut self, velocity: Vec3) -> Result {
        check_vector("a velocity", velocity).map(|velocity| self.edit().set_linvel(velocity, true))
    }

    /// Sets its spin.
    pub fn set_spin(&mut self, spin: Vec3) -> Result {
        check_vector("a spin", spin).map(|spin| self.edit().set_angvel(spin, true))
    }

    /// Pushes at its center of mass. For a steady force, give `force * dt` on each tick.
    pub fn apply_impulse(&mut self, impulse: Vec3) -> Result {
        check_vector("an impulse", impulse).map(|impulse| self.edit().apply_impulse(impulse, true))
    }

    /// Pushes at a point in the world, which also turns it.
    pub fn apply_impulse_at(&mut self, impulse: Vec3, point: Vec3) -> Result {
        let (impulse, point) =
            (check_vector("an impulse", impulse)?, check_vector("a point", point)?);
        self.edit().apply_impulse_at_point(impulse, point, true);
        Ok(())
    }

    /// Puts it at a [`Pose`] or a position at once, passing through whatever is between. Its
    /// [history](Body::history) starts anew, so that no late shot hits it where it was.
    pub fn teleport(&mut self, pose: impl Into<Pose>) -> Result {
        let pose = check_pose(pose.into())?;
        self.edit().set_position(pose.to_engine(), true);
        if let Ok(index) = self.histories.binary_search_by_key(&self.id, |history| history.0) {
            self.histories[index].1.clear();
        }
        Ok(())
    }

    /// Moves a kinematic body there during the next step, pushing what is in its way.
    pub fn move_to(&mut self, pose: impl Into<Pose>) -> Result {
        if !self.get().is_kinematic() {
            return Err(Error::invalid("only a kinematic body can be moved to a pose"));
        }
        check_pose(pose.into())
            .map(|pose| self.edit().set_next_kinematic_position(pose.to_engine()))
    }
}
