//! Where walkers can go: navigation meshes, and the searches on them.

mod cache;
pub(crate) mod mesh;
mod size;
pub(crate) mod v1;

pub(crate) use cache::{NavCache, SceneSlot};
pub use size::AgentSize;
pub(crate) use size::check_range;
