//! Describes bodies, and adds them to the world.

use rapier3d::prelude as engine;

use super::{Axis, Physics, axes, check_not_negative, check_numbers, check_vector, motion_of};
use crate::physics::Setup;
use crate::sim_version::SimVersion;
use crate::{Collider, EntityId, Error, Pose, Result, State, Vec3};

/// How a body moves.
#[derive(State, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motion {
    /// By gravity, impulses and contacts.
    #[default]
    Dynamic,
    /// Only as the game moves it, to a pose or at a velocity. It pushes dynamic bodies aside.
    Kinematic,
    /// Not at all.
    Fixed,
}

impl Motion {
    pub(super) fn of(body: &engine::RigidBody) -> Motion {
        match body {
            body if body.is_dynamic() => Motion::Dynamic,
            body if body.is_kinematic() => Motion::Kinematic,
            _ => Motion::Fixed,
        }
    }

    pub(super) fn to_engine(self) -> engine::RigidBodyType {
        match self {
            Motion::Dynamic => engine::RigidBodyType::Dynamic,
            Motion::Kinematic => engine::RigidBodyType::KinematicPositionBased,
            Motion::Fixed => engine::RigidBodyType::Fixed,
        }
    }
}

/// The description of a physics body, for [`Ctx::add_body`](crate::Ctx::add_body).
#[derive(Clone, Debug)]
#[must_use]
pub struct Body {
    motion: Motion,
    colliders: Vec<Collider>,
    velocity: Vec3,
    spin: Vec3,
    force: Vec3,
    torque: Vec3,
    locked: Vec<Axis>,
    is_obstacle: bool,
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
            spin: Vec3::ZERO,
            force: Vec3::ZERO,
            torque: Vec3::ZERO,
            locked: Vec::new(),
            is_obstacle: false,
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

    /// The spin that it starts with, in radians a second about each axis.
    pub fn spin(self, spin: Vec3) -> Self {
        Body { spin, ..self }
    }

    /// A force that pushes it on every step, in newtons, as wind does.
    pub fn force(self, force: Vec3) -> Self {
        Body { force, ..self }
    }

    /// A torque that turns it on every step, in newton meters.
    pub fn torque(self, torque: Vec3) -> Self {
        Body { torque, ..self }
    }

    /// The axes along or about which it cannot move. For a whole 2D game, see
    /// [`GameBuilder::plane`](crate::GameBuilder::plane).
    pub fn locked(self, axes: &[Axis]) -> Self {
        Body { locked: axes.into(), ..self }
    }

    /// Whether [agents](crate::NavAgent) find their way round it and over it although it moves, as
    /// suits a door or a lift. A fixed body is always an obstacle.
    pub fn obstacle(self, is_obstacle: bool) -> Self {
        Body { is_obstacle, ..self }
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

    /// Whether it is swept between steps, so that at speed it cannot pass through another body, nor
    /// another through it. A kinematic one is not stopped, and hears of what it passed through.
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

    fn to_engine(&self, pose: Pose, setup: &Setup) -> Result<engine::RigidBody> {
        check_not_negative("damping", &self.damping)?;
        check_numbers("a gravity scale", &[self.gravity_scale])?;
        let additions = [("a spin", self.spin), ("a force", self.force), ("a torque", self.torque)];
        for (what, vector) in additions.into_iter().filter(|(_, vector)| *vector != Vec3::ZERO) {
            check_vector(what, vector)?;
            setup.version.require_v2(what)?;
        }
        if self.is_obstacle || !self.locked.is_empty() {
            setup.version.require_v2("a locked axis or a moving obstacle")?;
        }
        let locks = axes::locks(&self.locked, setup.plane);
        let body = engine::RigidBodyBuilder::new(self.motion.to_engine())
            .pose(pose.to_engine())
            .linear_damping(self.damping[0])
            .angular_damping(self.damping[1])
            .gravity_scale(self.gravity_scale)
            .locked_axes(locks);
        let velocity = check_vector("a velocity", self.velocity)?;
        let body = match setup.version {
            SimVersion::V1 => body.linvel(velocity).ccd_enabled(self.continuous),
            SimVersion::V2 => {
                body.allow_fast_rotation(true).gyroscopic_forces_enabled(axes::can_precess(locks))
            }
        };
        Ok(if self.upright { body.lock_rotations() } else { body }.build())
    }
}

impl Physics {
    pub fn add_body(
        &mut self,
        id: EntityId,
        pose: Pose,
        body: &Body,
        hears_collisions: bool,
    ) -> Result {
        let Err(place) = self.index.bodies.binary_search_by_key(&id, |body| body.0) else {
            return Err(Error::invalid(format!("entity {id} has a body already")));
        };
        let names = &mut self.index.names;
        let colliders = body.colliders.iter().map(|collider| {
            collider.to_engine(&self.setup, names.tag(id, hears_collisions, &collider.name)?)
        });
        let colliders = colliders.collect::<Result<Vec<_>>>()?;
        let built = body.to_engine(pose, &self.setup)?;
        let engine = self.engine.get_or_insert_with(|| new_engine(&self.setup));
        let handle = engine.insert_body(built);
        for collider in colliders {
            engine.insert_collider(collider, Some(handle));
        }
        // So that an impulse given before the first step meets the right mass.
        engine.bodies[handle].recompute_mass_properties_from_colliders(&engine.colliders);
        self.index.bodies.insert(place, (id, handle.into_raw_parts()));
        if body.history {
            let place = self.index.histories.partition_point(|history| history.0 < id);
            self.index.histories.insert(place, (id, [pose].into()));
        }
        if self.is_v1() { Ok(()) } else { self.start_controls(id, body) }
    }

    fn start_controls(&mut self, id: EntityId, body: &Body) -> Result {
        let controls = &mut self.controls;
        controls.continuous.extend(body.continuous.then_some(id));
        controls.moving_obstacles.extend(body.is_obstacle.then_some(id));
        controls.has_one_way |= body.colliders.iter().any(Collider::is_one_way);
        if [body.force, body.torque] != [Vec3::ZERO; 2] {
            let drive = controls.drive(id);
            (drive.force, drive.torque) = (body.force, body.torque);
        }
        let mut added = self.body_mut(id)?;
        added.set_velocity(body.velocity)?;
        added.set_spin(body.spin)?;
        self.show_to_queries(id);
        self.note_settings(id);
        Ok(())
    }

    pub fn has_body(&self, id: EntityId) -> bool {
        self.handle(id).is_some() || self.culled_motion(id).is_some()
    }

    pub fn velocity(&self, id: EntityId) -> Vec3 {
        let culled = || self.culled_motion(id).map(|motion| motion.velocity);
        let driven = self.controls.drives.get(&id).and_then(|drive| drive.velocity);
        let stepped = || self.body(id).map(|body| motion_of(body).velocity);
        driven.or_else(stepped).or_else(culled).unwrap_or_default()
    }
}

fn new_engine(setup: &Setup) -> Box<engine::PhysicsWorld> {
    let mut engine = Box::<engine::PhysicsWorld>::default();
    engine.gravity = setup.gravity.to_engine();
    if setup.version != SimVersion::V1 {
        engine.integration_parameters.normalized_max_linear_velocity = f32::MAX;
    }
    engine
}
