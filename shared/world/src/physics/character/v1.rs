//! The character controller of `sim_version` 1, which is the engine's own. Its replays depend on every bit of it.

use rapier3d::control::{CharacterAutostep, CharacterLength, KinematicCharacterController};
use rapier3d::prelude as engine;

use super::{Character, Movement};
use crate::physics::{Physics, check_vector};
use crate::{EntityId, Error, Pose, Result, Vec3};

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
