//! The navigation that only `sim_version` 1 uses: a grid, made from the colliders that a level
//! starts with. Its replays depend on every bit of it.

mod bake;
mod grid;
mod paths;

pub(crate) use bake::{WalkableCache, size_of_agent};
pub(crate) use grid::{Cell, Grid};
