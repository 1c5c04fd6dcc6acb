//! The context's physics: bodies, joints, casts and the character controller.

use crate::{Behavior, Body, BodyMut, Character, Ctx, EntityId, Hit, Joint, JointId, Movement};
use crate::{Cast, Overlap, Pose, Result, Shape, Vec3};

impl<B: Behavior> Ctx<'_, B> {
    /// Gives this entity a body, at its pose.
    pub fn add_body(&mut self, body: &Body) -> Result {
        let (id, pose) = (self.id(), self.pose()?);
        let world = self.change();
        let hears_collisions = world.info_of(id)?.hears_collisions;
        world.physics.add_body(id, pose, body, hears_collisions)?;
        world.physics.note_obstacles(id, pose, body);
        Ok(())
    }

    /// This entity's body.
    pub fn body(&mut self) -> Result<BodyMut<'_>> {
        self.body_of(self.id())
    }

    /// Any entity's body.
    pub fn body_of(&mut self, id: EntityId) -> Result<BodyMut<'_>> {
        self.reach(id)?;
        self.change().entities.must_live(id)?;
        self.world.physics.body_mut(id)
    }

    /// Joins this entity's body to another's. The joint goes when either body does.
    pub fn add_joint(&mut self, other: EntityId, joint: &Joint) -> Result<JointId> {
        let id = self.id();
        self.body()?;
        self.body_of(other)?;
        self.change().physics.add_joint(id, other, joint)
    }

    /// Drives the other body of a hinge or a slider at `speed`. Whatever its mass, it accelerates by
    /// `strength` times the speed that it lacks.
    /// A joint that is gone is left alone.
    pub fn set_motor(&mut self, joint: JointId, speed: f32, strength: f32) -> Result {
        self.change().physics.set_motor(joint, speed, strength)
    }

    /// Removes a joint, unless it is gone already.
    pub fn remove_joint(&mut self, joint: JointId) {
        self.change().physics.remove_joint(joint);
    }

    /// The first solid collider, other than this entity's, within `distance` along a ray.
    pub fn cast_ray(&self, origin: Vec3, direction: Vec3, distance: f32) -> Result<Option<Hit>> {
        self.cast(&Cast::ray(origin, direction, distance))
    }

    /// The first solid collider, other than this entity's, that a cast meets.
    pub fn cast(&self, cast: &Cast) -> Result<Option<Hit>> {
        let world = self.reach_all()?;
        world.physics.cast(self.id(), cast)
    }

    /// The solid colliders in any of `layers`, other than this entity's, that a shape overlaps. They
    /// come in spawn order, and then in the order of their body's.
    pub fn overlaps(
        &self,
        shape: &Shape,
        at: impl Into<Pose>,
        layers: u32,
    ) -> Result<Vec<Overlap>> {
        let world = self.reach_all()?;
        world.physics.overlaps(self.id(), shape, at.into(), layers)
    }

    /// Moves this entity's kinematic body by as much of `wanted` as walls, slopes and steps allow,
    /// during the next physics step. Its first collider is the character's shape, and Y is up.
    ///
    /// `wanted` includes the fall, since the controller adds no gravity. Moves within a tick add up.
    pub fn move_character(&mut self, character: &Character, wanted: Vec3) -> Result<Movement> {
        let (id, dt) = (self.id(), self.reach_all()?.clock.dt());
        self.body()?;
        self.change().physics.move_character(id, character, wanted, dt)
    }
}
