//! Changes a body during play.

use rapier3d::prelude as engine;

use super::{Axis, Physics, axes, check_pose, check_vector, motion_of};
use crate::{EntityId, Error, Motion, Pose, Result, Shape, Vec3};

/// A body in the world. Every change wakes it, and refuses numbers that are not finite.
pub struct BodyMut<'w> {
    physics: &'w mut Physics,
    handle: engine::RigidBodyHandle,
    id: EntityId,
    /// Whether it stands in for a body that a prediction leaves out, so that changes are lost.
    is_stand_in: bool,
}

impl Physics {
    pub fn body_mut(&mut self, id: EntityId) -> Result<BodyMut<'_>> {
        let stand_in = self.make_stand_in(id);
        let handle = stand_in.or_else(|| self.body(id).and(self.handle(id)));
        let handle = handle.ok_or_else(|| Error::invalid(format!("entity {id} has no body")))?;
        Ok(BodyMut { physics: self, handle, id, is_stand_in: stand_in.is_some() })
    }
}

impl BodyMut<'_> {
    fn get(&self) -> &engine::RigidBody {
        match self.physics.engine.as_ref().filter(|_| !self.is_stand_in) {
            Some(engine) => &engine.bodies[self.handle],
            None => &self.physics.stand_in[self.handle],
        }
    }

    /// The engine marks a body as changed on this alone, so reading must not come through here.
    fn edit(&mut self) -> &mut engine::RigidBody {
        match self.physics.engine.as_mut().filter(|_| !self.is_stand_in) {
            Some(engine) => &mut engine.bodies[self.handle],
            None => &mut self.physics.stand_in[self.handle],
        }
    }

    fn require_v2(&self, feature: &str) -> Result {
        self.physics.setup.version.require_v2(feature)
    }

    /// Where it is.
    pub fn pose(&self) -> Pose {
        Pose::from_engine(self.get().position())
    }

    /// How it moves.
    pub fn motion(&self) -> Motion {
        Motion::of(self.get())
    }

    /// Its velocity, in meters a second.
    pub fn velocity(&self) -> Vec3 {
        let driven = self.physics.controls.drives.get(&self.id).and_then(|drive| drive.velocity);
        driven.unwrap_or(motion_of(self.get()).velocity)
    }

    /// Its spin about each axis, in radians a second.
    pub fn spin(&self) -> Vec3 {
        let driven = self.physics.controls.drives.get(&self.id).and_then(|drive| drive.spin);
        driven.unwrap_or(motion_of(self.get()).spin)
    }

    /// The velocity of the point of it that is at `point` in the world.
    pub fn velocity_at(&self, point: Vec3) -> Vec3 {
        self.velocity() + self.spin().cross(point - Vec3::from_engine(self.get().center_of_mass()))
    }

    /// Its mass in kilograms.
    pub fn mass(&self) -> f32 {
        self.get().mass()
    }

    /// The mass that an impulse at `point` along the unit vector `direction` meets.
    pub(crate) fn mass_at(&self, point: Vec3, direction: Vec3) -> f32 {
        super::effective_mass(self.get(), point.to_engine(), direction.to_engine())
    }

    pub(crate) fn center_of_mass(&self) -> Vec3 {
        Vec3::from_engine(self.get().center_of_mass())
    }

    /// Whether it has come to rest, and costs next to nothing until woken.
    pub fn is_sleeping(&self) -> bool {
        self.get().is_sleeping()
    }

    /// Sets its velocity. A kinematic body keeps it until it is given another, or is moved to a pose.
    pub fn set_velocity(&mut self, velocity: Vec3) -> Result {
        let mut velocity = check_vector("a velocity", velocity)?;
        if !self.physics.is_v1() {
            velocity = axes::free_velocity(self.get().locked_axes(), velocity);
            if self.get().is_kinematic() {
                self.physics.controls.drive(self.id).velocity = Some(Vec3::from_engine(velocity));
            }
        }
        self.edit().set_linvel(velocity, true);
        Ok(())
    }

    /// Sets its spin. A kinematic body keeps it as it does a velocity.
    pub fn set_spin(&mut self, spin: Vec3) -> Result {
        let mut spin = check_vector("a spin", spin)?;
        if !self.physics.is_v1() {
            // An upright body has all of its spin locked against contacts, and the game may still turn it.
            let mut locks = self.get().locked_axes();
            if locks.contains(engine::LockedAxes::ROTATION_LOCKED) {
                locks = axes::locks(&[], self.physics.setup.plane);
            }
            spin = axes::free_spin(locks, spin);
            if self.get().is_kinematic() {
                self.physics.controls.drive(self.id).spin = Some(Vec3::from_engine(spin));
            }
        }
        self.edit().set_angvel(spin, true);
        Ok(())
    }

    /// Pushes at its center of mass, all at once.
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

    /// Turns it about each axis, all at once.
    pub fn apply_torque_impulse(&mut self, impulse: Vec3) -> Result {
        self.require_v2("a torque")?;
        check_vector("an impulse", impulse)
            .map(|impulse| self.edit().apply_torque_impulse(impulse, true))
    }

    /// Pushes at its center of mass throughout the next step, in newtons. Forces within a tick add up.
    pub fn apply_force(&mut self, force: Vec3) -> Result {
        let force = check_vector("a force", force)?;
        self.for_one_step()?.add_force(force, true);
        Ok(())
    }

    /// The same at a point in the world, which also turns it.
    pub fn apply_force_at(&mut self, force: Vec3, point: Vec3) -> Result {
        let (force, point) = (check_vector("a force", force)?, check_vector("a point", point)?);
        self.for_one_step()?.add_force_at_point(force, point, true);
        Ok(())
    }

    /// Turns it about each axis throughout the next step, in newton meters.
    pub fn apply_torque(&mut self, torque: Vec3) -> Result {
        let torque = check_vector("a torque", torque)?;
        self.for_one_step()?.add_torque(torque, true);
        Ok(())
    }

    fn for_one_step(&mut self) -> Result<&mut engine::RigidBody> {
        self.require_v2("a force or a torque")?;
        self.physics.controls.forced.insert(self.id);
        Ok(self.edit())
    }

    /// Puts it at a [`Pose`] or a position at once, passing through whatever is between. Its
    /// [history](crate::Body::history) starts anew, so that no late shot hits it where it was.
    ///
    /// A pose at its present position only turns it, which keeps its history and this tick's move.
    pub fn teleport(&mut self, pose: impl Into<Pose>) -> Result {
        let pose = check_pose(pose.into())?;
        let only_turns = !self.physics.is_v1() && pose.position == self.pose().position;
        let heading_for = self.get().next_position().translation;
        self.edit().set_position(pose.to_engine(), true);
        if only_turns {
            self.edit().set_next_kinematic_translation(heading_for);
        } else {
            let histories = &mut self.physics.index.histories;
            if let Ok(index) = histories.binary_search_by_key(&self.id, |history| history.0) {
                histories[index].1.clear();
            }
            self.physics.controls.characters.remove(&self.id);
        }
        if !self.physics.is_v1() {
            self.physics.show_to_queries(self.id);
            self.physics.update_obstacle(self.id);
        }
        Ok(())
    }

    /// Moves a kinematic body there during the next step, pushing what is in its way. A pose at a
    /// character's present position only turns it, and keeps this tick's move.
    pub fn move_to(&mut self, pose: impl Into<Pose>) -> Result {
        if !self.get().is_kinematic() {
            return Err(Error::invalid("only a kinematic body can be moved to a pose"));
        }
        let mut next = check_pose(pose.into())?.to_engine();
        let only_turns = next.translation == self.get().translation();
        match self.physics.controls.characters.get(&self.id).map(|character| character.has_moved) {
            Some(_) if only_turns => next.translation = self.get().next_position().translation,
            Some(false) => drop(self.physics.controls.characters.remove(&self.id)),
            Some(true) | None => {}
        }
        self.physics.controls.stop_driving(self.id);
        self.edit().set_next_kinematic_position(next);
        Ok(())
    }

    /// Makes it dynamic, kinematic or fixed. One that becomes dynamic keeps its velocity, as a thing
    /// does that is let go. One that becomes kinematic stands still until it is moved.
    pub fn set_motion(&mut self, motion: Motion) -> Result {
        self.require_v2("a change of motion")?;
        if motion == self.motion() {
            return Ok(());
        }
        let (velocity, spin) = (self.velocity(), self.spin());
        self.physics.controls.stop_driving(self.id);
        self.physics.controls.characters.remove(&self.id);
        let body = self.edit();
        body.set_next_kinematic_position(*body.position());
        body.set_linvel(engine::Vector::ZERO, true);
        body.set_angvel(engine::Vector::ZERO, true);
        body.set_body_type(motion.to_engine(), true);
        if motion == Motion::Dynamic {
            self.set_velocity(velocity)?;
            self.set_spin(spin)?;
        }
        self.physics.note_settings(self.id);
        Ok(())
    }

    /// Replaces the axes along or about which it cannot move, and stops it along them.
    pub fn set_locked(&mut self, locked: &[Axis]) -> Result {
        self.require_v2("a locked axis")?;
        let locks = axes::locks(locked, self.physics.setup.plane);
        let body = self.edit();
        body.set_locked_axes(locks, true);
        body.enable_gyroscopic_forces(axes::can_precess(locks));
        body.set_linvel(axes::free_velocity(locks, body.linvel()), true);
        body.set_angvel(axes::free_spin(locks, body.angvel()), true);
        self.physics.note_settings(self.id);
        Ok(())
    }

    /// Changes the shape of its first collider, which keeps its mass and its offset.
    pub fn set_shape(&mut self, shape: &Shape) -> Result {
        let first = self.get().colliders().iter().copied().take(1).collect();
        self.select(first)?.set_shape(shape)
    }

    /// Changes the [layers](crate::Collider::layers) of all its colliders, and those that they touch.
    pub fn set_layers(&mut self, layers: u32, collides_with: u32) -> Result {
        self.select(self.get().colliders().into())?.set_layers(layers, collides_with)
    }

    /// Its colliders of this [name](crate::Collider::name), to change those alone.
    pub fn collider(&mut self, name: &str) -> Result<ColliderMut<'_>> {
        let mut named = self.get().colliders().to_vec();
        if let Some(engine) = &self.physics.engine {
            named.retain(|&handle| self.physics.index.names.of(&engine.colliders[handle]) == name);
        }
        if named.is_empty() && !self.is_stand_in {
            return Err(Error::Unknown(
                format!("entity {} has no collider named {name:?}", self.id).into(),
            ));
        }
        self.select(named)
    }

    fn select(&mut self, handles: Vec<engine::ColliderHandle>) -> Result<ColliderMut<'_>> {
        self.require_v2("a change of a collider")?;
        Ok(ColliderMut { physics: self.physics, id: self.id, handles })
    }
}

/// The colliders of one name on a body, from [`BodyMut::collider`].
pub struct ColliderMut<'w> {
    physics: &'w mut Physics,
    id: EntityId,
    handles: Vec<engine::ColliderHandle>,
}

impl ColliderMut<'_> {
    /// Changes its shape, and keeps its mass.
    pub fn set_shape(&mut self, shape: &Shape) -> Result {
        let setup = self.physics.setup.clone();
        shape.to_engine(&setup)?;
        if let Some(engine) = &self.physics.engine {
            if self
                .handles
                .iter()
                .all(|&handle| Shape::of(&engine.colliders[handle], &setup) == *shape)
            {
                return Ok(());
            }
            self.physics.controls.reshaped.insert(self.id);
        }
        self.change(|collider| shape.give_to(collider, collider.mass(), &setup))
    }

    /// Changes where it sits on its body.
    pub fn set_offset(&mut self, offset: impl Into<Pose>) -> Result {
        let offset = check_pose(offset.into())?.to_engine();
        self.change(|collider| {
            collider.set_position_wrt_parent(offset);
            Ok(())
        })
    }

    /// Changes the layers that it is in, and those that it touches.
    pub fn set_layers(&mut self, layers: u32, collides_with: u32) -> Result {
        self.change(|collider| {
            let groups = collider.collision_groups().with_memberships(layers.into());
            collider.set_collision_groups(groups.with_filter(collides_with.into()));
            Ok(())
        })
    }

    fn change(&mut self, change: impl Fn(&mut engine::Collider) -> Result) -> Result {
        let Some((body, engine)) = self.physics.handle(self.id).zip(self.physics.engine.as_mut())
        else {
            return Ok(());
        };
        for &handle in &self.handles {
            change(super::edit_collider(engine, handle))?;
        }
        engine.bodies[body].recompute_mass_properties_from_colliders(&engine.colliders);
        engine.bodies[body].wake_up(true);
        self.physics.show_to_queries(self.id);
        self.physics.note_settings(self.id);
        Ok(())
    }
}
