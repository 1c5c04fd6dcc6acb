//! The navigation that only `sim_version` 1 uses: a grid, made from the colliders that a level
//! starts with. Its replays depend on every bit of it.

mod bake;
mod crowd;
mod grid;
mod paths;

pub(super) use bake::WalkableCache;
pub(super) use crowd::walk;

use crate::physics::Obstacle;
use crate::{Body, EntityId, NavAgent, Pose, Shape, World};

/// Drops the obstacles of the last level, and has [`note_body`] gather those of the next.
pub(crate) fn start_level(world: &mut World) {
    let mut obstacles = std::mem::take(world.physics.obstacles.edit());
    obstacles.retain(|obstacle| world.contains(obstacle.entity));
    *world.physics.obstacles.edit() = obstacles;
    let nav = world.game().column_of::<NavAgent>();
    let has_agents = world
        .game()
        .classes
        .iter()
        .any(|class| nav.is_some_and(|nav| class.columns.contains(&nav)));
    world.run.gathers_obstacles = has_agents;
}

pub(crate) fn note_body(world: &mut World, entity: EntityId, pose: Pose, body: &Body) {
    if world.run.gathers_obstacles {
        let obstacle = |(offset, shape): (Pose, &Shape)| Obstacle {
            entity,
            pose: pose * offset,
            shape: shape.clone(),
        };
        world.physics.obstacles.edit().extend(body.fixed_solids().map(obstacle));
    }
}
