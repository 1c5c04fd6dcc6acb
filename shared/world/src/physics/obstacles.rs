//! The colliders that navigation goes by. They are state of their own, so that a culled prediction
//! has them all, and so that one hash says whether any has changed.

use super::Physics;
use crate::{EntityId, Pose, Shape, State, Tick, Vec3};

/// Following a moving obstacle makes a part of the navigation mesh again. So that is done only this
/// often, and only once it has moved this many meters.
const FOLLOW_EVERY_TICKS: u64 = 30;
const FOLLOW_DISTANCE: f32 = 0.1;
/// One that has stopped is followed to within this.
const REST_DISTANCE: f32 = 0.002;

/// A collider that agents walk on or round.
#[derive(State, PartialEq)]
pub(crate) struct Obstacle {
    pub entity: EntityId,
    pub pose: Pose,
    pub shape: Shape,
}

/// A collider of an obstacle that can move.
pub(crate) struct Platform<'p> {
    /// Its entity, and its place among that one's obstacles.
    pub id: (EntityId, u32),
    shape: &'p dyn rapier3d::prelude::Shape,
    /// Where the list of obstacles has it, and where it is.
    pub listed: Pose,
    pub actual: Pose,
}

impl Platform<'_> {
    /// Whether, where it is listed, its top is at this point.
    pub fn bears(&self, point: Vec3) -> bool {
        let down =
            rapier3d::prelude::Ray::new((point + Vec3::Y * 0.02).to_engine(), -Vec3::Y.to_engine());
        self.shape.cast_ray(&self.listed.to_engine(), &down, 0.04, false).is_some()
    }
}

impl Physics {
    fn obstacles_of(&self, id: EntityId) -> std::ops::Range<usize> {
        let start = self.obstacles.partition_point(|obstacle| obstacle.entity < id);
        start..start + self.obstacles[start..].partition_point(|obstacle| obstacle.entity == id)
    }

    fn solids_of(&self, id: EntityId) -> impl Iterator<Item = &rapier3d::prelude::Collider> {
        let body = self
            .body(id)
            .filter(|body| body.is_fixed() || self.controls.moving_obstacles.contains(&id));
        let handles = body.into_iter().flat_map(|body| body.colliders());
        let colliders = handles.filter_map(|&handle| self.engine.as_ref()?.colliders.get(handle));
        colliders.filter(|collider| {
            !collider.is_sensor() && !collider.collision_groups().filter.is_empty()
        })
    }

    /// Makes the list agree with the entity's body, or with its having none.
    pub(super) fn update_obstacle(&mut self, id: EntityId) {
        if self.culled_motion(id).is_some() {
            return;
        }
        let obstacle = |collider: &rapier3d::prelude::Collider| Obstacle {
            entity: id,
            pose: Pose::from_engine(collider.position()),
            shape: Shape::of(collider, &self.setup),
        };
        let now: Vec<_> = self.solids_of(id).map(obstacle).collect();
        let before = self.obstacles_of(id);
        if self.obstacles[before.clone()] != now {
            self.obstacles.edit().splice(before, now);
        }
    }

    /// The colliders of the obstacles that can move, and that the list may be behind on.
    pub fn platforms(&self) -> Vec<Platform<'_>> {
        let of_entity = |&entity: &EntityId| {
            let pairs = self.solids_of(entity).zip(&self.obstacles[self.obstacles_of(entity)]);
            pairs.zip(0..).map(move |((collider, listed), index)| Platform {
                id: (entity, index),
                shape: collider.shape(),
                listed: listed.pose,
                actual: Pose::from_engine(collider.position()),
            })
        };
        self.controls.moving_obstacles.iter().flat_map(of_entity).collect()
    }

    pub(super) fn follow_moving_obstacles(&mut self, tick: Tick) {
        let has_strayed = |&id: &EntityId| {
            let is_still =
                self.body(id).is_some_and(|body| body.is_sleeping() || !body.is_moving());
            if !is_still && !tick.0.is_multiple_of(FOLLOW_EVERY_TICKS) {
                return false;
            }
            let limit = if is_still { REST_DISTANCE } else { FOLLOW_DISTANCE };
            let mut pairs = self.solids_of(id).zip(&self.obstacles[self.obstacles_of(id)]);
            pairs.any(|(collider, obstacle)| {
                let (now, before) = (collider.position(), obstacle.pose.to_engine());
                let corners = collider.shape().compute_local_aabb().vertices();
                corners.into_iter().any(|corner| (now * corner).distance(before * corner) > limit)
            })
        };
        let strayed: Vec<_> =
            self.controls.moving_obstacles.iter().copied().filter(has_strayed).collect();
        strayed.into_iter().for_each(|id| self.update_obstacle(id));
    }
}
