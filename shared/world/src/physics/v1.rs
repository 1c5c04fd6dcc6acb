//! The physics that only `sim_version` 1 uses. Its replays depend on every bit of it.

use super::{Obstacle, Physics, motion_of};
use crate::state::{DecodeError, Reader};
use crate::{Body, EntityId, Pose, Result, Shape, State, Tick, codec};

/// Serializing the engine costs a step or more, so the checksum takes in all of it only this often.
const FULL_CHECK_EVERY_TICKS: u64 = 60;

pub(super) fn write_checked(physics: &Physics, tick: Tick, out: &mut Vec<u8>) {
    physics.index.write(out);
    for (_, body) in physics.engine.iter().flat_map(|engine| engine.bodies.iter()) {
        motion_of(body).write(out);
    }
    if tick.0.is_multiple_of(FULL_CHECK_EVERY_TICKS) {
        write(physics, out);
    }
}

pub(super) fn write(physics: &Physics, out: &mut Vec<u8>) {
    physics.index.write(out);
    codec::encode(&physics.engine, out);
}

pub(super) fn read(physics: &mut Physics, input: &mut Reader<'_>) -> Result<(), DecodeError> {
    physics.index.read(input)?;
    physics.engine = codec::decode(input.take(input.rest().len())?)?;
    Ok(())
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
