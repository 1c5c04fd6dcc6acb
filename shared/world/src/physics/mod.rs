//! The physics engine, held so that it copies, saves and hashes like the rest of the world.

mod axes;
mod body;
mod body_mut;
mod casts;
mod character;
mod contact_rules;
mod continuous;
mod controls;
mod convex;
mod culling;
mod gjk;
mod joints;
mod materials;
mod obstacles;
mod outlines;
mod planar;
mod portable;
mod reshaping;
mod saving;
mod shape;
mod tags;
mod touches;
mod v1;

use std::collections::BTreeMap;
use std::sync::Arc;

use rapier3d::prelude as engine;

pub use axes::Axis;
pub use body::{Body, Motion};
pub use body_mut::{BodyMut, ColliderMut};
pub use casts::{Cast, Hit, Overlap};
pub use character::{Character, Ground, Movement};
pub use joints::{Joint, JointId};
pub use materials::Combine;
pub(crate) use obstacles::Obstacle;
pub use outlines::Outline;
pub(crate) use portable::SavedPhysics;
pub use shape::{Collider, Shape};
use tags::entity_of;
pub(crate) use touches::Contact;
pub use touches::{Collision, Trigger};

use crate::geometry::Meshes;
use crate::sim_version::SimVersion;
use crate::state::digest;
use crate::state::{DecodeError, Reader, describe_fields};
use crate::tracked::Tracked;
use crate::{EntityId, Error, Plane, Pose, Quat, Result, State, Tick, Value, Vec3, codec};

/// No coordinate, size, speed or impulse may be larger, so the engine's sums stay finite.
const MAX_MAGNITUDE: f32 = 1e9;

/// The engine's index and generation of a body or a joint.
type RawHandle = (u32, u32);

/// What physics needs of a game. No reload changes it.
#[derive(Clone)]
pub(crate) struct Setup {
    pub version: SimVersion,
    pub gravity: Vec3,
    pub plane: Option<Plane>,
    pub meshes: Arc<Meshes>,
}

pub(crate) struct Physics {
    pub setup: Setup,
    /// Made with the first body, so that a game with none pays nothing.
    engine: Option<Box<engine::PhysicsWorld>>,
    index: PhysicsIndex,
    controls: controls::Controls,
    /// Sorted by entity.
    pub obstacles: Tracked<Vec<Obstacle>>,
    /// Whether a level of version 1 is being created, whose fixed colliders agents are to walk round.
    gathers_obstacles: bool,
    /// The buffer that the last tick's contacts came in.
    spare_contacts: Vec<Contact>,
    state_dump: PhysicsDump,
    /// The bodies that a prediction leaves out, sorted.
    culled: Vec<culling::Culled>,
    stand_in: engine::RigidBodySet,
}

/// What another machine says of its engine, in a world that is only there to be compared.
#[derive(State)]
struct PhysicsDump {
    bodies: BTreeMap<EntityId, BodyMotion>,
    digests: Option<[u64; 6]>,
}

/// What we know about the engine's contents.
#[derive(State)]
struct PhysicsIndex {
    /// Sorted by entity.
    bodies: Vec<(EntityId, RawHandle)>,
    // The engine leaves joint edits out of its saves, and removing a body edits its joints. So
    // both wait here until the moment before the next step.
    removed_bodies: Vec<RawHandle>,
    joints: joints::Joints,
    touches: touches::Touches,
    names: tags::Names,
    histories: casts::Histories,
}

impl Physics {
    pub fn new(setup: Setup) -> Self {
        Physics {
            setup,
            gathers_obstacles: false,
            spare_contacts: Vec::new(),
            controls: Default::default(),
            obstacles: Tracked::default(),
            engine: None,
            index: PhysicsIndex::default(),
            state_dump: PhysicsDump::default(),
            culled: Vec::new(),
            stand_in: Default::default(),
        }
    }

    fn is_v1(&self) -> bool {
        self.setup.version == SimVersion::V1
    }

    fn handle(&self, id: EntityId) -> Option<engine::RigidBodyHandle> {
        self.index.handle(id)
    }

    fn body(&self, id: EntityId) -> Option<&engine::RigidBody> {
        self.engine.as_ref()?.bodies.get(self.handle(id)?)
    }

    pub fn pose(&self, id: EntityId) -> Option<Pose> {
        let culled = || {
            self.culled_motion(id)
                .map(|&BodyMotion { position, rotation, .. }| Pose { position, rotation })
        };
        self.body(id).map(|body| Pose::from_engine(body.position())).or_else(culled)
    }

    pub fn remove_body(&mut self, id: EntityId) {
        if let Ok(index) = self.index.bodies.binary_search_by_key(&id, |body| body.0) {
            let (_, handle) = self.index.bodies.remove(index);
            self.index.removed_bodies.push(handle);
            self.index.joints.forget(id);
            self.index.touches.forget(id);
            self.index.histories.retain(|history| history.0 != id);
            self.controls.forget(id);
            if !self.is_v1() {
                self.update_obstacle(id);
            }
        }
    }

    /// What the last step found. A hook that despawns something in a volume adds an exit, which
    /// waits for the next tick.
    pub fn take_contacts(&mut self) -> Vec<Contact> {
        std::mem::replace(&mut self.index.touches.pending, std::mem::take(&mut self.spare_contacts))
    }

    pub fn recycle_contacts(&mut self, mut contacts: Vec<Contact>) {
        contacts.clear();
        self.spare_contacts = contacts;
    }

    pub fn step(&mut self, tick: Tick, dt: f32, frozen: &[EntityId]) {
        let Some(engine) = &mut self.engine else { return };
        for (index, generation) in self.index.removed_bodies.drain(..) {
            engine.remove_body(engine::RigidBodyHandle::from_raw_parts(index, generation));
        }
        joints::apply_edits(&mut self.index, engine);
        if self.setup.version != SimVersion::V1 {
            joints::wake_motors(&self.index, engine);
        }
        engine.integration_parameters.dt = dt;
        self.controls.apply_drives(&self.index, engine, dt);
        let handles = frozen.iter().filter_map(|&id| self.index.handle(id));
        let pinned: Vec<_> =
            handles.map(|handle| (handle, controls::pin(&mut engine.bodies[handle]))).collect();
        let mut touches = self.carry_characters(dt, frozen);
        let Some(engine) = &mut self.engine else { return };
        let (index, controls) = (&mut self.index, &mut self.controls);

        // The pipeline keeps state that no save holds, so it must not outlive a step.
        engine.physics_pipeline = engine::PhysicsPipeline::new();
        let landed = if controls.has_one_way { contact_rules::landed(engine) } else { Vec::new() };
        let renewed =
            reshaping::renew_colliders(std::mem::take(&mut controls.reshaped), index, engine);
        let planar = controls.has_planar_bodies.then(|| planar::PlanarBodies::free(engine));
        let planar = planar.unwrap_or_default();
        let rules = contact_rules::ContactRules::new(dt, landed, &renewed, &planar);
        let sweeps = continuous::Sweeps::start(engine, &self.setup, controls);
        let crossings = touches::Crossings::default();
        engine.step_with_events(&rules, &crossings);
        planar.lock(engine);
        sweeps.finish(engine, index, controls, &crossings, &mut touches);
        pinned.into_iter().for_each(|(handle, pin)| pin.release(&mut engine.bodies[handle]));
        controls.end_forces(index, engine);

        index.touches.record(engine, &index.names, crossings, touches);
        if !renewed.is_empty() || !self.culled.is_empty() {
            let has_body = |id| index.bodies.binary_search_by_key(&id, |body| body.0).is_ok();
            index.touches.end_unreported(has_body);
        }
        self.follow_moving_obstacles(tick);
    }

    pub fn copy_from(&mut self, source: &Physics) {
        self.culled.copy_from(&source.culled);
        self.copy_own_state(source);
        match &source.engine {
            Some(source) => copy_engine(self.engine.get_or_insert_default(), source),
            None => self.engine = None,
        }
    }

    fn copy_own_state(&mut self, source: &Physics) {
        self.index.copy_from(&source.index);
        self.controls.copy_from(&source.controls);
        self.obstacles.copy_from(&source.obstacles);
    }

    pub fn describe(&self) -> Value {
        describe_fields([
            ("joints", self.index.joints.describe()),
            ("contacts", self.index.touches.describe()),
            ("histories", self.index.histories.describe()),
            ("controls", self.controls.describe()),
        ])
    }

    pub fn describe_body(&self, id: EntityId) -> Value {
        match self.state_dump.bodies.get(&id) {
            Some(motion) => motion.describe(),
            None => self.body(id).map(motion_of).describe(),
        }
    }

    fn engine_digests(&self) -> Option<[u64; 6]> {
        fn hash(part: &impl serde::Serialize) -> u64 {
            digest(|out| codec::encode(part, out))
        }
        let Some(engine) = &self.engine else { return self.state_dump.digests };
        Some([
            hash(&engine.bodies),
            hash(&saving::without_meshes(&engine.colliders)),
            hash(&engine.impulse_joints),
            hash(&engine.islands),
            hash(&engine.broad_phase),
            hash(&engine.narrow_phase),
        ])
    }

    /// A hash of each of the engine's parts, for a difference that no pose or velocity shows yet.
    pub fn describe_engine(&self) -> Value {
        let parts = ["bodies", "colliders", "joints", "islands", "broad_phase", "narrow_phase"];
        let field =
            |(part, hash): (&str, u64)| (part.to_owned(), Value::Text(format!("{hash:016x}")));
        self.engine_digests().map_or(Value::None, |digests| {
            Value::Fields(parts.into_iter().zip(digests).map(field).collect())
        })
    }

    pub fn write_state_dump(&self, out: &mut Vec<u8>) {
        let motion = |&(id, _): &(EntityId, _)| Some((id, motion_of(self.body(id)?)));
        self.index.write(out);
        if !self.is_v1() {
            self.controls.write(out);
        }
        PhysicsDump {
            bodies: self.index.bodies.iter().filter_map(motion).collect(),
            digests: self.engine_digests(),
        }
        .write(out);
    }

    pub fn read_state_dump(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        self.index.read(input)?;
        if !self.is_v1() {
            self.controls.read(input)?;
        }
        self.state_dump.read(input)
    }
}

impl PhysicsIndex {
    fn handle(&self, id: EntityId) -> Option<engine::RigidBodyHandle> {
        let found = self.bodies.binary_search_by_key(&id, |body| body.0).ok()?;
        let (index, generation) = self.bodies[found].1;
        Some(engine::RigidBodyHandle::from_raw_parts(index, generation))
    }
}

fn copy_engine(engine: &mut engine::PhysicsWorld, source: &engine::PhysicsWorld) {
    engine.gravity = source.gravity;
    engine.integration_parameters = source.integration_parameters;
    engine.islands.clone_from(&source.islands);
    engine.broad_phase.clone_from(&source.broad_phase);
    engine.narrow_phase.clone_from(&source.narrow_phase);
    engine.bodies.clone_from(&source.bodies);
    engine.colliders.clone_from(&source.colliders);
    engine.impulse_joints.clone_from(&source.impulse_joints);
    engine.multibody_joints.clone_from(&source.multibody_joints);
    engine.soft_bodies.clone_from(&source.soft_bodies);
    // It caches the fixed bodies of the world that it last saw.
    engine.ccd_solver = engine::CCDSolver::new();
}

/// The one way to edit a collider. A restore marks an edited mesh's shape as changed, so every edit must.
fn edit_collider(
    engine: &mut engine::PhysicsWorld,
    handle: engine::ColliderHandle,
) -> &mut engine::Collider {
    let collider = &mut engine.colliders[handle];
    if tags::mesh_of(collider).is_some() {
        collider.set_shape(collider.shared_shape().clone());
    }
    collider
}

/// The mass that an impulse at `point` along the unit vector `direction` meets. It is infinite where nothing gives.
fn effective_mass(
    body: &engine::RigidBody,
    point: engine::Vector,
    direction: engine::Vector,
) -> f32 {
    let mass = body.mass_properties();
    let lever = (point - body.center_of_mass()).cross(direction);
    let turning = mass.effective_world_inv_inertia.mul_vec(lever).dot(lever);
    1.0 / ((direction * direction).dot(mass.effective_inv_mass) + turning)
}

#[derive(State)]
struct BodyMotion {
    position: Vec3,
    rotation: Quat,
    velocity: Vec3,
    spin: Vec3,
}

fn motion_of(body: &engine::RigidBody) -> BodyMotion {
    let Pose { position, rotation } = Pose::from_engine(body.position());
    let (velocity, spin) = (Vec3::from_engine(body.linvel()), Vec3::from_engine(body.angvel()));
    BodyMotion { position, rotation, velocity, spin }
}

fn check_numbers(what: &str, numbers: &[f32]) -> Result {
    match numbers.iter().find(|number| number.is_nan() || number.abs() > MAX_MAGNITUDE) {
        Some(number) => Err(Error::invalid(format!("{what} must be within ±1e9, not {number}"))),
        None => Ok(()),
    }
}

fn check_not_negative(what: &str, numbers: &[f32]) -> Result {
    match numbers.iter().find(|&&number| number < 0.0) {
        Some(number) => Err(Error::invalid(format!("{what} cannot be negative, as {number} is"))),
        None => check_numbers(what, numbers),
    }
}

pub(crate) fn check_vector(what: &str, vector: Vec3) -> Result<engine::Vector> {
    check_numbers(what, &<[f32; 3]>::from(vector)).map(|()| vector.to_engine())
}

/// Gives the pose with its rotation at unit length, which repeated products drift from.
pub(crate) fn check_pose(pose: Pose) -> Result<Pose> {
    check_vector("a position", pose.position)?;
    let rotation = pose.rotation.to_engine();
    match rotation.length_squared() {
        0.9999..1.0001 => Ok(pose),
        0.25..4.0 => Ok(Pose { rotation: Quat::from_engine(rotation.normalize()), ..pose }),
        _ => Err(Error::invalid(format!("{:?} is not a rotation", pose.rotation))),
    }
}
