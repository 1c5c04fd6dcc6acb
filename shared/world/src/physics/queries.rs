//! Ray and shape casts, and the character controller.

use rapier3d::control::{CharacterAutostep, CharacterLength, KinematicCharacterController};
use rapier3d::parry::query::ShapeCastOptions;
use rapier3d::prelude as engine;

use super::{Physics, check_not_negative, check_pose, check_vector, entity_of};
use crate::{EntityId, Error, Pose, Result, Vec3};

/// What a cast met.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The entity whose collider it was.
    pub entity: EntityId,
    /// How far the ray or the shape went.
    pub distance: f32,
    /// Where they met.
    pub point: Vec3,
    /// The direction out of that collider's surface there.
    pub normal: Vec3,
}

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

fn check_direction(direction: Vec3, distance: f32) -> Result<engine::Vector> {
    check_not_negative("a cast's distance", &[distance])?;
    let direction = check_vector("a direction", direction)?.try_normalize();
    direction.ok_or_else(|| Error::invalid("a cast needs a direction"))
}

impl Physics {
    /// Runs `query` on the solid colliders of every living entity but `own`.
    fn query<T>(
        &self,
        own: EntityId,
        query: impl FnOnce(&engine::QueryPipeline<'_>) -> Option<T>,
    ) -> Option<T> {
        let counts = |_, collider: &engine::Collider| {
            entity_of(collider) != own && self.has_body(entity_of(collider))
        };
        let filter = engine::QueryFilter::new().exclude_sensors().predicate(&counts);
        query(&self.engine.as_ref()?.query_pipeline_with_filter(filter))
    }

    pub fn cast_ray(
        &self,
        own: EntityId,
        origin: Vec3,
        direction: Vec3,
        distance: f32,
    ) -> Result<Option<Hit>> {
        let ray = engine::Ray::new(
            check_vector("an origin", origin)?,
            check_direction(direction, distance)?,
        );
        Ok(self.query(own, |pipeline| {
            let (collider, hit) = pipeline.cast_ray_and_get_normal(&ray, distance, true)?;
            Some(Hit {
                entity: entity_of(&pipeline.colliders[collider]),
                distance: hit.time_of_impact,
                point: Vec3::from_engine(ray.point_at(hit.time_of_impact)),
                normal: Vec3::from_engine(hit.normal),
            })
        }))
    }

    pub fn cast_shape(
        &self,
        own: EntityId,
        shape: &dyn engine::Shape,
        from: Pose,
        direction: Vec3,
        distance: f32,
    ) -> Result<Option<Hit>> {
        let (from, direction) =
            (check_pose(from)?.to_engine(), check_direction(direction, distance)?);
        Ok(self.query(own, |pipeline| {
            let options = ShapeCastOptions::with_max_time_of_impact(distance);
            let (collider, hit) = pipeline.cast_shape(&from, direction, shape, options)?;
            Some(Hit {
                entity: entity_of(&pipeline.colliders[collider]),
                distance: hit.time_of_impact,
                point: Vec3::from_engine(hit.witness1),
                normal: Vec3::from_engine(hit.normal1),
            })
        }))
    }

    pub fn move_character(
        &mut self,
        id: EntityId,
        character: &Character,
        wanted: Vec3,
        dt: f32,
    ) -> Result<Movement> {
        let (controller, wanted) = (character.to_engine()?, check_vector("a move", wanted)?);
        let moved = self.query(id, |pipeline| {
            let body = self.body(id)?;
            let collider = pipeline.colliders.get(*body.colliders().first()?)?;
            let pose = *body.position() * *collider.position_wrt_parent()?;
            Some(controller.move_shape(dt, pipeline, collider.shape(), &pose, wanted, |_| {}))
        });
        let moved =
            moved.ok_or_else(|| Error::invalid("a character needs a body with a collider"))?;
        let (translation, mut body) = (Vec3::from_engine(moved.translation), self.body_mut(id)?);
        let pose = body.pose();
        body.move_to(Pose { position: pose.position + translation, ..pose })?;
        Ok(Movement { translation, grounded: moved.grounded })
    }
}
