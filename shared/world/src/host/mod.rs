//! What an app or a server does with a world: starting, stepping, changing, saving and comparing it.

mod actions;
mod container;
mod describe;
mod globals;
mod portable;
mod snapshot;
mod start;
mod step;

pub use container::SnapshotError;
pub use describe::Difference;
pub use describe::WorldByName;
pub use snapshot::StateDump;
pub use start::StartWorld;
pub use start::TrySettings;
pub use step::StepWorld;
