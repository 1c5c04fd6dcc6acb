//! The colliders that navigation goes by. They are state of their own, so that a culled prediction
//! has them all, and so that one hash says whether any has changed.

use super::Physics;
use crate::{EntityId, Pose, Shape, State};

/// A moving obstacle is followed in steps of about this many meters, since each one rebuilds a part
/// of the navigation mesh.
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
            shape: Shape::of(collider, &self.game),
        };
        let now: Vec<_> = self.solids_of(id).map(obstacle).collect();
        let before = self.obstacles_of(id);
        if self.obstacles[before.clone()] != now {
            self.obstacles.edit().splice(before, now);
        }
    }

    pub(super) fn follow_moving_obstacles(&mut self) {
        let has_strayed = |&id: &EntityId| {
            let is_still =
                self.body(id).is_some_and(|body| body.is_sleeping() || !body.is_moving());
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
