//! The character controller.

use rapier3d::control::{CharacterAutostep, CharacterLength, KinematicCharacterController};

use super::{Physics, check_not_negative, check_vector};
use crate::{EntityId, Error, Pose, Result, Vec3};

/// What a character can walk over, for [`Ctx::move_character`](crate::Ctx::move_character).
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Character {
    max_slope: f32,
    step_height: f32,
}

impl Default for Character {
    fn default() -> Self {
        Character { max_slope: std::f32::consts::FRAC_PI_4, step_height: 0.3 }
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

    fn to_engine(self) -> Result<KinematicCharacterController> {
        check_not_negative("a character's slope and step", &[self.max_slope, self.step_height])?;
        let step = (self.step_height > 0.0).then_some(CharacterLength::Absolute(self.step_height));
        let min_width = CharacterLength::Absolute(0.1);
        Ok(KinematicCharacterController {
            max_slope_climb_angle: self.max_slope,
            min_slope_slide_angle: self.max_slope,
            snap_to_ground: step,
            autostep: step.map(|max_height| CharacterAutostep {
                max_height,
                min_width,
                include_dynamic_bodies: false,
            }),
            ..KinematicCharacterController::default()
        })
    }
}

/// How a character's move came out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Movement {
    /// How far it moves.
    pub translation: Vec3,
    /// Whether it then stands on something.
    pub grounded: bool,
}

impl Physics {
    pub fn move_character(
        &mut self,
        id: EntityId,
        character: &Character,
        wanted: Vec3,
        dt: f32,
    ) -> Result<Movement> {
        let (controller, wanted) = (character.to_engine()?, check_vector("a move", wanted)?);
        let shaped = self.body(id).zip(self.engine.as_ref()).and_then(|(body, engine)| {
            let collider = engine.colliders.get(*body.colliders().first()?)?;
            Some((collider, *body.position() * *collider.position_wrt_parent()?))
        });
        let moved = shaped.and_then(|(own, pose)| {
            let blocks = |other: &rapier3d::prelude::Collider| {
                own.collision_groups().test(other.collision_groups())
            };
            self.query(id, blocks, |pipeline| {
                Some(controller.move_shape(dt, pipeline, own.shape(), &pose, wanted, |_| {}))
            })
        });
        let moved =
            moved.ok_or_else(|| Error::invalid("a character needs a body with a collider"))?;
        let (translation, mut body) = (Vec3::from_engine(moved.translation), self.body_mut(id)?);
        let pose = body.pose();
        body.move_to(Pose { position: pose.position + translation, ..pose })?;
        Ok(Movement { translation, grounded: moved.grounded })
    }
}
