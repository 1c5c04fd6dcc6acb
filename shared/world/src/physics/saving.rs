//! Saves and checksums of physics. Every machine has the game's meshes, so neither holds them.

use rapier3d::prelude::{self as engine, ColliderSet, SharedShape};

use super::{Physics, motion_of, tags, v1};
use crate::physics::Setup;
use crate::state::{DecodeError, Reader};
use crate::{State, Tick, codec};

/// The engine's parts as they are stored, and how many colliders hold an edit for its next step.
type Stored = (
    engine::Vector,
    engine::IntegrationParameters,
    engine::IslandManager,
    engine::BroadPhaseBvh,
    engine::NarrowPhase,
    engine::RigidBodySet,
    ColliderSet,
    engine::ImpulseJointSet,
    u64,
);

impl Physics {
    /// What a checksum covers. Whatever else the engine keeps shows in these within a step or two.
    pub fn write_checked(&self, tick: Tick, out: &mut Vec<u8>) {
        if self.is_v1() {
            return v1::write_checked(self, tick, out);
        }
        self.index.write(out);
        self.controls.write(out);
        for (_, body) in self.engine.iter().flat_map(|engine| engine.bodies.iter()) {
            (motion_of(body), body.is_sleeping()).write(out);
        }
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        if self.is_v1() {
            return v1::write(self, out);
        }
        self.index.write(out);
        self.controls.write(out);
        let parts = self.engine.as_ref().map(|engine| {
            let (colliders, edited) = without_meshes(&engine.colliders);
            let engine::PhysicsWorld {
                islands,
                broad_phase,
                narrow_phase,
                bodies,
                impulse_joints,
                ..
            } = &**engine;
            let parameters = engine.integration_parameters;
            (
                engine.gravity,
                parameters,
                islands,
                broad_phase,
                narrow_phase,
                bodies,
                colliders,
                impulse_joints,
                edited,
            )
        });
        codec::encode(&parts, out);
    }

    pub fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        if self.is_v1() {
            return v1::read(self, input);
        }
        self.index.read(input)?;
        self.controls.read(input)?;
        if !self.obstacles.is_sorted_by_key(|obstacle| obstacle.entity) {
            return Err(DecodeError::Invalid("list of obstacles"));
        }
        let Some(parts) = codec::decode::<Option<Stored>>(input.take(input.rest().len())?)? else {
            return Ok(());
        };
        let engine = self.engine.insert(Box::default());
        let edited;
        (
            engine.gravity,
            engine.integration_parameters,
            engine.islands,
            engine.broad_phase,
            engine.narrow_phase,
            engine.bodies,
            engine.colliders,
            engine.impulse_joints,
            edited,
        ) = parts;
        put_meshes_back(engine, edited, &self.setup)
            .ok_or(DecodeError::Invalid("mesh of a collider"))
    }
}

/// The colliders with a ball in place of each mesh, and how many were edited before that.
pub(super) fn without_meshes(colliders: &ColliderSet) -> (ColliderSet, u64) {
    let edited = colliders.clone().take_modified().len() as u64;
    let (mut bare, ball) = (colliders.clone(), SharedShape::ball(1.0));
    for (handle, _) in colliders.iter().filter(|(_, collider)| tags::mesh_of(collider).is_some()) {
        bare[handle].set_shape(ball.clone());
    }
    (bare, edited)
}

/// Setting a shape marks a collider as edited, and the next step would then wake what rests on it
/// and forget its contacts. Only a step clears that mark. So one runs on a copy, and the colliders
/// that had no mark when they were saved are taken from there.
fn put_meshes_back(engine: &mut engine::PhysicsWorld, edited: u64, setup: &Setup) -> Option<()> {
    let meshes = engine
        .colliders
        .iter()
        .filter_map(|(handle, collider)| Some((handle, tags::mesh_of(collider)?)));
    let meshes: Vec<_> = meshes.collect();
    if meshes.is_empty() {
        return Some(());
    }
    for &(handle, (index, view)) in &meshes {
        engine.colliders[handle]
            .set_shape(setup.meshes.shape(index, view, setup.version)?.shape.clone());
    }
    let mut copy = engine::PhysicsWorld::new();
    super::copy_engine(&mut copy, engine);
    copy.detect_collisions(&(), &());
    let mut marked = Vec::new();
    // A collider is put on the emptied list when it is reached for with no mark on it.
    for handle in engine.colliders.take_modified().iter().copied() {
        let clean = copy.colliders.get(handle)?.clone();
        marked.push((handle, std::mem::replace(&mut engine.colliders[handle], clean)));
    }
    // The saved list is those that were edited, and then the meshes that only saving had marked.
    for (handle, collider) in marked.into_iter().take(edited as usize) {
        engine.colliders[handle] = collider;
    }
    Some(())
}
