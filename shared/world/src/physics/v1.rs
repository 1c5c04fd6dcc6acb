//! The physics that only `sim_version` 1 uses. Its replays depend on every bit of it.

use rapier3d::control::{CharacterAutostep, CharacterLength, KinematicCharacterController};
use rapier3d::prelude as engine;

use super::{Character, Movement, Obstacle, Physics, check_vector, motion_of};
use crate::state::{DecodeError, Reader};
use crate::{Body, EntityId, Error, Pose, Result, Shape, State, Tick, Vec3, codec};

/// Serializing the engine costs a step or more, so the checksum takes in all of it only this often.
const FULL_CHECK_EVERY_TICKS: u64 = 60;

pub(super) fn write_checked(physics: &Physics, tick: Tick, out: &mut Vec<u8>) {
    physics.books.write(out);
    for (_, body) in physics.engine.iter().flat_map(|engine| engine.bodies.iter()) {
        motion_of(body).write(out);
    }
    if tick.0.is_multiple_of(FULL_CHECK_EVERY_TICKS) {
        write(physics, out);
    }
}

pub(super) fn write(physics: &Physics, out: &mut Vec<u8>) {
    physics.books.write(out);
    codec::encode(&physics.engine, out);
}

pub(super) fn read(physics: &mut Physics, input: &mut Reader<'_>) -> Result<(), DecodeError> {
    physics.books.read(input)?;
    physics.engine = codec::decode(input.take(input.rest().len())?)?;
    Ok(())
}

fn controller(character: &Character) -> KinematicCharacterController {
    let Character { max_slope, step_height, .. } = *character;
    let step = (step_height > 0.0).then_some(CharacterLength::Absolute(step_height));
    let min_width = CharacterLength::Absolute(0.1);
    KinematicCharacterController {
        max_slope_climb_angle: max_slope,
        min_slope_slide_angle: max_slope,
        snap_to_ground: step,
        autostep: step.map(|max_height| CharacterAutostep {
            max_height,
            min_width,
            include_dynamic_bodies: false,
        }),
        ..KinematicCharacterController::default()
    }
}

pub(super) fn move_character(
    physics: &mut Physics,
    id: EntityId,
    character: &Character,
    wanted: Vec3,
    dt: f32,
) -> Result<Movement> {
    let wanted = check_vector("a move", wanted)?;
    let shaped = physics.body(id).zip(physics.engine.as_ref()).and_then(|(body, engine)| {
        let collider = engine.colliders.get(*body.colliders().first()?)?;
        Some((collider, *body.position() * *collider.position_wrt_parent()?))
    });
    let moved = shaped.and_then(|(own, pose)| {
        let blocks =
            |other: &engine::Collider| own.collision_groups().test(other.collision_groups());
        physics.query(id, blocks, |pipeline| {
            Some(controller(character).move_shape(dt, pipeline, own.shape(), &pose, wanted, |_| {}))
        })
    });
    let moved = moved.ok_or_else(|| Error::invalid("a character needs a body with a collider"))?;
    let translation = Vec3::from_engine(moved.translation);
    let mut body = physics.body_mut(id)?;
    let pose = body.pose();
    body.move_to(Pose { position: pose.position + translation, ..pose })?;
    Ok(Movement { translation, grounded: moved.grounded, ground: None, hit: None })
}

impl Physics {
    /// Drops the obstacles of the last level. In a game that has agents, [`Self::note_obstacles`]
    /// then gathers those of the next.
    pub fn start_level(&mut self, is_alive: impl Fn(EntityId) -> bool, has_agents: bool) {
        if self.is_v1() {
            self.obstacles.edit().retain(|obstacle| is_alive(obstacle.entity));
            self.gathers_obstacles = has_agents;
        }
    }

    pub fn finish_level(&mut self) {
        self.gathers_obstacles = false;
    }

    pub fn note_obstacles(&mut self, entity: EntityId, pose: Pose, body: &Body) {
        if self.gathers_obstacles {
            let obstacle = |(offset, shape): (Pose, &Shape)| Obstacle {
                entity,
                pose: pose * offset,
                shape: shape.clone(),
            };
            self.obstacles.edit().extend(body.fixed_solids().map(obstacle));
        }
    }
}
